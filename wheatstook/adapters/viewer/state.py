"""What the page shows. Its shape is private to the page, and may change with it."""

from starlette.responses import Response

from wheatstook.adapters.server.call import Call, Json
from wheatstook.adapters.server.responses import json_response
from wheatstook.adapters.viewer.world import read_world
from wheatstook.engine.limits import Protection, place_name
from wheatstook.engine.record import Record
from wheatstook.engine.routines import Routines
from wheatstook.engine.save_files import off_thread
from wheatstook.engine.session import Session
from wheatstook.errors import WheatStookError
from wheatstook.executor.ticket import Ticket
from wheatstook.languages import ENGLISH
from wheatstook.model.outcome import NoWorld, Refusal

PATH = "/view/state"
RECORD_PATH = "/view/record"
LARGEST_RADIUS = 56
OUTCOMES = 12
CHAT_LINES = 30


async def response(call: Call) -> Response:
    """With `?radius=`, the tiles come too. They cost far more than the rest, so the page asks less often."""
    session = call.session
    language = call.query.get("language", ENGLISH)
    radius = call.query.get("radius", "")[:4]
    try:
        world = await read_world(call, min(int(radius), LARGEST_RADIUS) if radius.isdecimal() else None)
    except NoWorld:
        world = None
    except Refusal as refusal:
        return json_response({"error": refusal.message}, 503)
    job = session.jobs.current
    model = session.companion.model
    ended = [ticket for ticket in call.dispatcher.tickets.values() if ticket.drives and ticket.outcome.done()]
    ended.sort(key=lambda ticket: ticket.ended_at, reverse=True)
    lines = session.companion.conversation.panel.lines[-CHAT_LINES:]
    return json_response(
        {
            "world": world,
            "held": bool(session.jobs.held),
            "is_humans": session.is_humans_farmer,
            "job": job and {"action": job.doing or job.action, "client": job.client, "progress": job.progress},
            "outcomes": [_outcome(ticket) for ticket in ended[:OUTCOMES]],
            "chat": [{"text": line.phrase.pick(language), "tone": line.tone.value} for line in lines],
            "tokens": {"used": model.tokens_today, "allowed": model.tokens_allowed} if model.is_set else None,
            "limits": _limits(session, world["location"]["id"] if world else ""),
            "routines": _routines(session),
        }
    )


async def record_response(call: Call) -> Response:
    days = await off_thread(Record.of(call.session).days) if call.session.status.world_ready else ()
    return json_response([day.model_dump(mode="json") for day in days])


def _outcome(ticket: Ticket) -> Json:
    outcome = ticket.outcome.result()
    return {
        "id": ticket.id,
        "action": ticket.action,
        "status": outcome.status,
        "message": outcome.message,
        "hint": outcome.hint,
    }


def _limits(session: Session, here: str) -> Json:
    """Those of a co-op host are shown too, but only its own page can lift them."""
    protection = Protection.of(session)
    try:
        own = protection.own()
        in_force = protection.in_force()
    except WheatStookError as error:
        return {"problem": str(error), "gold": 0, "hosts_gold": 0, "items": [], "areas": []}
    return {
        "problem": None,
        "gold": own.gold,
        "hosts_gold": in_force.gold if in_force.gold > own.gold else 0,
        "items": [{"name": name, "is_own": name in own.items} for name in in_force.items],
        "areas": [
            {
                "stored": area.model_dump(),
                "place": place_name(area.location),
                "bounds": area.area,
                "is_here": area.is_in(here),
                "is_own": area in own.areas,
            }
            for area in in_force.areas
        ],
    }


def _routines(session: Session) -> Json:
    try:
        routines = Routines.of(session).all()
    except WheatStookError as error:
        return {"problem": str(error), "all": []}
    listed = [{"name": each.name, "at": each.at, "steps": [step.tool for step in each.steps]} for each in routines]
    return {"problem": None, "all": listed}
