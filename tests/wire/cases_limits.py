"""The owner's limits and the day's record."""

import json

from tests.wire.case import case


@case("protect")
def adds_limits_and_never_loosens_one(sandbox, send):
    assert send()["message"] == "Nothing is protected."
    send(gold=400, items=["parsnips", "(O)72"], location="farm", area={"x1": 9, "y1": 8, "x2": 5, "y2": 6})
    assert "Only the player" in send.refused(gold=399)["message"]
    assert "Diamond" in send.refused(items=["Dimond"])["message"]
    send.refused(area={"x1": 900, "y1": 900, "x2": 901, "y2": 901})
    (path,) = sandbox.home.glob("wheatstook_saves/*/limits.json")
    area = {"location": "Farm", "x1": 5, "y1": 6, "x2": 9, "y2": 8}
    stored = {"version": 1, "gold": 400, "items": ["Parsnip", "Diamond"], "areas": [area]}
    assert json.loads(path.read_text("utf-8")) == stored
    assert "Farm (5, 6) to (9, 8)" in send()["message"]


@case("record")
def tells_what_the_day_cost(sandbox, send):
    x, y = sandbox.control("open_plot", width=1, height=1)
    sandbox.control("put", item="Twig", x=x, y=y, location="Farm")
    sandbox.act("clear")
    said = send()
    assert (said["gold"], said["items"], said["things"]) == (0, 0, 1)
    assert "sandbox (clear): removed 1 Twig in Farm" in said["message"]
    send.refused(days_ago=1)
