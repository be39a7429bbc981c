"""MCP over Streamable HTTP, in both its handshake and its stateless revisions."""

import asyncio
import itertools
import json
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from http import HTTPStatus
from typing import Any

import mcp_types as types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from wheatstook import __version__
from wheatstook.adapters.server import encoding, limits
from wheatstook.adapters.server.call import Call, progress_text
from wheatstook.adapters.server.requests import ON_HOST_PORT, client_name
from wheatstook.adapters.server.responses import json_response
from wheatstook.adapters.tools import guide, sets
from wheatstook.adapters.tools.prompts import Prompts
from wheatstook.adapters.tools.result import Result
from wheatstook.engine.dispatcher import Dispatcher
from wheatstook.model.outcome import BadRequest

Context = ServerRequestContext[Any, Request]
REQUEST_ID_KEY = "wheatstook/requestId"
_PROGRESS_SECONDS = 1.0


@asynccontextmanager
async def mcp_application(dispatcher: Dispatcher) -> AsyncIterator[ASGIApp]:
    """One server per tool set, chosen by `?tools=`. The caller has already checked Host, Origin and the token."""
    managers = {
        name: StreamableHTTPSessionManager(_server(dispatcher, name), max_sessions=limits.MCP_SESSIONS)
        for name in sets.NAMES
    }

    async def application(scope: Scope, receive: Receive, send: Send) -> None:
        try:
            name = sets.checked(Request(scope).query_params.get("tools") or dispatcher.session.config.tool_set)
        except BadRequest as refusal:
            error = {"code": types.INVALID_REQUEST, "message": refusal.message}
            response = json_response({"jsonrpc": "2.0", "id": None, "error": error}, HTTPStatus.BAD_REQUEST)
            await response(scope, receive, send)
        else:
            await managers[name].handle_request(scope, receive, send)

    async with AsyncExitStack() as stack:
        for manager in managers.values():
            await stack.enter_async_context(manager.run())
        yield application


def _server(dispatcher: Dispatcher, tool_set: str) -> Server[Any]:
    async def list_tools(context: Context, params: types.PaginatedRequestParams | None) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[types.Tool.model_validate(tool) for tool in sets.mcp_tools(tool_set)])

    prompts = Prompts(tool_set)
    server: Server[Any] = Server(
        guide.server_name(tool_set),
        version=__version__,
        instructions=guide.instructions(tool_set),
        # No argument is mirrored in a header, and without this the SDK lists the tools on every call to see.
        get_tool_input_schema=lambda name: None,
        on_list_tools=list_tools,
        on_call_tool=partial(_call_tool, dispatcher, tool_set),
        on_list_prompts=prompts.list,
        on_get_prompt=prompts.get,
    )
    server.middleware.clear()
    return server


async def _call_tool(
    dispatcher: Dispatcher, tool_set: str, context: Context, params: types.CallToolRequestParams
) -> types.CallToolResult:
    call = _call(dispatcher, context)
    reporter = asyncio.create_task(_report_progress(context, call))
    try:
        result = await sets.run(call, tool_set, params.name, params.arguments or {})
    except asyncio.CancelledError:
        if call.ticket:
            dispatcher.withdraw(call.ticket, "The client cancelled its call.")
        raise
    finally:
        reporter.cancel()
    return _shaped(result.fitted())


def _call(dispatcher: Dispatcher, context: Context) -> Call:
    request = context.request
    assert request is not None
    introduction = context.session.client_params
    name = introduction.client_info.name if introduction else "MCP client"
    session_id = request.headers.get("mcp-session-id")
    request_id = dict(context.meta or {}).get(REQUEST_ID_KEY) or request.headers.get("idempotency-key")
    # Without a session, JSON-RPC ids start again whenever a client does, so they cannot show a repeat.
    if request_id is None and session_id:
        request_id = f"{session_id} {context.request_id}"
    return Call(
        dispatcher,
        client_name(request, f"{name[:40]} #{session_id[:4]}" if session_id else name),
        patience=limits.TOOL_SECONDS,
        request_id=None if request_id is None else str(request_id),
        on_host_port=request.scope["state"][ON_HOST_PORT],
        port=request.scope["server"][1],
    )


async def _report_progress(context: Context, call: Call) -> None:
    # The specification wants a number that always rises, and a chore's total is not known, so this counts seconds.
    for seconds in itertools.count(1):
        await asyncio.sleep(_PROGRESS_SECONDS)
        if call.ticket and not call.ticket.outcome.done():
            await context.session.report_progress(seconds, message=progress_text(call.ticket))


def _shaped(result: Result) -> types.CallToolResult:
    content: list[types.ContentBlock] = [types.TextContent(text=result.text)]
    if result.image:
        content.append(types.ImageContent(data=result.image, mime_type="image/png"))
    structured = json.loads(encoding.compact(result.structured))
    return types.CallToolResult(content=content, structured_content=structured, is_error=result.is_error)
