namespace StardewValley
{
    public partial class Fence : Object
    {
        public readonly NetBool isGate = new();
        public readonly NetInt gatePosition = new();

        public Fence(Vector2 tileLocation, string itemId, bool isGate) : base(itemId, 1) => (TileLocation, this.isGate.Value, Type) = (tileLocation, isGate, "Crafting");

        public override bool isPassable() => isGate.Value && gatePosition.Value >= 88;
        public override bool performToolAction(Tool t) => t is Axe or Pickaxe;

        public override bool checkForAction(Farmer who, bool justCheckingForActivity = false)
        {
            if (isGate.Value && !justCheckingForActivity)
                gatePosition.Value = isPassable() ? 0 : 88;
            return isGate.Value;
        }
    }
}

namespace StardewValley.Objects
{
    /// <summary>Two tiles by three. The middle row is open, and its right tile asks about sleep.</summary>
    public partial class BedFurniture : Furniture
    {
        public BedFurniture(string itemId, Vector2 tile) : base(itemId, tile) => (Name, Size, furniture_type.Value) = ("Bed", new Point(2, 3), 15);

        public virtual Point GetBedSpot() => new((int)TileLocation.X + 1, (int)TileLocation.Y + 1);

        public override bool IntersectsForCollision(Rectangle rect) =>
            Tiles.Box(TileLocation, 2).Intersects(rect) || Tiles.Box(TileLocation + new Vector2(0, 2), 2).Intersects(rect);

        public override int GetAdditionalTilePropertyRadius() => 1;

        public override bool DoesTileHaveProperty(int tile_x, int tile_y, string property_name, string layer_name, ref string? property_value)
        {
            Point spot = GetBedSpot();
            string? value = layer_name != "Back" || tile_y != spot.Y ? null : (property_name, spot.X - tile_x) switch
            {
                ("Bed", 0 or 1) => "T",
                ("TouchAction", var back) when back == 1 - bedTileOffset => "Sleep",
                _ => null,
            };
            property_value = value ?? property_value;
            return value is not null;
        }
    }

    public partial class IndoorPot : Object
    {
        public readonly NetRef<HoeDirt> hoeDirt = new(new HoeDirt(0));
        public readonly NetRef<Bush?> bush = new();

        public IndoorPot(Vector2 tileLocation) : base(tileLocation, "62") { }

        private HoeDirt Soil
        {
            get
            {
                (hoeDirt.Value.Location, hoeDirt.Value.Tile, hoeDirt.Value.Pot) = (Location, TileLocation, this);
                return hoeDirt.Value;
            }
        }

        public override void DayUpdate() => Soil.dayUpdate();

        /// <summary>Forage from wild seeds is the pot's held object.</summary>
        public override bool checkForAction(Farmer who, bool justCheckingForActivity = false)
        {
            if (justCheckingForActivity)
                return heldObject.Value is not null || Soil.readyForHarvest();
            if (heldObject.Value is not { } forage)
                return (bush.Value ?? (TerrainFeature)Soil).performUseAction(TileLocation);
            heldObject.Value = (Object?)who.addItemToInventory(forage);
            return heldObject.Value is null;
        }

        public override bool performToolAction(Tool t)
        {
            bool wasEmpty = Soil.crop is null;
            Soil.performToolAction(t, 0, TileLocation);
            return wasEmpty && base.performToolAction(t);
        }
    }
}
