"""Moving, tools and the bag."""

from tests.wire.case import case


def farmer(sandbox):
    return sandbox.control("farmer")


def position(sandbox):
    return farmer(sandbox)["x"], farmer(sandbox)["y"]


def stand_in_the_field(sandbox):
    """At (10, 20), facing south to (10, 21), with bare diggable ground all round."""
    sandbox.control("warp", location="Farm", x=10, y=20, facing=2)


def names_in_the_field(sandbox):
    return [thing["name"] for thing in sandbox.control("things", x=5, y=15, width=12, height=12)]


@case("POST /move", "move_to")
@case("POST /move", "move_to", farmhand=True)
def walks_round_an_obstacle(sandbox, send):
    stand_in_the_field(sandbox)
    sandbox.control("put", item="stone", x=11, y=20)
    reply = send(x=12, y=20)
    assert (reply["x"], reply["y"], reply["steps"]) == (12, 20, 4)
    assert position(sandbox) == (12, 20)
    if send.state:
        assert (send.state["player"]["x"], send.state["player"]["isMoving"]) == (12, False)


@case("POST /move", "move_to")
def refuses_a_tile_that_cannot_be_reached(sandbox, send):
    stand_in_the_field(sandbox)
    for x, y in ((14, 20), (16, 20), (15, 19), (15, 21)):
        sandbox.control("put", item="stone", x=x, y=y)
    assert "nearest" in str(send.refused(x=15, y=20)).lower()
    assert "Missing parameter: y" in str(send.refused(x=15))
    assert "Invalid parameter x" in str(send.refused(x="east", y=20))
    assert position(sandbox) == (10, 20)


@case("POST /stop", "stop")
def ends_a_walk_and_answers_for_it(sandbox, send):
    stand_in_the_field(sandbox)
    sandbox.control("pace", speed=1)
    walk = send.to("POST /move").at_once(x=55, y=20)
    assert walk["steps"] == 45
    send()
    assert sandbox.client.wait(walk["job"]).status == "cancelled"
    stopped_at = sandbox.read("Game1.player.Position")
    sandbox.step(60)
    assert sandbox.read("Game1.player.Position") == stopped_at
    assert farmer(sandbox)["x"] < 55


@case("POST /face")
def turns_by_number(sandbox, send):
    assert send(direction=1)["direction"] == farmer(sandbox)["facing"] == 1
    assert "direction" in send.refused(direction=7)["error"]


@case("face_direction")
def turns_by_word_or_number(sandbox, send):
    assert send(direction="Left")["facingDirection"] == farmer(sandbox)["facing"] == 3
    assert send(direction=0)["direction"] == "up"
    assert farmer(sandbox)["facing"] == 0
    send.refused(direction="sideways")


@case("POST /interact", "interact")
def picks_a_ripe_crop(sandbox, send):
    stand_in_the_field(sandbox)
    sandbox.control("soil", x=10, y=21, seed="Parsnip Seeds", ripe=True)
    assert send()["triggered"]
    assert sandbox.control("inventory")["Parsnip"] >= 1


@case("POST /interact")
def says_whether_anything_happened(sandbox, send):
    stand_in_the_field(sandbox)
    assert send()["actionTriggered"] is False
    sandbox.control("put", item="Daffodil", x=10, y=21)
    assert send()["actionTriggered"] is True


@case("enter_door")
def enters_the_farmhouse(sandbox, send):
    stand_in_the_field(sandbox)
    assert "no door" in send.refused()["message"]
    door = next(way for way in send.state["surroundings"]["warpPoints"] if way["targetLocation"] == "FarmHouse")
    sandbox.control("warp", location="Farm", x=door["x"], y=door["y"] + 1, facing=0)
    assert send()["target"] == farmer(sandbox)["location"] == "FarmHouse"


@case("POST /tool")
def equips_by_whole_name_and_swings(sandbox, send):
    stand_in_the_field(sandbox)
    sandbox.control("put", item="twig", x=10, y=21)
    assert send(name="axe")["tool"] == "axe"
    assert (farmer(sandbox)["held"], names_in_the_field(sandbox)) == ("Axe", [])
    send.refused(name="Shears")


@case("use_tool")
def hoes_the_tile_ahead(sandbox, send):
    stand_in_the_field(sandbox)
    sandbox.act("select_item", name="Parsnip Seeds")
    send.refused()
    sandbox.act("select_item", name="Hoe")
    send()
    assert (names_in_the_field(sandbox), farmer(sandbox)["energy"]) == (["HoeDirt"], 268)


@case("use_tool_repeat")
def swings_the_count_and_clamps_it(sandbox, send):
    stand_in_the_field(sandbox)
    sandbox.act("select_item", name="Pickaxe")
    reply = send(count=3)
    assert (reply["swings"], reply["energy"], farmer(sandbox)["energy"]) == (3, 264, 264)
    assert send(count=-5)["swings"] == 1


@case("hold_tool")
def charges_an_upgraded_hoe(sandbox, send):
    stand_in_the_field(sandbox)
    sandbox.control("give", item="(T)CopperHoe")
    sandbox.act("select_item", name="Copper Hoe")
    assert send(ticks=500)["ticks"] == 180
    assert names_in_the_field(sandbox) == ["HoeDirt"] * 3


@case("switch_tool")
def selects_by_slot_or_tool(sandbox, send):
    send(slot=2)
    assert sandbox.read("Game1.player.CurrentToolIndex") == send.state["player"]["currentToolIndex"] == 2
    send(tool="Hoe")
    assert farmer(sandbox)["held"] == "Hoe"
    send.refused(slot=12)


@case("POST /select", "select_item")
def an_axe_is_not_a_pickaxe(sandbox, send):
    for name in ("Pickaxe", "Axe"):
        assert send(name=name.lower())["slot"] == sandbox.read("Game1.player.CurrentToolIndex")
        assert farmer(sandbox)["held"] == name
    assert send.refused(name="Diamond").get("slot") is None


@case("select_item")
def selects_by_slot(sandbox, send):
    assert send(slot=3)["item"] == farmer(sandbox)["held"]
    assert sandbox.read("Game1.player.CurrentToolIndex") == 3


@case("eat_item")
def eats_one_and_gains_energy(sandbox, send):
    sandbox.control("give", item="Parsnip", count=2, slot=9)
    sandbox.write("Game1.player.Stamina", 100)
    assert send(slot=9)["item"] == "Parsnip"
    assert (sandbox.control("inventory")["Parsnip"], farmer(sandbox)["energy"]) == (1, 125)
    send.refused(slot=0)


@case("bag")
def discards_some(sandbox, send):
    sandbox.control("give", item="Wood", count=5)
    send(op="discard", items=["Wood"], count=2)
    assert sandbox.control("inventory")["Wood"] == 3
    send.refused(op="wear", items=["Wood"])


@case("trash_item")
def deletes_the_stack(sandbox, send):
    sandbox.control("give", item="Wood", count=5, slot=9)
    send(slot=9)
    assert "Wood" not in sandbox.control("inventory")
    send.refused(slot=9)


@case("POST /drop", "drop_item")
def drops_one_but_seeds_only_when_confirmed(sandbox, send):
    sandbox.act("switch_tool", slot=11)
    send.refused()
    sandbox.act("select_item", name="Parsnip Seeds")
    send.refused()
    assert sandbox.control("inventory")["Parsnip Seeds"] == 15
    assert send(confirm="true")["item"] == "Parsnip Seeds"
    assert sandbox.control("inventory")["Parsnip Seeds"] == 14


@case("ship_item")
def carries_the_stack_to_the_bin(sandbox, send):
    sandbox.control("give", item="Parsnip", count=4, slot=9)
    reply = send(slot=9)
    assert (reply["quantity"], reply["pricePerUnit"], reply["totalValue"]) == (4, 35, 140)
    assert sandbox.control("shipped")["bin"] == {"Parsnip": 4}


@case("get_surroundings")
def names_what_is_near(sandbox, send):
    stand_in_the_field(sandbox)
    sandbox.control("put", item="stone", x=10, y=21)
    text = send()["message"]
    assert "Stone" in text
    assert "@" in text
    assert len(text.encode()) < 2500


@case("find_best_target")
def names_the_nearest_debris_and_never_a_chest(sandbox, send):
    stand_in_the_field(sandbox)
    sandbox.control("put", item="Chest", x=10, y=21)
    sandbox.control("put", item="twig", x=13, y=20)
    for spelling in ("target_type", "targetType", "type"):
        text = send(**{spelling: "debris"})["message"]
        assert "TARGET: Twig" in text
        assert "move_to x=12 y=20" in text


@case("clear_target")
def removes_debris_and_never_a_chest(sandbox, send):
    stand_in_the_field(sandbox)
    sandbox.control("put", item="Chest", x=10, y=21)
    sandbox.control("put", item="stone", x=13, y=20)
    assert "Cleared" in send(targetType="debris")["message"]
    send.refused(targetType="debris")
    assert names_in_the_field(sandbox) == ["Chest"]


@case("POST /area")
@case("POST /area", farmhand=True)
def waters_on_foot_and_harvests_once(sandbox, send):
    stand_in_the_field(sandbox)
    box = {"x1": 14, "y1": 22, "x2": 12, "y2": 22}
    assert send(**box)["area"] == {"x": 12, "y": 22, "w": 3, "h": 1}
    sandbox.control("soil", x=12, y=22, width=4, seed="Parsnip Seeds")
    job = send.at_once(op="WATER", **box)["job"]
    assert send.to("GET /jobs/{id}")(id=job)["outcome"]["status"] == "done"
    assert [
        soil["watered"] for soil in sorted(sandbox.control("things", y=22, height=1), key=lambda soil: soil["x"])
    ] == [True] * 3 + [False]
    assert farmer(sandbox)["energy"] == 264
    sandbox.control("soil", x=12, y=24, width=2, seed="Parsnip Seeds", ripe=True)
    for _ in range(2):
        send(op="harvest", x1=12, y1=24, x2=14, y2=24)
        assert sandbox.control("inventory")["Parsnip"] == 2
    assert "Unknown op" in send.refused(op="burn")["error"]


PLOT = {"x1": 12, "y1": 22, "x2": 13, "y2": 22}


def soils(sandbox, field):
    return [soil[field] for soil in sandbox.control("things", x=12, y=22, width=2, height=1)]


@case("clear")
def clears_an_area_but_not_a_misspelt_one(sandbox, send):
    sandbox.control("put", item="stone", x=12, y=22, width=3)
    send.refused(areas=PLOT)
    send(area=PLOT)
    assert names_in_the_field(sandbox) == ["Stone"]


@case("till")
def tills_an_area(sandbox, send):
    send(area=PLOT)
    assert soils(sandbox, "kind") == ["HoeDirt"] * 2


@case("plant")
def sows_the_soil(sandbox, send):
    sandbox.control("soil", x=12, y=22, width=2)
    send(seed="parsnip seeds")
    assert soils(sandbox, "crop") == ["Parsnip"] * 2


@case("water")
def waters_the_crops(sandbox, send):
    sandbox.control("soil", x=12, y=22, width=2, seed="Parsnip Seeds")
    send()
    assert soils(sandbox, "watered") == [True] * 2


@case("harvest")
def picks_the_crops(sandbox, send):
    sandbox.control("soil", x=12, y=22, width=2, seed="Parsnip Seeds", ripe=True)
    assert send()["gained"] == {"Parsnip": sandbox.control("inventory")["Parsnip"]}
    assert soils(sandbox, "crop") == [None] * 2


@case("gather")
def collects_wood(sandbox, send):
    sandbox.control("put", item="twig", x=12, y=22, width=2)
    send(item="Wood", amount=2)
    assert sandbox.control("inventory")["Wood"] >= 2


@case("ship")
def ships_all_but_what_is_kept(sandbox, send):
    sandbox.control("give", item="Parsnip", count=4)
    send(items=["Parsnip"], keep=1)
    assert sandbox.control("shipped")["bin"] == {"Parsnip": 3}


@case("queue")
def runs_steps_in_order(sandbox, send):
    send(
        steps=[{"tool": "till", "arguments": {"area": PLOT}}, {"tool": "plant", "arguments": {"seed": "Parsnip Seeds"}}]
    )
    assert soils(sandbox, "crop") == ["Parsnip"] * 2


@case("pass_time", "wait")
def lets_the_clock_run(sandbox, send):
    send(until=630)
    assert farmer(sandbox)["time"] >= 630


@case("briefing")
def counts_the_dry_crops(sandbox, send):
    sandbox.control("soil", x=12, y=22, width=7, seed="Parsnip Seeds")
    assert "7 dry" in send()["message"]
