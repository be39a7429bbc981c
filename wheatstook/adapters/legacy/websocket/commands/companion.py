"""The players' chat in the WebSocket state."""

from wheatstook.adapters.legacy.state_parts import state_part
from wheatstook.adapters.server.call import Call, Json
from wheatstook.model.snapshot import Snapshot

LINES = 10
STATE_INTERVAL_SECONDS = 3
"""A state is built at least this often while any client is connected."""


@state_part("websocket")
async def chat(call: Call, snapshot: Snapshot, state: Json) -> None:
    """The latest lines, each with an id that only grows. A new type of message would upset the older clients."""
    events = call.session.events
    events.note_listener(STATE_INTERVAL_SECONDS)
    state["chat"] = [{"id": event.number, **event.data} for event in events.since(0) if event.kind == "chat"][-LINES:]
