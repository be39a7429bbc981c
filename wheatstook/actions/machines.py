"""The chore that empties and reloads machines."""

from collections import Counter
from typing import Annotated

from pydantic import Field

from wheatstook.engine.arguments import Name, Names
from wheatstook.engine.session import Session
from wheatstook.model import names
from wheatstook.model.geometry import Tile
from wheatstook.model.items import Item
from wheatstook.model.machines import Machine
from wheatstook.model.outcome import Progress, Refusal, Task
from wheatstook.steps import reserves, travel, waiting
from wheatstook.steps.bag import carried
from wheatstook.steps.chores import Chore, chore
from wheatstook.steps.locations import chosen_places
from wheatstook.steps.machines import read_machines

CRAFTED_CATEGORIES = (-8, -9)


@chore()
def tend_machines(
    work: Chore,
    load: Annotated[Names | None, Field(description="Default: what each last ran on; [] only empties")] = None,
    machine: Annotated[Name | None, Field(description="Only this kind")] = None,
    location: Annotated[Name | None, Field(description="Default: the farm and here")] = None,
) -> Task[str]:
    """Empty every finished machine, and load the empty ones from the bag.

    Only the items named in `load` are used, or else the one that a machine last ran on, lowest quality first. A working
    machine is left alone, and so is an incubator unless `machine` names it.
    """
    session = work.session
    inputs = None if load is None else [_input_id(session, name) for name in load]
    machines = yield from read_machines(session, (yield from chosen_places(session, location, at_home=True)))
    if machine:
        machines = names.find_all(machine, machines, lambda each: (each.name, each.display_name), "machine")
    else:
        machines = [each for each in machines if not each.is_incubator]
    if not machines:
        raise Refusal("There are no machines.", "Craft one and place it.")
    tending = MachineRound(work, inputs)
    for name in dict.fromkeys(each.location for each in machines):
        yield from tending.through(name, {each.tile: each for each in machines if each.location == name})
    idle = Counter[str]()
    for each in machines:
        idle[each.name] += each.takes_input and session.game.machines.is_empty(each)
        yield from session.budget.pause()
    summary = f"Emptied {work.deeds['emptied']} and loaded {work.deeds['loaded']} of {len(machines)} machines."
    if +idle and load != []:
        summary += f" Idle, for want of input or fuel: {', '.join(f'{n} {kind}' for kind, n in (+idle).items())}."
        summary += " Name what to load." if load is None else ""
    if load and +idle and not work.deeds and not +work.left:
        raise Refusal(summary, "A machine may need several of one stack, or fuel such as Coal.")
    work.facts["idle"] = idle.total()
    return summary


def _input_id(session: Session, name: str) -> str:
    return carried(session, name, by_part=False).id


class MachineRound:
    """One pass over the machines. `inputs` are qualified ids, or None for what each last ran on."""

    def __init__(self, work: Chore, inputs: list[str] | None) -> None:
        self._work = work
        self._session = work.session
        self._inputs = inputs

    def through(self, location: str, machines: dict[Tile, Machine]) -> Task[None]:
        session, remaining = self._session, set(machines)

        def prune() -> Task[None]:
            bag = session.game.inventory.items()
            for tile in sorted(remaining):
                if not machines[tile].ready and not self._input_for(machines[tile], bag):
                    remaining.discard(tile)
                yield from session.budget.pause()

        def work(tile: Tile) -> Task[None]:
            was_ready = machines[tile].ready
            if not (yield from self._tend(machines[tile])) and not was_ready:
                # An input has run out, so other machines are not worth the walk either.
                yield from prune()

        yield from prune()
        if remaining:
            try:
                yield from reserves.commute(session, location)
            except travel.NoRoute:
                self._work.left["out_of_reach"] += len(remaining)
            else:
                yield from self._work.visit(remaining, work)

    def _input_for(self, machine: Machine, bag: list[Item]) -> Item | None:
        for item_id in [machine.last_input] if self._inputs is None else self._inputs:
            for stack in sorted((item for item in bag if item.id == item_id), key=lambda item: item.quality):
                # What a deconstructor last took apart must not be fed to it again unasked.
                if self._inputs is None and stack.category in CRAFTED_CATEGORIES:
                    continue
                if self._session.game.machines.accepts(machine, stack.slot):
                    return stack
        return None

    def _tend(self, machine: Machine) -> Task[bool]:
        """Gives whether it was loaded."""
        session, game = self._session, self._session.game
        yield from waiting.settle(session)
        if game.machines.is_ready(machine):
            if not game.machines.collect(machine):
                self._work.left["for_want_of_room"] += 1
                return False
            yield Progress("emptied")
            yield from waiting.settle(session)
        if stack := self._input_for(machine, game.inventory.items()):
            held = game.inventory.selected()
            game.inventory.select(stack.slot)
            game.machines.load_held(machine)
            game.inventory.select(held)
            if not game.machines.is_empty(machine):
                yield Progress("loaded")
                return True
        return False
