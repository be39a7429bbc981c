"""Who may connect. One rule for HTTP, MCP and WebSocket, so that no web page or stranger can drive the game."""

import hmac
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from http import HTTPStatus
from urllib.parse import urlsplit

from wheatstook.adapters.server import limits
from wheatstook.adapters.server.sockets import is_loopback

# A tunnel on this machine connects from loopback and may rewrite Host, but it adds one of these.
_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host")


@dataclass(frozen=True)
class Denial:
    status: HTTPStatus
    reason: str

    @property
    def headers(self) -> dict[str, str]:
        return {"WWW-Authenticate": "Bearer"} if self.status is HTTPStatus.UNAUTHORIZED else {}


CROWDED = Denial(
    HTTPStatus.SERVICE_UNAVAILABLE, f"Too many connections: the limit is {limits.CONNECTIONS_PER_PORT} for each port."
)
CROSS_SITE = Denial(HTTPStatus.FORBIDDEN, "Other sites' pages may not use the game.")


def host_name(authority: str) -> str:
    """The lower-case host of `host:port` or of a URL, or "" when it has none or carries a user name."""
    try:
        parts = urlsplit(authority if "://" in authority else f"//{authority}")
    except ValueError:
        return ""
    return "" if "@" in parts.netloc else (parts.hostname or "").removesuffix(".")


def check(
    header: Callable[[str], Sequence[str]], *, peer: str, own_address: str, allowed_hosts: Iterable[str], token: str
) -> Denial | None:
    """Judge one request. `header` gives every value of a header, by its lower-case name."""
    hosts = [host_name(value) for value in header("host")]
    origins = [host_name(value) if "://" in value else "" for value in header("origin")]
    allowed = {own_address, *(host_name(host) for host in allowed_hosts)} - {""}

    def is_known(name: str) -> bool:
        return is_loopback(name) or name in allowed

    if len(hosts) != 1 or not is_known(hosts[0]):
        return Denial(HTTPStatus.FORBIDDEN, "This Host is not allowed. Add it to allowedHosts in config.json.")
    if not all(map(is_known, origins)):
        return Denial(HTTPStatus.FORBIDDEN, "This Origin is not allowed: other sites' pages may not use the game.")
    # An image, a script or a link on another site sends no Origin, but the browser still says whose it is.
    if not origins and "cross-site" in header("sec-fetch-site"):
        return CROSS_SITE
    if all(map(is_loopback, (peer, *hosts, *origins))) and not any(header(name) for name in _PROXY_HEADERS):
        return None
    if token and any(_bears(value, token) for value in header("authorization")):
        return None
    return Denial(
        HTTPStatus.UNAUTHORIZED, "From another device, send `Authorization: Bearer` and the accessToken of config.json."
    )


def _bears(authorization: str, token: str) -> bool:
    scheme, _, given = authorization.partition(" ")
    return scheme.lower() == "bearer" and hmac.compare_digest(given.strip().encode(errors="replace"), token.encode())
