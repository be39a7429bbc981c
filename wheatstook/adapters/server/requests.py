"""What every HTTP request says about its caller."""

from urllib.parse import unquote

from starlette.requests import Request

from wheatstook.adapters.server import limits
from wheatstook.adapters.server.sockets import is_loopback

ON_HOST_PORT = "on_host_port"
"""A key of the ASGI scope's state."""


def client_name(request: Request, otherwise: str) -> str:
    """The name that a client gave itself, else a description of it."""
    given = request.headers.get("x-client-name") or request.query_params.get("client")
    peer = request.client.host if request.client else ""
    return readable_name(given or otherwise) + ("" if is_loopback(peer) else f" at {peer}")


def readable_name(name: str) -> str:
    """A name that is safe to show to other clients and to the player. Headers carry it percent-encoded."""
    return "".join(filter(str.isprintable, unquote(name)[: limits.CLIENT_NAME_LENGTH]))


def is_true(flag: str | None) -> bool:
    return flag in ("1", "true")
