"""Listening sockets for both address families, since clients differ in what `localhost` means."""

import errno
import ipaddress
import socket

LOOPBACK = ("127.0.0.1", "::1")
EVERYWHERE = ("0.0.0.0", "::")
_NO_SUCH_FAMILY = (errno.EAFNOSUPPORT, errno.EADDRNOTAVAIL, errno.EPROTONOSUPPORT)


def is_loopback(host: str) -> bool:
    """Whether a host name or address always means this machine."""
    if host.lower().removesuffix(".") == "localhost":
        return True
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def addresses_for(bind_address: str) -> tuple[str, ...]:
    """The addresses to listen on. Loopback is always among them, so local clients keep working."""
    if bind_address in EVERYWHERE:
        return EVERYWHERE
    if bind_address in ("", "localhost", *LOOPBACK):
        return LOOPBACK
    return (*LOOPBACK, bind_address)


def bind(addresses: tuple[str, ...], port: int) -> list[socket.socket]:
    """Listen on every address or on none: half a port would send some clients to another program."""
    bound: list[socket.socket] = []
    for address in addresses:
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        try:
            bound.append(socket.create_server((address, port), family=family))
        except OSError as error:
            if address in ("::1", "::") and error.errno in _NO_SUCH_FAMILY:
                continue
            for listener in bound:
                listener.close()
            raise
        # Accepted sockets inherit this. asyncio sets it only on sockets that it made itself.
        bound[-1].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return bound
