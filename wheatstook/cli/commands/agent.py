"""Let any OpenAI-compatible model play.

Without --goal it tends the farm. With --companion it waits for the player to speak, answers and does what it is asked.
"""

import argparse
import asyncio
import functools

from wheatstook.agent.endpoint import Limits
from wheatstook.agent.loop import play
from wheatstook.agent.options import access_token, add_play_options, endpoint_from, web_url

DEFAULT_URL = "http://localhost:58332/mcp"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--url", type=web_url, default=DEFAULT_URL, help="the mod's MCP address (default: %(default)s)")
    add_play_options(parser)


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
