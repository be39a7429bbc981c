using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Graphics;
using StardewModdingAPI;

namespace Sandbox.Commands;

/// <summary>What the player does at the window, and sees in it.</summary>
internal static class Window
{
    [Command("focus")]
    public static void Focus(bool focused) => Simulation.Focused = focused;

    [Command("hold")]
    public static void Hold(SButton[] buttons) => ModInput.Instance.Held.UnionWith(buttons);

    [Command("release")]
    public static void Release(SButton[] buttons) => ModInput.Instance.Held.ExceptWith(buttons);

    [Command("press")]
    public static void Press(SButton[] buttons, int ticks = 2)
    {
        Hold(buttons);
        Pace.Step(ticks);
        Release(buttons);
        Pace.Step(2);
    }

    [Command("mouse")]
    public static void Mouse(Point? position = null, int scroll = 0)
    {
        ModInput.Instance.Cursor = position ?? ModInput.Instance.Cursor;
        ModInput.Instance.Wheel += scroll;
        Pace.Tick();
    }

    [Command("console")]
    public static void RunConsoleLine(string line)
    {
        ModConsole.Pending.Enqueue(line);
        Pace.Step(2);
    }

    /// <summary>Writes a line to the log, so that a reader of the log knows when it has seen everything before.</summary>
    [Command("mark_log")]
    public static void MarkLog(string text) => LogMonitor.Smapi.Log(text, LogLevel.Debug);

    /// <summary>The draw calls of the last frame.</summary>
    [Command("frame")]
    public static List<DrawRecord> Frame() => SpriteBatch.Recorded;
}
