"""The routes that follow jobs and events."""

from wheatstook.adapters.legacy.http.table import RouteCall, get
from wheatstook.adapters.server.call import Json, outcome_json
from wheatstook.executor.ticket import Ticket
from wheatstook.model.outcome import Refusal

LISTED_JOBS = 50


@get("/jobs")
async def jobs(call: RouteCall) -> Json:
    """The latest jobs, newest first."""
    tickets = sorted(call.dispatcher.tickets.values(), key=lambda ticket: -ticket.id)
    return {"jobs": [_summary(ticket) for ticket in tickets[:LISTED_JOBS]]}


@get("/jobs/{id}")
async def job(call: RouteCall, id: int) -> Json:
    """A job's state, progress and outcome. With wait=1 it answers at the job's end."""
    ticket = call.dispatcher.tickets.get(id)
    if ticket is None:
        raise Refusal("No such job is known.", "Only the latest are kept, and none from before the game started.")
    if call.patience != 0:
        await ticket.wait(call.patience)
    return {**_summary(ticket), "outcome": outcome_json(ticket)}


@get("/events")
async def events(call: RouteCall, after: int = 0) -> Json:
    """What has happened in the game since the event numbered `after`: chat, notices, menus and new days."""
    log = call.session.events
    return {"latest": log.latest, "events": [event._asdict() for event in log.since(after)]}


@get("/chat/unread")
async def unread_chat(call: RouteCall) -> Json:
    """What the players have said since this client last asked."""
    return {"messages": (await call.run("read_ingame"))["messages"]}


def _summary(ticket: Ticket) -> Json:
    return {
        "job": ticket.id,
        "action": ticket.action,
        "client": ticket.client,
        "status": ticket.state,
        "progress": ticket.progress,
    }
