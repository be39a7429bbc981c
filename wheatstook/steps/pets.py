"""Patting the pets, and filling their bowls."""

from wheatstook.engine.session import Session
from wheatstook.model import tools
from wheatstook.model.animals import Pet
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.items import ToolKind
from wheatstook.model.outcome import Progress, Task
from wheatstook.steps import bag, hands, reserves, routes, waiting, walking
from wheatstook.steps.chores import Chore
from wheatstook.steps.locations import FARM
from wheatstook.steps.watering import refill_here

CHASES = 8
HINTS = {"bowls_dry": "The pet's bowl takes a watering can, water and 2 energy."}


def tend_pets(work: Chore) -> Task[None]:
    """Those that have not had their pat, here first, and then every dry bowl."""
    session = work.session
    pets = work.game.pets
    work.hints |= HINTS
    here = work.game.world.here()
    for pet in sorted(pets.all(), key=lambda each: each.location != here):
        if pet.was_petted:
            continue
        if (yield from _pat(session, pet)):
            yield Progress("pets_petted")
        else:
            work.left["out_of_reach"] += 1
    for bowl in pets.dry_bowls():
        if (yield from _fill(session, bowl)):
            yield Progress("bowls_filled")
        else:
            work.left["bowls_dry"] += 1


def _again(session: Session, pet: Pet) -> Pet | None:
    return next((each for each in session.game.pets.all() if each.id == pet.id), None)


def _pat(session: Session, pet: Pet) -> Task[bool]:
    game = session.game
    for _ in range(CHASES):
        yield from waiting.settle(session)
        if (now := _again(session, pet)) is None or now.was_petted:
            break
        try:
            if now.location != game.world.here():
                yield from reserves.commute(session, now.location)
            elif not Area.around(game.farmer.tile(), 1).holds(now.tile):
                yield from walking.approach(session, now.tile)
            else:
                bag.empty_hands(session)
                hands.face(session, now.tile)
                game.pets.pat(now)
                yield None
        except (routes.NoRoute, walking.Unreachable):
            yield from waiting.wait_ticks(hands.TICKS_BETWEEN_SWINGS)
    return (now := _again(session, pet)) is not None and now.was_petted


def _fill(session: Session, bowl: Tile) -> Task[bool]:
    if (can := bag.best_tool(session, ToolKind.CAN)) is None:
        return False
    try:
        reserves.check_energy(session, tools.energy_cost(ToolKind.CAN))
        yield from reserves.commute(session, FARM)
        if can.water <= 0 and not (yield from refill_here(session)):
            return False
        yield from walking.approach_on_foot(session, bowl)
    except (reserves.Spent, routes.NoRoute, walking.Unreachable):
        return False
    bag.take_tool(session, ToolKind.CAN)
    yield from hands.swing(session, bowl)
    return bowl not in session.game.pets.dry_bowls()
