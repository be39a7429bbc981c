using StardewModdingAPI.Events;

namespace Sandbox;

/// <summary>Every event that mods can hear. Each is kept under the type of its arguments.</summary>
internal sealed class ModEvents : IModEvents, IGameLoopEvents, IDisplayEvents, IInputEvents, IMultiplayerEvents,
    IPlayerEvents, ISpecializedEvents, IWorldEvents
{
    public IGameLoopEvents GameLoop => this;
    public IDisplayEvents Display => this;
    public IInputEvents Input => this;
    public IMultiplayerEvents Multiplayer => this;
    public IPlayerEvents Player => this;
    public ISpecializedEvents Specialized => this;
    public IWorldEvents World => this;

    public event EventHandler<GameLaunchedEventArgs> GameLaunched { add => Add(value); remove => Remove(value); }
    public event EventHandler<UpdateTickingEventArgs> UpdateTicking { add => Add(value); remove => Remove(value); }
    public event EventHandler<UpdateTickedEventArgs> UpdateTicked { add => Add(value); remove => Remove(value); }
    public event EventHandler<OneSecondUpdateTickedEventArgs> OneSecondUpdateTicked { add => Add(value); remove => Remove(value); }
    public event EventHandler<SaveLoadedEventArgs> SaveLoaded { add => Add(value); remove => Remove(value); }
    public event EventHandler<DayStartedEventArgs> DayStarted { add => Add(value); remove => Remove(value); }
    public event EventHandler<DayEndingEventArgs> DayEnding { add => Add(value); remove => Remove(value); }
    public event EventHandler<SavingEventArgs> Saving { add => Add(value); remove => Remove(value); }
    public event EventHandler<SavedEventArgs> Saved { add => Add(value); remove => Remove(value); }
    public event EventHandler<TimeChangedEventArgs> TimeChanged { add => Add(value); remove => Remove(value); }
    public event EventHandler<ReturnedToTitleEventArgs> ReturnedToTitle { add => Add(value); remove => Remove(value); }
    public event EventHandler<MenuChangedEventArgs> MenuChanged { add => Add(value); remove => Remove(value); }
    public event EventHandler<RenderedHudEventArgs> RenderedHud { add => Add(value); remove => Remove(value); }
    public event EventHandler<RenderedActiveMenuEventArgs> RenderedActiveMenu { add => Add(value); remove => Remove(value); }
    public event EventHandler<RenderedEventArgs> Rendered { add => Add(value); remove => Remove(value); }
    public event EventHandler<ButtonsChangedEventArgs> ButtonsChanged { add => Add(value); remove => Remove(value); }
    public event EventHandler<ButtonPressedEventArgs> ButtonPressed { add => Add(value); remove => Remove(value); }
    public event EventHandler<ButtonReleasedEventArgs> ButtonReleased { add => Add(value); remove => Remove(value); }
    public event EventHandler<MouseWheelScrolledEventArgs> MouseWheelScrolled { add => Add(value); remove => Remove(value); }
    public event EventHandler<ModMessageReceivedEventArgs> ModMessageReceived { add => Add(value); remove => Remove(value); }
    public event EventHandler<PeerConnectedEventArgs> PeerConnected { add => Add(value); remove => Remove(value); }
    public event EventHandler<PeerDisconnectedEventArgs> PeerDisconnected { add => Add(value); remove => Remove(value); }
    public event EventHandler<WarpedEventArgs> Warped { add => Add(value); remove => Remove(value); }
    public event EventHandler<InventoryChangedEventArgs> InventoryChanged { add => Add(value); remove => Remove(value); }
    public event EventHandler<UnvalidatedUpdateTickingEventArgs> UnvalidatedUpdateTicking { add => Add(value); remove => Remove(value); }
    public event EventHandler<UnvalidatedUpdateTickedEventArgs> UnvalidatedUpdateTicked { add => Add(value); remove => Remove(value); }
    public event EventHandler<ObjectListChangedEventArgs> ObjectListChanged { add => Add(value); remove => Remove(value); }
    public event EventHandler<TerrainFeatureListChangedEventArgs> TerrainFeatureListChanged { add => Add(value); remove => Remove(value); }
    public event EventHandler<LargeTerrainFeatureListChangedEventArgs> LargeTerrainFeatureListChanged { add => Add(value); remove => Remove(value); }
    public event EventHandler<FurnitureListChangedEventArgs> FurnitureListChanged { add => Add(value); remove => Remove(value); }
    public event EventHandler<BuildingListChangedEventArgs> BuildingListChanged { add => Add(value); remove => Remove(value); }
    public event EventHandler<NpcListChangedEventArgs> NpcListChanged { add => Add(value); remove => Remove(value); }

    public static bool IsHeard<TArguments>() => Handlers<TArguments>.All.Length > 0;

    public static void Raise<TArguments>(TArguments arguments)
    {
        foreach (EventHandler<TArguments> handler in Handlers<TArguments>.All)
            ModCalls.Run(Handlers<TArguments>.Label, handler, arguments);
    }

    private static void Add<TArguments>(EventHandler<TArguments> handler)
    {
        GameThread.Check("An event");
        Handlers<TArguments>.All = Handlers<TArguments>.All.Append(handler).ToArray();
    }

    private static void Remove<TArguments>(EventHandler<TArguments> handler) =>
        Handlers<TArguments>.All = Handlers<TArguments>.All.Where(other => other != handler).ToArray();

    private static class Handlers<TArguments>
    {
        public static readonly string Label = $"the {typeof(TArguments).Name.Replace("EventArgs", "")} event";
        public static EventHandler<TArguments>[] All = Array.Empty<EventHandler<TArguments>>();
    }
}
