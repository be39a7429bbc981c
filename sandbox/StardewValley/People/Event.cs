namespace Sandbox
{
    /// <summary>A row of the Events table: a cutscene that starts on entering a location, once a friend has enough points.</summary>
    internal sealed class EventData
    {
        public string Location { get; set; } = "";
        public string Friend { get; set; } = "";
        public int Points { get; set; }
        public string Script { get; set; } = "";
    }
}

namespace StardewValley
{
    /// <summary>A cutscene. Its commands, split by /, are "skippable", "pause MILLISECONDS", "speak NAME TEXT", "message TEXT" and "animalNaming". A festival has more.</summary>
    public partial class Event
    {
        private const int FadeMilliseconds = 600;

        private int waited;
        private bool speaking;
        private bool ending;

        public string id = "-1";
        public string[] eventCommands = Array.Empty<string>();
        public bool skippable;
        public bool skipped;
        public Action? onEventFinished;

        public int CurrentCommand { get; set; }
        public bool playerControlSequence { get; set; }

        internal static readonly Dictionary<string, EventData> Scheduled = new();

        [Setup]
        internal static void SetUp()
        {
            Hooks.NewGame += () =>
            {
                Scheduled.Clear();
                foreach (var (key, data) in Tables.Get<EventData>("Events"))
                    Scheduled[key] = data;
            };
            Hooks.Entered += location =>
            {
                if (tryToLoadFestival(Festivals.Today, out Event? festival))
                {
                    location.startEvent(festival!);
                    return;
                }
                var (key, data) = Scheduled.FirstOrDefault(entry => entry.Value.Location == location.Name
                    && !Game1.player.eventsSeen.Contains(entry.Key) && Game1.player.getFriendshipLevelForNPC(entry.Value.Friend) >= entry.Value.Points);
                if (data is not null)
                    location.startEvent(new Event { id = key, eventCommands = data.Script.Split('/') });
            };
        }

        public void skipEvent()
        {
            Game1.exitActiveMenu();
            Game1.dialogueUp = false;
            exitEvent();
        }

        public void exitEvent()
        {
            Game1.player.eventsSeen.Add(id);
            (ending, waited) = (true, 0);
            if (isFestival)
                EndFestival();
        }

        /// <summary>Only closing its dialogue box properly moves a cutscene on.</summary>
        internal void DialogueClosed()
        {
            if (speaking)
                CurrentCommand++;
            speaking = false;
        }

        partial void OnUpdate(GameTime time)
        {
            waited += time.ElapsedGameTime.Milliseconds;
            if (ending)
            {
                if (waited >= FadeMilliseconds)
                    Finish();
                return;
            }
            Game1.player.CanMove &= playerControlSequence;
            if (CurrentCommand >= eventCommands.Length)
                exitEvent();
            else if (!speaking)
                Run(eventCommands[CurrentCommand].Split(' ', 3));
        }

        private void Finish()
        {
            (Game1.currentLocation.currentEvent, Game1.eventUp, Game1.player.CanMove) = (null, false, true);
            onEventFinished?.Invoke();
        }

        private void Run(string[] command)
        {
            if ((command[0] == "pause" && waited < int.Parse(command[1])) || (isFestival && !RunFestivalCommand(command)))
                return;
            skippable |= command[0] == "skippable";
            speaking = command[0] is "speak" or "message" or "animalNaming";
            if (command[0] == "message")
                Game1.drawObjectDialogue(string.Join(' ', command[1..]));
            else if (command[0] == "animalNaming")
                NameAnimal();
            else if (speaking)
                (getActorByName(command[1]) ?? Game1.getCharacterFromName(command[1]))!.Say(command[2]);
            else
                CurrentCommand++;
            waited = 0;
        }
    }

    public partial class GameLocation
    {
        public virtual void startEvent(Event evt)
        {
            (currentEvent, Game1.eventUp, Game1.player.CanMove) = (evt, true, false);
            Game1.player.Halt();
        }
    }

    public partial class Farmer
    {
        public readonly NetStringHashSet eventsSeen = new();
    }

    public partial class Utility
    {
        public static bool HasAnyPlayerSeenEvent(string eventId) => Game1.player.eventsSeen.Contains(eventId);
    }
}
