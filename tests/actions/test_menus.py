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
