"""Getting through dialogue and cutscenes."""

from typing import NamedTuple

from wheatstook.engine.session import Session
from wheatstook.model.clock import TICKS_PER_SECOND
from wheatstook.model.losses import GoldLoss, ItemLoss, Loss
from wheatstook.model.outcome import Outcome, Refusal, Task, done, partial
from wheatstook.model.screens import Screen, ScreenKind
from wheatstook.steps import waiting

SELF_CLOSING = (ScreenKind.TEXT, ScreenKind.LETTER, ScreenKind.LEVEL, ScreenKind.SHIPPING)
"""What `Menus.advance` gets past with nothing to decide."""
TICKS_BETWEEN_CLICKS = 4
CALM_TICKS = 4
"""One dialogue may open a tick after another has closed."""
LONGEST_SILENCE = 90 * TICKS_PER_SECOND
LONGEST_TRANSCRIPT = 1500
ANSWER_HINT = "Answer with menu(option=...)."


class Heard(NamedTuple):
    lines: tuple[str, ...] = ()
    question: Screen | None = None
    """What is still open: a choice, or a menu such as a shop."""
    saw_cutscene: bool = False

    @property
    def text(self) -> str:
        said = " ".join(self.lines)
        half = LONGEST_TRANSCRIPT // 2
        return said if len(said) <= LONGEST_TRANSCRIPT else f"{said[:half]} [...] {said[-half:]}"


def hear_out(session: Session, *, skip: bool = False, overnight: bool = False) -> Task[Heard]:
    """Click on until the farmer is free or something must be decided. With `skip`, skip a cutscene that allows it.

    The night refuses, unless `overnight`: work that was begun today must not go on tomorrow unasked.
    """
    menus = session.game.menus
    farmer = session.game.farmer
    lines: list[str] = []
    last: Screen | None = None
    saw_cutscene = False
    calm = 0
    silence = 0
    while True:
        if not overnight and (menus.is_night() or menus.has_passed_out()):
            raise Refusal("The day is over.", "Call sleep to get through the night.")
        screen = menus.screen()
        cutscene = menus.cutscene()
        saw_cutscene |= cutscene is not None
        if cutscene and cutscene.skippable and (skip or (cutscene.needs_player and not screen)):
            menus.skip_cutscene()
        elif screen and (screen.kind in SELF_CLOSING or (overnight and screen.kind is ScreenKind.NAMING)):
            if screen != last and screen.text and screen.kind is not ScreenKind.LEVEL:
                lines.append(screen.text if last and last.speaker == screen.speaker else screen.line)
                last = screen
                silence = 0
            if silence % TICKS_BETWEEN_CLICKS == 0:
                menus.advance()
        elif screen and screen.kind is not ScreenKind.PASSING:
            return Heard(tuple(lines), screen, saw_cutscene)
        elif cutscene and cutscene.needs_player and not screen:
            raise Refusal("The cutscene waits for the farmer to do something.", "Ask the player to finish it.")
        elif not screen and not cutscene and not menus.is_night():
            calm = calm + 1 if farmer.is_free() else 0
            if calm >= (CALM_TICKS if silence or lines else 1):
                return Heard(tuple(lines), None, saw_cutscene)
            if menus.is_minigame():
                raise Refusal("A minigame is being played.", "Ask the player to finish it.")
        silence += 1
        # In co-op the night lasts until the slowest player has cleared their menus.
        if silence > LONGEST_SILENCE and not menus.is_night():
            raise Refusal("The game has not let the farmer go for 90 s.", "Try menu(skip=true), or ask the player.")
        yield None


def answer_question(session: Session, index: int) -> Task[None]:
    """Pick an option of the open question, waiting until it takes input."""
    menus = session.game.menus
    asked = menus.screen()
    if asked is None or not 0 <= index < len(asked.options):
        raise Refusal(f"There is no option {index}. {asked.listing if asked else 'Nothing is being asked.'}".strip())
    for _ in range(waiting.LONGEST_ANIMATION):
        if menus.screen() != asked:
            raise Refusal("The question was answered or closed meanwhile.", waiting.MENU_HINT)
        if menus.choose(index):
            yield None
            return
        yield None
    raise Refusal("The menu does not take the answer.")


def losses_of_answer(session: Session, screen: Screen, index: int) -> list[Loss]:
    """The gold and the carried items that an option or its question names."""
    price = screen.price_of(index)
    losses: list[Loss] = [GoldLoss(price, screen.text)] if price else []
    for item in session.game.inventory.items() if screen.declining is not None else ():
        if screen.asks_for(index, item.name) or screen.asks_for(index, item.display_name):
            losses.append(ItemLoss(item, item.stack, "handed over"))
    return losses


def describe_screen(screen: Screen) -> str:
    return screen.listing if screen.options else f"A menu is open ({screen.type}). {screen.text}".strip()


def hint_for(screen: Screen) -> str:
    if screen.kind is ScreenKind.NAMING:
        return 'Give one with menu(option="NAME"), or take that one with menu(close=true).'
    return ANSWER_HINT if screen.options else "Leave it with menu(close=true)."


def ending_at(message: str, still_open: Screen | None) -> Outcome:
    """An outcome that is partial while a question waits."""
    if still_open is None:
        return done(message)
    data = screen_data(still_open)
    is_asking = still_open.options or still_open.kind is ScreenKind.NAMING
    return partial(message, hint_for(still_open), **data) if is_asking else done(message, **data)


def interruption(heard: Heard, screen: Screen, /, **data: object) -> Refusal:
    """Why a chore cannot go on, with what was said on the way."""
    hint = f"{hint_for(screen)} Then call this again."
    return Refusal(f"{heard.text} {describe_screen(screen)}".strip(), hint, **screen_data(screen), **data)


def screen_data(screen: Screen | None) -> dict[str, object]:
    if screen is None:
        return {}
    return {"menu": screen.type, **({"options": [each.text for each in screen.options]} if screen.options else {})}
