"""The routes that describe the server, the farmer and the bag."""

from wheatstook import __version__
from wheatstook.adapters.legacy.http import tiles
from wheatstook.adapters.legacy.http.table import RouteCall, get
from wheatstook.adapters.legacy.state_parts import add_parts, state_part
from wheatstook.adapters.server.call import Call, Json
from wheatstook.adapters.server.requests import is_true
from wheatstook.engine.reads import Reads
from wheatstook.model.clock import Clock
from wheatstook.model.geometry import Tile
from wheatstook.model.outcome import NoWorld
from wheatstook.model.snapshot import Role, Snapshot
from wheatstook.model.things import Building, CharacterKind
from wheatstook.steps.locations import FARM

SLOTS_PER_ROW = 12
_HOTKEYS = "1234567890"


@get("/status")
async def status(call: RouteCall) -> Json:
    """The server's version, port and role, and whether a save is loaded."""
    game = call.session.status
    job = call.session.jobs.current
    return {
        "server": "WheatStook",
        "version": __version__,
        "port": call.port,
        "role": "HOST" if call.on_host_port else "FARMHAND",
        "isHost": game.role is not Role.FARMHAND,
        "worldReady": game.world_ready,
        "isMultiplayer": game.is_multiplayer,
        "gameRole": game.role.value,
        "holder": {"client": job.client, "job": job.id, "action": job.action} if job else None,
        "usage": {"calls": call.dispatcher.calls, "bytes": call.dispatcher.bytes},
    }


@get("/state")
async def state(call: RouteCall, full: str = "") -> Json:
    """The farmer, bag, location, time, menu and characters. full=1 adds nearby tiles and other mods' features."""
    config = call.session.config
    is_full = is_true(full)
    try:
        snapshot = await call.snapshot(config.chunk_size // 2 if is_full else None)
    except NoWorld:
        return {"worldReady": False}
    location = snapshot.location
    menu = snapshot.menu
    block = tiles.block(snapshot.farmer.tile, config.chunk_size)
    bag = [{"name": item.name, "stack": item.stack, "category": item.category_name} for item in snapshot.inventory]
    reply: Json = {
        "worldReady": True,
        "player": _player(snapshot, config.chunk_size),
        "location": {
            "name": location.name,
            "mapWidth": location.width,
            "mapHeight": location.height,
            "isGreenhouse": location.is_greenhouse or "greenhouse" in location.unique_name.lower(),
            "isCellar": "cellar" in location.unique_name.lower(),
        },
        "time": _time(snapshot.clock),
        "stateOutput": config.state_output,
        "compat": "",
        "forgeEnchantments": None,
        "activeMenu": {"type": menu.type, "dialogue": menu.dialogue, "options": menu.replies} if menu else None,
        "npcs": [
            {"name": each.name, **each.tile._asdict()}
            for each in snapshot.characters
            if each.kind not in (CharacterKind.PLAYER, CharacterKind.ANIMAL)
        ],
        "players": [
            {"name": each.name, **each.tile._asdict()}
            for each in snapshot.characters
            if each.kind is CharacterKind.PLAYER
        ],
        "inventory": bag,
        "buildings": [_building(building) for building in snapshot.buildings],
        "chunk": {
            "size": config.chunk_size,
            "window": config.read_window,
            "origin": {"x": block.left, "y": block.top},
            "tiles": tiles.brief_entries(snapshot, block) if is_full else [],
        },
        "mods": None,
        "teleports": None,
    }
    await add_parts("/state", call, snapshot, reply)
    if is_full:
        await add_parts("/state?full=1", call, snapshot, reply)
    return reply


@state_part("/state")
async def farm_buildings(call: Call, snapshot: Snapshot, state: Json) -> None:
    """`buildings` are those of the place where the farmer stands."""
    buildings = list(snapshot.buildings)
    if snapshot.location.unique_name != FARM:
        buildings = await Reads.of(call.session).read(lambda session: session.game.surroundings.buildings(FARM))
    state["farmBuildings"] = [_building(building) for building in buildings]


@get("/inventory")
async def inventory(call: RouteCall, row: int = 0) -> Json:
    """One row of 12 slots of the bag, counted from 0."""
    snapshot = await call.snapshot()
    capacity = snapshot.farmer.capacity
    rows = max(1, -(-capacity // SLOTS_PER_ROW))
    row = min(max(row, 0), rows - 1)
    items = {item.slot: item for item in snapshot.inventory}
    slots = []
    for index in range(row * SLOTS_PER_ROW, min((row + 1) * SLOTS_PER_ROW, capacity)):
        item = items.get(index)
        slots.append(
            {
                "index": index,
                "hotkey": _HOTKEYS[index] if index < len(_HOTKEYS) else None,
                "name": item.name if item else None,
                "stack": item.stack if item else None,
                "category": item.category_name if item else None,
            }
        )
    return {
        "row": row,
        "totalRows": rows,
        "perRow": SLOTS_PER_ROW,
        "slots": slots,
        "time": _time(snapshot.clock),
        "chunk": {"size": call.session.config.chunk_size, "origin": snapshot.farmer.tile._asdict()},
        "keys": {"equip": "POST /select with the item's name", "nextRow": f"GET /inventory?row={(row + 1) % rows}"},
    }


def _player(snapshot: Snapshot, size: int) -> Json:
    farmer = snapshot.farmer
    held = snapshot.held
    x, y = farmer.tile
    return {
        "name": farmer.name,
        "x": x,
        "y": y,
        "tile": {
            "x": x,
            "y": y,
            "chunk": {"x": x // size, "y": y // size, "size": size},
            "sub": {"x": x % size, "y": y % size},
        },
        "stamina": float(farmer.energy),
        "maxStamina": farmer.max_energy,
        "health": farmer.health,
        "maxHealth": farmer.max_health,
        "money": farmer.money,
        "facingDirection": farmer.facing.value,
        "currentTool": held.name if held and held.tool else None,
        "enchantments": farmer.enchantments,
        "backpackCapacity": farmer.capacity,
        "ridingTractor": farmer.riding_tractor,
        "mountName": farmer.mount,
        "isMoving": snapshot.walk is not None,
        "following": None,
    }


def _building(building: Building) -> Json:
    kind = building.type.lower()
    return {
        "type": building.type,
        **Tile(building.area.left, building.area.top)._asdict(),
        "isGreenhouse": "greenhouse" in kind,
        "isCellar": "cellar" in kind,
        "isJunimoHut": "junimo hut" in kind,
        "door": building.door._asdict() if building.door else None,
    }


def _time(clock: Clock) -> Json:
    return {"timeOfDay": clock.time, "dayOfMonth": clock.day, "season": clock.season, "year": clock.year}
