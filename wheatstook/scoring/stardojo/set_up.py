"""StarDojo's set-up commands. Each function has the name and the parameters of the command that it stands for."""

import ast
import inspect
import json
from collections.abc import Callable
from typing import TypeVar

from wheatstook.errors import WheatStookError
from wheatstook.sandbox import Sandbox

Command = TypeVar("Command", bound=Callable[..., None])
COMMANDS: dict[str, Callable[..., None]] = {}
FARMER = "Game1.player"
CENTER = 'Game1.RequireLocation("CommunityCenter")'
ROOMS = ("Pantry", "CraftsRoom", "FishTank", "BoilerRoom", "Vault", "Bulletin")
COUNTERS = {
    "pierre": ("SeedShop", 4, 19),
    "robin": ("ScienceHouse", 8, 20),
    "sandy": ("SandyHouse", 2, 7),
    "marnie": ("AnimalShop", 12, 16),
    "clint": ("Blacksmith", 3, 15),
    "gus": ("Saloon", 10, 20),
    "willy": ("FishShop", 6, 6),
}
"""Where the farmer is put. The keeper is put two tiles up, across the counter."""
STALLS = {
    "krobus": ("Sewer", 31, 19),
    "dwarf": ("Mine", 43, 7),
    "wizard": ("WizardHouse", 2, 14),
    "pam": ("BusStop", 7, 12),
}
NOTICES = {"collect": "gathering", "delivery": "delivery", "slay": "slaying"}
SCENE_FLAGS = {"112": "canReadJunimoText", "611439": "ccDoorUnlock"}
"""What the game's cutscenes that the sandbox knows leave behind."""


def run(sandbox: Sandbox, line: str) -> None:
    """Carry out a line such as `add_item_by_name("Wood", 50)`. It is parsed, and never evaluated."""
    try:
        call = ast.parse(line.strip(), mode="eval").body
        if not (isinstance(call, ast.Call) and isinstance(call.func, ast.Name) and call.func.id in COMMANDS):
            raise WheatStookError("The sandbox has no such command.")
        function = COMMANDS[call.func.id]
        keywords = {str(each.arg): ast.literal_eval(each.value) for each in call.keywords}
        bound = inspect.signature(function).bind(sandbox, *map(ast.literal_eval, call.args), **keywords)
        function(*bound.args, **bound.kwargs)
    except (SyntaxError, ValueError, TypeError, LookupError, WheatStookError) as error:
        raise WheatStookError(f"{line}: {error}") from error


def command(function: Command) -> Command:
    COMMANDS[function.__name__] = function
    return function


def _call(sandbox: Sandbox, method: str, *arguments: object) -> None:
    sandbox.read(f"{method}({', '.join(map(json.dumps, arguments))})")


def _full_name(sandbox: Sandbox, kind: str, name: str) -> str:
    return str(sandbox.control("full_name", kind=kind, name=name))


def _tile(sandbox: Sandbox, x: int | None, y: int | None) -> dict[str, int]:
    """Without one, the tile to the farmer's right."""
    if x is not None and y is not None:
        return {"x": int(x), "y": int(y)}
    farmer = sandbox.control("farmer")
    return {"x": farmer["x"] + 1, "y": farmer["y"]}


def _building_at(sandbox: Sandbox, x: int | None, y: int | None) -> str:
    return "Game1.currentLocation.getBuildingAt([{x}, {y}])".format_map(_tile(sandbox, x, y))


def _friendship(sandbox: Sandbox, npc: str) -> str:
    name = _full_name(sandbox, "villager", npc)
    if not sandbox.read(f'{FARMER}.friendshipData.ContainsKey("{name}")'):
        sandbox.control("friendship", name=name, points=0)
    return f'{FARMER}.friendshipData["{name}"]'


# The farmer


@command
def set_base_stamina(sandbox: Sandbox, amount: int) -> None:
    sandbox.write(f"{FARMER}.maxStamina", int(amount))


@command
def set_stamina(sandbox: Sandbox, amount: int | None = None) -> None:
    sandbox.write(f"{FARMER}.Stamina", sandbox.read(f"{FARMER}.MaxStamina") if amount is None else int(amount))


@command
def set_base_health(sandbox: Sandbox, amount: int) -> None:
    sandbox.write(f"{FARMER}.maxHealth", int(amount))


@command
def set_health(sandbox: Sandbox, amount: int | None = None) -> None:
    sandbox.write(f"{FARMER}.health", sandbox.read(f"{FARMER}.maxHealth") if amount is None else int(amount))


@command
def set_money(sandbox: Sandbox, amount: int) -> None:
    sandbox.write(f"{FARMER}.Money", int(amount))


@command
def set_max_luck(sandbox: Sandbox) -> None:
    sandbox.write(f"{FARMER}.luckLevel", 10)
    sandbox.write(f"{FARMER}.hasSpecialCharm", True)
    sandbox.write(f"{FARMER}.team.sharedDailyLuck", 1)


@command
def set_backpack_size(sandbox: Sandbox, size: int) -> None:
    sandbox.write(f"{FARMER}.MaxItems", int(size))
    for _ in range(sandbox.read(f"{FARMER}.Items.Count"), int(size)):
        _call(sandbox, f"{FARMER}.Items.Add", None)


@command
def clear_backpack(sandbox: Sandbox) -> None:
    sandbox.control("take")


@command
def add_item_by_id(sandbox: Sandbox, id: str, count: int = 1, quality: int = 0) -> None:
    sandbox.control("give", item=str(id), count=int(count), quality=int(quality))


@command
def add_item_by_name(sandbox: Sandbox, name: str, count: int = 1, quality: int = 0) -> None:
    add_item_by_id(sandbox, _full_name(sandbox, "item", name), count, quality)


@command
def add_recipe(sandbox: Sandbox, type: str, recipe: str | None = None) -> None:
    book = "craftingRecipes" if type == "crafting" else "cookingRecipes"
    for name in [recipe.strip()] if recipe else sandbox.read(f"CraftingRecipe.{book}.Keys"):
        _call(sandbox, f"{FARMER}.{book}.TryAdd", name, 0)


@command
def set_deepest_mine_level(sandbox: Sandbox, level: int) -> None:
    sandbox.write("MineShaft.lowestLevelReached", int(level))
    sandbox.write(f"{FARMER}.deepestMineLevel", int(level))


@command
def set_monster_stat(sandbox: Sandbox, monster: str, kills: int) -> None:
    sandbox.write(f"Game1.stats.specificMonstersKilled[{json.dumps(monster)}]", int(kills))


# Time and place


@command
def set_time(sandbox: Sandbox, time: int | None = None) -> None:
    sandbox.control("time", time=time and int(time))


@command
def set_date(sandbox: Sandbox, year: int | None = None, season: str | None = None, day: int | None = None) -> None:
    season = "fall" if season == "autumn" else season
    sandbox.control("time", year=year and int(year), season=season and season.title(), day=day and int(day))
    if day is not None:
        sandbox.write("Game1.stats.DaysPlayed", sandbox.read("Game1.Date.TotalDays") + 1)


@command
def rain(sandbox: Sandbox) -> None:
    sandbox.control("weather", today="Sun" if sandbox.read("Game1.isRaining") else "Rain")


@command
def warp(sandbox: Sandbox, location: str, x: int | None = None, y: int | None = None) -> None:
    sandbox.control("warp", location=_full_name(sandbox, "location", location), x=x, y=y)


@command
def warp_home(sandbox: Sandbox) -> None:
    x, y = sandbox.read(f"Utility.getHomeOfFarmer({FARMER}).GetPlayerBedSpot()")
    warp(sandbox, "FarmHouse", x, y)


@command
def warp_mine(sandbox: Sandbox, level: int) -> None:
    _call(sandbox, "Game1.enterMine", int(level))
    sandbox.step_until("Game1.currentLocation.Name", f"UndergroundMine{level}")


@command
def warp_shop(sandbox: Sandbox, npc: str) -> None:
    keeper = npc.lower()
    location, x, y = (COUNTERS | STALLS)[keeper]
    warp(sandbox, location, x, y)
    if keeper in COUNTERS:
        warp_character(sandbox, keeper, location, x, y - 2)
    elif keeper == "pam":
        warp_character(sandbox, keeper, location, 11, 10)


@command
def warp_character(
    sandbox: Sandbox, npc: str, location: str | None = None, x: int | None = None, y: int | None = None
) -> None:
    name = _full_name(sandbox, "villager", npc)
    if location is None:
        place = sandbox.control("farmer")["location"]
        tile = _tile(sandbox, x, y)
        x, y = tile["x"], tile["y"]
    else:
        place = _full_name(sandbox, "location", location)
    sandbox.control("divert", name=name, location=place, x=x, y=y)


# The land


@command
def world_clear(sandbox: Sandbox, entity: str, location: str = "current") -> None:
    place = None if location == "current" else _full_name(sandbox, "location", location)
    sandbox.control("clear_sort", sort=entity, location=place)


@command
def place_item(sandbox: Sandbox, item: str, type: str = "", x: int | None = None, y: int | None = None) -> None:
    tile = _tile(sandbox, x, y)
    if all(thing["kind"] == "HoeDirt" and not thing["crop"] for thing in _things(sandbox, tile)):
        sandbox.control("clear", width=1, height=1, **tile)
    if sandbox.control("is_bare", **tile):
        sandbox.control("put", item=str(item), **tile)
        sandbox.write("Game1.currentLocation.objects[{x}, {y}].IsSpawnedObject".format_map(tile), type == "forage")


def _things(sandbox: Sandbox, tile: dict[str, int]) -> list[dict[str, object]]:
    return list(sandbox.control("things", width=1, height=1, **tile))


@command
def remove_item(sandbox: Sandbox, x: int | None = None, y: int | None = None) -> None:
    _call(sandbox, "Game1.currentLocation.objects.Remove", list(_tile(sandbox, x, y).values()))


@command
def set_terrain(sandbox: Sandbox, terrain: str, id: str = "", x: int | None = None, y: int | None = None) -> None:
    tile = _tile(sandbox, x, y)
    if not sandbox.control("is_bare", diggable=True, **tile):
        return
    match terrain:
        case "dirt":
            sandbox.control("soil", **tile)
        case "grass":
            sandbox.control("put", item="grass", **tile)
        case "tree":
            sandbox.control("tree", type=str(id), stage=0, **tile)
        case "fruittree":
            sandbox.control("fruit_tree", sapling=str(id), stage=0, **tile)
        case _:
            raise ValueError(f"There is no terrain {terrain}.")


@command
def place_crop(sandbox: Sandbox, crop: str, x: int | None = None, y: int | None = None) -> None:
    set_terrain(sandbox, "dirt", "", x, y)
    tile = _tile(sandbox, x, y)
    if any(thing["kind"] == "HoeDirt" and not thing["crop"] for thing in _things(sandbox, tile)):
        sandbox.control("soil", seed=str(crop), **tile)


@command
def grow_crop(sandbox: Sandbox, day: int, x: int | None = None, y: int | None = None) -> None:
    sandbox.control("grow", days=int(day), **_tile(sandbox, x, y))


@command
def grow_tree(sandbox: Sandbox, day: int, x: int | None = None, y: int | None = None) -> None:
    grow_crop(sandbox, day, x, y)


# Buildings and animals


@command
def build(sandbox: Sandbox, type: str, force: bool = False, x: int | None = None, y: int | None = None) -> None:
    building = _full_name(sandbox, "building", type)
    if not sandbox.control("construct", type=building, force=str(force) == "True", **_tile(sandbox, x, y)):
        raise WheatStookError("The site is not free.")


@command
def build_stable(sandbox: Sandbox, x: int | None = None, y: int | None = None) -> None:
    build(sandbox, "Stable", True, x, y)


@command
def instant_build(sandbox: Sandbox, x: int | None = None, y: int | None = None) -> None:
    sandbox.read(f"{_building_at(sandbox, x, y)}?.FinishConstruction()")


@command
def move_building(
    sandbox: Sandbox,
    x_source: int | None = None,
    y_source: int | None = None,
    x_dest: int | None = None,
    y_dest: int | None = None,
) -> None:
    building = _building_at(sandbox, x_source, y_source)
    index = sandbox.read(f"Game1.currentLocation.buildings.IndexOf({building})")
    site = _tile(sandbox, x_dest, y_dest)
    sandbox.write(f"Game1.currentLocation.buildings[{index}].tileX", site["x"])
    sandbox.write(f"Game1.currentLocation.buildings[{index}].tileY", site["y"])


@command
def remove_building(sandbox: Sandbox, x: int | None = None, y: int | None = None) -> None:
    sandbox.read(f"Game1.currentLocation.buildings.Remove({_building_at(sandbox, x, y)})")


@command
def upgrade_house(sandbox: Sandbox, level: int) -> None:
    sandbox.control("house_level", level=int(level))


@command
def spawn_pet(
    sandbox: Sandbox, type: str, breed: str = "0", name: str | None = None, x: int | None = None, y: int | None = None
) -> None:
    sandbox.control("pet", type="Cat" if type == "cat" else "Dog", name=name, **_tile(sandbox, x, y))


@command
def spawn_animal(sandbox: Sandbox, type: str, name: str | None = None) -> None:
    sandbox.control("newborn", type=type.strip(), name=name)


@command
def grow_animal(sandbox: Sandbox, name: str | None = None) -> None:
    sandbox.control("rear", name=name, grown=True)


@command
def animal_friendship(sandbox: Sandbox, name: str | None = None, friendship: int | None = None) -> None:
    sandbox.control("rear", name=name, friendship=1000 if friendship is None else int(friendship))


# People and the story


@command
def npc_friendship(sandbox: Sandbox, npc: str, value: int) -> None:
    sandbox.write(f"{_friendship(sandbox, npc)}.Points", int(value))


@command
def all_npc_friendship(sandbox: Sandbox, value: int) -> None:
    for index in range(sandbox.read("Utility.getAllVillagers().Count")):
        villager = f"Utility.getAllVillagers()[{index}]"
        if sandbox.read(f"{villager}.CanSocialize"):
            _friendship(sandbox, sandbox.read(f"{villager}.Name"))
            sandbox.read(f"{FARMER}.changeFriendship({int(value)}, {villager})")


@command
def dating(sandbox: Sandbox, npc: str) -> None:
    sandbox.write(f"{_friendship(sandbox, npc)}.Status", "Dating")


@command
def start_quest(sandbox: Sandbox, id: str) -> None:
    sandbox.control("quest", id=str(id))


@command
def complete_quest(sandbox: Sandbox, id: str) -> None:
    _call(sandbox, f"{FARMER}.completeQuest", str(id))


@command
def start_help_quest(sandbox: Sandbox, type: str) -> None:
    sandbox.control("errand", kind=NOTICES[type])


@command
def receive_mail(sandbox: Sandbox, mail: str) -> None:
    sandbox.control("mail", id=mail)


@command
def seen_event(sandbox: Sandbox, id: str, see_or_forget: bool = True) -> None:
    _call(sandbox, f"{FARMER}.eventsSeen.{'Remove' if str(see_or_forget) == 'False' else 'Add'}", str(id))


@command
def trigger_event(sandbox: Sandbox, id: str) -> None:
    """The sandbox has none of the game's scripts, so the scene counts as watched."""
    seen_event(sandbox, id)
    if flag := SCENE_FLAGS.get(str(id)):
        _call(sandbox, f"{FARMER}.mailReceived.Add", flag)


@command
def spawn_junimo_note(sandbox: Sandbox, id: int | None = None) -> None:
    for area in range(len(ROOMS)) if id is None else [int(id)]:
        _call(sandbox, f"{CENTER}.addJunimoNote", area)


@command
def mark_bundle(sandbox: Sandbox, id: int) -> None:
    for slot in range(sandbox.read(f"{CENTER}.bundles[{int(id)}].Length")):
        sandbox.write(f"{CENTER}.bundles[{int(id)}][{slot}]", True)


@command
def complete_room_bundle(sandbox: Sandbox, id: int | None = None) -> None:
    for area in range(len(ROOMS)) if id is None else [int(id)]:
        _call(sandbox, f"{FARMER}.mailReceived.Add", f"cc{ROOMS[area]}")
        sandbox.write(f"{CENTER}.areasComplete[{area}]", True)


@command
def joja_membership(sandbox: Sandbox) -> None:
    _call(sandbox, f"{FARMER}.mailReceived.Add", "JojaMember")


@command
def community_development(sandbox: Sandbox, id: int | None = None) -> None:
    for room in ROOMS[:-1] if id is None else [ROOMS[int(id)]]:
        for maker in ("joja", "cc"):
            _call(sandbox, f"{FARMER}.mailReceived.Add", f"{maker}{room}")
