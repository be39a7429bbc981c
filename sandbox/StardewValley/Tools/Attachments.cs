namespace StardewValley
{
    public abstract partial class Tool
    {
        public readonly NetObjectArray<Object?> attachments = new(0);

        public int AttachmentSlotsCount { get => attachments.Length; set => attachments.Resize(value); }

        private IEnumerable<int> Slots => Enumerable.Range(0, attachments.Length);

        public virtual bool canThisBeAttached(Object? o) => Slots.Any(slot => o is null || Fits(o, slot));

        /// <summary>Gives back what is left over or swapped out; null detaches. It does not take the object from the bag.</summary>
        public virtual Object? attach(Object? o)
        {
            int[] fitting = Slots.Where(slot => o is null ? attachments[slot] is not null : Fits(o, slot)).ToArray();
            if (fitting.Length == 0)
                return o;
            int chosen = fitting.FirstOrDefault(slot => attachments[slot] is null, fitting[0]);
            Object? held = attachments[chosen];
            if (o is not null && held?.canStackWith(o) == true && held.getRemainingStackSpace() > 0)
                return (o.Stack = held.addToStack(o)) > 0 ? o : null;
            attachments[chosen] = o;
            return held;
        }

        internal virtual bool Fits(Object attachment, int slot) => true;
    }
}

namespace StardewValley.Tools
{
    /// <summary>The first slot takes bait, and any others tackle.</summary>
    public partial class FishingRod
    {
        public bool CanUseBait() => AttachmentSlotsCount > 0;
        public Object? GetBait() => CanUseBait() ? attachments[0] : null;

        internal override bool Fits(Object attachment, int slot) => attachment.Category == (slot == 0 ? -21 : -22);

        private void UseUpBait()
        {
            if (GetBait() is { } bait && --bait.Stack <= 0)
                attachments[0] = null;
        }
    }
}
