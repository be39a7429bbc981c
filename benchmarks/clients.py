"""Clients that keep the mod busy. Each raises if it is refused or left unanswered."""

import asyncio
import itertools
import json
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Mapping
from typing import NamedTuple, TypeVar

import httpx2
import mcp
from websockets.asyncio.client import connect

Value = TypeVar("Value")
READS = ("/state", "/status", "/surroundings", "/state", "/ctx")
LOOK_SECONDS = 0.93
"""Out of step with the states, so that some looks meet one."""
VIEW_SECONDS = 0.15
VIEW_SCENE_SECONDS = 0.6
VIEW_RADIUS = 20
PATIENCE_SECONDS = 30


async def every(seconds: float) -> AsyncIterator[int]:
    began = time.monotonic()
    for count in itertools.count():
        await asyncio.sleep(began + count * seconds - time.monotonic())
        yield count


class Tally(NamedTuple):
    answers: Counter[str]
    look_seconds: list[float]
    """How long each MCP look took."""
    states_per_second: float


class Crowd:
    """A WebSocket client, an MCP client that looks round each second, the live view, and 10 HTTP reads a second."""

    def __init__(self, urls: Mapping[str, str]) -> None:
        self.urls = urls
        self.answers: Counter[str] = Counter()
        self._look_seconds: list[float] = []
        self._state_times: list[float] = []

    def tally(self) -> Tally:
        """So far. The rate of states means something only for one copy."""
        times = self._state_times[:]
        rate = (len(times) - 1) / (times[-1] - times[0]) if len(times) > 1 else 0
        return Tally(self.answers.copy(), self._look_seconds[:], rate)

    async def during(self, work: Callable[[], Value], copies: int = 1) -> Value:
        """Keep asking while some work runs on another thread."""
        kinds = (self._listen, self._look, self._watch, self._read)
        async with httpx2.AsyncClient(base_url=self.urls["http"], trust_env=False, timeout=PATIENCE_SECONDS) as http:
            self._http = http
            async with asyncio.TaskGroup() as group:
                tasks = []
                working = group.create_task(asyncio.to_thread(work))
                for _ in range(copies):
                    tasks += [group.create_task(kind()) for kind in kinds]
                    # Real clients do not all ask in the same instant.
                    await asyncio.sleep(0.37 / copies)
                result = await working
                for task in tasks:
                    task.cancel()
        return result

    async def _listen(self) -> None:
        async with connect(self.urls["websocket"], max_size=None, proxy=None) as socket:
            # The first comes on connecting, out of step with the rest.
            await socket.recv()
            async for _ in socket:
                self.answers["states"] += 1
                self._state_times.append(time.monotonic())

    async def _look(self) -> None:
        async with mcp.Client(self.urls["mcp"]) as client:
            await client.list_tools()
            async for _ in every(LOOK_SECONDS):
                began = time.monotonic()
                result = await client.call_tool("get_surroundings", {})
                assert not result.is_error, result
                self.answers["looks"] += 1
                self._look_seconds.append(time.monotonic() - began)

    async def _watch(self) -> None:
        """As the page polls."""
        scene_at = 0.0
        while True:
            is_stale = time.monotonic() - scene_at > VIEW_SCENE_SECONDS
            await self._get(f"/view/state?radius={VIEW_RADIUS}" if is_stale else "/view/state")
            scene_at = time.monotonic() if is_stale else scene_at
            self.answers["view polls"] += 1
            await asyncio.sleep(VIEW_SECONDS)

    async def _read(self) -> None:
        async def read(path: str) -> None:
            await self._get(path)
            self.answers["HTTP reads"] += 1

        # On time, whether or not the last has been answered.
        async with asyncio.TaskGroup() as group:
            async for count in every(0.1):
                group.create_task(read(READS[count % len(READS)]))

    async def _get(self, path: str) -> None:
        response = (await self._http.get(path)).raise_for_status()
        assert b'"ok":false' not in response.content[:40], response.text


async def visit(urls: Mapping[str, str], *, vanish: bool) -> int:
    """Connect by WebSocket and MCP, ask once on each and leave, perhaps without a goodbye. Returns the answers."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        socket = await connect(urls["websocket"], max_size=None, proxy=None)
        await socket.send(json.dumps({"id": "look", "type": "command", "action": "get_surroundings", "params": {}}))
        while (reply := json.loads(await socket.recv())).get("id") != "look":
            pass
        assert reply["success"], reply
        if vanish:
            socket.transport.abort()
        else:
            await socket.close()
        async with mcp.Client(urls["mcp"]) as client:
            assert not (await client.call_tool("get_surroundings", {})).is_error
    return 2
