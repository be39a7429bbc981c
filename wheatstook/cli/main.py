"""The `wheatstook` command."""

import argparse
import importlib
import pkgutil
import sys
from collections.abc import Sequence

from wheatstook import __version__
from wheatstook.cli import commands
from wheatstook.errors import WheatStookError

INTERRUPTED = 130


def build_parser(wanted: str | None) -> argparse.ArgumentParser:
    """Import only the wanted subcommand, so that each starts quickly and needs only its own dependencies."""
    parser = argparse.ArgumentParser(prog="wheatstook", description="Let an AI play Stardew Valley.")
    parser.add_argument("--version", action="version", version=f"wheatstook {__version__}")
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    for name in [wanted] if wanted in names else names:
        module = importlib.import_module(f"{commands.__name__}.{name}")
        description = module.__doc__ or ""
        subparser = subparsers.add_parser(str(name), help=description.splitlines()[0], description=description)
        module.configure(subparser)
        subparser.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run one subcommand and return its exit status."""
    words = list(sys.argv[1:] if argv is None else argv)
    arguments = build_parser(words[0] if words else None).parse_args(words)
    try:
        return int(arguments.run(arguments))
    except WheatStookError as error:
        print(f"wheatstook: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
