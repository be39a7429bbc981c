"""The one cheat among the HTTP routes."""

from wheatstook.adapters.call import Json
from wheatstook.adapters.http.table import RouteCall, post
from wheatstook.model.outcome import BadRequest, Refusal


@post("/warp")
async def warp(call: RouteCall, location: str, x: int | None = None, y: int | None = None) -> Json:
    """Teleport to a location, or home: to the open tile nearest x, y. Forbidden when allowCheats is false."""
    if (x is None) != (y is None):
        x, y = (10 if value is None else value for value in (x, y))
    try:
        return {"method": "forced"} | await call.queue("warp", location=location, x=x, y=y)
    except Refusal as refusal:
        if "closest" in refusal.data:
            raise BadRequest(f"Unknown location: {location}", refusal.hint) from None
        raise
