def bag(sandbox):
    return sandbox.control("inventory")


def test_crafts_until_an_ingredient_runs_out(sandbox):
    sandbox.control("give", item="Wood", count=120)
    reply = sandbox.act("craft", recipe="chests", count=3)
    assert (reply.status, reply.data["missing"]) == ("partial", {"Wood": 30})
    assert (bag(sandbox)["Chest"], bag(sandbox)["Wood"]) == (2, 20)
    assert sandbox.read('Game1.player.craftingRecipes["Chest"]') == 2


def test_an_unlearned_recipe_makes_nothing_else(sandbox):
    sandbox.control("learn", recipe="Quality Sprinkler")
    for item in ("Iron Bar", "Gold Bar", "Refined Quartz", "Copper Bar"):
        sandbox.control("give", item=item)
    before = bag(sandbox)
    assert "not learned" in sandbox.act("craft", recipe="Sprinkler").message
    assert "Chest" in sandbox.act("craft", recipe="Chset").hint
    assert bag(sandbox) == before
    assert sandbox.act("craft").data["possible"] == {"Quality Sprinkler": 1}


def test_a_full_bag_crafts_only_where_a_slot_comes_free(sandbox):
    slot = sandbox.control("give", item="Wood", count=51)
    sandbox.control("fill_bag")
    assert sandbox.act("craft", recipe="Chest").data["stopped"] == "bag"
    assert bag(sandbox)["Wood"] == 51
    sandbox.control("give", item="Wood", count=50, slot=slot)
    assert sandbox.act("craft", recipe="Chest").ok
    assert bag(sandbox)["Chest"] == 1


def test_crafting_completes_a_quest(sandbox):
    sandbox.control("data", table="Quests", entries={"box": {"Title": "Box", "Crafted": "(BC)130", "Reward": 5}})
    sandbox.control("quest", id="box")
    sandbox.control("give", item="Wood", count=50)
    assert sandbox.act("craft", recipe="Chest").ok
    assert sandbox.read("Game1.player.questLog[0].completed")


def test_cooks_at_home_from_the_bag_and_the_fridge(sandbox):
    fridge = {"x": 3, "y": 4, "location": "FarmHouse"}
    sandbox.control("learn", recipe="Omelet")
    sandbox.control("give", item="Egg", count=2)
    assert "kitchen" in sandbox.act("craft", recipe="Omelet").message
    sandbox.reset()
    sandbox.control("kitchen")
    sandbox.control("learn", recipe="Omelet")
    sandbox.control("give", item="Egg", count=2)
    sandbox.control("chest", **fridge, items={"Milk": 3})
    assert sandbox.act("craft", recipe="omelet", count=2).ok
    assert (bag(sandbox)["Omelet"], sandbox.control("chest_contents", **fridge)) == (2, {"Milk": 1})
    assert sandbox.control("farmer")["location"] == "FarmHouse"
    assert sandbox.read('Game1.player.recipesCooked["195"]') == 2
    assert not sandbox.read("Game1.currentLocation.GetFridge().GetMutex().IsLocked()")


def test_fetches_only_what_whole_batches_use_and_says_where_more_lies(sandbox):
    near = {"x": 46, "y": 15}
    sandbox.control("chest", **near, items={"Wood": 110})
    sandbox.control("chest", x=20, y=5, location="Beach", items={"Wood": 99})
    sandbox.control("give", item="Wood", count=10)
    assert sandbox.act("craft").data["possible"]["Chest"] == 2
    reply = sandbox.act("craft", recipe="Chest", count=3)
    assert (reply.status, bag(sandbox)["Chest"]) == ("partial", 2)
    assert "at Beach (20, 5) holds 99 Wood" in reply.message
    assert sandbox.control("chest_contents", **near, location="Farm") == {"Wood": 20}


def test_a_protected_ingredient_is_neither_fetched_nor_used(sandbox):
    sandbox.control("chest", x=46, y=15, items={"Wood": 50})
    sandbox.act("protect", items=["Wood"])
    assert "is protected" in sandbox.act("craft", recipe="Chest").message
    sandbox.control("give", item="Wood", count=50)
    assert sandbox.act("craft", recipe="Chest").data["stopped"] == "protected"
    assert sandbox.control("owned")["Wood"] == 100


def test_lights_a_cookout_kit_once_and_fetches_the_cheapest_egg(sandbox):
    sandbox.control("give", item="Cookout Kit", count=2)
    assert sandbox.act("craft", recipe="Fried Egg").data["missing"] == {"Egg (Any)": 1}
    sandbox.control("chest", x=46, y=15, items={"Duck Egg": 1, "Egg": 2})
    for _ in range(2):
        assert sandbox.act("craft", recipe="Fried Egg").ok
    assert (bag(sandbox)["Fried Egg"], bag(sandbox)["Cookout Kit"]) == (2, 1)
    assert sandbox.control("chest_contents", x=46, y=15) == {"Duck Egg": 1}


def test_says_how_a_recipe_is_learnt(sandbox):
    reply = sandbox.act("craft", recipe="Furnace")
    assert "takes 20 Copper Ore, 25 Stone" in reply.message
    assert "Clint" in reply.hint
    assert sandbox.act("craft", recipe="Salad").hint == "It is learnt by mail from Emily, at 3 hearts."
    assert "the TV on spring 28 of an odd year" in sandbox.act("craft", recipe="Omelet").hint


def test_says_how_real_recipes_are_learnt(real_save):
    sandbox = real_save("save_farming")
    assert sandbox.act("craft", recipe="Crystalarium").hint == "It is learnt at Mining level 9."
    assert "at Carpenter (Robin) for 100g" in sandbox.act("craft", recipe="Wood Floor").hint
    assert sandbox.act("craft", recipe="Anvil").hint == "It is learnt with the mastery of Combat."


def test_any_wild_seeds_in_a_real_chest_make_a_tea_sapling_and_real_categories_move(real_save):
    sandbox, chest = real_save("save_farming"), {"x": 70, "y": 14, "location": "Farm"}
    sandbox.control("learn", recipe="Tea Sapling")
    assert "2 Wild Seeds (Any)" in sandbox.act("craft", recipe="Tea Sapling").message
    sandbox.control("chest", **chest, items={"Spring Seeds": 1, "Fall Seeds": 1, "Fiber": 5, "Wood": 5})
    assert sandbox.act("craft", recipe="Tea Sapling").status == "done"
    for item in ("Ancient Doll", "Spinner"):
        sandbox.control("give", item=item)
    assert sandbox.act("chest", op="store", items=["artifacts", "tackle"]).data["stored"] == 2
    assert sandbox.control("inventory")["Tea Sapling"] == 1
