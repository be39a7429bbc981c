"""An MCP server on standard input and output that passes each tool call on to the game.

It connects afresh for each call, and lists the built-in tools while there is no game to ask, so the game may start,
stop and restart at any time.
"""

import asyncio
from contextlib import suppress
from typing import Any

import httpx2
import mcp_types as types
from mcp import Client
from mcp.client.streamable_http import streamable_http_client
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import NotificationOptions, Server
from mcp.server.stdio import stdio_server
from mcp_types.version import LATEST_MODERN_VERSION

from wheatstook import __version__
from wheatstook.adapters.tools import guide, sets
from wheatstook.adapters.tools.prompts import Prompts

Context = ServerRequestContext[Any, Any]
CONNECT_SECONDS = 3
CALL_SECONDS = 120
START_THE_GAME = (
    "Stardew Valley is not running. Ask the player to start the game through SMAPI, then call again. "
    "(A game that hosts co-op takes no commands, unless hostControl is on.)"
)


class Relay:
    def __init__(self, url: httpx2.URL, tool_set: str, token: str) -> None:
        self._url = url.copy_set_param("tools", tool_set)
        self._tool_set = tool_set
        self._headers = {"Authorization": f"Bearer {token}"} if token else {}
        self._guessed_tools: list[types.Tool] | None = None
        """What the client was given while the game was closed."""

    async def serve(self) -> None:
        """Until the client closes standard input."""
        prompts = Prompts(self._tool_set)
        server: Server[Any] = Server(
            guide.server_name(self._tool_set),
            version=__version__,
            instructions=guide.instructions(self._tool_set),
            on_list_tools=self._list_tools,
            on_call_tool=self._call_tool,
            on_list_prompts=prompts.list,
            on_get_prompt=prompts.get,
        )
        # A system proxy cannot reach a game on this machine or its network.
        timeout = httpx2.Timeout(CALL_SECONDS, connect=CONNECT_SECONDS)
        async with (
            httpx2.AsyncClient(headers=self._headers, timeout=timeout, trust_env=False) as self._http,
            stdio_server() as (reading, writing),
        ):
            options = server.create_initialization_options(NotificationOptions(tools_changed=True))
            await server.run(reading, writing, options)

    async def _list_tools(self, context: Context, params: types.PaginatedRequestParams | None) -> types.ListToolsResult:
        if tools := await self._games_tools(context):
            self._guessed_tools = None
        else:
            tools = self._guessed_tools = [types.Tool.model_validate(tool) for tool in sets.mcp_tools(self._tool_set)]
        return types.ListToolsResult(tools=tools)

    async def _games_tools(self, context: Context) -> list[types.Tool] | None:
        """With its plugins' actions, if the game answers."""
        # The SDK wraps whatever broke the connection in groups of its own.
        with suppress(Exception):
            async with asyncio.timeout(CONNECT_SECONDS), self._game(context) as game:
                return (await game.list_tools()).tools
        return None

    async def _correct_guess(self, context: Context) -> None:
        if self._guessed_tools and (tools := await self._games_tools(context)):
            guessed = self._guessed_tools
            self._guessed_tools = None
            if tools != guessed:
                await context.session.send_tool_list_changed()

    def _game(self, context: Context) -> Client:
        introduction = context.session.client_params
        identity = introduction.client_info if introduction else types.Implementation(name="relay", version=__version__)
        transport = streamable_http_client(str(self._url), http_client=self._http)
        # The stateless revision needs no handshake, and leaves no session for a restart to invalidate.
        return Client(transport, mode=LATEST_MODERN_VERSION, client_info=identity)

    async def _call_tool(self, context: Context, params: types.CallToolRequestParams) -> types.CallToolResult:
        if problem := await self._obstacle():
            return _failure(problem)
        await self._correct_guess(context)
        try:
            async with self._game(context) as game:
                result = await game.call_tool(
                    params.name, params.arguments, CALL_SECONDS, progress_callback=context.session.report_progress
                )
        except Exception as error:  # The SDK wraps whatever broke the connection in groups of its own.
            cause = error
            while isinstance(cause, ExceptionGroup):
                cause = cause.exceptions[0]
            return _failure(f"The game did not finish answering ({cause}). Check whether the call acted.")
        return types.CallToolResult(
            content=result.content, structured_content=result.structured_content, is_error=result.is_error
        )

    async def _obstacle(self) -> str | None:
        """Asking first tells a call that never arrived from one that may have acted."""
        try:
            answer = await self._http.get(self._url.join("status"), timeout=CONNECT_SECONDS)
        except httpx2.TimeoutException as error:
            return START_THE_GAME if isinstance(error, httpx2.ConnectTimeout) else None
        except httpx2.TransportError:
            return START_THE_GAME
        if answer.status_code in (401, 403):
            return "The game refused the relay. Check its --token, and allowedHosts in the mod's config.json."
        return None


def _failure(message: str) -> types.CallToolResult:
    structured = {"status": "failed", "message": message}
    return types.CallToolResult(content=[types.TextContent(text=message)], structured_content=structured, is_error=True)
