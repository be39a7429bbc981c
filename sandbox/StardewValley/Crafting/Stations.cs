namespace StardewValley
{
    /// <summary>A torch or a fire. The fire that a Cookout Kit makes cooks from the bag alone, and is gone by morning.</summary>
    public partial class Torch : Object
    {
        private const string Cookout = "278";

        public Torch(string index, bool bigCraftable) : base(Vector2.Zero, index) => this.bigCraftable.Value = bigCraftable;

        public override bool checkForAction(Farmer who, bool justCheckingForActivity = false)
        {
            if (!bigCraftable.Value || justCheckingForActivity)
                return bigCraftable.Value;
            if (ItemId == Cookout)
                CraftingPage.Open(cooking: true, Array.Empty<Chest>());
            else
                IsOn = !IsOn;
            return true;
        }

        [Setup]
        internal static void RegisterStations()
        {
            Hooks.Place.Add((item, location, tile, _) => item.QualifiedItemId switch
            {
                "(O)926" => !location.terrainFeatures.ContainsKey(tile) && location.objects.TryAdd(tile, new Torch(Cookout, true) { Fragility = 1, destroyOvernight = true }),
                "(BC)208" => location.objects.TryAdd(tile, new Workbench(tile)),
                _ => null,
            });
            Hooks.Actions["kitchen"] = Hooks.Actions["Kitchen"] = (location, _, _, _) =>
            {
                location.ActivateKitchen();
                return true;
            };
        }
    }

    public partial class GameLocation
    {
        /// <summary>Cooks from the bag, the fridge and every mini-fridge in the room.</summary>
        public void ActivateKitchen() =>
            CraftingPage.Open(cooking: true, objects.Values.OfType<Chest>().Where(chest => chest.fridge.Value).Prepend(GetFridge()).OfType<Chest>());
    }
}

namespace StardewValley.Objects
{
    /// <summary>The one way that the game crafts from chests: those on the eight tiles around a workbench.</summary>
    public partial class Workbench : Object
    {
        public Workbench(Vector2 position) : base(position, "208") { }

        public override bool checkForAction(Farmer who, bool justCheckingForActivity = false)
        {
            var around = Tiles.Within((int)TileLocation.X - 1, (int)TileLocation.Y - 1, 3, 3).Select(tile => Location.objects.GetValueOrDefault(Tiles.Key(tile)));
            if (!justCheckingForActivity)
                CraftingPage.Open(cooking: false, around.OfType<Chest>().Where(chest => chest.SpecialChestType is Chest.SpecialChestTypes.None or Chest.SpecialChestTypes.BigChest));
            return true;
        }
    }
}
