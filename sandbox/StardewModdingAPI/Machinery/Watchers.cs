using System.Runtime.CompilerServices;
using Microsoft.Xna.Framework;
using Netcode;
using StardewModdingAPI.Events;
using StardewValley;
using StardewValley.Network;

namespace Sandbox;

/// <summary>Raises the world's and the player's change events, a tick late, as SMAPI's watchers do.</summary>
internal static class Watchers
{
    private static readonly ConditionalWeakTable<GameLocation, GameLocation> Watched = new();
    private static readonly List<Action> Pending = new();

    private static GameLocation location = null!;
    private static int time;
    private static Dictionary<Item, int> stacks = new();

    /// <summary>A save has just loaded: what it holds is no change.</summary>
    public static void Restart()
    {
        Pending.Clear();
        (location, time, stacks) = (Game1.player.currentLocation, Game1.timeOfDay, Stacks());
    }

    public static void Raise()
    {
        foreach (GameLocation each in Game1.AllLocations().Append(Game1.currentLocation ?? Game1.player.currentLocation))
            Watched.GetValue(each, Watch);
        Action[] due = Pending.ToArray();
        Pending.Clear();
        foreach (Action raise in due)
            raise();
        if (time != Game1.timeOfDay)
            ModEvents.Raise(new TimeChangedEventArgs { OldTime = time, NewTime = time = Game1.timeOfDay });
        if (location != Game1.player.currentLocation)
            ModEvents.Raise(new WarpedEventArgs { OldLocation = location, NewLocation = location = Game1.player.currentLocation });
        if (ModEvents.IsHeard<InventoryChangedEventArgs>())
            RaiseInventory();
    }

    private static Dictionary<Item, int> Stacks() => Game1.player.Items.OfType<Item>().Distinct().ToDictionary(item => item, item => item.Stack);

    private static void RaiseInventory()
    {
        Dictionary<Item, int> before = stacks, after = stacks = Stacks();
        var change = new InventoryChangedEventArgs
        {
            Added = after.Keys.Where(item => !before.ContainsKey(item)).ToArray(),
            Removed = before.Keys.Where(item => !after.ContainsKey(item)).ToArray(),
            QuantityChanged = after.Where(pair => before.GetValueOrDefault(pair.Key, pair.Value) != pair.Value)
                .Select(pair => new ItemStackSizeChange(pair.Key, before[pair.Key], pair.Value)).ToArray(),
        };
        if (change.Added.Any() || change.Removed.Any() || change.QuantityChanged.Any())
            ModEvents.Raise(change);
    }

    private static GameLocation Watch(GameLocation place)
    {
        Watch(place.objects.Net, (added, removed) => new ObjectListChangedEventArgs { Location = place, Added = added, Removed = removed });
        Watch(place.terrainFeatures, (added, removed) => new TerrainFeatureListChangedEventArgs { Location = place, Added = added, Removed = removed });
        Watch(place.largeTerrainFeatures, (added, removed) => new LargeTerrainFeatureListChangedEventArgs { Location = place, Added = added, Removed = removed });
        Watch(place.furniture, (added, removed) => new FurnitureListChangedEventArgs { Location = place, Added = added, Removed = removed });
        Watch(place.buildings, (added, removed) => new BuildingListChangedEventArgs { Location = place, Added = added, Removed = removed });
        Watch(place.characters, (added, removed) => new NpcListChangedEventArgs { Location = place, Added = added, Removed = removed });
        return place;
    }

    private static void Watch<TValue, TArguments>(NetVector2Dictionary<TValue, NetRef<TValue>> dictionary,
        Func<KeyValuePair<Vector2, TValue>[], KeyValuePair<Vector2, TValue>[], TArguments> describe) where TValue : class
    {
        Action<KeyValuePair<Vector2, TValue>, bool> note = Collect(describe);
        dictionary.Added += (tile, value) => note(new(tile, value), true);
        dictionary.Removed += (tile, value) => note(new(tile, value), false);
    }

    private static void Watch<TValue, TArguments>(NetCollection<TValue> collection, Func<TValue[], TValue[], TArguments> describe) where TValue : class
    {
        Action<TValue, bool> note = Collect(describe);
        collection.Added += value => note(value, true);
        collection.Removed += value => note(value, false);
    }

    /// <summary>Gathers one tick's additions and removals into one event.</summary>
    private static Action<TValue, bool> Collect<TValue, TArguments>(Func<TValue[], TValue[], TArguments> describe)
    {
        List<TValue> added = new(), removed = new();
        Action raise = () =>
        {
            TArguments arguments = describe(added.ToArray(), removed.ToArray());
            added.Clear();
            removed.Clear();
            ModEvents.Raise(arguments);
        };
        return (value, isAddition) =>
        {
            (isAddition ? added : removed).Add(value);
            if (!Pending.Contains(raise))
                Pending.Add(raise);
        };
    }
}
