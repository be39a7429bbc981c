"""The journal."""

from StardewValley import Game1
from StardewValley.Quests import Quest as GameQuest
from StardewValley.SpecialOrders import SpecialOrder

from wheatstook.game.bulk import Projection
from wheatstook.game.recording import negated
from wheatstook.model.people import Quest


def _terms(each: GameQuest | SpecialOrder) -> tuple[str, str, object, bool, int, int]:
    return (
        each.GetName(),
        each.GetDescription(),
        each.GetObjectiveDescriptions(),
        each.ShouldDisplayAsComplete(),
        each.GetDaysLeft(),
        each.GetMoneyReward(),
    )


QUESTS = Projection(GameQuest, lambda each: (each.id.Value, _terms(each)), where=lambda each: negated(each.IsHidden()))
ORDERS = Projection(
    SpecialOrder, lambda each: (each.questKey.Value, _terms(each)), where=lambda each: negated(each.IsHidden())
)


class Quests:
    def journal(self) -> list[Quest]:
        """The journal, special orders included."""
        player, found = Game1.player, []
        for key, (name, text, objectives, complete, days, reward) in (
            *ORDERS.read(player.team.specialOrders),
            *QUESTS.read(player.questLog),
        ):
            objective = " ".join(filter(None, objectives)) if isinstance(objectives, list) else ""
            found.append(Quest(key or "", name or "", text or "", objective, complete, max(0, days), max(0, reward)))
        return found

    def claim_rewards(self) -> dict[str, int]:
        """Collect the gold of finished quests, by name. Mirrors the reward box of QuestLog.receiveLeftClick."""
        player, claimed = Game1.player, {}
        for quest in list(player.questLog):
            if quest.ShouldDisplayAsComplete() and quest.HasMoneyReward():
                claimed[quest.GetName()] = reward = quest.GetMoneyReward()
                player.Money += reward
                quest.OnMoneyRewardClaimed()
                quest.OnLeaveQuestPage()
        return claimed
