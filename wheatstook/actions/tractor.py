"""Tractor Mod."""

from typing import Literal

from wheatstook.actions import hands
from wheatstook.actions.registry import action
from wheatstook.actions.session import Session
from wheatstook.compat.layer import TRACTOR
from wheatstook.model.outcome import Job, Outcome, Refusal, done
from wheatstook.model.snapshot import Farmer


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
        yield from hands.settle(session)
        session.game.mods.leave_tractor()
        farmer = session.game.farmer.read()
        if farmer.riding_tractor:
            raise Refusal("The farmer is still on the tractor.", **tractor_state(farmer, op).data)
    return tractor_state(farmer, op)


def tractor_state(farmer: Farmer, op: str) -> Outcome:
    riding = "a tractor" if farmer.riding_tractor else "nothing" if farmer.mount is None else "a horse"
    return done(f"The farmer is riding {riding}.", op=op, riding_tractor=farmer.riding_tractor, mount_name=farmer.mount)
