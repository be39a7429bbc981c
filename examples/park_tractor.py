"""Support for another mod: leave Tractor Mod's tractor at a place of your choice."""

from wheatstook.plugin import Coordinate, Job, Refusal, Session, action, call, done

TRACTOR_MOD = "Pathoschild.TractorMod"


@action()
def park_tractor(session: Session, x: Coordinate, y: Coordinate) -> Job:
    """Drive the tractor to a tile of the Farm and get off, so that chores can be done by hand."""
    if not session.compat.is_installed(TRACTOR_MOD):
        raise Refusal("Tractor Mod is not installed.")
    if not session.game.farmer.read().riding_tractor:
        raise Refusal("The farmer is not on the tractor.", "Face it and call interact.")
    yield from call(session, "travel", to="Farm", x=x, y=y)
    parked = session.game.farmer.tile()
    yield from call(session, "tractor", op="dismiss")
    return done(f"Left the tractor at {parked}.", x=parked.x, y=parked.y)
