import pytest

BAZAAR = {
    "Currency": 4,
    "Items": [
        {"ItemId": "(O)72", "Price": 5, "AvailableStock": 2},
        {"ItemId": "(O)709", "TradeItemId": "388", "TradeItemAmount": 10, "MinStack": 2},
        {"ItemId": "(O)80", "TradeItemId": "(O)858", "TradeItemAmount": 3},
    ],
}


def money(sandbox):
    return sandbox.read("Game1.player.Money")


def bag(sandbox):
    return sandbox.control("inventory")


def inside(sandbox, shop="SeedShop", time=1000):
    sandbox.control("time", time=time)
    sandbox.control("warp", location=shop)


@pytest.fixture
def bazaar(sandbox):
    """A mod's shop on the Beach, which takes Qi gems and barters."""
    sandbox.control("data", table="Shops", entries={"Bazaar": BAZAAR})
    sandbox.control("warp", location="Beach")
    farmer = sandbox.control("farmer")
    sandbox.control("counter", action="OpenShop Bazaar down 600 2000", x=farmer["x"] + 2, y=farmer["y"] + 2)
    sandbox.write("Game1.player.QiGems", 20)
    return sandbox


def test_walks_from_the_farm_and_buys_seeds(sandbox):
    sandbox.control("time", time=900)
    reply = sandbox.act("shop", op="buy", item="potato seed", count=7)
    assert reply.ok, reply
    assert (bag(sandbox)["Potato Seeds"], money(sandbox)) == (7, 150)
    assert reply.data["cost"]["gold"] == 350
    assert sandbox.control("farmer")["menu"] is None


def test_buys_a_row_beyond_the_first_page_by_its_translated_name(sandbox):
    inside(sandbox)
    sandbox.control("data", table="Objects", entries={"246": {"Name": "Wheat Flour", "DisplayName": "面粉"}})
    assert sandbox.act("shop", op="buy", item="面粉", count=2).ok
    assert (bag(sandbox)["Wheat Flour"], money(sandbox)) == (2, 300)


def test_stops_when_the_money_runs_out(sandbox):
    inside(sandbox)
    reply = sandbox.act("shop", op="buy", item="Cauliflower Seeds", count=10)
    assert (reply.status, reply.data["bought"], reply.data["stopped"]) == ("partial", 6, "money")
    assert (bag(sandbox)["Cauliflower Seeds"], money(sandbox)) == (6, 20)


def test_a_full_bag_costs_nothing(sandbox):
    inside(sandbox)
    sandbox.control("fill_bag")
    reply = sandbox.act("shop", op="buy", item="Potato Seeds")
    assert (reply.status, reply.data["stopped"], money(sandbox)) == ("refused", "bag", 500)
    assert sandbox.act("shop", op="buy", item="Parsnip Seeds").ok
    assert bag(sandbox)["Parsnip Seeds"] == 16


def test_a_shut_door_is_refused_without_walking_and_can_be_waited_for(sandbox):
    reply = sandbox.act("shop", op="buy", item="Parsnip Seeds")
    assert reply.status == "refused"
    assert "9:00 AM" in reply.message
    assert "wait=true" in reply.hint
    assert sandbox.control("farmer")["location"] == "Farm"
    sandbox.control("time", time=730)
    assert sandbox.act("shop", op="buy", item="Parsnip Seeds", wait=True).ok
    assert money(sandbox) == 480


def test_an_empty_counter_sells_nothing(sandbox):
    inside(sandbox)
    sandbox.control("villager", name="Pierre", location="Beach", tile=[20, 5])
    reply = sandbox.act("shop", op="buy", item="Parsnip Seeds")
    assert (reply.status, reply.data["stopped"], money(sandbox)) == ("refused", "closed", 500)


def test_lists_without_going_and_names_the_closest_on_a_miss(sandbox):
    prices = sandbox.act("shop", op="list", at="pierre's").data["prices"]
    assert prices["Parsnip Seeds"] == 20
    assert "Melon Seeds" not in prices
    assert "Marnie" in sandbox.act("shop", op="list", item="hay").message
    assert "Potato Seeds" in sandbox.act("shop", op="buy", item="Potatto Seeds").hint


def test_sells_part_of_several_stacks_and_refuses_what_nobody_buys(sandbox):
    inside(sandbox)
    sandbox.control("give", item="Parsnip", count=3)
    sandbox.control("give", item="Parsnip", count=4, quality=2)
    assert sandbox.act("shop", op="sell", item="parsnips", count=5).data["earned"] == 3 * 35 + 2 * 52
    assert (bag(sandbox)["Parsnip"], money(sandbox)) == (2, 709)
    assert sandbox.act("shop", op="sell", item="Axe").status == "refused"
    assert sandbox.act("shop", op="sell", item="Pars").status == "refused"
    assert money(sandbox) == 709


def test_answers_the_keepers_question(sandbox):
    inside(sandbox, "AnimalShop")
    assert sandbox.act("shop", op="buy", item="Hay", count=3).ok
    assert (bag(sandbox)["Hay"], money(sandbox)) == (3, 350)


def test_a_dish_that_is_not_for_sale_does_not_buy_its_recipe(real_save):
    sandbox = real_save("save_quests")
    sandbox.control("time", time=1300)
    before = money(sandbox)
    reply = sandbox.act("shop", op="buy", item="Omelet", at="Saloon")
    assert (reply.status, money(sandbox)) == ("refused", before)
    assert "Omelet Recipe" in reply.hint


def test_a_recipe_is_learned_once_and_is_not_its_dish(sandbox):
    inside(sandbox, "Saloon", 1300)
    assert sandbox.act("shop", op="buy", item="Bread Recipe").ok
    assert sandbox.read('Game1.player.cookingRecipes.ContainsKey("Bread")')
    assert "Bread" not in bag(sandbox)
    assert sandbox.act("shop", op="buy", item="Bread Recipe").status == "refused"
    assert sandbox.act("shop", op="buy", item="Bread").ok
    assert (bag(sandbox)["Bread"], money(sandbox)) == (1, 280)


def test_another_currency_and_limited_stock(bazaar):
    reply = bazaar.act("shop", op="buy", item="Diamond", count=3)
    assert (reply.status, reply.data["bought"]) == ("partial", 2), reply
    assert (bag(bazaar)["Diamond"], bazaar.read("Game1.player.QiGems"), money(bazaar)) == (2, 10, 500)
    assert bazaar.act("shop", op="buy", item="Diamond").status == "refused"


def test_barter(bazaar):
    bazaar.control("give", item="Wood", count=25)
    reply = bazaar.act("shop", op="buy", item="Hardwood", count=3, at="Beach")
    assert (reply.status, reply.data["stopped"]) == ("partial", "barter")
    assert (bag(bazaar)["Hardwood"], bag(bazaar)["Wood"]) == (4, 5)
    assert bazaar.act("shop", op="buy", item="Quartz").ok
    assert bazaar.read("Game1.player.QiGems") == 17


def test_a_tool_is_upgraded_and_collected(sandbox):
    inside(sandbox, "Blacksmith")
    sandbox.write("Game1.player.Money", 2500)
    sandbox.control("give", item="Copper Bar", count=5)
    assert sandbox.act("shop", op="buy", item="Copper Axe").ok
    assert not {"Axe", "Copper Axe", "Copper Bar"} & set(bag(sandbox))
    assert sandbox.act("shop", op="collect").data["days"] == 2
    sandbox.write("Game1.player.daysLeftForToolUpgrade", 0)
    assert sandbox.act("shop", op="collect").ok
    assert (bag(sandbox)["Copper Axe"], money(sandbox)) == (1, 500)


def test_a_cancelled_purchase_keeps_what_was_paid_for_and_closes_the_shop(sandbox):
    inside(sandbox)
    sandbox.write("Game1.player.Money", 200_000)
    sandbox.control("pace", speed=2)
    job = sandbox.client.start("shop", op="buy", item="Parsnip Seeds", count=5000).job
    sandbox.until(lambda: money(sandbox) < 200_000)
    sandbox.act("stop")
    assert sandbox.client.wait(job).status == "cancelled"
    assert money(sandbox) == 200_000 - 20 * (bag(sandbox)["Parsnip Seeds"] - 15)
    assert sandbox.control("farmer")["menu"] is None


def test_the_briefing_gives_seed_prices(sandbox):
    assert sandbox.act("briefing").data["seed_prices"]["Cauliflower Seeds"] == 80


def test_a_customer_at_the_counter_gets_no_gift_and_takes_no_press(sandbox):
    inside(sandbox)
    sandbox.control("villager", name="Abigail", location="SeedShop", tile=[4, 19])
    sandbox.write("Game1.player.CurrentToolIndex", sandbox.control("give", item="Diamond"))
    assert sandbox.act("shop", op="buy", item="Kale Seeds").ok
    assert {"Diamond", "Kale Seeds"} <= set(bag(sandbox))


def test_a_farmhand_shops_with_the_window_unfocused(sandbox):
    sandbox.reset(role="farmhand", unfocused=True)
    sandbox.control("time", time=900)
    assert sandbox.act("shop", op="buy", item="Kale Seeds", count=2).ok
    assert (bag(sandbox)["Kale Seeds"], money(sandbox)) == (2, 360)


def test_a_part_of_a_name_buys_nothing_but_a_crops_name_buys_its_seed(real_save):
    game = real_save("save_new")
    game.control("time", time=1000, season="summer")
    game.control("warp", location="SeedShop", x=4, y=19)
    peach = game.act("shop", op="buy", item="Peach", count=3, at="Pierre")
    assert (peach.status, peach.data["closest"], money(game)) == ("refused", ["Peach Sapling"], 50_000)
    assert game.act("shop", op="buy", item="Wheat", at="Pierre").ok
    assert "Wheat Seeds" in bag(game)
    assert "Wheat Flour" not in bag(game)


def test_a_keeper_is_known_by_a_translated_name(sandbox):
    sandbox.write('Game1.getCharacterFromName("Pierre", true, false).displayName', "皮埃尔")
    assert sandbox.act("shop", op="list", at="皮埃尔").data["prices"]["Parsnip Seeds"] == 20


@pytest.mark.parametrize("time", [1650, 1730])
def test_a_counter_that_will_be_empty_is_refused_without_walking(sandbox, time):
    sandbox.control("warp", location="Farm")
    sandbox.control("time", time=time)
    reply = sandbox.act("shop", op="buy", item="Parsnip Seeds", wait=True)
    assert (reply.data["stopped"], sandbox.control("farmer")["location"]) == ("closed", "Farm")
    assert "Pierre is not at the counter from 5:00 PM" in reply.message


def test_a_keeper_who_comes_back_is_named_with_the_time_and_waited_for(sandbox):
    sandbox.control("time", time=1000)
    sandbox.control("warp", location="Town")
    sandbox.control("villager", name="Pierre", location="SeedShop", tile=[9, 23], stops=["1250 SeedShop 4 17"])
    assert sandbox.act("shop", op="buy", item="Parsnip Seeds").data["opens"] == 1250
    assert sandbox.act("shop", op="buy", item="Parsnip Seeds", wait=True).status == "done"


def test_only_the_quality_named_is_sold(sandbox):
    inside(sandbox)
    sandbox.control("give", item="Parsnip", count=3)
    sandbox.control("give", item="Parsnip", count=2, quality=2)
    assert sandbox.act("shop", op="sell", item="Parsnip", quality="gold").data["earned"] == 2 * 52
    assert bag(sandbox)["Parsnip"] == 3


def test_a_shop_whose_stock_the_game_cannot_work_out_spoils_no_other(sandbox):
    inside(sandbox, "AnimalShop")
    sandbox.control("data", table="Shops", entries={"SeedShop": {"Items": [None]}})
    assert "unknown" in sandbox.act("shop", op="list", at="Pierre").message
    assert "Gus" in sandbox.act("shop", op="list", item="Salad").message


REAL_SHOPS = {
    "SeedShop": ("Parsnip Seeds", 6, 28),
    "AnimalShop": ("Hay", 13, 18),
    "Blacksmith": ("Coal", 5, 18),
    "ScienceHouse": ("Wood", 6, 23),
    "FishShop": ("Trout Soup", 5, 8),
    "Saloon": ("Salad", 14, 23),
    "JojaMart": ("Joja Cola", 13, 28),
    "AdventureGuild": ("Wooden Blade", 6, 12),
    "Hospital": ("Muscle Remedy", 10, 18),
    "SandyHouse": ("Beet Seeds", 4, 8),
}
"""What each sells, and the tile inside its door."""


def test_each_real_shop_opens_and_sells(real_save):
    game = real_save("save_new")
    game.read("Game1.player.increaseBackpackSize(12)")
    failures = {}
    for location, (item, x, y) in REAL_SHOPS.items():
        game.control("time", time=1300)
        game.control("warp", location=location, x=x, y=y)
        reply = game.act("shop", op="buy", item=item, at=location, wait=True)
        if not reply.ok or item not in bag(game):
            failures[location] = reply.message
    assert not failures
