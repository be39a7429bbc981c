"""Crab pots, and whatever has an entry in Data/Machines.

The verbs go to the machine itself: a click on its tile would first offer the held item to any villager beside it.
"""

from StardewValley import Game1, Object
from StardewValley.Objects import CrabPot

from wheatstook.game.bulk import Projection
from wheatstook.game.recording import given
from wheatstook.game.world import location_named, vector
from wheatstook.model.geometry import Tile
from wheatstook.model.machines import Machine
from wheatstook.model.outcome import Refusal

MACHINES = Projection(
    Object,
    lambda each: (
        (each.TileLocation.X, each.TileLocation.Y),
        (each.Name, each.DisplayName, each.readyForHarvest.Value, given(each.heldObject.Value).Name),
        (given(each.lastInputItem.Value).QualifiedItemId, given(each.GetMachineData()).IsIncubator),
        each.HasContextTag("machine_input"),
    ),
    # An entry without rules only marks an object that follows rules of its own.
    where=lambda each: given(given(each.GetMachineData()).OutputRules).Count > 0,
)
CRAB_POTS = Projection(
    CrabPot,
    lambda each: (
        (each.TileLocation.X, each.TileLocation.Y),
        (each.Name, each.DisplayName, each.readyForHarvest.Value, given(each.heldObject.Value).Name),
        (given(each.bait.Value).QualifiedItemId, False),
        True,
    ),
)


def _placed(machine: Machine) -> Object:
    objects, key = location_named(machine.location).objects, vector(machine.tile)
    if not objects.ContainsKey(key):
        raise Refusal(f"The {machine.name} at {machine.tile} is gone.")
    return objects[key]


class Machines:
    def in_location(self, name: str) -> list[Machine]:
        objects = location_named(name).objects
        rows = [*MACHINES.few(objects.Values), *CRAB_POTS.few(objects.Values)]
        return [
            Machine(name, Tile(int(x), int(y)), *state, *history, takes_input)
            for (x, y), state, history, takes_input in rows
        ]

    def is_empty(self, machine: Machine) -> bool:
        placed = _placed(machine)
        return placed.heldObject.Value is None and (not isinstance(placed, CrabPot) or placed.NeedsBait(Game1.player))

    def collect(self, machine: Machine) -> bool:
        """False if the bag has no room for all of it: the game would take a part and lose the rest."""
        placed, player = _placed(machine), Game1.player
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

    def load_held(self, machine: Machine) -> None:
        """Mirrors GameLocation.checkAction, where a true result leaves the item to be used up by the caller."""
        player = Game1.player
        held = player.CurrentItem
        if held is not None and _placed(machine).performObjectDropInAction(held, False, player, True):
            player.reduceActiveItemByOne()
