using Microsoft.Xna.Framework;
using StardewValley;
using StardewValley.Characters;
using StardewValley.Enchantments;
using StardewValley.Objects;
using StardewValley.TerrainFeatures;
using Object = StardewValley.Object;

namespace Sandbox.Commands;

/// <summary>What mods with code of their own add to the world. Content packs need only the `data` command.</summary>
internal static class Modded
{
    /// <summary>A horse with Tractor Mod's mark.</summary>
    [Command("tractor")]
    public static void Tractor(int x, int y, bool ridden = false)
    {
        var tractor = new Horse(Guid.NewGuid(), x, y) { Name = "tractor/1" };
        tractor.modData["Pathoschild.TractorMod"] = "1";
        Game1.currentLocation.characters.Add(tractor);
        if (ridden)
            tractor.Mount(Game1.player);
    }

    /// <summary>A tea bush that Custom Bush has marked as another plant, ready to be picked. It goes in a garden pot if one is there.</summary>
    [Command("custom_bush")]
    public static void CustomBush(int x, int y, string sapling, string produce)
    {
        var bush = new Bush(new Vector2(x, y), 3, Game1.currentLocation) { PatchedProduce = produce, tileSheetOffset = { Value = 1 } };
        bush.modData["furyx639.CustomBush/Id"] = sapling;
        if (Game1.currentLocation.objects.GetValueOrDefault(bush.Tile) is IndoorPot pot)
            pot.bush.Value = bush;
        else
            Game1.currentLocation.terrainFeatures[bush.Tile] = bush;
    }

    /// <summary>A cask that has begun to age an item.</summary>
    [Command("cask")]
    public static void AddCask(int x, int y, string item, float days, float rate) => Game1.currentLocation.objects[new Vector2(x, y)] = new Cask(new Vector2(x, y))
    {
        heldObject = { Value = (Object)Arranging.Make(item) }, MinutesUntilReady = 999999, daysToMature = { Value = days }, agingRate = { Value = rate },
    };

    /// <summary>An object of a mod's own class, which gives its produce once when used, and whose name can be made to throw.</summary>
    [Command("scripted_object")]
    public static void Scripted(int x, int y, string item, string produce, bool throws = false) =>
        Game1.currentLocation.objects[new Vector2(x, y)] = new ScriptedObject(new Vector2(x, y), item) { Produce = produce, Throws = throws };

    /// <summary>A copy of a map under another name, as a mod's new region or building.</summary>
    [Command("custom_location")]
    public static void CustomLocation(string name, string map, bool greenhouse = false) =>
        Game1.locations.Add(new GameLocation($"Maps/{map}", name) { IsGreenhouse = greenhouse, IsFarm = greenhouse });

    [Command("custom_villager")]
    public static void CustomVillager(string name, int x, int y, string says)
    {
        var villager = new NPC { Name = name, Villager = new VillagerData { Lines = new[] { says } } };
        villager.CurrentDialogue.Push(new Dialogue(villager, null, says));
        Game1.currentLocation.characters.Add(villager);
        villager.StandOn(new Point(x, y));
    }

    /// <summary>Stacks enchantments on the tool in hand.</summary>
    [Command("enchant")]
    public static void Enchant(string[] names) => Game1.player.CurrentTool!.enchantments.AddRange(names.Select(name => new BaseEnchantment { Title = name }));

    private sealed class ScriptedObject : Object
    {
        public ScriptedObject(Vector2 tile, string item) : base(tile, item) { }

        public string? Produce { get; set; }
        public bool Throws { get; init; }
        public override string DisplayName => Throws ? throw new InvalidOperationException("The mod's content is not loaded.") : base.DisplayName;

        public override bool checkForAction(Farmer who, bool justCheckingForActivity = false)
        {
            if (Produce is null || justCheckingForActivity)
                return Produce is not null;
            Location.Drop(Produce, TileLocation);
            Produce = null;
            return true;
        }
    }
}
