using Microsoft.Xna.Framework.Input;

namespace StardewValley
{
    public partial struct InputButton
    {
        public Keys key;
        public bool mouseLeft, mouseRight;

        public InputButton(Keys key) => (this.key, mouseLeft, mouseRight) = (key, false, false);
        public InputButton(bool mouseLeft) => (key, this.mouseLeft, mouseRight) = (default, mouseLeft, !mouseLeft);
    }

    public partial class InputState
    {
        internal KeyboardState Keyboard { get; set; }
        internal MouseState Mouse { get; set; }

        public virtual KeyboardState GetKeyboardState() => Keyboard;
        public virtual MouseState GetMouseState() => Mouse;
    }

    public partial class Options
    {
        public bool pauseWhenOutOfFocus = true, autoRun = true, gamepadControls;
        public InputButton[] actionButton = { new(Keys.X), new(false) }, useToolButton = { new(Keys.C), new(true) };
        public InputButton[] moveUpButton = { new(Keys.W) }, moveRightButton = { new(Keys.D) }, moveDownButton = { new(Keys.S) }, moveLeftButton = { new(Keys.A) };
        public InputButton[] menuButton = { new(Keys.E), new(Keys.Escape) }, chatButton = { new(Keys.T) }, cancelButton = { new(Keys.V) }, runButton = { new(Keys.LeftShift) };

        public float zoomLevel => Zoom;
        public float uiScale => InterfaceScale;

        internal float Zoom { get; set; } = 1;
        internal float InterfaceScale { get; set; } = 1;

        public bool doesInputListContain(InputButton[] list, Keys key) => list.Any(button => button.key == key);

        internal Options Copy() => (Options)MemberwiseClone();
    }

    public partial class WorldDate
    {
        public WorldDate(int year, Season season, int dayOfMonth) => (Year, Season, DayOfMonth) = (year, season, dayOfMonth);

        public int Year { get; set; }
        public Season Season { get; set; }
        public int DayOfMonth { get; set; }
        public int SeasonIndex => (int)Season;
        public DayOfWeek DayOfWeek => (DayOfWeek)(DayOfMonth % 7);

        public int TotalDays
        {
            get => ((Year - 1) * 4 + SeasonIndex) * 28 + DayOfMonth - 1;
            set => (Year, Season, DayOfMonth) = (value / 112 + 1, (Season)(value / 28 % 4), value % 28 + 1);
        }
    }

    public partial class Stats
    {
        public uint DaysPlayed { get; set; }
        public uint FishCaught { get; set; }
        public uint MonstersKilled { get; set; }
    }

    public partial class HUDMessage
    {
        public string message;
        public int whatType;
        public float timeLeft = 3500;

        public HUDMessage(string message) => this.message = message;
        public HUDMessage(string message, int whatType) => (this.message, this.whatType) = (message, whatType);
    }

    public partial class Event
    {
        public bool isFestival;

        internal void Tick(GameTime time) => OnUpdate(time);

        partial void OnUpdate(GameTime time);
    }
}

namespace StardewValley.Events
{
    public partial interface FarmEvent { }
}

namespace StardewValley.Minigames
{
    public partial interface IMinigame { }
}

namespace StardewValley.Util
{
    public partial interface IInputSimulator
    {
        void SimulateInput(
            ref bool actionButtonPressed, ref bool switchToolButtonPressed, ref bool useToolButtonPressed, ref bool useToolButtonReleased,
            ref bool addItemToInventoryButtonPressed, ref bool cancelButtonPressed,
            ref bool moveUpPressed, ref bool moveRightPressed, ref bool moveLeftPressed, ref bool moveDownPressed,
            ref bool moveUpReleased, ref bool moveRightReleased, ref bool moveLeftReleased, ref bool moveDownReleased,
            ref bool moveUpHeld, ref bool moveRightHeld, ref bool moveLeftHeld, ref bool moveDownHeld);
    }
}
