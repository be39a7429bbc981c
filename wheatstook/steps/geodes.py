"""Having geodes broken at Clint's."""

from collections import Counter

from wheatstook.engine import ledger, policy
from wheatstook.engine.session import Session
from wheatstook.model import stacks
from wheatstook.model.items import Item
from wheatstook.model.losses import GoldLoss, ItemLoss
from wheatstook.model.outcome import Job, Progress, Refusal, Stop, Task, done, partial
from wheatstook.model.trade import GEODES
from wheatstook.steps import bag, trade, waiting
from wheatstook.steps.shops import open_counter

FEE = 25
PURPOSE = "breaking geodes"


def break_geodes(session: Session, name: str | None, count: int | None, *, wait: bool) -> Job:
    """With no name, all that Clint takes and no limit protects."""
    game = session.game
    anvil = session.game.anvil
    wanted = _chosen(session, name)
    goal = min(count or stacks.total(wanted), stacks.total(wanted))
    _check(session, wanted[0])
    finds = Counter[str]()
    try:
        if not anvil.is_open():
            yield from open_counter(session, GEODES, anvil.is_open, wait=wait)
        yield from _let_him_finish(session)
        for _ in range(goal):
            # A small stack frees its slot soonest.
            left = [item for item in game.inventory.items() if any(map(item.is_same, wanted))]
            if not left:
                raise Refusal("The bag holds no more geodes.", stopped=Stop.NONE_LEFT)
            finds += yield from _break_one(session, min(left, key=lambda item: item.stack))
            yield Progress("broken")
    finally:
        anvil.close()
    message = f"Clint broke {goal} for {goal * FEE}g, and found {ledger.listed(finds)}."
    if count and goal < count:
        return partial(f"{message} The bag held no more.", found=finds)
    return done(message, found=finds)


def _chosen(session: Session, name: str | None) -> list[Item]:
    carried = bag.all_to_spend(session, name) if name else session.game.inventory.items()
    geodes = [item for item in carried if session.game.anvil.takes(item.slot)]
    if not geodes:
        raise Refusal(f"Clint does not break {carried[0].name}." if name else "The farmer carries no geode.")
    return [item for item in geodes if not policy.objection(session, ItemLoss(item, 1, "broken"))] or geodes


def _check(session: Session, geode: Item) -> None:
    policy.refuse_if_forbidden(session, ItemLoss(geode, 1, "broken"))
    trade.check_gold(session, FEE, PURPOSE)
    if geode.stack > 1 and not session.game.inventory.free_slots():
        raise bag.bag_is_full("what a geode holds")


def _break_one(session: Session, geode: Item) -> Task[Counter[str]]:
    """Gives what it held."""
    game = session.game
    _check(session, geode)
    policy.allow(session, GoldLoss(FEE, PURPOSE), ItemLoss(geode, 1, "broken"))
    if not game.anvil.put_on(geode.slot):
        raise Refusal(f"Clint would not break the {geode.name}.")
    before = stacks.totals(game.inventory.items())
    yield from _let_him_finish(session)
    return stacks.totals(game.inventory.items()) - before


def _let_him_finish(session: Session) -> Task[None]:
    if not (yield from waiting.wait_until(lambda: not session.game.anvil.is_busy(), waiting.LONGEST_ANIMATION)):
        raise Refusal("Clint has not finished with the geode.", "Try again shortly.")
