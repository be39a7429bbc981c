"""The command-line options that choose a model, shared by `agent`, `score` and `stardew-bridge`."""

import argparse
import json
import os
from contextlib import suppress
from urllib.parse import urlsplit

from wheatstook.agent.endpoint import OPENAI_URL, Endpoint, Json, Limits
from wheatstook.errors import WheatStookError

DEFAULT_MODEL = "gpt-4.1"


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def web_url(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not an address that starts with http:// or https://")
    return text


def json_object(text: str) -> Json:
    with suppress(ValueError):
        if isinstance(value := json.loads(text), dict):
            return value
    raise argparse.ArgumentTypeError(f"{text!r} is not a JSON object")


def add_model_options(parser: argparse.ArgumentParser) -> None:
    """`--model` stays None unless given, so that a command can tell whether a model was asked for."""
    parser.add_argument("--model", help=f"the model's name (STARDEW_MODEL, else {DEFAULT_MODEL})")
    parser.add_argument(
        "--llm-base-url",
        type=web_url,
        metavar="URL",
        default=os.environ.get("STARDEW_LLM_BASE_URL") or os.environ.get("OPENAI_BASE_URL") or OPENAI_URL,
        help="an OpenAI-compatible endpoint (STARDEW_LLM_BASE_URL, OPENAI_BASE_URL, else OpenAI's)",
    )
    parser.add_argument("--llm-api-key", metavar="KEY", help="its key (STARDEW_LLM_API_KEY, else OPENAI_API_KEY)")
    parser.add_argument(
        "--timeout", type=positive, default=60, metavar="SECONDS", help="for each model call (default: 60)"
    )
    parser.add_argument("--stream", action="store_true", help="ask for streamed replies, as some models require")
    parser.add_argument(
        "--extra-body",
        type=json_object,
        default={},
        metavar="JSON",
        help="""fields to add to each request, such as '{"enable_thinking": false}'""",
    )


def endpoint_from(arguments: argparse.Namespace) -> Endpoint:
    key = arguments.llm_api_key or os.environ.get("STARDEW_LLM_API_KEY") or os.environ.get("OPENAI_API_KEY") or ""
    if not key and arguments.llm_base_url == OPENAI_URL:
        raise WheatStookError("No API key. Set OPENAI_API_KEY, or point --llm-base-url at a server that needs none.")
    if not key.isascii() or not key.strip().isprintable():
        raise WheatStookError("The API key holds characters that no key has. Copy it again.")
    model = arguments.model or os.environ.get("STARDEW_MODEL") or DEFAULT_MODEL
    return Endpoint(
        model, arguments.llm_base_url, key.strip(), arguments.timeout, arguments.stream, arguments.extra_body
    )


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
