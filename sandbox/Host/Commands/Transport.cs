using Microsoft.Xna.Framework;
using StardewValley;
using StardewValley.Locations;

namespace Sandbox.Commands;

/// <summary>Arranges the bus, the minecarts, the boat and festivals.</summary>
internal static class TransportCommands
{
    /// <summary>Puts "bus", "minecarts" or "boat" in working order.</summary>
    [Command("repair")]
    public static void Repair(string what)
    {
        string[] flags = what switch
        {
            "bus" => new[] { Bus.Repaired },
            "minecarts" => new[] { "ccBoilerRoom" },
            "boat" => new[] { BoatTunnel.Invited, BoatTunnel.MachineMended, BoatTunnel.Mended },
            _ => throw new ArgumentException($"Only the bus, minecarts and boat can be repaired, not {what}."),
        };
        foreach (Farmer farmer in Game1.getAllFarmers())
            foreach (string flag in flags)
                farmer.mailReceived.Add(flag);
        if (what == "bus")
            Bus.DirectDriver();
    }

    /// <summary>Adds a warp, wherever it lands.</summary>
    [Command("add_warp")]
    public static void AddWarp(string location, Point tile, string target, Point arrival) =>
        Game1.RequireLocation(location).warps.Add(new Warp(tile.X, tile.Y, target, arrival.X, arrival.Y, false));

    /// <summary>The tiles whose action starts with a word, such as a festival's "Shop".</summary>
    [Command("action_tiles")]
    public static Point[] ActionTiles(string action, string? location = null)
    {
        GameLocation there = location is null ? Game1.currentLocation : Game1.RequireLocation(location);
        return Tiles.Of(there).Where(tile => there.doesTileHavePropertyNoNull(tile.X, tile.Y, "Action", "Buildings").Split(' ')[0] == action).ToArray();
    }

    /// <summary>Moves the calendar to a festival's date, such as "spring13", and holds it.</summary>
    [Command("festival")]
    public static void Festival(string id = "spring13")
    {
        if (!Festivals.Table.ContainsKey(id))
            throw new ArgumentException($"There is no festival {id}. The dates are {string.Join(", ", Festivals.Table.Keys)}.");
        string season = string.Concat(id.TakeWhile(char.IsLetter));
        (Game1.currentSeason, Game1.dayOfMonth) = (season, int.Parse(id[season.Length..]));
        Festivals.HoldToday(id);
    }

    /// <summary>Has every festival come on its own date.</summary>
    [Command("festivals")]
    public static void Calendar(bool on = true) => Festivals.KeepCalendar(on);

    /// <summary>Has the stand-in second farmer wait at a check such as "festivalStart", or stay away from it, for today.</summary>
    [Command("other_ready")]
    public static void OtherReady(string check, bool ready = true) => Game1.netReady.Decided[check] = ready;

    /// <summary>Has the stand-in host start the festival's main event.</summary>
    [Command("main_event")]
    public static void MainEvent() =>
        (Game1.isFestival() ? Game1.CurrentEvent! : throw new ArgumentException("The farmer is not at a festival.")).forceFestivalContinue();
}
