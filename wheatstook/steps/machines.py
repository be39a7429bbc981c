"""Reading machines, what loading one costs, and seeing eggs hatch."""

from collections.abc import Iterable

from wheatstook.engine.session import Session
from wheatstook.model import stacks
from wheatstook.model.geometry import Area
from wheatstook.model.items import Item
from wheatstook.model.locations import Site
from wheatstook.model.losses import ItemLoss, LandLoss, Loss
from wheatstook.model.machines import Due, Machine
from wheatstook.model.outcome import Progress, Refusal, Task
from wheatstook.model.screens import ScreenKind
from wheatstook.steps import reserves
from wheatstook.steps.menus import hear_out

LISTED_TIMES = 6


def read_machines(session: Session, places: Iterable[Site]) -> Task[list[Machine]]:
    machines = []
    for place in places:
        machines += (yield from session.game.machines.scan(place.name)) if place.is_live else []
        yield from session.budget.pause()
    return machines


def disturbing(machine: Machine, deed: str) -> LandLoss:
    return LandLoss(machine.location, Area.around(machine.tile, 0), deed, machine.name)


def loading(session: Session, machine: Machine, stack: Item, count: int, carried: list[Item]) -> list[Loss]:
    """What one load costs, with its fuel."""
    used = [stack._replace(stack=count)]
    for item_id, needed in session.game.machines.fuel(machine).items():
        used += stacks.first_few((item for item in carried if item.id == item_id), needed)
    return [disturbing(machine, "filled"), *(ItemLoss(item, item.stack, "put in a machine") for item in used)]


def ready_times(machines: Iterable[Machine], now: int) -> str:
    """Such as `2 Copper Bar today 6:40 AM, 1 Wine in 7 days`: the soonest first, and each product once a day."""
    batches: dict[tuple[str, int], list[Due]] = {}
    for machine in machines:
        if due := machine.due(now):
            what = machine.name if machine.is_incubator else machine.product or machine.name
            batches.setdefault((what, due.days_away), []).append(due)
    ordered = sorted(batches.items(), key=lambda batch: max(batch[1]))
    parts = [f"{len(times)} {what} {max(times)}" for (what, _), times in ordered]
    return ", ".join(parts[:LISTED_TIMES]) + (" and more" if len(parts) > LISTED_TIMES else "")


def enter_and_hatch(session: Session, location: str) -> Task[None]:
    """Travel to some work. An egg that is due hatches as the farmer comes in, and takes the name that is offered."""
    menus = session.game.menus
    try:
        yield from reserves.commute(session, location)
    except Refusal:
        screen = menus.screen()
        if session.game.world.here() != location or screen is None or screen.kind is not ScreenKind.NAMING:
            raise
        menus.advance()
        yield None
        yield from hear_out(session)
        yield Progress("hatched")
