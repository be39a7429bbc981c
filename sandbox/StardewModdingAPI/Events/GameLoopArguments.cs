using Sandbox;

namespace StardewModdingAPI.Events;

public partial class GameLaunchedEventArgs : EventArgs { }

public partial class SaveLoadedEventArgs : EventArgs { }

public partial class DayStartedEventArgs : EventArgs { }

public partial class DayEndingEventArgs : EventArgs { }

public partial class SavingEventArgs : EventArgs { }

public partial class SavedEventArgs : EventArgs { }

public partial class ReturnedToTitleEventArgs : EventArgs { }

public partial class UpdateTickingEventArgs : EventArgs
{
    public uint Ticks => GameLoop.Ticks;
    public bool IsOneSecond => IsMultipleOf(60);

    public bool IsMultipleOf(uint number) => Ticks % number == 0;
}

public partial class UpdateTickedEventArgs : EventArgs
{
    public uint Ticks => GameLoop.Ticks;
    public bool IsOneSecond => IsMultipleOf(60);

    public bool IsMultipleOf(uint number) => Ticks % number == 0;
}

public partial class UnvalidatedUpdateTickingEventArgs : EventArgs
{
    public uint Ticks => GameLoop.Ticks;
    public bool IsOneSecond => IsMultipleOf(60);

    public bool IsMultipleOf(uint number) => Ticks % number == 0;
}

public partial class UnvalidatedUpdateTickedEventArgs : EventArgs
{
    public uint Ticks => GameLoop.Ticks;
    public bool IsOneSecond => IsMultipleOf(60);

    public bool IsMultipleOf(uint number) => Ticks % number == 0;
}

public partial class OneSecondUpdateTickedEventArgs : EventArgs
{
    public uint Ticks => GameLoop.Ticks;

    public bool IsMultipleOf(uint number) => Ticks % number == 0;
}

public partial class TimeChangedEventArgs : EventArgs
{
    public int OldTime { get; internal init; }
    public int NewTime { get; internal init; }
}
