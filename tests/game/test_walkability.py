import itertools
import re

import pytest

from tests.conftest import SHARED
from wheatstook.model.geometry import Area
from wheatstook.navigation import regions
from wheatstook.navigation.grid import Grid

INDEX = SHARED / "data" / "README.md"
ROW = r"^\| (\w+\.tmx) \| (\d+)×(\d+) \| ([\d,]+) \| ([\d,]+) \|"
MAPS = re.findall(ROW, INDEX.read_text(encoding="utf-8"), re.MULTILINE) if INDEX.exists() else []


def test_every_public_map_has_its_counts(public_data):
    assert {row[0] for row in MAPS} == {path.name for path in (public_data / "maps").glob("*.tmx")}


@pytest.mark.parametrize(("name", "width", "height", "walkable", "largest"), MAPS, ids=[row[0] for row in MAPS])
def test_the_grid_agrees_with_an_independent_reader(sandbox, public_data, name, width, height, walkable, largest):
    width, height, seen = int(width), int(height), {}
    sandbox.reset(maps={"Plot": public_data / "maps" / name})
    for top, left in itertools.product(range(0, height, 60), range(0, width, 60)):
        # A wall that the farmer is put into counts as open, so each part is seen from two tiles.
        for aside in (0, 1):
            x, y = min(left + 30, width - 1) - aside, min(top + 30, height - 1)
            sandbox.control("warp", location="Plot", x=x, y=y)
            cells = sandbox.client.request("/ctx?radius=30")["grid"]
            seen |= {(cell["x"], cell["y"]): cell["walkable"] for cell in cells if (cell["x"], cell["y"]) != (x, y)}
    grid = Grid.from_rows(width, height, bytes(seen[tile] for tile in Area(0, 0, width - 1, height - 1).tiles()))
    sizes = [len(region) for region in regions.regions(grid)]
    assert (f"{sum(sizes):,}", f"{max(sizes):,}") == (walkable, largest)


def test_changes_that_the_game_does_not_announce_are_noticed(sandbox):
    def is_walkable():
        return next(cell for cell in sandbox.client.request("/ctx")["grid"] if (cell["x"], cell["y"]) == (48, 15))[
            "walkable"
        ]

    sandbox.control("soil", x=48, y=15)
    assert is_walkable()
    sandbox.control("give", item="Bean Starter")
    sandbox.act("plant", seed="Bean Starter")
    assert not is_walkable()
    sandbox.control("clear")
    assert is_walkable()
    sandbox.control("clump", x=47, y=15)
    assert not is_walkable()


def walkable_tiles(sandbox):
    return {(cell["x"], cell["y"]) for cell in sandbox.client.request("/ctx?radius=10")["grid"] if cell["walkable"]}


def test_a_look_during_a_cutscene_does_not_open_obstacles_for_the_day(sandbox):
    sandbox.control("warp", location="FarmHouse", x=6, y=7)
    sandbox.control("put", item="Chest", x=3, y=7)
    usual = walkable_tiles(sandbox)
    sandbox.control("time", day=2)
    sandbox.control("cutscene", id="visit", location="FarmHouse", script="skippable/pause 9999999")
    sandbox.control("warp", location="FarmHouse", x=6, y=7)
    sandbox.step_until("Game1.eventUp", True)
    walkable_tiles(sandbox)
    sandbox.act("menu", skip=True)
    sandbox.step_until("Game1.eventUp", False)
    assert walkable_tiles(sandbox) == usual


def test_fences_behind_a_rider_are_solid(sandbox):
    sandbox.control("put", item="Wood Fence", x=7, y=20)
    sandbox.control("warp", x=12, y=20, facing=1)
    sandbox.control("horse", x=12, y=20, ridden=True)
    assert (7, 20) not in walkable_tiles(sandbox)


def test_a_building_is_solid_though_first_seen_from_the_same_tile_of_another_location(sandbox):
    sandbox.control("building", type="Silo", x=12, y=20)
    sandbox.control("warp", location="Town", x=12, y=20)
    assert sandbox.act("travel", to="home").status == "done"
    sandbox.control("warp", location="Farm", x=10, y=20)
    assert {(14, 22), (15, 22)} & walkable_tiles(sandbox) == {(15, 22)}


def test_a_map_edited_in_place_overnight_still_gives_the_shortest_path(sandbox):
    def steps_on(day):
        sandbox.control("time", day=day)
        sandbox.control("warp", location="Farm", x=10, y=20)
        return sandbox.act("move_to", x=16, y=20).data["steps"]

    for x, y in Area(12, 18, 14, 22).tiles():
        sandbox.control("counter", action="None", x=x, y=y)
    assert steps_on(2) == 12
    for x in (12, 13, 14):
        sandbox.read(f'Game1.currentLocation.removeTile({x}, 20, "Buildings")')
    assert steps_on(3) == 6
    sandbox.control("counter", action="None", x=13, y=20)
    assert steps_on(4) == 12
