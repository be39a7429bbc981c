"""Shops, the blacksmith, the carpenter and Joja."""

import math
import re
from typing import Any

from wheatstook.scoring.stardojo.checkers import EVERY_REPAIR
from wheatstook.scoring.stardojo.files import Goal
from wheatstook.scoring.stardojo.solvers import items
from wheatstook.scoring.stardojo.solvers.play import Play, solves

MEMBERSHIP = "Joja Membership"
PROJECTS = {
    "Minecarts Repaired": "Minecarts",
    "Bridge Repair": "Bridge",
    "Glittering Boulder Removed": "Panning",
    "Greenhouse": "Greenhouse",
    "Bus Repair": "Bus",
}
"""What Joja's form calls each repair."""
METALS = ("Copper", "Steel", "Gold", "Iridium")
SLOTS_PER_PACK = 12
UPGRADE_NIGHTS = 2


@solves("sell")
def sell(play: Play, goal: Goal) -> None:
    items.have(play, goal.object, goal.quantity)
    is_shipped = goal.tool == "Shipping Bin"
    if is_shipped or not play.do("shop", op="sell", item=goal.object, count=goal.quantity, wait=True).ok:
        play.insist("ship", items=[goal.object])


@solves("break")
def break_geodes(play: Play, goal: Goal) -> None:
    items.have(play, goal.object, goal.quantity)
    play.insist("shop", op="break", item=goal.object, wait=True)


@solves("backpack")
def enlarge_backpack(play: Play, goal: Goal) -> None:
    """The Deluxe Pack is sold only to someone who has the Large Pack."""
    for _ in range(math.ceil(goal.quantity / SLOTS_PER_PACK)):
        items.purchase(play, "Backpack")
    if goal.object == "Deluxe Pack":
        play.do("shop", op="buy", item="Backpack", wait=True)


@solves("upgrade_tool")
def upgrade_tool(play: Play, goal: Goal) -> None:
    metal, tool = goal.object.split(" ", 1)
    owned = [index for index, each in enumerate(METALS) if play.carried(f"{each} {tool}")]
    for step in METALS[max(owned, default=-1) + 1 : METALS.index(metal) + 1]:
        items.purchase(play, f"{step} {tool}")
        play.sleep(UPGRADE_NIGHTS)
        play.insist("shop", op="collect", wait=True)


@solves("retrieve")
def retrieve(play: Play, goal: Goal) -> None:
    """From the blacksmith if he has it, or else from wherever it is."""
    total = play.carried(goal.object) + goal.quantity
    reply = play.do("shop", op="collect", wait=True)
    if days := reply.data.get("days"):
        play.sleep(days)
        play.insist("shop", op="collect", wait=True)
    if goal.object.startswith(METALS) and not play.carried(goal.object) and not play.facts(goal.object).get("made_in"):
        upgrade_tool(play, goal)
    items.have(play, goal.object, total)


@solves("jojamart")
def buy_from_joja(play: Play, goal: Goal) -> None:
    if goal.object == MEMBERSHIP:
        return items.purchase(play, MEMBERSHIP)
    if goal.object in PROJECTS:
        return develop(play, [PROJECTS[goal.object]])
    develop(play, list(PROJECTS.values()))
    if goal.object != EVERY_REPAIR:
        items.purchase(play, goal.object)
    return None


def develop(play: Play, projects: list[str]) -> None:
    """Morris takes one order a day, and only from a member."""
    for project in projects:
        reply = play.do("shop", op="buy", item=project, wait=True)
        if not reply.ok and "member" in f"{reply.message} {reply.hint}".lower():
            items.purchase(play, MEMBERSHIP)
            play.sleep()
            reply = play.do("shop", op="buy", item=project, wait=True)
        if reply.ok:
            play.sleep()


@solves("purchase_animal")
def buy_animal(play: Play, goal: Goal) -> None:
    reply = play.do("shop", op="buy", item=goal.object, count=goal.quantity, wait=True)
    if not reply.ok:
        if house := re.search(r"only to a farm with a ([\w ]+)", reply.message):
            put_up(play, house[1])
        items.purchase(play, goal.object, goal.quantity)


@solves("sell_animal")
def sell_animal(play: Play, goal: Goal) -> None:
    play.insist("shop", op="sell", item=goal.object, count=goal.quantity)


@solves("build")
def build(play: Play, goal: Goal) -> None:
    for _ in range(goal.quantity):
        put_up(play, goal.object)


@solves("upgrade_farmhouse")
def upgrade_house(play: Play, goal: Goal) -> None:
    for _ in range(goal.quantity):
        put_up(play, "Farmhouse")


def put_up(play: Play, building: str) -> None:
    """Order it, with whatever must come first, and sleep until it stands."""
    reply = play.do("build", building=building, wait=True)
    if earlier := re.search(r"is an upgrade of a ([\w ]+), and there is none", reply.message):
        put_up(play, earlier[1])
        reply = play.do("build", building=building, wait=True)
    if not reply.ok:
        items.have_all(
            play, {name: play.carried(name) + count for name, count in reply.data.get("missing", {}).items()}
        )
        reply = play.insist("build", building=building, wait=True)
    play.sleep(reply.data.get("days", 0))


@solves("move", "demolish")
def rearrange(play: Play, goal: Goal) -> None:
    for _ in range(goal.quantity):
        order: dict[str, Any] = {"building": goal.object, "op": goal.evaluator, "wait": True, "confirm": True}
        reply = play.do("build", **order)
        if reply.data.get("last"):
            # The game keeps the last of some buildings, so another must stand first.
            put_up(play, goal.object)
            reply = play.do("build", **order)
        if not reply.ok:
            play.insist("build", which=next(iter(reply.data.get("which", [])), None), **order)
