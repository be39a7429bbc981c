"""Serves an ASGI application on sockets that are already bound.

This uses uvicorn's protocol without its `Server`, which exits the process on an error and wakes ten times a second.
"""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import h11
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn import Config
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.server import ServerState

from wheatstook.adapters.server import limits

CROWDED = "crowded"
"""A key of the ASGI scope's state: true on a connection past the limit, which gets one refusal."""

_KEEP_ALIVE_SECONDS = 60
_FAREWELL_SECONDS = 0.3


class _Protocol(H11Protocol):
    """Drops a client that takes too long to send its request or to take its reply."""

    _receiving: asyncio.TimerHandle | None = None
    _sending: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.app_state[CROWDED] = len(self.connections) > limits.CONNECTIONS_PER_PORT
        self._receiving = self._deadline()
        if len(self.connections) > 2 * limits.CONNECTIONS_PER_PORT:
            transport.abort()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self.conn.their_state in (h11.IDLE, h11.SEND_BODY):
            self._receiving = self._receiving or self._deadline()
        elif self._receiving:
            self._receiving.cancel()
            self._receiving = None

    def pause_writing(self) -> None:
        super().pause_writing()
        self._sending = self._deadline()

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._sending:
            self._sending.cancel()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        for timer in (self._receiving, self._sending):
            if timer:
                timer.cancel()

    def _deadline(self) -> asyncio.TimerHandle:
        return self.loop.call_later(limits.TRANSFER_SECONDS, self.transport.abort)


@asynccontextmanager
async def listening(application: ASGIApp, sockets: list[socket.socket]) -> AsyncIterator[None]:
    """Serve until the block ends, then close every connection."""

    async def ending_quietly(scope: Scope, receive: Receive, send: Send) -> None:
        # uvicorn logs a cancelled request as a crash, and an MCP client's event stream ends in no other way.
        with suppress(asyncio.CancelledError):
            await application(scope, receive, send)

    config = Config(
        ending_quietly,
        http=_Protocol,
        ws="none",
        lifespan="off",
        interface="asgi3",
        log_config=None,
        access_log=False,
        # The guard must see the real peer, not one that a header claims.
        proxy_headers=False,
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
    )
    state = ServerState()
    loop = asyncio.get_running_loop()
    servers = [await loop.create_server(lambda: _Protocol(config, state, {}), sock=listener) for listener in sockets]
    try:
        yield
    finally:
        for server in servers:
            server.close()
        # Callers whose jobs were just cancelled still get their answer.
        if state.tasks:
            await asyncio.wait(state.tasks, timeout=_FAREWELL_SECONDS)
        for connection in list(state.connections):
            connection.transport.abort()
        for task in list(state.tasks):
            task.cancel()
