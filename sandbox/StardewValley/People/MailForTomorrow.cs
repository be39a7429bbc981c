namespace StardewValley;

public partial class Farmer
{
    /// <summary>Ends an id that is a flag, with no letter to read.</summary>
    internal const string NoLetter = "%&NL&%";

    public readonly NetStringHashSet mailForTomorrow = new();

    public bool hasOrWillReceiveMail(string id) =>
        mailReceived.Contains(id) || mailbox.Contains(id) || mailForTomorrow.Contains(id) || mailForTomorrow.Contains(id + NoLetter);

    [Setup]
    internal static void SetUpDelivery() => Hooks.Overnight += () =>
    {
        Farmer who = Game1.player;
        foreach (string id in who.mailForTomorrow)
        {
            if (id.EndsWith(NoLetter, StringComparison.Ordinal))
                who.mailReceived.Add(id[..^NoLetter.Length]);
            else
                who.mailbox.Add(id);
        }
        who.mailForTomorrow.Clear();
        Game1.getFarm().greenhouseUnlocked.Value |= who.mailReceived.Contains("ccPantry");
    };
}

public partial class Game1
{
    public static void addMailForTomorrow(string mailName, bool noLetter = false, bool sendToEveryone = false)
    {
        if (!player.hasOrWillReceiveMail(mailName))
            player.mailForTomorrow.Add(noLetter ? mailName + Farmer.NoLetter : mailName);
    }
}
