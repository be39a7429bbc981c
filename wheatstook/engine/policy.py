"""The one place that says no: to an action before it runs, and to a loss before it happens."""

from collections.abc import Mapping

from wheatstook.engine.cheats import CheatSwitches
from wheatstook.engine.registry import Action
from wheatstook.engine.session import Feature, Session
from wheatstook.model.losses import Loss
from wheatstook.model.outcome import NoWorld, Refusal, Stop
from wheatstook.model.snapshot import Role

HOST_PORT_ACTIONS = ("chat", "send_ingame", "read_ingame", "memory", "react", "mods", "stop")
"""What the host's port takes besides reads. None of it plays in the human's place."""


class Forbidden(Refusal):
    """One of the owner's limits stands in the way."""


class Policy(Feature):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.disabled: dict[str, str] = {}
        """Why an action is off, by its name."""

    def check_host_port(self, action: Action, arguments: Mapping[str, object]) -> None:
        lets_time_pass = action.name == "wait" and arguments.get("until") is not None
        if lets_time_pass or not (action.read_only or action.name in HOST_PORT_ACTIONS):
            port = self.session.config.farmhand_port
            raise Refusal("The host's port takes only chat and reads.", f"Send {action.name} to port {port}.")

    def check_call(self, action: Action, arguments: Mapping[str, object]) -> None:
        """Refuse a call as it arrives."""
        session = self.session
        if reason := self.disabled.get(action.name):
            raise Refusal(f"{action.name} is turned off: {reason}", "Run `wheatstook doctor`.")
        if action.needs_world and not session.status.world_ready:
            raise NoWorld
        if action.drives and session.jobs.held:
            raise Refusal(session.jobs.held, "Only the player can lift this.")
        if action.drives and session.is_humans_farmer:
            raise Refusal("This game is a co-op host, played by a human.", "Drive a farmhand, or turn on hostControl.")

    def check_start(self, action: Action, arguments: Mapping[str, object]) -> None:
        """Refuse a call whose turn has come. The jobs before it may have changed what is allowed."""
        self.check_call(action, arguments)
        if action.cheat is None:
            return
        require_cheats_allowed(self.session)
        if not CheatSwitches.of(self.session).enabled:
            raise Refusal("Cheat mode is off.", "Call cheat_mode_enable first.")
        if action.cheat.hosts_own and self.session.status.role is Role.FARMHAND:
            raise Refusal(f"Only the host can change {action.cheat.hosts_own}, and this game is a farmhand.")


def require_cheats_allowed(session: Session) -> None:
    if not session.config.allow_cheats:
        raise Refusal("Cheats and teleports are forbidden: allowCheats is false.", "Only the player can change that.")


def objection(session: Session, *losses: Loss) -> str | None:
    """Why these losses may not happen, or None. A chore asks this while planning, to work round a limit."""
    return None


def allow(session: Session, *losses: Loss) -> None:
    """Refuse unless these losses may happen. Every step calls this just before the game call that causes them."""
    if reason := objection(session, *losses):
        raise Forbidden(reason, "Only the player can lift a limit.", stopped=Stop.PROTECTED)
