"""`gather` on a level that has monsters."""

import pytest

from wheatstook.scoring.tasks.combat import CAVE


@pytest.fixture
def beset(sandbox):
    sandbox.control("give", item="Rusty Sword")
    sandbox.control("warp", location=CAVE)
    sandbox.control("put", item="stone", x=6, y=8, width=4)
    sandbox.control("monster", name="Green Slime", x=5, y=7)
    return sandbox


def test_it_fights_what_comes_close_and_goes_on(beset):
    reply = beset.act("gather", item="Stone", amount=2)
    assert reply.status == "done" and reply.data["gained"]["Stone"] >= 2, reply
    assert beset.read('Game1.stats.getMonstersKilled("Green Slime")') == 1


def test_it_climbs_out_when_hurt_with_nothing_to_eat(beset):
    beset.write("Game1.player.health", 20)
    reply = beset.act("gather", item="Stone", amount=2)
    assert reply.data["stopped"] == "hurt", reply
    assert beset.control("farmer")["location"] == "Mine"
