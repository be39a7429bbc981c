"""The fields and the animals."""

import math
from collections.abc import Iterator

from wheatstook.scoring.stardojo.files import Goal
from wheatstook.scoring.stardojo.solvers import items
from wheatstook.scoring.stardojo.solvers.play import MENDED_BY_SLEEP, Play, solves
from wheatstook.scoring.task import GaveUp

CLUTTER = {"Weeds": ["weeds"], "Twig": ["twigs"], "Debris": ["weeds", "stones", "twigs"]}
LONGEST_INCUBATION = 13
DAILY_FRIENDSHIP = 12
"""The least that a day of care gives, to a pet or to a fed animal."""
TROUGHS = 12


def _widening_areas(play: Play) -> Iterator[dict[str, int]]:
    """Squares around the farmer, since `clear` takes no count and the whole farm is days of work."""
    if play.view.location != "Farm":
        play.insist("travel", to="Farm")
    x, y = play.view.x, play.view.y
    for radius in range(6, 80, 4):
        yield {"x1": max(0, x - radius), "y1": max(0, y - radius), "x2": x + radius, "y2": y + radius}


@solves("clear")
def clear(play: Play, goal: Goal) -> None:
    if goal.object not in CLUTTER:
        return items.gain(play, goal.object, goal.quantity, [items.gather])
    cleared = 0
    for area in _widening_areas(play):
        reply = play.do("clear", area=area, kinds=CLUTTER[goal.object])
        cleared += reply.data.get("cleared", 0)
        if cleared >= goal.quantity:
            break
        if reply.data.get("stopped") in MENDED_BY_SLEEP:
            play.sleep()
    return None


@solves("silo")
def make_hay(play: Play, goal: Goal) -> None:
    """About half of the grass that is cut gives hay, so three times as much is ample."""
    cut = 0
    for area in _widening_areas(play):
        cut += play.do("clear", area=area, kinds=["grass"]).data.get("cleared", 0)
        if cut >= 3 * goal.quantity + 10:
            return


@solves("till")
def till(play: Play, goal: Goal) -> None:
    """`till` counts the empty soil that there is already."""
    empty = play.call("briefing").data["fields"].get("Farm", {}).get("empty", 0)
    play.insist("till", count=empty + goal.quantity)


@solves("sow")
def sow(play: Play, goal: Goal) -> None:
    items.sow(play, goal.tool or goal.object, goal.quantity)


@solves("fertilize")
def fertilize(play: Play, goal: Goal) -> None:
    fertilizer = goal.tool or goal.object
    items.have(play, fertilizer, goal.quantity)
    play.insist("till", count=goal.quantity)
    play.insist("plant", fertilizer=fertilizer, count=goal.quantity)


@solves("water")
def water(play: Play, goal: Goal) -> None:
    left = goal.quantity - play.do("water").data.get("watered", 0)
    if left <= 0:
        return
    if goal.object == "Crop":
        briefing = play.call("briefing").data
        seed = next(iter(briefing["seeds_carried"] or briefing["seed_prices"]))
    else:
        seed = play.facts(goal.object)["grown_from"]["seed"]
    items.sow(play, seed, left)
    play.insist("water")


@solves("pet")
def pet(play: Play, goal: Goal) -> None:
    play.do("tend_animals")


@solves("open", "close")
def move_doors(play: Play, goal: Goal) -> None:
    """Only a door that moves counts, so they are first set the other way."""
    play.do("tend_animals", doors="close" if goal.evaluator == "open" else "open")
    reply = play.do("tend_animals", doors=goal.evaluator)
    if goal.evaluator == "close" and reply.data.get("left"):
        # The animals have gone out, or stand in the doorway.
        play.call("wait", until=1900)
        play.do("tend_animals", doors="close")


@solves("fill")
def fill(play: Play, goal: Goal) -> None:
    is_bench = goal.object == "Feeding Bench"
    reply = play.do("tend_animals", all_troughs=is_bench)
    if is_bench and reply.data.get("fed", 0) < TROUGHS * goal.quantity:
        items.have(play, "Hay", TROUGHS * goal.quantity)
        play.do("tend_animals", all_troughs=True)


@solves("incubate")
def incubate(play: Play, goal: Goal) -> None:
    egg = "Egg" if goal.object in ("Chicken", "White Chicken", "Brown Chicken") else f"{goal.object.split()[0]} Egg"
    for _ in range(goal.quantity):
        items.have(play, egg)
        play.insist("tend_machines", machine="Incubator", load=[egg])
        for _ in range(LONGEST_INCUBATION):
            play.sleep()
            if play.do("tend_machines").data.get("hatched"):
                break
        else:
            raise GaveUp(f"The {egg} did not hatch.")


def befriend_animals(play: Play, points: int) -> None:
    """No tool tells an animal's friendship, so it is reckoned by the day."""
    for day in range(math.ceil(points / DAILY_FRIENDSHIP)):
        reply = play.do("tend_animals", doors="open")
        if day == 0 and points > DAILY_FRIENDSHIP and "without hay" in reply.message:
            items.feed(play)
        if DAILY_FRIENDSHIP * (day + 1) < points:
            play.sleep()


@solves("mood")
def cheer_up(play: Play, goal: Goal) -> None:
    """Petting, hay and fresh grass each raise it, and three such days reach the top."""
    befriend_animals(play, 3 * DAILY_FRIENDSHIP)
