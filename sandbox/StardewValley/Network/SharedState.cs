using System.Collections;

namespace StardewValley.Network;

public abstract partial class NetPausableField<T, TField, TBaseField>
{
    public NetPausableField() { }

    public T Value { get; set; } = default!;
}

public sealed partial class NetPosition : NetPausableField<Vector2, NetVector2, NetVector2>
{
    public float X { get => Value.X; set => Value = new Vector2(value, Y); }
    public float Y { get => Value.Y; set => Value = new Vector2(X, value); }
}

public partial class FarmerCollection : IEnumerable<Farmer>
{
    private readonly GameLocation? filter;

    public FarmerCollection(GameLocation? locationFilter = null) => filter = locationFilter;

    private IEnumerable<Farmer> Members => Game1.getAllFarmers().Where(farmer => filter is null || farmer.currentLocation == filter);

    public int Count => Members.Count();
    public bool Any() => Members.Any();
    public bool Contains(Farmer farmer) => Members.Contains(farmer);
    IEnumerator<Farmer> IEnumerable<Farmer>.GetEnumerator() => Members.GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => Members.GetEnumerator();
}

/// <summary>A lock whose answer comes on a later update, never inside the request.</summary>
public partial class NetMutex
{
    public const long NoOwner = -1;

    private (Action? Acquired, Action? Failed)? request;

    internal long Owner { get; set; } = NoOwner;

    public bool IsLocked() => Owner != NoOwner;
    public bool IsLockHeld() => Owner == Game1.player.UniqueMultiplayerID;
    /// <summary>A request that is under way is still granted, and then nobody hears of it.</summary>
    public void ReleaseLock() => (Owner, request) = (NoOwner, request is null ? null : (null, null));
    public void Update(GameLocation location) => Update(location.farmers);

    public void RequestLock(Action? acquired = null, Action? failed = null)
    {
        if (IsLockHeld())
            acquired?.Invoke();
        else if (IsLocked())
            failed?.Invoke();
        else
            request = (acquired, failed);
    }

    public void Update(FarmerCollection farmers)
    {
        if (request is not var (acquired, failed))
            return;
        request = null;
        if (!IsLocked())
            Owner = Game1.player.UniqueMultiplayerID;
        (IsLockHeld() ? acquired : failed)?.Invoke();
    }
}

public partial class LocationWeather
{
    public string Weather { get; set; } = "Sun";
    public string WeatherForTomorrow { get; set; } = "Sun";
    public bool IsRaining { get; set; }
    public bool IsSnowing { get; set; }
    public bool IsLightning { get; set; }
    public bool IsDebrisWeather { get; set; }
    public bool IsGreenRain { get; set; }
}

public partial class NetWorldState
{
    private readonly LocationWeather weather = new();

    public WorldDate Date => Game1.Date;
    public bool IsPaused { get; set; }
    public bool IsTimePaused { get; set; }
    public int LowestMineLevel { get; set; }
    public string WeatherForTomorrow { get => weather.WeatherForTomorrow; set => Game1.weatherForTomorrow = weather.WeatherForTomorrow = value; }

    public LocationWeather GetWeatherForLocation(string locationContextId) => weather;
}
