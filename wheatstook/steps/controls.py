"""Clicking the buttons and slots of a menu that offers no options, such as another mod's."""

from collections.abc import Sequence

from wheatstook.engine import policy
from wheatstook.engine.session import Session
from wheatstook.model.losses import UnknownLoss
from wheatstook.model.outcome import Refusal, Task
from wheatstook.model.screens import Control, ControlKind, Screen, ScreenKind

LISTED_CONTROLS = 60
CLICK_HINT = "Click one with menu(option=...), or leave with menu(close=true)."
SETTLING_TICKS = 20
DISMISSALS = 12
"""Enough for a menu that ignores its first second, or that has several pages."""


def controls_on(session: Session, screen: Screen | None) -> list[Control]:
    return session.game.menus.controls() if screen and screen.kind is ScreenKind.OTHER else []


def listing(controls: Sequence[Control]) -> str:
    """As in `[0] Feed  /  [1] 3 Leek`."""
    shown = "  /  ".join(f"[{index}] {each.text}" for index, each in enumerate(controls[:LISTED_CONTROLS]))
    rest = len(controls) - LISTED_CONTROLS
    return f"{shown}, and {rest} more that can be clicked by name" if rest > 0 else shown


def click(session: Session, screen: Screen, control: Control) -> Task[None]:
    """Nothing tells what a click will cost, so only the close button is free of the owner's limits."""
    if control.is_harmful:
        raise Refusal(f"{control.label} may quit the game or destroy something.", "Only the player can click it.")
    if control.kind is not ControlKind.CLOSE:
        policy.allow(session, _loss(screen, control))
    session.game.menus.click(control)
    yield from _settle(session, screen)


def offers_items(session: Session, screen: Screen) -> bool:
    """Whether closing the menu might lose something."""
    return any(each.kind is ControlKind.OFFER for each in controls_on(session, screen))


def dismiss(session: Session, screen: Screen, *, even_with_items: bool = False) -> Task[bool]:
    """Get past an unknown menu by Escape, or else by a button that closes it. Gives whether it went."""
    menus = session.game.menus
    for attempt in range(DISMISSALS):
        if not even_with_items and offers_items(session, screen):
            return False
        way_out = _way_out(session, screen) if attempt % 2 else None
        if way_out:
            menus.click(way_out)
        else:
            menus.close()
        yield from _settle(session, screen)
        if menus.screen() != screen:
            return True
    return False


def _way_out(session: Session, screen: Screen) -> Control | None:
    """OK is clicked only where nothing says no, since beside Cancel it agrees to something."""
    controls = controls_on(session, screen)
    candidates = [each for each in controls if each.declines] or [
        each for each in controls if each.goes_on and not policy.objection(session, _loss(screen, each))
    ]
    return candidates[0] if candidates else None


def _loss(screen: Screen, control: Control) -> UnknownLoss:
    return UnknownLoss(f"a click on {control.label} in {screen.type}")


def _settle(session: Session, screen: Screen) -> Task[None]:
    """By the game's count of ticks, since between jobs Python is not entered on each."""
    menus = session.game.menus
    end = menus.ticks() + SETTLING_TICKS
    yield None
    while menus.ticks() < end and menus.screen() == screen:
        yield None
