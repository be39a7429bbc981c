using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Graphics;
using StardewModdingAPI;
using StardewModdingAPI.Events;
using StardewValley;
using StardewValley.Menus;

namespace Sandbox;

/// <summary>One frame with its events, in the order of SCore.OnPlayerInstanceUpdating.</summary>
internal static class GameLoop
{
    private const int TicksUntilReady = 5;
    private static readonly TimeSpan Step = TimeSpan.FromTicks(166_667);
    private static readonly GameTime Time = new(TimeSpan.Zero, Step);

    private static int loadCountdown = TicksUntilReady;
    private static bool betweenSaveEvents;
    private static IClickableMenu? lastMenu;

    public static uint Ticks { get; private set; }

    /// <summary>The farmer of a second local screen, or null.</summary>
    public static Farmer? SecondScreen { get; set; }

    /// <summary>Runs where the game receives network messages: at the start of its update.</summary>
    public static Action? Receive { get; set; }

    public static void Start()
    {
        Simulation.Start();
        Game1.input = ModInput.Instance;
        Game1.spriteBatch = new SpriteBatch();
        Simulation.DayEnding += () => ModEvents.Raise(new DayEndingEventArgs());
    }

    public static void Tick()
    {
        SpriteBatch.Recorded.Clear();
        Time.TotalGameTime += Step;
        ModConsole.RunPending();
        if (Simulation.Focused)
            ModInput.Instance.Refresh();
        // While the night's menus are open, only the unvalidated events fire.
        bool validated = !Context.IsSaving;
        if (validated)
        {
            RaiseChanges();
        }
        else if (!betweenSaveEvents)
        {
            betweenSaveEvents = true;
            ModEvents.Raise(new SavingEventArgs());
        }
        RaiseAround(Update, validated);
        if (SecondScreen is not null)
            TickSecondScreen(validated);
        Draw();
        Ticks++;
    }

    private static void RaiseChanges()
    {
        bool wasReady = Context.IsWorldReady;
        loadCountdown = Simulation.IsLoaded ? Math.Max(0, loadCountdown - 1) : TicksUntilReady;
        Context.IsWorldReady = loadCountdown == 0;
        if (betweenSaveEvents && Context.IsWorldReady)
        {
            ModEvents.Raise(new SavedEventArgs());
            ModEvents.Raise(new DayStartedEventArgs());
        }
        betweenSaveEvents = false;
        if (wasReady && !Context.IsWorldReady)
        {
            ModEvents.Raise(new ReturnedToTitleEventArgs());
        }
        else if (!wasReady && Context.IsWorldReady)
        {
            Watchers.Restart();
            ModEvents.Raise(new SaveLoadedEventArgs());
            ModEvents.Raise(new DayStartedEventArgs());
        }
        if (Simulation.Focused && !IsChatInput())
            ModInput.Instance.RaiseEvents();
        if (Game1.activeClickableMenu != lastMenu)
        {
            var change = new MenuChangedEventArgs { OldMenu = lastMenu, NewMenu = Game1.activeClickableMenu };
            lastMenu = change.NewMenu;
            ModEvents.Raise(change);
        }
        if (Context.IsWorldReady)
            Watchers.Raise();
        if (!Context.IsGameLaunched)
        {
            Context.IsGameLaunched = true;
            ModEvents.Raise(new GameLaunchedEventArgs());
        }
    }

    private static bool IsChatInput() => Game1.IsChatting
        || (Context.IsMultiplayer && Game1.activeClickableMenu is null && Game1.IsHeld(Game1.options.chatButton));

    private static void RaiseAround(Action update, bool validated)
    {
        ModEvents.Raise(new UnvalidatedUpdateTickingEventArgs());
        if (validated)
            ModEvents.Raise(new UpdateTickingEventArgs());
        update();
        ModEvents.Raise(new UnvalidatedUpdateTickedEventArgs());
        if (validated)
            ModEvents.Raise(new UpdateTickedEventArgs());
        if (validated && Ticks % 60 == 0)
            ModEvents.Raise(new OneSecondUpdateTickedEventArgs());
    }

    private static void Update()
    {
        ModInput.Instance.ApplySuppression();
        Guard("update", () =>
        {
            Receive?.Invoke();
            Simulation.Update(Time);
        });
    }

    // GameRunner swaps Game1's statics and raises each event again. Here only the farmer is swapped.
    private static void TickSecondScreen(bool validated)
    {
        Farmer first = Game1.SwapPlayer(SecondScreen!);
        Context.ScreenId = 1;
        RaiseAround(() => { }, validated);
        ModEvents.Raise(new RenderedHudEventArgs());
        Context.ScreenId = 0;
        Game1.SwapPlayer(first);
    }

    private static void Draw()
    {
        if (Context.IsWorldReady && !Context.IsSaving)
            ModEvents.Raise(new RenderedHudEventArgs());
        Guard("draw", Simulation.Draw);
        if (Game1.activeClickableMenu is not null)
            ModEvents.Raise(new RenderedActiveMenuEventArgs());
        ModEvents.Raise(new RenderedEventArgs());
    }

    private static void Guard(string loop, Action work)
    {
        try
        {
            work();
        }
        catch (Exception error)
        {
            LogMonitor.Smapi.LogOnce($"An error occurred in the base {loop} loop: {error}", LogLevel.Error);
        }
    }
}
