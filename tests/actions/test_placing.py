def placed(sandbox, name):
    return {(row["x"], row["y"]) for row in sandbox.control("things") if row["name"] == name}


def test_fills_an_area_round_a_crop_and_can_still_walk_away(sandbox):
    sandbox.control("give", item="Wood Fence", count=20)
    sandbox.control("soil", x=45, y=16, seed="Parsnip Seeds")
    sandbox.control("warp", x=46, y=17)
    reply = sandbox.act("place", item="Wood Fence", x=45, y=16, width=3, height=3)
    assert (reply.status, reply.data["left"]) == ("partial", {"occupied": 1}), reply
    assert len(placed(sandbox, "Wood Fence")) == 8
    assert sandbox.control("inventory")["Wood Fence"] == 12
    assert sandbox.act("move_to", x=40, y=20).ok


def test_leaves_a_dead_end_before_plugging_it(sandbox):
    for x, y in ((44, 17), (45, 16), (45, 18), (46, 16), (46, 18)):
        sandbox.control("put", item="Scarecrow", x=x, y=y)
    sandbox.control("warp", x=45, y=17)
    sandbox.control("give", item="Chest")
    assert sandbox.act("place", item="Chest", x=46, y=17).ok
    assert sandbox.control("farmer")["x"] == 47


def test_finds_a_spare_tile_and_a_tree_for_a_tapper(sandbox):
    sandbox.control("give", item="Chest")
    sandbox.control("give", item="Tapper")
    sandbox.control("tree", x=46, y=17)
    reply = sandbox.act("place", item="chest")
    assert placed(sandbox, "Chest") == {tuple(reply.data["tiles"][0])}
    assert sandbox.act("place", item="Tapper").data["tiles"] == [[46, 17]]


def test_calling_again_goes_on_where_the_items_ran_out(sandbox):
    row = {"item": "Torch", "x": 44, "y": 16, "width": 4}
    sandbox.control("give", item="Torch", count=2)
    assert sandbox.act("place", **row).data["stopped"] == "items"
    sandbox.control("give", item="Torch", count=5)
    assert sandbox.act("place", **row).data["placed"] == 2
    assert len(placed(sandbox, "Torch")) == 4


def test_refuses_bombs_seeds_tools_and_tiles_off_the_map(sandbox):
    sandbox.control("give", item="(O)287")
    sandbox.control("give", item="Chest")
    before = sandbox.control("inventory")
    for item, x in (("Bomb", 45), ("Parsnip Seeds", 45), ("Axe", 45), ("Chest", 900)):
        assert sandbox.act("place", item=item, x=x, y=16).status == "refused"
    assert sandbox.control("inventory") == before


def test_a_placed_sprinkler_waters_in_the_morning(sandbox):
    sandbox.control("give", item="Sprinkler")
    sandbox.control("soil", x=45, y=16, seed="Parsnip Seeds")
    sandbox.control("weather", tomorrow="Sun")
    assert sandbox.act("place", item="Sprinkler", x=46, y=16).ok
    assert sandbox.act("sleep").ok
    assert sandbox.control("things", x=45, y=16, width=1, height=1, location="Farm")[0]["watered"]


def test_it_never_cuts_off_a_door_but_a_gate_or_a_path_may_lie_there(sandbox):
    sandbox.control("warp", location="Farm", x=48, y=13)
    for item in ("Wood Fence", "Gate", "Wood Path"):
        sandbox.control("give", item=item, count=3)
    reply = sandbox.act("place", item="Wood Fence", x=47, y=11, width=3)
    assert (reply.status, "cut off the door" in reply.message) == ("refused", True), reply
    assert not placed(sandbox, "Wood Fence")
    assert sandbox.act("place", item="Wood Path", x=47, y=11, width=3).data["placed"] == 3
    for item, x in (("Wood Fence", 47), ("Wood Fence", 49), ("Gate", 48)):
        assert sandbox.act("place", item=item, x=x, y=11).status == "done"
    assert sandbox.act("sleep").status == "done"
