namespace StardewValley.Locations;

/// <summary>Morris's desk. He is part of the map, and what he sells takes effect overnight.</summary>
public partial class JojaMart : GameLocation
{
    public const int JojaMembershipPrice = 5000;

    /// <summary>The scene that opens the Community Center, before which no membership is offered.</summary>
    internal const string CenterOpened = "611439";

    public static NPC Morris = null!;

    public JojaMart(string map, string name) : base(map, name) => Morris = new NPC { Name = "Morris" };

    /// <summary>Morris speaks, and the click still counts as having done nothing.</summary>
    public override bool checkAction(xTile.Dimensions.Location tileLocation, xTile.Dimensions.Rectangle viewport, Farmer who)
    {
        if (doesTileHaveProperty(tileLocation.X, tileLocation.Y, "Action", "Buildings") == "JoinJoja")
        {
            Morris.CurrentDialogue.Clear();
            if (who.mailReceived.Contains("JojaMember"))
                ServeMember(who);
            else
                ServeVisitor(who);
        }
        return base.checkAction(tileLocation, viewport, who);
    }

    [Setup]
    internal static void RegisterJoja()
    {
        Hooks.LocationTypes["JojaMart"] = (map, name) => new JojaMart(map, name);
        Hooks.Answers["JojaSignUp"] = (_, answer) => SignUp(answer);
    }

    private static bool IsPending(Farmer who, string flag) => who.mailForTomorrow.Contains($"{flag}%&NL&%");

    /// <summary>A question whose first answer accepts.</summary>
    private static void Offer(string text, Action accept)
    {
        Morris.Say($"{text}|Yes|No");
        Morris.CurrentDialogue.Peek().answerQuestionBehavior = response =>
        {
            Game1.dialogueUp = false;
            if (response == 0)
                accept();
            return true;
        };
    }

    private static void SignUp(string answer)
    {
        if (answer != "Yes")
            return;
        if (Game1.player.Money < JojaMembershipPrice)
        {
            Game1.drawObjectDialogue("You don't have enough money.");
            return;
        }
        Game1.player.Money -= JojaMembershipPrice;
        Game1.addMailForTomorrow("JojaMember", noLetter: true, sendToEveryone: true);
        Morris.Say("Welcome to Joja. Come and see me tomorrow.");
    }

    private static void ServeMember(Farmer who)
    {
        if (JojaCDMenu.Projects.Any(project => IsPending(who, $"joja{project.Room}")))
            Morris.Say("Your order is still being processed.");
        else if (JojaCDMenu.Projects.All(project => who.mailReceived.Contains($"cc{project.Room}")))
            Morris.Say("There is nothing left to develop.");
        else
            Offer("Would you like to see the development form?", () => Game1.activeClickableMenu = new JojaCDMenu(null));
    }

    /// <summary>The first visit gets only a greeting.</summary>
    private void ServeVisitor(Farmer who)
    {
        if (IsPending(who, "JojaMember"))
            Morris.Say("Come back tomorrow.");
        else if (who.mailReceived.Add("JojaGreeting"))
            Morris.Say("Welcome to JojaMart. I am Morris.");
        else if (!Game1.IsMasterGame || !who.eventsSeen.Contains(CenterOpened) || who.mailReceived.Contains("ccIsComplete"))
            Morris.Say("Enjoy your shopping.");
        else
            Offer("Good day.#Would you like to become a member?", () => createQuestionDialogue($"Join Joja for {JojaMembershipPrice}g?", createYesNoResponses(), "JojaSignUp"));
    }
}
