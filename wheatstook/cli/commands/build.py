"""Compile the sandbox and check it against the real game's API (for developers)."""

import argparse

from wheatstook.cli import build
from wheatstook.cli.api.check import mismatches
from wheatstook.cli.api.rows import describe, read_index


def configure(parser: argparse.ArgumentParser) -> None:
    pass


def run(arguments: argparse.Namespace) -> int:
    problems = mismatches(describe(build.build_stand_ins()), read_index(build.REAL_API))
    print(*problems, sep="\n")
    return bool(problems)
