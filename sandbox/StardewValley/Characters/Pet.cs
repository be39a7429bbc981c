using StardewValley.Characters;

namespace StardewValley.Characters
{
    /// <summary>Takes one pat a day. It wakes by its bowl, or indoors in the rain or without one, and stays there.</summary>
    public partial class Pet : NPC
    {
        private const int MostFriendship = 1000;

        public readonly NetString petType = new();
        public NetGuid petId = new(Guid.NewGuid());
        public NetInt friendshipTowardFarmer = new();
        public NetBool grantedFriendshipForPet = new();
        public NetLongDictionary<int, NetInt> lastPetDay = new();

        public Pet(int xTile, int yTile, string petBreed, string petType) => (Name, this.petType.Value, Position) = (petType, petType, new Vector2(xTile * 64, yTile * 64));

        public override bool IsVillager => false;

        public PetBowl? GetPetBowl() => Bowls.FirstOrDefault(bowl => bowl.petId.Value == petId.Value);
        public override void update(GameTime time, GameLocation location) { }

        public override void dayUpdate(int dayOfMonth)
        {
            if (GetPetBowl() is null)
                Bowls.FirstOrDefault(bowl => !bowl.HasPet())?.AssignPet(this);
            PetBowl? own = GetPetBowl();
            Befriend(own is null ? -10 : own.watered.Value ? 6 : 0);
            if (own is not null)
                own.watered.Value = false;
            grantedFriendshipForPet.Value = false;
            if (own is null || Game1.getFarm().IsRainingHere())
                MoveTo(Utility.getHomeOfFarmer(Game1.player), new Point(6, 5));
            else
                MoveTo(Game1.getFarm(), own.GetPetSpot());
        }

        /// <summary>The friendship comes with a lock, a tick after the pat.</summary>
        public override bool checkAction(Farmer who, GameLocation l)
        {
            if (lastPetDay.TryGetValue(who.UniqueMultiplayerID, out int day) && day == Game1.Date.TotalDays)
                return false;
            lastPetDay[who.UniqueMultiplayerID] = Game1.Date.TotalDays;
            DelayedAction.functionAfterDelay(GrantFriendship, 0);
            return true;
        }

        [Setup]
        internal static void RegisterPets() => Hooks.Overnight += () => Utility.getAllPets().ForEach(pet => pet.dayUpdate(Game1.dayOfMonth));

        private static IEnumerable<PetBowl> Bowls => Game1.getFarm().buildings.OfType<PetBowl>();

        private void Befriend(int points) => friendshipTowardFarmer.Value = Math.Clamp(friendshipTowardFarmer.Value + points, 0, MostFriendship);

        private void GrantFriendship()
        {
            Befriend(grantedFriendshipForPet.Value ? 0 : 12);
            grantedFriendshipForPet.Value = true;
        }

        private void MoveTo(GameLocation location, Point tile)
        {
            currentLocation.characters.Remove(this);
            Position = Tiles.Key(tile) * 64;
            location.characters.Add(this);
        }
    }
}

namespace StardewValley.Buildings
{
    /// <summary>Of its four tiles only the top right is the bowl, and takes water.</summary>
    public partial class PetBowl : Building
    {
        public readonly NetBool watered = new();
        public readonly NetGuid petId = new(Guid.Empty);

        public PetBowl(Vector2 tileLocation) : base("Pet Bowl", tileLocation) { }

        public bool HasPet() => petId.Value != Guid.Empty;
        public virtual void AssignPet(Pet pet) => petId.Value = pet.petId.Value;
        public virtual Point GetPetSpot() => new(tileX.Value, tileY.Value + 1);
        public override void performToolAction(Tool t, int tileX, int tileY) => watered.Value |= t is WateringCan && IsBowl(tileX, tileY);

        public override bool doesTileHaveProperty(int tile_x, int tile_y, string property_name, string layer_name, ref string? property_value)
        {
            if (property_name != "PetBowl" || layer_name != "Buildings" || !IsBowl(tile_x, tile_y))
                return false;
            property_value = "";
            return true;
        }

        private bool IsBowl(int x, int y) => x == tileX.Value + 1 && y == tileY.Value;
    }
}

namespace StardewValley
{
    public partial class Utility
    {
        public static List<Pet> getAllPets() => Game1.locations.SelectMany(location => location.characters.OfType<Pet>()).ToList();
    }
}
