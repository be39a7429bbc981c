"""The views of the state, and of jobs and events."""

from tests.companion.helpers import say
from tests.wire.case import case
from tests.wire.cases_basics import stand_in_the_field


def arrange(sandbox):
    stand_in_the_field(sandbox)
    sandbox.control("put", item="stone", x=10, y=21)
    sandbox.control("soil", x=9, y=20, seed="Parsnip Seeds", ripe=True, watered=True)
    sandbox.control("tree", x=11, y=19)


@case("GET /status")
def describes_a_solo_game_and_the_title_screen(sandbox, send):
    reply = send()
    assert sandbox.urls["http"].endswith(f":{reply['port']}")
    assert (reply["server"], reply["isHost"], reply["worldReady"]) == ("WheatStook", True, True)
    sandbox.control("return_to_title")
    sandbox.until(lambda: not send()["worldReady"])
    assert sandbox.client.request("/state")["worldReady"] is False
    assert send.to("POST /stop")()["status"] == "stopped"
    assert send.to("POST /move").refused(x=1, y=1)["error"] == "World not ready"
    assert "World not ready" in send.to("interact").refused()["message"]


@case("GET /status", farmhand=True)
def describes_a_farmhand(sandbox, send):
    reply = send()
    assert (reply["role"], reply["isHost"], reply["isMultiplayer"]) == ("FARMHAND", False, True)


@case("GET /state")
@case("GET /state", farmhand=True)
def describes_the_farmer_and_the_farm(sandbox, send):
    arrange(sandbox)
    sandbox.write("Game1.player.Stamina", 99.5)
    plain, full = send(), send(full=1)
    player = plain["player"]
    assert (player["stamina"], player["money"], player["facingDirection"]) == (99.5, 500, 2)
    assert player["tile"] == {"x": 10, "y": 20, "chunk": {"x": 2, "y": 4, "size": 5}, "sub": {"x": 0, "y": 0}}
    assert "Farmhouse" in [building["type"] for building in plain["buildings"]]
    assert (plain["inventory"], plain["chunk"]["tiles"]) == (full["inventory"], [])
    assert {item["name"]: item["stack"] for item in full["inventory"]} == sandbox.control("inventory")
    assert full["chunk"]["tiles"] == [
        {"x": 11, "y": 19, "passable": False, "obj": None, "terrain": "Tree:1"},
        {"x": 9, "y": 20, "passable": True, "obj": None, "terrain": "HoeDirt:Parsnip", "cropId": "(O)24"},
        {"x": 10, "y": 21, "passable": False, "obj": "Stone", "terrain": None, "objectId": "(O)343"},
    ]
    assert "problems" not in full
    sandbox.control("warp", location="BusStop", x=12, y=5)
    away = send()
    assert (away["buildings"], away["farmBuildings"]) == ([], plain["buildings"])


@case("GET /surroundings", "GET /ctx")
def lists_the_notable_tiles_and_loose_items(sandbox, send):
    arrange(sandbox)
    sandbox.control("drop", item="Wood", x=20, y=20)
    reply = send()
    assert reply["center"] == {"x": 10, "y": 20}
    assert reply["tiles"][1:] == [
        {
            "x": 9,
            "y": 20,
            "passable": True,
            "terrain": "HoeDirt",
            "watered": True,
            "crop": "Parsnip",
            "cropId": "(O)24",
            "harvestable": True,
        },
        {"x": 10, "y": 21, "passable": False, "object": "Stone", "objectId": "(O)343"},
    ]
    assert [item["item"] for item in reply["groundItems"]] == ["Wood"]


@case("GET /ctx")
def draws_the_radius(sandbox, send):
    arrange(sandbox)
    reply = send(radius=1)
    assert reply["map"] == "..T\nCP.\n.o."
    assert [(cell["x"], cell["y"]) for cell in reply["grid"] if not cell["walkable"]] == [(11, 19), (10, 21)]


@case("GET /inventory")
def lists_a_row_with_its_empty_slots(sandbox, send):
    sandbox.control("give", item="Wood", count=7, slot=9)
    reply = send(row=5)
    assert (reply["row"], reply["totalRows"], len(reply["slots"])) == (0, 1, 12)
    assert [reply["slots"][9][key] for key in ("hotkey", "name", "stack")] == ["0", "Wood", 7]
    assert reply["slots"][11] == {"index": 11, "hotkey": None, "name": None, "stack": None, "category": None}


@case("get_state")
@case("get_state", farmhand=True)
def pushes_the_whole_state(sandbox, send):
    arrange(sandbox)
    sandbox.control("clump", x=14, y=20)
    sandbox.control("monster", x=30, y=20)
    send()
    near = send.state["surroundings"]
    rows = near["asciiMap"].split("\n")
    assert [row[29:32] for row in rows[29:32]] == ["..T", "C@.", ".O."]
    assert {len(rows), *map(len, rows)} == {61}
    assert [near["tileInFront"][key] for key in ("objectName", "requiredTool", "isPassable")] == [
        "Stone",
        "Pickaxe",
        False,
    ]
    crop = next(each for each in near["nearbyTerrainFeatures"] if each["hasCrop"])
    assert (crop["x"], crop["cropName"], crop["isReadyForHarvest"], crop["daysUntilHarvest"]) == (9, "Parsnip", True, 0)
    assert [(clump["type"], clump["hitsRequired"]) for clump in near["nearbyResourceClumps"]] == [("large_stump", 999)]
    assert [monster["name"] for monster in near["nearbyMonsters"]] == ["Green Slime"]
    assert (send.state["world"]["locationType"], send.state["time"]["dayOfWeek"]) == ("farm", "Monday")
    assert "problems" not in send.state


@case("GET /jobs", "GET /jobs/{id}")
def remembers_a_job(sandbox, send):
    job = send.to("POST /face")(direction=3)["job"]
    reply = send(id=job)
    listed = reply["jobs"][0] if "jobs" in reply else reply
    assert (listed["job"], listed["action"], listed["status"]) == (job, "face_direction", "done")


@case("GET /events")
def tells_what_has_happened_since(sandbox, send):
    latest = send()["latest"]
    sandbox.write("Game1.player.Stamina", 5)
    sandbox.until(lambda: "energy" in [event["kind"] for event in send(after=latest)["events"]])
    assert all(event["number"] > latest for event in send(after=latest)["events"])


@case("GET /chat/unread")
def hands_over_what_the_player_said_once(sandbox, send):
    send()
    say(sandbox, "Good morning")
    lines = sandbox.until(lambda: send()["messages"])
    assert [line["message"] for line in lines] == ["Good morning"]
    assert send()["messages"] == []
