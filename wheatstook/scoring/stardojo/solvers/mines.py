"""Going through the levels of the mines, and hunting in them."""

from collections.abc import Iterator
from contextlib import suppress

from wheatstook.client import Reply
from wheatstook.model.outcome import Stop
from wheatstook.scoring.stardojo.files import Goal
from wheatstook.scoring.stardojo.solvers.play import MENDED_BY_SLEEP, Play, solves
from wheatstook.scoring.task import GaveUp

LAST_LEVEL = 120
FOOD = "Salad"
MEALS = 15
MOST_REFUSALS = 3


@solves("kill")
def kill(play: Play, goal: Goal) -> None:
    hunt(play, goal.object, goal.quantity)


def hunt(play: Play, monster: str, count: int) -> None:
    def slain() -> int:
        return int(play.facts(monster, fresh=True).get("slain", 0))

    target = slain() + count
    if not play.view.mine_level and play.do("fight", monster=monster, count=count).ok and slain() >= target:
        return
    for _ in tour(play, *haunts(play, monster)):
        if (left := target - slain()) <= 0:
            return
        reply = play.do("fight", monster=monster, count=left)
        if reply.data.get("slain", 0) >= left and slain() >= target:
            return
        recover(play, reply)


def haunts(play: Play, monster: str) -> tuple[int, int]:
    """Of the stretches of levels that it lives on, the nearest."""
    if not (stretches := play.facts(monster).get("levels")):
        raise GaveUp(f"Nothing says where {monster} lives.")
    here = play.view.mine_level
    low, high = min(stretches, key=lambda stretch: (stretch[1] < here, stretch[0]))
    return low, high


def tour(play: Play, low: int, high: int) -> Iterator[None]:
    """Stand on one level after another, for as long as the caller goes on. The level of the start comes first."""
    if play.view.mine_level:
        yield None
    while True:
        here = play.view.mine_level
        if here >= high:
            play.do("travel", to="Mine")
        descend(play, here + 1 if low <= here < high else low)
        yield None


def descend(play: Play, level: int) -> None:
    """Reach a level and stay there, however many days that takes."""
    refusals = 0
    while refusals < MOST_REFUSALS:
        if play.view.free_slots < 2:
            play.make_room()
        is_cavern = level > LAST_LEVEL
        reply = play.do("descend_mines", to_level=level, stay=True, skull_cavern=is_cavern or None)
        if reply.ok:
            return
        refusals += not recover(play, reply)
    raise GaveUp(f"descend_mines: {reply.message}")


def recover(play: Play, reply: Reply) -> bool:
    """Mend what stopped the work, if food or a night can. Food is bought once the mines prove to need it."""
    stopped = reply.data.get("stopped")
    if stopped not in MENDED_BY_SLEEP:
        return False
    if stopped == Stop.ENERGY and play.view.mine_level and play.do("eat_item").ok:
        return True
    if stopped in (Stop.HURT, Stop.KNOCKED_OUT) and not play.carried(FOOD):
        play.kept.add(FOOD)
        with suppress(GaveUp):
            play.insist("shop", op="buy", item=FOOD, count=MEALS, wait=True)
    play.sleep()
    return True
