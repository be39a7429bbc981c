"""Compile the sandbox and print the compiler's errors (for developers)."""

import argparse

from wheatstook.cli.build import build_stand_ins


def configure(parser: argparse.ArgumentParser) -> None:
    pass


def run(arguments: argparse.Namespace) -> int:
    build_stand_ins()
    return 0
