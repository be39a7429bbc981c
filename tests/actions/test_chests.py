from collections import Counter

NEAR, FAR = {"x": 46, "y": 15}, {"x": 38, "y": 18}


def held(sandbox, chest):
    return sandbox.control("chest_contents", **chest)


def is_locked(sandbox, chest):
    return sandbox.read(f"Game1.getFarm().objects[{chest['x']}, {chest['y']}].GetMutex().IsLocked()")


def test_stores_beside_its_own_kind_and_keeps_the_tools(sandbox):
    sandbox.control("chest", **NEAR)
    sandbox.control("chest", **FAR, items={"Wood": 5})
    sandbox.control("give", item="Wood", count=20)
    assert sandbox.act("chest", op="store").ok
    assert (held(sandbox, FAR), held(sandbox, NEAR)) == ({"Wood": 25}, {"Parsnip Seeds": 15})
    assert set(sandbox.control("inventory")) == {"Axe", "Hoe", "Watering Can", "Pickaxe", "Scythe"}
    assert not is_locked(sandbox, NEAR)
    assert not is_locked(sandbox, FAR)


def test_fetches_a_count_from_chests_in_two_locations(sandbox):
    indoors = {"x": 5, "y": 6, "location": "FarmHouse"}
    sandbox.control("chest", **NEAR, items={"Stone": 10, "Coal": 1})
    sandbox.control("chest", **indoors, items={"Stone": 30})
    found = sandbox.act("chest", op="find", items=["stones"]).data["chests"]
    assert [(row["location"], row["items"]) for row in found] == [("Farm", {"Stone": 10}), ("FarmHouse", {"Stone": 30})]
    assert sandbox.act("chest", op="fetch", items=["stone"], count=25).ok
    assert (sandbox.control("inventory")["Stone"], held(sandbox, indoors)) == (25, {"Stone": 15})
    assert "Coal" in sandbox.act("chest", op="fetch", items=["Cole"]).hint


def test_a_tool_goes_in_and_comes_out_as_it_was(sandbox):
    sandbox.control("chest", **NEAR)
    sandbox.write("Game1.player.Items[2].WaterLeft", 7)
    assert sandbox.act("chest", op="store", items=["Watering Can"]).ok
    assert sandbox.act("chest", op="fetch", items=["Watering Can"]).ok
    assert sandbox.read("Game1.player.Items[2].WaterLeft") == 7


def test_what_does_not_fit_stays_where_it_was(sandbox):
    sandbox.control("chest", **NEAR, items={"Wood": 36 * 999 - 4})
    sandbox.control("give", item="Wood", count=990)
    reply = sandbox.act("chest", op="store", items=["Wood"])
    assert (reply.status, reply.data["stopped"], sandbox.control("inventory")["Wood"]) == ("partial", "chests", 986)
    sandbox.control("fill_bag")
    reply = sandbox.act("chest", op="fetch", items=["Wood"], count=100)
    assert (reply.status, reply.data["stopped"], reply.data["fetched"]) == ("partial", "bag", 13)
    assert held(sandbox, NEAR) == {"Wood": 36 * 999 - 13}


def test_a_chest_in_use_is_left_alone(sandbox):
    sandbox.control("chest", **NEAR, items={"Coal": 3})
    sandbox.control("occupy_chest", **NEAR)
    reply = sandbox.act("chest", op="fetch", items=["Coal"])
    assert reply.status == "refused"
    assert "Someone else" in reply.message
    assert held(sandbox, NEAR) == {"Coal": 3}
    assert is_locked(sandbox, NEAR)


def test_a_cancel_at_any_tick_loses_nothing_and_leaves_no_lock(sandbox):
    stock = {"Wood": 1500, "Stone": 700, "Coal": 9}
    sandbox.control("chest", **NEAR, items=stock)
    total, endings = Counter(stock) + Counter(sandbox.control("inventory")), []
    for ticks in range(4, 40):
        sandbox.control("warp", x=NEAR["x"] + 4, y=NEAR["y"])
        sandbox.control("pace", paused=False, speed=1)
        job = sandbox.client.start("chest", op=("fetch", "store")[ticks % 2], count=20 + ticks, **NEAR).job
        sandbox.pause()
        sandbox.step_until("Game1.player.TilePoint.X", NEAR["x"] + 1)
        sandbox.step(ticks)
        # The player's own movement cancels a job on the very next tick.
        sandbox.press("D", ticks=1)
        sandbox.step(3)
        assert not is_locked(sandbox, NEAR)
        assert Counter(held(sandbox, NEAR)) + Counter(sandbox.control("inventory")) == total
        sandbox.resume()
        endings.append(sandbox.client.wait(job).status)
        if endings[-1] != "cancelled":
            break
    assert endings[0] == "cancelled" != endings[-1]


def test_a_farmhand_does_not_trust_distant_chests(sandbox):
    sandbox.reset(role="farmhand")
    sandbox.control("chest", **NEAR, items={"Coal": 1})
    sandbox.control("chest", x=20, y=5, location="Beach", items={"Coal": 50})
    reply = sandbox.act("chest", op="find", items=["Coal"])
    assert [row["location"] for row in reply.data["chests"]] == ["Farm"]
    assert "unknown" in reply.message


def test_moves_by_category_flavour_and_quality(sandbox):
    sandbox.control("chest", **NEAR)
    for flavour in ("Blueberry", "Melon"):
        sandbox.control("give", item="Wine", flavour=flavour, count=2)
    for item, quality in (("Sardine", 0), ("Sardine", 2), ("Carp", 0)):
        sandbox.control("give", item=item, quality=quality)
    assert sandbox.act("chest", op="store", items=[]).status == "done"
    assert held(sandbox, NEAR) == {}
    reply = sandbox.act("chest", op="store", items=["fish", "Melon Wine"])
    assert "2 Sardine (1 gold)" in reply.message
    assert held(sandbox, NEAR) == {"Melon Wine": 2, "Sardine": 2, "Carp": 1}
    assert sandbox.act("chest", op="store", items=["minerals"]).status == "done"
    assert "Got 1 Sardine (gold)." in sandbox.act("chest", op="fetch", items=["Sardine"], quality="gold").message
    assert [stack["quality"] for stack in sandbox.control("stacks") if stack["name"] == "Sardine"] == [2]


def test_sorts_as_the_button_does(sandbox):
    stock = {"Parsnip": 3, "Wood": 5, "Sardine": 1, "Stone": 2}
    sandbox.control("chest", **NEAR, items=stock)
    assert sandbox.act("chest", op="sort").data["sorted"] == 1
    assert list(held(sandbox, NEAR).items()) == [("Sardine", 1), ("Stone", 2), ("Wood", 5), ("Parsnip", 3)]
    assert not is_locked(sandbox, NEAR)


def test_a_protected_chest_is_passed_over(sandbox):
    sandbox.control("chest", **NEAR, items={"Wood": 5})
    sandbox.control("chest", **FAR, items={"Wood": 1})
    sandbox.act("protect", area={"x1": 46, "y1": 15, "x2": 46, "y2": 15}, location="Farm")
    reply = sandbox.act("chest", op="fetch", items=["Wood"])
    assert (reply.status, reply.data["stopped"]) == ("partial", "protected")
    reply = sandbox.act("chest", op="store", items=["Wood"])
    assert (reply.status, "Protected chests passed over: 1" in reply.message) == ("done", True)
    assert (held(sandbox, NEAR), held(sandbox, FAR)) == ({"Wood": 5}, {"Wood": 1})
