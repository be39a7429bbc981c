"""The real shops, and the villagers of a real save, on the public content."""

import json

import pytest

from wheatstook.model.trade import BUILT_IN_SHOPS


@pytest.fixture
def real(real_save):
    return real_save("save_new")


def warnings(sandbox, since):
    return [line for line in sandbox.log.lines[since : sandbox.sync_log()] if "WARN" in line]


def prices(sandbox, shop_id):
    return {row["name"]: row["price"] for row in sandbox.control("stock", shop=shop_id)}


def test_conditions(sandbox):
    expected = {
        "SEASON Spring fall, !YEAR 2": True,
        "SEASON spring, DAY_OF_WEEK Tuesday": False,
        'ANY "YEAR 2" "SEASON spring, DAY_OF_MONTH odd"': True,
        "TIME 0000 0559": False,
        "PLAYER_HAS_ITEM Current (T)Axe, !PLAYER_HAS_MAIL Host ccVault": True,
        "YEAR soon": False,
        "!PLAYER_HAS_MAIL": False,
    }
    assert {query: sandbox.read(f"Conditions.Hold({json.dumps(query)}, null, null)") for query in expected} == expected


def test_an_unknown_query_is_false_either_way_and_logged_once(sandbox):
    start = sandbox.sync_log()
    assert not any(sandbox.read(f'Conditions.Hold("{query}", null, null)') for query in ("MOON full", "!MOON new"))
    [warning] = warnings(sandbox, start)
    assert "MOON" in warning


def test_every_real_shop_opens_with_the_games_prices(real, public_data):
    start = real.sync_log()
    for shop_id in json.loads((public_data / "content/Data/Shops.json").read_bytes())["content"]:
        assert real.read(f'Utility.TryOpenShopMenu("{shop_id}", null, true)'), shop_id
        assert min(prices(real, shop_id).values(), default=0) >= 0, shop_id
    assert warnings(real, start) == []

    pierre = prices(real, "SeedShop")
    assert (pierre["Parsnip Seeds"], pierre["Sugar"], pierre["Cherry Sapling"]) == (20, 100, 3400)
    assert not {"Melon Seeds", "Garlic Seeds", "Speed-Gro"} & pierre.keys()
    assert prices(real, "Joja")["Parsnip Seeds"] == 25
    assert prices(real, "Carpenter")["Wood"] == 10
    assert prices(real, "FishShop")["Bamboo Pole"] == 500
    assert prices(real, "ClintUpgrade")["Copper Axe"] == 2000
    cart = real.control("stock", shop="Traveler")
    assert len(cart) >= 10
    assert cart == real.control("stock", shop="Traveler")


def test_keepers_serve_at_the_real_counters(real):
    real.write("Game1.timeOfDay", 1200)
    doors = {"SeedShop": (6, 29), "Saloon": (14, 24), "Hospital": (10, 19), "FishShop": (5, 9), "Sandy": (4, 9)}
    locations = {shop.id: shop.location for shop in BUILT_IN_SHOPS}
    for shop_id, (x, y) in doors.items():
        real.control("warp", location=locations[shop_id], x=x, y=y)
        item = min(offers := prices(real, shop_id), key=lambda name: ("Recipe" in name, offers[name]))
        outcome = real.act("shop", op="buy", item=item, at=shop_id)
        assert outcome.status == "done", outcome.message


def test_the_real_maps_join_from_the_farm_to_the_mine(real):
    outcome = real.act("travel", to="Mine")
    assert outcome.status == "done", outcome.message
    assert real.read("Game1.currentLocation.Name") == "Mine"


def test_a_saved_villager_comes_out_of_the_bedroom_to_meet_a_stranger(real):
    haley = 'Game1.getCharacterFromName("Haley")'
    assert real.read(f"{haley}.currentLocation.Name") == "HaleyHouse"
    assert real.read('Game1.getCharacterFromName("Kent")') is None
    real.write("Game1.timeOfDay", 1100)
    real.control("warp", location="Town", x=20, y=89)
    real.control("give", item="Coconut")
    assert real.act("talk", name="Haley", gift="Coconut").status == "done"
    assert real.read('Game1.player.friendshipData["Haley"].Points') >= 80


def test_without_the_maps_people_whose_house_has_no_door_spend_the_day_in_town(real_save):
    sandbox = real_save("save_new", content=None)
    jodi = 'Game1.getCharacterFromName("Jodi").currentLocation.Name'
    assert sandbox.read(jodi) == "SamHouse"
    sandbox.write("Game1.timeOfDay", 900)
    sandbox.step(1)
    assert sandbox.read(jodi) == "Town"


def test_a_saved_farmer_is_given_a_sword_on_first_entering_the_mines(real_save):
    sandbox = real_save("save_farming")
    assert "Rusty Sword" not in sandbox.control("inventory")
    sandbox.control("warp", location="Mine", x=18, y=13)
    assert sandbox.act("menu", skip=True).ok
    assert sandbox.control("inventory")["Rusty Sword"] == 1
