"""What is read as a save opens must not be believed once the game has changed it."""

import pytest


@pytest.mark.parametrize("save", [None, "save_farming"])
def test_every_reader_that_is_tried_works(request, sandbox, save):
    since = sandbox.sync_log()
    if save:
        request.getfixturevalue("real_save")(save)
    else:
        sandbox.reset()
    sandbox.log.wait_for("Prepared for this save", since=since)
    assert [line for line in sandbox.log.lines[since:] if "as the save opened" in line] == []


def test_a_new_way_through_a_house_is_taken(sandbox):
    sandbox.control("add_warp", location="FarmHouse", tile=[1, 8], target="Beach", arrival=[20, 4])
    sandbox.control("warp", location="Farm")
    reply = sandbox.act("travel", to="Beach")
    assert reply.ok and "FarmHouse" in reply.message, reply


def test_no_walk_is_made_to_a_door_that_has_gone(sandbox):
    sandbox.control("time", time=1300)
    for x, y in sandbox.control("action_tiles", action="LockedDoorWarp", location="Town"):
        sandbox.control("counter", action="Message 1", x=x, y=y, location="Town")
    before = sandbox.control("farmer")
    assert sandbox.act("travel", to="Saloon").status == "refused"
    assert sandbox.control("farmer")["location"] == before["location"]


def test_a_shut_door_is_not_blamed_when_a_house_has_come_to_lead_round_it(sandbox):
    assert sandbox.act("travel", to="Saloon").status == "refused"
    # The same number of warps, so nothing in the house's layout tells of it.
    for member, value in {"TargetName": "Saloon", "TargetX": 5, "TargetY": 8}.items():
        sandbox.write(f'Game1.getLocationFromName("FarmHouse").warps[0].{member}', value)
    reply = sandbox.act("travel", to="Saloon")
    assert (reply.status, sandbox.control("farmer")["location"]) == ("done", "Saloon"), reply
