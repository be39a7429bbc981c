namespace StardewValley
{
    public partial class Game1
    {
        public static MineShaft? mine => locationRequest?.Location as MineShaft ?? currentLocation as MineShaft;
        public static int CurrentMineLevel => (currentLocation as MineShaft)?.mineLevel ?? 0;

        public static void enterMine(int whatLevel, int? forceLayout = null) => warpFarmer(MineShaft.GetLevelName(whatLevel), 6, 6, 2);

        static partial void FindGeneratedLocation(string name, ref GameLocation? location) => location = MineShaft.Find(name);
    }
}

namespace StardewValley.Menus
{
    /// <summary>One button for the surface and for each fifth level reached, named by its number.</summary>
    public partial class MineElevatorMenu : IClickableMenu
    {
        public List<ClickableComponent> elevators = new();

        public MineElevatorMenu() : base(400, 200, 480, 240, true)
        {
            for (int stop = 0; stop <= MineShaft.lowestLevelReached / 5; stop++)
                elevators.Add(new ClickableComponent(new Rectangle(420 + stop % 10 * 44, 240 + stop / 10 * 44, 44, 44), $"{stop * 5}"));
        }

        public override void receiveLeftClick(int x, int y, bool playSound = true)
        {
            if (elevators.FirstOrDefault(button => button.containsPoint(x, y)) is not { } chosen)
                base.receiveLeftClick(x, y, playSound);
            else if (int.Parse(chosen.name) is var level && level != Game1.CurrentMineLevel)
            {
                if (level == 0)
                    Game1.warpFarmer("Mine", 17, 4, true);
                else
                    Game1.enterMine(level);
                Game1.exitActiveMenu();
            }
        }
    }
}
