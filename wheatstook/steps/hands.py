"""Facing, swinging and touching."""

from wheatstook.engine import policy
from wheatstook.engine.session import Session
from wheatstook.engine.witness import Witness
from wheatstook.model.geometry import Tile
from wheatstook.model.outcome import Refusal, Task
from wheatstook.steps import reach
from wheatstook.steps.bag import empty_hands
from wheatstook.steps.waiting import LONGEST_ANIMATION, come_to_rest, settle, wait_ticks, wait_until

TICKS_BETWEEN_SWINGS = 30
TICKS_PER_CHARGE = 38
"""A charge of one level takes a player 600 ms, so it takes the AI as long."""


def face(session: Session, tile: Tile) -> None:
    farmer = session.game.farmer
    if (standing := farmer.tile()) != tile:
        farmer.face(standing.towards(tile))


def get_off_horse(session: Session) -> Task[None]:
    farmer = session.game.farmer
    yield from settle(session)
    session.game.farmer.dismount()
    yield from wait_until(lambda: not farmer.is_riding(), LONGEST_ANIMATION)
    yield from settle(session)
    if farmer.is_riding():
        raise Refusal("The farmer could not dismount.")


def swing(session: Session, tile: Tile, power: int = 0) -> Task[None]:
    """Use the held tool on the next tile, and wait until the farmer is free or a menu has opened."""
    tools = session.game.tools
    slot = session.game.inventory.selected()
    here = session.game.world.here()
    while tools.swung_within(TICKS_BETWEEN_SWINGS):
        yield None
    yield from _settle_in(session, here)
    if session.game.farmer.is_riding() and not session.game.farmer.read().riding_tractor:
        standing = session.game.farmer.tile()
        yield from get_off_horse(session)
        if session.game.farmer.tile() != standing:
            raise Refusal("The farmer dismounted to use a tool, and now stands elsewhere.", "Call this again.")
    session.game.inventory.select(slot)
    losses = yield from reach.of_swing(session, session.game.inventory.held(), tile, power)
    yield from _settle_in(session, here)
    # The player's mouse wheel may have changed it meanwhile, and a pickaxe on a crop cannot be undone.
    session.game.inventory.select(slot)
    if reason := tools.hindrance():
        raise Refusal(reason)
    policy.allow(session, *losses)
    face(session, tile)
    tools.begin(tile)
    try:
        yield from wait_ticks(max(1, power * TICKS_PER_CHARGE))
        if tools.is_raised():
            tools.release(power)
        yield None
    finally:
        if tools.is_raised():
            tools.release()
    yield from come_to_rest(session)
    Witness.of(session).look_at_things()


def touch(session: Session, tile: Tile) -> Task[bool]:
    """The action button on the next tile, with empty hands. Gives whether anything there responded."""
    yield from _settle_in(session, session.game.world.here())
    policy.allow(session, *reach.of_touch(session, tile))
    empty_hands(session)
    face(session, tile)
    responded = session.game.farmer.interact(tile)
    yield None
    yield from come_to_rest(session)
    Witness.of(session).look_at_things()
    return responded


def _settle_in(session: Session, location: str) -> Task[None]:
    """A warp that was under way would turn the act on whatever lies ahead in another place."""
    yield from settle(session)
    if (here := session.game.world.here()) != location:
        raise Refusal(f"The farmer was taken to {here}.")
