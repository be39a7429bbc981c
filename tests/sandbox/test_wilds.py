"""Forage, wild and giant crops, trees and the mines, without the mod."""

import pytest

PLAYER = "Game1.player"
HERE = "Game1.currentLocation"


def test_forage_and_spring_onions_grow_in_our_valley(sandbox):
    sandbox.reset(empty=False)
    things = sandbox.control("things", location="Forest")
    forage = [thing["name"] for thing in things if thing["kind"] == "Object"]
    assert 1 <= len(forage) <= 6
    assert set(forage) <= {"Wild Horseradish", "Dandelion"}
    assert any(thing["ripe"] for thing in things)


def test_a_spring_onion_is_pulled_by_hand(hands):
    hands.control("spring_onion", x=10, y=21)
    hands.right_click()
    assert hands.bag()["Spring Onion"] == 1


def test_wild_seeds_ripen_into_forage_on_empty_soil(hands):
    hands.control("soil", x=10, y=21, seed="Spring Seeds", days=7)
    forage, soil = hands.control("things", x=10, y=21, width=1, height=1)
    assert forage["name"] in ("Wild Horseradish", "Daffodil", "Leek", "Dandelion")
    assert soil["crop"] is None


@pytest.mark.parametrize(
    ("season", "location", "found"),
    [("winter", "Beach", {"(O)412", "(O)416"}), ("fall", "Beach", set()), ("winter", "Farm", set())],
)
def test_roots_lie_buried_in_winter_off_the_farm(hands, season, location, found):
    hands.control("time", season=season)
    place = f'Game1.getLocationFromName("{location}")'
    for _ in range(200):
        hands.read(f"{place}.checkForBuriedItem(30, 5, false, false, {PLAYER})")
    drops = range(hands.read(f"{place}.debris.Count"))
    assert {hands.read(f"{place}.debris[{index}].itemId") for index in drops} == found


def test_a_giant_crop_covers_its_soil_and_falls_to_three_blows(hands):
    hands.control("giant_crop", x=10, y=21)
    assert not hands.place("Parsnip Seeds", 10, 21)
    hands.swing("Axe", times=3)
    assert 15 <= hands.drops().count("(O)190") <= 21


def test_the_towns_own_trees_cannot_be_felled(hands):
    hands.control("warp", location="Town", x=20, y=15, facing=2)
    hands.control("tree", x=20, y=16, town=True)
    hands.swing("Axe")
    assert (hands.read(f"{HERE}.terrainFeatures[20, 16].health"), hands.read("Game1.dialogueUp")) == (10, True)


def test_a_mahogany_gives_hardwood(hands):
    hands.control("tree", x=10, y=21, type="8")
    hands.swing("Iridium Axe", times=2)
    hands.step(120)
    assert hands.drops().count("(O)709") == 10


def test_a_tapper_yields_after_some_nights(hands):
    hands.control("tree", x=10, y=21, type="3", tapped=True)
    hands.read(f"{HERE}.passTimeForObjects({5 * 1600})")
    hands.right_click()
    assert hands.bag()["Pine Tar"] == 1


def test_cave_carrots_lie_in_the_mines_dirt(hands):
    hands.control("warp", location="UndergroundMine13")
    assert any(
        hands.read(f'{HERE}.doesTileHaveProperty({each["x"]}, {each["y"]}, "Diggable", "Back", false)')
        for each in hands.control("monsters")
    )
    for _ in range(150):
        hands.read(f"{HERE}.checkForBuriedItem(20, 20, false, false, {PLAYER})")
    assert "(O)78" in hands.drops()


def test_a_reward_chest_opens_once(hands):
    hands.control("warp", location="UndergroundMine10", x=0, y=0)
    hands.control("warp", location="UndergroundMine10", x=9, y=6, facing=0)
    hands.read(f"{HERE}.objects[9, 5].checkForAction({PLAYER}, false)")
    hands.step(40)
    assert hands.bag()["Leather Boots"] == 1
    hands.control("warp", location="Mine")
    hands.control("warp", location="UndergroundMine10")
    assert hands.names() == []


def test_the_upper_levels_hold_what_the_games_do(hands):
    things, monsters = set(), {}
    for level in range(1, 30):
        hands.control("warp", location=f"UndergroundMine{level}")
        things |= set(hands.names())
        for monster in hands.control("monsters"):
            monsters.setdefault(monster["name"], level)
    assert {"Barrel", "ResourceClump", "Quartz", "Chest"} <= things
    assert set(monsters) == {"Green Slime", "Bug", "Rock Crab", "Duggy", "Grub", "Fly"}
    assert min(monsters["Grub"], monsters["Fly"]) >= 15


def test_a_barrel_takes_three_blows(hands):
    hands.control("put", item="Barrel", x=10, y=21)
    hands.swing("Pickaxe", times=2)
    assert hands.names(x=10, y=21, width=1, height=1) == ["Barrel"]
    hands.swing("Pickaxe")
    assert hands.names(x=10, y=21, width=1, height=1) == []


def test_a_staircase_makes_a_ladder_in_the_mines_alone(hands):
    hands.place("Staircase", 10, 21)
    assert hands.bag()["Staircase"] == 1
    hands.control("take", item="Staircase")
    hands.control("warp", location="UndergroundMine121")
    hands.place("Staircase", 7, 5)
    assert (hands.read(f'{HERE}.getTileIndexAt(7, 5, "Buildings", null)'), "Staircase" in hands.bag()) == (173, False)


def test_a_duggy_comes_up_under_a_farmer_on_dirt_and_its_death_is_counted(hands):
    hands.control("monster", name="Duggy", x=11, y=21)
    assert hands.read(f"{HERE}.characters[0].IsInvisible")
    hands.step(2)
    assert hands.control("monsters") == [{"name": "Duggy", "x": 10, "y": 20, "health": 40}]
    hands.swing("Galaxy Sword")
    assert hands.read('Game1.stats.getMonstersKilled("Duggy")') == 1


def test_a_wounded_grub_hatches_as_a_fly(hands):
    hands.control("monster", name="Grub", x=20, y=21)
    hands.write(f"{HERE}.characters[0].Health", 3)
    hands.step(450)
    assert [monster["name"] for monster in hands.control("monsters")] == ["Fly"]
