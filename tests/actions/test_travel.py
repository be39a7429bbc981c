from pathlib import Path

import pytest

MAPS = Path(__file__).parents[2] / "sandbox" / "maps"
QUESTION = (
    "skippable/pause 300/speak Lewis Welcome!/speak Lewis Do you like it?|No.:-10:Pity.|Very much.:10:Good./pause 100"
)


def spot(sandbox):
    farmer = sandbox.control("farmer")
    return farmer["location"], farmer["x"], farmer["y"]


def public_maps(public_data, farm):
    names = {"Farm": farm, **{name: name for name in ("BusStop", "Town", "Beach", "Forest", "LeahHouse")}}
    return {name: public_data / "maps" / f"{file}.tmx" for name, file in names.items()}


@pytest.mark.parametrize("farm", ["SmallBeachFarm", "StandardFarm_ImportExample", "FrontierFarm", "IF2R"])
def test_from_a_public_farm_through_bus_stop_and_town_to_the_beach(sandbox, public_data, farm):
    sandbox.reset(maps=public_maps(public_data, farm), empty=False)
    outcome = sandbox.act("travel", to="beach")
    assert "by way of BusStop, Town." in outcome.message
    assert spot(sandbox)[0] == "Beach"
    assert sandbox.act("sleep").data["day"] == 2


def test_into_the_public_leah_house_only_in_its_hours(sandbox, public_data):
    sandbox.reset(maps=public_maps(public_data, "StandardFarm_ImportExample"))
    sandbox.control("time", time=1100)
    assert "Leah's friends (0 of 500 points)" in sandbox.act("travel", to="LeahHouse").message
    sandbox.control("friendship", name="Leah", points=500)
    for time in (600, 1750, 1900):
        sandbox.control("time", time=time)
        outcome = sandbox.act("travel", to="LeahHouse")
        assert (outcome.status, spot(sandbox)[0]) == ("refused", "Farm")
        assert "open from 10:00 AM to 6:00 PM" in outcome.message
    sandbox.control("time", time=1000)
    assert sandbox.act("travel", to="leah house").status == "done"
    assert spot(sandbox)[0] == "LeahHouse"


@pytest.mark.parametrize("options", [{}, {"unfocused": True}, {"role": "farmhand"}], ids=str)
def test_the_two_parts_of_the_beach_are_joined_by_going_round(sandbox, options):
    sandbox.reset(**options)
    assert "by way of BusStop, Town." in sandbox.act("travel", to="Beach").message
    assert "by way of Town, Forest." in sandbox.act("travel", to="Beach", x=4, y=8).message
    assert spot(sandbox) == ("Beach", 4, 8)


def test_waits_at_a_door_until_it_opens(sandbox):
    sandbox.control("time", time=800)
    assert "wait=true" in sandbox.act("travel", to="SeedShop").hint
    assert sandbox.act("travel", to="SeedShop", wait=True).status == "done"
    assert (spot(sandbox)[0], sandbox.read("Game1.timeOfDay")) == ("SeedShop", 900)


def test_names_the_reason_that_a_door_stays_shut(sandbox):
    sandbox.control("time", time=1000, day=3)
    assert "closed on Wednesdays" in sandbox.act("travel", to="SeedShop").message
    assert "in ruins" in sandbox.act("travel", to="Greenhouse").message
    sandbox.write("GameLocation.ClosedForFestival", True)
    assert "festival" in sandbox.act("travel", to="Blacksmith").message
    assert spot(sandbox) == ("Farm", 48, 9)


def test_opens_the_door_of_a_room_each_time_but_not_a_strangers_bedroom(sandbox):
    sandbox.control("time", time=1200)
    for _ in range(2):
        assert sandbox.act("travel", to="Saloon", x=19, y=13).status == "done"
        assert spot(sandbox) == ("Saloon", 19, 13)
        sandbox.act("travel", to="Town")
    assert sandbox.act("travel", to="AnimalShop", x=14, y=9).status == "refused"
    sandbox.control("friendship", name="Marnie", points=500)
    sandbox.act("travel", to="AnimalShop", x=14, y=9)
    assert spot(sandbox) == ("AnimalShop", 14, 9)


def test_opens_a_gate_and_shuts_it_again(sandbox):
    sandbox.control("put", item="Wood Fence", x=58, y=1, height=46)
    sandbox.control("put", item="Gate", x=58, y=20)
    sandbox.control("put", item="Wood Fence", x=30, y=46, width=3)
    assert sandbox.act("travel", to="BusStop").status == "done"
    assert not sandbox.read("Game1.getFarm().objects[58, 20].isPassable()")


@pytest.mark.parametrize("tile", [(12, 10), (12, 9)], ids=["on the step", "in the door"])
def test_gets_past_a_villager_in_the_doorway_and_gives_nothing_away(sandbox, tile):
    sandbox.control("time", time=1000)
    sandbox.control("villager", name="Lewis", location="Town", tile=tile)
    sandbox.write("Game1.player.CurrentToolIndex", sandbox.control("give", item="Parsnip"))
    assert sandbox.act("travel", to="SeedShop").status == "done"
    assert (spot(sandbox)[0], sandbox.control("inventory")["Parsnip"]) == ("SeedShop", 1)


def test_a_question_in_a_cutscene_stops_the_journey_which_then_goes_on(sandbox):
    sandbox.control("cutscene", id="hello", location="Town", script=QUESTION)
    outcome = sandbox.act("travel", to="Beach")
    assert (outcome.status, outcome.data["options"]) == ("partial", ["No.", "Very much."])
    assert "Lewis: Welcome!" in outcome.message
    assert "Good." in sandbox.act("menu", option="very much").message
    assert sandbox.act("travel", to="Beach").status == "done"
    assert sandbox.read("Game1.player.eventsSeen") == ["hello"]


def test_enters_a_building_by_its_kind_after_getting_off_the_horse(sandbox):
    sandbox.control("building", type="Coop", x=30, y=14)
    sandbox.control("horse", x=48, y=12, ridden=True)
    assert sandbox.act("travel", to="coop").status == "done"
    assert sandbox.read("Game1.currentLocation.Name") == "Coop"
    assert sandbox.act("travel", to="shipping bin").status == "done"
    assert spot(sandbox)[0] == "Farm"


def test_a_miss_lists_the_closest_names(sandbox):
    assert "Saloon" in sandbox.act("travel", to="Salloon").hint


def test_follows_a_villager_from_one_location_to_the_next(sandbox):
    sandbox.control("villager", name="Lewis", location="Town", tile=(5, 12), stops=["640 Beach 20 6"])
    outcome = sandbox.act("travel", to="Lewis", follow_minutes=90)
    location, x, y = spot(sandbox)
    assert (outcome.status, location) == ("done", "Beach")
    assert max(abs(x - 20), abs(y - 6)) <= 2


def test_following_ends_in_time_for_bed(sandbox):
    sandbox.control("time", time=2430)
    outcome = sandbox.act("travel", to="Lewis", follow_minutes=300)
    assert "to reach bed in time" in outcome.message
    assert sandbox.act("sleep").data["earned"] == 0


def test_someone_lost_is_given_up_after_thirty_seconds(sandbox):
    sandbox.control("villager", name="Lewis", location="Farm", tile=(48, 11))
    job = sandbox.client.start("follow", name="Lewis").job
    sandbox.pause()
    sandbox.write('Game1.getCharacterFromName("Lewis").IsInvisible', True)
    sandbox.step(1700)
    assert sandbox.client.request(f"/jobs/{job}")["outcome"]["status"] == "running"
    sandbox.step(300)
    assert "nowhere to be seen" in sandbox.client.wait(job).message


@pytest.mark.parametrize("time", [600, 1000])
def test_a_festival_is_gone_round_or_waited_out(sandbox, time):
    sandbox.control("time", time=time)
    sandbox.write("GameLocation.ClosedForFestival", True)
    assert "2:10 PM today, because of the festival" in sandbox.act("travel", to="Mountain").message
    assert "by way of Forest." in sandbox.act("travel", to="Beach", x=4, y=8).message
    sandbox.control("time", time=1300)
    assert sandbox.act("travel", to="Mountain", wait=True).status == "done"
    assert 1410 <= sandbox.read("Game1.timeOfDay") < 1600


def test_a_festival_is_joined_when_its_site_is_asked_for(sandbox):
    sandbox.control("time", time=1000)
    sandbox.write("GameLocation.ClosedForFestival", True)
    assert sandbox.act("travel", to="Town").status == "done"
    assert (spot(sandbox)[0], sandbox.read("Game1.isFestival()")) == ("Temp", True)


def test_reaches_somebody_at_a_fair_that_stands_in_for_its_site(sandbox):
    sandbox.reset(maps={"BeachNightMarket": MAPS / "Beach.tmx"})
    sandbox.read('Festivals.OpenFair("Beach", "BeachNightMarket")')
    sandbox.control("villager", name="Lewis", location="BeachNightMarket", tile=(20, 6))
    assert sandbox.act("talk", name="Lewis").status == "done"
    sandbox.control("warp", location="Town", x=22, y=30)
    assert sandbox.act("travel", to="Beach", x=22, y=6).status == "done"
    assert spot(sandbox) == ("BeachNightMarket", 22, 6)


def test_the_trailer_door_leads_to_pams_new_house(sandbox, public_data):
    house = MAPS / "Saloon.tmx"
    sandbox.reset(maps={"Town": public_data / "maps" / "Town.tmx", "Trailer": house, "Trailer_Big": house})
    sandbox.control("time", time=1000)
    sandbox.read('Game1.player.mailReceived.Add("pamHouseUpgrade")')
    assert sandbox.act("travel", to="Trailer_Big").status == "done"
    assert spot(sandbox) == ("Trailer_Big", 13, 24)


def test_plans_from_where_the_beach_farm_is_really_entered(sandbox, public_data):
    sandbox.reset(maps={"Farm": public_data / "maps" / "IF2R.tmx"})
    sandbox.write("Game1.whichFarm", 6)
    sandbox.read('Game1.getFarm().Map.Properties.Remove("ForestEntry")')
    sandbox.control("put", item="Wood Fence", x=39, y=62, width=5, height=5)
    sandbox.control("warp", location="Forest", x=11, y=1)
    assert "Arrived in Farm at (82, 103)." in sandbox.act("travel", to="Farm", x=82, y=103).message
