"""Clients of the C# WheatStook send the next request without waiting for the farmer."""

import json

from tests.wire.sender import request


def post(sandbox, path, **body):
    return request(sandbox.urls["http"] + path, json.dumps(body).encode())


def test_a_route_behind_a_walk_still_refuses_or_answers_at_once(sandbox):
    sandbox.control("warp", x=10, y=20)
    sandbox.control("villager", name="Leah", location="Farm", tile=[12, 24])
    sandbox.control("pace", speed=0.25)
    assert post(sandbox, "/move", x=55, y=20)[1]["ok"]
    for path, body in (
        ("/tool", {"name": "Spoon"}),
        ("/select", {"name": "Spoon"}),
        ("/buy", {"index": 0}),
        ("/talk", {"target": "Pierre"}),
        ("/tractor", {"op": "fly"}),
    ):
        status, reply = post(sandbox, path, **body)
        assert (path, status, reply["ok"]) == (path, 200, False)
    assert post(sandbox, "/warp", location="Atlantis")[0] == 400
    assert post(sandbox, "/select", name="hoe")[1]["slot"] == 1
    assert post(sandbox, "/talk")[1].items() >= {"npc": "Leah", "x": 12, "y": 24}.items()
    assert post(sandbox, "/warp", location="town")[1].items() >= {"location": "Town", "x": 10, "y": 10}.items()
    assert sandbox.act("stop").data["cancelled"] == ["move_to", "select_item", "greet", "warp"]
