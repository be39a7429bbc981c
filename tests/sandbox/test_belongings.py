"""Flavoured goods, cellars, gift boxes, furniture, equipment and crafting stations, without the mod."""

PLAYER = "Game1.player"
HERE = "Game1.currentLocation"
MENU = "Game1.activeClickableMenu"


def test_wines_stack_only_by_flavour_and_quality(hands):
    hands.control("take")
    for flavour, quality in (("Blueberry", 0), ("Starfruit", 0), ("Blueberry", 0), ("Blueberry", 2)):
        hands.control("give", item="Wine", flavour=flavour, quality=quality, count=5)
    stacks = [(each["id"], each["name"], each["count"], each["price"]) for each in hands.control("stacks")]
    assert stacks == [
        ("(O)348", "Blueberry Wine", 10, 150),
        ("(O)348", "Starfruit Wine", 5, 2250),
        ("(O)348", "Blueberry Wine", 5, 225),
    ]
    hands.control("language", code="zh")
    assert hands.read(f"{PLAYER}.Items[0].getOne().DisplayName") == "蓝莓果酒"


def test_a_keg_gives_its_wine_the_fruits_flavour(hands):
    hands.control("put", item="Keg", x=10, y=21)
    hands.hold("Melon")
    hands.right_click()
    wine = f"{HERE}.objects[10, 21].heldObject.Value"
    assert [hands.read(f"{wine}.{member}") for member in ("Name", "Price", "preservedParentSheetIndex")] == [
        "Melon Wine",
        750,
        "254",
    ]


def test_a_cask_ages_cheese_only_in_a_cellar(hands):
    hands.control("put", item="Cask", x=10, y=21)
    hands.hold("Cheese")
    hands.right_click()
    assert hands.bag()["Cheese"] == 1
    hands.control("cellars", count=2)
    assert hands.read(f"Utility.getHomeOfFarmer({PLAYER}).GetCellar().objects.Length") == 33
    hands.control("warp", location="Cellar", x=6, y=7, facing=2)
    hands.right_click()
    for _ in range(7):
        hands.read(f"{HERE}.objects[6, 8].DayUpdate()")
    assert hands.read(f"{HERE}.objects[6, 8].heldObject.Value.Quality") == 2


def test_a_gift_box_has_no_name_and_hands_over_its_seeds(hands):
    hands.control("take")
    hands.control("gift_box")
    hands.control("warp", location="FarmHouse", x=3, y=8, facing=0)
    assert hands.read(f"{HERE}.objects[3, 7].DisplayName") == "Error Item (-1)"
    hands.right_click()
    assert (hands.bag(), hands.names()) == ({"Parsnip Seeds": 15}, [])
    hands.sandbox.step_until("Game1.dialogueUp")


def test_furniture_does_its_own_action_only_on_a_real_right_click(hands):
    hands.control("furniture", item="Budget TV", x=10, y=21)
    hands.lean_forward()
    assert not hands.read(f"Game1.tryToCheckAt({PLAYER}.GetGrabTile(), {PLAYER})")
    hands.right_click()
    assert hands.control("farmer")["menu"] == "DialogueBox"


def test_the_left_click_path_takes_a_tables_ornament(hands):
    hands.control("furniture", item="Oak Table", x=10, y=21, holding="Diamond")
    hands.lean_forward()
    assert hands.read(f"Game1.tryToCheckAt({PLAYER}.GetGrabTile(), {PLAYER})")
    assert hands.bag()["Diamond"] == 1


def test_what_is_worn_takes_effect(hands):
    hands.control("wear", item="Magnet Ring")
    hands.control("wear", item="Space Boots")
    hands.read(f"{PLAYER}.takeDamage(4, false, null)")
    assert (hands.read(f"{PLAYER}.GetAppliedMagneticRadius()"), hands.control("farmer")["health"]) == (256, 99)


def test_only_the_better_rods_take_bait(hands):
    bait = f"{PLAYER}.Items[{hands.control('give', item='Bait', count=5)}]"
    hands.hold("Bamboo Pole")
    assert not hands.read(f"{PLAYER}.CurrentTool.canThisBeAttached({bait})")
    hands.hold("Fiberglass Rod")
    assert hands.read(f"{PLAYER}.CurrentTool.attach({bait})") is None
    assert hands.read(f"{PLAYER}.CurrentTool.GetBait().Stack") == 5


def test_a_better_trash_can_refunds(hands):
    hands.write(f"{PLAYER}.trashCanLevel", 2)
    hands.hold("Diamond", count=2)
    hands.read(f"Utility.trashItem({PLAYER}.CurrentItem)")
    assert hands.control("farmer")["money"] == 500 + 450


def test_organising_merges_stacks_and_puts_tools_first(hands):
    hands.control("take")
    for slot, item in ((1, "Parsnip"), (3, "Wood"), (5, "Axe"), (7, "Parsnip")):
        hands.control("give", item=item, slot=slot)
    hands.read(f"ItemGrabMenu.organizeItemsInList({PLAYER}.Items)")
    assert [(each["name"], each["count"]) for each in hands.control("stacks")] == [
        ("Axe", 1),
        ("Wood", 1),
        ("Parsnip", 2),
    ]


def test_a_chests_button_organises_it(hands):
    hands.control("chest", x=10, y=21, items={"Parsnip": 1, "Wood": 1})
    hands.read(f"{HERE}.objects[10, 21].ShowMenu()")
    x, y = (hands.read(f"{MENU}.organizeButton.bounds.{axis}") for axis in "XY")
    hands.read(f"{MENU}.receiveLeftClick({x}, {y}, true)")
    assert list(hands.control("chest_contents", x=10, y=21)) == ["Wood", "Parsnip"]


def test_a_nozzle_widens_a_sprinkler_and_comes_off_first(hands):
    hands.control("put", item="Sprinkler", x=10, y=21)
    hands.hold("Pressure Nozzle")
    hands.right_click()
    assert hands.read(f"{HERE}.objects[10, 21].GetModifiedRadiusForSprinkler()") == 1
    hands.swing("Pickaxe")
    assert hands.read(f"{HERE}.objects[10, 21].GetModifiedRadiusForSprinkler()") == 0


def test_picking_up_a_busy_keg_loses_its_wine(hands):
    hands.control("put", item="Keg", x=10, y=21)
    hands.hold("Melon")
    hands.right_click()
    hands.swing("Pickaxe")
    assert hands.drops() == ["(BC)12"]


def test_a_deluxe_scarecrow_reaches_farther(hands):
    for item, radius in (("Scarecrow", 9), ("Deluxe Scarecrow", 17)):
        hands.hold(item)
        assert hands.read(f"{PLAYER}.ActiveObject.GetRadiusForScarecrow()") == radius


def test_a_cookout_kit_cooks_for_one_day(hands):
    hands.control("give", item="Egg")
    assert hands.place("Cookout Kit", 10, 21)
    hands.right_click()
    hands.read(f"{MENU}.receiveLeftClick(260, 130, true)")
    assert (hands.read(f"{MENU}.heldItem.Name"), "Egg" in hands.bag()) == ("Fried Egg", False)
    hands.read("Game1.exitActiveMenu()")
    hands.night()
    assert hands.names(location="Farm", x=10, y=21, width=1, height=1) == []


def test_a_workbench_draws_on_the_chests_beside_it(hands):
    hands.control("put", item="Workbench", x=10, y=21)
    hands.control("chest", x=11, y=22, items={"Wood": 60})
    hands.right_click()
    hands.read(f"{MENU}.receiveLeftClick(260, 130, true)")
    assert (hands.read(f"{MENU}.heldItem.Name"), hands.control("chest_contents", x=11, y=22)) == ("Chest", {"Wood": 10})


def test_clint_teaches_the_furnace_the_morning_after_copper(hands):
    hands.control("give", item="Copper Ore")
    hands.night()
    assert not hands.read(f'{PLAYER}.knowsRecipe("Furnace")')
    hands.control("warp", location="Farm")
    hands.step(5)
    hands.read(f"{HERE}.currentEvent.skipEvent()")
    hands.step(5)
    assert hands.read(f'{PLAYER}.knowsRecipe("Furnace")')


def test_a_name_that_two_items_share_means_the_lower_id(hands):
    hands.hold("Egg")
    assert hands.read(f"{PLAYER}.CurrentItem.ItemId") == "176"
