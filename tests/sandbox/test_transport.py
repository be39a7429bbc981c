"""The stand-in game's bus, minecarts, obelisks and boat, without the mod."""

import pytest

from tests.sandbox.playing import answer, arrive, choices, press_at, real_maps, said, spot


@pytest.fixture(params=["valley", "real maps"])
def game(request, sandbox):
    if request.param == "real maps":
        sandbox.reset(
            maps=real_maps(request.getfixturevalue("public_data"), "BusStop", "Desert", "FishShop", "Mine", "Town")
        )
    sandbox.pause()
    return sandbox


def action_tile(game, location, action):
    return game.control("action_tiles", location=location, action=action)[0]


def ask_for_a_ticket(game, time):
    game.control("time", time=time)
    game.control("warp", location="BusStop", x=17, y=12, facing=0)
    game.step()
    press_at(game, 17, 11)


def test_the_bus_needs_repair_its_driver_and_the_fare(game):
    ask_for_a_ticket(game, 600)
    assert "not running" in said(game)
    game.control("repair", what="bus")
    for time, money, refusal in [(700, 500, "Nobody"), (1100, 499, "afford"), (1800, 500, "Nobody")]:
        game.write("Game1.player.Money", money)
        ask_for_a_ticket(game, time)
        answer(game, "Yes")
        assert refusal in said(game)
        assert game.read("Game1.player.Money") == money


@pytest.mark.parametrize("save", [None, "save_new"])
def test_the_driver_walks_to_the_bus_by_ten(request, save):
    sandbox = request.getfixturevalue("real_save")(save) if save else request.getfixturevalue("sandbox")
    sandbox.pause()
    sandbox.control("repair", what="bus")
    sandbox.control("time", time=750)
    sandbox.step_until("Game1.timeOfDay", 1000)
    assert sandbox.read('Game1.getLocationFromName("BusStop").getCharacterFromName("Pam")?.TilePoint') == [21, 10]


def test_the_bus_goes_to_the_desert_and_back(game):
    game.control("repair", what="bus")
    ask_for_a_ticket(game, 1100)
    answer(game, "Yes")
    game.step_until("Game1.currentLocation.drivingOff")
    assert spot(game)[1] < 0
    arrive(game, "Desert")
    seat = spot(game)
    game.press("S", ticks=30)
    assert (spot(game), game.read("Game1.currentLocation.drivingBack")) == (seat, True)
    game.step_until("Game1.freezeControls", False)
    game.step(60)
    assert (spot(game), game.read("Game1.player.Money"), game.read("Game1.timeOfDay")) == (("Desert", 18, 27), 0, 1100)

    game.press("S", ticks=20)
    game.press("W", ticks=20)
    assert choices(game) == ["Yes", "Not"]
    answer(game, "Yes")
    arrive(game, "BusStop")
    game.step_until("Game1.freezeControls", False)
    assert spot(game) == ("BusStop", 22, 10)


def test_the_skull_key_first_unlocks_the_door_and_then_opens_it(sandbox):
    sandbox.pause()
    sandbox.control("warp", location="SkullCave", x=3, y=4)
    press_at(sandbox, 3, 3)
    assert "Locked" in said(sandbox)
    sandbox.write("Game1.player.hasSkullKey", True)
    press_at(sandbox, 3, 3)
    assert "turns" in said(sandbox)
    press_at(sandbox, 3, 3)
    arrive(sandbox, "UndergroundMine121")


def test_minecarts_link_the_bus_stop_the_mine_and_the_town(game):
    game.control("warp", location="BusStop", x=14, y=4)
    press_at(game, 14, 3)
    assert "broken" in said(game)
    game.control("repair", what="minecarts")
    press_at(game, 14, 3)
    assert choices(game) == ["Mines", "Town", "cancel"]
    for stop, location in [("Mines", "Mine"), ("Town", "Town"), ("Bus", "BusStop")]:
        answer(game, stop)
        arrive(game, location)
        _, x, y = spot(game)
        carts = game.control("action_tiles", action="MinecartTransport") or [(x, y - 1)]
        cart_x, cart_y = carts[0]
        assert abs(cart_x - x) + abs(cart_y - y) <= 4
        game.control("warp", x=cart_x, y=cart_y + 1)
        press_at(game, cart_x, cart_y)
        assert "cancel" in choices(game)


def test_many_stops_come_in_pages_and_a_price_is_asked_for(sandbox):
    stop = {"TargetLocation": "Beach", "TargetTile": {"X": 22, "Y": 6}, "Price": 30}
    stops = [{"Id": f"Stop{number}", **stop} for number in range(7)]
    sandbox.pause()
    sandbox.control("data", table="Minecarts", entries={"Default": {"Destinations": stops}})
    sandbox.control("warp", location="BusStop", x=14, y=4)
    press_at(sandbox, 14, 3)
    answer(sandbox, "nextPage")
    assert choices(sandbox) == ["Stop5", "Stop6", "previousPage", "cancel"]
    answer(sandbox, "Stop6")
    answer(sandbox, "Yes")
    arrive(sandbox, "Beach")
    assert sandbox.read("Game1.player.Money") == 470


def test_an_obelisk_warps_after_a_delay(game):
    game.control("warp", location="Farm", x=10, y=20)
    game.read('Building.PerformObeliskWarp("Desert", 35, 43, true, Game1.player)')
    game.step(60)
    assert not game.read("Game1.isWarping")
    arrive(game, "Desert")
    assert (spot(game), game.control("farmer")["free"]) == (("Desert", 35, 43), True)


def test_the_boat_sails_to_the_island_and_back(game):
    door_x, door_y = action_tile(game, "FishShop", "WarpBoatTunnel")
    game.control("warp", location="FishShop", x=door_x, y=door_y + 1)
    press_at(game, door_x, door_y)
    assert said(game) == "Locked."
    game.control("repair", what="boat")
    game.write("Game1.player.Money", 1200)
    press_at(game, door_x, door_y)
    arrive(game, "BoatTunnel")
    game.control("warp", x=4, y=10)
    press_at(game, 4, 9)
    answer(game, "Yes")
    game.step_until("Game1.eventUp", False)
    assert game.read("Game1.currentMinigame?.GetType().Name") == "BoatJourney"
    arrive(game, "IslandSouth")
    assert (spot(game), game.read("Game1.player.Money")) == (("IslandSouth", 21, 43), 200)

    game.press("S", ticks=20)
    answer(game, "Yes")
    arrive(game, "BoatTunnel")
    assert game.control("farmer")["free"]
