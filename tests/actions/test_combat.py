import pytest

BRUTE = {"Brute": "900/12/0/0/true/0/766 0/0/0/9/5/0/true/1/Brute"}


@pytest.fixture
def cave(sandbox):
    sandbox.control("give", item="Wooden Blade")
    sandbox.control("warp", location="UndergroundMine20")
    return sandbox


def test_eats_when_hurt_and_fights_on(cave):
    cave.control("give", item="Bread", count=5)
    cave.control("monster", name="Rock Crab", x=4, y=7)
    cave.write("Game1.currentLocation.characters[0].waiter", True)
    cave.write("Game1.player.health", 10)
    reply = cave.act("fight")
    assert (reply.status, reply.data["slain"]) == ("done", 1)
    assert cave.control("inventory")["Bread"] == 5 - reply.data["eaten"] < 5
    assert cave.control("monsters") == []


def test_leaves_the_mine_when_hurt_with_no_food(cave):
    cave.control("data", table="Monsters", entries=BRUTE)
    cave.write("Game1.player.health", 34)
    cave.control("monster", name="Brute", x=9, y=7)
    assert cave.act("fight").data["stopped"] == "hurt"
    farmer = cave.control("farmer")
    assert (farmer["location"], farmer["money"]) == ("Mine", 500)


def test_gives_up_on_a_monster_out_of_reach(sandbox):
    sandbox.control("give", item="Wooden Blade")
    sandbox.control("monster", x=27, y=33)
    reply = sandbox.act("fight")
    assert (reply.status, reply.data["left"]) == ("refused", {"that_could_not_be_hurt": 1})


def test_a_scythe_is_no_weapon(sandbox):
    sandbox.control("monster", x=10, y=20)
    assert "no weapon" in sandbox.act("fight").message


def test_an_idle_farmer_is_knocked_out_and_pays_for_it(cave):
    cave.pause()
    cave.control("data", table="Monsters", entries=BRUTE)
    cave.control("monster", name="Brute", x=9, y=7)
    cave.step_until("Game1.currentLocation.Name", "Mine")
    farmer = cave.control("farmer")
    assert (farmer["health"], farmer["money"], farmer["menu"]) == (10, 450, "DialogueBox")
