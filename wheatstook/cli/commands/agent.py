"""Let any OpenAI-compatible model play.

Without --goal it tends the farm. With --companion it waits for the player to speak, answers and does what it is asked.
"""

import argparse
import asyncio
import functools
import os

from wheatstook.cli.agent.loop import Limits, play
from wheatstook.cli.agent.options import add_model_options, endpoint_from, positive, web_url

DEFAULT_URL = "http://localhost:58332/mcp"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--url", type=web_url, default=DEFAULT_URL, help="the mod's MCP address (default: %(default)s)")
    add_play_options(parser)


def add_play_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--goal", help="what to do, in words")
    parser.add_argument("--companion", action="store_true", help="wait for the player to speak, then answer and act")
    parser.add_argument("--cheats", action="store_true", help="offer the model the cheats too")
    parser.add_argument("--token", help="the mod's access token, for a game on another machine (WHEATSTOOK_TOKEN)")
    add_model_options(parser)
    for flag, default, meaning in (
        ("--max-turns", Limits.turns, "model calls for one goal or request"),
        ("--max-calls", None, "tool calls in all"),
        ("--max-tokens", None, "tokens in all"),
        ("--context", Limits.context_characters, "characters of history that the model is shown"),
    ):
        parser.add_argument(
            flag, type=positive, default=default, metavar="N", help=f"{meaning} (default: {default or 'no limit'})"
        )


def access_token(arguments: argparse.Namespace) -> str:
    return str(arguments.token or os.environ.get("WHEATSTOOK_TOKEN", ""))


def run(arguments: argparse.Namespace) -> int:
    report = asyncio.run(
        play(
            arguments.goal,
            arguments.url,
            endpoint_from(arguments),
            Limits(arguments.max_turns, arguments.max_calls, arguments.max_tokens, arguments.context),
            token=access_token(arguments),
            cheats=arguments.cheats,
            companion=arguments.companion,
            show=functools.partial(print, flush=True),
        )
    )
    print(f"Stopped: {report.ending}. {report.summary}".rstrip())
    print(f"Spent {report.turns} turns, {report.calls} tool calls and {report.tokens:,} tokens.")
    open_ended = arguments.companion or not arguments.goal
    return 0 if report.ending == "achieved" or (open_ended and report.ending.endswith("limit")) else 1
