using System.Xml.Linq;
using StardewValley;
using StardewValley.Quests;

namespace Sandbox;

/// <summary>Reads the journal of a save. As in the game, the table's words replace the saved ones where it has the id.</summary>
internal static class SavedQuests
{
    [Setup]
    internal static void SetUp() => Hooks.SaveLoaded += save =>
    {
        XElement farmer = save.Element("player")!;
        Game1.player.questLog.Clear();
        Game1.player.questLog.AddRange(farmer.List("questLog").Where(saved => !saved.IsNil()).Select(Read));
        Game1.player.acceptedDailyQuest.Value = farmer.Bool("acceptedDailyQuest");
        Game1.RefreshQuestOfTheDay();
    };

    private static Quest Read(XElement saved)
    {
        Quest quest = OfItsKind(saved);
        quest.id.Value = saved.Text("id");
        QuestData? known = Tables.Get<QuestData>("Quests").GetValueOrDefault(quest.id.Value ?? "");
        quest.questTitle = known?.Title ?? saved.Text("questTitle") ?? "";
        quest.questDescription = known?.Description ?? saved.Text("_questDescription") ?? "";
        quest.currentObjective = quest is SocializeQuest ? "" : known?.Objective ?? saved.Text("_currentObjective") ?? "";
        quest.accepted.Value = saved.Bool("accepted");
        quest.completed.Value = saved.Bool("completed");
        quest.dailyQuest.Value = saved.Bool("dailyQuest");
        quest.canBeCancelled.Value = saved.Bool("canBeCancelled");
        quest.destroy.Value = saved.Bool("destroy");
        quest.moneyReward.Value = saved.Int("moneyReward");
        quest.daysLeft.Value = saved.Int("daysLeft");
        quest.dayQuestAccepted.Value = saved.Int("dayQuestAccepted", -1);
        quest.nextQuests.AddRange(saved.List("nextQuests").Select(next => next.Value));
        return quest;
    }

    private static Quest OfItsKind(XElement saved) => saved.Kind() switch
    {
        "ItemDeliveryQuest" => new ItemDeliveryQuest { target = { Value = saved.Text("target") }, ItemId = { Value = saved.Text("item") }, number = { Value = saved.Int("number", 1) } },
        "ResourceCollectionQuest" => new ResourceCollectionQuest
        {
            target = { Value = saved.Text("target") }, ItemId = { Value = saved.Text("resource") }, reward = { Value = saved.Int("reward") },
            number = { Value = saved.Int("number") }, numberCollected = { Value = saved.Int("numberCollected") },
        },
        "FishingQuest" => new FishingQuest
        {
            target = { Value = saved.Text("target") }, ItemId = { Value = saved.Text("whichFish") }, reward = { Value = saved.Int("reward") },
            numberToFish = { Value = saved.Int("numberToFish") }, numberFished = { Value = saved.Int("numberFished") },
        },
        "SlayMonsterQuest" => new SlayMonsterQuest
        {
            target = { Value = saved.Text("target") }, monsterName = { Value = saved.Text("monsterName") }, reward = { Value = saved.Int("reward") },
            numberToKill = { Value = saved.Int("numberToKill") }, numberKilled = { Value = saved.Int("numberKilled") },
        },
        "SocializeQuest" => Greetings(saved),
        "ItemHarvestQuest" => new ItemHarvestQuest(saved.Text("itemIndex") ?? "", saved.Int("number", 1)),
        "CraftingQuest" => new CraftingQuest(saved.Text("indexToCraft") ?? ""),
        "GoSomewhereQuest" => new GoSomewhereQuest(saved.Text("whereToGo") ?? ""),
        "HaveBuildingQuest" => new HaveBuildingQuest(saved.Text("buildingType") ?? ""),
        _ => new Quest(),
    };

    private static Quest Greetings(XElement saved)
    {
        var quest = SocializeQuest.Of(saved.List("whoToGreet").Select(name => name.Value));
        quest.total.Value = saved.Int("total");
        return quest;
    }
}
