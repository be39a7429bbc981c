"""Every action that takes a location knows it by the same names."""

import pytest

from wheatstook.engine.registry import all_actions

OTHER_ARGUMENTS = {
    "chest": {"op": "find"},
    "gather": {"item": "forage"},
    "place": {"item": "Chest"},
    "plant": {"seed": "Parsnip Seeds", "count": 1},
    "till": {"count": 1},
    "fish": {"count": 1},
}
TAKERS = [(name, "location") for name, action in all_actions().items() if "location" in action.model.model_fields] + [
    ("travel", "to")
]
PLACES = {"home": "FarmHouse", "Pelican Town": "Town", "农场": "Farm"}


@pytest.mark.parametrize(("action", "parameter"), TAKERS)
def test_everyday_names_are_known(sandbox, action, parameter):
    """The farmer starts in the place meant, so a name taken for another place shows as a walk away."""
    sandbox.act("cheat_mode_enable")
    for item in ("Bamboo Pole", "Chest", "Chest", "Chest"):
        sandbox.control("give", item=item)
    arguments = OTHER_ARGUMENTS.get(action, {})
    assert "closest" in sandbox.act(action, **arguments, **{parameter: "Atlantis"}).data
    for name, meant in PLACES.items():
        sandbox.control("warp", location=meant)
        reply = sandbox.act(action, **arguments, **{parameter: name})
        assert "closest" not in reply.data, reply.message
        assert sandbox.control("farmer")["location"] == meant, reply.message


@pytest.mark.parametrize(("name", "meant"), PLACES.items())
def test_a_shop_is_found_by_the_everyday_name_of_its_place(sandbox, name, meant):
    sandbox.control("warp", location="Beach")
    sandbox.read(f'Game1.getLocationFromName("{meant}").setMapTile(2, 2, 7, "Buildings", "valley", "OpenShop Saloon")')
    assert "Saloon: " in sandbox.act("shop", op="list", at=name).message
