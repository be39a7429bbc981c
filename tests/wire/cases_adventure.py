"""Fishing, fighting, the mines and horses."""

from tests.wire.case import case
from tests.wire.cases_basics import farmer, names_in_the_field, stand_in_the_field


def hold(sandbox, item):
    sandbox.write("Game1.player.CurrentToolIndex", sandbox.control("give", item=item))


def stand_at_the_pond(sandbox, facing=2):
    hold(sandbox, "Bamboo Pole")
    sandbox.control("data", table="Waters", entries={"Farm": ["142"]})
    sandbox.control("warp", location="Farm", x=27, y=29, facing=facing)


@case("cast_fishing_rod")
def casts_as_far_as_the_power_says(sandbox, send):
    assert "not holding" in send.refused()["message"]
    stand_at_the_pond(sandbox, facing=0)
    assert "not open water" in send.refused()["message"]
    assert farmer(sandbox)["energy"] == 270
    sandbox.control("warp", facing=2)
    assert send(power=500)["power"] == 100
    assert sandbox.read("Game1.player.CurrentTool.bobber.Y") // 64 == 32
    assert farmer(sandbox)["energy"] == 262
    assert "reel_fish" in send.to("move_to").refused(x=20, y=20)["message"]


@case("reel_fish")
def waits_for_the_bite_and_lands_it(sandbox, send):
    stand_at_the_pond(sandbox)
    assert "not in the water" in send.refused()["message"]
    before = sandbox.control("inventory")
    send.to("cast_fishing_rod")(power=100)
    reply = send()
    (catch,) = sandbox.control("inventory").keys() - before.keys()
    assert catch in reply["message"]
    assert reply["minigameStarted"] == (catch == "Carp")
    assert farmer(sandbox)["free"]


@case("fish")
def finds_water_and_catches(sandbox, send):
    stand_at_the_pond(sandbox)
    stand_in_the_field(sandbox)
    assert send(count=1)["caught"] == 1
    assert sandbox.control("inventory")["Carp"] == 1


@case("equip_weapon")
def takes_the_strongest_weapon(sandbox, send):
    sandbox.control("give", item="Rusty Sword")
    slot = sandbox.control("give", item="Iron Edge")
    reply = send()
    assert (reply["weapon"], reply["slot"], reply["damage"]) == ("Iron Edge", slot, "12-25")
    assert farmer(sandbox)["held"] == "Iron Edge"


@case("attack")
def hits_only_what_is_ahead(sandbox, send):
    assert "not holding" in send.refused()["message"]
    stand_in_the_field(sandbox)
    hold(sandbox, "Galaxy Sword")
    sandbox.control("data", table="Monsters", entries={"Post": "9/0/0/0/false/0/766 0/0/0/0/0/0/true/1/Post"})
    sandbox.control("monster", name="Post", x=10, y=21)
    sandbox.control("monster", name="Post", x=10, y=19)
    assert send()["slain"] == 1
    assert [monster["y"] for monster in sandbox.control("monsters")] == [19]


@case("use_bomb")
def spares_crops_and_runs_from_the_blast(sandbox, send):
    stand_in_the_field(sandbox)
    sandbox.control("give", item="Cherry Bomb")
    sandbox.control("put", item="stone", x=9, y=22, width=3)
    sandbox.control("soil", x=12, y=21, seed="Parsnip Seeds")
    assert "Parsnip" in send.refused()["message"]
    sandbox.control("clear", x=12, y=21, width=1, height=1)
    assert send()["destroyed"] == 3
    assert names_in_the_field(sandbox) == []
    assert farmer(sandbox)["health"] == 100


@case("fight")
def slays_and_loots(sandbox, send):
    stand_in_the_field(sandbox)
    sandbox.control("give", item="Iron Edge")
    sandbox.control("data", table="Monsters", entries={"Wisp": "30/2/0/0/true/0/767 1/0/0/6/3/0/true/1/鬼火"})
    sandbox.control("monster", name="Wisp", x=20, y=24)
    sandbox.control("monster", name="Grub", x=50, y=40)
    assert send(monster="鬼火")["slain"] == 1
    assert [monster["name"] for monster in sandbox.control("monsters")] == ["Grub"]
    assert sandbox.control("inventory")["Bat Wing"] == 1


@case("descend_mines")
def digs_down_and_climbs_out(sandbox, send):
    sandbox.control("warp", location="Mine")
    assert send(toLevel=2)["level"] == 2
    assert (farmer(sandbox)["deepest"], farmer(sandbox)["location"]) == (2, "Mine")


@case("ride_horse")
def mounts_the_horse(sandbox, send):
    stand_in_the_field(sandbox)
    assert "no horse" in send.refused()["message"]
    sandbox.control("horse", x=14, y=20)
    send()
    assert farmer(sandbox)["riding"]


@case("dismount")
def leaves_the_horse_standing(sandbox, send):
    stand_in_the_field(sandbox)
    sandbox.control("horse", x=10, y=20, ridden=True)
    send()
    assert not farmer(sandbox)["riding"]
    assert sandbox.read("Game1.currentLocation.characters") == ["Horse"]
