"""Following, talking, the bed and the night."""

import re

from wheatstook.actions import villagers
from wheatstook.adapters.legacy.http.table import RouteCall, get, post
from wheatstook.adapters.legacy.state_parts import state_part
from wheatstook.adapters.server.call import Call, Json, in_time
from wheatstook.engine.arguments import Text
from wheatstook.engine.reads import Reads
from wheatstook.engine.session import Session
from wheatstook.model.outcome import Refusal
from wheatstook.model.snapshot import Snapshot
from wheatstook.steps import people
from wheatstook.steps.people import Following

_TILE = re.compile(r"(-?\d{1,9})\s*,\s*(-?\d{1,9})", re.ASCII)


@post("/follow")
async def follow(call: RouteCall, target: Text | None = None) -> Json:
    """Follow someone of this location (a name, npc:NAME or player:NAME), walk to "x,y", or stop with ""."""
    if target is not None and not target.strip():
        return await call.queue("stop") | {"status": "stopped"}
    if target is not None and (tile := _TILE.fullmatch(target.strip())):
        walk = await call.queue("move_to", x=int(tile[1]), y=int(tile[2]))
        return {"steps": 0} | walk | {"target": target, "status": "pathing"}
    tag = await in_time(Reads.of(call.session).read(lambda session: _tag_of_someone_here(session, target)))
    call.patience = 0
    return {"target": tag, "steps": 0} | await call.queue("follow", name=tag) | {"status": "following"}


@post("/talk")
async def talk(call: RouteCall, target: Text = "") -> Json:
    """Walk up to a villager of this location, by default the nearest, and start talking."""
    name = target.strip() or None

    def whereabouts(session: Session) -> Json:
        # After a warp, which the C# WheatStook made in one tick, the villagers are those of the new location.
        if session.game.farmer.is_warping():
            return {}
        person = villagers.villager_here(session, name)
        return {"npc": person.name, **people.locate(session, person).tile._asdict()}

    reply = await call.foresee(whereabouts) | await call.queue("greet", name=name)
    return {"npc": target, "x": None, "y": None} | reply | {"queued": True, "note": "GET /menu shows what is said."}


@get("/bed")
async def bed(call: RouteCall) -> Json:
    """Where the farmer's bed is, and whether the farmer is in it."""
    return await in_time(Reads.of(call.session).read(_bed))


@post("/sleep")
async def sleep(call: RouteCall, force: bool = False) -> Json:
    """Walk home and go to bed. A farmer who is already in bed needs force."""
    state = await in_time(Reads.of(call.session).read(_bed))
    if state["inBed"] and not force:
        raise Refusal("The farmer is already in bed.", "Send force to sleep from there, or POST /awake.")
    spot = state["homeBed"]
    return await call.queue("sleep") | {
        "home": state["homeLocation"],
        "bed": spot,
        "stand": spot and {"x": spot["x"] - 1, "y": spot["y"]},
        "forced": force,
        "note": "The farmer walks to bed. In co-op the day ends once every player is in bed.",
    }


@post("/awake")
async def awake(call: RouteCall) -> Json:
    """Get out of bed, and stop waiting for the other players."""
    holder = call.session.jobs.current
    if holder and holder.action == "sleep" and not await in_time(Reads.of(call.session).read(_is_night)):
        await call.run("stop")
    return {"inBed": False} | await call.queue("wake_up") | {"note": "The farmer steps out of bed."}


@post("/autoconfirm")
async def autoconfirm(call: RouteCall, enabled: bool | None = None) -> Json:
    """Read or switch the confirming of the night's menus. It is not saved."""
    return await call.run("auto_confirm", enabled=enabled)


@state_part("/state")
async def following(call: Call, snapshot: Snapshot, state: Json) -> None:
    state["player"]["following"] = Following.of(call.session).tag


def _tag_of_someone_here(session: Session, target: str | None) -> str:
    here = session.game.world.here()
    if target is None:
        raise Refusal("No target was given.", 'Send "" to stop following.', location=here)
    try:
        person = people.person_named(session, target.strip())
        where = people.locate(session, person)
    except Refusal as refusal:
        raise Refusal(refusal.message, refusal.hint, **refusal.data, location=here) from None
    if where.location != here:
        facts = {"target": person.tag, "status": "elsewhere", "location": here}
        raise Refusal(f"{person.display_name} is not in {here}.", "The travel tool walks to them.", **facts)
    return person.tag


def _is_night(session: Session) -> bool:
    return session.game.menus.is_night()


def _bed(session: Session) -> Json:
    here = session.game.world.here()
    home = session.game.locations.home()
    spot = session.game.bed.spot()
    bed_here = spot if here == home else session.game.bed.any_here()
    return {
        "inBed": session.game.bed.holds_farmer(),
        "homeLocation": home,
        "location": here,
        "bedInCurrentLocation": bed_here is not None,
        "bedHere": bed_here and bed_here._asdict(),
        "homeResolved": True,
        "homeBed": spot and spot._asdict(),
        "note": "POST /sleep walks to homeBed." if spot else "The home has no bed.",
    }
