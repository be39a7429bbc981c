"""Robin, Marnie, Morris, Clint's anvil and Pierre's backpack in the stand-in game, without the mod."""

import pytest

from tests.sandbox.playing import MENU, answer, press_at

PLAYER = "Game1.player"
FARM = "Game1.getFarm()"
ROBINS_PLACE = 'Game1.getCharacterFromName("Robin", true, false).currentLocation.Name'
SITE = (20, 20)


@pytest.fixture
def game(sandbox):
    sandbox.pause()
    sandbox.control("time", time=1000)
    sandbox.control("mouse", position=[640, 360])
    sandbox.write(f"{PLAYER}.Money", 50_000)
    return sandbox


def menu_name(game):
    return game.read(f"{MENU}?.GetType().Name")


def wait_for_menu(game, name):
    game.step_until(f"{MENU}?.GetType().Name", name, ticks=600)


def press(game, x, y, location=None):
    """Right-click a tile from the one below it."""
    game.control("warp", x=x, y=y + 1, facing=0, location=location)
    game.step(2)
    press_at(game, x, y)
    game.step(2)


def press_counter(game, action, location):
    press(game, *game.control("action_tiles", action=action, location=location)[0], location)


def click(game, button):
    x, y = (game.read(f"{MENU}.{button}.bounds.Center.{axis}") for axis in "XY")
    game.read(f"{MENU}.receiveLeftClick({x}, {y}, true)")


def reply(game, key=None):
    """Turn a dialogue's page, or give the answer with this key."""
    wait_for_menu(game, "DialogueBox")
    answer(game, key)


def sleep(game, nights=1):
    for _ in range(nights):
        game.control("warp", location="FarmHouse", x=10, y=9)
        game.step()
        game.read("Game1.NewDay(0)")
        game.step_until("Game1.showingEndOfNightStuff")
        game.step_until("Game1.showingEndOfNightStuff", False)
        game.step_until("Game1.IsFading()", False)


def aim(game, x, y):
    """Scroll the farm until a tile is under the mouse."""
    game.read(f"Game1.panScreen({x * 64 - 640 - game.read('Game1.viewport.X')}, 0)")
    game.read(f"Game1.panScreen(0, {y * 64 - 360 - game.read('Game1.viewport.Y')})")


def click_farm(game, x, y):
    aim(game, x, y)
    game.read(f"{MENU}.receiveLeftClick(640, 360, true)")
    game.step(2)


def open_catalogue(game, page):
    press(game, 8, 19, "ScienceHouse")
    reply(game, "Construct")
    for _ in range(game.read(f"{MENU}.Blueprints.Count")):
        if game.read(f"{MENU}.Blueprint.Id") != page:
            click(game, "forwardButton")
    assert game.read(f"{MENU}.Blueprint.Id") == page


def go_to_farm(game, button):
    click(game, button)
    game.step_until(f"{PLAYER}.viewingLocation", "Farm")
    game.step_until("Game1.IsFading()", False)


def order_big_coop(game, x, y):
    game.control("give", item="Wood", count=400)
    game.control("give", item="Stone", count=150)
    open_catalogue(game, "Big Coop")
    go_to_farm(game, "okButton")
    click_farm(game, x, y)
    reply(game)


def building(game, kind):
    return next((each for each in game.control("buildings") if each["type"] == kind), None)


def test_a_coop_is_ordered_from_afar_and_takes_three_nights(game):
    game.control("give", item="Wood", count=300)
    game.control("give", item="Stone", count=100)
    game.control("put", item="Chest", x=30, y=21, location="Farm")
    open_catalogue(game, "Coop")
    go_to_farm(game, "okButton")
    assert game.read("Game1.currentLocation.Name") == "Farm"
    assert game.read(f"{PLAYER}.currentLocation.Name") == "ScienceHouse"

    click_farm(game, 28, 20)
    assert building(game, "Coop") is None
    click_farm(game, *SITE)
    assert [building(game, "Coop")[key] for key in ("x", "y", "days_left")] == [*SITE, 3]
    assert game.read(f"{PLAYER}.Money") == 46_000
    assert game.read(f'{PLAYER}.Items.CountId("(O)388")') == 0
    reply(game)
    assert game.read("Game1.currentLocation.Name") == "ScienceHouse"

    press(game, 8, 19)
    assert menu_name(game) == "ShopMenu"
    game.read("Game1.exitActiveMenu()")
    sleep(game, 2)
    assert (building(game, "Coop")["days_left"], game.read(ROBINS_PLACE)) == (1, "Farm")
    sleep(game)
    assert (building(game, "Coop")["days_left"], game.read(ROBINS_PLACE)) == (0, "ScienceHouse")


def test_a_mouse_at_the_edge_scrolls_the_farm(game):
    open_catalogue(game, "Coop")
    go_to_farm(game, "moveButton")
    before = game.read("Game1.viewport.X")
    game.control("mouse", position=[0, 360])
    game.step(10)
    assert game.read("Game1.viewport.X") == before - 80


def test_an_upgrade_keeps_the_animals_and_adds_an_incubator(game):
    inside = game.control("animal_house", type="Coop", x=20, y=20, animals=["White Chicken"])
    order_big_coop(game, 22, 21)
    sleep(game)
    assert game.read(ROBINS_PLACE) == "Coop"
    sleep(game)
    assert game.read(ROBINS_PLACE) == "ScienceHouse"
    assert [building(game, "Big Coop")[key] for key in ("inside", "animals")] == [inside, 1]
    house = f'Game1.getLocationFromName("{inside}")'
    assert game.read(f"{house}.animalLimit") == 8
    assert game.read(f"{house}.objects[2, 3].Name") == "Incubator"
    assert game.read(f"{house}.warps[0].TargetY") == 23


def test_a_building_is_moved_and_only_an_empty_one_demolished(game):
    inside = game.control("animal_house", type="Coop", x=20, y=20, animals=["White Chicken"])
    game.control("building", type="Well", x=30, y=20)
    open_catalogue(game, "Coop")
    go_to_farm(game, "moveButton")
    click_farm(game, *SITE)
    click(game, "cancelButton")
    assert not game.read("Game1.isWarping")
    click_farm(game, 22, 21)
    assert game.read(f'Game1.getLocationFromName("{inside}").warps[0].TargetX') == 23
    click(game, "cancelButton")
    game.step_until(f"{MENU}.onFarm", False)
    game.step_until("Game1.IsFading()", False)

    go_to_farm(game, "demolishButton")
    click_farm(game, 22, 21)
    click_farm(game, 31, 21)
    game.step_until(f"{MENU}.onFarm", False)
    assert (building(game, "Coop")["x"], building(game, "Well")) == (22, None)


def test_the_house_gains_a_kitchen_after_three_nights(game):
    game.control("give", item="Wood", count=450)
    press(game, 8, 19, "ScienceHouse")
    for key in ("Upgrade", "Yes", None):
        reply(game, key)
    assert game.read(f"{PLAYER}.Money") == 40_000
    sleep(game, 2)
    assert game.read(f"{PLAYER}.HouseUpgradeLevel") == 0
    sleep(game)
    assert game.read(f"{PLAYER}.HouseUpgradeLevel") == 1
    assert game.read("Game1.currentLocation.GetFridgePosition()") is not None


def test_a_hen_is_paid_for_only_once_it_has_a_home_and_a_new_name(game):
    game.control("animal_house", type="Coop", x=20, y=20, animals=["White Chicken"])
    press(game, 12, 15, "AnimalShop")
    reply(game, "Purchase")
    click(game, "animalsToPurchase[1]")
    assert game.read(f"{MENU}.animalsToPurchase[1].hoverText") == "Duck"
    assert not game.read(f"{MENU}.onFarm")
    go_to_farm(game, "animalsToPurchase[0]")
    click_farm(game, *SITE)
    game.write(f"{MENU}.textBox.Text", "Chicken 1")
    click(game, "doneNamingButton")
    assert game.read(f"{PLAYER}.Money") == 50_000
    game.write(f"{MENU}.textBox.Text", "Dot")
    click(game, "doneNamingButton")
    reply(game)
    assert game.read(f"{PLAYER}.Money") == 49_200
    assert {animal["name"] for animal in game.control("animals")} == {"Chicken 1", "Dot"}
    assert game.read("Game1.currentLocation.Name") == "AnimalShop"


def test_an_animal_is_sold_from_the_menu_of_its_second_pat(game):
    inside = game.control("animal_house", type="Coop", x=20, y=20, animals=["White Chicken"])
    game.control("warp", location=inside, x=2, y=8)
    for _ in range(2):
        game.read(f"Game1.currentLocation.animals[1].pet({PLAYER}, false)")
    click(game, "sellButton")
    click(game, "yesButton")
    game.step(2)
    assert game.read(f"{PLAYER}.Money") == 50_000 + 252
    assert game.control("animals") == []


def test_an_egg_hatches_in_a_scene_that_waits_for_a_name(game):
    inside = game.control("animal_house", type="Big Coop", x=20, y=20, animals=[])
    game.control("give", item="442")
    game.write(f"{PLAYER}.CurrentToolIndex", 6)
    press(game, 2, 3, inside)
    assert game.read("Game1.currentLocation.objects[2, 3].MinutesUntilReady") == 9000
    game.control("incubate", location=inside, egg="442")
    press(game, 21, 22, "Farm")
    reply(game)
    wait_for_menu(game, "NamingMenu")
    game.read(f"{MENU}.textBoxEnter({MENU}.textBox)")
    game.step_until("Game1.eventUp", False)
    assert game.read(f"{FARM}.getAllFarmAnimals()[0].type") == "Duck"


def test_a_silo_takes_hay_and_a_deluxe_coop_draws_on_it(game):
    game.control("building", type="Silo", x=30, y=20)
    game.control("animal_house", type="Deluxe Coop", x=20, y=20, animals=[])
    game.control("give", item="Hay", count=250)
    game.write(f"{PLAYER}.CurrentToolIndex", 6)
    press(game, 31, 22, "Farm")
    reply(game)
    assert game.read(f"{FARM}.piecesOfHay") == 240
    sleep(game)
    assert game.read(f"{FARM}.piecesOfHay") == 228


def test_scythed_grass_becomes_hay_only_with_a_silo(game):
    def mow():
        for x in range(10, 30):
            game.control("put", item="grass", x=x, y=30, location="Farm")
            game.control("warp", location="Farm", x=x, y=29, facing=2)
            for _ in range(2):
                game.read(f"{PLAYER}.BeginUsingTool()")
                game.step_until(f"{PLAYER}.UsingTool", False)
        return game.read(f"{FARM}.piecesOfHay")

    game.write(f"{PLAYER}.CurrentToolIndex", 4)
    assert mow() == 0
    game.control("building", type="Silo", x=30, y=20)
    assert 0 < mow() < 20


def test_a_pat_and_a_filled_bowl_each_please_the_pet(game):
    game.control("warp", location="Farm", x=54, y=8, facing=0)
    game.control("pet", x=25, y=20)
    game.write(f"{PLAYER}.CurrentToolIndex", 2)
    game.read(f"{PLAYER}.BeginUsingTool()")
    game.step_until(f"{PLAYER}.UsingTool", False)
    for _ in range(2):
        press(game, 25, 20)
    sleep(game)
    assert game.read("Utility.getAllPets()[0].friendshipTowardFarmer") == 12 + 6


def test_the_backpack_grows_by_a_row(game):
    press(game, 7, 18, "SeedShop")
    reply(game, "Purchase")
    assert [game.read(f"{PLAYER}.{field}") for field in ("Money", "MaxItems", "Items.Count")] == [48_000, 24, 24]


def test_joja_sells_a_membership_and_then_one_project_a_day(game):
    game.control("joja")
    for replies in ([None], [None, "1", "Yes", None]):
        press(game, 21, 25, "JojaMart")
        for key in replies:
            reply(game, key)
    assert game.read(f"{PLAYER}.Money") == 45_000
    sleep(game)
    press(game, 21, 25, "JojaMart")
    reply(game, "1")
    click(game, "checkboxes[1]")
    click(game, "checkboxes[4]")
    reply(game)
    assert game.read(f"{PLAYER}.Money") == 30_000
    press(game, 21, 25)
    assert not game.read(f"{MENU}.isQuestion")
    reply(game)
    sleep(game)
    assert game.read(f'{PLAYER}.mailReceived.Contains("ccBoilerRoom")')


def test_clint_breaks_one_geode_at_a_time(game):
    game.read(f'{PLAYER}.mailReceived.Add("geodeFound")')
    game.control("give", item="Geode", count=2)
    press(game, 3, 14, "Blacksmith")
    reply(game, "Process")
    click(game, "inventory.inventory[6]")
    click(game, "geodeSpot")
    click(game, "geodeSpot")
    assert game.read(f"{MENU}.heldItem.Stack") == 1
    assert game.read(f"{PLAYER}.Items[6]") is None
    game.step(170)
    assert game.read(f"{PLAYER}.Items[6].Name") not in ("Geode", "Error Item")
    assert game.read(f"{PLAYER}.Money") == 49_975


def test_a_real_save_is_served_at_the_real_maps_counters(real_save):
    game = real_save("save_new")
    game.pause()
    game.control("time", time=1000)
    game.control("mouse", position=[640, 360])
    press_counter(game, "BuyBackpack", "SeedShop")
    reply(game, "Not")
    for replies in ([None], [None, "1", "Yes", None]):
        press_counter(game, "JoinJoja", "JojaMart")
        for key in replies:
            reply(game, key)
    press_counter(game, "AnimalShop", "AnimalShop")
    reply(game, "Purchase")
    go_to_farm(game, "animalsToPurchase[0]")
    click_farm(game, 54, 13)
    click(game, "doneNamingButton")
    reply(game)
    order_big_coop(game, 54, 13)
    assert game.read(f"{PLAYER}.Money") == 50_000 - 5000 - 800 - 10_000
    assert [building(game, "Coop")[key] for key in ("upgrade", "animals")] == ["Big Coop", 2]
