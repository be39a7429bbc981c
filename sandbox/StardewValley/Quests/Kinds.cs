namespace StardewValley.Quests;

/// <summary>The whole number must be in the held stack.</summary>
public partial class ItemDeliveryQuest : Quest
{
    public readonly NetString target = new(), ItemId = new();
    public readonly NetInt number = new(1);

    public ItemDeliveryQuest() => questType.Value = 3;

    public override bool OnItemOfferedToNpc(NPC npc, Item item, bool probe = false) =>
        Step(npc.Name == target.Value && item.QualifiedItemId == ItemId.Value && item.Stack >= number.Value, probe, () =>
        {
            item.Stack -= number.Value - 1;
            Game1.player.reduceActiveItemByOne();
            Game1.player.changeFriendship(dailyQuest.Value ? 150 : 255, npc);
            npc.Say("Just what I asked for. Thank you!");
            questComplete();
        });
}

/// <summary>Counts only what is gathered after accepting, and the farmer keeps it.</summary>
public partial class ResourceCollectionQuest : Quest
{
    public readonly NetString target = new(), ItemId = new();
    public readonly NetInt number = new(), numberCollected = new(), reward = new();

    public ResourceCollectionQuest() => questType.Value = 10;

    private bool IsGathered => numberCollected.Value >= number.Value;

    internal override string Progress => IsGathered ? $"Go back to {target}." : $"{numberCollected}/{number} {NameOf(ItemId)} gathered.";

    public override bool OnItemReceived(Item item, int numberAdded, bool probe = false) =>
        Step(item.QualifiedItemId == ItemId.Value && !IsGathered, probe, () => numberCollected.Value = Math.Min(number.Value, numberCollected.Value + numberAdded));

    public override bool OnNpcSocialized(NPC npc, bool probe = false) => Step(npc.Name == target.Value && IsGathered, probe, () => Report(npc, reward));
}

public partial class FishingQuest : Quest
{
    public readonly NetString target = new(), ItemId = new();
    public readonly NetInt numberToFish = new(), numberFished = new(), reward = new();

    public FishingQuest() => questType.Value = 7;

    private bool IsCaught => numberFished.Value >= numberToFish.Value;

    internal override string Progress => IsCaught ? $"Go back to {target}." : $"{numberFished}/{numberToFish} {NameOf(ItemId)} caught.";

    public override bool OnFishCaught(string fishId, int numberCaught, int size, bool probe = false) =>
        Step(fishId == ItemId.Value && !IsCaught, probe, () => numberFished.Value = Math.Min(numberToFish.Value, numberFished.Value + numberCaught));

    public override bool OnNpcSocialized(NPC npc, bool probe = false) => Step(npc.Name == target.Value && IsCaught, probe, () => Report(npc, reward));
}

/// <summary>With nobody to report to, the target is the word "null", and the last kill completes it.</summary>
public partial class SlayMonsterQuest : Quest
{
    public readonly NetString target = new(), monsterName = new();
    public readonly NetInt numberToKill = new(), numberKilled = new(), reward = new();

    public SlayMonsterQuest() => questType.Value = 4;

    private bool IsSlain => numberKilled.Value >= numberToKill.Value;

    internal override string Progress => IsSlain ? $"Go back to {target}." : $"{numberKilled}/{numberToKill} {monsterName} slain.";

    public override bool OnMonsterSlain(GameLocation location, Monsters.Monster monster, bool killedByBomb, bool isTameMonster, bool probe = false) =>
        Step(monster.Name.Contains(monsterName.Value!) && !IsSlain, probe, () =>
        {
            numberKilled.Value++;
            if (IsSlain && target.Value is null or "null")
                questComplete();
        });

    public override bool OnNpcSocialized(NPC npc, bool probe = false) => Step(npc.Name == target.Value && IsSlain, probe, () => Report(npc, reward));
}

public partial class SocializeQuest : Quest
{
    public readonly NetStringList whoToGreet = new();
    public readonly NetInt total = new();

    public SocializeQuest() => questType.Value = 5;

    internal override string? Progress => _currentObjective == "" ? $"{total.Value - whoToGreet.Count}/{total} people greeted." : null;

    public override bool OnNpcSocialized(NPC npc, bool probe = false) => Step(whoToGreet.Contains(npc.Name), probe, () =>
    {
        whoToGreet.Remove(npc.Name);
        if (whoToGreet.Count > 0)
            return;
        foreach (NPC friend in Utility.getAllVillagers().Where(villager => Game1.player.friendshipData.ContainsKey(villager.Name)))
            Game1.player.changeFriendship(100, friend);
        questComplete();
    });

    internal static SocializeQuest Of(IEnumerable<string> names)
    {
        var quest = new SocializeQuest();
        quest.whoToGreet.AddRange(names);
        quest.total.Value = quest.whoToGreet.Count;
        return quest;
    }
}

/// <summary>Number counts down. Anything new to the bag counts, harvested or not.</summary>
public partial class ItemHarvestQuest : Quest
{
    public readonly NetString ItemId = new();
    public readonly NetInt Number = new();

    public ItemHarvestQuest(string itemId, int number = 1) => (questType.Value, ItemId.Value, Number.Value) = (9, itemId, number);

    public override bool OnItemReceived(Item item, int numberAdded, bool probe = false) => Step(item.QualifiedItemId == ItemId.Value, probe, () =>
    {
        if ((Number.Value -= numberAdded) <= 0)
            questComplete();
    });
}

public partial class CraftingQuest : Quest
{
    public readonly NetString ItemId = new();

    public CraftingQuest(string itemId) => (questType.Value, ItemId.Value) = (2, itemId);

    public override bool OnRecipeCrafted(CraftingRecipe recipe, Item item, bool probe = false) => Step(item.QualifiedItemId == ItemId.Value, probe, questComplete);
}

public partial class GoSomewhereQuest : Quest
{
    public readonly NetString whereToGo = new();

    public GoSomewhereQuest(string where) => (questType.Value, whereToGo.Value) = (6, where);

    public override bool OnWarped(GameLocation location, bool probe = false) => Step(location.Name == whereToGo.Value, probe, questComplete);
}

public partial class HaveBuildingQuest : Quest
{
    public readonly NetString buildingType = new();

    public HaveBuildingQuest(string buildingType) => (questType.Value, this.buildingType.Value) = (8, buildingType);

    public override bool OnBuildingExists(string buildingType, bool probe = false) => Step(buildingType == this.buildingType.Value, probe, questComplete);
}
