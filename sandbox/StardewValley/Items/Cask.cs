namespace StardewValley.Objects
{
    /// <summary>Counts its time in days. While it ages something, its minutes hold a placeholder.</summary>
    public partial class Cask : Object
    {
        private const int Placeholder = 999999;
        private static readonly (int Quality, int DaysLeft)[] Stages = { (0, 56), (1, 42), (2, 28), (4, 0) };

        public readonly NetFloat agingRate = new(), daysToMature = new();

        public Cask(Vector2 v) : base(v, "163") { }

        public virtual bool IsValidCaskLocation() => Location is Cellar || Location.TryGetMapProperty("CanCaskHere", out _);

        public override void DayUpdate()
        {
            if (heldObject.Value is not { Quality: < 4 } goods)
                return;
            daysToMature.Value -= agingRate.Value;
            goods.Quality = Math.Max(goods.Quality, Stages.LastOrDefault(stage => daysToMature.Value <= stage.DaysLeft).Quality);
            MinutesUntilReady = goods.Quality == 4 ? 1 : Placeholder;
        }

        /// <summary>A blow knocks out what is ageing, and leaves the cask.</summary>
        public override bool performToolAction(Tool t)
        {
            if (heldObject.Value is not { } goods || t is MeleeWeapon || !t.isHeavyHitter())
                return base.performToolAction(t);
            Game1.createItemDebris(goods, Tiles.Centre(TileLocation), -1, Location);
            (heldObject.Value, readyForHarvest.Value, MinutesUntilReady) = (null, false, -1);
            return false;
        }

        internal void Age(Object goods, float rate)
        {
            heldObject.Value = goods;
            agingRate.Value = rate;
            daysToMature.Value = Stages.Last(stage => stage.Quality <= goods.Quality).DaysLeft;
            MinutesUntilReady = Placeholder;
        }

        [Setup]
        internal static void Register() => Hooks.Place.Add((item, location, tile, _) => item.QualifiedItemId == "(BC)163" ? location.objects.TryAdd(tile, new Cask(tile)) : null);
    }
}

namespace StardewValley.Locations
{
    /// <summary>The game makes one for every possible player, casks and all, whether or not any house has stairs to it.</summary>
    public partial class Cellar : GameLocation
    {
        public Cellar(string mapPath, string name) : base(mapPath, name) => setUpAgingBoards();

        public void setUpAgingBoards()
        {
            foreach (Vector2 tile in Tiles.Within(6, 8, 11, 5).Where(tile => tile.Y % 2 == 0).Select(Tiles.Key))
                objects.TryAdd(tile, new Cask(tile));
        }

        [Setup]
        internal static void Register()
        {
            Hooks.LocationTypes["Cellar"] = (map, name) => new Cellar(map, name);
            Hooks.NewGame += () =>
            {
                if (Game1.getLocationFromName("Cellar") is Cellar)
                    Game1.player.team.cellarAssignments.TryAdd(1, Game1.MasterPlayer.UniqueMultiplayerID);
            };
        }
    }

    public partial class FarmHouse
    {
        /// <summary>The owner's cellar, whatever the house's level.</summary>
        public Cellar? GetCellar() => GetCellarName() is { } cellar ? (Cellar)Game1.RequireLocation(cellar) : null;

        public string? GetCellarName() =>
            Game1.player.team.cellarAssignments.Pairs.Where(pair => pair.Value == owner.UniqueMultiplayerID).Select(pair => pair.Key <= 1 ? "Cellar" : $"Cellar{pair.Key}").LastOrDefault();
    }
}

namespace StardewValley
{
    public partial class FarmerTeam
    {
        public NetIntDictionary<long, NetLong> cellarAssignments = new();
    }
}
