import pytest


def mail(sandbox):
    return sandbox.read("Game1.player.mailReceived")


@pytest.mark.parametrize(("option", "index"), [(1, 1), ("1", 1), ("GREEN tea", 1), ("black", 0), ("300", 2), (2, 2)])
def test_an_option_goes_by_number_or_text(sandbox, option, index):
    sandbox.control("question", text="Tea?", options=["Black tea", "Green tea", "300"])
    assert sandbox.act("menu", option=option).status == "done"
    assert mail(sandbox) == [f"answered {index}"]


@pytest.mark.parametrize("option", ["tea", "coffee", -1, 2])
def test_an_unclear_option_answers_nothing(sandbox, option):
    sandbox.control("question", text="Tea?", options=["Black tea", "Green tea"])
    assert sandbox.act("menu", option=option).status == "refused"
    assert (mail(sandbox), sandbox.control("farmer")["menu"]) == ([], "DialogueBox")


def test_a_name_is_given_only_as_plain_text(sandbox):
    sandbox.control("naming")
    assert sandbox.act("menu").status == "partial"
    assert sandbox.act("menu", option="[74]").status == "refused"
    sandbox.act("menu", option="小麦")
    assert mail(sandbox) == ["named 小麦"]


def test_saying_yes_to_the_bed_gives_the_morning(sandbox):
    sandbox.act("travel", to="home")
    sandbox.act("move_to", x=10, y=9)
    assert sandbox.act("menu", option="yes").data["day"] == 2


def test_closing_a_present_takes_what_fits_and_drops_the_rest(sandbox):
    sandbox.control("fill_bag")
    sandbox.control("present", ids=["(O)388", "(O)390"])
    assert "5 Wood, 5 Stone" in sandbox.act("menu").message
    sandbox.control("take", item="Parsnip Seeds")
    assert "5 Stone fell to the ground" in sandbox.act("menu", close=True).message
    assert (sandbox.control("inventory")["Wood"], sandbox.control("farmer")["free"]) == (5, True)
    sandbox.control("take", item="Wood")
    sandbox.until(lambda: sandbox.control("inventory").get("Stone") == 5)


def test_another_mods_menu_is_listed_and_clicked(sandbox):
    sandbox.control("mod_menu", buttons=["Feed", "Exit to title"], slots=["Leek"], privateButtons=["Brush"])
    listed = "[0] Brush  /  [1] Feed  /  [2] Exit to title  /  [3] Close  /  [4] 1 Leek"
    assert listed in sandbox.act("menu").message
    assert [sandbox.act("menu", option=each).status for each in (2, 5, -1, "Saddle")] == ["refused"] * 4
    assert mail(sandbox) == []
    assert "Clicked Feed." in sandbox.act("menu", option="feed").message
    sandbox.act("menu", option=0)
    assert "Leek" not in sandbox.act("menu", option="Leek").message.partition("A menu is open")[2].partition("Got")[0]
    assert (mail(sandbox), sandbox.control("inventory")["Leek"]) == (["clicked Feed", "clicked Brush"], 1)
    assert "Nothing is open now." in sandbox.act("menu", option="Close").message


def test_the_innermost_menu_gets_the_click(sandbox):
    sandbox.control("mod_menu", buttons=["Outer"], closedBy="Outer")
    sandbox.control("mod_menu", buttons=["Inner"], closedBy="Inner", child=True)
    refusal = sandbox.act("menu", close=True)
    assert (refusal.status, "[0] Inner" in refusal.message) == ("refused", True)
    assert "[0] Outer" in sandbox.act("menu", option=0).message
    assert mail(sandbox) == ["clicked Inner"]


def test_a_chests_menu_lists_its_slots_and_the_bags(sandbox):
    sandbox.control("put", item="Chest", x=10, y=21)
    sandbox.control("give", item="Leek", count=3)
    sandbox.read("Game1.getFarm().objects[10, 21].ShowMenu()")
    assert "3 Leek (bag)" in sandbox.act("menu").message
    sandbox.act("menu", option="Leek")
    assert "Leek" not in sandbox.control("inventory")
    sandbox.act("menu", option="Leek")
    assert sandbox.control("inventory")["Leek"] == 3


@pytest.mark.parametrize(
    ("buttons", "closed_by"), [(["Feed"], None), (["Feed", "Done"], "Done"), (["OK", "Cancel"], "Cancel")]
)
def test_sleep_gets_past_another_mods_menu(sandbox, buttons, closed_by):
    sandbox.control("mod_menu", buttons=buttons, closedBy=closed_by, tonight=True)
    reply = sandbox.act("sleep")
    assert (reply.status, reply.data["day"], "Closed ModMenu." in reply.message) == ("done", 2, True)
    assert mail(sandbox) == ([f"clicked {closed_by}"] if closed_by else [])


@pytest.mark.parametrize("menu", [{"slots": ["Leek"]}, {"closedBy": "Left"}])
def test_a_night_menu_with_items_or_a_choice_waits_for_the_client(sandbox, menu):
    sandbox.control("mod_menu", buttons=["Left", "Right"], tonight=True, **menu)
    reply = sandbox.act("sleep")
    assert (reply.status, "[0] Left  /  [1] Right" in reply.message, mail(sandbox)) == ("partial", True, [])
    if "slots" in menu:
        assert sandbox.act("menu", option="Leek").data["day"] == 2
        assert sandbox.control("inventory")["Leek"] == 1
    else:
        assert sandbox.act("menu", option="Left").data["day"] == 2


def test_the_morning_names_the_recipes_of_a_new_level(sandbox):
    sandbox.write("Game1.player.farmingLevel.Value", 1)
    sandbox.control("new_level", skill=0, level=1)
    reply = sandbox.act("sleep")
    assert {"Scarecrow", "Basic Fertilizer"} <= set(reply.data["recipes"])
    assert ("Chest" in reply.data["recipes"], "New recipes: " in reply.message) == (False, True)


def test_under_a_limit_only_what_is_known_to_be_affordable_is_clicked(start_sandbox):
    sandbox = start_sandbox()
    assert sandbox.act("protect", gold=300).ok
    sandbox.control("mod_menu", buttons=["Buy"])
    assert [sandbox.act("menu", option="Buy").status, sandbox.act("press_key", key="Enter").status] == ["refused"] * 2
    assert sandbox.act("menu", option="Close").status == "done"
    sandbox.control("question", text="Buy it for 201g?", options=["Yes", "No"])
    assert "floor of 300g" in sandbox.act("menu", option="Yes").message
    assert sandbox.act("menu", option="No").status == "done"
    assert mail(sandbox) == ["answered 1"]
    sandbox.control("question", text="Buy it for 200g?", options=["Yes", "No"])
    sandbox.act("menu", option="Yes")
    assert "answered 0" in mail(sandbox)


def test_cancels_a_confirmation_that_has_only_just_opened(sandbox):
    for way_out in ({"option": "Cancel"}, {"close": True}):
        sandbox.control("confirmation", text="Sure?")
        assert sandbox.act("menu", **way_out).ok
        assert sandbox.read("Game1.activeClickableMenu") is None
        assert "confirmed" not in sandbox.read("Game1.player.mailReceived")
