"""The agent's connection to the mod: MCP for tools, and a few plain reads beside it."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

import httpx2
from mcp import Client
from mcp.client.streamable_http import streamable_http_client
from mcp.shared.exceptions import ConnectionClosedError, MCPError
from mcp.types import Implementation, TextContent

from wheatstook import __version__
from wheatstook.agent.endpoint import RECONNECT_SECONDS, Json
from wheatstook.agent.link import Condition, Observation
from wheatstook.errors import WheatStookError
from wheatstook.languages import ENGLISH, Phrase

CALL_TIMEOUT_SECONDS = 120
EVENTS_POLL_SECONDS = 0.5
AFTER_EVERY_EVENT = 2**31 - 1


class HttpSide:
    """The mod's HTTP side, which answers whether or not a save is loaded."""

    def __init__(self, http: httpx2.AsyncClient, url: httpx2.URL, show: Callable[[str], None]) -> None:
        self._http = http
        self._url = url
        self._show = show

    async def read(self, route: str) -> Json:
        """Read a route, waiting without limit for the game to be there."""
        announced = False
        while True:
            try:
                response = await self._http.get(self._url.join(route))
            except httpx2.TransportError:
                if not announced:
                    self._show(f"Waiting for the game at {self._url.host}:{self._url.port} ...")
                announced = True
                await asyncio.sleep(RECONNECT_SECONDS)
                continue
            if response.status_code in (401, 403):
                raise WheatStookError("The game refused this connection. Check --url and --token.")
            if "json" not in response.headers.get("content-type", ""):
                raise WheatStookError(f"{self._url} is not WheatStook. Its address ends in /mcp.")
            return dict(response.json())

    async def vitals(self) -> Condition:
        """Read the clock and the farmer's energy, waiting for a save to be loaded."""
        announced = False
        while not (state := await self.read("state")).get("worldReady"):
            if not announced:
                self._show("Waiting for a save to be loaded ...")
            announced = True
            await asyncio.sleep(1)
        return Condition(state["gameTime"], state["timeOfDay"], state["player"]["stamina"])


class RemoteLink:
    """The agent's link and its voice, from outside the game."""

    language = ENGLISH

    def __init__(self, client: Client, site: HttpSide, tools: list[Json], show: Callable[[str], None]) -> None:
        self._client = client
        self._show = show
        self.site = site
        self.tools = tools
        self.unlisted: list[str] = []
        self.guide = client.instructions or ""

    async def call(self, name: str, arguments: Json) -> Observation:
        if name == "get_surroundings":
            # The model is shown no pictures, and a result with one comes without the fields that the agent reads.
            arguments = {key: value for key, value in arguments.items() if key != "image"}
        try:
            result = await self._client.call_tool(name, arguments)
        except ConnectionClosedError:
            await self.site.vitals()
            return Observation.failure("The connection to the game was lost and is back. Check whether the call acted.")
        except MCPError as error:
            return Observation.failure(str(error))
        text = "\n".join(block.text for block in result.content if isinstance(block, TextContent))
        if isinstance(result.structured_content, dict):
            return Observation(text, result.structured_content)
        return Observation(text, {"status": "failed" if result.is_error else "done"})

    async def vitals(self) -> Condition:
        return await self.site.vitals()

    async def has_own_farmer(self) -> bool:
        return (await self.site.read("status")).get("role") == "FARMHAND"

    async def until_spoken_to(self) -> None:
        # Not `wait`: a result that is on its way when the call is cancelled would take its lines with it.
        after = AFTER_EVERY_EVENT
        while True:
            log = await self.site.read(f"events?after={after}")
            if any(event["kind"] == "chat" for event in log.get("events", ())):
                return
            after = log.get("latest", after)
            await asyncio.sleep(EVENTS_POLL_SECONDS)

    async def say(self, text: str) -> Observation:
        return await self.call("chat", {"message": text})

    async def complain(self, trouble: Phrase) -> Observation:
        self._show(trouble.english)
        return await self.say(trouble.english)


@asynccontextmanager
async def connect(mcp_url: str, token: str, cheats: bool, show: Callable[[str], None]) -> AsyncIterator[RemoteLink]:
    """Connect to the mod, waiting for the game and for a save."""
    url = httpx2.URL(mcp_url)
    url = url.copy_with(path=url.path.rstrip("/") or "/mcp")
    if not url.path.endswith("/mcp"):
        raise WheatStookError(f"The mod's MCP address ends in /mcp, not in {url.path}.")
    if "tools" not in url.params:
        # Naming the set keeps cheats out even where the player's config lists them by default.
        url = url.copy_set_param("tools", "cheats" if cheats else "chores")
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    # A system proxy must not stand between the agent and a game on this machine.
    async with httpx2.AsyncClient(headers=headers, timeout=CALL_TIMEOUT_SECONDS, trust_env=False) as http:
        site = HttpSide(http, url, show)
        await site.vitals()
        transport = streamable_http_client(str(url), http_client=http, keep_open_on_network_error=True)
        identity = Implementation(name="wheatstook-agent", version=__version__)
        async with Client(transport, client_info=identity, read_timeout_seconds=CALL_TIMEOUT_SECONDS) as client:
            tools: list[Json] = [
                {
                    "type": "function",
                    "function": {"name": tool.name, "description": tool.description, "parameters": tool.input_schema},
                }
                for tool in (await client.list_tools()).tools
                if cheats or not tool.name.startswith("cheat_")
            ]
            link = RemoteLink(client, site, tools, show)
            if url.params["tools"] == "chores":
                every = [tool["function"] for tool in (await site.read("v1/tools?tools=default"))["data"]]
                listed = {tool["function"]["name"] for tool in tools}
                link.unlisted = [tool["name"] for tool in every if tool["name"] not in listed]
            yield link
