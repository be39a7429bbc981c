"""Build the zip that players install."""

import argparse
from pathlib import Path

from wheatstook.errors import WheatStookError
from wheatstook.release.packaging import build_zip
from wheatstook.toolchain.platforms import RELEASED


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--platform", choices=RELEASED, required=True, help="macos can be built only on a Mac")
    parser.add_argument("--out", type=Path, default=Path("dist"), metavar="DIR", help="default: dist")


def run(arguments: argparse.Namespace) -> int:
    try:
        path = build_zip(RELEASED[arguments.platform], arguments.out)
    except OSError as error:
        raise WheatStookError(f"Could not write the release into {arguments.out}: {error}") from error
    print(f"{path} ({path.stat().st_size / 1e6:.1f} MB)")
    return 0
