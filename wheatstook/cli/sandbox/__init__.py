"""Runs the mod in the headless stand-in for the game."""

from wheatstook.cli.sandbox.options import Options, add_options, options_from
from wheatstook.cli.sandbox.process import SandboxError
from wheatstook.cli.sandbox.sandbox import Sandbox

__all__ = ["Options", "Sandbox", "SandboxError", "add_options", "options_from"]
