"""The one cheat among the HTTP routes."""

from wheatstook.actions.cheats import teleports
from wheatstook.adapters.legacy.http.table import RouteCall, post
from wheatstook.adapters.server.call import Json
from wheatstook.engine.arguments import Name
from wheatstook.engine.policy import require_cheats_allowed
from wheatstook.engine.session import Session
from wheatstook.model.outcome import BadRequest, Refusal, Task


@post("/warp")
async def warp(call: RouteCall, location: Name, x: int | None = None, y: int | None = None) -> Json:
    """Teleport to a location, or home: to the open tile nearest x, y. Forbidden when allowCheats is false."""
    if (x is None) != (y is None):
        x, y = (10 if value is None else value for value in (x, y))

    def goal(session: Session) -> Task[Json]:
        require_cheats_allowed(session)
        tile = teleports.ROUTE_DEFAULT._asdict() if x is None else {"x": x, "y": y}
        return {"location": (yield from teleports.location_called(session, location)), **tile}

    try:
        return {"method": "forced"} | await call.foresee(goal) | await call.queue("warp", location=location, x=x, y=y)
    except Refusal as refusal:
        if "closest" in refusal.data:
            raise BadRequest(f"Unknown location: {location}", refusal.hint) from None
        raise
