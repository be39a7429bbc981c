"""At the carpenter's counter: opening her menu, and working on the farm through it."""

from collections.abc import Callable

from wheatstook.engine import policy
from wheatstook.engine.session import Session
from wheatstook.model.buildings import Button, Price
from wheatstook.model.clock import TICKS_PER_SECOND
from wheatstook.model.outcome import Refusal, Result, Task
from wheatstook.model.trade import CONSTRUCTION, HOUSE_UPGRADE
from wheatstook.steps import materials, waiting
from wheatstook.steps.menus import hear_out
from wheatstook.steps.shops import open_counter, reply

LONGEST_FADE = 10 * TICKS_PER_SECOND


def check_carpenter_is_free(session: Session) -> None:
    buildings = session.game.buildings
    if buildings.carpenter_is_busy():
        work = {f"the {each}": each.days_left for each in buildings.standing() if each.days_left}
        what, days = next(iter(work.items()), ("another building", 0))
        if house_days := buildings.days_until_house():
            what = "the house"
            days = house_days
        hint = f"It is finished in {in_days(days)}." if days else None
        raise Refusal(f"Robin takes no order while she works on {what}.", hint, days=days)


def in_days(days: int) -> str:
    return "1 day" if days == 1 else f"{days} days"


def open_catalogue(session: Session, *, wait: bool) -> Task[None]:
    yield from open_counter(session, CONSTRUCTION, session.game.carpentry.is_open, wait=wait)


def on_the_farm(session: Session, button: Button, work: Task[Result]) -> Task[Result]:
    """Press a button of the open catalogue, do some work while it shows the farm, and end free in the shop."""
    carpentry = session.game.carpentry
    if not carpentry.press(button):
        raise Refusal(f"Robin's menu does not let this farmer {button} that.")
    if not (yield from waiting.wait_until(carpentry.shows_farm, LONGEST_FADE)):
        raise Refusal("Robin's menu did not show the farm.", "Call this again.")
    try:
        result = yield from work
    except Refusal:
        yield from _come_back(session)
        raise
    yield from _come_back(session)
    return result


def _come_back(session: Session) -> Task[None]:
    carpentry = session.game.carpentry
    yield from waiting.wait_until(lambda: not carpentry.is_leaving(), LONGEST_FADE)
    carpentry.close()
    yield from hear_out(session)


def holding_the_lock(session: Session, deed: Callable[[], None]) -> Task[None]:
    """Do something while no other player can build."""
    lock = session.game.carpentry.request_lock()
    try:
        if not (yield from waiting.wait_until(lock.is_held, LONGEST_FADE)):
            raise Refusal("Another player is placing a building.", "Try again shortly.")
        deed()
    finally:
        lock.release()


def order_house(session: Session, price: Price, purpose: str, *, wait: bool) -> Task[None]:
    shops = session.game.shops
    yield from open_counter(session, HOUSE_UPGRADE, lambda: shops.answer_index("Yes") is not None, wait=wait)
    try:
        policy.allow(session, *materials.losses(price, purpose, session.game.inventory.items()))
    except Refusal:
        yield from reply(session, "No")
        raise
    heard = yield from reply(session, "Yes")
    if session.game.buildings.days_until_house() is None:
        raise Refusal(f"Robin did not take the order. {heard.text}".strip())
