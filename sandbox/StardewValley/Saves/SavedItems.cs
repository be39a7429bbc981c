using System.Xml.Linq;
using StardewValley;
using StardewValley.Enchantments;
using Object = StardewValley.Object;

namespace Sandbox;

/// <summary>Makes the items of a save: those in bags and chests, and those that stand on the ground.</summary>
internal static class SavedItems
{
    private static readonly Dictionary<string, string> TypeIds = new()
    {
        ["Hat"] = "(H)", ["Boots"] = "(B)", ["Clothing"] = "(S)", ["Wallpaper"] = "(WP)", ["Mannequin"] = "(M)", ["Trinket"] = "(TR)",
    };

    /// <summary>Null for an empty slot.</summary>
    public static Item? Read(XElement element)
    {
        if (element.IsNil() || element.Field("name") is null)
            return null;
        string id = element.Text("itemId") ?? element.Text("parentSheetIndex") ?? "0";
        Item item = element.Field("furniture_type") is not null ? MakeFurniture(element, id)
            : element.Field("bigCraftable") is not null ? MakeObject(element, id)
            : element.Field("upgradeLevel") is not null ? MakeTool(element, id)
            : MakeClothing(element, id);
        SavedMembers.Fill(item, element);
        Saved.CopyModData(element, item.modData);
        return item;
    }

    /// <summary>A field that is declared as one class does not name it.</summary>
    private static string Class(XElement element, string declared) => element.Kind() == element.Name.LocalName ? declared : element.Kind();

    /// <summary>What the registry makes of an id, if that is of the class that was saved.</summary>
    private static Item? Registered(string qualifiedId, string kind) =>
        ItemRegistry.Create(qualifiedId, allowNull: true) is { } item && item.GetType().Name == kind ? item : null;

    private static T Inert<T>(T item, XElement element)
    {
        StandIns.Inert(element.Text("name") ?? element.Kind());
        return item;
    }

    private static Item MakeObject(XElement element, string id)
    {
        string kind = Class(element, "Object");
        bool isBig = element.Bool("bigCraftable");
        Vector2 tile = element.Vector("tileLocation");
        if (kind is "Object" or "ColoredObject")
            EnsureRow(element, id, isBig);
        return kind switch
        {
            "Object" => isBig ? new Object(tile, id) : new Object(id, 1),
            "Chest" => new Chest(true, tile, id),
            "Fence" => new Fence(tile, id, isGate: false),
            "IndoorPot" => SavedTerrain.Plant(new IndoorPot(tile), element),
            _ => Registered((isBig ? "(BC)" : "(O)") + id, kind)
                ?? SavedMembers.Create<Object>(kind, tile)
                ?? SavedMembers.Create<Object>(kind, id, isBig)
                ?? SavedMembers.Create<Object>(kind, id, 1, Colour(element.Field("color")))
                ?? Inert(new InertObject { OwnType = TypeIds.GetValueOrDefault(kind) }, element),
        };
    }

    private static Color Colour(XElement? colour) => colour is null ? Color.White : new Color(colour.Int("R"), colour.Int("G"), colour.Int("B"));

    private static void EnsureRow(XElement element, string id, bool isBig)
    {
        if (isBig ? Game1.bigCraftableData.ContainsKey(id) : Game1.objectData.ContainsKey(id))
            return;
        string name = element.Text("name") ?? id;
        StandIns.AddRow(isBig ? "BigCraftables" : "Objects", id, name, new
        {
            Name = name,
            Type = element.Text("type") ?? "Basic",
            Category = element.Int("category"),
            Price = element.Int("price"),
            Edibility = element.Int("edibility", -300),
        });
    }

    private static Item MakeFurniture(XElement element, string id)
    {
        string kind = Class(element, "Furniture");
        Vector2 tile = element.Vector("tileLocation");
        Furniture piece = SavedMembers.Create<Furniture>(kind, id, tile) ?? Inert(new Furniture(id, tile), element);
        // The saved box is as the piece is turned.
        if (element.Field("boundingBox") is { } box)
            piece.Size = new Point(Math.Max(1, box.Int("Width") / 64), Math.Max(1, box.Int("Height") / 64));
        return piece;
    }

    private static Item MakeTool(XElement element, string id)
    {
        string kind = element.Kind();
        Item? known = Registered((kind is "MeleeWeapon" or "Slingshot" ? "(W)" : "(T)") + id, kind);
        if (known is null && kind == "MeleeWeapon")
        {
            string name = element.Text("name") ?? id;
            StandIns.AddRow("Weapons", id, name, new { Name = name, MinDamage = element.Int("minDamage"), MaxDamage = element.Int("maxDamage"), Type = element.Int("type") });
            known = new MeleeWeapon(id);
        }
        Tool tool = known as Tool ?? SavedMembers.Create<Tool>(kind) ?? Inert(new InertTool(), element);
        foreach (XElement enchantment in element.Elements("enchantments"))
            tool.enchantments.Add(new BaseEnchantment { Title = enchantment.Kind().Replace("Enchantment", "").Replace("Tool", "") });
        var attached = element.List("attachments").Select(Read).ToList();
        tool.AttachmentSlotsCount = attached.Count;
        for (int slot = 0; slot < attached.Count; slot++)
            tool.attachments[slot] = attached[slot] as Object;
        return tool;
    }

    private static Item MakeClothing(XElement element, string id)
    {
        string kind = Class(element, element.Name.LocalName switch { "boots" => "Boots", "leftRing" or "rightRing" => "Ring", "hat" => "Hat", _ => "Clothing" });
        string type = element.Text("clothesType") == "PANTS" ? "(P)" : TypeIds.GetValueOrDefault(kind, "(O)");
        return Registered(type + id, kind) ?? Inert(new InertItem(type), element);
    }
}
