"""Crab pots, and whatever has an entry in Data/Machines.

The verbs go to the machine itself: a click on its tile would first offer the held item to any villager beside it.
"""

import math
import re
from collections.abc import Iterator

from StardewValley import AnimalHouse, Game1, Item, ItemRegistry, Object, Utility
from StardewValley.GameData.Machines import MachineOutputTriggerRule
from StardewValley.Objects import Cask, CrabPot

from wheatstook.frames import FrameBudget
from wheatstook.game.bulk import Footprint, Projection, is_row, lines, on_tile
from wheatstook.game.inventory import stack_in
from wheatstook.game.recording import as_type, given, is_type, negated, static
from wheatstook.game.records import derived, either, or_else
from wheatstook.game.world import location_named, size_of, vector
from wheatstook.model.cells import Cells
from wheatstook.model.geometry import Tile
from wheatstook.model.items import Variety
from wheatstook.model.machines import Machine
from wheatstook.model.outcome import Refusal, Task

CELLAR = re.compile(r"Cellar\d*")
HOUSE_WITH_CELLAR = 3


def _days_in_cask(days_to_mature: float, rate: float) -> int:
    return math.ceil(days_to_mature / rate) if rate > 0 else 0


def _holds_nothing(each: Object) -> bool:
    return negated(is_type(each.heldObject.Value, Object))


def _machine(each: Object, last_input: Item) -> Machine:
    return Machine(
        location="",
        tile=Tile(derived(int, each.TileLocation.X), derived(int, each.TileLocation.Y)),
        name=each.Name,
        display_name=each.DisplayName,
        ready=each.readyForHarvest.Value,
        product=given(each.heldObject.Value).Name,
        last_input=Variety(
            id=or_else(last_input.QualifiedItemId, ""),
            name=or_else(last_input.Name, ""),
            flavour=or_else(as_type(last_input, Object).preservedParentSheetIndex.Value, ""),
        ),
    )


def _by_its_data(each: Object) -> Machine:
    cask = as_type(each, Cask)
    days = derived(_days_in_cask, cask.daysToMature.Value, cask.agingRate.Value)
    return _machine(each, given(each.lastInputItem.Value))._replace(
        is_incubator=given(each.GetMachineData()).IsIncubator,
        takes_input=each.HasContextTag("machine_input"),
        is_idle=each.HasContextTag("machine_input") & _holds_nothing(each),
        minutes_left=each.MinutesUntilReady,
        days_left=either(is_type(cask.heldObject.Value, Object), days, 0),
    )


def _crab_pot(each: CrabPot) -> Machine:
    return _machine(each, given(each.bait.Value))._replace(
        is_idle=_holds_nothing(each) & each.NeedsBait(static(Game1).player),
        days_left=either(is_type(each.bait.Value, Object), 1, 0),
    )


# An entry without rules only marks an object that follows rules of its own.
MACHINES = Projection(
    Object, _by_its_data, where=lambda each: given(given(each.GetMachineData()).OutputRules).Count > 0
)
CRAB_POTS = Projection(CrabPot, _crab_pot)
READY = Footprint(Object, at=lambda each: on_tile(each.TileLocation), where=lambda each: each.readyForHarvest.Value)
HOLDING = Footprint(
    Object, at=lambda each: on_tile(each.TileLocation), where=lambda each: is_type(each.heldObject.Value, Object)
)


def _is_sealed_cellar(name: str) -> bool:
    """The game makes a cellar full of casks for every possible player, whether or not any stairs lead to it."""
    if not CELLAR.fullmatch(name):
        return False
    owners = (farmer for farmer in Game1.getAllFarmers() if farmer.HouseUpgradeLevel >= HOUSE_WITH_CELLAR)
    return all(Utility.getHomeOfFarmer(owner).GetCellarName() != name for owner in owners)


def _machines_in(name: str) -> Iterator[Machine | None]:
    """None follows each slice that is read, so that a caller may pause there too."""
    for projection in () if _is_sealed_cellar(name) else (MACHINES, CRAB_POTS):
        for text in projection.slices(location_named(name).objects.Values):
            yield None
            for line in filter(is_row, lines(text)):
                yield projection.row(line)._replace(location=name)


def _is_set_off_by(trigger: MachineOutputTriggerRule, item: Item) -> bool:
    """Mirrors MachineDataUtility.CanApplyOutput, but for a trigger's condition."""
    return (
        "ItemPlacedInMachine" in str(trigger.Trigger)
        and (not trigger.RequiredItemId or ItemRegistry.QualifyItemId(trigger.RequiredItemId) == item.QualifiedItemId)
        and all(item.HasContextTag(tag) for tag in trigger.RequiredTags or ())
        and trigger.RequiredCount <= item.Stack
    )


def _placed(machine: Machine) -> Object:
    objects = location_named(machine.location).objects
    key = vector(machine.tile)
    if not objects.ContainsKey(key):
        raise Refusal(f"The {machine.name} at {machine.tile} is gone.")
    return objects[key]


class Machines:
    def __init__(self, budget: FrameBudget) -> None:
        self._budget = budget

    def scan(self, name: str) -> Task[list[Machine]]:
        """Those of a location, over as many ticks as the frame budget asks."""
        found: list[Machine] = []
        for machine in _machines_in(name):
            if machine:
                found.append(machine)
            yield from self._budget.pause()
        return found

    def ready_and_holding(self, name: str) -> Task[tuple[set[Tile], set[Tile]]]:
        """The tiles of the objects that are ready, and of those that hold anything."""
        location = location_named(name)
        ready = Cells(*size_of(location))
        holding = Cells(*size_of(location))
        for footprint, cells in ((READY, ready), (HOLDING, holding)):
            yield from self._budget.spread(footprint.stamp(location.objects.Values, cells.cells, cells.whole))
        return set(ready.tiles_with(1)), set(holding.tiles_with(1))

    def in_location(self, name: str) -> list[Machine]:
        """As `scan`, but at once."""
        return list(filter(None, _machines_in(name)))

    def at(self, tile: Tile) -> Machine | None:
        """In the current location."""
        location = location_named(None)
        placed = location.objects.GetValueOrDefault(vector(tile), None)
        machine = MACHINES.if_wanted(placed) or CRAB_POTS.if_wanted(placed)
        return machine and machine._replace(location=location.NameOrUniqueName)

    def has_room_to_hatch(self, name: str) -> bool:
        house = location_named(name)
        return isinstance(house, AnimalHouse) and not house.isFull()

    def is_empty(self, machine: Machine) -> bool:
        placed = _placed(machine)
        return placed.heldObject.Value is None and (not isinstance(placed, CrabPot) or placed.NeedsBait(Game1.player))

    def collect(self, machine: Machine) -> bool:
        """False if the bag has no room for all of it: the game would take a part and lose the rest."""
        placed = _placed(machine)
        player = Game1.player
        product = placed.heldObject.Value
        if product is None or not placed.readyForHarvest.Value or not player.couldInventoryAcceptThisItem(product):
            return False
        return placed.checkForAction(player, False)

    def is_ready(self, machine: Machine) -> bool:
        return _placed(machine).readyForHarvest.Value

    def accepts(self, machine: Machine, slot: int) -> bool:
        """Whether it is empty, and the bag holds enough of this stack and of any fuel."""
        item = Game1.player.Items[slot]
        # A crystalarium would take an item while it works, and throw away what it was making.
        if item is None or not self.is_empty(machine):
            return False
        return _placed(machine).performObjectDropInAction(item, True, Game1.player, False)

    def portion(self, machine: Machine, slot: int) -> int:
        """How many of a stack one load takes."""
        data = _placed(machine).GetMachineData()
        item = stack_in(slot)
        rules = data.OutputRules if data else None
        triggers = (trigger for rule in rules or () for trigger in rule.Triggers or ())
        return next((trigger.RequiredCount for trigger in triggers if _is_set_off_by(trigger, item)), 1)

    def fuel(self, machine: Machine) -> dict[str, int]:
        """What each load takes besides, by qualified id."""
        data = _placed(machine).GetMachineData()
        needs = data.AdditionalConsumedItems if data else None
        return {ItemRegistry.QualifyItemId(need.ItemId) or "": need.RequiredCount for need in needs or ()}

    def load_held(self, machine: Machine) -> None:
        """Mirrors GameLocation.checkAction, where a true result leaves the item to be used up by the caller."""
        player = Game1.player
        held = player.CurrentItem
        if held is not None and _placed(machine).performObjectDropInAction(held, False, player, True):
            player.reduceActiveItemByOne()
