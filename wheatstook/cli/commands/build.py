"""Compile the sandbox and the loader, and check them against the real game's API (for developers).

In a checkout, this also writes the stubs that mypy needs to build/stubs.
"""

import argparse

from wheatstook.errors import WheatStookError
from wheatstook.toolchain import build
from wheatstook.toolchain.api.check import mismatches
from wheatstook.toolchain.api.overloads import calls_in, misbound
from wheatstook.toolchain.api.rows import describe, read_index
from wheatstook.toolchain.api.stubs import SYSTEM_TYPES, write_stubs
from wheatstook.toolchain.sdk import progress
from wheatstook.toolchain.sources import PACKAGE, SOURCES


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--fix", action="store_true", help="update sandbox/overloads.tsv from the real API's index")


def run(arguments: argparse.Namespace) -> int:
    api = describe([*build.build_stand_ins(), build.build_loader() / "WheatStook.Bridge.dll"], SYSTEM_TYPES)
    if PACKAGE.parent == SOURCES:
        write_stubs(api, SOURCES / "build" / "stubs")
    build.build_host()
    if not build.REAL_API.is_dir():
        if arguments.fix:
            raise WheatStookError(f"--fix needs the index of the real API in {build.REAL_API}.")
        progress(f"Built. Not checked against the real API, whose index is not in {build.REAL_API}.")
        return 0
    if arguments.fix:
        build.REAL_API_EXCERPT.write_bytes("".join(f"{row}\n" for row in sorted(api.used_rows)).encode())
    real = read_index(build.REAL_API)
    calls = calls_in(sorted((PACKAGE / "game").rglob("*.py")))
    problems = [*mismatches(api, real), *misbound(calls, api, real)]
    print(*problems, f"Built. Differences from the real API: {len(problems)}.", sep="\n")
    return 1 if problems else 0
