"""Unused ports, each kept from every other sandbox by a lock file, whether or not anything listens on it yet."""

import atexit
import random
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from filelock import FileLock, Timeout

from wheatstook.adapters.server import sockets
from wheatstook.sandbox.process import SandboxError
from wheatstook.toolchain.sdk import cache_folder

CANDIDATES = range(20_000, 24_000)
"""Below those that the system gives to outgoing connections: from 32768 on Linux, and 49152 on Windows and macOS."""


@contextmanager
def claimed_ports(count: int) -> Iterator[list[int]]:
    """Ports that are given to nobody else until the block ends."""
    with ExitStack() as claims:
        ports: list[int] = []
        # In random order, since another user's sandboxes do not see these locks.
        untried = random.Random().sample(CANDIDATES, len(CANDIDATES))
        while len(ports) < count:
            if not untried:
                raise SandboxError(f"Fewer than {count} ports from {CANDIDATES[0]} to {CANDIDATES[-1]} are free.")
            port = untried.pop()
            if lock := _claim(port):
                claims.callback(lock.release)
                ports.append(port)
        yield ports


def free_ports(count: int) -> list[int]:
    """Ports that are given to nobody else until this process ends."""
    claims = ExitStack()
    atexit.register(claims.close)
    return claims.enter_context(claimed_ports(count))


def _claim(port: int) -> FileLock | None:
    folder = cache_folder() / "ports"
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / f"{port}.lock", thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        return None
    # Only under the lock, or the trial itself could take the port from its owner.
    try:
        for listener in sockets.bind(sockets.LOOPBACK, port):
            listener.close()
    except OSError:
        lock.release()
        return None
    return lock
