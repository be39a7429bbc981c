namespace StardewValley.Objects
{
    public partial class Chest : Object
    {
        private bool isOpen;

        public readonly NetMutex mutex = new();
        public readonly NetBool playerChest = new(), fridge = new();
        public readonly NetInt frameCounter = new(-1);

        public Chest(bool playerChest, Vector2 tileLocation, string itemId = "130") : base(tileLocation, itemId) => this.playerChest.Value = playerChest;

        public enum SpecialChestTypes { None, MiniShippingBin, JunimoChest, AutoLoader, Enricher, Mill, BigChest }

        public Inventory Items { get; } = new();
        public SpecialChestTypes SpecialChestType { get; set; }

        public NetMutex GetMutex() => mutex;
        public IInventory GetItemsForPlayer() => Items;
        public virtual void clearNulls() => Items.RemoveEmptySlots();
        public override bool performToolAction(Tool t) => !IsTreasure && !Items.HasAny() && base.performToolAction(t);
        public virtual int GetActualCapacity() => SpecialChestType switch { SpecialChestTypes.None => 36, SpecialChestTypes.BigChest => 70, _ => 9 };

        public virtual void ShowMenu()
        {
            clearNulls();
            Game1.activeClickableMenu = new ItemGrabMenu(Items, this) { organizeButton = new(new Rectangle(1060, 200, 64, 64)) };
        }

        /// <summary>Gives back what did not fit, or null. It does not take the item from whoever holds it.</summary>
        public virtual Item? addItem(Item item)
        {
            clearNulls();
            if (Items.Any(stack => stack!.canStackWith(item) && (item.Stack = stack.addToStack(item)) <= 0))
                return null;
            if (Items.Count >= GetActualCapacity())
                return item;
            Items.Add(item);
            return null;
        }

        /// <summary>Answers only to a real click.</summary>
        public override bool checkForAction(Farmer who, bool justCheckingForActivity = false)
        {
            if (IsTreasure && !justCheckingForActivity)
                return OpenTreasure();
            if (justCheckingForActivity || !Game1.didPlayerJustRightClick(true))
                return justCheckingForActivity;
            mutex.RequestLock(() => frameCounter.Value = 5);
            return true;
        }

        /// <summary>Only a chest that opened its own lid unlocks itself. Any other lock stays until it is released.</summary>
        public override void updateWhenCurrentLocation(GameTime time)
        {
            mutex.Update(Location);
            if (IsTreasure)
                RaiseTreasureLid();
            if (!mutex.IsLockHeld())
                return;
            if (frameCounter.Value > 0 && --frameCounter.Value == 0)
            {
                (frameCounter.Value, isOpen) = (-1, true);
                ShowMenu();
            }
            else if (isOpen && Game1.activeClickableMenu is null)
            {
                isOpen = false;
                mutex.ReleaseLock();
            }
        }

        [Setup]
        internal static void Register()
        {
            Hooks.Place.Add((item, location, tile, _) => item.QualifiedItemId is "(BC)130" or "(BC)BigChest"
                ? location.objects.TryAdd(tile, new Chest(true, tile, item.ItemId) { SpecialChestType = item.ItemId == "130" ? default : SpecialChestTypes.BigChest })
                : null);
            Hooks.Tick += time => Game1.currentLocation.Fridge?.updateWhenCurrentLocation(time);
        }
    }
}

namespace StardewValley
{
    public partial class GameLocation
    {
        /// <summary>A kitchen's fridge is part of the map, and not among the objects.</summary>
        internal Chest? Fridge { get; set; }

        public virtual Chest? GetFridge(bool onlyUnlocked = true) => Fridge;
        public virtual Point? GetFridgePosition() => Fridge is null ? null : Tiles.At(Fridge.TileLocation);
    }
}
