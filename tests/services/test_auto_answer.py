from types import SimpleNamespace

import pytest

from wheatstook.config import Config
from wheatstook.model.screens import Option, Screen, ScreenKind
from wheatstook.sandbox import Sandbox
from wheatstook.steps.night import configured_choice

LONG_ENOUGH = 1500
"""Ticks in which a night that is attended to would be over."""


@pytest.fixture(scope="module")
def hasty():
    """A sandbox that answers questions at once, and waits only briefly for a profession."""
    with Sandbox(empty=True, config={"profession_timeout_seconds": 5, "dialogue_choice_mode": "first"}) as sandbox:
        yield sandbox


def drive(sandbox):
    sandbox.act("face_direction", direction="up")


def pass_out(sandbox):
    sandbox.control("new_level", skill=0, level=1)
    sandbox.control("time", time=2600)
    sandbox.step_until("Game1.showingEndOfNightStuff")


def night_ends(sandbox):
    sandbox.step(LONG_ENOUGH)
    return not sandbox.read("Game1.showingEndOfNightStuff")


def mail(sandbox):
    return sandbox.read("Game1.player.mailReceived")


@pytest.mark.parametrize(
    ("role", "driven", "then_played", "ends"),
    [
        ("solo", False, False, False),
        ("solo", True, False, True),
        ("solo", True, True, False),
        ("farmhand", False, False, True),
        ("farmhand", False, True, False),
        ("host", False, False, False),
    ],
)
def test_the_night_is_confirmed_unless_a_human_is_playing(sandbox, role, driven, then_played, ends):
    sandbox.reset(role=role)
    if driven:
        drive(sandbox)
    if then_played:
        sandbox.press("D", ticks=20)
    pass_out(sandbox)
    assert night_ends(sandbox) == ends


def test_a_night_with_a_shipment_is_saved_while_unfocused(sandbox):
    sandbox.reset(unfocused=True)
    sandbox.act("ship_item", slot=sandbox.control("give", item="Parsnip"))
    pass_out(sandbox)
    assert night_ends(sandbox)
    assert sandbox.read("Simulation.Saves") == 1


@pytest.mark.parametrize(
    ("text", "confirmed"), [("Go on?", True), ("Quit to the title?", False), ("删除存档？", False)]
)
def test_a_confirmation_in_the_night_is_accepted_unless_it_sounds_risky(sandbox, text, confirmed):
    drive(sandbox)
    sandbox.control("confirmation", text=text, tonight=True)
    pass_out(sandbox)
    assert (night_ends(sandbox), "confirmed" in mail(sandbox)) == (confirmed, confirmed)


def test_a_confirmation_in_the_night_that_names_a_price_is_cancelled(sandbox):
    drive(sandbox)
    sandbox.control("confirmation", text="Pay 300g for the repairs?", tonight=True)
    pass_out(sandbox)
    assert (night_ends(sandbox), "confirmed" in mail(sandbox)) == (True, False)


def test_a_confirmation_in_the_night_that_names_a_protected_item_is_cancelled(sandbox):
    drive(sandbox)
    sandbox.act("protect", items=["Parsnip Seeds"])
    sandbox.control("confirmation", text="Leave your parsnip seeds for the fairy?", tonight=True)
    pass_out(sandbox)
    assert (night_ends(sandbox), "confirmed" in mail(sandbox)) == (True, False)


def test_an_automatic_answer_keeps_a_protected_item(hasty):
    hasty.reset(seed=32)
    hasty.act("protect", items=["Parsnip Seeds"])
    hasty.control("question", text="Offer your Parsnip Seeds?", options=["Yes", "No"])
    hasty.client.request("/face", {"direction": 0})
    assert hasty.until(lambda: mail(hasty)) == ["answered 1"]


def test_the_settings_choose_at_once_but_never_for_a_human(hasty):
    hasty.reset()
    hasty.control("question", text="Tea?", options=["Yes", "No"])
    hasty.step(300)
    assert "answered 0" not in mail(hasty)
    hasty.client.request("/face", {"direction": 0})
    hasty.step(300)
    assert "answered 0" in mail(hasty)


def test_an_automatic_answer_keeps_to_the_floor_and_is_recorded(hasty):
    hasty.reset(seed=31)
    hasty.act("protect", gold=400)
    hasty.control("question", text="Buy it for 101g?", options=["Yes", "No"])
    hasty.client.request("/face", {"direction": 0})
    assert hasty.until(lambda: mail(hasty)) == ["answered 1"]
    hasty.until(lambda: hasty.control("farmer")["free"])
    hasty.control("question", text="Buy it for 100g?", options=["Yes", "No"], price=100)
    hasty.until(lambda: "WheatStook (automatic): spent 100g" in hasty.act("record").message)
    assert hasty.control("farmer")["money"] == 400


@pytest.mark.parametrize(("mode", "picks"), [("left", {0}), ("right", {1}), ("random", {0, 1}), ("ai", {None})])
def test_the_profession_modes(mode, picks):
    session = SimpleNamespace(config=Config().changed({"profession_mode": mode}))
    screen = Screen(ScreenKind.PROFESSION, "LevelUpMenu", options=(Option("Rancher"), Option("Tiller")))
    assert {configured_choice(session, screen) for _ in range(60)} == picks


def test_a_choice_is_announced_once_and_made_when_its_time_is_up(hasty):
    hasty.reset()
    earlier = hasty.client.request("/events")["latest"]
    hasty.control("new_level", skill=0, level=5)
    assert hasty.act("sleep").status == "partial"
    hasty.until(lambda: hasty.read("Game1.player.professions"))
    assert night_ends(hasty)
    events = hasty.client.request(f"/events?after={earlier}")["events"]
    announced, answered = (event["text"] for event in events if event["kind"] == "choice")
    assert "[0] Rancher" in announced
    assert "menu(option" in announced
    assert "Answered by default" in answered
    # Calling again reports that night, rather than sleeping through the new day.
    assert (hasty.act("sleep").data["day"], hasty.read("Game1.dayOfMonth")) == (2, 2)


def test_plain_dialogue_is_reported_and_clicked_through(sandbox):
    drive(sandbox)
    sandbox.read('Game1.drawObjectDialogue("A cold wind blows.")')
    sandbox.until(lambda: sandbox.control("farmer")["free"])
    assert "A cold wind blows." in [event["text"] for event in sandbox.act("menu").events]


def test_another_mods_menu_does_not_hold_up_an_unattended_farmhands_night(sandbox):
    sandbox.reset(role="farmhand")
    sandbox.control("mod_menu", buttons=["Feed", "Done"], closedBy="Done", tonight=True)
    pass_out(sandbox)
    assert (night_ends(sandbox), "clicked Done" in mail(sandbox), "clicked Feed" in mail(sandbox)) == (
        True,
        True,
        False,
    )


def test_an_unanswered_offer_is_declined(start_sandbox):
    sandbox = start_sandbox(config={"profession_timeout_seconds": 5})
    drive(sandbox)
    sandbox.control("question", text="Buy it for 10,000g?", options=["Yes", "No"])
    assert sandbox.until(lambda: mail(sandbox)) == ["answered 1"]
    # A yes to a festival's host would start the main event, and end the day.
    sandbox.control("festival", id="spring13")
    sandbox.control("time", time=1000)
    sandbox.act("travel", to="festival")
    assert sandbox.act("talk", name="Lewis").data["options"] == ["Yes.", "Not yet."]
    sandbox.until(lambda: sandbox.control("farmer")["menu"] is None)
    assert not sandbox.read("Game1.CurrentEvent.eventSwitched")
