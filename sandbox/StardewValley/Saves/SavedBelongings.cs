using System.Xml.Linq;
using StardewValley;
using Object = StardewValley.Object;

namespace Sandbox;

/// <summary>The parts of a save that are not copied by name: kills, opened mine chests, what is on a rod, and a television's size.</summary>
internal static class SavedBelongings
{
    [Setup]
    internal static void SetUp() => Hooks.SaveLoaded += root =>
    {
        LoadRecord(root.Field("player")!);
        foreach (var (tool, element) in Saved.All<Tool>())
            LoadAttachments(tool, element.List("attachments").ToArray());
        foreach (var (television, element) in Saved.All<TV>())
            if (element.Field("boundingBox") is { } box)
                television.Size = new Point(box.Int("Width") / 64, box.Int("Height") / 64);
    };

    private static void LoadRecord(XElement farmer)
    {
        foreach (var (name, count) in (farmer.Field("stats") ?? farmer).Pairs("specificMonstersKilled"))
            Game1.stats.specificMonstersKilled[name.Value] = (int)count;
        foreach (var (level, isOpened) in farmer.Pairs("chestConsumedLevels"))
            Game1.player.chestConsumedMineLevels[(int)level] = (bool)isOpened;
    }

    private static void LoadAttachments(Tool tool, XElement[] slots)
    {
        tool.AttachmentSlotsCount = Math.Max(tool.AttachmentSlotsCount, slots.Length);
        for (int slot = 0; slot < slots.Length; slot++)
            tool.attachments[slot] = SavedItems.Read(slots[slot]) as Object;
    }
}
