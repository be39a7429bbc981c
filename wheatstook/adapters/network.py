"""Keeps the right ports open as the game's role and the settings change."""

import asyncio
import errno
import logging
import socket
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from wheatstook.adapters.application import Application
from wheatstook.adapters.legacy.http.table import ROUTES
from wheatstook.adapters.legacy.websocket import server as websocket
from wheatstook.adapters.legacy.websocket.table import COMMANDS
from wheatstook.adapters.server import listener, sockets
from wheatstook.adapters.server.call import in_time
from wheatstook.adapters.server.ports import Ports
from wheatstook.adapters.tools.mcp_server import mcp_application
from wheatstook.config import KEYS
from wheatstook.engine.dispatcher import Dispatcher
from wheatstook.engine.reads import Reads
from wheatstook.engine.registry import Lane
from wheatstook.engine.session import Session
from wheatstook.model.outcome import Outcome, Refusal, Status
from wheatstook.model.snapshot import Role

logger = logging.getLogger(__name__)
POLL_SECONDS = 0.2
HANDOVER = "This game now hosts co-op, so the farmer is the player's alone."
Serving = Callable[[list[socket.socket]], AbstractAsyncContextManager[None]]

# Here, so that the tables are built during the slow start and not in a client's first request.
ROUTES.load()
COMMANDS.load()


class Binding(NamedTuple):
    """A change to any of these closes the port's connections, so none outlives the token that let it in."""

    port: int
    addresses: tuple[str, ...]
    token: str
    allowed_hosts: tuple[str, ...]


@dataclass
class Port:
    session: Session
    setting: str
    announcement: str
    serving: Serving
    _complaint: str | None = field(default=None, init=False)

    async def keep(self) -> None:
        """Listen whenever this port is wanted, until cancelled."""
        while True:
            binding = self._wanted()
            if binding is None:
                Ports.of(self.session).problems.pop(self.setting, None)
            if binding and (bound := self._bind(binding)):
                async with self.serving(bound):
                    logger.info(self.announcement, binding.port)
                    Ports.of(self.session).problems[self.setting] = None
                    # On Windows, asyncio closes a listener whose client resets during the accept.
                    while self._wanted() == binding and all(each.fileno() >= 0 for each in bound):
                        await asyncio.sleep(POLL_SECONDS)
                    if self.setting != "host_port" and self.session.is_humans_farmer:
                        await self._hand_over(binding)
            else:
                await asyncio.sleep(POLL_SECONDS)

    def _wanted(self) -> Binding | None:
        config = self.session.config
        status = self.session.status
        if self.setting == "host_port":
            # The title screen may yet lead to joining a game, whose host needs this port.
            wanted = status.world_ready and status.role is not Role.FARMHAND
        else:
            wanted = not self.session.is_humans_farmer
        addresses = sockets.addresses_for(config.bind_address) if config.access_token else sockets.LOOPBACK
        port = getattr(config, self.setting)
        return Binding(port, addresses, config.access_token, config.allowed_hosts) if wanted else None

    def _bind(self, binding: Binding) -> list[socket.socket]:
        try:
            bound = sockets.bind(binding.addresses, binding.port)
        except OSError as error:
            if error.errno == errno.EADDRNOTAVAIL and binding.addresses != sockets.LOOPBACK:
                self._complain("bindAddress is not an address of this computer, so only this computer can connect.")
                with suppress(OSError):
                    return sockets.bind(sockets.LOOPBACK, binding.port)
                return []
            cause = "is taken by another program or game" if error.errno == errno.EADDRINUSE else f"failed ({error})"
            self._complain(
                f"Port {binding.port} {cause}. WheatStook keeps trying: "
                f"free it, or change {KEYS[self.setting]} in config.json."
            )
            return []
        self._complaint = None
        return bound

    def _complain(self, complaint: str) -> None:
        if complaint != self._complaint:
            logger.warning("%s", complaint)
        self._complaint = Ports.of(self.session).problems[self.setting] = complaint

    async def _hand_over(self, binding: Binding) -> None:
        """End the jobs before closing, so that each caller still hears why."""
        with suppress(Refusal):
            cancelling = Reads.of(self.session).read(lambda session: session.jobs.cancel(HANDOVER), needs_world=False)
            await in_time(cancelling)
        _end_waits(Dispatcher.of(self.session), HANDOVER)
        logger.info("Port %d is left to a farmhand, as this game hosts co-op. hostControl keeps it.", binding.port)


def _end_waits(dispatcher: Dispatcher, reason: str) -> None:
    """Answer the actions that run on this thread, such as `wait`, while their connections are still open."""
    for ticket in dispatcher.tickets.values():
        # The mod's own jobs, such as a routine's, are no action.
        if (action := dispatcher.actions.get(ticket.action)) and action.lane is Lane.NETWORK:
            ticket.finish(Outcome(Status.CANCELLED, reason))


def _report_unless_disconnection(loop: asyncio.AbstractEventLoop, context: dict[str, object]) -> None:
    if not isinstance(context.get("exception"), ConnectionError):
        loop.default_exception_handler(context)


async def serve(session: Session, dispatcher: Dispatcher) -> None:
    """Serve HTTP, MCP and WebSocket until cancelled."""
    config = session.config
    # A client's bad request is answered, and is no news for the player's log.
    for library in ("uvicorn", "mcp"):
        logging.getLogger(library).setLevel(logging.ERROR)
    asyncio.get_running_loop().set_exception_handler(_report_unless_disconnection)
    if not config.access_token and not sockets.is_loopback(config.bind_address):
        logger.warning("bindAddress is ignored until accessToken is set, so only this computer can connect.")
    async with mcp_application(dispatcher) as mcp, asyncio.TaskGroup() as group:
        farmer = Application(dispatcher, mcp, on_host_port=False)
        host = Application(dispatcher, mcp, on_host_port=True)
        ports: dict[str, tuple[str, Serving]] = {
            "websocket_port": (
                "WebSocket server started on ws://localhost:%d/game",
                lambda bound: websocket.listening(dispatcher, bound),
            ),
            "farmhand_port": (
                "HTTP server started on http://localhost:%d, with MCP at /mcp",
                lambda bound: listener.listening(farmer, bound),
            ),
            "host_port": (
                "The host's chat and reads are served on http://localhost:%d",
                lambda bound: listener.listening(host, bound),
            ),
        }
        for setting, (announcement, serving) in ports.items():
            group.create_task(Port(session, setting, announcement, serving).keep())
        try:
            await asyncio.Event().wait()
        finally:
            _end_waits(dispatcher, "The game is quitting.")
