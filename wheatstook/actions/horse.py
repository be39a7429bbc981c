"""Getting on and off a horse, or Tractor Mod's tractor."""

from typing import Literal

from wheatstook.compat.layer import TRACTOR
from wheatstook.engine.registry import action
from wheatstook.engine.session import Session
from wheatstook.model.clock import TICKS_PER_SECOND
from wheatstook.model.outcome import Job, Outcome, Refusal, done
from wheatstook.model.snapshot import Farmer
from wheatstook.model.things import CharacterKind
from wheatstook.steps import hands, waiting, walking

MOUNTING_TICKS = 5 * TICKS_PER_SECOND


@action()
def ride_horse(session: Session) -> Job:
    """Walk to the nearest horse here and mount it. Walks are then about twice as fast.

    The farmer dismounts for a door, a tool, or a way too narrow for the horse.
    """
    game = session.game
    if game.farmer.is_riding():
        return done("Already riding.", riding=True)
    horses = [each for each in game.surroundings.characters() if each.kind is CharacterKind.HORSE]
    if not (tiles := [horse.tile for horse in horses if not horse.is_tractor]):
        raise Refusal(f"There is no horse in {game.world.here()}.")
    yield from hands.touch(session, (yield from walking.approach(session, *tiles)))
    # The horse is locked first, so mounting starts on a later tick (Horse.checkAction).
    yield from waiting.wait_until(lambda: game.farmer.is_riding() or game.farmer.obstruction(), MOUNTING_TICKS)
    yield from waiting.settle(session)
    if not game.farmer.is_riding():
        raise Refusal("The horse did not take the farmer.", "Somebody else may be using it.")
    return done(f"Riding, at {game.farmer.tile()}.", riding=True)


@action()
def dismount(session: Session) -> Job:
    """Get off the horse, which stays where it is."""
    if not session.game.farmer.is_riding():
        raise Refusal("The farmer is not riding.")
    yield from hands.get_off_horse(session)
    return done(f"On foot at {session.game.farmer.tile()}.", riding=False)


@action()
def tractor(session: Session, op: Literal["state", "dismiss", "summon"] = "state") -> Job:
    """With Tractor Mod: `state` says whether the farmer rides a tractor, and `dismiss` gets off it. Only a player can
    `summon` one; to ride it, face it and interact."""
    farmer = session.game.farmer.read()
    if op == "summon" and not farmer.riding_tractor:
        data = tractor_state(farmer, op).data
        if not session.compat.is_installed(TRACTOR):
            raise Refusal("Tractor Mod is not installed.", **data)
        hint = "Ask the host to press the summon key, or walk to the tractor and interact with it."
        raise Refusal("Tractor Mod needs host to summon: it answers only to a player's own key.", hint, **data)
    if op == "dismiss":
        if not farmer.riding_tractor:
            raise Refusal("The farmer is not riding a tractor.", **tractor_state(farmer, op).data)
        yield from waiting.settle(session)
        session.game.mods.leave_tractor()
        farmer = session.game.farmer.read()
        if farmer.riding_tractor:
            raise Refusal("The farmer is still on the tractor.", **tractor_state(farmer, op).data)
    return tractor_state(farmer, op)


def tractor_state(farmer: Farmer, op: str) -> Outcome:
    riding = "a tractor" if farmer.riding_tractor else "nothing" if farmer.mount is None else "a horse"
    return done(f"The farmer is riding {riding}.", op=op, riding_tractor=farmer.riding_tractor, mount_name=farmer.mount)
