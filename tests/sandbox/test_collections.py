"""The sandbox's Community Center, museum, quests and unknown menus, by themselves."""

import pytest

MENU = "Game1.activeClickableMenu"
SPRING_FORAGE = ["Wild Horseradish", "Daffodil", "Leek", "Dandelion"]


@pytest.fixture
def game(sandbox):
    sandbox.pause()
    return sandbox


def click(game, component):
    x, y = game.read(f"{MENU}.{component}.bounds.X"), game.read(f"{MENU}.{component}.bounds.Y")
    game.read(f"{MENU}.receiveLeftClick({x + 8}, {y + 8}, true)")


def act_on(game, location, x, y):
    """Walk up to a tile from the one below, and press the action key."""
    game.control("warp", location=location, x=x, y=y + 1, facing=0)
    game.press("W", ticks=8)
    game.press("X")
    game.step(3)


def has_mail(game, flag):
    return game.read(f'Game1.player.mailReceived.Contains("{flag}")')


def count(game, item_id):
    return game.read(f'Game1.player.Items.CountId("{item_id}")')


def menu_class(game):
    return game.read(f"{MENU}?.ToString()")


def sleep(game):
    game.control("warp", location="FarmHouse", x=10, y=9)
    game.step()
    game.read("Game1.NewDay(0)")
    game.step_until("Game1.showingEndOfNightStuff")


def wake(game):
    sleep(game)
    game.step_until("Game1.showingEndOfNightStuff", False, ticks=600)
    game.step(60)


def skip_cutscene(game):
    game.step(2)
    game.read("Game1.currentLocation.currentEvent.skipEvent()")
    game.step_until("Game1.eventUp", False, ticks=300)


def deposit(game, slot, ingredient):
    click(game, f"inventory.inventory[{slot}]")
    click(game, f"ingredientSlots[{ingredient}]")


def talk(game, name):
    game.control("villager", name=name, location="Town", tile=(20, 12))
    act_on(game, "Town", 20, 12)


def test_a_mods_menu_lists_only_its_public_components_and_holds_up_the_night(game):
    game.control(
        "mod_menu", buttons=["Feed", "Done"], slots=["Leek"], privateButtons=["Hid"], closedBy="Done", tonight=True
    )
    sleep(game)
    game.press("Escape")
    game.step(300)
    assert game.read(f"{MENU}.allClickableComponents") is None
    game.read(f"{MENU}.populateClickableComponentList()")
    names = [game.read(f"{MENU}.allClickableComponents[{index}].name") for index in range(3)]
    assert (names, game.read(f"{MENU}.allClickableComponents.Count")) == (["Done", "Feed", "0"], 3)
    click(game, "Slots[0]")
    click(game, "Buttons[1]")
    game.step_until("Game1.showingEndOfNightStuff", False, ticks=600)
    assert (has_mail(game, "clicked Done"), count(game, "(O)20")) == (True, 1)


def test_a_child_menu_takes_the_keys(game):
    game.control("mod_menu", buttons=["Open"])
    game.control("mod_menu", buttons=["Yes"], child=True)
    game.press("Escape")
    assert (game.read(f"{MENU}.Buttons[0].name"), game.read(f"{MENU}.GetChildMenu()")) == ("Open", None)


def test_the_bundles_are_unlocked_by_playing(game):
    act_on(game, "Town", 18, 4)
    assert game.read("Game1.dialogueUp")
    game.reset()
    game.pause()
    game.write("Game1.stats.DaysPlayed", 5)
    game.control("time", time=900, day=5)
    game.control("warp", location="BusStop")
    game.control("warp", location="Town", x=0, y=12)
    skip_cutscene(game)
    act_on(game, "Town", 18, 4)
    game.step(100)
    assert game.control("farmer")["location"] == "CommunityCenter"
    assert [quest["id"] for quest in game.control("journal")] == ["26"]
    act_on(game, "CommunityCenter", 14, 23)
    click(game, "bundles[0]")
    assert (game.read(f"{MENU}.scrambledText"), game.read(f"{MENU}.specificBundlePage")) == (True, False)
    game.press("Escape")
    wake(game)
    assert game.read('Game1.player.mailbox.Contains("wizardJunimoNote")')
    game.control("warp", location="WizardHouse", x=8, y=24)
    skip_cutscene(game)
    assert (has_mail(game, "canReadJunimoText"), game.control("journal")) == (True, [])


def test_a_finished_bundle_gives_its_reward_and_brings_new_notes(game):
    game.control("unlock_bundles")
    slots = [game.control("give", item=name) for name in SPRING_FORAGE]
    act_on(game, "CommunityCenter", 14, 23)
    click(game, "bundles[0]")
    for ingredient, slot in enumerate(slots):
        deposit(game, slot, ingredient)
    assert game.control("bundles") == {"finished": [13], "rewards": [13], "areas": []}
    assert not game.read(f"{MENU}.readyToClose()")
    game.step_until(f"{MENU}.specificBundlePage", False, ticks=300)
    click(game, "presentButton")
    click(game, "ItemsToGrabMenu.inventory[0]")
    click(game, "okButton")
    assert (count(game, "(O)495"), game.read(f"{MENU}.presentButton")) == (30, None)
    assert not game.read("Game1.currentLocation.isJunimoNoteAtArea(0)")
    click(game, "upperRightCloseButton")
    game.step()
    assert game.read("Game1.freezeControls")
    game.step_until("Game1.freezeControls", False, ticks=600)
    notes = [game.read(f"Game1.currentLocation.isJunimoNoteAtArea({area})") for area in range(6)]
    assert notes == [True, True, True, False, False, False]


def test_an_ingredient_needs_its_quality_and_may_come_from_two_stacks(game):
    game.control("unlock_bundles")
    game.control("fill_bundles", bundles=[13])
    for slot, quality, stack in [(6, 0, 9), (7, 2, 3), (8, 4, 4)]:
        game.control("give", item="Parsnip", count=stack, quality=quality, slot=slot)
    act_on(game, "CommunityCenter", 14, 5)
    click(game, "bundles[3]")
    deposit(game, 6, 0)
    assert game.read(f"{MENU}.ingredientSlots[0].item") is None
    deposit(game, 7, 0)
    assert not game.read("Game1.currentLocation.bundles[3][0]")
    deposit(game, 8, 0)
    assert (game.read("Game1.currentLocation.bundles[3][0]"), game.read(f"{MENU}.heldItem.Stack")) == (True, 2)


def test_the_vault_is_paid_for_restored_and_flagged_overnight(game):
    game.control("unlock_bundles")
    game.control("fill_bundles", bundles=[13, 14, 15, 16])
    game.write("Game1.player.Money", 42_600)
    act_on(game, "CommunityCenter", 55, 6)
    for index in range(4):
        click(game, f"bundles[{index}]")
        click(game, "purchaseButton")
    assert (game.read("Game1.player.Money"), game.control("bundles")["areas"]) == (100, ["Vault"])
    assert not game.read("Game1.currentLocation.isBundleComplete(23)")
    click(game, "upperRightCloseButton")
    assert game.read("Game1.freezeControls")
    game.step_until("Game1.freezeControls", False, ticks=1000)
    act_on(game, "CommunityCenter", 22, 10)
    click(game, "ItemsToGrabMenu.inventory[0]")
    click(game, "okButton")
    assert (count(game, "(O)220"), game.control("bundles")["rewards"], has_mail(game, "ccVault")) == (
        3,
        [24, 25, 26],
        False,
    )
    sleep(game)
    assert has_mail(game, "ccVault")


def test_the_bulletin_board_answers_after_three_bundles(game):
    game.control("unlock_bundles")
    game.control("fill_bundles", bundles=[13, 14])
    act_on(game, "CommunityCenter", 46, 11)
    assert menu_class(game) is None
    game.control("fill_bundles", bundles=[15])
    act_on(game, "CommunityCenter", 46, 11)
    assert game.read(f"{MENU}.bundles[0].name") == "Chef's"


def answer(game, index):
    game.read(f"Game1.currentLocation.answerDialogue({MENU}.responses[{index}])")
    game.write("Game1.dialogueUp", False)
    game.write("Game1.player.CanMove", True)


def test_the_fifth_piece_in_the_museum_earns_seeds(game):
    game.control("museum", add=["Emerald", "Ruby", "Topaz", "Jade"])
    slot = game.control("give", item="Quartz", count=2)
    act_on(game, "ArchaeologyHouse", 3, 9)
    answer(game, 0)
    game.step(2)
    click(game, f"inventory.inventory[{slot}]")
    assert game.read(f"{MENU}.heldItem") is None
    game.step(110)
    click(game, f"inventory.inventory[{slot}]")
    x, y = game.read(f"{MENU}.Museum.getFreeDonationSpot()")
    left, top = game.read("Game1.viewport.X"), game.read("Game1.viewport.Y")
    game.read(f"{MENU}.receiveLeftClick({int(x * 64 - left)}, {int(y * 64 - top)}, true)")
    assert (game.control("museum")[-1], count(game, "(O)80")) == ("80", 1)
    click(game, "okButton")
    game.step(110)
    act_on(game, "ArchaeologyHouse", 3, 9)
    assert game.read(f"{MENU}.responses[0].responseKey") == "Collect"
    answer(game, 0)
    click(game, "ItemsToGrabMenu.inventory[0]")
    assert (count(game, "(O)474"), game.read("Game1.currentLocation.getRewardsForPlayer(Game1.player).Count")) == (9, 0)


def accept(game, **notice):
    game.control("help_wanted", notice={"Title": "Help", "Description": "Please.", "People": ["Lewis"], **notice})
    act_on(game, "Town", 10, 9)
    click(game, "acceptQuestButton")
    click(game, "upperRightCloseButton")


def test_gathering_counts_only_what_is_new_and_the_journal_pays(game):
    game.control("give", item="Wood", count=50)
    accept(game, Gathered="(O)388", Count=10, Reward=80)
    game.control("give", item="Wood", count=4)
    assert game.control("journal")[0]["objective"] == "4/10 Wood gathered."
    game.control("give", item="Wood", count=6)
    talk(game, "Lewis")
    game.control("open_journal")
    click(game, "questLogButtons[0]")
    click(game, "rewardBox")
    click(game, "backButton")
    assert (game.read("Game1.player.Money"), game.control("journal"), count(game, "(O)388")) == (580, [], 60)


def test_a_notice_can_be_dropped_and_taken_again_and_lapses_in_two_nights(game):
    accept(game, Item="(O)20", Reward=180)
    assert not game.read("Game1.CanAcceptDailyQuest()")
    game.control("open_journal")
    click(game, "questLogButtons[0]")
    click(game, "cancelQuestButton")
    click(game, "upperRightCloseButton")
    assert (game.control("journal"), game.read("Game1.CanAcceptDailyQuest()")) == ([], True)
    accept(game, Item="(O)20", Reward=180)
    wake(game)
    assert len(game.control("journal")) == 1
    wake(game)
    assert game.control("journal") == []


def test_each_kind_of_notice_can_be_drawn(game):
    game.control("friendship", name="Leah", points=0)
    drawn = []
    for kind in ("delivery", "gathering", "fishing", "slaying", "greeting"):
        game.control("help_wanted", kind=kind)
        drawn.append(game.read("Game1.questOfTheDay.questType"))
    assert drawn == [3, 10, 7, 4, 5]


def test_a_story_quest_leads_to_the_next(game):
    game.control("quest", id="6")
    game.control("give", item="Parsnip")
    assert [(quest["id"], quest["completed"]) for quest in game.control("journal")] == [
        ("6", True),
        ("7", False),
        ("8", False),
    ]


def test_one_special_order_a_week_is_taken_and_counted(game):
    rows = {
        key: {"Title": key, "Gathered": "(O)388", "Count": 9, "Reward": 70} for key in ("Timber", "Paving", "Slimes")
    }
    game.control("data", table="Orders", entries=rows)
    game.write("Game1.stats.DaysPlayed", 58)
    act_on(game, "Town", 14, 9)
    click(game, "acceptLeftQuestButton")
    click(game, "acceptRightQuestButton")
    click(game, "upperRightCloseButton")
    game.control("give", item="Wood", count=5)
    orders = "Game1.player.team.specialOrders"
    assert (game.read(f"{orders}.Count"), game.read(f"{orders}[0].objectives[0].currentCount")) == (1, 5)
    game.control("give", item="Wood", count=5)
    assert game.read(f"{orders}[0].HasMoneyReward()")


def test_a_real_save_brings_its_journal_and_bundles_and_the_real_museum_has_tables(real_save):
    game = real_save("save_quests")
    game.pause()
    journal = game.control("journal")
    assert [quest["id"] for quest in journal] == ["9", "13", None, "6", "14", "26", "11"]
    assert (journal[0]["objective"], journal[2]["completed"], journal[2]["reward"]) == (
        "3/28 people greeted.",
        True,
        90,
    )
    assert game.read("Game1.netWorldState.Value.BundleData.Count") == 31
    assert game.control("museum", add=["Quartz"]) == ["80"]
    museum = 'Game1.getLocationFromName("ArchaeologyHouse")'
    x, y = game.read(f"{museum}.getFreeDonationSpot()")
    assert game.read(f"{museum}.isTileSuitableForMuseumPiece({int(x)}, {int(y)})")
    act_on(game, "CommunityCenter", 14, 23)
    assert game.read(f"{MENU}.bundles[0].name") == "Spring Foraging"
