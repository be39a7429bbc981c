"""What needs doing today."""


def test_it_tells_of_the_bag_health_the_blacksmith_and_notes(sandbox):
    sandbox.control("time", time=1000)
    sandbox.control("give", item="Copper Bar", count=5)
    sandbox.write("Game1.player.Money", 2000)
    sandbox.write("Game1.player.health", 40)
    free = sandbox.act("briefing").data["free_slots"]
    assert sandbox.act("shop", op="buy", item="Copper Axe", at="ClintUpgrade").status == "done"
    sandbox.act("memory", op="add", text="Keep the oak")
    try:
        reply = sandbox.act("briefing")
    finally:
        sandbox.act("memory", op="del", text="Keep the oak")
    assert (reply.data["health"], reply.data["free_slots"]) == (40, free + 2)
    assert "The Copper Axe is at Clint's, ready in 2d." in reply.message and "Keep the oak" in reply.message


def test_the_table_of_seeds_is_not_repeated_on_a_later_day(sandbox):
    assert "Parsnip Seeds 4d" in sandbox.act("briefing").message
    sandbox.control("time", time=600, day=2)
    again = sandbox.act("briefing")
    assert "Parsnip Seeds 4d" not in again.message and again.data["seeds"]["Parsnip Seeds"] == 4
    assert "Parsnip Seeds 4d" in sandbox.act("lookup", query="seeds").message


def test_it_names_what_the_bundles_want_that_next_season_lacks(sandbox):
    assert "this_season_only" not in sandbox.act("briefing").data
    sandbox.control("unlock_bundles")
    sandbox.control("chest", x=12, y=22, items={"Leek": 1}, location="Farm")
    chances = sandbox.act("briefing").data["this_season_only"]
    assert {"Daffodil", "Cauliflower", "5 Parsnip (gold)", "Sardine"} <= set(chances)
    assert not {"Leek", "Sunfish", "Melon", "Carp"} & set(chances)


def test_a_mods_greenhouse_and_a_mods_seed_shop_count(sandbox):
    sandbox.control("custom_location", name="Glasshouse", map="Greenhouse", greenhouse=True)
    sandbox.control("soil", x=8, y=12, seed="Parsnip Seeds", location="Glasshouse")
    sandbox.control("data", table="Shops", entries={"Mod.Stall": {"Items": [{"ItemId": "(O)745", "Price": 77}]}})
    assert sandbox.act("briefing").data["fields"]["Glasshouse"]["growing"] == 1
    assert "costs 77g at Mod.Stall" in sandbox.act("lookup", query="seeds").message


def test_a_shop_row_that_throws_costs_only_its_section(start_sandbox):
    # The shared sandbox's log must stay free of errors.
    sandbox = start_sandbox()
    row = {"ItemId": "(O)472", "PriceModifiers": [None]}
    sandbox.control("data", table="Shops", entries={"SeedShop": {"Items": [row]}})
    reply = sandbox.act("briefing")
    assert (reply.status, reply.data["money"]) == ("done", 500)
    assert "Seeds: unknown" in reply.message
    seeds = sandbox.act("lookup", query="Parsnip Seeds")
    assert "shows: shops." in seeds.message and seeds.data["grows"]["days"] == 4


def test_a_new_save_has_a_gift_box_and_no_casks(real_save):
    message = real_save("save_new").act("briefing").message
    assert "Gift Box" in message and "Cask" not in message and "Island" not in message
