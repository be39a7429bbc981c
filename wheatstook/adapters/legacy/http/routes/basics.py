"""Moving, tools and the bag."""

from typing import Annotated

from pydantic import Field

from wheatstook.actions import tools
from wheatstook.adapters.legacy.http.table import RouteCall, post
from wheatstook.adapters.server.call import Json
from wheatstook.engine.arguments import Coordinate, Name
from wheatstook.model.geometry import Area, Direction, Tile
from wheatstook.model.outcome import NoWorld, Refusal
from wheatstook.steps import bag

# Long enough for a press to show its effect, so that the reply can say what it was.
_PRESS_SECONDS = 1.0


@post("/move")
async def move(call: RouteCall, x: Coordinate, y: Coordinate) -> Json:
    """Walk to a tile of this location."""
    return {"steps": 0} | await call.queue("move_to", x=x, y=y) | {"x": x, "y": y}


@post("/stop")
async def stop(call: RouteCall) -> Json:
    """Cancel the running job and those queued."""
    return await call.queue("stop") | {"status": "stopped"}


@post("/face")
async def face(call: RouteCall, direction: Annotated[int, Field(ge=0, le=3)]) -> Json:
    """Turn: 0 is up, 1 right, 2 down and 3 left."""
    return await call.queue("face_direction", direction=Direction(direction).word) | {"direction": direction}


@post("/interact")
async def interact(call: RouteCall) -> Json:
    """Act on the tile ahead: talk, harvest, open or load a machine."""
    if call.patience == 0 and call.session.jobs.current is None:
        call.patience = _PRESS_SECONDS
    try:
        reply = await call.queue("interact")
    except Refusal as refusal:
        if "triggered" not in refusal.data:
            raise
        reply = {**refusal.data, "summary": refusal.message}
    return reply | {"actionTriggered": reply.get("triggered", False)}


@post("/tool")
async def tool(call: RouteCall, name: Name = "current") -> Json:
    """Swing the named tool, or the one in hand, at the tile ahead."""
    await call.foresee(lambda session: {"tool": tools.tool_called(session, name)})
    return await call.queue("use_tool", name=name) | {"tool": name, "queued": True}


@post("/select")
async def select(call: RouteCall, name: Name) -> Json:
    """Hold a carried item, by name."""
    try:
        foreseen = await call.foresee(lambda session: {"slot": bag.carried(session, name).slot})
        return {"name": name, "slot": None} | foreseen | await call.queue("select_item", name=name)
    except Refusal as refusal:
        refusal.data |= {"name": name, "slot": None}
        raise


@post("/drop")
async def drop(call: RouteCall, confirm: bool = False) -> Json:
    """Drop one of the held item. Tools and seeds need confirm."""
    return {"item": None, "warning": None} | await call.queue("drop_item", confirm=confirm)


@post("/area")
async def area(
    call: RouteCall, op: str = "inspect", x1: Coordinate = 0, y1: Coordinate = 0, x2: Coordinate = 0, y2: Coordinate = 0
) -> Json:
    """With op water or harvest, work the box between two corners on foot. inspect only echoes the box."""
    op = op.lower()
    box = Area.between(Tile(x1, y1), Tile(x2, y2))
    reply = {"op": op, "area": {"x": box.left, "y": box.top, "w": box.width, "h": box.height}}
    corners = {"x1": x1, "y1": y1, "x2": x2, "y2": y2}
    if not call.session.status.world_ready:
        raise NoWorld
    if op == "inspect":
        return reply
    if op not in ("water", "harvest"):
        raise Refusal(f"Unknown op: {op[:60]!a}", "Use inspect, water or harvest.")
    started = await call.queue(op, area=corners, **({"bare": True} if op == "water" else {}))
    return started | reply | {"queued": True, "note": started["summary"]}
