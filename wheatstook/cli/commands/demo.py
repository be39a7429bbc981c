"""Watch an MCP client grow 15 parsnips in the sandbox, without cheats.

It exits with 0 only if the sandbox's own state shows that they were sold.
"""

import argparse
import json
import sys
from dataclasses import replace
from typing import Any

from rich.console import Console
from rich.text import Text

from wheatstook.agent.player import Player, playing
from wheatstook.client import Reply
from wheatstook.errors import WheatStookError
from wheatstook.sandbox import Sandbox, add_options, options_from

PARSNIPS = 15
LONGEST_WAIT_DAYS = 8
WATCHING_SPEED = 3
COLOURS = {"done": "green", "partial": "yellow"}


def configure(parser: argparse.ArgumentParser) -> None:
    add_options(parser, speed=0)
    parser.add_argument("--watch", action="store_true", help="go at a pace to follow in the live view")


def run(arguments: argparse.Namespace) -> int:
    console = Console(highlight=False, soft_wrap=True)
    speed = arguments.speed or (WATCHING_SPEED if arguments.watch else 0)
    options = replace(options_from(arguments), free_ports=True, speed=speed)
    with Sandbox(options) as sandbox, playing(sandbox.urls["mcp"]) as player:
        if arguments.watch:
            _invite(console, sandbox)
        player.watch = lambda tool, given, reply: _show(console, tool, given, reply)
        at_first = sandbox.control("farmer")["money"]
        farm(player)
        sold = sandbox.control("shipped")["sold"].get("Parsnip", 0)
        money = sandbox.control("farmer")["money"]
    verdict = f"The sandbox shows {sold} parsnips sold, and {at_first}g grown to {money}g."
    if sold < PARSNIPS or money <= at_first:
        raise WheatStookError(f"The demo failed. {verdict}")
    console.print(Text(f"\n{verdict}", style="bold green"))
    return 0


def farm(player: Player) -> None:
    """Uses nothing but the tools and their replies."""
    player.call("get_surroundings")
    x, y = _plot(player)
    player.call("clear", area={"x1": x - 3, "y1": y - 3, "x2": x + 3, "y2": y + 3})
    player.call("till", count=PARSNIPS)
    player.call("plant", seed="Parsnip Seeds")
    for day in range(LONGEST_WAIT_DAYS):
        if player.call("briefing").data["fields"].get("Farm", {}).get("ripe", 0) >= PARSNIPS:
            break
        player.call("water")
        if day == 0:
            player.call("get_surroundings")
        player.call("sleep")
    player.call("harvest")
    player.call("ship", items=["Parsnip"])
    player.call("sleep")


def _invite(console: Console, sandbox: Sandbox) -> None:
    console.print(Text(f"Watch at {sandbox.urls['view']}", style="bold"))
    if sys.stdin.isatty():
        console.input("Open that in a browser, then press Enter to start.")


def _plot(player: Player) -> tuple[int, int]:
    """Where the mod breaks ground when left to choose."""
    reply = player.call("till", count=1)
    if "area" not in reply.data:
        raise WheatStookError(f"The demo found no ground to till. {reply.message}")
    return reply.data["area"]["x1"], reply.data["area"]["y1"]


def _show(console: Console, tool: str, arguments: dict[str, Any], reply: Reply) -> None:
    console.print(Text(f"\n> {tool} {json.dumps(arguments) if arguments else ''}", style="bold"))
    console.print(Text.assemble((f"{reply.status}: ", COLOURS.get(reply.status, "red")), reply.message))
