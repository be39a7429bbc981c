"""Accepts WebSocket clients, and pushes them the state each second."""

import asyncio
import itertools
import logging
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from websockets.asyncio.server import ServerConnection, serve
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from wheatstook.adapters.legacy.websocket.connection import Connection
from wheatstook.adapters.legacy.websocket.feed import StateFeed
from wheatstook.adapters.server import guard, limits
from wheatstook.adapters.server.requests import readable_name
from wheatstook.engine.dispatcher import Dispatcher

PUSH_SECONDS = 1.0
_FAREWELL_SECONDS = 0.3
_numbers = itertools.count(1)
# The library logs each failed handshake with a traceback, and at debug level each header, the token among them.
_silent = logging.getLogger("websockets.wheatstook")
_silent.setLevel(logging.CRITICAL)


class _Hub:
    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher = dispatcher
        self._feed = StateFeed(dispatcher)
        self.conversations: set[Connection] = set()

    def admit(self, connection: ServerConnection, request: Request) -> Response | None:
        config = self._dispatcher.session.config
        denial = guard.check(
            request.headers.get_all,
            peer=connection.remote_address[0],
            own_address=connection.local_address[0],
            allowed_hosts=config.allowed_hosts,
            token=config.access_token,
        )
        if denial is None and len(self.conversations) >= limits.CONNECTIONS_PER_PORT:
            denial = guard.CROWDED
        if denial:
            response = connection.respond(denial.status, f"{denial.reason}\n")
            response.headers.update(denial.headers)
            return response
        if "Upgrade" not in request.headers:
            return connection.respond(400, f"This port is for WebSocket. HTTP is on port {config.farmhand_port}.\n")
        return None

    async def converse(self, connection: ServerConnection) -> None:
        headers = connection.request.headers if connection.request else Headers()
        name = next(iter(headers.get_all("X-Client-Name")), f"WebSocket client {next(_numbers)}")
        conversation = Connection(self._dispatcher, self._feed, connection, readable_name(name))
        self.conversations.add(conversation)
        try:
            await conversation.run()
        finally:
            self.conversations.discard(conversation)

    async def push_states(self) -> None:
        loop = asyncio.get_running_loop()
        while True:
            started = loop.time()
            wanted = self.conversations and self._dispatcher.session.status.world_ready
            if wanted and (state := await self._feed.fresh()):
                for conversation in self.conversations:
                    conversation.offer(state)
            await asyncio.sleep(max(PUSH_SECONDS / 4, started + PUSH_SECONDS - loop.time()))


@asynccontextmanager
async def listening(dispatcher: Dispatcher, sockets: list[socket.socket]) -> AsyncIterator[None]:
    """Serve until the block ends, then close every connection."""
    hub = _Hub(dispatcher)
    servers = [
        await serve(
            hub.converse,
            sock=listener,
            process_request=hub.admit,
            # Deflating a state each second costs more than sending it.
            compression=None,
            max_size=limits.MESSAGE_BYTES,
            open_timeout=limits.TRANSFER_SECONDS,
            # Simple clients answer pings only while they read. One that stops reading is dropped when a send stalls.
            ping_interval=None,
            server_header=None,
            logger=_silent,
        )
        for listener in sockets
    ]
    pushing = asyncio.create_task(hub.push_states())
    try:
        yield
    finally:
        pushing.cancel()
        for server in servers:
            server.close(close_connections=False)
            # That only schedules it, and the port may be wanted again at once.
            server.server.close()
        await asyncio.gather(*(each.close(_FAREWELL_SECONDS) for each in list(hub.conversations)))
