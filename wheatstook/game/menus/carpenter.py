"""Robin's catalogue of buildings."""

from StardewValley.Menus import CarpenterMenu

from wheatstook.game import viewing
from wheatstook.game.menus.handler import Handler, handles


@handles(CarpenterMenu)
class Carpenter(Handler[CarpenterMenu]):
    def close(self, menu: CarpenterMenu) -> str:
        """From the farm too, where Escape would only go back to the shop."""
        if menu.freeze:
            return ""
        if (lifted := menu.buildingToMove) is not None:
            lifted.isMoving = False
            menu.buildingToMove = None
        viewing.leave(menu, is_on_farm=menu.onFarm, go_back=menu.returnToCarpentryMenu)
        return ""
