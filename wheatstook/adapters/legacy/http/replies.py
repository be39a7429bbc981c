"""A route's answer in the C# WheatStook's envelope."""

from collections.abc import Mapping

from starlette.responses import Response

from wheatstook.adapters.legacy.http.table import HttpRoute, RouteCall
from wheatstook.adapters.legacy.spelling import camel_keys
from wheatstook.adapters.server.call import Json
from wheatstook.engine.session import Session
from wheatstook.executor import faults
from wheatstook.model.outcome import BadRequest, NoWorld, Refusal


async def answer(route: HttpRoute, call: RouteCall, given: Mapping[str, object]) -> tuple[int, Json | Response]:
    """The status and body for one request."""
    try:
        reply = await route.answer(call, given)
    except NoWorld as refusal:
        return route.no_world_status, refused(call.session, refusal)
    except Refusal as refusal:
        return 400 if isinstance(refusal, BadRequest) else 200, refused(call.session, refusal)
    except Exception as error:
        outcome = faults.report(f"{route.method} {route.path}", error)
        return 200, refused(call.session, Refusal(outcome.message, outcome.hint, outcome=outcome.as_json()))
    return 200, reply if isinstance(reply, Response) else stamped(call.session, {"ok": True, **reply})


def refused(session: Session, refusal: Refusal) -> Json:
    hint = {"hint": refusal.hint} if refusal.hint else {}
    return stamped(session, {"ok": False, **camel_keys(refusal.data), "error": refusal.message, **hint})


def stamped(session: Session, reply: Json) -> Json:
    """Every reply ends with the clock."""
    clock = session.status.clock
    body = {key: value for key, value in reply.items() if key not in ("timeOfDay", "gameTime")}
    return {**body, "timeOfDay": clock.time, "gameTime": f"{clock.season} {clock.day}, Year {clock.year}"}
