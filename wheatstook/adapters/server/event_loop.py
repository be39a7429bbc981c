"""The network thread's event loop."""

import asyncio
import sys

from wheatstook.frames import turns

if sys.platform == "win32":
    UsualLoop = asyncio.ProactorEventLoop
else:
    UsualLoop = asyncio.SelectorEventLoop


class YieldingLoop(UsualLoop):
    """Starts no callbacks while the game is in a tick."""

    def time(self) -> float:
        # On every platform, the loop reads its clock between waking and running what is ready.
        turns.give_way()
        return super().time()
