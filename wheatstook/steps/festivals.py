"""Joining and leaving a festival. In co-op both wait for every player."""

from wheatstook.engine.session import Session
from wheatstook.model.outcome import Refusal, Task
from wheatstook.model.screens import Screen, ScreenKind
from wheatstook.model.trade import Shop
from wheatstook.steps import waiting
from wheatstook.steps.menus import Heard, answer_question, hear_out, interruption

LEAVING_TRIES = 3


def is_at_the_gate(screen: Screen | None) -> bool:
    """Whether this is the wait for the other players to go in, or out."""
    return screen is not None and screen.kind is ScreenKind.WAITING and screen.topic.startswith("festival")


def is_gathering(session: Session, screen: Screen | None) -> bool:
    """Whether this is the wait for the other players at a festival's gate, or within it."""
    if screen is None or screen.kind is not ScreenKind.WAITING:
        return False
    return is_at_the_gate(screen) or session.game.festivals.attending() is not None


def hear_out_together(session: Session, *, skip: bool = False) -> Task[Heard]:
    """As `hear_out`, and through a festival's waits for the other players."""
    heard = yield from hear_out(session, skip=skip)
    while is_gathering(session, heard.question):
        while is_gathering(session, session.game.menus.screen()):
            yield None
        more = yield from hear_out(session, skip=skip)
        heard = Heard((*heard.lines, *more.lines), more.question, heard.saw_cutscene or more.saw_cutscene)
    return heard


def stalls(session: Session) -> Task[list[Shop]]:
    """The shops of the festival that the farmer is at. No other can be reached from it."""
    game = session.game
    grounds = session.game.world.here()
    actions = yield from game.passages.actions(grounds)
    ids = {action: game.festivals.stall(action) for action in actions.values()}
    found = [Shop(each, grounds, action) for action, each in ids.items() if each and game.shops.exists(each)]
    if not found:
        raise Refusal(f"No stall at the {game.festivals.attending()} is known to sell anything.")
    return found


def leave(session: Session) -> Task[None]:
    """The game then puts the farmer on the farm, at 10 PM or later. A contest is waited out first."""
    game = session.game
    tries = 0
    grounds = game.world.here()
    while game.festivals.attending():
        heard = yield from hear_out_together(session)
        if heard.question:
            raise interruption(heard, heard.question)
        if game.festivals.is_roaming():
            if (tries := tries + 1) > LEAVING_TRIES:
                raise Refusal("The game does not let the farmer leave the festival.", "Try again shortly.")
            game.festivals.ask_to_leave()
            if (asked := game.menus.screen()) and asked.kind is ScreenKind.CONFIRMATION:
                yield from answer_question(session, 0)
        yield None
    yield from waiting.wait_until(lambda: game.world.here() != grounds, waiting.LONGEST_ANIMATION)
