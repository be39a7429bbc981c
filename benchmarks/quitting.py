"""How long the game takes to quit."""

import time
from collections.abc import Iterator

from benchmarks.common import Result, at_most, start
from benchmarks.frames import MEGABYTE, resident

BALLAST = "setattr(__import__('sys'), 'ballast', [str(number) for number in range({})])"


def measure(length: float) -> Iterator[Result]:
    with start() as sandbox:
        before = resident(sandbox)
        sandbox.control("python", expression=BALLAST.format(round(20_000_000 * length)))
        heap = (resident(sandbox) - before) / MEGABYTE
        began = time.monotonic()
        status = sandbox.stop()
        yield at_most(f"Quitting with {heap:,.0f} MB of small Python objects", time.monotonic() - began, 2, " s")
    yield Result("Its exit status", str(status), "0", status == 0)
