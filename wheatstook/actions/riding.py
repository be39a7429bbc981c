"""Getting on and off a horse."""

from wheatstook.actions import hands, walking
from wheatstook.actions.registry import action
from wheatstook.actions.session import Session
from wheatstook.model.clock import TICKS_PER_SECOND
from wheatstook.model.outcome import Job, Refusal, done
from wheatstook.model.things import CharacterKind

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
    yield from hands.wait_until(lambda: game.farmer.is_riding() or game.farmer.obstruction(), MOUNTING_TICKS)
    yield from hands.settle(session)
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
