"""Runs the mod in the headless stand-in for the game."""

from wheatstook.sandbox.options import Options, add_options, options_from
from wheatstook.sandbox.process import SandboxError
from wheatstook.sandbox.sandbox import Sandbox

__all__ = ["Options", "Sandbox", "SandboxError", "add_options", "options_from"]
