"""Print the tools as JSON schemas, or the whole reference as Markdown. It needs no game."""

import argparse
import json
import sys

from wheatstook.adapters.tools import reference, sets


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--tools", choices=sets.NAMES, default="default", help="which set (default: %(default)s)")
    parser.add_argument(
        "--format", choices=("openai", "mcp", "markdown"), default="openai", help="which form (default: %(default)s)"
    )


def run(arguments: argparse.Namespace) -> int:
    if arguments.format == "markdown":
        sys.stdout.buffer.write(reference.markdown().encode())
    else:
        listing = sets.mcp_tools if arguments.format == "mcp" else sets.openai_functions
        print(json.dumps(listing(arguments.tools), indent=2))
    return 0
