"""The open menu of rewards, from a bundle or the museum."""

from StardewValley import Game1
from StardewValley.Menus import ItemGrabMenu

from wheatstook.game.inventory import give, read_items
from wheatstook.game.menus.handler import click, opened


class Rewards:
    def are_shown(self) -> bool:
        return opened(ItemGrabMenu) is not None

    def take_one(self) -> bool:
        """One that fits in the bag, if there is any. A reward counts as taken once it is on the cursor."""
        if (menu := opened(ItemGrabMenu)) is None:
            return False
        offered = menu.ItemsToGrabMenu
        for item in read_items(offered.actualInventory)[: offered.inventory.Count]:
            reward = offered.actualInventory[item.slot]
            if reward is not None and Game1.player.couldInventoryAcceptThisItem(reward):
                before = self.count()
                click(menu, offered.inventory[item.slot])
                if (rest := menu.heldItem) is not None:
                    menu.heldItem = None
                    give(rest)
                return self.count() < before
        return False

    def count(self) -> int:
        menu = opened(ItemGrabMenu)
        return 0 if menu is None else len(read_items(menu.ItemsToGrabMenu.actualInventory))
