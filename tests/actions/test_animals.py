import pytest


def coop(sandbox, *animals):
    return sandbox.control("animal_house", type="Coop", x=44, y=16, animals=animals or ["White Chicken"] * 3)


def barn(sandbox, *animals):
    return sandbox.control("animal_house", type="Barn", x=52, y=16, animals=animals or ["White Cow", "Sheep"])


def last_door(sandbox):
    return f"Game1.getFarm().buildings[{sandbox.read('Game1.getFarm().buildings.Count') - 1}].animalDoorOpen"


def hay_in(sandbox, house):
    return sum(row["name"] == "Hay" for row in sandbox.control("things", location=house))


def test_the_whole_round_and_nothing_the_second_time(sandbox):
    houses = coop(sandbox), barn(sandbox)
    sandbox.write("Game1.getFarm().piecesOfHay", 20)
    for tool in ("Milk Pail", "Shears"):
        sandbox.control("give", item=tool)
    needs = {"to_pet": 5, "with_produce": 2, "to_pick_up": 3, "troughs_to_fill": 5, "hay": 20}
    assert sandbox.act("briefing").data["animals"] == needs
    reply = sandbox.act("tend_animals")
    assert reply.ok, reply
    assert all(animal["petted"] for animal in sandbox.control("animals"))
    bag = sandbox.control("inventory")
    assert (bag["Egg"], bag["Milk"], bag["Wool"]) == (3, 1, 1)
    assert [hay_in(sandbox, house) for house in houses] == [3, 2]
    assert sandbox.read("Game1.getFarm().piecesOfHay") + bag.get("Hay", 0) == 15
    assert sandbox.act("tend_animals").message.startswith("Nothing needed doing")
    assert sandbox.control("farmer")["menu"] is None


def test_says_what_is_lacking(sandbox):
    house = barn(sandbox)
    sandbox.control("give", item="Hay")
    reply = sandbox.act("tend_animals")
    assert (reply.status, reply.data["left"]) == ("partial", {"without_hay": 1, "needing_a_pail_or_shears": 2})
    assert hay_in(sandbox, house) == 1


def test_a_full_bag_leaves_the_produce_where_it_is(sandbox):
    coop(sandbox, "White Chicken")
    barn(sandbox, "White Cow")
    sandbox.control("give", item="Milk Pail")
    sandbox.control("give", item="Hay", count=9)
    sandbox.control("fill_bag")
    assert sandbox.act("tend_animals").data["left"] == {"for_want_of_room": 2}
    assert sandbox.control("animals")[1]["produce"] == "184"


def test_sleeping_animals_are_not_woken(sandbox):
    sandbox.control("time", time=1930)
    coop(sandbox, "White Chicken")
    reply = sandbox.act("tend_animals")
    assert (reply.data["collected"], reply.data["left"]["asleep"]) == (1, 1)
    assert sandbox.control("farmer")["menu"] is None


def test_finds_a_pig_outside_and_does_not_shut_it_out(sandbox):
    barn(sandbox, "Pig")
    door = last_door(sandbox)
    sandbox.control("give", item="Hay", count=5)
    sandbox.control("put", item="Daffodil", x=44, y=22)
    assert sandbox.act("tend_animals", doors="open").ok
    assert sandbox.read(door)
    sandbox.until(lambda: sandbox.step(200) or any(row["name"] == "Truffle" for row in sandbox.control("things")))
    reply = sandbox.act("tend_animals", doors="close")
    assert (reply.data["gained"], reply.data["left"]) == ({"Truffle": 1}, {"doors_open": 1})
    assert sandbox.read(door)


def test_follows_animals_that_walk_out_meanwhile(sandbox):
    coop(sandbox, *["White Chicken"] * 4)
    sandbox.write(last_door(sandbox), True)
    sandbox.control("give", item="Hay", count=4)
    sandbox.control("warp", x=10, y=40)
    assert sandbox.act("tend_animals").data["petted"] == 4
    animals = sandbox.control("animals")
    assert all(animal["petted"] for animal in animals)
    assert any(animal["location"] == "Farm" for animal in animals)


def test_fed_animals_give_again_and_an_auto_grabber_is_emptied(sandbox):
    house = barn(sandbox, "White Cow", "White Cow")
    sandbox.control("put", item="Auto-Grabber", x=2, y=8, location=house)
    sandbox.control("give", item="Hay", count=2)
    sandbox.act("tend_animals")
    assert sandbox.act("sleep").ok
    assert sandbox.act("tend_animals").data["collected"] == 2
    assert sandbox.control("inventory")["Milk"] == 2


@pytest.mark.parametrize("seed", range(3))
def test_a_mods_own_barn_where_cows_stand_before_the_hopper(sandbox, public_data, seed):
    sandbox.reset(maps={"Barn": public_data / "maps" / "PremiumBarn.tmx"}, seed=seed)
    house = barn(sandbox, *["White Cow"] * 4)
    sandbox.write("Game1.getFarm().piecesOfHay", 9)
    sandbox.control("give", item="Milk Pail")
    reply = sandbox.act("tend_animals")
    assert reply.ok, reply
    assert (hay_in(sandbox, house), sandbox.control("inventory")["Milk"]) == (4, 4)


def test_the_pet_gets_a_pat_and_water_from_a_can_that_was_empty(sandbox):
    sandbox.control("warp", location="Farm", x=48, y=12)
    sandbox.control("pet", x=45, y=14)
    sandbox.write("Game1.player.Items[2].WaterLeft", 0)
    reply = sandbox.act("tend_animals")
    assert (reply.status, reply.data["pets_petted"], reply.data["bowls_filled"]) == ("done", 1, 1), reply
    assert sandbox.read("Utility.getAllPets()[0].friendshipTowardFarmer") == 12
    assert sandbox.read('Game1.getFarm().getBuildingByType("Pet Bowl").watered')
    assert "Nothing needed doing" in sandbox.act("tend_animals").message


def test_a_real_saves_cat_is_tended(real_save):
    game = real_save("save_new")
    reply = game.act("tend_animals")
    assert (reply.data["pets_petted"], reply.data["bowls_filled"]) == (1, 1), reply
    assert game.read('Game1.getFarm().getBuildingByType("Pet Bowl").watered')


def test_an_egg_that_is_due_hatches_in_an_empty_coop(sandbox):
    inside = sandbox.control("animal_house", type="Big Coop", x=20, y=20, animals=[])
    sandbox.control("warp", location="Farm", x=21, y=24)
    sandbox.control("incubate", location=inside, egg="442")
    reply = sandbox.act("tend_animals")
    assert reply.data["hatched"] == 1, reply
    assert sandbox.read("Game1.getFarm().getAllFarmAnimals()[0].type") == "Duck"
    assert sandbox.control("farmer")["menu"] is None


def test_the_whole_bench_is_filled_when_asked(sandbox):
    house = coop(sandbox, "White Chicken")
    sandbox.control("give", item="Hay", count=9)
    for all_troughs, laid in ((False, 1), (True, 4)):
        assert sandbox.act("tend_animals", all_troughs=all_troughs).status == "done"
        assert hay_in(sandbox, house) == laid


def test_an_animal_that_was_out_has_one_night_like_any_other(sandbox):
    house = coop(sandbox, "White Chicken")
    sandbox.control("give", item="Hay")
    assert sandbox.act("tend_animals", doors="open").status == "done"
    sandbox.step_until("Game1.getFarm().animals.Length", 1)
    happiness = "Game1.getFarm().getAllFarmAnimals()[0].happiness"
    by_day = sandbox.read(happiness)
    assert sandbox.act("sleep").status == "done"
    assert hay_in(sandbox, house) == 0
    assert sandbox.read(happiness) == by_day


def test_fetches_the_pail_and_only_the_hay_that_the_silo_lacks(sandbox):
    house = barn(sandbox, "White Cow", "White Cow", "White Cow")
    sandbox.write("Game1.getFarm().piecesOfHay", 1)
    sandbox.control("chest", x=48, y=14, items={"Milk Pail": 1, "Shears": 1, "Hay": 9})
    reply = sandbox.act("tend_animals")
    assert (reply.status, reply.data["milked"], hay_in(sandbox, house)) == ("done", 3, 3), reply
    assert sandbox.control("chest_contents", x=48, y=14, location="Farm") == {"Shears": 1, "Hay": 7}


def cow_outside(sandbox, *, door_is_open):
    """Fed, petted and milked, so that only where it is makes a difference. Gives its path and its barn."""
    house = barn(sandbox, "White Cow")
    sandbox.write(last_door(sandbox), door_is_open)
    sandbox.control("tether", id=1, x=50, y=24, location="Farm")
    cow = "Game1.getFarm().getAllFarmAnimals()[0]"
    for field, value in {"wasPet": True, "fullness": 255, "happiness": 200, "currentProduce": None}.items():
        sandbox.write(f"{cow}.{field}", value)
    return cow, house


@pytest.mark.parametrize(("door_is_open", "happiness"), [(True, 200), (False, 100)])
def test_a_night_outside_halves_happiness_only_behind_a_closed_door(sandbox, door_is_open, happiness):
    sandbox.control("warp", location="FarmHouse", x=8, y=9)
    cow, _ = cow_outside(sandbox, door_is_open=door_is_open)
    sandbox.control("time", time=2200)
    assert sandbox.act("sleep").ok
    assert sandbox.read(f"{cow}.happiness") == happiness


def test_asking_for_closed_doors_costs_an_animal_outside_nothing(sandbox):
    cow, _ = cow_outside(sandbox, door_is_open=True)
    assert sandbox.act("tend_animals", doors="close").data["left"]["doors_open"] == 1
    assert sandbox.act("sleep").ok
    assert sandbox.read(f"{cow}.happiness") == 200


@pytest.mark.parametrize("farmer_is_in", ["Farm", "FarmHouse"])
def test_an_animal_goes_home_in_the_evening_and_its_door_can_be_closed(sandbox, farmer_is_in):
    sandbox.control("warp", location=farmer_is_in, x=8, y=9)
    cow, _ = cow_outside(sandbox, door_is_open=True)
    sandbox.control("time", time=1700)
    # It would otherwise set off at a moment of its own choosing.
    sandbox.write(f"{cow}.isHeadingHome", True)
    sandbox.write(f"{cow}.pauseTimer", 0)
    sandbox.step_until("Game1.getFarm().animals.Length", 0)
    assert sandbox.act("tend_animals", doors="close").data["doors_moved"] == 1
    assert not sandbox.read(last_door(sandbox))


def test_follows_an_animal_that_goes_home_meanwhile(sandbox):
    sandbox.control("warp", location="FarmHouse", x=3, y=10)
    cow, house = cow_outside(sandbox, door_is_open=True)
    sandbox.write(f"{cow}.wasPet", False)
    sandbox.control("time", time=1830)
    reply = sandbox.act("tend_animals")
    assert [(each["location"], each["petted"]) for each in sandbox.control("animals")] == [(house, True)], reply
    assert reply.data["left"] == {"without_hay": 1}


@pytest.mark.parametrize("spot", [{"x": 50, "y": 24}, {"x": 53, "y": 20}], ids=["in the field", "in the doorway"])
def test_from_dusk_an_animal_that_stays_out_is_brought_in_before_its_door_is_closed(sandbox, spot):
    sandbox.control("warp", location="Farm", x=50, y=22)
    _, house = cow_outside(sandbox, door_is_open=True)
    sandbox.control("tether", id=1, location="Farm", **spot)
    sandbox.control("time", time=1830)
    reply = sandbox.act("tend_animals", doors="close")
    assert [each["location"] for each in sandbox.control("animals")] == [house], reply
    assert not sandbox.read(last_door(sandbox))
