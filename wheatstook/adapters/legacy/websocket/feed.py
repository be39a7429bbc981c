"""State messages, built once for all the clients that are waiting for one."""

from wheatstook.adapters.legacy.state_parts import add_parts
from wheatstook.adapters.legacy.websocket import state, surroundings
from wheatstook.adapters.server import encoding, limits
from wheatstook.adapters.server.call import Call, Json
from wheatstook.engine.dispatcher import Dispatcher
from wheatstook.executor import faults
from wheatstook.executor.sharing import SharedRead
from wheatstook.model.outcome import NoWorld, Refusal


def envelope(
    kind: str, request_id: str = "", *, success: bool = True, message: str | None = None, data: Json | None = None
) -> Json:
    return {"id": request_id, "type": kind, "success": success, "message": message, "data": data}


class StateFeed:
    def __init__(self, dispatcher: Dispatcher) -> None:
        self._call = Call(dispatcher, "WebSocket state")
        self._shared: SharedRead[bytes | None] = SharedRead()

    async def fresh(self) -> bytes | None:
        """A state that was read since the last action ended, or None if the game could not be read."""
        return await self._shared.fresh(self._build)

    async def _build(self) -> bytes | None:
        try:
            data = await self._state()
        except NoWorld:
            data = state.empty()
        except Refusal:
            return None
        except Exception as error:
            faults.report("Building the WebSocket state", error)
            return None
        data["httpPort"] = self._call.session.config.farmhand_port
        return encoding.encode(envelope("state", data=data)).encode()

    async def _state(self) -> Json:
        snapshot = await self._call.snapshot(surroundings.RADIUS)
        data = state.shape(snapshot)
        await add_parts("websocket", self._call, snapshot, data)
        state.add_friendship(data)
        # The margin is for the envelope, the lists' own keys and the note of what was dropped.
        room = limits.MESSAGE_BYTES - len(encoding.encode(data)) - 1024
        data["surroundings"] |= surroundings.tile_lists(snapshot, room)
        return data
