"""Work at the museum's counter."""

from collections.abc import Callable

from wheatstook.engine import policy
from wheatstook.engine.session import Session
from wheatstook.model.items import Item
from wheatstook.model.losses import ItemLoss
from wheatstook.model.outcome import Progress, Refusal, Task
from wheatstook.steps import hands, reserves, travel, waiting, walking
from wheatstook.steps.menus import answer_question, hear_out
from wheatstook.steps.rewards import take_rewards

MUSEUM = "ArchaeologyHouse"
COUNTER_ACTION = "Gunther"


def give_pieces(session: Session, next_piece: Callable[[], Item | None], given: list[Item]) -> Task[None]:
    """Donate one of each stack that `next_piece` names, and add it to `given`."""
    game = session.game
    museum = session.game.museum
    if not (yield from _ask_for(session, "Donate")):
        raise Refusal("Gunther takes nothing just now.", "Another player may be donating. Try again shortly.")
    try:
        yield from waiting.wait_until(museum.takes_clicks, waiting.LONGEST_ANIMATION)
        while piece := next_piece():
            policy.allow(session, ItemLoss(piece, 1, "donated"))
            museum.place(piece.slot)
            if museum.lacks(piece.id):
                raise Refusal(f"The museum did not take {piece.name}.", "Its tables may be full.")
            given.append(piece._replace(stack=1))
            yield Progress("donated")
            yield None
    finally:
        if museum.is_open():
            game.menus.close()
    yield from travel.get_free(session, travel.Journey())


def collect_rewards(session: Session) -> Task[int]:
    """Gives how many were left for want of room."""
    left = (yield from take_rewards(session)) if (yield from _ask_for(session, "Collect")) else 0
    yield from travel.get_free(session, travel.Journey())
    return left


def _ask_for(session: Session, answer: str) -> Task[bool]:
    """Go to the counter and give this answer, if it is offered."""
    game = session.game
    yield from reserves.commute(session, MUSEUM, wait=True)
    actions = yield from game.passages.actions(MUSEUM)
    counters = [tile for tile, action in actions.items() if action.split()[:1] == [COUNTER_ACTION]]
    if not counters:
        raise Refusal("This museum has no counter.")
    yield from hands.touch(session, (yield from walking.approach_on_foot(session, *counters)))
    if (yield from hear_out(session)).question is None:
        return False
    wanted = game.shops.answer_index(answer)
    if (index := game.shops.answer_index("Leave") if wanted is None else wanted) is not None:
        yield from answer_question(session, index)
    if wanted is None:
        yield from travel.get_free(session, travel.Journey())
    return wanted is not None
