"""The journal, the bundles and the museum."""

import re
from contextlib import suppress

from wheatstook.scoring.stardojo.checkers import bundle_in
from wheatstook.scoring.stardojo.files import Goal
from wheatstook.scoring.stardojo.solvers import items, mines, people, trade
from wheatstook.scoring.stardojo.solvers.play import Facts, Play, solves
from wheatstook.scoring.task import GaveUp

LONGEST_WAIT = 21
"""Days, for the board to offer something that can be done."""
LANDMARKS = {"beach": "Beach", "Guild": "AdventureGuild", "tower": "WizardHouse"}
COMMON_MINERALS = ("Quartz", "Earth Crystal", "Amethyst", "Topaz")


def _journal(play: Play) -> list[Facts]:
    return list(play.call("quests").data["quests"])


@solves("quit")
def drop(play: Play, goal: Goal) -> None:
    for quest in [quest for quest in _journal(play) if quest.get("droppable")][: goal.quantity]:
        play.insist("quests", do="drop", name=quest["name"])


@solves("reward")
def collect(play: Play, goal: Goal) -> None:
    if waiting := sum(quest.get("complete", False) for quest in _journal(play)):
        play.insist("quests", do="collect")
    _help_out(play, goal.quantity - waiting)


@solves("accept")
def accept(play: Play, goal: Goal) -> None:
    for _ in range(goal.quantity):
        _take_notice(play)


def _take_notice(play: Play) -> Facts:
    for _ in range(LONGEST_WAIT):
        if (reply := play.do("quests", do="accept")).ok:
            return dict(reply.data["quests"][0])
        play.sleep()
    raise GaveUp("The board offers nothing.")


@solves("complete_help")
def help_out(play: Play, goal: Goal) -> None:
    _help_out(play, goal.quantity)


def _help_out(play: Play, count: int) -> None:
    taken = [quest for quest in _journal(play) if "id" not in quest and not quest.get("complete")]
    while count > 0:
        quest = taken.pop() if taken else _take_notice(play)
        with suppress(GaveUp):
            _finish(play, quest)
            count -= 1


@solves("complete_story")
def follow_story(play: Play, goal: Goal) -> None:
    """A quest that is not in the journal may be in the mail, or follow from one that is."""
    tried: list[str] = []
    while not (quest := next((each for each in _journal(play) if each.get("id") == goal.object), None)):
        if play.do("read_mail").data.get("letters"):
            continue
        earlier = [each for each in _journal(play) if each.get("id") and each["id"] not in tried]
        if not earlier:
            raise GaveUp(f"Quest {goal.object} never came.")
        nearest = min(earlier, key=lambda each: _distance(each["id"], goal.object))
        tried.append(nearest["id"])
        with suppress(GaveUp):
            _finish(play, nearest)
    _finish(play, quest)


def _distance(earlier: str, later: str) -> float:
    """The quests of one chain have numbers that follow each other."""
    is_before = earlier.isdigit() and later.isdigit() and int(earlier) < int(later)
    return int(later) - int(earlier) if is_before else float("inf")


def _finish(play: Play, quest: Facts) -> None:
    name = quest["name"]
    _work_on(play, quest, play.call("quests", name=name).message)
    for _ in range(people.TRIES):
        # Who waits for a report is known only once the work is done.
        now = next((each for each in _journal(play) if each["name"] == name and not each.get("complete")), None)
        if now is None:
            return
        if now.get("people") and play.do("quests", do="deliver", name=name).ok:
            continue
        if now.get("people") and play.view.time < people.LAST_VISIT:
            play.call("wait", until=play.view.time + 200)
        else:
            play.sleep()
    raise GaveUp(f"{name} is still open.")


def _work_on(play: Play, quest: Facts, words: str) -> None:
    """Do what the quest's words ask, short of reporting back."""
    if asked := re.search(r"(\d+)/(\d+) (.+?) (slain|gathered|caught)", words):
        count = int(asked[2]) - int(asked[1])
        if asked[4] == "slain":
            mines.hunt(play, asked[3], count)
        else:
            items.gain(play, asked[3], count, items.FROM_NATURE)
    elif "item" in quest and quest.get("people"):
        items.have(play, quest["item"], quest["count"])
    elif asked := re.search(r"(?i)\b(harvest|craft|smelt|build) an? ([\w ]+)", words):
        verb = asked[1].lower()
        thing = asked[2].title()
        if verb == "build":
            trade.put_up(play, thing)
        else:
            items.gain(play, thing, 1, items.FROM_NATURE if verb == "harvest" else items.MADE)
    elif asked := re.search(r"level (\d+) of the mines|bottom of the mines", words):
        mines.descend(play, int(asked[1] or mines.LAST_LEVEL))
    elif "museum" in words:
        give_to_museum(play, Goal(evaluator="museum", object="Item", quantity=1))
    elif "a gift" in words:
        people.give(play, Goal(evaluator="gift", object="Lewis", quantity=1))
    elif place := next((place for word, place in LANDMARKS.items() if word in words), None):
        play.insist("travel", to=place, wait=True)
    elif "Community Center" in words:
        play.do("donate", to="bundles")


@solves("museum")
def give_to_museum(play: Play, goal: Goal) -> None:
    if goal.object != "Item":
        items.have(play, goal.object)
        play.insist("donate", to="museum", item=goal.object)
        return
    given = sum(play.do("donate", to="museum").data.get("used", {}).values())
    for mineral in COMMON_MINERALS[: max(0, goal.quantity - given)]:
        items.have(play, mineral)
        play.insist("donate", to="museum")


@solves("bundle")
def fill_bundle(play: Play, goal: Goal) -> None:
    _learn_to_read(play)
    name = f"{bundle_in(goal.object)} Bundle"
    if name[0].isdigit():
        play.do("donate", to="vault")
        return
    play.do("donate", to="bundles")
    bundle = play.facts(name, fresh=True)
    slots = bundle.get("slots_left", 0)
    for want in bundle.get("needs", []):
        if slots > 0:
            with suppress(GaveUp):
                items.have(play, want["item"], want["count"])
                play.insist("donate", to="bundles", item=want["item"])
                slots -= 1


def _learn_to_read(play: Play) -> None:
    """The first note brings the Wizard's letter, and he teaches the Junimos' writing."""
    for _ in range(items.WEEK):
        stage = play.do("donate", to="bundles").data.get("stage")
        if stage == "readable":
            return
        if stage == "unreadable":
            play.do("travel", to="WizardHouse", wait=True)
        elif stage == "locked":
            play.sleep()
            play.do("travel", to="BusStop")
            play.call("wait", until=800)
            play.do("travel", to="Town")
    raise GaveUp("The bundles cannot be read.")


@solves("repair")
def repair(play: Play, goal: Goal) -> None:
    """By the bundles, if what is at hand finishes the room, or else by Joja."""
    _learn_to_read(play)
    replies = [play.do("donate", to="bundles"), *([play.do("donate", to="vault")] if "Bus" in goal.object else [])]
    if not any("Restored" in reply.message for reply in replies):
        trade.buy_from_joja(play, goal)
