using Microsoft.Xna.Framework;
using StardewValley;
using StardewValley.Menus;

namespace Sandbox.Commands;

/// <summary>Another mod's menu: a class that the game's API does not have. It records each click as mail, such as "clicked Feed".</summary>
internal sealed class ModMenu : IClickableMenu
{
    private readonly List<ClickableComponent> privateButtons = new();
    private readonly string? closedBy;

    public readonly List<ClickableTextureComponent> Buttons = new();
    public readonly List<ClickableComponent> Slots = new();

    private ModMenu(string? closedBy) : base(240, 100, 800, 520, showUpperRightCloseButton: closedBy is null) => this.closedBy = closedBy;

    /// <summary>
    /// Opens one now, over the open menu as its child, or among tonight's menus. Slots hold items, which a click moves to the bag.
    /// With closedBy, only that button closes it. Private buttons are ones that the game's own list of components misses.
    /// </summary>
    [Command("mod_menu")]
    public static void Open(string[] buttons, string[]? slots = null, string[]? privateButtons = null, string? closedBy = null, bool tonight = false, bool child = false)
    {
        var menu = new ModMenu(closedBy);
        menu.Buttons.AddRange(buttons.Select((name, index) => new ClickableTextureComponent(Cell(index, row: 0)) { name = name }));
        menu.Slots.AddRange((slots ?? Array.Empty<string>()).Select((item, index) => new ClickableComponent(Cell(index, row: 1), $"{index}") { item = Arranging.Make(item) }));
        menu.privateButtons.AddRange((privateButtons ?? Array.Empty<string>()).Select((name, index) => new ClickableComponent(Cell(index, row: 2), name)));
        if (child)
            (Game1.activeClickableMenu ?? throw new ArgumentException("No menu is open to be the parent.")).Innermost.SetChildMenu(menu);
        else
            PeopleCommands.Show(menu, tonight);
    }

    public override bool readyToClose() => closedBy is null;

    public override void receiveLeftClick(int x, int y, bool playSound = true)
    {
        base.receiveLeftClick(x, y, playSound);
        if (Slots.Find(slot => slot.containsPoint(x, y)) is { item: { } item } clicked)
            clicked.item = Game1.player.addItemToInventory(item);
        if (privateButtons.Concat(Buttons).FirstOrDefault(button => button.containsPoint(x, y)) is not { } pressed)
            return;
        Game1.player.mailReceived.Add($"clicked {pressed.name}");
        if (pressed.name == closedBy)
            exitThisMenu();
    }

    private static Rectangle Cell(int column, int row) => new(272 + column * 72, 164 + row * 96, 64, 64);
}
