namespace StardewValley.Locations
{
    /// <summary>The ride home is free. It is offered on stepping onto the tile where the bus lets the farmer out.</summary>
    public partial class Desert : GameLocation
    {
        internal static readonly Point ArrivalByBus = new(16, 24);
        private static readonly Point Kerb = new(18, 27), Seat = new(18, 25);
        private static readonly Rectangle Caravan = new(2112, 1280, 836, 280);

        public bool drivingOff, drivingBack, leaving;

        public Desert(string mapPath, string name) : base(mapPath, name) { }

        public override string GetLocationContextId() => "Desert";

        /// <summary>The trader has no tile and no action, only a place.</summary>
        public override bool checkAction(xTile.Dimensions.Location tileLocation, xTile.Dimensions.Rectangle viewport, Farmer who)
        {
            if (tileLocation is not { X: 41 or 42, Y: 24 } || TileAt(Walls, tileLocation.X, tileLocation.Y) is not null)
                return base.checkAction(tileLocation, viewport, who);
            OnDesertTrader();
            return true;
        }

        public virtual void OnDesertTrader() => Utility.TryOpenShopMenu("DesertTrade", this);

        /// <summary>The trader's caravan blocks only the overload that walking uses.</summary>
        public override bool isCollidingPosition(Rectangle position, xTile.Dimensions.Rectangle viewport, bool isFarmer, int damagesFarmer, bool glider, Character character) =>
            position.Intersects(Caravan) || base.isCollidingPosition(position, viewport, isFarmer, damagesFarmer, glider, character);

        [Setup]
        internal static void Register()
        {
            Hooks.LocationTypes["Desert"] = (map, name) => new Desert(map, name);
            Hooks.TouchActions["DesertBus"] = (location, _, _) =>
            {
                if (location is Desert { drivingOff: false, drivingBack: false })
                    location.AskToGoHome("DesertBus");
            };
            Hooks.Answers["DesertBus"] = (location, answer) =>
            {
                if (answer == "Yes")
                    (location as Desert)?.Board();
            };
            Hooks.Entered += location => (location as Desert)?.Welcome();
            Hooks.Actions["SkullDoor"] = (_, _, who, _) => UseSkullDoor(who);
        }

        /// <summary>The first press with the key only unlocks the door.</summary>
        private static bool UseSkullDoor(Farmer who)
        {
            bool standsOpen = Utility.IsPassiveFestivalDay("DesertFestival");
            if (standsOpen || (who.hasSkullKey && who.hasUnlockedSkullDoor))
                Game1.enterMine(121);
            else if (who.hasSkullKey)
            {
                who.hasUnlockedSkullDoor = true;
                Game1.drawObjectDialogue("The Skull Key turns in the lock.");
            }
            else
                Game1.drawObjectDialogue("Locked. The keyhole has the shape of a skull.");
            return true;
        }

        private void Board() => Bus.Leave(this, () => drivingOff = true, () =>
        {
            leaving = true;
            Game1.globalFadeToBlack(() => Game1.warpFarmer("BusStop", 22, 10, flip: true), 0.01f);
        });

        private void Welcome()
        {
            drivingOff = leaving = false;
            drivingBack = Game1.player.previousLocationName == "BusStop" && Game1.player.TilePoint == ArrivalByBus;
            if (drivingBack)
                Bus.Arrive(this, Seat, Kerb, () => drivingBack = false);
        }
    }
}

namespace StardewValley
{
    public partial class GameLocation
    {
        /// <summary>The key for staying is "Not", where other questions have "No".</summary>
        internal void AskToGoHome(string key) =>
            createQuestionDialogue("Go back to the valley?", new Response[] { new("Yes", "Yes"), new("Not", "Not yet") }, key);
    }

    public partial class Farmer
    {
        private const string SkullDoorFlag = "HasUnlockedSkullDoor";

        public bool hasUnlockedSkullDoor
        {
            get => mailReceived.Contains(SkullDoorFlag);
            set => _ = value ? mailReceived.Add(SkullDoorFlag) : mailReceived.Remove(SkullDoorFlag);
        }
    }
}
