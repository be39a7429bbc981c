import json

from wheatstook.adapters.tools import sets


def bag(sandbox):
    return sandbox.control("inventory")


def worn(sandbox):
    return [sandbox.read(f"Game1.player.{slot}.Value?.Name") for slot in ("boots", "leftRing", "rightRing")]


def test_the_tool_is_listed_in_few_bytes():
    assert len(json.dumps(sets.tool_set("default")["bag"].as_mcp(), separators=(",", ":"))) <= 480


def test_a_full_bag_points_to_discarding_which_takes_only_trash(sandbox):
    for item in ("Bamboo Pole", "Trash", "Driftwood"):
        sandbox.control("give", item=item)
    sandbox.control("fill_bag")
    before = bag(sandbox)
    assert "bag(op='discard')" in sandbox.act("fish").hint
    assert sandbox.act("bag", op="discard", items=[]).ok
    assert bag(sandbox) == before
    assert sandbox.act("bag", op="discard").data["free_slots"] == 2
    assert before.keys() - bag(sandbox).keys() == {"Trash", "Driftwood"}


def test_discards_the_lowest_quality_but_no_tool_and_nothing_protected(sandbox):
    for quality in (2, 0):
        sandbox.control("give", item="Leek", count=2, quality=quality)
    sandbox.act("protect", items=["Parsnip Seeds"])
    reply = sandbox.act("bag", op="discard", items=["Leek", "Axe", "Parsnip Seeds"], count=3)
    assert (reply.status, "Discarded 3 Leek (1 gold)" in reply.message) == ("partial", True)
    assert {"Axe": 1, "Parsnip Seeds": 15, "Leek": 1}.items() <= bag(sandbox).items()
    assert "Leek (gold)" in sandbox.act("get_surroundings").message


def test_wears_and_swaps_boots_and_rings(sandbox):
    for item in ("Sneakers", "Tundra Boots", "Small Glow Ring", "Topaz Ring", "Magnet Ring"):
        sandbox.control("give", item=item)
    assert sandbox.act("bag", op="wear", items=["Sneakers", "Topaz Ring"]).ok
    assert sandbox.act("bag", op="wear").ok
    assert worn(sandbox) == ["Sneakers", "Topaz Ring", "Magnet Ring"]
    sandbox.control("fill_bag")
    assert sandbox.act("bag", op="wear", items=["Tundra Boots", "Topaz Ring", "Small Glow Ring"]).ok
    assert worn(sandbox) == ["Tundra Boots", "Topaz Ring", "Small Glow Ring"]
    assert {"Sneakers", "Magnet Ring"} <= bag(sandbox).keys()
    assert not {"Tundra Boots", "Small Glow Ring"} & bag(sandbox).keys()


def test_baits_a_rod_that_takes_bait(sandbox):
    sandbox.control("give", item="Bamboo Pole")
    sandbox.control("give", item="Bait", count=5)
    assert "does not take Bait" in sandbox.act("bag", op="bait").message
    rod = sandbox.control("give", item="Fiberglass Rod")
    assert sandbox.act("bag", op="bait").data["attached"] == {"Bait": 5}
    sandbox.control("give", item="Bait", count=999)
    assert sandbox.act("bag", op="bait").ok
    assert (sandbox.read(f"Game1.player.Items[{rod}].GetBait().Stack"), bag(sandbox)["Bait"]) == (999, 5)


def test_eats_what_was_named_whatever_was_picked_up_last(sandbox):
    sandbox.control("give", item="Leek")
    for picked_up in ("Parsnip", "Stone", "Bamboo Pole"):
        sandbox.control("give", item="Leek")
        sandbox.control("give", item=picked_up)
        before = bag(sandbox)
        assert sandbox.act("eat_item", item="Leek").ok
        assert bag(sandbox) == before | {"Leek": before["Leek"] - 1}
        assert sandbox.read("Game1.player.itemToEat.Name") == "Leek"


def test_eats_unasked_only_when_hungry_and_only_cheap_food(sandbox):
    sandbox.control("give", item="Leek", count=2)
    assert sandbox.act("eat_item").message == "Energy and health are full."
    sandbox.write("Game1.player.Stamina", 20)
    assert sandbox.act("eat_item").ok
    sandbox.act("protect", items=["Leek"])
    sandbox.control("give", item="Wine", flavour="Melon")
    assert "sells for 750g" in sandbox.act("eat_item").message
    assert sandbox.act("eat_item", item="Leek").data["stopped"] == "protected"
    assert sandbox.act("eat_item", item="Melon Wine").ok
    assert (bag(sandbox)["Leek"], "Melon Wine" in bag(sandbox)) == (1, False)


def test_a_tool_at_clints_is_said_to_be_there(sandbox):
    sandbox.control("time", time=1000)
    sandbox.control("warp", location="Blacksmith", x=3, y=15)
    sandbox.control("give", item="Copper Bar", count=5)
    sandbox.write("Game1.player.Money", 5000)
    assert sandbox.act("shop", op="buy", item="Copper Watering Can").ok
    sandbox.control("warp", location="Farm", x=45, y=15)
    sandbox.control("soil", seed="Parsnip Seeds", x=47, y=13)
    assert "at Clint's, and will be ready in 2 days" in sandbox.act("water").message


def test_trash_that_a_quest_wants_stays(sandbox):
    sandbox.control("data", table="Quests", entries={"wood": {"Title": "Wood", "Item": "(O)169", "People": ["Leah"]}})
    sandbox.control("quest", id="wood")
    for item in ("Trash", "Driftwood"):
        sandbox.control("give", item=item)
    assert sandbox.act("bag", op="discard").data["discarded"] == {"Trash": 1}


def test_a_stowed_item_is_taken_out_to_be_eaten_or_dropped(sandbox):
    sandbox.control("give", item="Leek", count=3)
    for tool, arguments, left in (("eat_item", {"item": "Leek"}, 2), ("drop_item", {}, 1)):
        sandbox.act("select_item", name="Leek")
        sandbox.write("Game1.player.netItemStowed.Value", True)
        sandbox.step_until("Game1.player.CurrentItem", None)
        sandbox.write("Game1.player.Stamina", 20)
        reply = sandbox.act(tool, **arguments)
        assert (reply.status, bag(sandbox)["Leek"]) == ("done", left), reply
