namespace StardewValley;

/// <summary>The backpacks on Pierre's counter, which sell themselves whether or not he is there.</summary>
public partial class Farmer
{
    private const int BackpackRow = 12, LargestBackpack = 36;

    private int BackpackPrice => MaxItems == BackpackRow ? 2000 : 10_000;

    [Setup]
    internal static void RegisterBackpack()
    {
        Hooks.Actions["BuyBackpack"] = (location, _, who, _) =>
        {
            if (who.MaxItems < LargestBackpack)
                location.createQuestionDialogue("A larger backpack is for sale.", new Response[] { new("Purchase", $"Purchase ({who.BackpackPrice}g)"), new("Not", "Not now") }, "Backpack");
            return true;
        };
        Hooks.Answers["Backpack"] = (_, answer) =>
        {
            if (answer == "Purchase")
                Game1.player.BuyBackpack();
        };
    }

    /// <summary>The farmer holds it up for a while, and a message then waits for a click.</summary>
    private void BuyBackpack()
    {
        if (Money < BackpackPrice)
        {
            Game1.drawObjectDialogue("You don't have enough money.");
            return;
        }
        Money -= BackpackPrice;
        increaseBackpackSize(BackpackRow);
        freezePause = 4000;
        DelayedAction.functionAfterDelay(() => Game1.drawObjectDialogue($"Your backpack now has {MaxItems} slots."), 2500);
    }
}
