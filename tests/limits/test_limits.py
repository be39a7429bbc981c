"""Setting, keeping and lifting limits, and working round them."""

import json

import pytest

from wheatstook.engine.limits import Limits, ProtectedArea
from wheatstook.engine.routines import Routine
from wheatstook.model.geometry import Area

COOP = "Coop0a1b2c3d-0000-4000-8000-0123456789ab"
BOX = {"x1": 11, "y1": 21, "x2": 12, "y2": 22}


def limits_file(sandbox):
    return next(sandbox.home.glob("wheatstook_saves/*/limits.json"))


def tiles(sandbox, wanted=lambda row: True):
    return {(row["x"], row["y"]) for row in sandbox.control("things", x=5, y=18, width=12, height=8) if wanted(row)}


@pytest.fixture
def field(sandbox):
    sandbox.control("warp", location="Farm", x=10, y=20, facing=2)
    sandbox.act("protect", area=BOX)
    return sandbox


def test_a_bare_building_name_stands_for_each_of_its_kind():
    limits = Limits(areas=(ProtectedArea(location="coop"), ProtectedArea(location="farm", x1=9, y1=9, x2=3, y2=3)))
    assert str(limits.area_over(COOP, Area(2, 2, 2, 2))) == "all of coop"
    assert limits.area_over("Farm", Area(9, 9, 10, 10))
    assert not limits.area_over("Farm", Area(10, 9, 11, 10))
    assert not limits.area_over("FarmHouse", Area(5, 5, 5, 5))


def test_files_as_players_type_them_are_understood():
    limits = Limits.model_validate({"Version": "1", "gold": None, "items": [" Ancient\u00a0Fruit "]})
    assert (limits.gold, bool(limits.item_among(["Ancient Fruit"]))) == (0, True)
    assert Routine.model_validate({"name": "a", "steps": ["water"], "at": "22:30"}).at == 2230


@pytest.mark.parametrize(
    ("model", "given", "cause"),
    [
        (Limits, {"areas": [{"location": "Farm", "x1": 3, "y1": 4}]}, "give all of x1"),
        (Limits, {"version": 2}, "only version 1"),
        (Limits, {"itmes": ["Wood"]}, "itmes"),
        (Routine, {"name": "a", "steps": ["water"], "at": 675}, "675 is not a time"),
    ],
)
def test_an_entry_that_could_be_misread_is_rejected_with_its_cause(model, given, cause):
    with pytest.raises(ValueError, match=cause):
        model.model_validate(given)


def test_joining_never_loosens():
    wide = Limits(gold=900, items=("Diamond",), areas=(ProtectedArea(location="Farm"),))
    narrow = Limits(gold=5, items=("diamonds",), areas=(ProtectedArea.of("Farm", Area(1, 1, 2, 2)),))
    assert wide.joined(narrow) == wide
    assert narrow.joined(wide).area_over("Farm", Area(50, 50, 50, 50))


def test_a_chore_works_round_an_area_says_so_and_may_water_it(field):
    field.control("soil", x=9, y=21, width=4, seed="Parsnip Seeds", ripe=True)
    field.control("soil", x=11, y=22, seed="Parsnip Seeds")
    reply = field.act("harvest")
    assert (reply.status, reply.data["left"]) == ("partial", {"protected": 2})
    assert "Farm (11, 21) to (12, 22) is protected" in reply.message
    assert tiles(field, lambda row: row["ripe"]) == {(11, 21), (12, 21)}
    field.act("water")
    assert (11, 22) in tiles(field, lambda row: row["watered"])


def test_a_queue_goes_on_past_a_chore_whose_work_is_all_protected(field):
    field.control("soil", x=11, y=21, seed="Parsnip Seeds", ripe=True)
    field.control("soil", x=9, y=21, seed="Parsnip Seeds")
    reply = field.act("queue", steps=["harvest", "water"])
    assert [step["status"] for step in reply.data["steps"]] == ["refused", "done"]
    assert (9, 21) in tiles(field, lambda row: row["watered"])


def test_a_chore_does_not_walk_to_what_is_protected(field):
    field.control("put", item="stone", x=11, y=22)
    assert field.act("clear").status == "refused"
    assert [field.control("farmer")[key] for key in "xy"] == [10, 20]


def test_weeds_beside_an_area_are_cut_with_the_axe(field):
    field.control("put", item="weeds", x=9, y=21, width=4)
    field.act("clear")
    assert tiles(field) == {(11, 21), (12, 21)}


def test_a_new_plot_lies_outside_the_area(field):
    assert field.act("till", count=12).data["tilled"] == 12
    assert not tiles(field) & set(Area(*BOX.values()).tiles())


def test_a_gate_in_an_area_opens_and_is_shut_again(sandbox):
    sandbox.control("warp", location="Farm", x=10, y=20)
    sandbox.control("put", item="Wood Fence", x=9, y=21, width=3, height=3)
    sandbox.control("clear", x=10, y=21, width=1, height=2)
    sandbox.control("put", item="Gate", x=10, y=21)
    sandbox.act("protect", location="Farm")
    before = sandbox.control("standing")
    assert sandbox.act("move_to", x=10, y=22).status == "done"
    assert sandbox.control("standing") == before


def test_gold_may_be_spent_down_to_the_floor(sandbox):
    sandbox.act("protect", gold=460)
    sandbox.control("warp", location="SeedShop")
    sandbox.act("shop", op="buy", item="Parsnip Seeds", count=2)
    assert "floor of 460g" in sandbox.act("shop", op="buy", item="Parsnip Seeds").message
    assert sandbox.control("farmer")["money"] == 460


def test_limits_outlast_the_session_show_in_the_briefing_and_belong_to_one_save(sandbox):
    sandbox.act("protect", gold=300, items=["Diamond"])
    sandbox.reset()
    assert "Gold stays at or above 300g. Protected items: Diamond." in sandbox.act("briefing").message
    sandbox.reset(seed=77)
    assert sandbox.act("protect").message == "Nothing is protected."


def test_the_console_sets_loosens_and_lifts(sandbox):
    for line in ("gold 5,000", "gold 200g", "item parsnip seeds", "item Diamond", "area farm 3 4 5 6", "area Town"):
        sandbox.console(f"wheatstook_protect {line}")
    assert "Protected area 3: Farm (7, 8)." in sandbox.console("wheatstook_protect area Farm (7, 8)")
    for line in ("gold lots", "area Farm 1 2 3", "item", "item Dimond", "lift area 9", "lift item Wood", "lift", "x"):
        assert "WARN" in sandbox.console(f"wheatstook_protect {line}"), line
    sandbox.console("wheatstook_protect lift item diamond")
    sandbox.console("wheatstook_protect lift area 2")
    expected = "200g. Protected items: Parsnip Seeds. Protected areas: Farm (3, 4) to (5, 6); Farm (7, 8)."
    assert sandbox.act("protect").message.endswith(expected)


def test_an_item_is_lifted_by_the_translated_name_that_protected_it(sandbox):
    sandbox.control("language", code="zh")
    assert "Protected items: Parsnip." in sandbox.console("wheatstook_protect item 防风草")
    assert "Nothing is protected." in sandbox.console("wheatstook_protect lift item 防风草")


def test_the_record_names_the_material_before_its_purpose(sandbox):
    sandbox.control("give", item="Wood", count=50)
    sandbox.act("craft", recipe="Chest")
    assert "(craft): used 50 Wood for Chest" in sandbox.console("wheatstook_record")


def test_an_unreadable_file_stops_what_is_destructive_until_it_is_mended(field):
    field.control("put", item="stone", x=10, y=21)
    field.control("soil", x=9, y=20, seed="Parsnip Seeds")
    path, broken = limits_file(field), '{"gold": 100 "items": []}'
    path.write_text(broken)
    field.until(lambda: "limits.json" in field.act("briefing").message)
    for action, arguments in (("clear", {}), ("use_tool", {"name": "Pickaxe"}), ("protect", {"gold": 900})):
        reply = field.act(action, **arguments)
        assert (reply.status, "near line 1" in reply.message) == ("refused", True)
    assert (field.act("water").status, path.read_text()) == ("done", broken)
    path.write_bytes(b'\xef\xbb\xbf{\r\n// mine\r\n"Gold": 100, "Items": ["wood", "Dimond",],}')
    field.until(lambda: "100g" in field.act("briefing").message)
    assert field.act("clear").status == "done"
    assert field.console("wheatstook_protect").count("The game knows nothing called") == 1


def test_the_hosts_limits_bind_a_farmhand_on_another_computer(coop):
    host, farmhand = coop
    farmhand.control("warp", location="Farm", x=10, y=20)
    farmhand.control("put", item="stone", x=10, y=21)
    host.console("wheatstook_protect area Farm 10 21")
    farmhand.until(lambda: "(10, 21)" in farmhand.act("protect").message)
    assert "Set by the host" in farmhand.console("wheatstook_protect lift all")
    assert "protected" in farmhand.act("clear").message
    # The farmhand reads only its own file, so this came by message.
    assert [json.loads(path.read_text())["areas"] for path in host.home.glob("*/*/farmhand_*/limits.json")] == [[]]
    limits_file(host).write_text("{")
    farmhand.until(lambda: "host's computer" in farmhand.act("protect").message)
    assert farmhand.act("clear").status == "refused"
    limits_file(host).unlink()
    farmhand.until(lambda: farmhand.act("clear").status == "done")


def test_a_routine_is_bound_and_the_record_names_it(field):
    field.control("soil", x=10, y=21, width=2, seed="Parsnip Seeds", ripe=True)
    field.act("routine", name="morning", steps=["harvest"], at=700)
    field.control("time", time=700)
    field.until(lambda: "routine morning (harvest): harvested 1 Parsnip" in field.act("record").message)
    assert tiles(field, lambda row: row["ripe"]) == {(11, 21)}


def test_the_round_of_the_animals_pets_them_in_a_protected_house_and_takes_nothing(sandbox):
    sandbox.control("animal_house", type="Coop", x=14, y=16, animals=["White Chicken"])
    sandbox.control("give", item="Hay", count=4)
    sandbox.act("protect", location="Coop")
    reply = sandbox.act("tend_animals")
    assert (reply.status, reply.data["petted"], reply.data["left"]) == ("partial", 1, {"protected": 2}), reply
    assert "all of Coop is protected" in reply.message


def test_a_limit_set_on_the_way_keeps_an_auto_grabber_full(sandbox):
    house = sandbox.control("animal_house", type="Barn", x=52, y=16, animals=["White Cow"])
    sandbox.control("put", item="Auto-Grabber", x=2, y=8, location=house)
    sandbox.control("give", item="Hay")
    sandbox.act("tend_animals")
    sandbox.act("sleep")
    sandbox.control("warp", location="Farm", x=10, y=20)
    sandbox.control("pace", paused=False, speed=1)
    job = sandbox.client.start("tend_animals").job
    sandbox.step_until("Game1.player.isMoving()")
    sandbox.act("protect", location="Barn")
    sandbox.control("pace", paused=False, speed=0)
    assert "all of Barn is protected" in sandbox.client.wait(job).message
    assert "Milk" not in sandbox.control("inventory")
