using StardewValley.Enchantments;
using StardewValley.GameData.Tools;

namespace StardewValley.Enchantments
{
    public partial class BaseEnchantment
    {
        internal string Title { get; init; } = "";

        public int GetLevel() => 1;
        public virtual string GetName() => Title;
    }
}

namespace StardewValley
{
    public abstract partial class Tool : Item
    {
        public readonly NetInt upgradeLevel = new();
        public readonly NetList<BaseEnchantment, NetRef<BaseEnchantment>> enchantments = new();
        public Farmer? lastUser;
        public int swingTicker;

        public Tool() => (Category, ItemId, Name) = (-99, GetType().Name, GetType().Name);

        public override string TypeDefinitionId => "(T)";
        public override string DisplayName => TranslatedName;
        public int UpgradeLevel { get => upgradeLevel.Value; set => upgradeLevel.Value = value; }

        public Farmer getLastFarmerToUse() => lastUser ?? Game1.player;
        public virtual bool isScythe() => false;
        public virtual bool isHeavyHitter() => this is Axe or Pickaxe or Hoe or MeleeWeapon;
        public override string getDescription() => ItemRegistry.GetDataOrErrorItem(QualifiedItemId).Description;
        public override int maximumStackSize() => 1;
        public override bool isPlaceable() => false;
        public virtual void tickUpdate(GameTime time, Farmer who) { }
        public virtual void UpgradeFrom(Tool other) => enchantments.AddRange(other.enchantments);
        public virtual void DoFunction(GameLocation location, int x, int y, int power, Farmer who) => lastUser = who;

        /// <summary>An upgraded hoe or can stays raised until it is released.</summary>
        public virtual bool beginUsing(GameLocation location, int x, int y, Farmer who)
        {
            lastUser = who;
            who.Halt();
            if (this is MeleeWeapon weapon)
                weapon.Swing(who);
            else if (UpgradeLevel <= 0 || this is not (Hoe or WateringCan) || (this is WateringCan can && !can.WouldPour(location, who)))
                who.EndUsingTool();
            return false;
        }

        public virtual void endUsing(GameLocation location, Farmer who)
        {
            swingTicker++;
            who.canReleaseTool = false;
            int slowness = who.Stamina <= 0 ? 2 : 1;
            var (effectAt, duration) = this is WateringCan ? (250, 750) : (190, 475);
            who.Animate(effectAt * slowness, duration * slowness, () => Farmer.useTool(who));
        }

        internal static Item FromData(string id, ToolData data)
        {
            var tool = (Tool)Activator.CreateInstance(typeof(Tool).Assembly.GetType($"StardewValley.Tools.{data.ClassName}", throwOnError: true)!)!;
            (tool.ItemId, tool.Name, tool.UpgradeLevel) = (id, data.Name, data.UpgradeLevel);
            tool.AttachmentSlotsCount = Math.Max(0, data.AttachmentSlots);
            (tool as WateringCan)?.Fill();
            return tool;
        }

        /// <summary>Hits whatever is on a tile: a clump, a plant, and then an object.</summary>
        internal void Strike(GameLocation location, Vector2 tile)
        {
            location.performToolAction(this, (int)tile.X, (int)tile.Y);
            if (location.terrainFeatures.TryGetValue(tile, out var feature) && feature.performToolAction(this, 0, tile))
                location.terrainFeatures.Remove(tile);
            if (location.objects.TryGetValue(tile, out var target) && target.performToolAction(this))
                location.Destroy(target, getLastFarmerToUse());
        }

        /// <summary>A charge of 0 to 4 covers 1, 3, 5, 9 or 18 tiles, starting at the aim and running ahead.</summary>
        internal static IEnumerable<Vector2> Charged(int x, int y, Farmer who)
        {
            var (length, spread) = who.toolPower.Value switch { <= 0 => (1, 0), 1 => (3, 0), 2 => (5, 0), 3 => (3, 1), _ => (6, 1) };
            for (int ahead = 0; ahead < length; ahead++)
                for (int aside = -spread; aside <= spread; aside++)
                    yield return Tiles.Key(Tiles.Step(Tiles.Step(new Point(x / 64, y / 64), who.FacingDirection, ahead), (who.FacingDirection + 1) % 4, aside));
        }
    }
}
