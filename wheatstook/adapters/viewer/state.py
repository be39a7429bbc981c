"""What the page draws. Its shape is private to the page, and may change with it."""

import itertools

from starlette.responses import Response

from wheatstook.adapters.server.call import Call, Json
from wheatstook.adapters.server.responses import json_response
from wheatstook.model.outcome import NoWorld, Refusal
from wheatstook.model.snapshot import Scene, Snapshot
from wheatstook.model.things import Building, Thing

PATH = "/view/state"
LARGEST_RADIUS = 56
OUTCOMES = 12
CHAT_LINES = 30
MESSAGE_LENGTH = 240


async def response(call: Call) -> Response:
    """With `?radius=`, the tiles come too. They cost far more than the rest, so the page asks less often."""
    given = call.query.get("radius", "")[:4]
    session = call.session
    try:
        world = _world(await call.snapshot(min(int(given), LARGEST_RADIUS) if given.isdecimal() else None))
    except NoWorld:
        world = None
    except Refusal as refusal:
        return json_response({"error": refusal.message}, 503)
    job = session.jobs.current
    ended = (ticket for ticket in reversed(call.dispatcher.tickets.values()) if ticket.outcome.done())
    deeds = (ticket for ticket in ended if not call.dispatcher.actions[ticket.action].read_only)
    return json_response(
        {
            "world": world,
            "held": session.jobs.held,
            "job": job and {"action": job.action, "client": job.client, "progress": job.progress},
            "outcomes": [
                {"action": each.action, "status": each.state, "message": each.outcome.result().message[:MESSAGE_LENGTH]}
                for each in itertools.islice(deeds, OUTCOMES)
            ],
            "chat": [
                {"english": line.phrase.english, "chinese": line.phrase.chinese, "tone": line.tone.value}
                for line in session.companion.conversation.panel.lines[-CHAT_LINES:]
            ],
        }
    )


def _world(snapshot: Snapshot) -> Json:
    farmer, location, walk = snapshot.farmer, snapshot.location, snapshot.walk
    return {
        "clock": str(snapshot.clock),
        "time": snapshot.clock.time,
        "season": snapshot.clock.season,
        "location": {
            "id": location.unique_name,
            "name": location.display_name or location.name,
            "width": location.width,
            "height": location.height,
            "outdoors": location.is_outdoors,
            "mine": location.mine_level is not None,
        },
        "farmer": {
            "name": farmer.name,
            **farmer.tile._asdict(),
            "facing": farmer.facing.value,
            "money": farmer.money,
            "energy": farmer.energy,
            "max_energy": farmer.max_energy,
            "health": farmer.health,
            "max_health": farmer.max_health,
        },
        "inventory": [
            {
                "slot": item.slot,
                "id": item.id,
                "name": item.display_name,
                "stack": item.stack,
                "tool": item.tool,
                "is_seed": item.is_seed,
                "held": item.slot == farmer.slot,
            }
            for item in snapshot.inventory
        ],
        "dialogue": snapshot.menu and snapshot.menu.dialogue,
        "path": walk.path[walk.steps_taken :] if walk else [],
        "characters": [
            {"kind": each.kind, "name": each.display_name, "facing": each.facing, **each.tile._asdict()}
            for each in snapshot.characters
        ],
        "buildings": [_building(each) for each in snapshot.buildings],
        "exits": [each.tile for each in snapshot.exits],
        "drops": [each.tile for each in snapshot.drops],
        "scene": _scene(snapshot.scene) if snapshot.scene.ground else None,
    }


def _building(building: Building) -> Json:
    area, door = building.area, building.door
    return {
        "label": building.type,
        "x": area.left,
        "y": area.top,
        "width": area.width,
        "height": area.height,
        "door": door and (door.x - area.left, door.y - area.top),
    }


def _scene(scene: Scene) -> Json:
    area = scene.area
    return {
        "left": area.left,
        "top": area.top,
        "width": area.width,
        "height": area.height,
        "ground": scene.ground.hex(),
        "things": [_thing(each) for each in scene.things],
    }


def _thing(thing: Thing) -> Json:
    crop = thing.crop
    details = {
        "ready": thing.ready,
        "stump": thing.stump,
        "fruit": thing.fruit,
        "watered": thing.watered,
        "crop": crop and {"name": crop.name, "phase": crop.phase, "ripe": crop.ripe, "dead": crop.dead},
    }
    return {
        "kind": thing.kind,
        "id": thing.id,
        "label": thing.label,
        "stage": thing.stage,
        **thing.tile._asdict(),
        "width": thing.width,
        "height": thing.height,
        **{name: value for name, value in details.items() if value},
    }
