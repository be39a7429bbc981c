import json

import pytest

from wheatstook.engine.registry import all_actions
from wheatstook.model.outcome import BadRequest

CORNERS = {"x1": 1, "y1": 2, "x2": 3, "y2": 4}


@pytest.mark.parametrize(
    ("name", "sent", "meant"),
    [
        ("shop", {"op": "Buy", "item": "Potato", "at": "", "wait": None}, {"op": "buy", "item": "Potato"}),
        ("clear", {"kinds": ["Weeds", "STONES"]}, {"kinds": ["weeds", "stones"]}),
        ("ship", {"items": "Wood"}, {"items": ["Wood"]}),
        ("ship", {"items": '["Wood", "Sap"]'}, {"items": ["Wood", "Sap"]}),
        ("queue", {"steps": ["water"]}, {"steps": [{"tool": "water"}]}),
        ("till", CORNERS, {"area": CORNERS}),
        ("till", {"area": '{"x1": 1, "y1": 2, "x2": 3, "y2": 4}'}, {"area": CORNERS}),
        ("till", {"count": "", "location": "null"}, {}),
        ("till", {"area": [1, 2, 3, 4]}, {"area": CORNERS}),
        ("till", {"area": "[1, 2, 3, 4]"}, {"area": CORNERS}),
        ("till", {"area": "1, 2, 3, 4"}, {"area": CORNERS}),
        ("till", {"area": [[1, 2], [3, 4]]}, {"area": CORNERS}),
        ("clear", {"kinds": '["Weeds"]'}, {"kinds": ["weeds"]}),
        ("cheat_upgrade_backpack", {"size": "24"}, {"size": 24}),
        ("stop", {"random_string": "x"}, {}),
        ("stop", {"_dummy": True, "input": ""}, {}),
        ("queue", {"steps": {"tool": "water", "arguments": None}}, {"steps": ["water"]}),
    ],
)
def test_a_slip_with_one_meaning_is_mended(name, sent, meant):
    action = all_actions()[name]
    assert action.validate(sent) == action.validate(meant)


@pytest.mark.parametrize(
    ("name", "sent", "named"),
    [
        ("till", {"x1": 1, "y1": 2}, "x1: there is no such name"),
        ("till", {"area": ""}, "area"),
        ("till", {"area": CORNERS} | CORNERS, "x1: there is no such name"),
        ("till", {"area": "{x1"}, "area"),
        ("talk", {"name": ""}, "name"),
        ("ship", {"items": ""}, "items"),
        ("till", {"area": [1, 2, 3]}, "four numbers"),
        ("till", {"area": CORNERS | {"x1": None}}, "x1"),
        ("till", {"count": "some"}, "count"),
        ("ship", {"items": [None]}, "items"),
        ("stop", {"job": 3}, "job"),
    ],
)
def test_any_other_is_refused(name, sent, named):
    with pytest.raises(BadRequest) as raised:
        all_actions()[name].validate(sent)
    assert named in raised.value.message


def test_slips_within_a_queue_are_mended_too(sandbox):
    sandbox.control("soil", x=44, y=15, seed="Parsnip Seeds")
    steps = [
        {"tool": "mcp__wheatstook__water", "arguments": '{"area": [40, 14, 45, 17], "location": "null", "bare": ""}'},
        {"tool": "wait", "arguments": {"seconds": 1}},
        {"tool": "harvest", "arguments": None},
    ]
    ended = sandbox.act("queue", steps=steps).data["steps"]
    assert [step["status"] for step in ended] == ["done"] * 3
    assert ended[0]["watered"] == 1


def test_an_area_of_zeros_is_named_in_the_reply(sandbox):
    assert "Looked at (0, 0) to (0, 0) of Farm" in sandbox.act("water", area=dict.fromkeys(CORNERS, 0)).message


def test_a_chore_takes_a_location_as_it_is_typed(sandbox):
    sandbox.control("soil", x=10, y=20, seed="Parsnip Seeds")
    sandbox.control("warp", location="BusStop", x=12, y=5)
    assert sandbox.act("water", location="farm").data["watered"] == 1
    assert "Farm" in sandbox.act("water", location="Fram").hint


def test_tilling_says_when_the_soil_was_there_already(sandbox):
    sandbox.control("soil", x=10, y=20, width=3)
    assert "Tilled 0 tiles. 3 were empty soil already" in sandbox.act("till", count=2).message


def test_a_refusal_says_where_to_find_what_is_lacking(sandbox):
    assert "descend_mines" in sandbox.act("gather", item="copper ore").hint
    assert "Willy" in sandbox.act("fish").hint
    assert sandbox.act("shop", op="sell").message == "Missing parameter: item"


def test_a_tile_off_the_map_is_called_that(sandbox):
    assert "64 by 48" in sandbox.act("water", area={"x1": 500, "y1": 1, "x2": 502, "y2": 2}).message
    assert "64 by 48" in sandbox.act("travel", to="Farm", x=500, y=2).message


def test_replies_hold_the_fact_needed_next(sandbox):
    sandbox.control("soil", x=10, y=20, seed="Parsnip Seeds")
    assert "The next ripen in 4d." in sandbox.act("briefing").message
    assert "Bean Starter 10d then every 3d" in sandbox.act("briefing").message
    sandbox.control("give", item="Parsnip", count=2)
    assert "Shipped 2 Parsnip," in sandbox.act("ship").message
    assert "op=add" in sandbox.act("memory", text="Leah likes driftwood").message


def test_the_rod_that_the_hint_names_can_be_bought(sandbox):
    sandbox.control("time", time=1000)
    assert sandbox.act("shop", op="buy", item="Bamboo Pole").data["gained"] == {"Bamboo Pole": 1}


def test_an_event_does_not_claim_that_a_closed_menu_is_open(sandbox):
    since = sandbox.client.request("/events")["latest"]
    sandbox.control("confirmation", text="Quit?")
    sandbox.until(lambda: "A menu opened" in str(sandbox.client.request(f"/events?after={since}")))


def test_a_wall_is_not_something_to_clear(sandbox):
    sandbox.control("give", item="Chest")
    assert sandbox.act("place", item="Chest", x=45, y=7).data["left"] == {"where_the_game_forbids_it": 1}


FLOOD = dict.fromkeys(map(str, range(300)), 1)


@pytest.mark.parametrize("arguments", [FLOOD, {"area": FLOOD}, {"area": json.dumps(FLOOD)}])
def test_a_flood_of_wrong_arguments_is_refused_without_being_listed(arguments):
    with pytest.raises(BadRequest, match="More than 200 parameters are invalid"):
        all_actions()["water"].validate(arguments)


@pytest.mark.parametrize("sent", [{"bogus": 1}, {f"bogus{number}": 1 for number in range(1000)}], ids=["one", "many"])
def test_a_refusal_lists_the_arguments(sent):
    with pytest.raises(BadRequest) as raised:
        all_actions()["place_item"].validate(sent)
    assert raised.value.hint == "place_item takes slot."
