using System.Text.Json;
using Microsoft.Xna.Framework;
using StardewModdingAPI;
using StardewValley;

namespace Sandbox;

/// <summary>
/// Co-op between two sandboxes: chat, emotes, mod messages, positions, the clock, ready checks and the host's word at a festival. Each keeps its own world.
/// Until a partner joins, the other player stands idle and agrees to everything.
/// </summary>
internal static class Coop
{
    private const int TicksBetweenUpdates = 3;
    private const string Forage = "(O)18";

    private static readonly List<(GameLocation Location, Vector2 Tile)> Phantoms = new();
    private static Link? link;
    private static Peer? peer;
    private static string lastSent = "";

    private sealed record Presence(string Location, float X, float Y, int Facing, string[] Ready, uint Day, int Time);
    private sealed record Calendar(int Year, Season Season, int DayOfMonth, uint Day);
    private sealed record Chat(LocalizedContentManager.LanguageCode Language, string Text, long Recipient);
    private sealed record Packet(Presence? Presence = null, Calendar? Calendar = null, Chat? Chat = null, ModMessage? Message = null, string? Emote = null, string? Festival = null);

    private static Farmer Other => Game1.otherFarmers[Farmer.HostId + (Game1.IsServer ? 1 : 0)];

    [Command("is_joined")]
    public static bool IsJoined() => peer is not null;

    [Setup]
    internal static void Attach()
    {
        Hooks.NewGame += Begin;
        Hooks.Entered += DispelPhantoms;
        GameLoop.Receive = Exchange;
        Peers.Sent = message => Send(new Packet(Message: message));
        Event.HostAnnounced = word => Send(new Packet(Festival: word));
        Farmer.EmoteSent += emote => Send(new Packet(Emote: emote));
        Multiplayer.ChatSent += (language, text, recipient) => Send(new Packet(Chat: new Chat(language, text, recipient)));
    }

    public static void End()
    {
        link?.Dispose();
        link = null;
        Part();
    }

    private static void Begin()
    {
        End();
        Phantoms.Clear();
        if (Simulation.Current.Role != Role.Solo)
            link = new Link(Program.Settings.Home, Game1.IsServer);
        if (Game1.IsClient)
            PlacePhantoms();
    }

    private static void Exchange()
    {
        if (link is not null && !Simulation.IsLoaded)
            End();
        if (link is null || !Context.IsWorldReady)
            return;
        while (link.Received.TryDequeue(out string? line))
        {
            if (line is null)
                Part();
            else if (line == "")
                Greet();
            else
                Apply(JsonSerializer.Deserialize<Packet>(line)!);
        }
        if (peer is null || GameLoop.Ticks % TicksBetweenUpdates != 0)
            return;
        Farmer me = Game1.player;
        string presence = JsonSerializer.Serialize(new Packet(new Presence(me.currentLocation.NameOrUniqueName,
            me.Position.X, me.Position.Y, me.FacingDirection, Game1.netReady.Local.ToArray(), Game1.stats.DaysPlayed, Game1.timeOfDay)));
        if (presence != lastSent)
            link.Send(lastSent = presence);
        // Only the host's clock runs.
        if (Game1.IsClient)
            Game1.gameTimeInterval = 0;
    }

    private static void Send(Packet packet) => link?.Send(JsonSerializer.Serialize(packet));

    private static void Greet()
    {
        lastSent = "";
        Game1.netReady.Partner = _ => false;
        if (Game1.IsServer)
            Send(new Packet(Calendar: new Calendar(Game1.year, Game1.season, Game1.dayOfMonth, Game1.stats.DaysPlayed)));
        Peers.Connect(peer = new Peer(Other.UniqueMultiplayerID, IsHost: Game1.IsClient));
        LogMonitor.Smapi.Log($"Now playing with {Other.Name}.", LogLevel.Info);
    }

    private static void Part()
    {
        Game1.netReady.Partner = null;
        if (peer is not null)
            Peers.Disconnect(peer);
        peer = null;
    }

    private static void Apply(Packet packet)
    {
        if (packet.Calendar is { } date)
            (Game1.year, Game1.season, Game1.dayOfMonth, Game1.stats.DaysPlayed) = date;
        if (packet.Message is { } message)
            Peers.Receive(message);
        if (packet.Chat is { } chat)
            Game1.chatBox?.receiveChatMessage(Other.UniqueMultiplayerID, chat.Recipient == 0 ? 0 : 3, chat.Language, chat.Text);
        if (packet.Emote is { } emote)
            Other.netDoEmote(emote);
        if (packet.Festival is { } word)
            Game1.CurrentEvent?.Hear(word);
        if (packet.Presence is not { } seen)
            return;
        Other.currentLocation = Game1.getLocationFromName(seen.Location) ?? Other.currentLocation;
        (Other.Position, Other.FacingDirection) = (new Vector2(seen.X, seen.Y), seen.Facing);
        // A partner who is already in tomorrow agreed to sleep.
        Game1.netReady.Partner = check => (check == "sleep" && seen.Day > Game1.stats.DaysPlayed) || (seen.Day == Game1.stats.DaysPlayed && seen.Ready.Contains(check));
        if (Game1.IsClient && seen.Day == Game1.stats.DaysPlayed)
            Game1.timeOfDay = seen.Time;
    }

    // Away from the farm, a farmhand holds plausible but wrong data until it arrives. Here that is forage long since picked.
    private static void PlacePhantoms()
    {
        foreach (GameLocation location in Game1.locations.Where(each => each.IsOutdoors && !each.IsActiveLocation()))
        {
            var back = location.map.GetLayer("Back");
            var row = Enumerable.Range(0, back.LayerWidth).Select(x => new Vector2(x, back.LayerHeight / 2));
            foreach (Vector2 tile in row.Where(tile => location.isTilePassable(tile) && !location.objects.ContainsKey(tile)).Take(3))
            {
                var forage = (StardewValley.Object)ItemRegistry.Create(Forage);
                forage.IsSpawnedObject = true;
                location.objects.Add(tile, forage);
                Phantoms.Add((location, tile));
            }
        }
    }

    private static void DispelPhantoms(GameLocation entered)
    {
        foreach (var phantom in Phantoms.Where(phantom => phantom.Location == entered))
            entered.objects.Remove(phantom.Tile);
        Phantoms.RemoveAll(phantom => phantom.Location == entered);
    }
}
