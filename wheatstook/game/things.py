"""Objects, soil, trees and whatever else is fixed to tiles."""

from collections.abc import Callable, Collection, Iterator

from Microsoft.Xna.Framework import Vector2
from StardewValley import DataLoader, Game1, GameLocation, ItemRegistry
from StardewValley.Objects import Chest

from wheatstook.frames import FrameBudget, Yielding, turns
from wheatstook.game.bulk import Batch, Projection
from wheatstook.game.inventory import read_items
from wheatstook.game.nearby import object_at, objects_near, terrain_at, terrain_near
from wheatstook.game.thing_readers import READERS, objects, terrain
from wheatstook.game.thing_rows import Reader
from wheatstook.game.world import location_named, vector
from wheatstook.model.geometry import EVERYWHERE, Area, Tile
from wheatstook.model.gifts import Gift
from wheatstook.model.outcome import Task
from wheatstook.model.things import Kind, Thing

NEAR: dict[object, Callable[[GameLocation, Area], object]] = {objects: objects_near, terrain: terrain_near}
GIFT_BOXES = Projection(
    Chest, lambda box: (box.TileLocation.X, box.TileLocation.Y), where=lambda box: box.giftbox.Value
)
TIMBER = ("(O)388", "(O)92")
"""Wood and sap, which `DropWoodOnChop` stands for (Tree.tickUpdate)."""
LIKELY = 0.5


def _on_one_tile(reader: Reader) -> Callable[[GameLocation, Vector2], object]:
    by_tile: dict[object, Callable[[GameLocation, Vector2], object]] = {objects: object_at, terrain: terrain_at}
    return by_tile.get(reader.collection, lambda location, _: reader.collection(location))


ON_ONE_TILE = Batch(*((reader.projection, _on_one_tile(reader)) for reader in READERS))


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
        for reader, text in self._slices(location_named(name), kinds, area):
            found = reader.decode(text, choose)
            things += [thing for thing in found if not thing.overlaps(outside)] if outside else found
            yield from self._budget.pause()
        return things

    def capture(self, area: Area) -> Task[Callable[[], tuple[Thing, ...]]]:
        """As `scan`, but leaving the decoding to whichever thread calls the result."""
        slices = []
        for piece in self._slices(Game1.currentLocation, None, area):
            slices.append(piece)
            yield from self._budget.pause()

        def decode() -> tuple[Thing, ...]:
            things: list[Thing] = []
            for reader, text in slices:
                turns.give_way()
                things += reader.decode(text, self.tag)
            return Yielding(things)

        return decode

    def at(self, tile: Tile) -> list[Thing]:
        """What is on one tile of the current location, now, with any object first."""
        texts = zip(READERS, ON_ONE_TILE.at(Game1.currentLocation, tile), strict=True)
        return [thing for reader, text in texts if text for thing in reader.decode(text, self.tag)]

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

    @staticmethod
    def _slices(location: GameLocation, kinds: Collection[Kind] | None, area: Area) -> Iterator[tuple[Reader, str]]:
        gathered: dict[object, object] = {}
        for reader in READERS:
            if kinds is None or not reader.kinds.isdisjoint(kinds):
                if (collection := reader.collection) not in gathered:
                    near = NEAR.get(collection)
                    gathered[collection] = near(location, area) if near else collection(location)
                    # Gathering was a slice of work too.
                    yield reader, ""
                for text in reader.slices(gathered[collection], area):
                    yield reader, text
