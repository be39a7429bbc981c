"""What `shop` does besides trading items: animals, the backpack, Joja's desk and geodes."""

from concurrent.futures import ThreadPoolExecutor

import pytest

PLAYER = "Game1.player"
MENU = "Game1.activeClickableMenu"
VIEWING_MENUS = ("CarpenterMenu", "PurchaseAnimalsMenu")


@pytest.fixture
def rich(sandbox):
    sandbox.control("time", time=1000)
    sandbox.write(f"{PLAYER}.Money", 50_000)
    return sandbox


def spent(game):
    return 50_000 - game.read(f"{PLAYER}.Money")


def test_hens_are_bought_until_the_coop_is_full(rich):
    rich.control("warp", location="AnimalShop")
    assert "Coop" in rich.act("shop", op="buy", item="Chicken").message
    rich.control("animal_house", type="Barn", x=30, y=20, animals=[])
    rich.control("animal_house", type="Coop", x=20, y=20, animals=["White Chicken"] * 2)
    assert "Big Coop" in rich.act("shop", op="buy", item="Duck").message
    reply = rich.act("shop", op="buy", item="chickens", count=3)
    assert (reply.status, reply.data["bought"], spent(rich)) == ("partial", 2, 1600), reply
    assert len({animal["name"] for animal in rich.control("animals")}) == 4
    assert (rich.read("Game1.currentLocation.Name"), rich.control("farmer")["menu"]) == ("AnimalShop", None)


def test_one_animal_is_sold_by_its_name_or_the_least_fond_by_its_kind(rich):
    inside = rich.control("animal_house", type="Coop", x=20, y=20, animals=["White Chicken"] * 3)
    rich.control("warp", location=inside, x=2, y=8)
    first, _, third = (animal["name"] for animal in rich.control("animals"))
    for number in (1, 3):
        rich.write(f"Game1.currentLocation.animals[{number}].friendshipTowardFarmer.Value", 900)
    assert rich.act("shop", op="sell", item="Chicken").data["earned"] == 252
    rich.step(2)
    assert [animal["name"] for animal in rich.control("animals")] == [first, third]
    assert rich.act("shop", op="sell", item=third).status == "done"
    rich.control("time", time=2000)
    assert "asleep" in rich.act("shop", op="sell", item="Chicken").message
    assert [animal["name"] for animal in rich.control("animals")] == [first]


def test_a_barn_that_is_going_up_is_not_ordered_again(rich):
    assert rich.act("shop", op="buy", item="Cow").hint == "Order one with build."
    rich.control("building", type="Barn", x=30, y=20)
    rich.write("Game1.getFarm().getBuildingAt([30, 20]).daysOfConstructionLeft.Value", 2)
    assert "Barn at (30, 20) is finished in 2d" in rich.act("shop", op="buy", item="Cow").hint


def test_the_backpack_grows_twice(rich):
    rich.control("warp", location="SeedShop")
    assert rich.act("shop", op="buy", item="Deluxe Pack").status == "refused"
    assert rich.act("shop", op="buy", item="Large Pack").data["slots"] == 24
    assert rich.act("shop", op="buy", item="backpack").data["slots"] == 36
    assert rich.act("shop", op="buy", item="backpack").status == "refused"
    assert (spent(rich), rich.read(f"{PLAYER}.MaxItems")) == (12_000, 36)


def test_joja_takes_one_order_a_day_and_only_from_members(rich):
    rich.control("warp", location="JojaMart")
    assert "Community Center" in rich.act("shop", op="buy", item="Joja Membership").message
    rich.control("joja")
    assert "members" in rich.act("shop", op="buy", item="Minecarts").message
    assert rich.act("shop", op="buy", item="Joja Membership").status == "done"
    assert "tomorrow" in rich.act("shop", op="buy", item="Minecarts").message
    assert spent(rich) == 5000
    rich.read(f"{PLAYER}.mailForTomorrow.Clear()")
    rich.read(f'{PLAYER}.mailReceived.Add("JojaMember")')
    assert rich.act("shop", op="buy", item="Minecarts").status == "done"
    assert rich.read(f'{PLAYER}.hasOrWillReceiveMail("ccBoilerRoom")')
    assert (spent(rich), rich.control("farmer")["menu"]) == (20_000, None)


def test_geodes_are_broken_and_no_find_is_lost(rich):
    rich.control("warp", location="Blacksmith")
    rich.read(f'{PLAYER}.mailReceived.Add("geodeFound")')
    rich.control("give", item="Geode", count=4)
    before = rich.control("inventory")
    reply = rich.act("shop", op="break", count=2)
    assert (reply.status, spent(rich), rich.control("inventory")["Geode"]) == ("done", 50, 2), reply
    assert reply.data["found"] == {name: n for name, n in rich.control("inventory").items() if name not in before}
    assert reply.data["found"]
    rich.control("fill_bag")
    assert rich.act("shop", op="break").data["stopped"] == "bag"
    assert "does not break" in rich.act("shop", op="break", item="Axe").message
    assert (spent(rich), rich.control("farmer")["menu"]) == (50, None)


def test_an_animal_whose_home_is_protected_is_not_sold(rich):
    rich.control("animal_house", type="Coop", x=20, y=20, animals=["White Chicken"])
    rich.act("protect", location="Farm", area={"x1": 20, "y1": 20, "x2": 20, "y2": 20})
    assert rich.act("shop", op="sell", item="Chicken").data["stopped"] == "protected"
    assert len(rich.control("animals")) == 1


@pytest.mark.parametrize("moment", [f"{MENU}?.onFarm", "Game1.viewportFreeze"])
@pytest.mark.parametrize(
    ("shop", "tool", "arguments"),
    [
        ("AnimalShop", "shop", {"op": "buy", "item": "Chicken"}),
        ("ScienceHouse", "build", {"op": "move", "building": "Coop", "x": 30, "y": 20}),
    ],
)
def test_a_stop_on_the_way_to_the_view_of_the_farm_ends_free_in_the_shop(rich, shop, tool, arguments, moment):
    rich.control("animal_house", type="Coop", x=20, y=20, animals=[])
    rich.control("warp", location=shop)
    rich.pause()
    with ThreadPoolExecutor(1) as threads:
        try:
            pending = threads.submit(rich.act, tool, **arguments)
            rich.until(lambda: rich.step(5) or rich.read(f"{MENU}?.GetType().Name") in VIEWING_MENUS)
            rich.step_until(moment)
            rich.press("F9")
            rich.step(200)
        finally:
            rich.resume()
        assert pending.result().status == "cancelled"
    farmer = rich.control("farmer")
    assert (rich.read("Game1.currentLocation.Name"), farmer["menu"], farmer["free"]) == (shop, None, True)
    assert (rich.read("Game1.viewportFreeze"), spent(rich)) == (False, 0)


def test_a_real_save_is_served_at_each_of_these_counters(real_save):
    game = real_save("save_new")
    game.control("give", item="Geode")
    visits = [
        ("Blacksmith", 5, 18, {"op": "break"}),
        ("SeedShop", 6, 28, {"op": "buy", "item": "Backpack"}),
        ("AnimalShop", 13, 18, {"op": "buy", "item": "Chicken"}),
        ("JojaMart", 13, 28, {"op": "buy", "item": "Joja Membership"}),
    ]
    for location, x, y, arguments in visits:
        game.control("time", time=1000)
        game.control("warp", location=location, x=x, y=y)
        reply = game.act("shop", **arguments)
        assert reply.status == "done", reply
    assert spent(game) == 25 + 2000 + 800 + 5000
