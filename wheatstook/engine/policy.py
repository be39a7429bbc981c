"""The one place that says no: to an action before it runs, and to a loss before it happens."""

from collections.abc import Iterable, Mapping

from wheatstook.engine.arguments import MAXIMUM_COORDINATE
from wheatstook.engine.cheats import CheatSwitches
from wheatstook.engine.limits import Limits, Protection
from wheatstook.engine.registry import Action
from wheatstook.engine.session import Feature, Session
from wheatstook.engine.witness import Witness
from wheatstook.errors import WheatStookError
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.losses import GoldLoss, ItemLoss, LandLoss, Loss, UnknownLoss
from wheatstook.model.outcome import NoWorld, Refusal, Stop
from wheatstook.model.snapshot import Role

HOST_PORT_ACTIONS = ("chat", "send_ingame", "read_ingame", "memory", "react", "mods", "protect", "stop")
"""What the host's port takes besides reads. None of it plays in the human's place."""
LIFTING = "Only the player can lift a limit."
EVERYWHERE = Area(-1, -1, MAXIMUM_COORDINATE, MAXIMUM_COORDINATE)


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
    if not losses:
        return None
    try:
        limits = Protection.of(session).in_force()
    except WheatStookError as error:
        return f"Nothing is spent or changed while the limits are not known. {error}"
    if limits.is_empty:
        return None
    reasons = (_objection_to(session, limits, loss) for loss in losses)
    costs = [loss for loss in losses if isinstance(loss, GoldLoss)]
    return next(filter(None, reasons), None) or _objection_to_spending(session, limits, costs)


def protected_areas(session: Session, location: str | None = None) -> list[Area]:
    """Those of a location, by default the current one, to sift many tiles at once."""
    try:
        areas = Protection.of(session).in_force().areas
    except WheatStookError:
        return [EVERYWHERE]
    name = location or (session.game.world.here() if areas else "")
    return [each.area for each in areas if each.is_in(name)]


def is_protected(session: Session, area: Area, location: str | None = None) -> bool:
    return any(map(area.overlaps, protected_areas(session, location)))


def protected_tiles(session: Session, tiles: Iterable[Tile], location: str | None = None) -> set[Tile]:
    areas = protected_areas(session, location)
    return {tile for tile in tiles if any(area.holds(tile) for area in areas)} if areas else set()


def spendable(session: Session) -> int:
    """The gold above the floor."""
    try:
        return max(0, session.game.farmer.money() - Protection.of(session).in_force().gold)
    except WheatStookError:
        return 0


def _objection_to(session: Session, limits: Limits, loss: Loss) -> str | None:
    match loss:
        case ItemLoss(item, _, deed) if limits.items:
            # "Wine" stands for every wine.
            if limits.item_among((*item.names, *session.game.inventory.names_of(item.id))):
                return f"{item.name} is protected, so it may not be {deed}."
        case LandLoss(location, area, deed, name):
            if protected := limits.area_over(location, area):
                what = name or Tile(area.left, area.top)
                return f"{what} may not be {deed}: the area {protected} is protected."
        case UnknownLoss(purpose):
            return f"What {purpose} would cost cannot be told, and limits are set. {' '.join(limits.lines())}"
    return None


def _objection_to_spending(session: Session, limits: Limits, costs: list[GoldLoss]) -> str | None:
    total = sum(cost.amount for cost in costs)
    if total > 0 and limits.gold and session.game.farmer.money() - total < limits.gold:
        purposes = " and ".join(cost.purpose for cost in costs)
        return f"Paying {total}g for {purposes} would take gold below the protected floor of {limits.gold}g."
    return None


def allow(session: Session, *losses: Loss) -> None:
    """Refuse unless these losses may happen. Every step calls this just before the game call that causes them.

    What the game then shows to have gone is put in the day's record.
    """
    refuse_if_forbidden(session, *losses)
    Witness.of(session).expect(losses)


def refuse_if_forbidden(session: Session, *losses: Loss) -> None:
    """As `allow`, for a plan: it saves the walk, and puts nothing in the record."""
    if reason := objection(session, *losses):
        raise forbidden(reason)


def forbidden(reason: str) -> Forbidden:
    """An `objection` as a refusal."""
    return Forbidden(reason, LIFTING, stopped=Stop.PROTECTED)
