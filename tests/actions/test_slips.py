import pytest

from wheatstook.actions.registry import all_actions
from wheatstook.model.outcome import BadRequest

CORNERS = {"x1": 1, "y1": 2, "x2": 3, "y2": 4}


@pytest.mark.parametrize(
    ("name", "sent", "meant"),
    [
        ("shop", {"op": "Buy", "item": "Potato", "at": "", "wait": None}, {"op": "buy", "item": "Potato"}),
        ("clear", {"kinds": ["Weeds", "STONES"]}, {"kinds": ["weeds", "stones"]}),
        ("ship", {"items": "Wood"}, {"items": ["Wood"]}),
        ("ship", {"items": '["Wood", "Sap"]'}, {"items": ["Wood", "Sap"]}),
        ("till", CORNERS, {"area": CORNERS}),
        ("till", {"area": '{"x1": 1, "y1": 2, "x2": 3, "y2": 4}'}, {"area": CORNERS}),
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
    ],
)
def test_any_other_is_refused(name, sent, named):
    with pytest.raises(BadRequest) as raised:
        all_actions()[name].validate(sent)
    assert named in raised.value.message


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
