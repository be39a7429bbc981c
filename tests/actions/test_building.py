import pytest

PLAYER = "Game1.player"


@pytest.fixture
def farm(sandbox):
    """The farmer is rich, and stands in Robin's shop. The mouse rests where it scrolls her view of the farm."""
    sandbox.control("time", time=1000)
    sandbox.control("mouse", position=[3, 700])
    sandbox.control("warp", location="ScienceHouse")
    sandbox.write(f"{PLAYER}.Money", 50_000)
    return sandbox


def give(farm, **counts):
    for item, count in counts.items():
        farm.control("give", item=item, count=count)


def buildings(farm, kind):
    return [each for each in farm.control("buildings") if each["type"] == kind]


def corner(building):
    return building["x"], building["y"]


def money(farm):
    return farm.read(f"{PLAYER}.Money")


def is_free_in_the_shop(farm):
    view = (farm.read("Game1.currentLocation.Name"), farm.read("Game1.viewportFreeze"), farm.read("Game1.displayHUD"))
    return view == ("ScienceHouse", False, True) and farm.control("farmer")["menu"] is None


def test_a_coop_stands_where_it_was_asked_for_and_robin_is_then_busy(farm):
    give(farm, Wood=310, Stone=100)
    reply = farm.act("build", building="coop", x=20, y=20)
    assert (reply.status, reply.data["days"]) == ("done", 3), reply
    assert [corner(each) for each in buildings(farm, "Coop")] == [(20, 20)]
    assert (money(farm), farm.control("inventory")["Wood"]) == (46_000, 10)
    assert is_free_in_the_shop(farm)
    assert not farm.read(f"{PLAYER}.team.buildLock.IsLocked()")
    assert "Coop" in farm.act("build", building="Well").message


def test_a_site_that_it_picks_spares_fields_and_protected_land(farm):
    give(farm, Stone=150)
    first = farm.act("build", building="Well").data
    farm.reset()
    farm.control("time", time=1000)
    farm.control("warp", location="ScienceHouse")
    farm.write(f"{PLAYER}.Money", 1000)
    give(farm, Stone=75)
    x, y = first["x"], first["y"]
    farm.control("soil", x=x, y=y, location="Farm")
    area = {"x1": x - 12, "y1": 0, "x2": x - 1, "y2": 40}
    farm.act("protect", location="Farm", area=area)
    assert farm.act("build", building="Well").status == "done"
    left, top = corner(buildings(farm, "Well")[0])
    assert left + 2 < area["x1"] or left > area["x2"] or top > area["y2"]
    assert not (left - 1 <= x <= left + 3 and top - 1 <= y <= top + 3)


def test_a_site_that_it_picks_keeps_away_from_furniture(farm):
    give(farm, Stone=150)
    first = farm.act("build", building="Well").data
    x, y = first["x"], first["y"]
    farm.reset()
    farm.control("time", time=1000)
    farm.control("warp", location="ScienceHouse")
    farm.write(f"{PLAYER}.Money", 1000)
    give(farm, Stone=75)
    farm.control("furniture", item="Calendar", x=x + 1, y=y + 1, location="Farm")
    assert farm.act("build", building="Well").status == "done"
    left, top = corner(buildings(farm, "Well")[0])
    assert not (left - 1 <= x + 1 <= left + 3 and top - 1 <= y + 1 <= top + 3)


def test_a_site_may_close_a_gap_only_if_there_is_another_however_far(farm):
    give(farm, Stone=75)
    farm.control("animal_house", type="Coop", x=6, y=14, animals=[])
    height = farm.read("Game1.getFarm().Map.Layers[0].LayerHeight")
    farm.control("put", item="Stone Fence", x=20, y=0, height=height, location="Farm")
    farm.control("clear", x=20, y=20, width=1, height=3, location="Farm")
    assert "cut off the Coop's door" in farm.act("build", building="Well", x=19, y=20).message
    farm.control("clear", x=20, y=height - 6, width=1, height=1, location="Farm")
    assert farm.act("build", building="Well", x=19, y=20).status == "done"


def test_a_bad_site_is_refused_with_what_is_wrong(farm):
    give(farm, Stone=75)
    farm.control("put", item="Chest", x=21, y=21, location="Farm")
    assert farm.act("build", building="Well", x=20, y=20).data["in_the_way"] == {"Chest": 1}
    assert "cannot be built on" in farm.act("build", building="Well", x=0, y=0).message
    house = buildings(farm, "Farmhouse")[0]
    assert "Farmhouse" in farm.act("build", building="Well", x=house["x"], y=house["y"]).message
    farm.control("animal_house", type="Coop", x=30, y=20, animals=[])
    assert "cut off the Coop's door" in farm.act("build", building="Well", x=30, y=23).message
    assert (money(farm), buildings(farm, "Well")) == (50_000, [])


def test_materials_come_from_a_chest_and_litter_is_cleared(farm):
    farm.control("warp", location="Farm", x=10, y=20)
    farm.control("put", item="weeds", x=20, y=20, width=2)
    farm.control("put", item="stone", x=22, y=22)
    farm.control("put", item="Chest", x=10, y=21)
    give(farm, Stone=70)
    assert farm.act("chest", op="store", items=["Stone"]).ok
    assert farm.act("build", building="Well", x=20, y=20).data["missing"] == {"Stone": 5}
    give(farm, Stone=5)
    reply = farm.act("build", building="Well", x=20, y=20)
    assert (reply.status, reply.data["cleared"]) == ("done", 3), reply
    assert corner(buildings(farm, "Well")[0]) == (20, 20)


@pytest.mark.parametrize("words", [{"building": "Big Coop"}, {"building": "鸡舍", "op": "upgrade"}])
def test_an_upgrade_goes_to_the_building_that_is_meant(farm, words):
    farm.control("animal_house", type="Coop", x=20, y=20, animals=[])
    farm.control("animal_house", type="Coop", x=30, y=20, animals=[])
    farm.write('Game1.buildingData["Coop"].Name', "鸡舍")
    give(farm, Wood=400, Stone=150)
    assert farm.act("build", which="31,21", **words).status == "done"
    assert [each["upgrade"] for each in buildings(farm, "Coop")] == [None, "Big Coop"]
    assert money(farm) == 40_000


def test_the_house_is_enlarged(farm):
    assert farm.act("build", building="House").data["missing"] == {"Wood": 450}
    give(farm, Wood=450)
    assert farm.act("build", building="Farmhouse").data["days"] == 3
    assert (money(farm), farm.read(f"{PLAYER}.daysUntilHouseUpgrade")) == (40_000, 3)
    assert is_free_in_the_shop(farm)


def test_a_building_moves_even_onto_part_of_its_own_ground(farm):
    farm.control("animal_house", type="Coop", x=20, y=20, animals=["White Chicken"])
    assert "repaired" in farm.act("build", op="move", building="Greenhouse").message
    assert farm.act("build", op="move", building="Coop", x=22, y=21).status == "done"
    assert (corner(buildings(farm, "Coop")[0]), money(farm)) == ((22, 21), 50_000)
    assert is_free_in_the_shop(farm)


def test_a_site_with_an_animal_on_it_is_given_up_and_nothing_stays_lifted(farm):
    farm.control("building", type="Well", x=20, y=20)
    farm.control("horse", x=31, y=21)
    farm.control("villager", name="Lewis", location="Farm", tile=(31, 21))
    reply = farm.act("build", op="move", building="Well", x=30, y=20)
    assert (reply.status, corner(buildings(farm, "Well")[0])) == ("refused", (20, 20))
    assert not farm.read('Game1.getFarm().getBuildingByType("Well").isMoving')
    assert is_free_in_the_shop(farm)


def test_demolition_never_costs_animals_or_contents_unannounced(farm):
    farm.control("animal_house", type="Barn", x=30, y=20, animals=["White Cow"])
    inside = farm.control("animal_house", type="Coop", x=20, y=20, animals=[])
    farm.control("put", item="Keg", x=3, y=7, location=inside)
    assert farm.act("build", op="demolish", building="Barn", confirm=True).data["animals"] == 1
    assert "last" in farm.act("build", op="demolish", building="Shipping Bin", confirm=True).message
    assert farm.act("build", op="demolish", building="Coop").data["contents"] == {"Keg": 1}
    assert buildings(farm, "Coop")
    assert farm.act("build", op="demolish", building="Coop", confirm=True).status == "done"
    assert (len(buildings(farm, "Coop")), len(buildings(farm, "Barn"))) == (0, 1)
    assert is_free_in_the_shop(farm)
    assert "Coop" in farm.act("record").message


def test_one_of_several_is_not_guessed(farm):
    for x in (20, 30):
        farm.control("building", type="Well", x=x, y=20)
    assert farm.act("build", op="demolish", building="Well").data["which"] == ["20,20", "30,20"]
    assert farm.act("build", op="demolish", building="Well", which="30,20").status == "done"
    assert [corner(each) for each in buildings(farm, "Well")] == [(20, 20)]


def test_it_lists_only_what_can_be_ordered(farm):
    prices = farm.act("build").data["prices"]
    assert prices["Coop"] == 4000
    assert not {"Big Coop", "Gold Clock", "Farmhouse"} & set(prices)


def test_a_real_farm_gets_a_barn_and_its_coop_is_moved(real_save):
    game = real_save("save_new")
    game.control("time", time=900)
    before = corner(buildings(game, "Coop")[0])
    game.control("warp", location="ScienceHouse", x=6, y=23)
    reply = game.act("build", op="move", building="Coop", wait=True)
    assert reply.status == "done", reply
    assert corner(buildings(game, "Coop")[0]) != before
    give(game, Wood=350, Stone=150)
    reply = game.act("build", building="Barn", wait=True)
    assert reply.status == "done", reply
    assert corner(buildings(game, "Barn")[0]) == (reply.data["x"], reply.data["y"])


@pytest.mark.parametrize("op", ["move", "demolish"])
def test_a_building_on_protected_land_stays(farm, op):
    farm.control("building", type="Well", x=20, y=20)
    farm.act("protect", location="Farm", area={"x1": 22, "y1": 22, "x2": 25, "y2": 25})
    assert farm.act("build", op=op, building="Well").data["stopped"] == "protected"
    assert [corner(each) for each in buildings(farm, "Well")] == [(20, 20)]


def test_a_farmhand_builds_with_the_window_unfocused_but_never_demolishes(sandbox):
    sandbox.reset(role="farmhand", unfocused=True)
    sandbox.control("time", time=1000)
    sandbox.control("warp", location="ScienceHouse")
    sandbox.write(f"{PLAYER}.Money", 1000)
    give(sandbox, Stone=75)
    assert "host" in sandbox.act("build", op="demolish", building="Shipping Bin").message
    assert sandbox.act("build", building="Well", x=20, y=20).status == "done"
    assert [corner(each) for each in buildings(sandbox, "Well")] == [(20, 20)]
