"""Cheats for friendships, animals and quests."""

from typing import Annotated

from wheatstook.actions.cheats.arguments import clamped
from wheatstook.actions.cheats.items import identify
from wheatstook.actions.cheats.mode import cheat
from wheatstook.engine.arguments import Name
from wheatstook.engine.session import Session
from wheatstook.model import names
from wheatstook.model.outcome import Job, Outcome, Refusal, Task, done
from wheatstook.steps import bag, waiting

HEART = 250
MOST_HEARTS = 14
TASTES = {0: "LOVE", 2: "Like", 4: "Dislike", 6: "HATE", 7: "LOVE", 8: "Neutral"}
"""NPC.getGiftTasteForThisItem. Stardrop Tea has a taste of its own, 7."""


@cheat(destructive=True)
def cheat_set_friendship(
    session: Session,
    npc_name: Name,
    hearts: Annotated[int, clamped(0, MOST_HEARTS)] | None = None,
    points: Annotated[int, clamped(0, (MOST_HEARTS + 1) * HEART - 1)] = 10 * HEART,
) -> Job:
    """Set the friendship with a villager, in hearts or in points (250 a heart). The default is ten hearts."""
    valley = session.game.cheats.valley
    name = yield from _villager(session, npc_name)
    old = valley.points(name)
    valley.set_points(name, points if hearts is None else hearts * HEART)
    new = valley.points(name)
    message = f"Friendship with {name} went from {old} to {new} points, which is {new // HEART} hearts."
    return done(message, npc_name=name, old_points=old, new_points=new, hearts=new // HEART)


@cheat()
def cheat_max_all_friendships(session: Session, include_romance: bool = False) -> Job:
    """Raise every friendship to ten hearts, or to fourteen with `include_romance`. None is lowered."""
    valley = session.game.cheats.valley
    hearts = MOST_HEARTS if include_romance else 10
    count = 0
    for name, _ in valley.villagers():
        valley.set_points(name, max(valley.points(name), hearts * HEART))
        count += valley.points(name) >= hearts * HEART
        yield from session.budget.pause()
    return done(
        f"{count} villagers have at least {hearts} hearts.", npc_count=count, points_set=hearts * HEART, hearts=hearts
    )


@cheat(destructive=True)
def cheat_give_gift(session: Session, npc_name: Name, item_id: Name) -> Job:
    """Give a villager a free gift, by id or name, from anywhere and without using up the week's gifts."""
    valley = session.game.cheats.valley
    name = yield from _villager(session, npc_name)
    item = yield from identify(session, item_id)
    old = valley.points(name)
    taste = TASTES.get(valley.give(name, item.id), "Unknown")
    new = valley.points(name)
    return done(
        f"{name} got {item.name} ({taste}). Friendship went from {old} to {new} points.",
        npc_name=name,
        item=item.name,
        taste=taste,
        friendship_gain=new - old,
        old_points=old,
        new_points=new,
    )


@cheat()
def cheat_pet_all_animals(session: Session) -> Job:
    """Pet all the farm animals and pets that still want it today. Farm animals sleep from 7 PM."""
    yield from waiting.settle(session)
    # A held hat would go onto the pet, and a held cracker into an animal.
    bag.empty_hands(session)
    petted: list[str] = []
    missed: list[str] = []
    for name, succeeded in session.game.cheats.valley.pet_everyone():
        (petted if succeeded else missed).append(name)
        yield from session.budget.pause()
    if missed and not petted:
        raise Refusal(f"{len(missed)} animals could not be petted: farm animals sleep from 7 PM.")
    message = f"Petted {len(petted)} animals." + (f" {len(missed)} are asleep." if missed else "")
    return done(message, petted_count=len(petted), animals=petted)


@cheat(destructive=True)
def cheat_complete_quest(session: Session, quest_id: Name = "all") -> Outcome:
    """Complete a quest, by id or part of its name, or all of them. Gold rewards wait in the journal."""
    wanted = quest_id.strip().casefold()
    quests = session.game.cheats.valley.open_quests()
    chosen = [quest for quest in quests if wanted in ("all", quest.id.casefold())]
    chosen = chosen or [quest for quest in quests if wanted and wanted in quest.name.casefold()]
    completed = [quest.name for quest in chosen if quest.complete()]
    if not completed:
        still_open = ", ".join(f"{quest.name} ({quest.id})" for quest in quests) or "none"
        raise Refusal(f"No open quest matches {quest_id!r}.", f"Open quests: {still_open}.")
    return done(f"Completed: {', '.join(completed)}.", completed_count=len(completed), quests=completed)


def _villager(session: Session, wanted: str) -> Task[str]:
    villagers = []
    for villager in session.game.cheats.valley.villagers():
        villagers.append(villager)
        yield from session.budget.pause()
    return names.find(wanted, villagers, lambda villager: villager, "villager")[0]
