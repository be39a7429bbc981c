namespace StardewModdingAPI.Events;

public partial interface IModEvents
{
    IGameLoopEvents GameLoop { get; }
    IDisplayEvents Display { get; }
    IInputEvents Input { get; }
    IMultiplayerEvents Multiplayer { get; }
    IPlayerEvents Player { get; }
    ISpecializedEvents Specialized { get; }
    IWorldEvents World { get; }
}

public partial interface IGameLoopEvents
{
    event EventHandler<GameLaunchedEventArgs> GameLaunched;
    event EventHandler<UpdateTickingEventArgs> UpdateTicking;
    event EventHandler<UpdateTickedEventArgs> UpdateTicked;
    event EventHandler<OneSecondUpdateTickedEventArgs> OneSecondUpdateTicked;
    event EventHandler<SaveLoadedEventArgs> SaveLoaded;
    event EventHandler<DayStartedEventArgs> DayStarted;
    event EventHandler<DayEndingEventArgs> DayEnding;
    event EventHandler<SavingEventArgs> Saving;
    event EventHandler<SavedEventArgs> Saved;
    event EventHandler<TimeChangedEventArgs> TimeChanged;
    event EventHandler<ReturnedToTitleEventArgs> ReturnedToTitle;
}

public partial interface IDisplayEvents
{
    event EventHandler<MenuChangedEventArgs> MenuChanged;
    event EventHandler<RenderedHudEventArgs> RenderedHud;
    event EventHandler<RenderedActiveMenuEventArgs> RenderedActiveMenu;
    event EventHandler<RenderedEventArgs> Rendered;
}

public partial interface IInputEvents
{
    event EventHandler<ButtonsChangedEventArgs> ButtonsChanged;
    event EventHandler<ButtonPressedEventArgs> ButtonPressed;
    event EventHandler<ButtonReleasedEventArgs> ButtonReleased;
    event EventHandler<MouseWheelScrolledEventArgs> MouseWheelScrolled;
}

public partial interface IMultiplayerEvents
{
    event EventHandler<ModMessageReceivedEventArgs> ModMessageReceived;
    event EventHandler<PeerConnectedEventArgs> PeerConnected;
    event EventHandler<PeerDisconnectedEventArgs> PeerDisconnected;
}

public partial interface IPlayerEvents
{
    event EventHandler<WarpedEventArgs> Warped;
    event EventHandler<InventoryChangedEventArgs> InventoryChanged;
}

public partial interface ISpecializedEvents
{
    event EventHandler<UnvalidatedUpdateTickingEventArgs> UnvalidatedUpdateTicking;
    event EventHandler<UnvalidatedUpdateTickedEventArgs> UnvalidatedUpdateTicked;
}

public partial interface IWorldEvents
{
    event EventHandler<ObjectListChangedEventArgs> ObjectListChanged;
    event EventHandler<TerrainFeatureListChangedEventArgs> TerrainFeatureListChanged;
    event EventHandler<LargeTerrainFeatureListChangedEventArgs> LargeTerrainFeatureListChanged;
    event EventHandler<FurnitureListChangedEventArgs> FurnitureListChanged;
    event EventHandler<BuildingListChangedEventArgs> BuildingListChanged;
    event EventHandler<NpcListChangedEventArgs> NpcListChanged;
}
