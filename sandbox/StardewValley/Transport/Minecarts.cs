using StardewValley.GameData.Minecarts;
using StardewValley.TokenizableStrings;

namespace StardewValley;

public static partial class DataLoader
{
    public static Dictionary<string, MinecartNetworkData> Minecarts(LocalizedContentManager content) => Tables.Get<MinecartNetworkData>("Minecarts");
}

/// <summary>Minecarts. The outdoor ones have no action: the game knows them by their tiles' indexes.</summary>
public partial class GameLocation
{
    private const string CartAction = "MinecartTransport", UsualNetwork = "Default";

    /// <summary>A rider gets no answer at all.</summary>
    public void ShowMineCartMenu(string networkId, string? excludeDestinationId)
    {
        if (Game1.player.mount is not null || !DataLoader.Minecarts(Game1.content).TryGetValue(networkId, out var network))
            return;
        if (!Conditions.Hold(network.UnlockCondition))
        {
            Game1.drawObjectDialogue(TokenParser.ParseText(network.LockedMessage ?? "The cart is broken."));
            return;
        }
        var stops = network.Destinations
            .Where(stop => !stop.Id.Equals(excludeDestinationId, StringComparison.OrdinalIgnoreCase) && Conditions.Hold(stop.Condition))
            .DistinctBy(stop => stop.Id).ToList();
        ShowPagedResponses(
            TokenParser.ParseText(network.ChooseDestinationMessage ?? "Where to?"),
            stops.ConvertAll(stop => KeyValuePair.Create(stop.Id, LabelOf(stop))),
            id => SellCartRide(stops.First(stop => stop.Id == id)));
    }

    public void MinecartWarp(MinecartDestinationData destination)
    {
        int facing = destination.TargetDirection switch { "up" => 0, "right" => 1, "left" => 3, _ => 2 };
        Game1.player.freezePause = 700;
        Game1.warpFarmer(destination.TargetLocation, destination.TargetTile.X, destination.TargetTile.Y, facing);
    }

    [Setup]
    internal static void SetUpMinecarts()
    {
        Hooks.Actions[CartAction] = (location, words, _, _) =>
        {
            location.ShowMineCartMenu(words.ElementAtOrDefault(1) ?? UsualNetwork, words.ElementAtOrDefault(2));
            return true;
        };
        Hooks.NewGame += () =>
        {
            foreach (MinecartNetworkData network in DataLoader.Minecarts(Game1.content).Values)
                network.Destinations.RemoveAll(stop => Game1.getLocationFromName(stop.TargetLocation)?.FitCartStop(stop) != true);
        };
    }

    private static string LabelOf(MinecartDestinationData stop)
    {
        string label = TokenParser.ParseText(stop.DisplayName ?? stop.TargetLocation);
        return stop.Price > 0 ? $"{label} ({stop.Price}g)" : label;
    }

    private void SellCartRide(MinecartDestinationData stop)
    {
        if (stop.Price <= 0)
        {
            MinecartWarp(stop);
            return;
        }
        createQuestionDialogue($"Ride for {stop.Price}g?", createYesNoResponses(), (who, answer) =>
        {
            if (answer != "Yes")
                return;
            if (who.Money < stop.Price)
                Game1.drawObjectDialogue("You cannot afford a ticket.");
            else
            {
                who.Money -= stop.Price;
                MinecartWarp(stop);
            }
        });
    }

    /// <summary>The id of the stop whose cart is drawn on a tile.</summary>
    private string? CartDrawnAt(Point tile) => TileAt(Walls, tile.X, tile.Y) is { TileIndex: 958 or 1080 or 1081 } cart
        ? (Name, cart.TileSheet.Id) switch { ("BusStop", "outdoors") => "Bus", ("Mountain", "outdoors") => "Quarry", ("Town", "Landscape") => "Town", _ => null }
        : null;

    private bool UseDrawnCart(Point tile)
    {
        if (CartDrawnAt(tile) is not { } stop)
            return false;
        ShowMineCartMenu(UsualNetwork, stop);
        return true;
    }

    /// <summary>The table has the real maps' tiles. Where one is no ground here, the stop moves beside this map's cart, if it has one.</summary>
    private bool FitCartStop(MinecartDestinationData stop)
    {
        if (BareMap.IsOpen(map, stop.TargetTile))
            return true;
        bool IsCart(Point tile) => CartDrawnAt(tile) is not null || doesTileHavePropertyNoNull(tile.X, tile.Y, "Action", "Buildings").StartsWith(CartAction);
        Point[] sides = Tiles.Of(this).Where(IsCart).SelectMany(BareMap.Around).Where(tile => BareMap.IsOpen(map, tile)).ToArray();
        stop.TargetTile = sides.FirstOrDefault();
        return sides.Length > 0;
    }
}
