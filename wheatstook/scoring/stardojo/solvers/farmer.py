"""The farmer's own doings: going places, sleeping, reading and getting better at things."""

import re
from collections.abc import Callable

from wheatstook.scoring.stardojo.checkers import skill_in
from wheatstook.scoring.stardojo.files import Goal
from wheatstook.scoring.stardojo.solvers import items, mines
from wheatstook.scoring.stardojo.solvers.play import Play, solves
from wheatstook.scoring.task import GaveUp

PROFESSIONS = {
    "Farming": ("Rancher", "Tiller"),
    "Fishing": ("Fisher", "Trapper"),
    "Foraging": ("Forester", "Gatherer"),
    "Mining": ("Miner", "Geologist"),
    "Combat": ("Fighter", "Scout"),
}
PROFESSION_LEVEL = 5
PLOT = 40


@solves("location")
def go(play: Play, goal: Goal) -> None:
    if level := re.fullmatch(r"UndergroundMine(\d+)", goal.object):
        mines.descend(play, int(level[1]))
    else:
        play.insist("travel", to=goal.object, wait=True)


@solves("sleep")
def sleep(play: Play, goal: Goal) -> None:
    play.sleep(goal.quantity)


@solves("read")
def read(play: Play, goal: Goal) -> None:
    while not play.insist("read_mail").data["letters"]:
        play.sleep()


@solves("watch")
def watch_forecast(play: Play, goal: Goal) -> None:
    play.insist("travel", to="home")
    if not (television := re.search(r"TV \((\d+), (\d+)\)", play.view.text)):
        raise GaveUp("No television is in sight.")
    # A television is two tiles deep, and its tile is the top left one.
    play.insist("travel", to="FarmHouse", x=int(television[1]), y=int(television[2]) + 2)
    for direction in ("up", "left", "right", "down"):
        play.call("face_direction", direction=direction)
        play.call("interact")
        if play.call("menu", option="Weather").ok:
            return


@solves("skill")
def gain_levels(play: Play, goal: Goal) -> None:
    skill = skill_in(goal.object)
    _train(play, skill, _level(play, skill) + goal.quantity)


@solves("profession")
def choose_profession(play: Play, goal: Goal) -> None:
    skill = next((skill for skill, choices in PROFESSIONS.items() if goal.object in choices), None)
    if skill is None:
        raise GaveUp(f"{goal.object} takes level 10, which is more days than there are calls for.")
    play.profession = goal.object
    _train(play, skill, PROFESSION_LEVEL)
    play.sleep()


def _level(play: Play, skill: str) -> int:
    levels = {name.title(): level for name, level in play.facts("skills", fresh=True)["skills"].items()}
    return int(levels[skill])


def _train(play: Play, skill: str, level: int) -> None:
    while _level(play, skill) < level:
        PRACTICE[skill](play)


def _farm(play: Play) -> None:
    """Reap and sow, then see the crop through."""
    if play.do("harvest").data.get("gained"):
        return
    briefing = play.call("briefing").data
    seed = max(briefing["seed_prices"], key=lambda name: briefing["seed_prices"][name] / briefing["seeds"][name])
    items.sow(play, seed, PLOT)
    for _ in range(briefing["seeds"][seed]):
        play.do("queue", steps=[{"tool": "water"}, {"tool": "sleep"}])


def _fish(play: Play) -> None:
    items.take_rod(play)
    if not play.do("fish", count=10, location="Mountain").ok:
        play.sleep()


def _chop(play: Play) -> None:
    if not play.do("clear", kinds=["trees"]).ok:
        play.sleep()


def _mine(play: Play) -> None:
    mines.recover(play, play.do("descend_mines", ore=30))


def _fight(play: Play) -> None:
    mines.recover(play, play.do("fight"))
    mines.descend(play, play.view.mine_level + 1)


PRACTICE: dict[str, Callable[[Play], None]] = {
    "Farming": _farm,
    "Fishing": _fish,
    "Foraging": _chop,
    "Mining": _mine,
    "Combat": _fight,
}
