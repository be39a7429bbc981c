namespace StardewValley.Objects
{
    /// <summary>Its row in the Furniture table is name/type/sprite size/size/rotations/price.</summary>
    public partial class Furniture : Object
    {
        private const int Table = 11, Rug = 12, Fireplace = 14;
        private const string Calendar = "1402";
        private static readonly string[] Types = "chair,bench,couch,armchair,dresser,long table,painting,lamp,decor,other,bookcase,table,rug,window,fireplace,bed,torch,sconce".Split(',');

        public readonly NetInt furniture_type = new();

        public Furniture(string itemId, Vector2 tile)
        {
            (ItemId, TileLocation, Name, Category) = (itemId, tile, "Furniture", -24);
            if (Facts(itemId) is not { } facts)
                return;
            (Name, Price) = (facts[0], int.Parse(facts[5]));
            furniture_type.Value = Array.IndexOf(Types, facts[1].StartsWith("bed") ? "bed" : Types.Contains(facts[1]) ? facts[1] : "other");
            if (facts[3].Split(' ') is { Length: 2 } size)
                Size = new Point(int.Parse(size[0]), int.Parse(size[1]));
        }

        public override string TypeDefinitionId => "(F)";

        internal Point Size { get; set; } = new(1, 1);
        internal override Rectangle Footprint => Tiles.Box(TileLocation, Size.X, Size.Y);

        public static Furniture GetFurnitureInstance(string itemId, Vector2? position = null)
        {
            Vector2 tile = position ?? Vector2.Zero;
            if (itemId is "1466" or "1468" or "1680" or "2326" or "RetroTV")
                return new TV(itemId, tile);
            return Facts(itemId)?[1].StartsWith("bed") == true ? new BedFurniture(itemId, tile) : new Furniture(itemId, tile);
        }

        public override bool isPassable() => furniture_type.Value == Rug;
        public virtual bool IntersectsForCollision(Rectangle rect) => GetBoundingBox().Intersects(rect);
        public virtual int GetAdditionalTilePropertyRadius() => 0;

        public virtual bool DoesTileHaveProperty(int tile_x, int tile_y, string property_name, string layer_name, ref string? property_value) => false;

        /// <summary>The left-click path, which only takes what stands on the piece.</summary>
        public override bool clicked(Farmer who)
        {
            if (heldObject.Value is not { } ornament || !who.addItemToInventoryBool(ornament))
                return false;
            heldObject.Value = null;
            return true;
        }

        /// <summary>The piece's own action. One that has none falls back on the left-click path.</summary>
        public override bool checkForAction(Farmer who, bool justCheckingForActivity = false)
        {
            if (justCheckingForActivity)
                return true;
            if (ItemId == Calendar)
                return Location.performAction("Billboard 1", who, new xTile.Dimensions.Location((int)TileLocation.X, (int)TileLocation.Y));
            if (furniture_type.Value != Fireplace)
                return clicked(who);
            IsOn = !IsOn;
            return true;
        }

        /// <summary>An empty table takes one of whatever is held.</summary>
        public override bool performObjectDropInAction(Item dropInItem, bool probe, Farmer who, bool returnFalseIfItemConsumed = false)
        {
            if (furniture_type.Value != Table || heldObject.Value is not null || dropInItem is not Object { bigCraftable.Value: false })
                return false;
            if (probe)
                return true;
            heldObject.Value = (Object)dropInItem.getOne();
            who.reduceActiveItemByOne();
            return !returnFalseIfItemConsumed;
        }

        internal override Item CreateBlank() => GetFurnitureInstance(ItemId);

        private static string[]? Facts(string itemId) => Tables.Get<string>("Furniture").GetValueOrDefault(itemId)?.Split('/');
    }

    public partial class TV : Furniture
    {
        public TV(string itemId, Vector2 tile) : base(itemId, tile) { }

        public override bool checkForAction(Farmer who, bool justCheckingForActivity = false)
        {
            if (justCheckingForActivity)
                return true;
            List<Response> channels = new() { new("Weather", "Weather Report"), new("Fortune", "Fortune Teller") };
            if (Game1.Date.DayOfWeek == DayOfWeek.Sunday)
                channels.Add(new Response("The", "The Queen of Sauce"));
            channels.Add(new Response("(Leave)", "(Leave)"));
            Location.createQuestionDialogue("Which channel?", channels.ToArray(), selectChannel);
            return true;
        }

        public virtual void selectChannel(Farmer who, string answer)
        {
            if (answer == "Weather")
                Game1.drawObjectDialogue($"The forecast for tomorrow: {Game1.weatherForTomorrow}.");
            else if (answer == "Fortune")
                Game1.drawObjectDialogue(who.DailyLuck switch { > 0.02 => "Today looks lucky.", < -0.02 => "Today looks unlucky.", _ => "Today looks ordinary." });
            else if (answer == "The")
                Game1.drawObjectDialogue(TeachWeeklyRecipe(who));
        }

        private static string TeachWeeklyRecipe(Farmer who)
        {
            if (DataLoader.Tv_CookingChannel(Game1.content).GetValueOrDefault($"{Game1.stats.DaysPlayed % 224 / 7}")?.Split('/')[0] is not { } recipe)
                return "Nothing is cooking this week.";
            return who.cookingRecipes.TryAdd(recipe, 0) ? $"You learnt to cook {recipe}." : $"You know how to cook {recipe} already.";
        }
    }
}

namespace StardewValley
{
    public partial class GameLocation
    {
        /// <summary>Anything that stands on a rug comes before the rug.</summary>
        public Furniture? GetFurnitureAt(Vector2 tile_position) =>
            furniture.Where(piece => piece.GetBoundingBox().Intersects(Tiles.Box(tile_position))).OrderBy(piece => piece.isPassable()).FirstOrDefault();

        /// <summary>Without a real right click, checkAction takes the left-click path.</summary>
        private bool UseFurniture(Vector2 tile, Farmer who)
        {
            if (GetFurnitureAt(tile) is not { } piece || piece.isPassable())
                return false;
            if (!Game1.didPlayerJustRightClick())
                return piece.clicked(who);
            return (who.ActiveObject is { } held && piece.performObjectDropInAction(held, false, who)) || piece.checkForAction(who);
        }
    }
}
