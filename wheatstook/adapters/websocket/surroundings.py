"""The `surroundings` of the state object."""

from collections.abc import Iterator
from functools import cache

from wheatstook.adapters import encoding
from wheatstook.adapters.call import Json
from wheatstook.adapters.tags import tag_fields
from wheatstook.adapters.websocket import things
from wheatstook.model import text_map
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.snapshot import Ground, Snapshot
from wheatstook.model.things import Character, CharacterKind, Kind, Layer

RADIUS = 30
BUILDING_RADIUS = 35
TILE_LISTS = ("nearbyTiles", "nearbyObjects", "nearbyTerrainFeatures", "nearbyResourceClumps", "nearbyDebris")
_NOT_NPCS = (CharacterKind.MONSTER, CharacterKind.ANIMAL, CharacterKind.PLAYER)
_HAS_OBJECT, _HAS_TERRAIN = 256, 512
_NOTABLE = Ground.BLOCKED.value | Ground.WATER.value | _HAS_OBJECT | _HAS_TERRAIN


def shape(snapshot: Snapshot) -> Json:
    """All but `TILE_LISTS`."""
    here = snapshot.farmer.tile
    view = Area.around(here, RADIUS)
    near = sorted((each for each in snapshot.characters if view.holds(each.tile)), key=lambda c: here.distance(c.tile))
    npcs = [_npc(each, here) for each in near if each.kind not in _NOT_NPCS]
    building_view = Area.around(here, BUILDING_RADIUS)
    return {
        "asciiMap": "\n".join(text_map.draw(snapshot, view)),
        # One client reads each spelling.
        "nearbyNPCs": npcs,
        "nearbyNpcs": npcs,
        "nearbyMonsters": [_monster(each, here) for each in near if each.kind is CharacterKind.MONSTER],
        "nearbyAnimals": [_animal(each) for each in near if each.kind is CharacterKind.ANIMAL],
        "nearbyBuildings": [
            {
                "x": building.area.left,
                "y": building.area.top,
                "width": building.area.width,
                "height": building.area.height,
                "type": building.type,
                "doorX": building.door.x if building.door else -1,
                "doorY": building.door.y if building.door else -1,
                "hasAnimals": building.houses_animals,
            }
            for building in snapshot.buildings
            if building_view.holds(Tile(building.area.left, building.area.top))
        ],
        "warpPoints": [
            {
                **way.tile._asdict(),
                "targetLocation": way.target,
                "targetX": way.arrival.x if way.arrival else 0,
                "targetY": way.arrival.y if way.arrival else 0,
                "isDoor": way.is_door,
            }
            for way in snapshot.exits
        ],
        "tileInFront": _tile_in_front(snapshot),
        "legend": text_map.LEGEND,
    }


def tile_lists(snapshot: Snapshot, room: int) -> Json:
    """`TILE_LISTS`, already encoded, in at most `room` bytes. Rings of tiles are dropped from the outside in."""
    here_x, here_y = snapshot.farmer.tile
    entries: dict[str, list[tuple[int, str]]] = {name: [] for name in TILE_LISTS}
    ring_bytes = [0] * (RADIUS + 1)
    for name, x, y, fields in _entries(snapshot):
        ring = min(max(abs(x - here_x), abs(y - here_y)), RADIUS)
        entry = f'{{"x":{x},"y":{y},{fields}'
        entries[name].append((ring, entry))
        ring_bytes[ring] += len(entry) + 1
    radius = RADIUS
    while radius >= 0 and sum(ring_bytes[: radius + 1]) > room:
        radius -= 1
    lists: Json = {
        name: encoding.Encoded(f"[{','.join([entry for ring, entry in listed if ring <= radius])}]")
        for name, listed in entries.items()
    }
    note = f"To stay under 1 MiB, the lists of tiles cover only {radius} tiles each way. asciiMap is whole."
    return {**lists, "listRadius": radius, "truncated": note if radius < RADIUS else None}


def _entries(snapshot: Snapshot) -> Iterator[tuple[str, int, int, str]]:
    """Each entry's list, tile and other fields. A farm repeats a few kinds of thing, so each is encoded once."""
    scene = snapshot.scene
    left, top, width = scene.area.left, scene.area.top, scene.area.width
    flags = list(scene.ground)
    levels = things.tool_levels(snapshot)
    known: dict[tuple[object, ...], list[tuple[str, str]]] = {}
    for thing in scene.things:
        x, y = thing.tile
        key = thing[:2] + thing[3:]
        if (described := known.get(key)) is None:
            described = known[key] = [(name, _fields(each)) for name, each in things.entries(thing, levels)]
        for name, fields in described:
            yield name, x, y, fields
        if scene.area.holds(thing.tile) and thing.layer in (Layer.OBJECT, Layer.TERRAIN):
            flags[(y - top) * width + x - left] |= _HAS_OBJECT if thing.layer is Layer.OBJECT else _HAS_TERRAIN
    for index, tile_flags in enumerate(flags):
        if tile_flags & _NOTABLE:
            yield "nearbyTiles", left + index % width, top + index // width, _tile_fields(tile_flags)


def _fields(entry: Json) -> str:
    return encoding.encode(entry)[1:]


@cache
def _tile_fields(flags: int) -> str:
    ground = _ground(flags)
    kinds = {
        "water": ground["isWater"],
        "tillable": ground["isTillable"],
        "no_furniture": flags & Ground.NO_FURNITURE.value,
        "buildable": flags & Ground.BUILDABLE.value,
    }
    return _fields(
        {
            **ground,
            "hasObject": bool(flags & _HAS_OBJECT),
            "hasTerrainFeature": bool(flags & _HAS_TERRAIN),
            "tileType": next((name for name, applies in kinds.items() if applies), "normal"),
        }
    )


def _ground(flags: int) -> Json:
    blocked = bool(flags & Ground.BLOCKED.value)
    # Clients never walk on water, and a bridge has water under it.
    is_water = blocked and bool(flags & Ground.WATER.value)
    return {"isPassable": not blocked, "isWater": is_water, "isTillable": bool(flags & Ground.DIGGABLE.value)}


def _tile_in_front(snapshot: Snapshot) -> Json:
    tile = snapshot.farmer.ahead
    flags = snapshot.scene.ground_at(tile)
    there = [thing for thing in snapshot.scene.things if thing.area.holds(tile)]
    placed = next((thing for thing in there if thing.layer is not Layer.TERRAIN), None)
    terrain = next((thing for thing in there if thing.layer is Layer.TERRAIN), None)
    someone = next((each for each in snapshot.characters if each.tile == tile), None)
    is_door = any(way.tile == tile for way in snapshot.exits) or bool(flags & Ground.ACTION.value)
    is_usable = placed is not None and placed.kind not in (Kind.WEEDS, Kind.STONE, Kind.TWIG, Kind.CLUMP)
    is_ready = terrain is not None and things.is_ready(terrain)
    return {
        **tile._asdict(),
        **_ground(flags),
        "objectName": things.name_of(placed) if placed else None,
        "objectType": things.object_type(placed) if placed else None,
        "terrainType": things.terrain_type(terrain) if terrain else None,
        "npcName": someone.display_name if someone else None,
        "canInteract": is_door or is_usable or is_ready or someone is not None,
        "requiredTool": things.tool_name(target) if (target := placed or terrain) else None,
        **tag_fields(there),
    }


def _npc(npc: Character, here: Tile) -> Json:
    return {
        **npc.tile._asdict(),
        "name": npc.name,
        "displayName": npc.display_name,
        "isFacingPlayer": npc.facing == npc.tile.towards(here),
        "canTalk": npc.kind is CharacterKind.VILLAGER,
        "friendshipLevel": 0,
        "isMoving": npc.is_moving,
    }


def _monster(monster: Character, here: Tile) -> Json:
    return {
        **monster.tile._asdict(),
        "name": monster.name,
        "health": monster.health,
        "maxHealth": monster.max_health,
        "damageToFarmer": monster.damage,
        "isGlider": monster.is_glider,
        "distance": here.distance(monster.tile),
    }


def _animal(animal: Character) -> Json:
    return {
        **animal.tile._asdict(),
        "name": animal.name,
        "type": animal.species,
        "age": animal.age,
        "happiness": animal.happiness,
        "canBePet": not animal.was_petted,
        "hasProduce": animal.has_produce,
    }
