namespace StardewValley.Locations
{
    /// <summary>The ticket machine has no action: the game knows it by its tile's index.</summary>
    public partial class BusStop : GameLocation
    {
        private const int TicketMachine = 1057;
        private const int MillisecondsPerTile = 200;
        private static readonly Point Door = new(22, 9), Kerb = new(22, 10), Seat = new(21, 6);

        public bool drivingOff, drivingBack, leaving;

        public BusStop(string mapPath, string name) : base(mapPath, name) { }

        public int TicketPrice { get; set; } = 500;

        public override bool checkAction(xTile.Dimensions.Location tileLocation, xTile.Dimensions.Rectangle viewport, Farmer who)
        {
            if (getTileIndexAt(tileLocation.X, tileLocation.Y, "Buildings", "outdoors") != TicketMachine)
                return base.checkAction(tileLocation, viewport, who);
            if (!Game1.MasterPlayer.mailReceived.Contains(Bus.Repaired))
                Game1.drawObjectDialogue("The bus is not running.");
            else if (who.mount is { } horse)
                horse.checkAction(who, this);
            else
                createQuestionDialogue($"Ride to the desert for {TicketPrice}g?", createYesNoResponses(), "Bus");
            return true;
        }

        public override void DayUpdate(int dayOfMonth)
        {
            base.DayUpdate(dayOfMonth);
            Game1.netWorldState.Value.canDriveYourselfToday.Value = false;
        }

        [Setup]
        internal static void Register()
        {
            Hooks.LocationTypes["BusStop"] = (map, name) => new BusStop(map, name);
            Hooks.Answers["Bus"] = (location, answer) =>
            {
                if (answer == "Yes")
                    (location as BusStop)?.SellTicket();
            };
            Hooks.Entered += location => (location as BusStop)?.Welcome();
        }

        /// <summary>The driver is looked for only after the answer, and only on her own tile.</summary>
        private void SellTicket()
        {
            Farmer who = Game1.player;
            if (!Game1.netWorldState.Value.canDriveYourselfToday.Value && getCharacterFromName(Bus.Driver)?.TilePoint != Bus.DriverTile)
                Game1.drawObjectDialogue("Nobody is here to drive the bus.");
            else if (who.Money < TicketPrice)
                Game1.drawObjectDialogue("You cannot afford a ticket.");
            else
            {
                who.Money -= TicketPrice;
                Game1.freezeControls = true;
                int steps = Math.Abs(who.TilePoint.X - Door.X) + Math.Abs(who.TilePoint.Y - Door.Y);
                After(steps * MillisecondsPerTile, () => Bus.Leave(this, () => drivingOff = true, ReachDesert));
            }
        }

        private void ReachDesert()
        {
            leaving = true;
            Game1.warpFarmer("Desert", Desert.ArrivalByBus.X, Desert.ArrivalByBus.Y, flip: true);
        }

        private void Welcome()
        {
            drivingOff = leaving = false;
            drivingBack = Game1.player.TilePoint is { X: > 10, Y: <= 16 } && !Game1.eventUp && !Game1.player.isRidingHorse() && Bus.CameFromAfar(this);
            if (drivingBack)
                Bus.Arrive(this, Seat, Kerb, () => drivingBack = false);
        }
    }
}

namespace StardewValley.Network
{
    public partial class NetWorldState
    {
        public readonly NetBool canDriveYourselfToday = new();
    }
}

namespace StardewValley
{
    public partial class Farmer
    {
        public string previousLocationName = "";
    }
}
