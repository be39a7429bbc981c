"""`stardew-bridge`: the Stardew MCP Bridge's command line, as an alias for `wheatstook tools`, `mcp` and `agent`."""

import argparse
import json
import logging
import os
import sys
import threading
import time
import uuid
from collections.abc import Sequence
from contextlib import suppress
from typing import Self
from urllib.parse import urlsplit

from websockets.exceptions import InvalidStatus, WebSocketException
from websockets.sync.client import ClientConnection, connect

from wheatstook import __version__
from wheatstook.agent.endpoint import RECONNECT_SECONDS
from wheatstook.agent.options import access_token, add_play_options, endpoint_from
from wheatstook.cli import main as wheatstook_command
from wheatstook.errors import WheatStookError
from wheatstook.relay.http import serve

DEFAULT_WEBSOCKET_URL = "ws://localhost:8765/game"
PING_SECONDS = 15
log = logging.getLogger("stardew-bridge")


class Watch:
    """Stays on the game's WebSocket, whose state names the port that serves HTTP and MCP."""

    def __init__(self, websocket_url: str, token: str) -> None:
        self._websocket_url = websocket_url
        self._headers = {"Authorization": f"Bearer {token}"} if token else {}
        self._http_url = ""
        self._problem: str | None = None
        self._answered = threading.Event()
        self._ended = threading.Event()

    def __enter__(self) -> Self:
        threading.Thread(target=self._run, daemon=True).start()
        return self

    def __exit__(self, *error: object) -> None:
        self._ended.set()

    def http_url(self) -> str:
        """The newest address of the game's HTTP side. The first call waits for the game without limit."""
        # A wait without a timeout cannot be interrupted by Ctrl-C on Windows.
        while not self._answered.wait(0.2):
            pass
        if not self._http_url:
            raise WheatStookError(f"{self._websocket_url} {self._problem}")
        return self._http_url

    def _run(self) -> None:
        log.info("Connecting to the game at %s", self._websocket_url)
        while not self._ended.is_set():
            try:
                with connect(self._websocket_url, additional_headers=self._headers, proxy=None) as socket:
                    self._follow(socket)
            except InvalidStatus as error:
                self._problem = f"answered {error.response.status_code}. From another machine, give --token."
                self._answered.set()
            except (ValueError, LookupError, TypeError):
                self._problem = "is not WheatStook. Remove the Stardew MCP Bridge if it holds that port."
                self._answered.set()
            except (OSError, WebSocketException) as error:
                log.debug("No connection (%s); trying again in %s s", error, RECONNECT_SECONDS)
            self._ended.wait(RECONNECT_SECONDS)

    def _follow(self, socket: ClientConnection) -> None:
        host = urlsplit(self._websocket_url).hostname or ""
        port = int(json.loads(socket.recv(PING_SECONDS))["data"]["httpPort"])
        self._http_url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
        self._answered.set()
        log.info("Connected to the game")
        while not self._ended.is_set():
            deadline = time.monotonic() + PING_SECONDS
            with suppress(TimeoutError):
                while (seconds_left := deadline - time.monotonic()) > 0:
                    socket.recv(seconds_left)
            socket.send(json.dumps({"id": str(uuid.uuid4()), "type": "ping"}))


def websocket_url(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in ("ws", "wss") or not parts.hostname or parts.port == 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not an address that starts with ws://")
    return text


def port_number(text: str) -> int:
    if not text.isdecimal() or not 0 < int(text) < 65536:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 1 to 65535")
    return int(text)


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="stardew-bridge", description="Connect an AI to Stardew Valley.")
    parser.add_argument("--mode", choices=("agent", "mcp", "http", "tools"), default="agent", help="default: agent")
    parser.add_argument(
        "--ws-url",
        type=websocket_url,
        default=os.environ.get("STARDEW_WS_URL") or DEFAULT_WEBSOCKET_URL,
        help=f"the game's WebSocket (STARDEW_WS_URL, else {DEFAULT_WEBSOCKET_URL})",
    )
    parser.add_argument("--no-auto", action="store_true", help="in agent mode, connect and do nothing")
    add_play_options(parser)
    parser.add_argument("--mcp-transport", choices=("stdio", "http"), default="stdio", help="default: stdio")
    parser.add_argument("--http-host", default="127.0.0.1", help="default: %(default)s")
    parser.add_argument("--http-port", type=port_number, default=8801, help="default: %(default)s")
    parser.add_argument("-v", "--verbose", action="store_true", help="log each attempt to connect")
    parser.add_argument("--version", action="version", version=f"stardew-bridge {__version__}")
    return parser


def run(arguments: argparse.Namespace) -> int:
    if arguments.mode == "tools":
        return wheatstook_command.main(["tools", "--tools", "bridge"])
    if arguments.mode == "agent" and not arguments.no_auto:
        # A missing key is reported before the wait for the game, not after it.
        endpoint_from(arguments)
        if "cheat" in (arguments.goal or "").lower() and not arguments.cheats:
            log.warning("The goal mentions cheats, but the model has none without --cheats.")
    token = access_token(arguments)
    with Watch(arguments.ws_url, token) as watch:
        return run_with_game(arguments, watch, token)


def run_with_game(arguments: argparse.Namespace, watch: Watch, token: str) -> int:
    arguments.url = f"{watch.http_url()}/mcp"
    if arguments.mode == "agent":
        while arguments.no_auto:
            time.sleep(PING_SECONDS)
        # Importing the model's library takes seconds, which the other modes need not spend.
        from wheatstook.cli.commands import agent

        return agent.run(arguments)
    if arguments.mode == "mcp" and arguments.mcp_transport == "stdio":
        authority = ["--token", token] if token else []
        return wheatstook_command.main(["mcp", "--url", arguments.url, "--tools", "bridge", *authority])
    paths = ("/mcp",) if arguments.mode == "mcp" else ("/v1/tools", "/v1/tool")
    serve(arguments.http_host, arguments.http_port, paths, watch.http_url, token)
    return 0


def main(argv: Sequence[str] | None = None) -> int:
    arguments = build_parser().parse_args(argv)
    logging.basicConfig(format="%(name)s: %(message)s")
    log.setLevel(logging.DEBUG if arguments.verbose else logging.INFO)
    try:
        return run(arguments)
    except WheatStookError as error:
        print(f"stardew-bridge: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return wheatstook_command.INTERRUPTED
