"""How an area adds its own fields to a state view.

@state_part("/state")
async def mod_fields(call: Call, snapshot: Snapshot, state: Json) -> None:
    state["compat"] = ...

The views are "/state", "/state?full=1" (run after "/state"), and "websocket", which is built every second.
"""

from collections.abc import Awaitable, Callable
from typing import Literal

from wheatstook.adapters.server.call import Call, Json, in_time
from wheatstook.executor import faults
from wheatstook.model.outcome import Refusal
from wheatstook.model.snapshot import Snapshot
from wheatstook.registry import Registry

View = Literal["/state", "/state?full=1", "websocket"]
Part = Callable[[Call, Snapshot, Json], Awaitable[None]]
PARTS = Registry[tuple[View, str], Part]("parts of a state view")


def state_part(view: View) -> Callable[[Part], Part]:
    def register(part: Part) -> Part:
        PARTS.add((view, part.__name__), part)
        return part

    return register


async def add_parts(view: View, call: Call, snapshot: Snapshot, state: Json) -> None:
    """A part that fails is named under `problems`, and the rest of the state still goes out."""
    for part in [part for (own_view, _), part in PARTS.items() if own_view == view]:
        try:
            await in_time(part(call, snapshot, state))
        except Refusal as refusal:
            state.setdefault("problems", []).append(f"{part.__name__}: {refusal.message}")
        except Exception as error:
            state.setdefault("problems", []).append(faults.report(part.__name__, error).message)
