using StardewValley.Characters;

namespace StardewValley.Characters
{
    /// <summary>Stays where it is put, and takes one pat a day.</summary>
    public partial class Pet : NPC
    {
        private int lastPetDay = -1;

        public NetInt friendshipTowardFarmer = new();

        public Pet(int xTile, int yTile, string petBreed, string petType) => (Name, Position) = (petType, new Vector2(xTile * 64, yTile * 64));

        public override bool IsVillager => false;

        public override void update(GameTime time, GameLocation location) { }
        public override void dayUpdate(int dayOfMonth) { }

        public override bool checkAction(Farmer who, GameLocation l)
        {
            if (lastPetDay == Game1.Date.TotalDays)
                return false;
            lastPetDay = Game1.Date.TotalDays;
            friendshipTowardFarmer.Value += 12;
            return true;
        }
    }
}

namespace StardewValley
{
    public partial class Utility
    {
        public static List<Pet> getAllPets() => Game1.locations.SelectMany(location => location.characters.OfType<Pet>()).ToList();
    }
}
