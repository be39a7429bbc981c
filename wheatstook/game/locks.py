"""The locks that keep two players from one chest or one building site."""

from StardewValley import Game1
from StardewValley.Network import NetMutex
from System import Action


class LockRequest:
    """A request for a mutex. The answer comes on a later update, even if nobody is waiting by then."""

    def __init__(self, mutex: NetMutex) -> None:
        self._mutex = mutex
        self._wanted = True
        self._mutex.RequestLock(Action(self._granted))

    def is_held(self) -> bool:
        return self._mutex.IsLockHeld()

    def is_answered(self) -> bool:
        return self._mutex.IsLocked()

    def release(self) -> None:
        self._wanted = False
        if Game1.player is not None and self.is_held():
            self._mutex.ReleaseLock()

    def _granted(self) -> None:
        if not self._wanted:
            self._mutex.ReleaseLock()
