using Microsoft.Xna.Framework;
using StardewValley;
using StardewValley.Locations;
using StardewValley.Objects;
using StardewValley.TerrainFeatures;
using Object = StardewValley.Object;

namespace Sandbox.Commands;

/// <summary>Arranges what a real save holds and a new game in our valley does not.</summary>
internal static class Belongings
{
    /// <summary>One row for each stack in the bag, with all that tells it from another.</summary>
    [Command("stacks")]
    public static IEnumerable<object> Stacks() => Game1.player.Items.OfType<Item>().Select(item => new
    {
        id = item.QualifiedItemId, name = item.Name, count = item.Stack, quality = item.Quality, flavour = (item as Object)?.GetPreservedItemId(), price = item.sellToStorePrice(),
    });

    /// <summary>Adds cellars of 33 casks, as the game does for eight players. The first belongs to the farmhouse, and no stairs lead to any.</summary>
    [Command("cellars")]
    public static void Cellars(int count = 8)
    {
        foreach (string name in Enumerable.Range(1, count).Select(number => number == 1 ? "Cellar" : $"Cellar{number}").Where(name => Game1.getLocationFromName(name) is null))
            Game1.locations.Add(new Cellar("Maps/Greenhouse", name));
        Game1.player.team.cellarAssignments[1] = Game1.MasterPlayer.UniqueMultiplayerID;
    }

    /// <summary>By default, the box of seeds that a real new game starts with.</summary>
    [Command("gift_box")]
    public static void GiftBox(int x = 3, int y = 7, string item = "Parsnip Seeds", int count = 15, bool starter = true, string location = "FarmHouse") =>
        Arranging.Where(location).objects[new Vector2(x, y)] = new Chest(new List<Item> { Arranging.Make(item, count) }, Vector2.Zero, giftbox: true, giftboxIsStarterGift: starter);

    [Command("treasure_chest")]
    public static void TreasureChest(int x, int y, string item, int count = 1, string? location = null) =>
        Arranging.Where(location).objects[new Vector2(x, y)] = new Chest(new List<Item> { Arranging.Make(item, count) }, Vector2.Zero);

    /// <summary>Cauliflower, Melon or Pumpkin, on the nine tiles of soil that it grew from.</summary>
    [Command("giant_crop")]
    public static void Giant(int x, int y, string crop = "Cauliflower", string? location = null)
    {
        Arranging.Soil(x, y, 3, 3, location: location);
        Arranging.Where(location).resourceClumps.Add(new GiantCrop(crop, new Vector2(x, y)));
    }

    [Command("spring_onion")]
    public static void SpringOnion(int x, int y, bool ginger = false, string? location = null)
    {
        GameLocation here = Arranging.Where(location);
        here.terrainFeatures[new Vector2(x, y)] = new HoeDirt(0, here) { crop = new Crop(true, ginger ? Crop.forageCrop_gingerID : Crop.forageCrop_springOnionID, x, y, here) };
    }

    /// <summary>Such as Budget TV, Calendar, or Oak Table with an ornament on it.</summary>
    [Command("furniture")]
    public static void Furnish(string item, int x, int y, string? holding = null, string? location = null)
    {
        var piece = (Furniture)Arranging.Make(item);
        piece.TileLocation = new Vector2(x, y);
        piece.heldObject.Value = holding is null ? null : (Object)Arranging.Make(holding);
        Arranging.Where(location).furniture.Add(piece);
    }

    /// <summary>Puts on boots, or a ring on the first free hand.</summary>
    [Command("wear")]
    public static void Wear(string item)
    {
        Farmer who = Game1.player;
        Item made = Arranging.Make(item);
        if (made is Boots boots)
            who.Equip(boots, who.boots);
        else
            who.Equip((Ring)made, who.leftRing.Value is null ? who.leftRing : who.rightRing);
    }
}
