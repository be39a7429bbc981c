"""The players' chests and fridges, and their locks."""

import StardewValley
from StardewValley import Game1, Objects
from StardewValley.Inventories import IInventory
from StardewValley.Menus import ItemGrabMenu

from wheatstook.game.bulk import Projection
from wheatstook.game.inventory import read_items, take_from
from wheatstook.game.locks import LockRequest
from wheatstook.game.recording import as_type
from wheatstook.game.world import location_named, vector
from wheatstook.model.chests import Chest
from wheatstook.model.geometry import Tile
from wheatstook.model.outcome import Refusal

# The other kinds ship or use up what is put in them.
STORAGE_KINDS = ("None", "BigChest", "JunimoChest")
CHESTS = Projection(
    Objects.Chest,
    lambda chest: (chest.TileLocation.X, chest.TileLocation.Y, chest.SpecialChestType),
    where=lambda chest: chest.playerChest.Value,
)
GRABBERS = Projection(
    StardewValley.Object,
    lambda each: (each.TileLocation.X, each.TileLocation.Y),
    where=lambda each: (
        (each.QualifiedItemId == "(BC)165") & as_type(each.heldObject.Value, Objects.Chest).Items.HasAny()
    ),
)


def find_chest(name: str, tile: Tile) -> Objects.Chest:
    location = location_named(name)
    key = vector(tile)
    if location.objects.ContainsKey(key) and isinstance(placed := location.objects[key], Objects.Chest):
        return placed
    if tile == fridge_tile(name) and (fridge := location.GetFridge(True)) is not None:
        return fridge
    raise Refusal(f"There is no chest at {name} {tile}.")


def fridge_tile(name: str) -> Tile | None:
    point = location_named(name).GetFridgePosition()
    return None if point is None else Tile(point.X, point.Y)


def _put_back(source: IInventory, slot: int, rest: StardewValley.Item | None) -> int:
    if rest is None:
        return 0
    if (stack := source[slot]) is None:
        source[slot] = rest
    else:
        stack.Stack += rest.Stack
    return rest.Stack


def _fetch(source: Objects.Chest, slot: int, count: int) -> int:
    items = source.GetItemsForPlayer()
    moving = take_from(items, slot, count)
    offered = moving.Stack
    moved = offered - _put_back(items, slot, Game1.player.addItemToInventory(moving))
    source.clearNulls()
    return moved


class Chests:
    def tiles(self, name: str) -> list[Tile]:
        rows = CHESTS.few(location_named(name).objects.Values)
        fridge = fridge_tile(name)
        return [Tile(int(x), int(y)) for x, y, kind in rows if str(kind) in STORAGE_KINDS] + (
            [fridge] if fridge else []
        )

    def fridge(self, name: str) -> Chest | None:
        tile = fridge_tile(name)
        return self.read(name, tile) if tile else None

    def read(self, name: str, tile: Tile) -> Chest:
        chest = find_chest(name, tile)
        label = "Fridge" if tile == fridge_tile(name) else chest.Name
        return Chest(name, tile, label, chest.GetActualCapacity(), tuple(read_items(chest.GetItemsForPlayer())))

    def request_lock(self, chest: Chest) -> LockRequest:
        return LockRequest(find_chest(chest.location, chest.tile).GetMutex())

    def store(self, chest: Chest, slot: int, count: int) -> int:
        """Move up to `count` from a slot of the bag, and give how many went in. The lock must be held."""
        target = find_chest(chest.location, chest.tile)
        player = Game1.player
        if slot == player.CurrentToolIndex and (held := player.CurrentItem) is not None:
            # A carried lamp would otherwise go on shining (Farmer.removeItemFromInventory).
            held.actionWhenStopBeingHeld(player)
        moving = take_from(player.Items, slot, count)
        offered = moving.Stack
        return offered - _put_back(player.Items, slot, target.addItem(moving))

    def fetch(self, chest: Chest, slot: int, count: int) -> int:
        """The other way. The chest's slots are renumbered afterwards."""
        return _fetch(find_chest(chest.location, chest.tile), slot, count)

    def sort(self, chest: Chest) -> None:
        """As the chest's own button does. The lock must be held."""
        target = find_chest(chest.location, chest.tile)
        ItemGrabMenu.organizeItemsInList(target.GetItemsForPlayer())
        target.clearNulls()

    def full_grabbers(self, name: str) -> list[Tile]:
        return [Tile(int(x), int(y)) for x, y in GRABBERS.few(location_named(name).objects.Values)]

    def empty_grabber(self, tile: Tile) -> int:
        """Take what fits from an auto-grabber here, and give how many. The game locks none of these."""
        grabber = location_named(None).objects[vector(tile)]
        store = grabber.heldObject.Value
        if not isinstance(store, Objects.Chest):
            return 0
        store.clearNulls()
        taken = sum(_fetch(store, item.slot, item.stack) for item in reversed(read_items(store.Items)))
        grabber.showNextIndex.Value = store.Items.HasAny()
        return taken
