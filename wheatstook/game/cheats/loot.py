"""Taking the drops that a cheat causes straight into the bag."""

from collections import Counter
from collections.abc import Iterator

from StardewValley import Debris, Game1, GameLocation, Item, ItemRegistry


class Loot:
    """Whatever lay on the ground before, or is dropped by a player meanwhile, stays there."""

    def __init__(self, location: GameLocation) -> None:
        self.collected = Counter[str]()
        self.dropped = Counter[str]()
        self._location = location
        self._earlier = set(location.debris)
        self._overflow: dict[tuple[str, int], list[Item]] = {}

    def sweep(self) -> Iterator[None]:
        """One slice a drop. The splinters go too, since thousands would slow the game."""
        everything = self._location.debris
        while (index := self._newest()) is not None:
            item = _item_of(everything[index])
            everything.RemoveAt(index)
            if item is not None:
                self.take(item)
            yield

    def take(self, item: Item) -> None:
        name = item.Name
        stack = item.Stack
        left = Game1.player.addItemToInventory(item)
        spare = 0 if left is None else left.Stack
        self.collected += Counter({name: stack - spare})
        if left is not None:
            self.dropped[name] += spare
            self._keep(left)

    def finish(self) -> None:
        for _ in self.sweep():
            pass
        player = Game1.player
        for stacks in self._overflow.values():
            for item in stacks:
                Game1.createItemDebris(item, player.getStandingPosition(), -1, player.currentLocation, -1, False)
        self._overflow.clear()

    def _newest(self) -> int | None:
        """New debris is added at the end of the list."""
        everything = self._location.debris
        for index in reversed(range(everything.Count)):
            debris = everything[index]
            if debris in self._earlier:
                break
            if debris.DroppedByPlayerID.Value == 0:
                return index
        return None

    def _keep(self, item: Item) -> None:
        """Merged into whole stacks, so that a big harvest does not become a thousand drops."""
        stacks = self._overflow.setdefault((item.QualifiedItemId, item.Quality), [])
        for stack in stacks:
            if stack.canStackWith(item):
                spare = stack.addToStack(item)
                if spare <= 0:
                    return
                item.Stack = spare
        stacks.append(item)


def _item_of(debris: Debris) -> Item | None:
    """Debris.collect: it holds one item, or else each chunk is one of `itemId`."""
    if debris.item is not None:
        return debris.item
    kinds = Debris.DebrisType
    item_id = debris.itemId.Value
    count = debris.Chunks.Count
    if item_id and count and debris.debrisType.Value in (kinds.OBJECT, kinds.RESOURCE, kinds.ARCHAEOLOGY):
        return ItemRegistry.Create(item_id, count, debris.itemQuality, False)
    return None
