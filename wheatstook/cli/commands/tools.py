"""Print the tools as JSON schemas. It needs no game."""

import argparse
import json

from wheatstook.adapters.tools import sets


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--tools", choices=sets.NAMES, default="default", help="which set (default: %(default)s)")
    parser.add_argument("--format", choices=("openai", "mcp"), default="openai", help="(default: %(default)s)")


def run(arguments: argparse.Namespace) -> int:
    listing = sets.mcp_tools if arguments.format == "mcp" else sets.openai_functions
    print(json.dumps(listing(arguments.tools), indent=2))
    return 0
