"""Answering what a passage asks, paying its fare, and sitting out the ride."""

from collections.abc import Callable

from wheatstook.engine import policy
from wheatstook.engine.session import Session
from wheatstook.model.clock import TICKS_PER_MINUTE, TICKS_PER_SECOND
from wheatstook.model.losses import GoldLoss
from wheatstook.model.outcome import Refusal, Stop, Task
from wheatstook.model.passages import Passage, Vehicle
from wheatstook.model.screens import Screen, ScreenKind
from wheatstook.steps import waiting
from wheatstook.steps.menus import answer_question

DRIVERS_DELAY = 40 * TICKS_PER_MINUTE
LONGEST_RIDE = 120 * TICKS_PER_SECOND
QUIET_TICKS = 2 * TICKS_PER_SECOND
"""For its first second, an obelisk shows no sign of working."""
MOST_PAGES = 50


def fare_of(passage: Passage) -> GoldLoss:
    return GoldLoss(passage.fare, f"the {passage.vehicle} to {passage.target}")


def check_fares(session: Session, passages: list[Passage]) -> None:
    """Refuse before setting out if these cannot or may not be paid for."""
    fares = [fare_of(each) for each in passages if each.fare]
    total = sum(each.amount for each in fares)
    money = session.game.farmer.money()
    if total > money:
        purposes = " and ".join(each.purpose for each in fares)
        raise Refusal(f"It costs {total}g to take {purposes}, and the farmer has {money}g.", stopped=Stop.MONEY)
    policy.refuse_if_forbidden(session, *fares)


def wait_for_driver(session: Session, passage: Passage) -> Task[None]:
    """The game sells a bus ticket only while the driver stands on her tile."""
    if passage.vehicle is Vehicle.BUS and passage.is_door:
        game = session.game
        yield from waiting.wait_until(lambda: game.passages.has_driver() or game.farmer.obstruction(), DRIVERS_DELAY)


def board(session: Session, passage: Passage, has_arrived: Callable[[], bool]) -> Task[None]:
    """After the press or step that starts it: give the answers, and wait until the farmer arrives or is turned away."""
    for number, key in enumerate(passage.answers, 1):
        index = yield from _find_answer(session, key)
        if index is None:
            return
        if passage.fare and number == len(passage.answers):
            policy.allow(session, fare_of(passage))
        yield from answer_question(session, index)
    yield from _sit_out(session, has_arrived)


def _find_answer(session: Session, key: str) -> Task[int | None]:
    """Turn the pages of the question (GameLocation.ShowPagedResponses). One that lacks the answer is declined."""
    menus = session.game.menus
    for _ in range(MOST_PAGES):
        yield from waiting.wait_until(lambda: _is_shown(menus.screen()), QUIET_TICKS)
        asked = menus.screen()
        if asked is None or asked.kind is not ScreenKind.QUESTION:
            return None
        if (index := asked.index_of(key)) is not None:
            return index
        if (onward := asked.index_of("nextPage")) is None:
            if asked.declining is not None:
                yield from answer_question(session, asked.declining)
            return None
        yield from answer_question(session, onward)
    return None


def _is_shown(screen: Screen | None) -> bool:
    return screen is not None and screen.kind is not ScreenKind.PASSING


def _sit_out(session: Session, has_arrived: Callable[[], bool]) -> Task[None]:
    """The boat leaves in a cutscene, and its first crossing is a minigame that plays itself."""
    game = session.game
    quiet = 0
    for _ in range(LONGEST_RIDE):
        screen = game.menus.screen()
        if has_arrived() or quiet > QUIET_TICKS or game.menus.is_night():
            return
        if _is_shown(screen):
            if not game.menus.cutscene():
                return
            game.menus.advance()
        quiet = quiet + 1 if game.farmer.is_free() and not game.menus.is_minigame() else 0
        yield None
