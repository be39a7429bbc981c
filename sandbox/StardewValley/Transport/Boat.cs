using StardewValley.Minigames;

namespace StardewValley.Locations
{
    /// <summary>Willy's back room. The boat leaves in a cutscene that can be skipped.</summary>
    public partial class BoatTunnel : GameLocation
    {
        internal const string Invited = "willyBackRoomInvitation", MachineMended = "willyBoatTicketMachine", Mended = "willyBoatFixed";

        public BoatTunnel(string map, string name) : base(map, name) { }

        public int TicketPrice { get; set; } = 1000;

        public override bool checkAction(xTile.Dimensions.Location tileLocation, xTile.Dimensions.Rectangle viewport, Farmer who)
        {
            if (doesTileHaveProperty(tileLocation.X, tileLocation.Y, "Action", "Buildings") != "BoatTicket")
                return base.checkAction(tileLocation, viewport, who);
            if (!Game1.MasterPlayer.mailReceived.Contains(MachineMended))
                Game1.drawObjectDialogue("The ticket machine is broken.");
            else if (Game1.MasterPlayer.mailReceived.Contains(Mended))
                createQuestionDialogue($"Sail for {TicketPrice}g?", createYesNoResponses(), "Boat");
            return true;
        }

        public virtual void StartDeparture() => startEvent(Event.Voyage("-78765", () =>
        {
            if (Game1.player.mailReceived.Add("seenBoatJourney"))
                Game1.currentMinigame = new BoatJourney();
            else
                IslandSouth.Land();
        }));

        [Setup]
        internal static void Register()
        {
            Hooks.LocationTypes["BoatTunnel"] = (map, name) => new BoatTunnel(map, name);
            // The game does not report this press as handled, even when the door opens.
            Hooks.Actions["WarpBoatTunnel"] = (_, _, who, _) =>
            {
                if (who.mailReceived.Contains(Invited))
                    Game1.warpFarmer("BoatTunnel", 6, 12, flip: false);
                else
                    Game1.drawObjectDialogue("Locked.");
                return false;
            };
            Hooks.Answers["Boat"] = (location, answer) =>
            {
                if (answer == "Yes")
                    (location as BoatTunnel)?.SellTicket();
            };
        }

        private void SellTicket()
        {
            if (Game1.player.Money < TicketPrice)
            {
                Game1.drawObjectDialogue("You cannot afford a ticket.");
                return;
            }
            Game1.player.Money -= TicketPrice;
            StartDeparture();
        }
    }

    public partial class IslandLocation : GameLocation
    {
        public IslandLocation(string map, string name) : base(map, name) { }

        public override string GetLocationContextId() => "Island";
    }

    public partial class IslandSouth : IslandLocation
    {
        public IslandSouth(string map, string name) : base(map, name) { }

        public void Depart() => Game1.globalFadeToBlack(() => startEvent(Event.Voyage("-157039427", SailHome)));

        internal static void Land() => Game1.warpFarmer("IslandSouth", 21, 43, 0);

        [Setup]
        internal static void Register()
        {
            Hooks.LocationTypes["IslandSouth"] = (map, name) => new IslandSouth(map, name);
            Hooks.TouchActions["LeaveIsland"] = (location, _, _) => location.AskToGoHome("LeaveIsland");
            Hooks.Answers["LeaveIsland"] = (location, answer) =>
            {
                if (answer == "Yes")
                    (location as IslandSouth)?.Depart();
            };
        }

        /// <summary>On a festival's day the farmer is put ashore at the way into its site, from the far side.</summary>
        private static void SailHome()
        {
            var (shore, site) = Game1.whereIsTodaysFest switch { "Beach" => ("Town", "Beach"), "Town" => ("BusStop", "Town"), _ => ("BoatTunnel", null) };
            Warp? way = site is null ? null : Game1.RequireLocation(site).warps.FirstOrDefault(warp => warp.TargetName == shore);
            Game1.warpFarmer(shore, way?.TargetX ?? 6, way?.TargetY ?? 9, 2);
        }
    }
}

namespace StardewValley.Minigames
{
    /// <summary>The chart of the first crossing, which is neither a menu nor a cutscene, and ends by itself.</summary>
    public partial class BoatJourney : IMinigame
    {
        private int millisecondsLeft = 20000;

        public BoatJourney() { }

        [Setup]
        internal static void Register() => Hooks.Tick += _ => (Game1.currentMinigame as BoatJourney)?.Sail();

        private void Sail()
        {
            Game1.player.CanMove = false;
            if ((millisecondsLeft -= Game1.Elapsed) > 0)
                return;
            Game1.currentMinigame = null;
            IslandSouth.Land();
        }
    }
}

namespace StardewValley
{
    public partial class Event
    {
        internal static Event Voyage(string id, Action arrive) =>
            new() { id = id, eventCommands = new[] { "skippable", "pause 12000" }, onEventFinished = arrive };
    }
}
