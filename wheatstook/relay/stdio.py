"""An MCP server on standard input and output that passes each tool call on to the game.

It lists its tools by itself and connects afresh for each call, so the game may start, stop and restart at any time.
"""

from typing import Any

import httpx2
import mcp_types as types
from mcp import Client
from mcp.client.streamable_http import streamable_http_client
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server
from mcp_types.version import LATEST_MODERN_VERSION

from wheatstook import __version__
from wheatstook.adapters.tools import guide, sets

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

    async def serve(self) -> None:
        """Until the client closes standard input."""
        server: Server[Any] = Server(
            guide.server_name(self._tool_set),
            version=__version__,
            instructions=guide.instructions(self._tool_set),
            on_list_tools=self._list_tools,
            on_call_tool=self._call_tool,
        )
        # A system proxy cannot reach a game on this machine or its network.
        timeout = httpx2.Timeout(CALL_SECONDS, connect=CONNECT_SECONDS)
        async with (
            httpx2.AsyncClient(headers=self._headers, timeout=timeout, trust_env=False) as self._http,
            stdio_server() as (reading, writing),
        ):
            await server.run(reading, writing, server.create_initialization_options())

    async def _list_tools(self, context: Context, params: types.PaginatedRequestParams | None) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[types.Tool.model_validate(tool) for tool in sets.mcp_tools(self._tool_set)])

    async def _call_tool(self, context: Context, params: types.CallToolRequestParams) -> types.CallToolResult:
        if problem := await self._obstacle():
            return _failure(problem)
        introduction = context.session.client_params
        identity = introduction.client_info if introduction else types.Implementation(name="relay", version=__version__)
        transport = streamable_http_client(str(self._url), http_client=self._http)
        try:
            # The stateless revision needs no handshake, and leaves no session for a restart to invalidate.
            async with Client(transport, mode=LATEST_MODERN_VERSION, client_info=identity) as game:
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
