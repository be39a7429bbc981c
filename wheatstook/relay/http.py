"""The port that `stardew-bridge` serves: it passes requests on to the same paths of the mod."""

import json
import logging
from collections.abc import Callable, Sequence

import httpx2
import uvicorn
from starlette.background import BackgroundTask
from starlette.requests import Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.types import Receive, Scope, Send

from wheatstook.adapters.server import guard, sockets
from wheatstook.errors import WheatStookError

MAXIMUM_BODY_BYTES = 1024 * 1024
PASSED_HEADERS = ("accept", "content-type", "last-event-id", "mcp-", "x-client-name", "user-agent")
DISCONNECTED = "Game disconnected. It is tried again with each call."


class Forwarder:
    def __init__(self, paths: Sequence[str], game_url: Callable[[], str], token: str, tool_set: str) -> None:
        self._tool_set = tool_set
        self._paths = paths
        self._game_url = game_url
        self._token = token
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        self._http = httpx2.AsyncClient(headers=headers, timeout=httpx2.Timeout(10, read=None), trust_env=False)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        response = await self._answer(Request(scope, receive))
        await response(scope, receive, send)

    async def _answer(self, request: Request) -> Response:
        # The mod sees this process as a local client, so its rule has to be applied here.
        denial = guard.check(
            request.headers.getlist,
            peer=request.client.host if request.client else "",
            own_address=request.scope["server"][0],
            allowed_hosts=(),
            token=self._token,
        )
        if denial:
            return JSONResponse({"error": denial.reason}, denial.status, denial.headers)
        path = request.scope["path"].rstrip("/")
        if path not in self._paths:
            return JSONResponse({"error": "not found"}, 404)
        body = bytearray()
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAXIMUM_BODY_BYTES:
                return JSONResponse({"error": f"A body may have at most {MAXIMUM_BODY_BYTES} bytes."}, 413)
        headers = [(name, value) for name, value in request.headers.raw if name.decode().startswith(PASSED_HEADERS)]
        url = f"{self._game_url()}{path}?tools={self._tool_set}"
        try:
            onward = self._http.build_request(request.method, url, headers=headers, content=bytes(body))
            answer = await self._http.send(onward, stream=True)
        except httpx2.TransportError:
            return disconnected(path, body)
        kept = {name: value for name, value in answer.headers.items() if name.startswith(PASSED_HEADERS)}
        return StreamingResponse(answer.aiter_bytes(), answer.status_code, kept, None, BackgroundTask(answer.aclose))


def disconnected(path: str, body: bytearray) -> Response:
    if path != "/v1/tool":
        return JSONResponse({"error": DISCONNECTED}, 503)
    try:
        return JSONResponse({"name": json.loads(body)["name"], "result": DISCONNECTED})
    except (ValueError, LookupError, TypeError):
        return JSONResponse({"error": "The body must be a JSON object with a name."}, 400)


def serve(
    host: str, port: int, paths: Sequence[str], game_url: Callable[[], str], token: str, tool_set: str = "bridge"
) -> None:
    """Serve until interrupted."""
    try:
        listeners = sockets.bind(sockets.addresses_for(host), port)
    except OSError as error:
        raise WheatStookError(f"Cannot listen on {host}:{port}: {error.strerror}. Try another --http-port.") from None
    logging.getLogger("stardew-bridge").info("Serving %s on http://%s:%s", " and ".join(paths), host, port)
    config = uvicorn.Config(
        Forwarder(paths, game_url, token, tool_set),
        lifespan="off",
        ws="none",
        proxy_headers=False,
        log_level="warning",
        timeout_graceful_shutdown=1,
    )
    uvicorn.Server(config).run(listeners)
