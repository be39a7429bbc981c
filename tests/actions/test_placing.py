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


def sow(sandbox, tiles):
    for x, y in tiles:
        sandbox.control("soil", x=x, y=y, seed="Parsnip Seeds")


def test_a_scarecrow_goes_where_it_guards_the_most_and_the_next_guards_the_rest(sandbox):
    near, far = [(x, 16) for x in range(44, 47)], [(x, 22) for x in range(8, 15)]
    sow(sandbox, near + far)
    sandbox.control("warp", location="Farm", x=45, y=17)
    sandbox.control("give", item="Scarecrow", count=3)
    reply = sandbox.act("place", item="Scarecrow")
    assert (reply.status, reply.data["tiles"]) == ("done", [[11, 21]]), reply
    assert "7 of 10 crops" in reply.message
    assert sandbox.act("place", item="Scarecrow", cover=True).data["uncovered"] == 0
    assert placed(sandbox, "Scarecrow") == {(11, 21), (45, 15)}
    again = sandbox.act("place", item="Scarecrow", cover=True)
    assert (again.status, sandbox.control("inventory")["Scarecrow"]) == ("done", 1)


def test_sprinklers_are_spaced_over_an_area_and_go_on_when_more_are_made(sandbox):
    field = {"item": "Quality Sprinkler", "x": 8, "y": 20, "width": 6, "height": 6, "cover": True}
    sandbox.control("warp", location="Farm", x=9, y=21)
    sandbox.control("give", item="Quality Sprinkler", count=3)
    reply = sandbox.act("place", **field)
    assert (reply.status, reply.data["stopped"], reply.data["uncovered"]) == ("partial", "items", 9), reply
    sandbox.control("give", item="Quality Sprinkler", count=3)
    assert sandbox.act("place", **field).status == "done"
    assert placed(sandbox, "Quality Sprinkler") == {(9, 21), (12, 21), (9, 24), (12, 24)}


def test_covering_spares_every_crop_and_counts_those_beyond_reach(sandbox):
    crops = {(x, y) for x in range(8, 11) for y in range(20, 23)}
    sow(sandbox, crops)
    sandbox.control("give", item="Quality Sprinkler", count=9)
    sandbox.control("weather", tomorrow="Sun")
    reply = sandbox.act("place", item="Quality Sprinkler", cover=True)
    assert (reply.status, reply.data["left"]) == ("partial", {"uncovered": 1}), reply
    assert sandbox.act("sleep").ok
    rows = [row for row in sandbox.control("things", location="Farm") if row["crop"]]
    assert {(row["x"], row["y"]) for row in rows if row["watered"]} == crops - {(9, 21)}


def test_says_what_is_in_the_way_and_advises_clearing_only_debris(sandbox):
    sow(sandbox, [(45, 16)])
    sandbox.control("put", item="Weeds", x=45, y=18)
    sandbox.control("give", item="Chest")
    on_crop, on_weeds = (sandbox.act("place", item="Chest", x=45, y=y) for y in (16, 18))
    assert "At (45, 16) there is Parsnip" in on_crop.message
    assert ("clear" in on_crop.hint, "clear" in on_weeds.hint) == (False, True)


def test_moves_what_is_placed(sandbox):
    sandbox.control("chest", x=44, y=16)
    sandbox.control("put", item="Scarecrow", x=46, y=18)
    sow(sandbox, [(30, 20)])
    before = sandbox.control("inventory")
    assert sandbox.act("place", item="chest", from_x=44, from_y=16, x=42, y=17).status == "done"
    assert sandbox.act("place", item="Scarecrow", from_x=46, from_y=18).data["covered"] == 1
    assert (placed(sandbox, "Chest"), placed(sandbox, "Scarecrow")) == ({(42, 17)}, {(30, 19)})
    assert sandbox.control("inventory") == before


def test_moves_nothing_that_would_lose_something_or_has_nowhere_to_go(sandbox):
    sandbox.control("chest", x=44, y=16, items={"Wood": 5})
    for x, item in enumerate(("Furnace", "Wood Fence", "Scarecrow"), start=45):
        sandbox.control("put", item=item, x=x, y=16)
    sandbox.control("give", item="Copper Ore", count=5)
    sandbox.control("give", item="Coal")
    assert sandbox.act("tend_machines", load="Copper Ore").ok
    before = sandbox.control("standing")
    moves = (("Chest", 44, "5 Wood"), ("Furnace", 45, "Copper Bar"), ("Wood Fence", 46, "loss"), ("Keg", 47, "No Keg"))
    for item, x, reason in moves:
        assert reason in sandbox.act("place", item=item, from_x=x, from_y=16, x=42, y=18).message
    assert "Chest" in sandbox.act("place", item="Scarecrow", from_x=47, from_y=16, x=44, y=16).message
    sandbox.act("protect", items=["Scarecrow"])
    assert "protected" in sandbox.act("place", item="Scarecrow", from_x=47, from_y=16).message
    assert sandbox.control("standing") == before


def test_covers_and_moves_among_the_debris_of_a_real_farm(real_save):
    sandbox = real_save("save_quests")
    sandbox.control("give", item="Scarecrow")
    assert sandbox.act("till", count=5).ok
    reply = sandbox.act("place", item="Scarecrow")
    assert (reply.status, reply.data["uncovered"]) == ("done", 0), reply
    [(x, y)] = placed(sandbox, "Scarecrow")
    assert sandbox.act("place", item="Scarecrow", from_x=x, from_y=y).data["lifted"] == 1
    assert len(placed(sandbox, "Scarecrow")) == 1


def test_a_single_step_sets_no_bomb_beside_something_made(sandbox):
    sandbox.control("warp", location="Farm", x=10, y=20, facing=2)
    sandbox.control("put", item="Wood Fence", x=12, y=22)
    sandbox.control("give", item="Cherry Bomb")
    sandbox.act("select_item", name="Cherry Bomb")
    reply = sandbox.act("place_item")
    assert (reply.status, sandbox.control("inventory").get("Cherry Bomb")) == ("refused", 1)
    assert "Fence" in reply.message
