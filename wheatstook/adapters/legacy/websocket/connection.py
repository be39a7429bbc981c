"""One WebSocket client: its messages, and exactly one response to each of its commands."""

import asyncio
import uuid
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from wheatstook.adapters.legacy.spelling import camel_keys
from wheatstook.adapters.legacy.websocket.feed import StateFeed, envelope
from wheatstook.adapters.legacy.websocket.table import find_command
from wheatstook.adapters.server import encoding, limits
from wheatstook.adapters.server.call import Call, Json, outcome_json
from wheatstook.adapters.server.decoding import BeyondLimit, decode_object
from wheatstook.engine.dispatcher import Dispatcher
from wheatstook.executor import faults
from wheatstook.model.outcome import BadRequest, Refusal, Status

_FIELDS = {"id": str, "type": str, "action": str, "params": dict}
# What is left of a client's 15 s once a job has had its 14.
_LAST_STATE_SECONDS = 0.4
_STATE_SECONDS = 3.0


class Connection:
    def __init__(self, dispatcher: Dispatcher, feed: StateFeed, connection: ServerConnection, client: str) -> None:
        self._dispatcher = dispatcher
        self._feed = feed
        self._connection = connection
        self._client = client
        self._tasks: set[asyncio.Task[None]] = set()
        self._pushing: asyncio.Task[None] | None = None
        self._closing = asyncio.get_running_loop().create_future()

    async def run(self) -> None:
        """Until the client leaves. Its jobs carry on, and their outcomes stay at `/jobs/{id}`."""
        try:
            await self._send_state(_STATE_SECONDS)
            with suppress(ConnectionClosed):
                async for frame in self._connection:
                    if isinstance(frame, str):
                        await self._receive(frame)
        finally:
            for task in self._tasks:
                task.cancel()

    def offer(self, state: bytes) -> None:
        """Push a state, unless the client has not yet taken the last one."""
        if self._pushing is None or self._pushing.done():
            self._pushing = self._spawn(self._send(state))

    async def close(self, seconds: float) -> None:
        self._closing.set_result(None)
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                if self._tasks:
                    await asyncio.wait(self._tasks)
                await self._connection.close(CloseCode.GOING_AWAY)
        self._connection.transport.abort()

    async def _receive(self, frame: str) -> None:
        try:
            message, excess = _parse(frame)
        except BadRequest as refusal:
            await self._say(envelope("error", success=False, message=refusal.message))
            return
        kind = message.get("type", "").lower()
        if kind == "ping":
            await self._say(envelope("pong", message.get("id", "")))
        elif kind not in ("command", "get_state"):
            await self._say(envelope("error", success=False, message=f"Unknown message type: {kind[:60]!a}"))
        elif excess or len(self._tasks) >= limits.COMMANDS_PER_CONNECTION:
            text = excess or f"Too many commands are unanswered: the limit is {limits.COMMANDS_PER_CONNECTION}."
            await self._say(envelope("response", message.get("id", ""), success=False, message=text))
        elif kind == "get_state":
            self._spawn(self._send_state(limits.READ_SECONDS))
        else:
            # Tasks start in the order of their making, so commands are queued in the order of their arrival.
            self._spawn(self._command(message))

    async def _command(self, message: Json) -> None:
        request_id = message.get("id") or str(uuid.uuid4())
        name = message.get("action", "").lower()
        call = Call(self._dispatcher, self._client, limits.COMMAND_SECONDS, request_id)
        deadline = asyncio.get_running_loop().time() + limits.COMMAND_SECONDS + _LAST_STATE_SECONDS
        try:
            success, text, data = await self._perform(call, name, message.get("params", {}))
        except Refusal as refusal:
            success = False
            text = refusal.outcome().text
            data = camel_keys(refusal.data)
        except Exception as error:
            success = False
            text = faults.report(name, error).text
            data = {}
        # Clients judge a command by the last state that they were pushed.
        await self._send_state(min(_STATE_SECONDS, deadline - asyncio.get_running_loop().time()))
        response = envelope("response", request_id, success=success, message=text, data=data or None)
        await self._say(response | ({"running": True} if data.get("running") else {}))

    async def _perform(self, call: Call, name: str, params: Json) -> tuple[bool, str, Json]:
        if name == "get_state":
            return True, "The state was sent just before this response.", {}
        command = find_command(name)
        ticket = command.submit(call, params)
        await call.follow(ticket)
        if not ticket.outcome.done():
            going = outcome_json(ticket)
            data = {**camel_keys(going["data"]), "running": True, "progress": dict(ticket.progress)}
            return True, going["message"], data
        outcome = ticket.outcome.result()
        succeeded = outcome.status is Status.DONE if command.whole else outcome.succeeded
        hint = {"hint": outcome.hint} if outcome.hint and not succeeded else {}
        return succeeded, outcome.text, command.data(outcome.data, succeeded=succeeded) | hint

    async def _send_state(self, seconds: float) -> None:
        """Send a fresh state if the game gives one in time. A game that is quitting gives none."""
        state = asyncio.ensure_future(self._feed.fresh())
        await asyncio.wait([state, self._closing], timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
        if not state.done():
            state.cancel()
        elif frame := state.result():
            await self._send(frame)

    async def _say(self, message: Json) -> None:
        await self._send(encoding.encode(message).encode())

    async def _send(self, frame: bytes) -> None:
        try:
            async with asyncio.timeout(limits.TRANSFER_SECONDS):
                await self._connection.send(frame, text=True)
        except TimeoutError:
            self._connection.transport.abort()
        except ConnectionClosed:
            pass

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task


def _parse(frame: str) -> tuple[Json, str | None]:
    """The envelope's fields that are present, whatever the case of their keys, and any limit that it passes."""
    try:
        document = decode_object(frame)
        excess = None
    except BeyondLimit as refusal:
        # Clients only log an `error`, and would wait out their timeout for the response.
        if not isinstance(refusal.document, dict):
            raise
        document = refusal.document
        excess = refusal.message
    message = {key.lower(): value for key, value in document.items() if value is not None}
    for name, kind in _FIELDS.items():
        if not isinstance(message.get(name, kind()), kind):
            raise BadRequest(f"Invalid message: {name} must be {'an object' if kind is dict else 'a string'}.")
    if len(message.get("id", "")) > limits.REQUEST_ID_LENGTH:
        raise BadRequest(f"Invalid message: id is longer than the limit of {limits.REQUEST_ID_LENGTH} characters.")
    return message, excess
