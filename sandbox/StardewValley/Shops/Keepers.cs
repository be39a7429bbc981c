using StardewValley.GameData.Shops;
using StardewValley.TokenizableStrings;

namespace StardewValley;

/// <summary>Counters that open a shop at once. Most do so only with the keeper in the right place, and otherwise say nothing.</summary>
public partial class Utility
{
    /// <summary>Opens the shop wherever its keeper is.</summary>
    public static bool TryOpenShopMenu(string shopId, string? ownerName, bool playOpenSound = true)
    {
        if (!DataLoader.Shops(Game1.content).ContainsKey(shopId))
            return false;
        Game1.activeClickableMenu = new ShopMenu(shopId);
        return true;
    }

    public static bool TryOpenShopMenu(
        string shopId, GameLocation location, Rectangle? ownerArea = null, int? maxOwnerY = null, bool forceOpen = false, bool playOpenSound = true,
        Action<string>? showClosedMessage = null)
    {
        bool IsInPlace(NPC keeper) => ownerArea?.Contains(keeper.TilePoint) != false && keeper.TilePoint.Y <= (maxOwnerY ?? int.MaxValue);
        var owners = DataLoader.Shops(Game1.content).GetValueOrDefault(shopId)?.Owners?.FindAll(owner => Conditions.Hold(owner.Condition)) ?? new();
        ShopOwnerData? serving = owners.Find(owner => location.characters.Any(keeper => owner.IsValid(keeper.Name) && IsInPlace(keeper)))
            ?? owners.Find(owner => owner.Type is ShopOwnerType.AnyOrNone or ShopOwnerType.None);
        if (forceOpen || serving is { ClosedMessage: null })
            return TryOpenShopMenu(shopId, serving?.Name);
        if (serving?.ClosedMessage is { } closed)
        {
            string text = TokenParser.ParseText(closed);
            (showClosedMessage ?? Game1.drawObjectDialogue)(text.StartsWith("Strings\\", StringComparison.Ordinal) ? "Nobody is serving just now." : text);
        }
        return false;
    }

    [Setup]
    internal static void SetUpKeepers()
    {
        Hooks.Actions["Buy"] = (location, words, who, tile) => words.Length > 1 && who.TilePoint.Y >= tile.Y && Buy(location, words[1], who);
        Hooks.Actions["Saloon"] = (location, _, who, tile) => who.TilePoint.Y > tile.Y && TryOpenShopMenu("Saloon", location, new Rectangle(9, 17, 10, 2));
        Hooks.Actions["HospitalShop"] = (location, _, who, _) => Tried("Hospital", location, new Rectangle(who.TilePoint.X - 1, who.TilePoint.Y - 2, 2, 1));
        Hooks.Actions["IceCreamStand"] = (location, _, _, tile) => Tried("IceCreamStand", location, new Rectangle(tile.X, tile.Y - 3, 1, 3));
        Hooks.Actions["OpenShop"] = OpenShop;
        foreach (var (action, shopId) in new[] { ("JojaShop", "Joja"), ("AdventureShop", "AdventureShop"), ("ClubShop", "Casino"), ("QiGemShop", "QiGemShop") })
            Hooks.Actions[action] = (_, _, _, _) => TryOpenShopMenu(shopId, ownerName: null);
    }

    private static bool Buy(GameLocation location, string goods, Farmer who) =>
        goods == "Fish" ? TryOpenShopMenu("FishShop", location, maxOwnerY: who.TilePoint.Y - 1)
        : location.Name == "SeedShop" ? Tried("SeedShop", location, new Rectangle(4, 17, 1, 1), who.TilePoint.Y - 1)
        : location.Name == "SandyHouse" && Tried("Sandy", location);

    /// <summary>These counters take the press whether or not they open.</summary>
    private static bool Tried(string shopId, GameLocation location, Rectangle? ownerArea = null, int? maxOwnerY = null)
    {
        TryOpenShopMenu(shopId, location, ownerArea, maxOwnerY);
        return true;
    }

    /// <summary>The words are the shop, the side to stand on, the hours and the keeper's area. All but the first may be absent.</summary>
    private static bool OpenShop(GameLocation location, string[] words, Farmer who, Point tile)
    {
        int Number(int index) => int.TryParse(words.ElementAtOrDefault(index), out int number) ? number : -1;
        bool isOnRightSide = words.ElementAtOrDefault(2) switch
        {
            "down" => who.TilePoint.Y >= tile.Y,
            "up" => who.TilePoint.Y <= tile.Y,
            "left" => who.TilePoint.X <= tile.X,
            "right" => who.TilePoint.X >= tile.X,
            _ => true,
        };
        bool isInHours = Game1.timeOfDay >= Number(3) && (Number(4) < 0 || Game1.timeOfDay < Number(4));
        Rectangle? area = Number(8) < 0 ? null : new Rectangle(Number(5), Number(6), Number(7), Number(8));
        return words.Length > 1 && isOnRightSide && isInHours && TryOpenShopMenu(words[1], location, area, forceOpen: area is null);
    }
}
