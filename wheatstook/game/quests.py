"""The journal."""

from collections import Counter

from StardewValley import Game1, ItemRegistry
from StardewValley.Quests import (
    FishingQuest,
    ItemDeliveryQuest,
    ResourceCollectionQuest,
    SlayMonsterQuest,
    SocializeQuest,
)
from StardewValley.Quests import Quest as GameQuest
from StardewValley.SpecialOrders import SpecialOrder

from wheatstook.game.bulk import Projection
from wheatstook.game.recording import negated
from wheatstook.game.records import derived, or_else
from wheatstook.model.people import Quest
from wheatstook.model.wants import Want


def _sentences(texts: object) -> str:
    return " ".join(filter(None, texts)) if isinstance(texts, list) else ""


def _terms(each: GameQuest | SpecialOrder, key: str | None) -> Quest:
    return Quest(
        id=or_else(key, ""),
        name=or_else(each.GetName(), ""),
        description=or_else(each.GetDescription(), ""),
        objective=derived(_sentences, each.GetObjectiveDescriptions()),
        is_complete=each.ShouldDisplayAsComplete(),
        days_left=derived(max, 0, each.GetDaysLeft()),
        reward=derived(max, 0, each.GetMoneyReward()),
        handle=each.GetHashCode(),
        can_be_dropped=each.CanBeCancelled(),
    )


QUESTS = Projection(GameQuest, lambda each: _terms(each, each.id.Value), where=lambda each: negated(each.IsHidden()))
ORDERS = Projection(
    SpecialOrder, lambda each: _terms(each, each.questKey.Value), where=lambda each: negated(each.IsHidden())
)


def with_errand(quest: Quest, live: GameQuest) -> Quest:
    """Adds whom the farmer can go to now, and with what."""
    if quest.is_complete:
        return quest
    if isinstance(live, ItemDeliveryQuest):
        item = ItemRegistry.GetDataOrErrorItem(live.ItemId.Value or "")
        want = Want(item.QualifiedItemId, item.InternalName, live.number.Value, who=f"the quest {quest.name}")
        return quest._replace(want=want, people=(live.target.Value or "",))
    if isinstance(live, SocializeQuest):
        return quest._replace(people=tuple(live.whoToGreet))
    listener = _awaiting_report(live)
    return quest._replace(people=(listener,)) if listener else quest


def _awaiting_report(live: GameQuest) -> str | None:
    if isinstance(live, ResourceCollectionQuest) and live.numberCollected.Value >= live.number.Value:
        return live.target.Value
    if isinstance(live, FishingQuest) and live.numberFished.Value >= live.numberToFish.Value:
        return live.target.Value
    if isinstance(live, SlayMonsterQuest) and live.numberKilled.Value >= live.numberToKill.Value:
        return live.target.Value
    return None


class Quests:
    def journal(self) -> list[Quest]:
        """The journal, special orders included."""
        log = Game1.player.questLog
        quests = [with_errand(quest, log[index]) for index, quest in QUESTS.indexed(log) if quest]
        return [*ORDERS.read(Game1.player.team.specialOrders), *quests]

    def claim_rewards(self) -> dict[str, int]:
        """Collect the gold of finished quests, by name. Mirrors the reward box of QuestLog.receiveLeftClick."""
        player = Game1.player
        claimed = Counter[str]()
        entries: list[GameQuest | SpecialOrder] = [*player.team.specialOrders, *player.questLog]
        for quest in entries:
            if quest.ShouldDisplayAsComplete() and quest.HasMoneyReward():
                reward = quest.GetMoneyReward()
                claimed[quest.GetName()] += reward
                player.Money += reward
                quest.OnMoneyRewardClaimed()
                quest.OnLeaveQuestPage()
        return claimed

    def drop(self, quest: Quest) -> None:
        """Mirrors the cancel button of QuestLog.receiveLeftClick."""
        player = Game1.player
        for live in list(player.questLog):
            if live.GetHashCode() == quest.handle and live.canBeCancelled.Value and not live.completed.Value:
                live.accepted.Value = False
                if live.dailyQuest.Value and live.dayQuestAccepted.Value == Game1.Date.TotalDays:
                    player.acceptedDailyQuest.Value = False
                player.questLog.Remove(live)
