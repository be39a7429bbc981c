"""The chore that empties and reloads machines."""

from collections import Counter
from typing import Annotated

from pydantic import Field

from wheatstook.engine import ledger, policy
from wheatstook.engine.arguments import Name, Names, Quality
from wheatstook.model import names, stacks
from wheatstook.model.geometry import Tile
from wheatstook.model.items import Item
from wheatstook.model.losses import Loss
from wheatstook.model.machines import Machine
from wheatstook.model.outcome import Progress, Refusal, Task
from wheatstook.steps import bag, reserves, routes, waiting
from wheatstook.steps.chores import Chore, chore
from wheatstook.steps.locations import FARM, chosen_places
from wheatstook.steps.machines import disturbing, enter_and_hatch, loading, read_machines, ready_times

CRAFTED_CATEGORIES = (-8, -9)
NOWHERE = Tile(-1, -1)


@chore()
def tend_machines(
    work: Chore,
    load: Annotated[Names | None, Field(description="Default: what each last ran on; [] only empties")] = None,
    machine: Annotated[Name | None, Field(description="Only this kind")] = None,
    location: Annotated[Name | None, Field(description="Default: the farm and here")] = None,
    quality: Quality | None = None,
) -> Task[str]:
    """Empty every finished machine, load the empty ones from the bag, and hatch eggs.

    Only the items named in `load` are used, or else the one that a machine last ran on, lowest quality first. A working
    machine is left alone. An incubator is loaded only if `machine` names it.
    """
    session = work.session
    inputs = None if load is None else [item for name in load for item in bag.all_to_spend(session, name, quality)]
    places = yield from chosen_places(session, location, at_home=True)

    def read() -> Task[list[Machine]]:
        found = yield from read_machines(session, places)
        if machine:
            return names.find_all(machine, found, lambda each: (each.name, each.display_name), "machine")
        return [each for each in found if each.product or not each.is_incubator]

    if not (machines := (yield from read())):
        return "There are no machines."
    tending = MachineRound(work, inputs, quality, may_incubate=machine is not None)
    for name in dict.fromkeys(each.location for each in machines):
        yield from tending.through(name, {each.tile: each for each in machines if each.location == name})
    summary = f"Emptied {work.deeds['emptied']} and loaded {work.deeds['loaded']} of {len(machines)} machines."
    summary += f" Hatched {work.deeds['hatched']}." if work.deeds["hatched"] else ""
    machines = yield from read()
    idle = Counter(each.name for each in machines if each.is_idle)
    if times := ready_times(machines, session.game.world.clock().time):
        summary += f" Due: {times}."
    if idle and load != []:
        summary += f" Idle, for want of input or fuel: {ledger.listed(idle)}."
        summary += " Name what to load." if load is None else ""
    if load and idle and not work.deeds and not +work.left:
        raise Refusal(summary, "A machine may need several of one stack, or fuel such as Coal.")
    work.facts["idle"] = idle.total()
    return summary


class MachineRound:
    """One pass over the machines. `inputs` are stacks of what to load, or None for what each last ran on."""

    def __init__(self, work: Chore, inputs: list[Item] | None, quality: str | None, *, may_incubate: bool) -> None:
        self._work = work
        self._session = work.session
        self._inputs = inputs
        self._quality = quality
        self._may_incubate = may_incubate
        self._protected: set[Machine] = set()
        """Those that a limit kept from being emptied or loaded."""

    def through(self, location: str, machines: dict[Tile, Machine]) -> Task[None]:
        session = self._session
        remaining = set(machines)

        def prune() -> Task[None]:
            remaining.intersection_update(
                (yield from self._worth_a_walk(location, [machines[tile] for tile in remaining]))
            )

        def work(tile: Tile) -> Task[None]:
            was_ready = machines[tile].ready
            if not (yield from self._tend(machines[tile])) and not was_ready:
                # An input has run out, so other machines are not worth the walk either.
                yield from prune()

        try:
            for each in machines.values():
                if each.is_hatching:
                    yield from self._hatch(location)
            yield from prune()
            if remaining:
                yield from enter_and_hatch(session, location)
                yield from self._work.visit(remaining, work)
        except routes.NoRoute:
            self._work.left["out_of_reach"] += len(remaining)
        self._work.left["protected"] += len(self._protected)
        self._protected.clear()

    def _worth_a_walk(self, location: str, machines: list[Machine]) -> Task[set[Tile]]:
        session = self._session
        ready, holding = yield from session.game.machines.ready_and_holding(location)
        carried = session.game.inventory.items()
        protected = policy.protected_areas(session, location)
        # Asking the game is dear, and within one location it answers alike for like machines.
        has_input: dict[Machine, bool] = {}
        worth: set[Tile] = set()
        for machine in sorted(machines, key=lambda each: each.tile):
            tile = machine.tile
            if tile in ready and self._may_empty(machine):
                worth.add(tile)
            elif tile not in holding:
                sort = machine if any(area.holds(tile) for area in protected) else machine._replace(tile=NOWHERE)
                if sort not in has_input:
                    has_input[sort] = self._input_for(machine, carried) is not None
                if has_input[sort]:
                    worth.add(tile)
            yield from session.budget.pause()
        return worth

    def _hatch(self, location: str) -> Task[None]:
        session = self._session
        before = self._work.deeds["hatched"]
        if not session.game.machines.has_room_to_hatch(location):
            self._work.left["to_hatch_once_there_is_room"] += 1
            return
        # The game looks for a due egg only as the farmer comes in (AnimalHouse.resetSharedState).
        if session.game.world.here() == location:
            yield from reserves.commute(session, FARM)
        yield from enter_and_hatch(session, location)
        self._work.left["unhatched"] += self._work.deeds["hatched"] == before

    def _is_allowed(self, machine: Machine, *losses: Loss) -> bool:
        if reason := policy.objection(self._session, *losses):
            self._work.limit = self._work.limit or reason
            self._protected.add(machine)
            return False
        return True

    def _may_empty(self, machine: Machine) -> bool:
        # Emptying an incubator would give back the egg.
        is_ready = not machine.is_incubator and self._session.game.machines.is_ready(machine)
        return is_ready and self._is_allowed(machine, disturbing(machine, "emptied"))

    def _candidates(self, machine: Machine, carried: list[Item]) -> list[Item]:
        if machine.is_incubator and not self._may_incubate:
            return []
        if self._inputs is not None:
            return [item for sample in self._inputs for item in carried if item.is_same(sample)]
        # What a deconstructor last took apart must not be fed to it again unasked.
        same = [
            item for item in carried if item.variety == machine.last_input and item.category not in CRAFTED_CATEGORIES
        ]
        return sorted(stacks.of_quality(same, self._quality), key=lambda item: item.quality)

    def _input_for(self, machine: Machine, carried: list[Item]) -> Item | None:
        for stack in self._candidates(machine, carried):
            is_accepted = self._session.game.machines.accepts(machine, stack.slot)
            if is_accepted and self._is_allowed(machine, *loading(self._session, machine, stack, 1, carried)):
                return stack
        return None

    def _tend(self, machine: Machine) -> Task[bool]:
        """Gives whether it was loaded."""
        session = self._session
        game = self._session.game
        yield from waiting.settle(session)
        if self._may_empty(machine):
            policy.allow(session, disturbing(machine, "emptied"))
            if not game.machines.collect(machine):
                self._work.left["for_want_of_room"] += 1
                return False
            yield Progress("emptied")
            yield from waiting.settle(session)
        carried = game.inventory.items()
        if stack := self._input_for(machine, carried):
            held = game.inventory.selected()
            portion = game.machines.portion(machine, stack.slot)
            policy.allow(session, *loading(session, machine, stack, portion, carried))
            game.inventory.select(stack.slot)
            game.machines.load_held(machine)
            game.inventory.select(held)
            if not game.machines.is_empty(machine):
                self._protected.discard(machine)
                yield Progress("loaded")
                return True
        return False
