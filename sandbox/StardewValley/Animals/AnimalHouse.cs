namespace StardewValley
{
    public partial class GameLocation
    {
        public GameLocation GetRootLocation() => GetParentLocation() ?? this;
    }

    /// <summary>The inside of a coop or barn. Hay lies on its troughs as ordinary objects.</summary>
    public partial class AnimalHouse : GameLocation
    {
        internal const string Hay = "(O)178";

        public readonly NetInt animalLimit = new(4);
        public readonly NetLongList animalsThatLiveHere = new();

        public AnimalHouse(string mapPath, string name) : base(mapPath, name) { }

        public bool isFull() => animalsThatLiveHere.Count >= animalLimit.Value;

        /// <summary>A deluxe building refills its benches from the silos, after the animals have eaten.</summary>
        public override void DayUpdate(int dayOfMonth)
        {
            base.DayUpdate(dayOfMonth);
            if (TryGetMapProperty("AutoFeed", out _))
                feedAllAnimals();
        }

        public void feedAllAnimals()
        {
            NetInt silo = GetRootLocation().piecesOfHay;
            foreach (Point tile in Tiles.Of(this).Where(tile => IsTrough(this, tile)))
                if (silo.Value > 0 && objects.TryAdd(Tiles.Key(tile), new Object(Hay, 1)))
                    silo.Value--;
        }

        public void adoptAnimal(FarmAnimal animal)
        {
            animal.home = ParentBuilding;
            animalsThatLiveHere.Add(animal.myID.Value);
            animal.MoveTo(this, new Point(Math.Min(Width - 2, 3 + 2 * animalsThatLiveHere.Count), 6));
        }

        public override bool checkAction(xTile.Dimensions.Location tileLocation, xTile.Dimensions.Rectangle viewport, Farmer who)
        {
            var tile = new Point(tileLocation.X, tileLocation.Y);
            if (who.ActiveObject?.QualifiedItemId != Hay || !IsTrough(this, tile) || !objects.TryAdd(Tiles.Key(tile), new Object(Hay, 1)))
                return base.checkAction(tileLocation, viewport, who);
            who.reduceActiveItemByOne();
            return true;
        }

        /// <summary>An auto-grabber is an ordinary object that holds a chest.</summary>
        internal bool Grab(string produce)
        {
            if (objects.Values.FirstOrDefault(item => item.QualifiedItemId == "(BC)165") is not { } grabber)
                return false;
            var store = (Chest)(grabber.heldObject.Value ??= new Chest(false, Vector2.Zero));
            return grabber.showNextIndex.Value = store.addItem(new Object(produce, 1)) is null;
        }

        internal static bool IsTrough(GameLocation location, Point tile) => location.doesTileHaveProperty(tile.X, tile.Y, "Trough", "Back") is not null;

        [Setup]
        internal static void RegisterHopper() =>
            Hooks.ObjectAction.Add((item, who, probe) => item.QualifiedItemId == "(BC)99" && item.Location is AnimalHouse house ? probe || house.DrawHay(who) : null);

        /// <summary>Needs empty hands and an empty slot, even when the bag already holds hay.</summary>
        private bool DrawHay(Farmer who)
        {
            if (who.ActiveObject is not null)
                return false;
            NetInt silo = GetRootLocation().piecesOfHay;
            int room = animalLimit.Value - objects.Values.Count(item => item.QualifiedItemId == Hay);
            int count = Math.Min(Math.Min(Math.Max(1, animalsThatLiveHere.Count), silo.Value), room);
            if (who.isInventoryFull())
                Game1.showRedMessage("Inventory Full");
            else if (silo.Value == 0)
                Game1.drawObjectDialogue("The hopper is empty.");
            else if (count > 0 && who.addItemToInventoryBool(ItemRegistry.Create(Hay, count)))
                silo.Value -= count;
            return true;
        }
    }
}

namespace StardewValley.Buildings
{
    public partial class Building
    {
        public readonly NetBool animalDoorOpen = new();

        public virtual void ToggleAnimalDoor(Farmer who) => animalDoorOpen.Value = !animalDoorOpen.Value;

        /// <summary>The animal door answers only to a real click.</summary>
        partial void OnAction(Vector2 tile, Farmer who, ref bool handled)
        {
            handled = !isUnderConstruction() && animalDoor.X >= 0 && tile == new Vector2(tileX.Value + animalDoor.X, tileY.Value + animalDoor.Y) && Game1.didPlayerJustRightClick(true);
            if (handled)
                ToggleAnimalDoor(who);
        }
    }
}
