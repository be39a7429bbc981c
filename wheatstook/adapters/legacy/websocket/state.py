"""The state object. Clients drop the connection over a null or a fraction in the wrong field, so types are exact."""

from wheatstook.adapters.legacy.websocket import surroundings
from wheatstook.adapters.server.call import Json
from wheatstook.model.clock import Clock, spoken
from wheatstook.model.items import ToolKind
from wheatstook.model.snapshot import SKILLS, Farmer, Location, Snapshot

_LOCATION_TYPES = {
    "Farm": "farm",
    "FarmHouse": "farmhouse",
    "Cabin": "farmhouse",
    "MineShaft": "mine",
    "Town": "town",
    "Beach": "beach",
    "Forest": "forest",
    "Mountain": "mountain",
    "AnimalHouse": "animal_house",
}


def shape(snapshot: Snapshot) -> Json:
    """Everything but the long lists of tiles. Quests, relationships and mods are filled by their state parts."""
    location = snapshot.location
    clock = snapshot.clock
    farmer = snapshot.farmer
    kind = _LOCATION_TYPES.get(location.class_name) or _LOCATION_TYPES.get(location.name, "other")
    menu = snapshot.menu
    return {
        "worldReady": True,
        "player": _player(snapshot),
        "time": {
            "timeOfDay": clock.time,
            "timeString": spoken(clock.time),
            "day": clock.day,
            "season": clock.season,
            "year": clock.year,
            "dayOfWeek": clock.weekday,
            "isNight": location.is_dark,
            "minutesUntilMorning": clock.minutes_left,
        },
        "world": {
            "weather": location.weather,
            "isOutdoors": location.is_outdoors,
            "isFarm": location.is_farm,
            "isGreenhouse": location.is_greenhouse,
            "isBuildableLocation": location.is_buildable,
            "locationType": "greenhouse" if location.is_greenhouse else kind,
        },
        "surroundings": surroundings.shape(snapshot),
        "map": {
            "name": location.name,
            "displayName": location.display_name,
            "width": location.width,
            "height": location.height,
            "isMineLevel": location.mine_level is not None,
            "mineLevel": location.mine_level or 0,
            "uniqueId": location.unique_name,
        },
        "quests": [],
        "relationships": [],
        "skills": {
            **{skill: farmer.skills.get(skill, 0) for skill in SKILLS},
            **{f"{skill}Xp": farmer.experience.get(skill, 0) for skill in SKILLS},
        },
        "activeMods": [],
        "menu": {"type": menu.type, "dialogue": menu.dialogue, "options": menu.replies} if menu else None,
    }


def empty() -> Json:
    """With no save loaded: the same shape, holding zeros and empty values."""
    nothing = Snapshot(Clock(), Farmer(), (), Location(), None, None, (), (), (), ())
    state = shape(nothing)
    state["surroundings"] |= dict.fromkeys(surroundings.TILE_LISTS, ())
    return _blanked(state)


def add_friendship(state: Json) -> None:
    points = {each["npcName"]: each["friendshipPoints"] for each in state["relationships"]}
    for character in state["surroundings"]["nearbyNPCs"]:
        character["friendshipLevel"] = points.get(character["name"], 0)


def _blanked(state: Json) -> Json:
    return {
        key: _blanked(value) if isinstance(value, dict) else None if value is None else type(value)()
        for key, value in state.items()
    }


def _player(snapshot: Snapshot) -> Json:
    farmer = snapshot.farmer
    held = snapshot.held
    walk = snapshot.walk
    goal = walk.path[-1] if walk and walk.path else None
    return {
        "name": farmer.name,
        "x": farmer.tile.x,
        "y": farmer.tile.y,
        "location": snapshot.location.name,
        "energy": float(farmer.energy),
        "maxEnergy": farmer.max_energy,
        "health": farmer.health,
        "maxHealth": farmer.max_health,
        "money": farmer.money,
        "currentTool": held.name if held and held.tool else "None",
        "currentToolIndex": farmer.slot,
        "facingDirection": farmer.facing.value,
        "facingDirectionName": farmer.facing.word,
        "isMoving": farmer.is_moving or goal is not None,
        "canMove": farmer.can_move,
        "isPathfinding": goal is not None,
        "pathfindingTargetX": goal.x if goal else None,
        "pathfindingTargetY": goal.y if goal else None,
        "pathProgress": walk.steps_taken if walk and goal else None,
        "pathLength": len(walk.path) if walk and goal else None,
        "inventory": [
            {
                "slot": item.slot,
                "name": item.name,
                "displayName": item.display_name,
                "stack": item.stack,
                "category": item.category_name,
                "isTool": item.tool is not None,
                "isWeapon": item.tool in (ToolKind.WEAPON, ToolKind.SCYTHE),
                "id": item.id,
                "quality": item.quality,
            }
            for item in snapshot.inventory
        ],
    }
