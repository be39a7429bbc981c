"""The ASGI application of both HTTP ports: the guard and the limits, then MCP, the tool routes or the table."""

from http import HTTPStatus

from starlette.requests import ClientDisconnect, Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wheatstook.adapters.legacy.http import replies
from wheatstook.adapters.legacy.http.table import ROUTES, RouteCall
from wheatstook.adapters.server import guard, limits, responses
from wheatstook.adapters.server.call import Call
from wheatstook.adapters.server.decoding import decode, decode_object
from wheatstook.adapters.server.listener import CROWDED
from wheatstook.adapters.server.requests import ON_HOST_PORT, client_name, is_true
from wheatstook.adapters.tools import openai
from wheatstook.adapters.viewer import controls as view_controls
from wheatstook.adapters.viewer import page as view_page
from wheatstook.adapters.viewer import state as view_state
from wheatstook.engine.dispatcher import Dispatcher
from wheatstook.model.outcome import BadRequest, Refusal

_JSON_RPC_PARSE_ERROR = -32700
_GUESSED_PATHS = ("", "/sse", "/mcp/sse", "/message", "/messages")
_POINTER = "MCP is at /mcp, as Streamable HTTP and not SSE. The live view is at /view."


class Application:
    def __init__(self, dispatcher: Dispatcher, mcp: ASGIApp, *, on_host_port: bool) -> None:
        self._dispatcher = dispatcher
        self._mcp = mcp
        self._on_host_port = on_host_port

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope["state"][ON_HOST_PORT] = self._on_host_port
        try:
            responder = await self._responder(Request(scope, receive))
        except ClientDisconnect:
            return
        await responder(scope, receive, send)

    async def _responder(self, request: Request) -> ASGIApp:
        config = self._dispatcher.session.config
        denial = guard.check(
            request.headers.getlist,
            peer=request.client.host if request.client else "",
            own_address=request.scope["server"][0],
            allowed_hosts=config.allowed_hosts,
            token=config.access_token,
        )
        # The page holds nothing of the game. It asks for the token itself, and any site may link to it.
        if not denial or denial.status is HTTPStatus.UNAUTHORIZED or denial is guard.CROSS_SITE:
            if request.scope["path"] in view_page.PATHS:
                return view_page.response(config.host_port)
            if request.scope["path"] == "/" and "text/html" in request.headers.get("accept", ""):
                return RedirectResponse("/view")
        if denial:
            # Without the clock: a stranger learns nothing of the game.
            return responses.json_response({"ok": False, "error": denial.reason}, denial.status, denial.headers)
        if request.scope["state"][CROWDED]:
            response = self._refuse(guard.CROWDED.reason, guard.CROWDED.status)
            response.headers["Connection"] = "close"
            return response
        body = await _body(request)
        if body is None:
            message = f"The body is larger than the limit of {limits.MESSAGE_BYTES} bytes."
            return self._refuse(message, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        path = request.scope["path"]
        if path.rstrip("/") == "/mcp":
            return self._mcp_responder(body)
        call = Call(
            self._dispatcher,
            client_name(request, "HTTP client"),
            patience=None if is_true(request.query_params.get("wait")) else 0,
            request_id=request.headers.get("idempotency-key"),
            on_host_port=self._on_host_port,
            port=request.scope["server"][1],
            query=request.query_params,
        )
        if path == view_state.PATH:
            return await view_state.response(call)
        if path == view_state.RECORD_PATH:
            return await view_state.record_response(call)
        if path == view_controls.PATH and request.method == "POST":
            return await view_controls.response(call, body)
        if path.startswith("/v1/"):
            return await openai.respond(call, request.method, path.rstrip("/"), body)
        return await self._route(RouteCall.of(call), request.method, path, body)

    async def _route(self, call: RouteCall, method: str, path: str, body: bytes) -> Response:
        parent, _, last = path.rpartition("/")
        routes = ROUTES
        route = routes.get((method, path)) or routes.get((method, f"{parent}/{{id}}"))
        if route is None and path.rstrip("/") in _GUESSED_PATHS:
            # An MCP client shows a reply's text only if it is an error. A plain GET / may be a check for life.
            status = HTTPStatus.OK if (method, path) == ("GET", "/") else HTTPStatus.NOT_FOUND
            return self._refuse(f"Unknown endpoint: {path[:200]}. {_POINTER}", status)
        if route is None:
            return self._refuse(f"Unknown endpoint: {path[:200]}", HTTPStatus.OK)
        try:
            given = decode_object(body) if method == "POST" else dict(call.query)
        except BadRequest as refusal:
            return self._refuse(refusal.message, HTTPStatus.BAD_REQUEST)
        if route.path.endswith("/{id}"):
            given["id"] = last
        code, reply = await replies.answer(route, call, given)
        return reply if isinstance(reply, Response) else responses.json_response(reply, code)

    def _mcp_responder(self, body: bytes) -> ASGIApp:
        try:
            if body:
                decode(body)
        except BadRequest as refusal:
            error = {"code": _JSON_RPC_PARSE_ERROR, "message": refusal.message}
            return responses.json_response({"jsonrpc": "2.0", "id": None, "error": error}, HTTPStatus.BAD_REQUEST)

        async def respond(scope: Scope, receive: Receive, send: Send) -> None:
            unread: list[Message] = [{"type": "http.request", "body": body}]

            async def replay() -> Message:
                return unread.pop() if unread else await receive()

            await self._mcp(scope, replay, send)

        return respond

    def _refuse(self, message: str, status: HTTPStatus) -> Response:
        return responses.json_response(replies.refused(self._dispatcher.session, Refusal(message)), status)


async def _body(request: Request) -> bytes | None:
    """The body, or None as soon as it is known to be too large."""
    if int(request.headers.get("content-length", 0)) > limits.MESSAGE_BYTES:
        return None
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limits.MESSAGE_BYTES:
            return None
    return bytes(body)
