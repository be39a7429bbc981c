"""The farmer's bag, and what is done with single items."""

from functools import lru_cache

import StardewValley
from StardewValley import Game1, ItemRegistry, Object, Tool, Utility
from StardewValley.Inventories import IInventory
from StardewValley.Objects import Boots, Ring
from StardewValley.Tools import Axe, FishingRod, Hoe, MeleeWeapon, MilkPail, Pickaxe, Shears, WateringCan

from wheatstook.game.bulk import Projection
from wheatstook.game.recording import as_type, is_type
from wheatstook.game.records import either, first_of, or_else
from wheatstook.model.geometry import TILE_PIXELS, Tile
from wheatstook.model.items import INEDIBLE, Item, ToolKind
from wheatstook.model.outcome import Refusal

REMEMBERED_BAGS = 4
TOOL_CLASSES = {
    ToolKind.AXE: Axe,
    ToolKind.PICKAXE: Pickaxe,
    ToolKind.HOE: Hoe,
    ToolKind.CAN: WateringCan,
    ToolKind.WEAPON: MeleeWeapon,
    ToolKind.ROD: FishingRod,
    ToolKind.PAIL: MilkPail,
    ToolKind.SHEARS: Shears,
    ToolKind.OTHER: Tool,
}


def _item(item: StardewValley.Item) -> Item:
    tool = as_type(item, Tool)
    can = as_type(item, WateringCan)
    is_of_class = {kind: is_type(item, tool_class) for kind, tool_class in TOOL_CLASSES.items()}
    return Item(
        slot=0,
        id=item.QualifiedItemId,
        name=item.Name,
        display_name=item.DisplayName,
        stack=item.Stack,
        quality=item.Quality,
        category=item.Category,
        category_name=item.getCategoryName(),
        edibility=either(is_type(item, Object), as_type(item, Object).Edibility, INEDIBLE),
        price=item.sellToStorePrice(),
        shippable=item.canBeShipped(),
        tool=first_of({ToolKind.SCYTHE: tool.isScythe(), **is_of_class}, None),
        level=tool.UpgradeLevel,
        water=can.WaterLeft,
        water_capacity=can.waterCanMax,
        flavour=or_else(as_type(item, Object).preservedParentSheetIndex.Value, ""),
    )


ITEMS = Projection(StardewValley.Item, _item)
UNREADABLE = Item(0, "", "Unknown", "Unknown")


def read_items(elements: object) -> list[Item]:
    """The stacks of any .NET list of items, each with its index as its slot."""
    return list(items_in(ITEMS.text(elements)))


@lru_cache(REMEMBERED_BAGS)
def items_in(text: str) -> tuple[Item, ...]:
    return tuple((item or UNREADABLE)._replace(slot=slot) for slot, item in ITEMS.indexed_rows(text))


def stack_in(slot: int) -> StardewValley.Item:
    stack = Game1.player.Items[slot]
    if stack is None:
        raise Refusal(f"Slot {slot} is empty.")
    return stack


def take_from(source: IInventory, slot: int, count: int) -> StardewValley.Item:
    """A whole stack moves as the same object, so that a tool keeps its attachments and enchantments."""
    stack = source[slot]
    if stack is None:
        raise Refusal("The item is no longer there.")
    if count >= stack.Stack:
        source[slot] = None
        return stack
    part = stack.getOne()
    part.Stack = count
    stack.Stack -= count
    return part


def give(item: StardewValley.Item) -> None:
    """Into the bag. What does not fit lands at the farmer's feet, so that nothing is lost."""
    player = Game1.player
    if (rest := player.addItemToInventory(item)) is not None:
        Game1.createItemDebris(rest, player.getStandingPosition(), player.FacingDirection)


class Inventory:
    def items(self) -> list[Item]:
        return read_items(Game1.player.Items)

    def capacity(self) -> int:
        return Game1.player.MaxItems

    def selected(self) -> int:
        return Game1.player.CurrentToolIndex

    def held(self) -> Item | None:
        slot = self.selected()
        return next((item for item in self.items() if item.slot == slot), None)

    def count(self, item_id: str) -> int:
        return sum(item.stack for item in self.items() if item.id == item_id)

    def count_same(self, sample: Item) -> int:
        """Of this id, flavour and quality alone."""
        return sum(item.stack for item in self.items() if item.is_same(sample))

    def names_of(self, item_id: str) -> tuple[str, str]:
        """Of any item, carried or not: internal and translated."""
        data = ItemRegistry.GetDataOrErrorItem(item_id)
        return data.InternalName, data.DisplayName

    def select(self, slot: int) -> None:
        player = Game1.player
        player.CurrentToolIndex = slot
        # After an item was stowed, the hands would stay empty until the next tick.
        player.UpdateItemStow()

    def has_room_for(self, item_id: str) -> bool:
        """At normal quality. Another quality may still need a free slot."""
        return Game1.player.couldInventoryAcceptThisItem(item_id, 1, 0)

    def free_slots(self) -> int:
        return Game1.player.freeSpotsInInventory()

    def place_held(self, tile: Tile) -> None:
        """Plant, fertilise or place one, by the game's rules. Its answer cannot be trusted, so look afterwards."""
        self.select(self.selected())
        if (held := Game1.player.ActiveObject) is not None:
            half = TILE_PIXELS // 2
            Utility.tryToPlaceItem(
                Game1.currentLocation, held, tile.x * TILE_PIXELS + half, tile.y * TILE_PIXELS + half
            )

    def eat_held(self) -> None:
        player = Game1.player
        if (food := player.ActiveObject) is not None:
            # The game eats this one, whatever is held. A newly selected item becomes it only on a later tick.
            player.mostRecentlyGrabbedItem = food
            player.eatHeldObject()

    def ship(self, slot: int) -> None:
        Game1.getFarm().shipItem(stack_in(slot), Game1.player)

    def ship_part(self, slot: int, count: int) -> None:
        """Fewer than the whole stack."""
        Game1.getFarm().shipItem(take_from(Game1.player.Items, slot, count), Game1.player)

    def shipped(self) -> list[Item]:
        """What lies in the shipping bin."""
        return read_items(Game1.getFarm().getShippingBin(Game1.player))

    def trash(self, slot: int, count: int) -> None:
        """If the game allows it. An upgraded trash can refunds a part."""
        player = Game1.player
        item = stack_in(slot)
        if not item.canBeTrashed():
            return
        if count < item.Stack:
            item = take_from(player.Items, slot, count)
        else:
            player.removeItemFromInventory(item)
        Utility.trashItem(item)

    def being_upgraded(self) -> Item | None:
        """What Clint will hand back."""
        return ITEMS.if_wanted(Game1.player.toolBeingUpgraded.Value)

    def boots(self) -> Item | None:
        return ITEMS.if_wanted(Game1.player.boots.Value)

    def rings(self) -> list[Item | None]:
        """On the left hand, and on the right."""
        return [ITEMS.if_wanted(hand.Value) for hand in (Game1.player.leftRing, Game1.player.rightRing)]

    def wear(self, slot: int, hand: int = 0) -> None:
        """Put on boots or a ring. What comes off takes its slot."""
        player = Game1.player
        item = stack_in(slot)
        if isinstance(item, Boots):
            player.removeItemFromInventory(item)
            player.Items[slot] = player.Equip[Boots](item, player.boots)
        elif isinstance(item, Ring):
            player.removeItemFromInventory(item)
            player.Items[slot] = player.Equip[Ring](item, player.rightRing if hand else player.leftRing)

    def attachments(self, tool_slot: int) -> list[Item]:
        tool = stack_in(tool_slot)
        return read_items(tool.attachments) if isinstance(tool, Tool) else []

    def can_attach(self, tool_slot: int, slot: int) -> bool:
        tool = stack_in(tool_slot)
        item = stack_in(slot)
        return isinstance(tool, Tool) and isinstance(item, Object) and tool.canThisBeAttached(item)

    def attach(self, tool_slot: int, slot: int) -> None:
        """Put a stack on a tool. What is left over, or comes off, takes its slot."""
        player = Game1.player
        tool = stack_in(tool_slot)
        item = stack_in(slot)
        if isinstance(tool, Tool) and isinstance(item, Object) and tool.canThisBeAttached(item):
            player.removeItemFromInventory(item)
            player.Items[slot] = tool.attach(item)

    def drop_one_held(self) -> None:
        """If the game allows it."""
        self.select(self.selected())
        player = Game1.player
        item = player.CurrentItem
        if item is not None and item.canBeDropped():
            debris = Game1.createItemDebris(item.getOne(), player.getStandingPosition(), player.FacingDirection)
            # With this mark it prefers another farmer, and comes back to this one only after a moment.
            debris.DroppedByPlayerID.Value = player.UniqueMultiplayerID
            player.reduceActiveItemByOne()
