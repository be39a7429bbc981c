"""Talking, giving and courting."""

import math
from contextlib import suppress

from wheatstook.client import Reply
from wheatstook.scoring.stardojo.files import Goal
from wheatstook.scoring.stardojo.solvers import farm, items
from wheatstook.scoring.stardojo.solvers.play import Play, solves
from wheatstook.scoring.task import GaveUp

TRIES = 6
LAST_VISIT = 1900
BOUQUET = "Bouquet"
WILTED_BOUQUET = "Wilted Bouquet"
PENDANT = "Mermaid's Pendant"
DATING_POINTS = 2000
MARRIAGE_POINTS = 2500
POINTS_PER_GIFT = 80
FOND_POINTS = 100
"""Where the goal is any animal, its quantity counts those that have this many."""


def visit(play: Play, name: str, gift: str | None = None) -> Reply:
    """Someone who is out of reach may be out and about two hours later, or tomorrow."""
    for _ in range(TRIES):
        reply = play.call("talk", name=name, gift=gift, wait=True)
        if reply.data.get("options"):
            play.call("menu", option="0")
        if "points" in reply.data:
            return reply
        if play.view.time < LAST_VISIT:
            play.call("wait", until=play.view.time + 200)
        else:
            play.sleep()
    raise GaveUp(f"talk: {reply.message}")


@solves("talk")
def talk(play: Play, goal: Goal) -> None:
    for day in range(goal.quantity):
        play.sleep(min(day, 1))
        visit(play, goal.object)


@solves("gift")
def give(play: Play, goal: Goal) -> None:
    gift = goal.tool or _present(play, goal.object, goal.quantity)
    if gift is None:
        raise GaveUp(f"Found nothing that {goal.object} likes.")
    items.have(play, gift, goal.quantity)
    for day in range(goal.quantity):
        play.sleep(min(day, 1))
        visit(play, goal.object, gift)


@solves("friendship")
def make_friends(play: Play, goal: Goal) -> None:
    if goal.object == "Animal":
        farm.befriend_animals(play, FOND_POINTS)
    elif play.facts(goal.object).get("kind") == "villager":
        befriend(play, goal.object, goal.quantity)
    else:
        farm.befriend_animals(play, goal.quantity)


def befriend(play: Play, name: str, points: int) -> None:
    """A word every day, and a present whenever one is allowed."""
    now = visit(play, name).data["points"]
    while now < points:
        if play.facts(name, fresh=True).get("takes_gift_today") and (
            gift := _present(play, name, math.ceil((points - now) / POINTS_PER_GIFT))
        ):
            now = visit(play, name, gift).data["points"]
        if now < points:
            play.sleep()
            now = visit(play, name).data["points"]


def _present(play: Play, name: str, count: int) -> str | None:
    """Something welcome from the bag, or else from a shop."""
    tastes = play.facts(name)
    welcome = [*tastes.get("loves", []), *tastes.get("likes", [])]
    if carried := next((item for item in [*tastes.get("carried", []), *welcome] if play.carried(item)), None):
        return str(carried)
    for item in welcome:
        if play.facts(item).get("sold_by"):
            with suppress(GaveUp):
                items.meet(items.Need(play, item, count), [items.buy])
                return str(item)
    return None


@solves("date")
def date(play: Play, goal: Goal) -> None:
    befriend(play, goal.object, DATING_POINTS)
    _offer(play, goal.object, BOUQUET)


@solves("propose")
def propose(play: Play, goal: Goal) -> None:
    befriend(play, goal.object, MARRIAGE_POINTS)
    _offer(play, goal.object, PENDANT)


@solves("breakup")
def break_up(play: Play, goal: Goal) -> None:
    _offer(play, goal.object, WILTED_BOUQUET)


def _offer(play: Play, name: str, token: str) -> None:
    items.have(play, token)
    visit(play, name, token)
