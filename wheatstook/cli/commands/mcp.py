"""Relay MCP between standard input and output and the game, for clients that take no URL."""

import argparse
import asyncio
import logging
import os
import sys

import httpx2

from wheatstook.config import FILE_NAME, Config, choices, load_config
from wheatstook.errors import WheatStookError
from wheatstook.relay import http
from wheatstook.relay.stdio import Relay
from wheatstook.release.games import own_mod_folder


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--url", help="the game's MCP address (default: this machine, on the mod's FarmhandPort)")
    parser.add_argument("--tools", choices=choices("tool_set"), help="the set to list (default: the mod's toolSet)")
    parser.add_argument("--token", help="the accessToken of a game on another machine (or WHEATSTOOK_TOKEN)")
    parser.add_argument("--http-port", type=int, metavar="PORT", help="serve Streamable HTTP on loopback instead")


def run(arguments: argparse.Namespace) -> int:
    folder = own_mod_folder()
    config, problems = load_config(folder) if folder and (folder / FILE_NAME).exists() else (Config(), [])
    for problem in problems:
        print(problem, file=sys.stderr)
    url = _address(arguments.url or f"http://127.0.0.1:{config.farmhand_port}/mcp")
    tool_set = arguments.tools or url.params.get("tools") or config.tool_set
    token = arguments.token or os.environ.get("WHEATSTOOK_TOKEN", "")
    if tool_set not in choices("tool_set"):
        raise WheatStookError(f"The tool sets are {', '.join(choices('tool_set'))}.")
    if not (token.isascii() and token.isprintable()):
        raise WheatStookError("A token holds only ASCII letters, digits and punctuation.")
    if arguments.http_port is None:
        asyncio.run(Relay(url, tool_set, token).serve())
    elif 0 < arguments.http_port < 65536:
        logging.basicConfig(format="%(message)s")
        logging.getLogger("stardew-bridge").setLevel(logging.INFO)
        game = str(url.join("/")).rstrip("/")
        http.serve("localhost", arguments.http_port, ("/mcp",), lambda: game, token, tool_set)
    else:
        raise WheatStookError("--http-port must be from 1 to 65535.")
    return 0


def _address(text: str) -> httpx2.URL:
    try:
        url = httpx2.URL(text)
    except httpx2.InvalidURL:
        url = httpx2.URL()
    if url.scheme not in ("http", "https") or not url.host:
        raise WheatStookError("--url must look like http://127.0.0.1:58332/mcp")
    return url.copy_with(path=url.path.rstrip("/") or "/mcp")
