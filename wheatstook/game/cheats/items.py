"""Making items from the game's live data."""

from collections.abc import Iterator

from StardewValley import Game1, ItemRegistry, Tool
from StardewValley.Tools import WateringCan

from wheatstook.model.items import FERTILIZER_CATEGORY
from wheatstook.model.outcome import Refusal

TREE_FERTILIZER = "(O)805"


class ItemCheats:
    def describe(self, item_id: str) -> tuple[str, str] | None:
        """The qualified id and the name. None for an id that would make an Error Item."""
        data = ItemRegistry.GetData(item_id)
        return None if data is None else (data.QualifiedItemId, data.InternalName)

    def objects(self) -> Iterator[tuple[str, str]]:
        """Each object's qualified id and name, but for litter, which shares names such as Stone with real items."""
        objects = Game1.objectData
        for item_id in list(objects.Keys):
            data = objects[item_id]
            if data.Type != "Litter":
                yield f"(O){item_id}", data.Name

    def names(self) -> Iterator[tuple[str, str]]:
        """The internal and the translated name of every item of every type."""
        for kind in list(ItemRegistry.ItemTypes):
            for item_id in list(kind.GetAllIds()):
                if (data := ItemRegistry.GetData(kind.Identifier + item_id)) is not None:
                    yield data.InternalName, data.DisplayName

    def is_soil_fertilizer(self, item_id: str) -> bool:
        data = ItemRegistry.GetData(item_id)
        return data is not None and data.Category == FERTILIZER_CATEGORY and item_id != TREE_FERTILIZER

    def add(self, item_id: str, count: int, quality: int) -> int:
        """How many fitted in the bag. Tools and the like come one to a slot."""
        added = 0
        while added < count:
            item = ItemRegistry.Create(item_id, 1, quality, False)
            item.Stack = stack = max(1, min(count - added, item.maximumStackSize()))
            left = Game1.player.addItemToInventory(item)
            if left is not None:
                return added + stack - left.Stack
            added += stack
        return added

    def replace_tool(self, slot: int, item_id: str) -> None:
        """As Clint does it: a tool's level belongs to its item id."""
        player = Game1.player
        old = player.Items[slot]
        new = ItemRegistry.Create(item_id, 1, 0, False) if self.describe(item_id) else None
        if not isinstance(old, Tool) or not isinstance(new, Tool):
            raise Refusal(f"The game has no tool {item_id}.")
        if player.UsingTool:
            raise Refusal("The farmer is swinging a tool.", "Try again in a moment.")
        new.UpgradeFrom(old)
        if isinstance(new, WateringCan):
            new.WaterLeft = new.waterCanMax
        player.Items[slot] = new
