"""Travel on the real saves, and by bus, minecart, obelisk and boat."""

import pytest


def money(game):
    return game.read("Game1.player.Money")


def where(game):
    return game.read("Game1.player.currentLocation.Name")


def test_a_door_of_a_real_location_class_opens_with_a_villager_in_it(real_save):
    game = real_save("save_new")
    game.control("time", time=1000)
    game.control("warp", location="Forest", x=90, y=16)
    game.control("villager", name="Lewis", location="Forest", tile=[90, 15])
    outcome = game.act("travel", to="AnimalShop")
    assert (outcome.status, where(game)) == ("done", "AnimalShop"), outcome.message


@pytest.fixture(params=["valley", "real save"])
def game(request):
    if request.param == "valley":
        return request.getfixturevalue("sandbox")
    return request.getfixturevalue("real_save")("save_new")


def test_the_bus_goes_to_the_desert_for_its_fare_and_sleep_rides_it_home(game):
    game.write("Game1.player.Money", 700)
    assert "The bus to Desert is out of service" in game.act("travel", to="Desert").message
    game.control("repair", what="bus")
    assert "The bus to Desert runs from 10:00 AM to 5:00 PM" in game.act("travel", to="Desert").message
    outcome = game.act("travel", to="Desert", wait=True)
    assert "Took the bus to Desert for 500g." in outcome.message
    assert (where(game), money(game), game.read("Game1.freezeControls")) == ("Desert", 200, False)
    assert game.act("sleep").status == "done"
    assert (where(game), money(game), game.read("Game1.player.passedOut")) == ("FarmHouse", 200, False)


def test_a_fare_is_not_paid_unasked_without_the_gold_or_below_the_floor(sandbox):
    sandbox.control("repair", what="bus")
    sandbox.control("time", time=1100)
    sandbox.write("Game1.player.Money", 499)
    assert "It costs 500g to take the bus to Desert" in sandbox.act("travel", to="Desert").message
    sandbox.write("Game1.player.Money", 900)
    errand = sandbox.act("gather", item="forage", location="Desert")
    assert "costs 500g" in errand.message
    assert "travel(to='Desert')" in errand.hint
    sandbox.act("protect", gold=600)
    assert sandbox.act("travel", to="Desert").data["stopped"] == "protected"
    assert (where(sandbox), money(sandbox)) == ("Farm", 900)


def test_the_villagers_warps_beside_the_bus_are_not_walked(sandbox):
    sandbox.control("add_warp", location="BusStop", tile=(22, 9), target="Desert", arrival=(18, 27))
    assert "out of service" in sandbox.act("travel", to="Desert").message


def test_a_minecart_is_taken_where_it_is_quicker(game):
    game.control("repair", what="minecarts")
    assert "Took the minecart to Mine." in game.act("travel", to="Mine").message
    assert "Took the minecart to BusStop." in game.act("travel", to="Farm").message


def test_a_priced_minecart_on_a_later_page_is_taken_only_where_no_walk_leads(sandbox):
    stops = [
        {"Id": f"Stop{number}", "TargetLocation": "Beach", "TargetTile": {"X": 22, "Y": 6}, "Price": 30}
        for number in range(6)
    ]
    stops.append({"Id": "Dunes", "TargetLocation": "Desert", "TargetTile": {"X": 35, "Y": 43}, "Price": 40})
    sandbox.control("data", table="Minecarts", entries={"Default": {"Destinations": stops}})
    assert (sandbox.act("travel", to="Beach").status, money(sandbox)) == ("done", 500)
    assert "Took the minecart to Desert for 40g." in sandbox.act("travel", to="Desert").message
    assert (where(sandbox), money(sandbox)) == ("Desert", 460)


def test_an_obelisk_is_preferred_to_a_fare(sandbox):
    sandbox.control("repair", what="bus")
    sandbox.control("time", time=1100)
    sandbox.control("building", type="Desert Obelisk", x=20, y=20)
    assert "Took the obelisk to Desert." in sandbox.act("travel", to="Desert").message
    assert (where(sandbox), money(sandbox)) == ("Desert", 500)


def test_the_boat_goes_to_the_island_and_back(sandbox):
    sandbox.control("repair", what="boat")
    sandbox.control("time", time=900)
    sandbox.write("Game1.player.Money", 1200)
    assert "Took the boat to IslandSouth for 1000g." in sandbox.act("travel", to="IslandSouth").message
    assert sandbox.act("travel", to="home").status == "done"
    assert (where(sandbox), money(sandbox)) == ("FarmHouse", 200)


def test_a_warp_that_lands_off_its_map_is_avoided(sandbox):
    sandbox.control("add_warp", location="Farm", tile=(44, 16), target="Beach", arrival=(300, 300))
    assert "by way of" in sandbox.act("travel", to="Beach").message
    assert sandbox.control("farmer")["x"] < 100


def test_a_stranded_farmer_is_told_what_to_do(sandbox):
    sandbox.control("warp", location="Beach", x=300, y=300)
    for outcome in (sandbox.act("sleep"), sandbox.act("travel", to="Beach")):
        assert "stranded off the map of Beach" in outcome.message
        assert "warp totem" in outcome.hint


@pytest.mark.parametrize(("name", "closest"), [("Volcano", []), ("Montain", ["Mountain"]), ("Marnue", ["Marnie"])])
def test_an_unknown_place_suggests_only_near_names(sandbox, name, closest):
    assert sandbox.act("travel", to=name).data["closest"] == closest


def test_a_building_is_found_by_its_translated_name(sandbox):
    sandbox.control("data", table="Buildings", entries={"Mod_Hut": {"Name": "小屋", "Size": {"X": 2, "Y": 2}}})
    sandbox.control("building", type="Mod_Hut", x=20, y=20)
    assert sandbox.act("travel", to="小屋").status == "done"
    farmer = sandbox.control("farmer")
    assert abs(farmer["x"] - 20) + abs(farmer["y"] - 21) == 1


def test_a_log_in_the_way_is_named_with_what_removes_it(real_save):
    game = real_save("save_new")
    game.control("warp", location="Forest", x=12, y=7)
    blocked = game.act("travel", to="Woods")
    assert "the hollow log at (1, 6) in Forest blocks it" in blocked.message
    assert blocked.hint == "It takes a Steel Axe."
    game.control("give", item="Steel Axe")
    area = {"x1": 1, "y1": 6, "x2": 1, "y2": 6}
    assert f"clear(location='Forest', area={area}, kinds=['boulders'])" in game.act("travel", to="Woods").hint
    assert game.act("clear", location="Forest", area=area, kinds=["boulders"]).status == "done"
    assert (game.act("travel", to="Woods").status, where(game)) == ("done", "Woods")


def test_no_walk_is_made_to_a_ticket_machines_index_in_another_tile_sheet(sandbox):
    sandbox.control("repair", what="bus")
    sandbox.control("time", time=1100)
    stop = 'Game1.getLocationFromName("BusStop")'
    sandbox.read(f'{stop}.setMapTile(17, 11, 1057, "Buildings", "valley", null, true).TileIndex')
    assert (sandbox.act("travel", to="Desert").status, where(sandbox)) == ("refused", "Farm")
