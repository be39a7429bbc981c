namespace StardewValley
{
    public partial class Shed : DecoratableLocation
    {
        public Shed(string m, string name) : base(m, name) { }
    }

    public partial class Farm : GameLocation
    {
        private readonly Inventory bin = new();

        public readonly NetBool greenhouseUnlocked = new();
        public Item? lastItemShipped;

        public Farm(string mapPath, string name) : base(mapPath, name) => isAlwaysActive.Value = true;

        public IInventory getShippingBin(Farmer who) => bin;
        public virtual Building GetMainFarmHouse() => buildings.First(building => building.buildingType.Value == "Farmhouse");
        public virtual Point GetMainFarmHouseEntry() => Tiles.Step(GetMainFarmHouse().getPointForHumanDoor(), 2);

        /// <summary>Moves the whole stack, from any distance, whatever the item.</summary>
        public void shipItem(Item i, Farmer who)
        {
            who.removeItemFromInventory(i);
            bin.Add(lastItemShipped = i);
        }

        internal List<Item> SellShipment()
        {
            var items = bin.OfType<Item>().ToList();
            foreach (Item item in items)
            {
                Game1.player.Money += item.sellToStorePrice() * item.Stack;
                Game1.player.basicShipped[item.ItemId] = Game1.player.basicShipped.GetValueOrDefault(item.ItemId) + item.Stack;
            }
            bin.Clear();
            lastItemShipped = null;
            return items;
        }

        [Setup]
        internal static void RegisterLocations()
        {
            Hooks.LocationTypes["Farm"] = (map, name) => new Farm(map, name);
            Hooks.LocationTypes["FarmHouse"] = (map, name) => new FarmHouse(map, name);
        }
    }
}

namespace StardewValley.Locations
{
    public partial class DecoratableLocation : GameLocation
    {
        public DecoratableLocation(string mapPath, string name) : base(mapPath, name) { }
    }

    public partial class FarmHouse : DecoratableLocation
    {
        public FarmHouse(string m, string name) : base(m, name)
        {
            isAlwaysActive.Value = true;
            furniture.Add(new BedFurniture("2048", new Vector2(9, 8)));
        }

        public Farmer owner => Game1.MasterPlayer;

        public BedFurniture? GetPlayerBed() => furniture.OfType<BedFurniture>().FirstOrDefault();
        public Point GetPlayerBedSpot() => GetPlayerBed()?.GetBedSpot() ?? getEntryLocation();
        public Point getEntryLocation() => new(warps[0].X, warps[0].Y - 1);
        public virtual Point getFrontDoorSpot() => Game1.getFarm().GetMainFarmHouseEntry();

        /// <summary>The house keeps its size. The first upgrade adds a stove at (2, 4) and a fridge at (3, 4).</summary>
        public virtual void setMapForUpgradeLevel(int level)
        {
            if (level < 1 || Fridge is not null)
                return;
            setMapTile(2, 4, 3, "Buildings", "", "kitchen");
            setMapTile(3, 4, 3, "Buildings", "");
            Fridge = new Chest(true, new Vector2(3, 4)) { Location = this, fridge = { Value = true } };
            ClearKitchen();
        }

        /// <summary>The game's kitchen is a new wing, and an upgrade moves the furniture, so nothing stands in its way.</summary>
        private void ClearKitchen()
        {
            Rectangle kitchen = Tiles.Box(new Vector2(2, 4), 2, 2);
            foreach (Furniture piece in furniture.Where(piece => piece.Footprint.Intersects(kitchen)).ToArray())
            {
                bool Fits(Point corner) => !Tiles.Box(Tiles.Key(corner), piece.Size.X, piece.Size.Y).Intersects(kitchen)
                    && Tiles.Within(corner.X, corner.Y, piece.Size.X, piece.Size.Y).All(tile => Wilderness.IsBare(this, tile));
                piece.TileLocation = Tiles.Of(this).Where(Fits).OrderBy(tile => tile.Y).Select(Tiles.Key).FirstOrDefault(piece.TileLocation);
            }
        }
    }
}
