"""The farmer and the map, as the page draws them."""

from wheatstook.adapters.server.call import Call, Json, in_time
from wheatstook.adapters.viewer.marks import Marks
from wheatstook.engine.reads import Reads
from wheatstook.model.snapshot import Scene, Snapshot
from wheatstook.model.things import Building, Thing


async def read_world(call: Call, radius: int | None) -> Json:
    world = _world(await call.snapshot(radius))
    if world["scene"]:
        world["scene"]["marks"] = await in_time(Reads.of(call.session).read(lambda session: Marks.of(session).read()))
    return world


def _world(snapshot: Snapshot) -> Json:
    farmer = snapshot.farmer
    location = snapshot.location
    walk = snapshot.walk
    return {
        "day": snapshot.clock.days_played,
        "time": snapshot.clock.time,
        "season": snapshot.clock.season,
        "location": {
            "id": location.unique_name,
            "name": location.display_name or location.name,
            "width": location.width,
            "height": location.height,
            "outdoors": location.is_outdoors,
            "mine": location.mine_level,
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
                "quality": item.quality,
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
        "drops": [each.tile for each in snapshot.drops],
        "scene": _scene(snapshot.scene) if snapshot.scene.ground else None,
    }


def _building(building: Building) -> Json:
    area = building.area
    door = building.door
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
