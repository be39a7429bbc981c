"""The switch that every cheat needs, and the two cheats that stay on."""

from collections.abc import Callable
from functools import wraps
from typing import Any, cast

from wheatstook.engine.cheats import CheatSwitches
from wheatstook.engine.policy import require_cheats_allowed
from wheatstook.engine.registry import Cheat, Function, Lane, action
from wheatstook.engine.session import Session
from wheatstook.model.clock import spoken
from wheatstook.model.outcome import Job, Outcome, done
from wheatstook.steps import waiting
from wheatstook.steps.notices import pass_notice


def cheat(
    lane: Lane = Lane.BODY, *, host: str = "", destructive: bool = False, gives: bool = False
) -> Callable[[Function], Function]:
    """Register an action that needs cheat mode. `host` names what only the host controls, if the cheat changes that.

    `gives` marks a job that puts items in the bag.
    Cheats take their turn with the farmer's other jobs, so that those sent together run in order.
    """

    def register(function: Function) -> Function:
        @wraps(function)
        def giving(session: Session, *positional: Any, **named: Any) -> Job:
            return _then_pass_notice(session, function(session, *positional, **named))

        registering = action(lane, drives=True, destructive=destructive, cheat=Cheat(hosts_own=host))
        return registering(cast(Function, giving) if gives else function)

    return register


def _then_pass_notice(session: Session, job: Job) -> Job:
    """The game holds up a first geode or artifact with a message (Farmer.OnItemReceived), which blocks the farmer."""
    was_clear = session.game.menus.screen() is None
    outcome = yield from job
    if was_clear:
        # It starts on a later tick (Game1.PerformActionWhenPlayerFree).
        yield from waiting.wait_ticks(2)
        yield from waiting.come_to_rest(session)
        yield from pass_notice(session)
    return outcome


@action()
def cheat_mode_enable(session: Session) -> Outcome:
    """Allow the other cheats, until the save is closed. Cheat only when the player asked for it."""
    require_cheats_allowed(session)
    CheatSwitches.of(session).enabled = True
    return done("Cheat mode is on until this save is closed.")


@action()
def cheat_mode_disable(session: Session) -> Outcome:
    """Forbid the other cheats again, and end the frozen clock and infinite energy."""
    CheatSwitches.of(session).reset()
    return done("Cheat mode is off. The clock runs and energy is spent as usual.")


@cheat(Lane.INSTANT, host="the clock")
def cheat_time_freeze(session: Session, freeze: bool | None = None) -> Outcome:
    """Stop or restart the clock. Without `freeze`, it toggles."""
    frozen = CheatSwitches.of(session).time_frozen = (
        not CheatSwitches.of(session).time_frozen if freeze is None else freeze
    )
    if frozen:
        session.game.cheats.calendar.restart_interval()
    time = session.game.world.clock().time
    return done(
        f"The clock {'is frozen at' if frozen else 'runs on from'} {spoken(time)}.", frozen=frozen, current_time=time
    )


@cheat(Lane.INSTANT)
def cheat_infinite_energy(session: Session, enable: bool | None = None) -> Outcome:
    """Keep energy full, or stop doing so. Without `enable`, it toggles."""
    on = CheatSwitches.of(session).infinite_energy = (
        not CheatSwitches.of(session).infinite_energy if enable is None else enable
    )
    if on:
        session.game.cheats.farmer.set_energy(None)
    energy, maximum = session.game.cheats.farmer.energy()
    message = f"Infinite energy is {'on' if on else 'off'}. Energy is {energy:.0f} of {maximum}."
    return done(message, infinite_energy=on, current_stamina=energy, max_stamina=maximum)
