import random

import pytest

from wheatstook.model.geometry import Area
from wheatstook.sandbox import Sandbox

ITEMS = [*(f"(O){number}" for number in range(16, 24, 2)), "(O)343", "(O)294", "(O)674", "(O)599", "(BC)13", "(BC)15"]
PLUGIN = """
from wheatstook.plugin import *

@action()
def scanned(session: Session, only: str | None = None) -> Job:
    '''Each thing as a scan gives it, and those of which a look at their tile says otherwise.'''
    things = session.game.things
    found = yield from things.scan(wanted=lambda thing: only in (None, thing.id))
    unlike = [thing.tile for thing in found if thing not in things.at(thing.tile)]
    return done("", things=[(*thing.tile, thing.id, thing.health) for thing in found], unlike=unlike)
"""
RELEASED = """
from wheatstook.plugin import *
from StardewValley import Game1, Item
from wheatstook.game.bulk import Projection

NAMES = Projection(Item, lambda item: (item.Name,))

@action()
def ways_to_read(session: Session) -> Outcome:
    '''The first item's name, by each way that a projection offers.'''
    bag = Game1.player.Items
    rows = [
        NAMES.read(bag)[0],
        NAMES.few(bag)[0],
        NAMES.indexed(bag)[0][1],
        NAMES.making(tuple)(bag)[0],
        NAMES.of(bag[0]),
        NAMES.decode(NAMES.one(bag[0]))[0],
        NAMES.decode("".join(NAMES.slices(bag)))[0],
    ]
    return done("", names=[name for (name,) in rows])
"""


@pytest.fixture(scope="module")
def sandbox(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plugins")
    (folder / "scanned.py").write_text(PLUGIN)
    (folder / "released.py").write_text(RELEASED)
    with Sandbox(empty=True, plugins=list(folder.iterdir())) as started:
        yield started


def test_a_projection_keeps_every_method_of_the_first_release(sandbox):
    assert sandbox.act("ways_to_read").data["names"] == [sandbox.read("Game1.player.Items[0].Name")] * 7


def test_a_scan_gives_each_thing_its_own_tile_and_state(sandbox):
    before = sandbox.act("scanned").data["things"]
    chance = random.Random(0)
    placed = []
    for x, y in Area(10, 20, 25, 29).tiles():
        item = chance.choice(ITEMS)
        sandbox.control("put", item=item, x=x, y=y)
        # So there are more sorts than one slice holds, and they are mixed.
        health = chance.randint(1, 40) if item == "(O)343" else 0
        if health:
            sandbox.write(f"Game1.getFarm().objects[{x}, {y}].MinutesUntilReady", health)
        placed.append([x, y, item, health])

    everything = sandbox.act("scanned").data
    assert sorted(everything["things"]) == sorted(before + placed)
    assert everything["unlike"] == []
    stones = sandbox.act("scanned", only="(O)343").data["things"]
    assert sorted(stones) == sorted(each for each in placed if each[2] == "(O)343")
