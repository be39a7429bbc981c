"""Reading, answering and closing whatever is on screen."""

import re
from typing import Annotated

from pydantic import Field

from wheatstook.engine import policy
from wheatstook.engine.arguments import Name
from wheatstook.engine.registry import action
from wheatstook.engine.session import Session
from wheatstook.model import names
from wheatstook.model.clock import TICKS_PER_SECOND
from wheatstook.model.losses import UnknownLoss
from wheatstook.model.outcome import BadRequest, Job, Outcome, Progress, Refusal, Started, Status, Task, done
from wheatstook.model.screens import Screen, ScreenKind
from wheatstook.steps import controls, night, waiting
from wheatstook.steps.ahead import interact_ahead
from wheatstook.steps.menus import (
    ANSWER_HINT,
    SELF_CLOSING,
    answer_question,
    describe_screen,
    ending_at,
    hear_out,
    hint_for,
    losses_of_answer,
    screen_data,
)

CONFIRM_KEYS = ("confirm", "action")
ESCAPE_KEYS = ("escape", "skip", "esc")
PLAIN_NAME = re.compile(r"[\w' -]{1,20}")
PAGE_TICKS = 5 * TICKS_PER_SECOND


@action(seconds=night.NIGHT_SECONDS)
def menu(session: Session, option: int | Name | None = None, close: bool = False, skip: bool = False) -> Job:
    """Read the open dialogue, menu or cutscene, going on until something is asked. option: answer or click, by number
    or text. close: leave the menu. skip: skip the cutscene.

    After a choice in the night, such as a profession, it goes on to the morning and gives the night's summary.
    """
    if option is not None and close:
        raise BadRequest("Give option or close, not both.")
    menus = session.game.menus
    screen = menus.screen()
    did = ""
    if screen is None and not menus.cutscene() and not menus.is_night():
        if option is not None:
            raise Refusal("Nothing is being asked.")
        return done("No menu is open.")
    if screen and screen.kind is ScreenKind.WAITING and option is None and not close:
        return done(describe_screen(screen), **screen_data(screen))
    yield Started()
    if option is not None:
        did = yield from _pick(session, screen, option)
    elif close and screen:
        did = yield from _close(session, screen)
    if night.is_asleep(session):
        morning = yield from night.until_morning(session)
        return Outcome(morning.status, f"{did} {morning.message}".strip(), morning.data, morning.hint)
    heard = yield from hear_out(session, skip=skip)
    if heard.question and (found := controls.controls_on(session, heard.question)):
        held = menus.on_cursor()
        parts = [did, heard.text, describe_screen(heard.question), controls.listing(found), held and f"Holding {held}."]
        return Outcome(Status.DONE, " ".join(filter(None, parts)), screen_data(heard.question), controls.CLICK_HINT)
    ended = "The cutscene is over." if heard.saw_cutscene else "Nothing is open now."
    parts = [did, heard.text, describe_screen(heard.question) if heard.question else ended]
    return ending_at(" ".join(filter(None, parts)), heard.question)


@action()
def press_key(session: Session, key: Name = "confirm", count: Annotated[int, Field(ge=1, le=100)] = 1) -> Job:
    """Press confirm (the action button, or on to a dialogue's next page), escape, or any key of the open menu.

    Other keys, such as another mod's hotkey, are refused while no menu is open.
    """
    menus = session.game.menus
    key = key.casefold()
    if key not in (*CONFIRM_KEYS, *ESCAPE_KEYS):
        if not menus.knows_key(key):
            raise Refusal(f"{key!r} is not a key.", "Use confirm, escape, or one key's name, such as Enter or F1.")
        if menus.screen() is None:
            raise Refusal(f"No menu is open to take {key}.", "Outside menus only confirm and escape can be pressed.")
    did = ""
    has_met_menu = False
    for pressed in range(count):
        screen = menus.screen()
        if pressed and screen is None and (has_met_menu or key not in CONFIRM_KEYS):
            # More presses would fall on the world, and might start the conversation again.
            break
        has_met_menu = screen is not None
        did = yield from _press(session, key, screen)
        yield Progress("pressed")
    after = menus.screen()
    return done(f"{did} {describe_screen(after) if after else 'No menu is open.'}", key=key)


def _press(session: Session, key: str, screen: Screen | None) -> Task[str]:
    menus = session.game.menus
    if key in ESCAPE_KEYS:
        if (cutscene := menus.cutscene()) and cutscene.skippable:
            menus.skip_cutscene()
            yield from hear_out(session)
            return "Skipped the cutscene."
        if screen is None:
            raise Refusal("There is nothing to close.")
        did = yield from _close(session, screen)
        if screen.kind is not ScreenKind.OTHER and not night.is_asleep(session):
            yield from hear_out(session)
        return did or "Closed it."
    if key not in CONFIRM_KEYS:
        # Y answers a question, and Enter may confirm anything.
        policy.allow(session, UnknownLoss(f"pressing {key} in a menu"))
        menus.press(key)
        yield None
        return f"Pressed {key}."
    if screen is None:
        outcome = yield from interact_ahead(session)
        if not outcome.succeeded:
            raise Refusal(outcome.message, outcome.hint)
        return "Acted."
    if screen.kind not in (*SELF_CLOSING, ScreenKind.PASSING):
        raise Refusal(describe_screen(screen), hint_for(screen))
    yield Started()
    for _ in range(PAGE_TICKS):
        now = menus.screen()
        if now != screen and not (now and now.kind is ScreenKind.PASSING and now.dialogue is not None):
            return "Went on."
        menus.advance()
        yield None
    raise Refusal("The menu does not go on yet.")


def _pick(session: Session, screen: Screen | None, option: int | str) -> Task[str]:
    if screen and screen.kind is ScreenKind.NAMING:
        name = str(option).strip()
        # The game reads brackets and other signs in a name as commands whenever somebody says it.
        if not PLAIN_NAME.fullmatch(name):
            raise BadRequest("A name takes 1 to 20 letters, digits, spaces, hyphens or apostrophes.")
        return f"Gave the name {session.game.menus.enter(name)}."
    if screen and (found := controls.controls_on(session, screen)):
        if not 0 <= (index := _index_among(option, [(each.label, each.text) for each in found])) < len(found):
            raise Refusal(f"There is no option {index}. {controls.listing(found)}", controls.CLICK_HINT)
        yield from controls.click(session, screen, found[index])
        return f"Clicked {found[index].text}."
    if screen is None or not screen.options:
        raise Refusal(f"Nothing is being asked. {describe_screen(screen) if screen else ''}".strip(), "Call menu.")
    index = _index_among(option, [(each.text, each.key) for each in screen.options])
    if 0 <= index < len(screen.options) and (losses := losses_of_answer(session, screen, index)):
        policy.allow(session, *losses)
    yield from answer_question(session, index)
    text = screen.options[index].text
    return f"Chose {text}" + ("" if text[-1:] in ".!?。！？" else ".")


def _index_among(option: int | str, choices: list[tuple[str, str]]) -> int:
    """Each choice is its text and another name for it. Digits are a number, unless a choice is called that."""
    if isinstance(option, int):
        return option
    if option.isdecimal() and not names.matching(option, choices, lambda each: each[:1]):
        return int(option)
    return choices.index(names.find(option, choices, lambda each: each, "option"))


def _close(session: Session, screen: Screen) -> Task[str]:
    """As Escape would. Plain dialogue is left for `hear_out`, since closing its box by force strands the game."""
    menus = session.game.menus
    if screen.kind in (*SELF_CLOSING, ScreenKind.PASSING):
        return ""
    if screen.options:
        if screen.kind is ScreenKind.PROFESSION or screen.speaker or menus.cutscene():
            raise Refusal(f"This needs an answer. {screen.listing}", ANSWER_HINT)
        return (yield from _pick(session, screen, screen.harmless_reply(in_cutscene=False)))
    remark = menus.close()
    if not (yield from waiting.wait_until(lambda: menus.screen() != screen, TICKS_PER_SECOND)):
        found = controls.controls_on(session, screen)
        hint = "Click one with menu(option=...)." if found else "It may hold an item, or need the player."
        raise Refusal(f"{screen.type} does not close. {controls.listing(found)}".strip(), hint)
    return f"Closed {screen.type}. {remark}".strip()
