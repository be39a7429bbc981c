"""The help-wanted board and the special orders board in town."""

from StardewValley import Game1
from StardewValley.Menus import Billboard, SpecialOrdersBoard
from StardewValley.SpecialOrders import SpecialOrder

from wheatstook.game.menus.handler import click, opened
from wheatstook.game.quests import ORDERS, QUESTS, with_errand
from wheatstook.model.people import Quest

TOWNS_ORDERS = ""
"""The type of the orders on the town's board, as against Mr. Qi's."""


class Boards:
    def notice(self) -> Quest | None:
        """Today's, if it can still be accepted."""
        live = Game1.questOfTheDay
        if live is None or not Game1.CanAcceptDailyQuest():
            return None
        quest = QUESTS.if_wanted(live)
        return quest and with_errand(quest, live)

    def orders(self) -> list[Quest]:
        """This week's two, while one may be taken."""
        team = Game1.player.team
        if not SpecialOrder.IsSpecialOrdersBoardUnlocked() or team.acceptedSpecialOrderTypes.Contains(TOWNS_ORDERS):
            return []
        offered = (ORDERS.if_wanted(team.GetAvailableSpecialOrder(index, TOWNS_ORDERS)) for index in range(2))
        return [order for order in offered if order]

    def is_open(self) -> bool:
        return opened(Billboard) is not None or opened(SpecialOrdersBoard) is not None

    def accept(self, quest: Quest) -> None:
        """Click its button on the open board."""
        if (billboard := opened(Billboard)) is not None:
            click(billboard, billboard.acceptQuestButton)
        elif (board := opened(SpecialOrdersBoard)) is not None:
            sides = (board.leftOrder, board.acceptLeftQuestButton), (board.rightOrder, board.acceptRightQuestButton)
            for order, button in sides:
                if order is not None and order.questKey.Value == quest.id:
                    click(board, button)
