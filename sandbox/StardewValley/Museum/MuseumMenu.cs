namespace StardewValley.Menus
{
    public partial class MenuWithInventory
    {
        public void movePosition(int dx, int dy)
        {
            inventory.xPositionOnScreen += dx;
            inventory.yPositionOnScreen += dy;
            foreach (ClickableComponent component in inventory.inventory.Append(okButton!))
                (component.bounds.X, component.bounds.Y) = (component.bounds.X + dx, component.bounds.Y + dy);
        }
    }

    /// <summary>Takes one piece from the bag to the cursor, and puts it on the map's tile under the click. No click counts during its fades.</summary>
    public partial class MuseumMenu : MenuWithInventory
    {
        public const int startingState = 0, placingInMuseumState = 1, exitingState = 2;

        private const int FadeMilliseconds = 800;

        private readonly xTile.Dimensions.Location viewBefore = Game1.viewport.Location;
        private bool holdingMuseumPiece;

        public int fadeTimer = FadeMilliseconds, state, menuPositionOffset;
        public bool menuMovingDown;
        public LibraryMuseum Museum;

        public MuseumMenu(InventoryMenu.highlightThisItem highlighterMethod)
        {
            inventory.highlightMethod = highlighterMethod;
            Game1.player.forceCanMove();
            Museum = Game1.currentLocation as LibraryMuseum ?? throw new InvalidOperationException("The farmer is not in the museum.");
        }

        /// <summary>A piece that was put back in the bag leaves the menu lowered, and it cannot close until that is undone.</summary>
        public override bool readyToClose() => heldItem is null && !holdingMuseumPiece && !menuMovingDown;

        public virtual void ReturnToDonatableItems() => menuMovingDown = holdingMuseumPiece = false;

        public override void receiveKeyPress(Microsoft.Xna.Framework.Input.Keys key)
        {
            if (fadeTimer > 0 || !Game1.options.doesInputListContain(Game1.options.menuButton, key))
                return;
            if (readyToClose())
                (state, fadeTimer) = (exitingState, 500);
            else if (!holdingMuseumPiece)
            {
                ReturnHeldItem();
                ReturnToDonatableItems();
            }
        }

        public override void receiveLeftClick(int x, int y, bool playSound = true)
        {
            if (fadeTimer > 0)
                return;
            var tile = new Point((int)(Utility.ModifyCoordinateFromUIScale(x) + Game1.viewport.X) / 64, (int)(Utility.ModifyCoordinateFromUIScale(y) + Game1.viewport.Y) / 64);
            if (heldItem is null)
                PickUp(x, y, Tiles.Key(tile));
            else if (holdingMuseumPiece || (heldItem = inventory.leftClick(x, y, heldItem)) is not null)
                Place(heldItem, tile);
            if (okButton!.containsPoint(x, y) && readyToClose())
                (state, fadeTimer) = (exitingState, FadeMilliseconds);
        }

        public override void update(GameTime time)
        {
            if (fadeTimer > 0 && (fadeTimer -= Game1.Elapsed) <= 0)
                EndFade();
            int shift = menuMovingDown ? (menuPositionOffset < height / 3 ? 8 : 0) : (menuPositionOffset > 0 ? -8 : 0);
            menuPositionOffset += shift;
            movePosition(0, shift);
        }

        protected override void cleanupBeforeExit() => ReturnHeldItem();

        private void ReturnHeldItem()
        {
            if (heldItem is not null && Game1.player.addItemToInventory(heldItem) is { } rest)
                Game1.createItemDebris(rest, Game1.player.Position, -1);
            heldItem = null;
        }

        /// <summary>An empty hand lifts a piece off its table, even through the OK button.</summary>
        private void PickUp(int x, int y, Vector2 tile)
        {
            heldItem = inventory.Take(x, y, 1);
            if (heldItem is null && !inventory.isWithinBounds(x, y) && Museum.museumPieces.TryGetValue(tile, out string? piece))
            {
                Museum.museumPieces.Remove(tile);
                (heldItem, holdingMuseumPiece) = (ItemRegistry.Create(piece), true);
            }
            menuMovingDown |= heldItem is not null;
        }

        private void Place(Item piece, Point tile)
        {
            if (!Museum.isTileSuitableForMuseumPiece(tile.X, tile.Y) || !Museum.isItemSuitableForDonation(piece))
                return;
            Museum.museumPieces.Add(Tiles.Key(tile), piece.ItemId);
            Game1.player.completeQuest("24");
            heldItem = --piece.Stack > 0 ? piece : null;
            ReturnToDonatableItems();
        }

        /// <summary>Only the way out through its fades gives the view back to the farmer.</summary>
        private void EndFade()
        {
            if (state == placingInMuseumState)
                return;
            if (state > exitingState)
            {
                exitThisMenuNoSound();
                return;
            }
            Game1.viewportFreeze = state == startingState;
            Game1.viewport.Location = state == startingState ? new(1152, 128) : viewBefore;
            (state, fadeTimer) = (state + 1, FadeMilliseconds);
        }
    }
}

namespace StardewValley
{
    public partial class Game1
    {
        [Setup]
        internal static void SetUpView() => Hooks.NewGame += () => viewport.Location = default;
    }

    public partial class Utility
    {
        public static float ModifyCoordinateFromUIScale(float coordinate) => coordinate * Game1.options.uiScale / Game1.options.zoomLevel;
        public static float ModifyCoordinateForUIScale(float coordinate) => coordinate / Game1.options.uiScale * Game1.options.zoomLevel;
    }
}
