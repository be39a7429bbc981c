"""Casting, hooking and playing the minigame."""

from collections import Counter
from contextlib import suppress
from typing import Annotated

from pydantic import Field

from wheatstook.engine import ledger, policy
from wheatstook.engine.arguments import Count, Name
from wheatstook.engine.registry import action
from wheatstook.engine.session import Session
from wheatstook.model import angling, tools
from wheatstook.model.angling import CastStage
from wheatstook.model.clock import TICKS_PER_SECOND
from wheatstook.model.geometry import Direction
from wheatstook.model.items import ToolKind
from wheatstook.model.losses import ItemLoss
from wheatstook.model.outcome import Job, Progress, Refusal, Stop, Task, done, partial
from wheatstook.navigation import casting
from wheatstook.steps import bag, reserves, routes, waiting, walking
from wheatstook.steps.chores import Chore, chore
from wheatstook.steps.notices import despite_notices
from wheatstook.steps.paths import Paths

FISH_CATEGORY = -4
MOST_CAST_GUESSES = 50
WATERS = ("Town", "Mountain", "Forest", "Beach")
"""Where the farmer goes from a place with no water."""
CHASE_FROM = 0.85
CHASE_UNTIL = 0.45
"""The progress that may be spent on reaching a treasure chest."""
LONGEST_STAGE = 90 * TICKS_PER_SECOND


@chore()
def fish(
    work: Chore,
    count: Count = 3,
    location: Annotated[Name | None, Field(description="Default: here, or the nearest")] = None,
) -> Task[str]:
    """Walk to water and catch this many fish, playing the minigame. Needs a rod; a cast costs 8 energy.

    Trash does not count. It takes treasure when the catch is safe, and stops at the energy reserve, at bedtime, or
    when the bag has no free slot. The standard farm's ponds hold only trash: try Town, Mountain, Forest or Beach.
    """
    session = work.session
    bag.take_tool(session, ToolKind.ROD)
    _check_room(session)
    yield from despite_notices(session, lambda: work.go(location or "here"))
    paths = Paths(session)
    found = yield from _find_cast(session, paths)
    if found is None and location is None and (nearest := (yield from _nearest_water(session))):
        yield from despite_notices(session, lambda: work.go(nearest))
        paths = Paths(session)
        found = yield from _find_cast(session, paths)
    if found is None:
        raise Refusal(f"No water in {work.game.world.here()} can be fished.", "Name a location, such as Town or Beach.")
    cast = found
    # What it has read serves the first walk alone.
    fresh = iter([paths])

    def cast_from_the_spot() -> Task[None]:
        yield from walking.walk_to_any(session, [cast.standing], next(fresh, None))
        session.game.farmer.face(cast.direction)
        bag.take_tool(session, ToolKind.ROD)
        yield from _cast(session, cast.length / angling.longest_cast(session.game.fishing.skill(), cast.direction))

    while work.deeds["caught"] < count:
        yield from reserves.check_reserves(session, tools.energy_cost(ToolKind.ROD))
        _check_room(session)
        before = _fish_carried(session)
        yield from despite_notices(session, cast_from_the_spot)
        yield Progress("casts")
        was_played = yield from _land(session)
        gained = _fish_carried(session) - before
        yield Progress("caught", gained) if gained else Progress("escaped" if was_played else "trash")
    return f"Caught {work.deeds['caught']} fish in {work.deeds['casts']} casts, in {work.game.world.here()}."


@action()
def cast_fishing_rod(session: Session, power: Annotated[int, Field(ge=10, le=100)] = 75) -> Job:
    """Cast the held rod ahead, at a percentage of full power. Follow it with reel_fish."""
    game = session.game
    if game.fishing.stage() is not CastStage.IDLE:
        raise Refusal("The line is already out.", "Call reel_fish.")
    held = game.inventory.held()
    if held is None or held.tool is not ToolKind.ROD:
        raise Refusal("The farmer is not holding a fishing rod.", "Select one first.")
    facing = game.farmer.facing()
    length = max(angling.SHORTEST_CAST, round(power / 100 * angling.longest_cast(game.fishing.skill(), facing)))
    if not game.fishing.is_fishable(target := game.farmer.tile().step(facing, length)):
        message = f"At power {power} the bobber would land on {target}, which is not open water."
        raise Refusal(message, "Face water or change the power. The fish action finds a spot.", facing_water=False)
    yield from _cast(session, power / 100)
    return done("The bobber is in the water.", power=power, facing_water=True)


@action()
def reel_fish(session: Session, wait: bool = True) -> Job:
    """Wait for a bite on the line that is out, hook it and play the minigame. Without `wait`, pull the line in now."""
    fishing = session.game.fishing
    if (stage := fishing.stage()) is CastStage.IDLE:
        raise Refusal("The line is not in the water.", "Call cast_fishing_rod first.")
    before = ledger.balance(session).items
    if stage is CastStage.WAITING and not wait:
        fishing.pull()
    was_played = yield from _land(session)
    gained: Counter[str] = ledger.balance(session).items - before
    facts = {"minigame_started": was_played, "tip": "The fish action does it all in one call.", "gained": dict(gained)}
    if was_played and not gained:
        return partial("The fish got away.", "Cast again.", **facts)
    return done(f"Landed {ledger.listed(gained)}." if gained else "Pulled the line in, with nothing on it.", **facts)


def _fish_carried(session: Session) -> int:
    return sum(item.stack for item in session.game.inventory.items() if item.category == FISH_CATEGORY)


def _check_room(session: Session) -> None:
    if session.game.inventory.free_slots() < 1:
        raise bag.bag_is_full("a catch")


def _nearest_water(session: Session) -> Task[str | None]:
    world = session.game.world
    minutes: dict[str, int] = {}
    for name in WATERS:
        if world.exists(name) and name != world.here():
            with suppress(routes.NoRoute):
                if not (route := (yield from routes.plan_route(session, name, None))).shut:
                    minutes[name] = route.minutes
    return min(minutes, key=lambda name: minutes[name], default=None)


def _find_cast(session: Session, paths: Paths) -> Task[casting.Cast | None]:
    game = session.game
    standing = game.farmer.tile()
    skill = game.fishing.skill()
    longest = {direction: angling.longest_cast(skill, direction) for direction in Direction}
    waters = casting.Waters(game.fishing.waters)
    for through_litter in (False, True):
        # A walk that fails mends the guess, so the next choice is another.
        for _ in range(MOST_CAST_GUESSES):
            ground = yield from paths.guess(through_litter=through_litter)
            if (best := (yield from waiting.paced(session, waters.best_cast(ground, standing, longest)))) is None:
                break
            walk = paths.any_way if through_litter else paths.shortest
            if (yield from walk(standing, [best.standing])) is not None:
                return best
    return None


def _cast(session: Session, power: float) -> Task[None]:
    game = session.game
    # Charging to full power takes a player a second.
    yield from waiting.wait_ticks(round(power * TICKS_PER_SECOND))
    yield from waiting.settle(session)
    if reason := game.tools.hindrance():
        raise Refusal(reason)
    if game.farmer.energy() <= tools.energy_cost(ToolKind.ROD):
        raise Refusal("A cast would exhaust the farmer.", "Eat or sleep.")
    tackle = game.fishing.attachments(game.inventory.selected())
    policy.allow(session, *(ItemLoss(each, 1, "fished with") for each in tackle))
    game.fishing.cast(power)
    try:
        yield None
        yield from waiting.wait_until(lambda: game.fishing.stage() is not CastStage.PASSING, waiting.LONGEST_ANIMATION)
    except GeneratorExit:
        game.fishing.put_away()
        raise
    if game.fishing.stage() is CastStage.IDLE:
        raise Refusal("The bobber missed the water.", "Try another spot.")


def _land(session: Session) -> Task[bool]:
    """From a floating bobber until the farmer is free. Gives whether the minigame was played."""
    fishing = session.game.fishing
    was_played = False
    try:
        while (stage := fishing.stage()) is not CastStage.IDLE:
            if stage is CastStage.BITING:
                fishing.pull()
            elif stage is CastStage.PLAYING:
                was_played = True
                yield from _play(session)
            elif stage is CastStage.HOLDING:
                fishing.stow_catch()
            elif stage is CastStage.LOOT and not fishing.take_loot():
                raise Refusal("The bag has no room for the rest of the catch.", waiting.MENU_HINT, stopped=Stop.BAG)
            yield from _outlast(session, stage)
    finally:
        if session.status.world_ready:
            fishing.put_away()
    yield from waiting.come_to_rest(session)
    return was_played


def _outlast(session: Session, stage: CastStage) -> Task[None]:
    for tick in range(LONGEST_STAGE):
        yield None
        if session.game.fishing.stage() is not stage:
            return
        if stage is CastStage.WAITING and tick % TICKS_PER_SECOND == 0:
            if session.game.menus.screen():
                waiting.check_unobstructed(session)
            yield from reserves.check_time(session)
    raise Refusal("Nothing has happened on the line for 90 s.", "Try again.")


def _play(session: Session) -> Task[None]:
    fishing = session.game.fishing
    is_chasing = False
    while game := fishing.minigame():
        is_chasing = game.progress > (CHASE_UNTIL if is_chasing else CHASE_FROM)
        goal = (game.treasure, 0.0) if is_chasing and game.treasure is not None else (game.fish, game.fish_speed)
        fishing.press(angling.should_press(game, *goal))
        yield None
    fishing.press(False)
