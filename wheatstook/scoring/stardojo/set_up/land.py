"""What lies and grows on the land."""

from wheatstook.sandbox import Sandbox
from wheatstook.scoring.stardojo.set_up.commands import call, command, full_name, tile_of


@command
def world_clear(sandbox: Sandbox, entity: str = "debris", location_name: str = "current") -> None:
    place = None if location_name == "current" else full_name(sandbox, "location", location_name)
    sandbox.control("clear_sort", sort=entity, location=place)


@command
def place_item(sandbox: Sandbox, item: str, type: str = "", x: int | None = None, y: int | None = None) -> None:
    tile = tile_of(sandbox, x, y)
    if all(thing["kind"] == "HoeDirt" and not thing["crop"] for thing in _things(sandbox, tile)):
        sandbox.control("clear", width=1, height=1, **tile)
    if sandbox.control("is_bare", **tile):
        sandbox.control("put", item=str(item), **tile)
        sandbox.write("Game1.currentLocation.objects[{x}, {y}].IsSpawnedObject".format_map(tile), type == "forage")


def _things(sandbox: Sandbox, tile: dict[str, int]) -> list[dict[str, object]]:
    return list(sandbox.control("things", width=1, height=1, **tile))


@command
def remove_item(sandbox: Sandbox, x: int | None = None, y: int | None = None) -> None:
    call(sandbox, "Game1.currentLocation.objects.Remove", list(tile_of(sandbox, x, y).values()))


@command
def set_terrain(sandbox: Sandbox, terrain: str, id: str = "", x: int | None = None, y: int | None = None) -> None:
    tile = tile_of(sandbox, x, y)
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
    tile = tile_of(sandbox, x, y)
    if any(thing["kind"] == "HoeDirt" and not thing["crop"] for thing in _things(sandbox, tile)):
        sandbox.control("soil", seed=str(crop), **tile)


@command
def grow_crop(sandbox: Sandbox, day: int = 100, x: int | None = None, y: int | None = None) -> None:
    sandbox.control("grow", days=int(day), **tile_of(sandbox, x, y))


@command
def grow_tree(sandbox: Sandbox, day: int = 100, x: int | None = None, y: int | None = None) -> None:
    grow_crop(sandbox, day, x, y)
