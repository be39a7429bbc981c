import pytest


def machine(x):
    return f"Game1.getFarm().objects[{x}, 16]"


def product(sandbox, x):
    return sandbox.read(f"{machine(x)}.heldObject.Value?.Name")


def finish(sandbox, *columns):
    for x in columns:
        sandbox.read(f"{machine(x)}.minutesElapsed(9000)")


def test_loads_as_far_as_the_fuel_goes_then_empties_and_reloads_the_same(sandbox):
    sandbox.control("put", item="Furnace", x=44, y=16, width=3)
    for item, count in (("Gold Ore", 30), ("Copper Ore", 30), ("Coal", 2)):
        sandbox.control("give", item=item, count=count)
    assert sandbox.act("tend_machines").data["idle"] == 3
    reply = sandbox.act("tend_machines", load=["copper ore"])
    assert (reply.data["loaded"], reply.data["idle"]) == (2, 1)
    finish(sandbox, 44, 45, 46)
    assert sandbox.act("briefing").data["machines"] == {"ready": 2, "idle": 1, "working": 0}
    sandbox.control("give", item="Coal", count=9)
    reply = sandbox.act("tend_machines")
    assert (reply.data["emptied"], reply.data["loaded"]) == (2, 2)
    bag = sandbox.control("inventory")
    assert (bag["Copper Bar"], bag["Copper Ore"], bag["Coal"], bag["Gold Ore"]) == (2, 10, 7, 30)


def test_never_loads_the_held_item_or_restarts_a_working_crystalarium(sandbox):
    sandbox.control("put", item="Crystalarium", x=44, y=16)
    sandbox.control("put", item="Preserves Jar", x=46, y=16)
    for item in ("Diamond", "Quartz"):
        sandbox.control("give", item=item)
    sandbox.write("Game1.player.CurrentToolIndex", sandbox.control("give", item="Melon"))
    assert sandbox.act("tend_machines", load=["Diamond"]).ok
    assert sandbox.act("tend_machines", load=["Quartz"]).status == "refused"
    finish(sandbox, 44)
    assert sandbox.act("tend_machines", load=["Quartz"]).data["emptied"] == 1
    assert (product(sandbox, 44), product(sandbox, 46)) == ("Diamond", None)
    assert {"Diamond", "Quartz", "Melon"} <= set(sandbox.control("inventory"))


def test_a_modded_machine_keeps_a_product_that_only_partly_fits(sandbox):
    rule = {"Triggers": [{"RequiredItemId": "(O)390"}], "OutputItem": [{"ItemId": "(O)330", "MinStack": 5}]}
    sandbox.control("data", table="BigCraftables", entries={"Mod.Crusher": {"Name": "Crusher"}})
    sandbox.control("data", table="Machines", entries={"(BC)Mod.Crusher": {"OutputRules": [rule]}})
    sandbox.control("put", item="Crusher", x=44, y=16)
    sandbox.control("give", item="Stone", count=3)
    assert sandbox.act("tend_machines", load=["Stone"], machine="crusher").ok
    finish(sandbox, 44)
    sandbox.control("give", item="Clay", count=997)
    sandbox.control("fill_bag", item="Sap")
    reply = sandbox.act("tend_machines")
    assert (reply.status, reply.data["left"]) == ("refused", {"for_want_of_room": 1})
    assert (product(sandbox, 44), sandbox.control("inventory")["Clay"]) == ("Clay", 997)


def test_goes_indoors_and_uses_the_lowest_quality(sandbox):
    sandbox.control("put", item="Mayonnaise Machine", x=5, y=6, location="FarmHouse")
    golden = sandbox.control("give", item="Egg", quality=2)
    sandbox.control("give", item="Egg")
    assert sandbox.act("tend_machines", load=["Egg"]).data["loaded"] == 1
    assert sandbox.control("inventory")["Egg"] == 1
    assert sandbox.read(f"Game1.player.Items[{golden}].Quality") == 2


def test_does_not_feed_a_deconstructor_unasked_or_call_a_bee_house_idle(sandbox):
    rule = {"Triggers": [{"RequiredItemId": "(O)599"}], "OutputItem": [{"ItemId": "(O)335"}], "MinutesUntilReady": 60}
    sandbox.control("data", table="BigCraftables", entries={"265": {"Name": "Deconstructor"}})
    sandbox.control("data", table="Machines", entries={"(BC)265": {"OutputRules": [rule]}})
    sandbox.control("put", item="Deconstructor", x=44, y=16)
    sandbox.control("put", item="Bee House", x=46, y=16)
    sandbox.control("give", item="Sprinkler", count=2)
    assert sandbox.act("tend_machines", load=["Sprinkler"]).data["idle"] == 0
    finish(sandbox, 44)
    assert sandbox.act("tend_machines").data["emptied"] == 1
    assert sandbox.control("inventory")["Sprinkler"] == 1


def test_baits_and_empties_a_crab_pot(sandbox):
    sandbox.control("warp", x=27, y=27)
    sandbox.control("give", item="Crab Pot")
    sandbox.control("give", item="Bait", count=5)
    ((x, y),) = sandbox.act("place", item="Crab Pot").data["tiles"]
    assert sandbox.act("tend_machines", load=["Bait"]).data["loaded"] == 1
    assert sandbox.act("briefing").data["machines"] == {"ready": 0, "idle": 0, "working": 1}
    sandbox.read(f"Game1.getFarm().objects[{x}, {y}].DayUpdate()")
    assert sandbox.act("tend_machines").ok
    bag = sandbox.control("inventory")
    assert (bag["Clam"], bag["Bait"]) == (1, 3)


def test_with_no_machines_there_is_nothing_to_do(sandbox):
    assert sandbox.act("tend_machines").status == "done"


def test_gives_ready_times_that_come_true(sandbox):
    sandbox.control("put", item="Keg", x=44, y=16)
    sandbox.control("put", item="Charcoal Kiln", x=46, y=16)
    sandbox.control("give", item="Melon")
    sandbox.control("give", item="Wood", count=10)
    reply = sandbox.act("tend_machines", load=["Melon", "Wood"])
    assert "Due: 1 Coal today 6:30 AM, 1 Melon Wine in 6 days." in reply.message
    sandbox.act("wait", until=630)
    assert sandbox.act("tend_machines").data["emptied"] == 1


def test_a_cellar_counts_only_under_a_big_house_and_takes_only_the_wine_named(sandbox):
    sandbox.control("cellars", count=2)
    assert "machines" not in sandbox.act("briefing").data
    assert sandbox.act("tend_machines").message.startswith("There are no machines.")
    sandbox.control("house_level", level=3)
    assert sandbox.act("briefing").data["machines"]["idle"] == 33
    sandbox.control("warp", location="Cellar", x=5, y=7)
    sandbox.control("give", item="Wine", flavour="Blueberry")
    sandbox.control("give", item="Wine", flavour="Melon", count=5)
    assert "Due: 1 Blueberry Wine in 56 days." in sandbox.act("tend_machines", load=["Blueberry Wine"]).message
    assert sandbox.control("inventory")["Melon Wine"] == 5


def test_protected_fuel_and_machines_are_left(sandbox):
    sandbox.control("put", item="Furnace", x=44, y=16)
    sandbox.control("put", item="Charcoal Kiln", x=46, y=16, width=2)
    for item in ("Copper Ore", "Coal", "Wood"):
        sandbox.control("give", item=item, count=30)
    sandbox.act("protect", items=["Coal"], area={"x1": 47, "y1": 16, "x2": 47, "y2": 16}, location="Farm")
    reply = sandbox.act("tend_machines", load=["Copper Ore", "Wood"])
    assert (reply.status, reply.data["left"]) == ("partial", {"protected": 2})
    assert [product(sandbox, x) for x in (44, 46, 47)] == [None, "Coal", None]


def test_incubates_an_egg_only_when_asked_and_sees_it_hatch(sandbox):
    coop = sandbox.control("animal_house", type="Big Coop", x=50, y=14, animals=[])
    sandbox.control("give", item="Egg", count=2)
    assert "loaded" not in sandbox.act("tend_machines", load=["Egg"]).data
    assert "Due: 1 Incubator in 5 days" in sandbox.act("tend_machines", load=["Egg"], machine="Incubator").message
    sandbox.control("incubate", location=coop)
    reply = sandbox.act("tend_machines")
    assert (reply.status, reply.data["hatched"], len(sandbox.control("animals"))) == ("done", 1, 1)
    assert (sandbox.control("farmer")["free"], sandbox.control("inventory")["Egg"]) == (True, 1)


@pytest.mark.parametrize("save", ["save_new", "save_farming"])
def test_a_real_save_has_no_casks_to_tend(real_save, save):
    sandbox = real_save(save)
    assert "Cask" not in sandbox.act("briefing").message + sandbox.act("tend_machines").message
