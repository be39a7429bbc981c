"""The `surroundings` of the state object."""

from functools import cache

from wheatstook.adapters.legacy.tags import tag_fields
from wheatstook.adapters.legacy.websocket import things
from wheatstook.adapters.server import encoding
from wheatstook.adapters.server.call import Json
from wheatstook.frames import turns
from wheatstook.model import text_map
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.snapshot import Ground, Snapshot
from wheatstook.model.things import Character, CharacterKind, Kind, Layer

RADIUS = 30
BUILDING_RADIUS = 35
TILE_LISTS = ("nearbyTiles", "nearbyObjects", "nearbyTerrainFeatures", "nearbyResourceClumps", "nearbyDebris")
_NOT_NPCS = (CharacterKind.MONSTER, CharacterKind.ANIMAL, CharacterKind.PLAYER)
_HAS_OBJECT = 256
_HAS_TERRAIN = 512
_LAYER_FLAGS = {Layer.OBJECT: _HAS_OBJECT, Layer.TERRAIN: _HAS_TERRAIN}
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
                "targetX": way.arrival.x,
                "targetY": way.arrival.y,
                "isDoor": way.is_door,
            }
            for way in snapshot.exits
        ],
        "tileInFront": _tile_in_front(snapshot),
        "legend": text_map.LEGEND,
    }


def tile_lists(snapshot: Snapshot, room: int) -> Json:
    """`TILE_LISTS`, already encoded, in at most `room` bytes. Rings of tiles are dropped from the outside in."""
    rings = _rings(snapshot)
    texts: dict[str, list[str]] = {name: [] for name in TILE_LISTS}
    radius = -1
    for ring in rings:
        joined = {name: ",".join(entries) for name, entries in ring.items() if entries}
        room -= sum(len(text) + 1 for text in joined.values())
        if room < 0:
            break
        radius += 1
        for name, text in joined.items():
            texts[name].append(text)
    lists = {name: encoding.Encoded(f"[{','.join(parts)}]") for name, parts in texts.items()}
    note = f"To stay under 1 MiB, the lists of tiles cover only {radius} tiles each way. asciiMap is whole."
    return {**lists, "listRadius": radius, "truncated": note if radius < RADIUS else None}


def _rings(snapshot: Snapshot) -> list[dict[str, list[str]]]:
    """Each list's encoded entries, by distance. A farm repeats a few kinds of thing, so each kind is encoded once."""
    scene = snapshot.scene
    left, top, right, bottom = scene.area
    width = scene.area.width
    here_x, here_y = snapshot.farmer.tile
    rings: list[dict[str, list[str]]] = [{name: [] for name in TILE_LISTS} for _ in range(RADIUS + 1)]
    flags = list(scene.ground)
    levels = things.tool_levels(snapshot)
    known: dict[tuple[object, ...], tuple[int, list[tuple[str, str]]]] = {}
    for thing in scene.things:
        x, y = thing.tile
        key = thing[:2] + thing[3:]
        if (described := known.get(key)) is None:
            listed = [(name, _fields(entry)) for name, entry in things.entries(thing, levels)]
            described = known[key] = _LAYER_FLAGS.get(thing.layer, 0), listed
        distance = max(abs(x - here_x), abs(y - here_y))
        # A wide thing can reach into view from outside it.
        ring = rings[distance if distance < RADIUS else RADIUS]
        for name, fields in described[1]:
            ring[name].append(f'{{"x":{x},"y":{y},{fields}')
        if left <= x <= right and top <= y <= bottom:
            flags[(y - top) * width + x - left] |= described[0]
    # The tiles are read over several ticks, and the farmer may have walked on since.
    columns = [(min(abs(x - here_x), RADIUS), f'{{"x":{x},"y":') for x in range(left, right + 1)]
    tiles = [ring["nearbyTiles"] for ring in rings]
    for y in range(top, bottom + 1):
        turns.give_way()
        down = min(abs(y - here_y), RADIUS)
        middle = f"{y},"
        start = (y - top) * width
        for (across, opening), tile_flags in zip(columns, flags[start : start + width], strict=True):
            if tile_flags & _NOTABLE:
                tiles[across if across > down else down].append(f"{opening}{middle}{_tile_fields(tile_flags)}")
    return rings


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
    x, y = tile
    there = [
        thing
        for thing in snapshot.scene.things
        if 0 <= x - thing.tile.x < thing.width and 0 <= y - thing.tile.y < thing.height
    ]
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
