using System.Text.Json;
using System.Threading;
using StardewModdingAPI;
using StardewValley;

namespace Sandbox.Commands;

/// <summary>Ticks, saves and the truth about the game.</summary>
internal static class Running
{
    // A resting mod is entered once in 20 ticks, and must get to see each screen.
    private const int TicksToBeNoticed = 21;

    [Command("read")]
    public static object? Read(string path) => Expression.Read(path);

    [Command("write")]
    public static void Write(string path, JsonElement value) => Expression.Write(path, value);

    [Command("step")]
    public static void Step(int ticks) => Pace.Step(ticks);

    /// <summary>Ticks until the path has the value, and says whether it came to.</summary>
    [Command("step_until")]
    public static bool StepUntil(string path, JsonElement value, int ticks)
    {
        string wanted = JsonSerializer.Serialize(value);
        for (int count = 0; JsonSerializer.Serialize(Values.Export(Expression.Read(path))) != wanted; count++)
        {
            if (count == ticks)
                return false;
            Pace.Tick();
        }
        return true;
    }

    [Command("pace")]
    public static void SetPace(bool? paused = null, double? speed = null, bool? idle = null) =>
        (Pace.Paused, Pace.Speed, Pace.Idle) = (paused ?? Pace.Paused, speed ?? Pace.Speed, idle ?? Pace.Idle);

    /// <summary>Blocks the game thread, as loading a save or waiting for other players overnight does.</summary>
    [Command("block")]
    public static void Block(double seconds) => Thread.Sleep(TimeSpan.FromSeconds(seconds));

    [Command("new_game")]
    public static void NewGame(Dictionary<string, string> maps, string data, int seed, bool empty, Role role, bool focused, string? save = null, string? content = null)
    {
        // A save that is refused leaves the running game as it was.
        if (save is not null)
            SaveFile.Read(save);
        Simulation.Focused = true;
        ModInput.Instance.Held.Clear();
        ModInput.Instance.Cursor = default;
        ModHelper.GameLocale = "";
        ReturnToTitle();
        LogMonitor.Smapi.Forget();
        Simulation.Focused = focused;
        Simulation.NewGame(new SimulationOptions { Maps = maps, LoadMap = MapFile.Load, DataFolder = data, Save = save, Content = content, Seed = seed, Empty = empty, Role = role });
        if (StandIns.Summary is { } summary)
            LogMonitor.Smapi.Log(summary, LogLevel.Info);
        Settle();
    }

    [Command("return_to_title")]
    public static void ReturnToTitle()
    {
        SplitScreen(false);
        Simulation.ReturnToTitle();
        Pace.Step(TicksToBeNoticed);
    }

    /// <summary>Goes to the title screen and loads the last save.</summary>
    [Command("reload")]
    public static void Reload()
    {
        ReturnToTitle();
        Simulation.Reload();
        Settle();
    }

    /// <summary>Adds or removes a second local player, who stands where the first does.</summary>
    [Command("split_screen")]
    public static void SplitScreen(bool on)
    {
        if (GameLoop.SecondScreen is { } leaving)
            Game1.otherFarmers.Remove(leaving.UniqueMultiplayerID);
        Farmer? guest = on ? new Farmer { Name = "Guest", UniqueMultiplayerID = Farmer.HostId + 2, currentLocation = Game1.currentLocation } : null;
        (GameLoop.SecondScreen, Context.IsSplitScreen) = (guest, on);
        if (guest is null)
            return;
        guest.StandOn(Game1.player.TilePoint);
        Game1.otherFarmers[guest.UniqueMultiplayerID] = guest;
        Game1.multiplayerMode = 2;
    }

    /// <summary>Starts recording the mod's milliseconds per tick, and returns what was recorded before.</summary>
    [Command("timings")]
    public static double[] Timings(bool record = true)
    {
        double[] recorded = Pace.Timings?.ToArray() ?? Array.Empty<double>();
        Pace.Timings = record ? new List<double>() : null;
        return recorded;
    }

    [Command("managed_bytes")]
    public static long ManagedBytes()
    {
        GC.Collect();
        GC.WaitForPendingFinalizers();
        return GC.GetTotalMemory(forceFullCollection: true);
    }

    private static void Settle()
    {
        Pace.Step(5 + TicksToBeNoticed);
        Game1.gameTimeInterval = 0;
    }
}
