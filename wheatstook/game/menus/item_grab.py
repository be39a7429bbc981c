"""Items to take: a chest, a gift or treasure."""

from StardewValley import Game1
from StardewValley.Menus import ItemGrabMenu

from wheatstook.game.inventory import read_items
from wheatstook.game.menus.handler import Handler, class_name, click, handles
from wheatstook.model.screens import Screen, ScreenKind


@handles(ItemGrabMenu)
class ItemGrab(Handler[ItemGrabMenu]):
    def read(self, menu: ItemGrabMenu) -> Screen:
        if not menu.essential:
            return Screen(ScreenKind.OTHER, class_name(menu))
        warning = "Closing it takes what fits in the bag, and drops the rest."
        return Screen(ScreenKind.OTHER, class_name(menu), f"It offers {_offered(menu) or 'nothing more'}. {warning}")

    def close(self, menu: ItemGrabMenu) -> str:
        """A menu of gifts or treasure ignores Escape until it is empty."""
        dropped = _empty(menu) if menu.essential and menu.readyToClose() else ""
        if Game1.activeClickableMenu == menu:
            super().close(menu)
        return f"With no room in the bag, {dropped} fell to the ground." if dropped else ""


def _empty(menu: ItemGrabMenu) -> str:
    """Take what fits, and give the names of what had to be dropped."""
    offered = menu.ItemsToGrabMenu
    for item in read_items(offered.actualInventory):
        # By a click, since that is what eats a stardrop or learns a recipe.
        if item.slot < offered.inventory.Count and Game1.activeClickableMenu == menu:
            click(menu, offered.inventory[item.slot])
            if (rest := menu.heldItem) is not None:
                offered.actualInventory[item.slot] = rest
                menu.heldItem = None
    dropped = _offered(menu)
    menu.DropRemainingItems()
    return dropped


def _offered(menu: ItemGrabMenu) -> str:
    return ", ".join(f"{item.stack} {item.display_name}" for item in read_items(menu.ItemsToGrabMenu.actualInventory))
