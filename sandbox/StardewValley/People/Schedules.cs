using StardewValley;
using StardewValley.Pathfinding;

namespace Sandbox;

/// <summary>Walks each villager to the latest stop of their day, over the bare maps.</summary>
internal static class Schedules
{
    private const int PixelsPerTick = 2;
    private const int Bedtime = 2400;

    private sealed record Stop(int Time, GameLocation Location, Point Tile);

    private sealed class Walker
    {
        public Stop[] Stops = Array.Empty<Stop>();
        public Stop[]? UsualStops;
        public Stop? Goal;
        public Queue<Point> Path = new();
        public Way? Exit;
    }

    private static readonly Dictionary<NPC, Walker> Walkers = new();
    private static readonly Dictionary<GameLocation, List<Way>> KnownWays = new();
    private static readonly Dictionary<GameLocation, Spots> KnownSpots = new();
    private static int lastTime;

    private static bool IsRealWorld => Simulation.Current.Save is not null || Tables.Content.Maps.Count > 0;

    [Setup]
    internal static void SetUp()
    {
        Hooks.NewGame += () =>
        {
            if (Simulation.Current.Save is null)
                MoveIn();
        };
        Hooks.SaveLoaded += _ =>
        {
            MoveIn();
            Robin.GoToWork();
        };
        Hooks.Overnight += Wake;
        Hooks.Tick += _ => Update();
    }

    /// <summary>Puts a villager on a tile, and gives them these stops in place of their own.</summary>
    public static void Direct(NPC villager, GameLocation location, Point tile, IEnumerable<string> stops)
    {
        Walkers[villager] = new Walker { Stops = Parse(stops) };
        Put(villager, location, tile);
    }

    /// <summary>Puts a villager on a tile, from which they go on to their next stop when it is due.</summary>
    public static void Divert(NPC villager, GameLocation location, Point tile)
    {
        Walkers[villager].Path.Clear();
        Walkers[villager].Exit = null;
        Put(villager, location, tile);
    }

    /// <summary>Keeps a villager on one tile until <see cref="Recall"/>.</summary>
    public static void Post(NPC villager, GameLocation location, Point tile)
    {
        Walker walker = Walkers[villager];
        walker.UsualStops ??= walker.Stops;
        villager.ignoreScheduleToday = true;
        walker.Stops = new[] { new Stop(600, location, tile) };
        Jump(villager, walker, walker.Stops[0]);
    }

    public static Dictionary<int, SchedulePathDescription>? Listed(NPC villager) =>
        Walkers.GetValueOrDefault(villager) is not { } walker ? null : (walker.UsualStops ?? walker.Stops).Where(stop => stop.Time > 600).DistinctBy(stop => stop.Time)
            .ToDictionary(stop => stop.Time, stop => new SchedulePathDescription { time = stop.Time, targetLocationName = stop.Location.Name, targetTile = stop.Tile });

    public static void Recall(NPC villager)
    {
        if (Walkers.GetValueOrDefault(villager) is not { UsualStops: { Length: > 0 } usual } walker)
            return;
        (walker.Stops, walker.UsualStops) = (usual, null);
        villager.ignoreScheduleToday = false;
        Jump(villager, walker, usual[0]);
    }

    /// <summary>Takes over those whom a save has placed, and adds the rest who have somewhere to be.</summary>
    private static void MoveIn()
    {
        Walkers.Clear();
        KnownWays.Clear();
        KnownSpots.Clear();
        foreach (var (name, data) in Tables.Get<VillagerData>("Villagers"))
        {
            NPC? saved = Game1.getCharacterFromName(name);
            Stop[] stops = Parse(IsRealWorld ? data.RealSchedule ?? data.Schedule : data.Schedule, fitted: true);
            if (saved is null && (data.ComesLater || stops.Length == 0))
                continue;
            NPC villager = saved ?? new NPC { Name = name };
            (villager.Villager, villager.Birthday_Season, villager.Birthday_Day) = (data, data.BirthSeason, data.BirthDay);
            bool isSpouse = saved?.currentLocation is { IsFarm: true };
            Walkers[villager] = new Walker { Stops = isSpouse ? Array.Empty<Stop>() : stops };
        }
        Wake();
    }

    private static void Wake()
    {
        lastTime = 600;
        foreach (var (villager, walker) in Walkers)
        {
            string[] lines = villager.Villager!.Lines;
            villager.CurrentDialogue.Clear();
            villager.CurrentDialogue.Push(new Dialogue(villager, null, lines[(Game1.dayOfMonth - 1) % lines.Length]));
            if (walker.Stops.Length > 0)
                Jump(villager, walker, walker.Stops[0]);
        }
    }

    private static void Update()
    {
        // A clock that was set, rather than run, finds everyone where they belong.
        bool jumped = Game1.timeOfDay - lastTime is not (0 or 10 or 50);
        lastTime = Game1.timeOfDay;
        bool running = Game1.shouldTimePass();
        foreach (var (villager, walker) in Walkers)
        {
            villager.isSleeping.Value = Game1.timeOfDay >= Bedtime;
            if (Array.FindLast(walker.Stops, stop => stop.Time <= Game1.timeOfDay) is Stop due && !ReferenceEquals(due, walker.Goal))
            {
                walker.Goal = due;
                if (jumped)
                    Jump(villager, walker, due);
                else
                    Plan(villager, walker);
            }
            if (running)
                Step(villager, walker);
        }
    }

    private static void Step(NPC villager, Walker walker)
    {
        if (walker.Path.TryPeek(out Point next))
        {
            Vector2 gap = PositionOn(next) - villager.Position;
            villager.Position += new Vector2(Math.Clamp(gap.X, -PixelsPerTick, PixelsPerTick), Math.Clamp(gap.Y, -PixelsPerTick, PixelsPerTick));
            if (gap == Vector2.Zero)
                walker.Path.Dequeue();
            else
                villager.FacingDirection = gap.X > 0 ? 1 : gap.X < 0 ? 3 : gap.Y > 0 ? 2 : 0;
        }
        else if (walker.Exit is Way exit)
        {
            GameLocation beyond = Game1.getLocationFromName(exit.Target)!;
            Put(villager, beyond, MapJoiner.Redirected(beyond.Map, villager.currentLocation.Name, exit));
            Plan(villager, walker);
        }
    }

    private static void Plan(NPC villager, Walker walker)
    {
        GameLocation here = villager.currentLocation;
        Stop goal = walker.Goal!;
        string? next = here == goal.Location ? null : NextLocation(here, goal.Location);
        var exits = WaysOf(here).Where(way => way.Target == next).ToList();
        var before = new Dictionary<Point, Point>();
        foreach (var (tile, previous) in BareMap.Flood(here.Map, villager.TilePoint, WaysOf(here).Select(way => way.Tile), opensDoors: true))
        {
            before[tile] = previous;
            walker.Exit = exits.Find(way => BareMap.Around(way.Tile).Contains(tile));
            if (walker.Exit is null && (here != goal.Location || tile != goal.Tile))
                continue;
            var path = new Stack<Point>(new[] { tile });
            while (before[path.Peek()] != path.Peek())
                path.Push(before[path.Peek()]);
            walker.Path = new Queue<Point>(path);
            return;
        }
        Jump(villager, walker, goal);
    }

    private static string? NextLocation(GameLocation from, GameLocation to)
    {
        var seen = new HashSet<GameLocation> { from };
        var queue = new Queue<(GameLocation Location, string? First)>(new[] { (from, (string?)null) });
        while (queue.TryDequeue(out var at))
        {
            if (at.Location == to)
                return at.First;
            foreach (Way way in WaysOf(at.Location).Where(way => way.Target != "Farm"))
            {
                if (Game1.getLocationFromName(way.Target) is GameLocation beyond && seen.Add(beyond))
                    queue.Enqueue((beyond, at.First ?? way.Target));
            }
        }
        return null;
    }

    private static void Jump(NPC villager, Walker walker, Stop stop)
    {
        (walker.Goal, walker.Exit) = (stop, null);
        walker.Path.Clear();
        Put(villager, stop.Location, stop.Tile);
    }

    private static void Put(NPC villager, GameLocation location, Point tile)
    {
        villager.currentLocation?.characters.Remove(villager);
        location.characters.Add(villager);
        (villager.currentLocation, villager.Position) = (location, PositionOn(tile));
    }

    /// <summary>Leaves out stops in places that this world lacks. The first stop is home, and may be behind a bedroom door.</summary>
    private static Stop[] Parse(IEnumerable<string> stops, bool fitted = false)
    {
        var day = new List<Stop>();
        var places = new Dictionary<string, Point>();
        foreach (string[] words in stops.Select(stop => stop.Split(' ')))
        {
            if (Game1.getLocationFromName(words[1]) is not { } location)
                continue;
            string place = string.Join(' ', words[1..]);
            bool isHome = stops.First().EndsWith($" {place}", StringComparison.Ordinal);
            // A save without its maps has houses that no door leads to. Their people spend the day in town.
            if (fitted && !isHome && Game1.getLocationFromName("Town") is { } town && IsRealWorld && NextLocation(town, location) is null)
                location = town;
            var tile = new Point(int.Parse(words[2]), int.Parse(words[3]));
            bool isAsWritten = !fitted || (!IsRealWorld && location.Map.GetTileSheet("valley") is not null);
            if (!places.ContainsKey(place))
                places[place] = isAsWritten ? tile : SpotsOf(location).Claim(tile, isBedroom: isHome && !location.IsOutdoors && stops.Count() > 1);
            day.Add(new Stop(int.Parse(words[0]), location, places[place]));
        }
        return day.ToArray();
    }

    private static Spots SpotsOf(GameLocation location) =>
        KnownSpots.TryGetValue(location, out var spots) ? spots : KnownSpots[location] = new Spots(location, WaysOf(location));

    private static List<Way> WaysOf(GameLocation location) =>
        KnownWays.TryGetValue(location, out var ways) ? ways : KnownWays[location] = BareMap.Ways(location.Map);

    private static Vector2 PositionOn(Point tile) => new(tile.X * 64, tile.Y * 64);
}
