using StardewValley.Pathfinding;

namespace StardewValley
{
    public partial class NPC
    {
        /// <summary>Set while Robin builds. Her schedule still lists the day that she would have had.</summary>
        public bool ignoreScheduleToday;

        /// <summary>Today's stops, by the time of setting out. It lacks the place of waking, and a farmhand has none.</summary>
        public Dictionary<int, SchedulePathDescription>? Schedule => Game1.IsMasterGame ? Schedules.Listed(this) : null;
    }
}

namespace StardewValley.Pathfinding
{
    public partial class SchedulePathDescription
    {
        public int time;
        public string targetLocationName = "";
        public Point targetTile;

        internal SchedulePathDescription() { }
    }
}
