using Microsoft.Xna.Framework;
using StardewValley;
using StardewValley.Menus;
using StardewValley.SpecialOrders;

namespace Sandbox.Commands;

/// <summary>Arranges villagers, friendships, mail, quests, cutscenes and the night's menus.</summary>
internal static class PeopleCommands
{
    /// <summary>Puts a villager on a tile, to stay there or to follow stops such as "610 Town 8 14".</summary>
    [Command("villager")]
    public static void Villager(string name, string location, Point tile, string[]? stops = null, string? says = null)
    {
        NPC villager = Game1.getCharacterFromName(name) ?? throw new ArgumentException($"No villager is called {name}.");
        Schedules.Direct(villager, Game1.RequireLocation(location), tile, stops ?? Array.Empty<string>());
        if (says is null)
            return;
        villager.CurrentDialogue.Clear();
        villager.CurrentDialogue.Push(new Dialogue(villager, null, says));
    }

    [Command("friendship")]
    public static void Befriend(string name, int points, int giftsThisWeek = 0) =>
        Game1.player.friendshipData[name] = new Friendship(points) { GiftsThisWeek = giftsThisWeek };

    /// <summary>Posts a letter of the Mail table.</summary>
    [Command("mail")]
    public static void Mail(string id) => Game1.player.mailbox.Add(id);

    /// <summary>Starts a quest of the Quests table, in the journal or as a special order.</summary>
    [Command("quest")]
    public static void StartQuest(string id, bool special = false)
    {
        QuestData data = Tables.Get<QuestData>("Quests").GetValueOrDefault(id) ?? throw new ArgumentException($"There is no quest {id}.");
        if (special)
            Game1.player.team.specialOrders.Add(new SpecialOrder(id, data));
        else
            Game1.player.addQuest(id);
    }

    /// <summary>Has a cutscene play when the farmer next enters a location.</summary>
    [Command("cutscene")]
    public static void Cutscene(string id, string location, string script) =>
        Event.Scheduled[id] = new EventData { Location = location, Script = script };

    [Command("move_bed")]
    public static void MoveBed(Point tile) => Utility.getHomeOfFarmer(Game1.player).GetPlayerBed()!.TileLocation = new Vector2(tile.X, tile.Y);

    /// <summary>Builds a cabin, with its bed and mailbox, and makes it the farmer's home. Gives its unique name.</summary>
    [Command("cabin")]
    public static string MoveIntoCabin(int x, int y)
    {
        var cabin = new StardewValley.Buildings.Building("Cabin", new Vector2(x, y));
        var inside = new StardewValley.Locations.FarmHouse("Maps/FarmHouse", "Cabin") { ParentBuilding = cabin };
        (inside.isStructure.Value, inside.uniqueName.Value) = (true, $"FarmHouse{cabin.id.Value}");
        cabin.indoors.Value = inside;
        Game1.getFarm().buildings.Add(cabin);
        Game1.player.homeLocation.Value = inside.NameOrUniqueName;
        Point mailbox = Game1.player.getMailboxPosition();
        Game1.getFarm().setMapTile(mailbox.X, mailbox.Y, 7, "Buildings", "valley", "Mailbox");
        return inside.NameOrUniqueName;
    }

    /// <summary>Has tonight celebrate a level of a skill.</summary>
    [Command("new_level")]
    public static void NewLevel(int skill, int level) => Game1.player.newLevels.Add(new Point(skill, level));

    /// <summary>Asks a question, and records the answer as mail such as "answered 1". The first option costs the price, and one of the item with the id in `takes`.</summary>
    [Command("question")]
    public static void Question(string text, string[] options, int price = 0, string? takes = null) => Game1.currentLocation.createQuestionDialogue(
        text, options.Select((option, index) => new Response($"{index}", option)).ToArray(), (who, key) =>
        {
            who.mailReceived.Add($"answered {key}");
            who.Money -= key == "0" ? price : 0;
            if (key == "0" && takes != null)
                who.Items.ReduceId(takes, 1);
        });

    /// <summary>Shows a confirmation, tonight or now, and records "confirmed" as mail.</summary>
    [Command("confirmation")]
    public static void Confirmation(string text, bool tonight = false) => Show(new ConfirmationDialog(text, _ => Record("confirmed")), tonight);

    /// <summary>Asks for a name, tonight or now, and records it as mail such as "named Pip". For a child none is suggested.</summary>
    [Command("naming")]
    public static void Naming(bool tonight = false, bool child = false) => Show(new NamingMenu(name => Record($"named {name}"), "Name", child ? "" : null), tonight);

    /// <summary>Hands over items as a cutscene does: what does not fit is offered in a menu.</summary>
    [Command("present")]
    public static void Present(string[] ids) => Game1.player.AddOrOffer(ids.Select(id => ItemRegistry.Create(id, 5)).ToList());

    private static readonly List<IClickableMenu> Tonight = new();

    [Setup]
    internal static void SetUp()
    {
        Hooks.NewGame += Tonight.Clear;
        Hooks.Overnight += () =>
        {
            Tonight.ForEach(Game1.endOfNightMenus.Push);
            Tonight.Clear();
        };
    }

    public static void Show(IClickableMenu menu, bool tonight)
    {
        if (tonight)
            Tonight.Add(menu);
        else
            Game1.activeClickableMenu = menu;
    }

    private static void Record(string what)
    {
        Game1.player.mailReceived.Add(what);
        Game1.exitActiveMenu();
    }
}
