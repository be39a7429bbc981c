namespace StardewValley
{
    public partial class Utility
    {
        /// <summary>Only refunds and sounds: the caller has already taken the item from the bag. The basic can refunds nothing.</summary>
        public static void trashItem(Item item) => Sandbox.GameThread.Check();
    }

    public partial class Debris
    {
        public readonly NetLong DroppedByPlayerID = new();
    }
}

namespace StardewValley.Objects
{
    public partial class CrabPot : Object
    {
        public CrabPot() : base("710", 1) { }
    }
}
