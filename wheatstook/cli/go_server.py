"""`stardew-mcp`: the command line of the Stardew MCP Bridge's Go server, as an alias for `stardew-bridge`."""

import argparse
from collections.abc import Sequence

from pydantic import TypeAdapter

from wheatstook.cli import bridge


def boolean(text: str) -> bool:
    return TypeAdapter(bool).validate_python(text)


def translated(argv: Sequence[str] | None) -> list[str]:
    """The same command in the flags of `stardew-bridge`. Go's flags take one dash or two."""
    parser = argparse.ArgumentParser(
        prog="stardew-mcp", epilog="It takes the flags of stardew-bridge too.", allow_abbrev=False
    )
    parser.add_argument("-url", "--url", help=f"the game's WebSocket (default: {bridge.DEFAULT_WEBSOCKET_URL})")
    parser.add_argument("-goal", "--goal", help="what to do, in words")
    parser.add_argument(
        "-auto", "--auto", nargs="?", type=boolean, const=True, default=True, help="-auto=false only connects"
    )
    arguments, words = parser.parse_known_args(argv)
    if arguments.url:
        words.append(f"--ws-url={arguments.url}")
    if arguments.goal:
        words.append(f"--goal={arguments.goal}")
    return words if arguments.auto else [*words, "--no-auto"]


def main(argv: Sequence[str] | None = None) -> int:
    return bridge.main(translated(argv))
