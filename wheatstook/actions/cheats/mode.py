"""The switch that every cheat needs, and the two cheats that stay on."""

from collections.abc import Callable
from functools import wraps
from typing import Any, cast

from wheatstook.engine.registry import Function, Lane, action
from wheatstook.engine.session import Session
from wheatstook.model.clock import spoken
from wheatstook.model.outcome import Job, Outcome, Refusal, done
from wheatstook.model.screens import ScreenKind
from wheatstook.model.snapshot import Role
from wheatstook.steps import waiting
from wheatstook.steps.menus import hear_out


def require_allowed(session: Session) -> None:
    if not session.config.allow_cheats:
        raise Refusal("Cheats and teleports are forbidden: allowCheats is false.", "Only the player can change that.")


def cheat(
    lane: Lane = Lane.BODY, *, host: str = "", destructive: bool = False, gives: bool = False
) -> Callable[[Function], Function]:
    """Register an action that needs cheat mode. `host` names what only the host controls, if the cheat changes that.

    `gives` marks a job that puts items in the bag.
    Cheats take their turn with the farmer's other jobs, so that those sent together run in order.
    """

    def register(function: Function) -> Function:
        @wraps(function)
        def guarded(session: Session, *positional: Any, **named: Any) -> Any:
            require_allowed(session)
            if not session.cheats.enabled:
                raise Refusal("Cheat mode is off.", "Call cheat_mode_enable first.")
            if host and session.status.role is Role.FARMHAND:
                raise Refusal(f"Only the host can change {host}, and this game is a farmhand.")
            begun = function(session, *positional, **named)
            return _then_dismiss_notice(session, begun) if gives else begun

        return cast(Function, action(lane, drives=True, destructive=destructive)(guarded))

    return register


def _then_dismiss_notice(session: Session, job: Job) -> Job:
    """The game holds up a first geode or artifact with a message (Farmer.OnItemReceived), which blocks the farmer."""
    menus = session.game.menus
    was_clear = menus.screen() is None
    outcome = yield from job
    if was_clear:
        # It starts on a later tick (Game1.PerformActionWhenPlayerFree).
        yield from waiting.wait_ticks(2)
        yield from waiting.come_to_rest(session)
        if (screen := menus.screen()) and screen.kind is ScreenKind.TEXT and not menus.cutscene():
            yield from hear_out(session)
    return outcome


@action()
def cheat_mode_enable(session: Session) -> Outcome:
    """Allow the other cheats, until the save is closed. Cheat only when the player asked for it."""
    require_allowed(session)
    session.cheats.enabled = True
    return done("Cheat mode is on until this save is closed.")


@action()
def cheat_mode_disable(session: Session) -> Outcome:
    """Forbid the other cheats again, and end the frozen clock and infinite energy."""
    session.cheats.reset()
    return done("Cheat mode is off. The clock runs and energy is spent as usual.")


@cheat(Lane.INSTANT, host="the clock")
def cheat_time_freeze(session: Session, freeze: bool | None = None) -> Outcome:
    """Stop or restart the clock. Without `freeze`, it toggles."""
    frozen = session.cheats.time_frozen = not session.cheats.time_frozen if freeze is None else freeze
    if frozen:
        session.game.cheats.calendar.restart_interval()
    time = session.game.world.clock().time
    return done(
        f"The clock {'is frozen at' if frozen else 'runs on from'} {spoken(time)}.", frozen=frozen, current_time=time
    )


@cheat(Lane.INSTANT)
def cheat_infinite_energy(session: Session, enable: bool | None = None) -> Outcome:
    """Keep energy full, or stop doing so. Without `enable`, it toggles."""
    on = session.cheats.infinite_energy = not session.cheats.infinite_energy if enable is None else enable
    if on:
        session.game.cheats.farmer.set_energy(None)
    energy, maximum = session.game.cheats.farmer.energy()
    message = f"Infinite energy is {'on' if on else 'off'}. Energy is {energy:.0f} of {maximum}."
    return done(message, infinite_energy=on, current_stamina=energy, max_stamina=maximum)
