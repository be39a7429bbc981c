"""Objects, soil, trees and whatever else is fixed to tiles."""

from collections.abc import Callable, Collection

from StardewValley import DataLoader, Game1, ItemRegistry
from StardewValley.Objects import Chest

from wheatstook.frames import FrameBudget, Yielding, turns
from wheatstook.game.bulk import Projection
from wheatstook.game.inventory import read_items
from wheatstook.game.thing_readers import READERS
from wheatstook.game.world import location_named, vector
from wheatstook.model.geometry import EVERYWHERE, Area, Tile
from wheatstook.model.gifts import Gift
from wheatstook.model.outcome import Task
from wheatstook.model.things import Kind, Thing

GIFT_BOXES = Projection(
    Chest, lambda box: (box.TileLocation.X, box.TileLocation.Y), where=lambda box: box.giftbox.Value
)
TIMBER = ("(O)388", "(O)92")
"""Wood and sap, which `DropWoodOnChop` stands for (Tree.tickUpdate)."""
LIKELY = 0.5


class Things:
    """`name` is a location's unique name, or None for the current one."""

    def __init__(self, budget: FrameBudget) -> None:
        self._budget = budget
        self.tag: Callable[[Thing], Thing] = lambda thing: thing
        """Applies the player's compatibility rules. It runs on either thread."""

    def scan(
        self,
        kinds: Collection[Kind] | None = None,
        area: Area = EVERYWHERE,
        name: str | None = None,
        *,
        wanted: Callable[[Thing], object] = bool,
        outside: Area | None = None,
    ) -> Task[list[Thing]]:
        """Everything of these kinds in an area, over as many ticks as the frame budget asks.

        `wanted` is asked once for all the things that differ in their tile alone, so it must not look at that.
        Those that touch `outside` are left out.
        """

        def choose(sort: Thing) -> Thing | None:
            tagged = self.tag(sort)
            return tagged if (kinds is None or sort.kind in kinds) and wanted(tagged) else None

        things: list[Thing] = []
        for text in READERS.slices(location_named(name), area, kinds):
            yield from self._budget.pause()
            found = READERS.decode(text, choose)
            things += [thing for thing in found if not thing.overlaps(outside)] if outside else found
            yield from self._budget.pause()
        return things

    def capture(self, area: Area) -> Task[Callable[[], tuple[Thing, ...]]]:
        """As `scan`, but leaving the decoding to whichever thread calls the result."""
        slices = []
        for text in READERS.slices(Game1.currentLocation, area):
            slices.append(text)
            yield from self._budget.pause()

        def decode() -> tuple[Thing, ...]:
            things: list[Thing] = []
            for text in slices:
                turns.give_way()
                things += READERS.decode(text, self.tag)
            return Yielding(things)

        return decode

    def at(self, tile: Tile) -> list[Thing]:
        """What is on one tile of the current location, now, with any object first."""
        slices = READERS.slices(Game1.currentLocation, Area.around(tile, 0))
        return [thing for text in slices for thing in READERS.decode(text, self.tag)]

    def again(self, thing: Thing) -> Thing | None:
        """The same thing as it is now, or None if it has gone."""
        return next((now for now in self.at(thing.tile) if now.kind is thing.kind and now.id == thing.id), None)

    def gifts(self, name: str) -> list[Gift]:
        placed = location_named(name).objects
        tiles = [Tile(int(x), int(y)) for x, y in GIFT_BOXES.few(placed.Values)]
        boxes = {tile: placed[vector(tile)] for tile in tiles if placed.ContainsKey(vector(tile))}
        return [Gift(name, tile, tuple(read_items(box.Items))) for tile, box in boxes.items() if isinstance(box, Chest)]

    def tree_yields(self, tree_type: str) -> set[str]:
        """The ids of what felling a grown wild tree is likely to give."""
        trees = DataLoader.WildTrees(Game1.content)
        if not trees.ContainsKey(tree_type):
            return set()
        data = trees[tree_type]
        likely = [row.ItemId for row in data.ChopItems or () if row.Chance >= LIKELY and row.ItemId]
        return {*filter(None, map(ItemRegistry.QualifyItemId, likely)), *(TIMBER if data.DropWoodOnChop else ())}

    def is_fragile(self, tile: Tile) -> bool:
        """Whether a tool would destroy the object here, or not move it, instead of knocking it loose."""
        placed = Game1.currentLocation.objects
        key = vector(tile)
        return placed.ContainsKey(key) and placed[key].Fragility != 0
