using System;
using System.Collections.Generic;
using Microsoft.Xna.Framework;
using xTile;

namespace Sandbox;

internal enum Role { Solo, Host, Farmhand }

/// <summary>What a new game starts from.</summary>
internal sealed record SimulationOptions
{
    /// <summary>The .tmx file for each location name. Must hold "Farm" and "FarmHouse".</summary>
    public IReadOnlyDictionary<string, string> Maps { get; init; } = new Dictionary<string, string>();

    /// <summary>Reads a .tmx file. The game edits the result, so each call must give a map of its own.</summary>
    public Func<string, Map> LoadMap { get; init; } = _ => throw new InvalidOperationException("No map reader was given.");

    /// <summary>The folder of .json data tables.</summary>
    public string DataFolder { get; init; } = "";

    public int Seed { get; init; }

    /// <summary>Whether to leave the farm free of debris.</summary>
    public bool Empty { get; init; }

    public Role Role { get; init; }
}

/// <summary>The game as its host sees it. Every member belongs to the game thread.</summary>
internal static partial class Simulation
{
    /// <summary>Whether the window has focus.</summary>
    public static bool Focused { get; set; } = true;

    /// <summary>Whether a save is loaded, as against the title screen.</summary>
    public static bool IsLoaded { get; private set; }

    /// <summary>Raised inside <see cref="Update"/>, just before the overnight calculation.</summary>
    public static event Action? DayEnding;

    /// <summary>Claims the calling thread as the game thread and shows the title screen.</summary>
    public static void Start() { }

    /// <summary>Replaces whatever is loaded with the morning of spring 1.</summary>
    public static void NewGame(SimulationOptions options) { IsLoaded = true; DayEnding?.Invoke(); }

    /// <summary>Runs Game1's update for one tick.</summary>
    public static void Update(GameTime time) { }

    /// <summary>Draws the open menu, which is what lets SaveGameMenu save.</summary>
    public static void Draw() { }

    /// <summary>Loads the last save again: its options and the mod data of the farmer.</summary>
    public static void Reload() { }

    public static void ReturnToTitle() { IsLoaded = false; }
}
