"""Buildings and animals."""

from wheatstook.errors import WheatStookError
from wheatstook.sandbox import Sandbox
from wheatstook.scoring.stardojo.set_up.commands import command, full_name, tile_of


def _building_at(sandbox: Sandbox, x: int | None, y: int | None) -> str:
    return "Game1.currentLocation.getBuildingAt([{x}, {y}])".format_map(tile_of(sandbox, x, y))


@command
def build(sandbox: Sandbox, type: str, force: bool = True, x: int | None = None, y: int | None = None) -> None:
    building = full_name(sandbox, "building", type)
    if not sandbox.control("construct", type=building, force=str(force) == "True", **tile_of(sandbox, x, y)):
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
    site = tile_of(sandbox, x_dest, y_dest)
    sandbox.write(f"Game1.currentLocation.buildings[{index}].tileX", site["x"])
    sandbox.write(f"Game1.currentLocation.buildings[{index}].tileY", site["y"])


@command
def remove_building(sandbox: Sandbox, x: int | None = None, y: int | None = None) -> None:
    sandbox.read(f"Game1.currentLocation.buildings.Remove({_building_at(sandbox, x, y)})")


@command
def upgrade_house(sandbox: Sandbox, level: int = 3) -> None:
    sandbox.control("house_level", level=int(level))


@command
def spawn_pet(
    sandbox: Sandbox,
    type: str = "dog",
    breed: str = "0",
    name: str | None = None,
    x: int | None = None,
    y: int | None = None,
) -> None:
    sandbox.control("pet", type="Cat" if type == "cat" else "Dog", name=name, **tile_of(sandbox, x, y))


@command
def spawn_animal(sandbox: Sandbox, type: str, name: str | None = None) -> None:
    sandbox.control("newborn", type=type.strip(), name=name)


@command
def grow_animal(sandbox: Sandbox, name: str | None = None) -> None:
    sandbox.control("rear", name=name, grown=True)


@command
def animal_friendship(sandbox: Sandbox, name: str | None = None, friendship: int | None = None) -> None:
    sandbox.control("rear", name=name, friendship=1000 if friendship is None else int(friendship))
