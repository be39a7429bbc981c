"""JSON as an HTTP response."""

from collections.abc import Mapping

from starlette.responses import Response

from wheatstook.adapters.server import encoding


def json_response(body: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    fixed = {"X-Content-Type-Options": "nosniff", "Cache-Control": "no-store"}
    return Response(encoding.encode(body), status, {**fixed, **(headers or {})}, "application/json")
