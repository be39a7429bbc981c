using Microsoft.Xna.Framework.Input;
using StardewValley.Util;

namespace StardewValley;

/// <summary>One tick, in the order of the game's own, and the controls.</summary>
public partial class Game1
{
    protected static IInputSimulator? inputSimulator;

    public static InputState input = new();
    public static KeyboardState oldKBState;
    public static MouseState oldMouseState;
    public static bool wasMouseVisibleThisFrame = true;
    public static float pauseTime;

    public static bool HostPaused => netWorldState.Value.IsPaused;

    /// <summary>Whole milliseconds, as the game's timers see them: 16 a tick.</summary>
    internal static int Elapsed => currentGameTime.ElapsedGameTime.Milliseconds;

    public static int getMouseX() => input.GetMouseState().X;
    public static int getMouseY() => input.GetMouseState().Y;

    public static bool didPlayerJustRightClick(bool ignoreNonMouseHeldInput = false) => IsHeld(options.actionButton) && !WasHeld(options.actionButton);

    public static bool tryToCheckAt(Vector2 grabTile, Farmer who) =>
        Utility.tileWithinRadiusOfPlayer((int)grabTile.X, (int)grabTile.Y, 1, player)
        && currentLocation.checkAction(new xTile.Dimensions.Location((int)grabTile.X, (int)grabTile.Y), viewport, who);

    /// <summary>Aims at the mouse, wherever that happens to be.</summary>
    public static bool pressUseToolButton()
    {
        if (fadeToBlack || player.UsingTool || !player.CanMove || player.isRidingHorse())
            return false;
        player.toolPower.Value = player.toolHold.Value = 0;
        player.lastClick = new Vector2(getMouseX() + viewport.X, getMouseY() + viewport.Y);
        if (player.CurrentTool is not null)
            player.BeginUsingTool();
        else if (player.ActiveObject is { } held && player.GetToolLocation() is var aim)
            Utility.tryToPlaceItem(currentLocation, held, (int)aim.X, (int)aim.Y);
        return false;
    }

    internal static bool IsHeld(InputButton[] buttons) => IsDown(buttons, input.GetKeyboardState(), input.GetMouseState());
    internal static bool WasHeld(InputButton[] buttons) => IsDown(buttons, oldKBState, oldMouseState);

    internal static void Tick(GameTime time)
    {
        GameThread.Check();
        currentGameTime = time;
        ticks++;
        keyboardDispatcher.Poll();
        if (TicksUntilHostAnswers > 0 && --TicksUntilHostAnswers > 0)
            return;
        if (!Simulation.IsLoaded || (multiplayerMode == 0 && (paused || (!game1.IsActive && options.pauseWhenOutOfFocus))))
            return;
        Hooks.Tick?.Invoke(time);
        if (activeClickableMenu is null && endOfNightMenus.Count > 0)
            activeClickableMenu = endOfNightMenus.Pop();
        if (activeClickableMenu is { } menu)
            UpdateMenu(menu.Innermost, time);
        else if ((pauseTime = Math.Max(0, pauseTime - Elapsed)) == 0 && !HostPaused && !globalFade && !freezeControls && (game1.IsActive || inputSimulator is not null))
            UpdateControls();
        if (showingEndOfNightStuff)
        {
            if (activeClickableMenu is null && endOfNightMenus.Count == 0)
                WakeUp();
            return;
        }
        if (IsMultiplayer || activeClickableMenu is null)
            UpdateClock();
        player.Update(time, player.currentLocation);
        UpdateLocations(time);
        UpdateFade();
        player.CanMove &= !dialogueUp;
        hudMessages.RemoveAll(message => (message.timeLeft -= Elapsed) <= 0);
        PassOutIfSpent();
        UpdateChatBox();
    }

    private static bool IsDown(InputButton[] buttons, KeyboardState keys, MouseState mouse)
    {
        foreach (InputButton button in buttons)
            if (button.mouseLeft ? mouse.LeftButton == ButtonState.Pressed : button.mouseRight ? mouse.RightButton == ButtonState.Pressed : keys.IsKeyDown(button.key))
                return true;
        return false;
    }

    private static void UpdateLocations(GameTime time)
    {
        GameLocation here = player.currentLocation;
        here.UpdateWhenCurrentLocation(time);
        if (!locations.Contains(here) && here.ParentBuilding is null)
            here.updateEvenIfFarmerIsntHere(time);
        foreach (GameLocation location in locations)
            location.updateEvenIfFarmerIsntHere(time);
    }

    /// <summary>An unfocused menu is updated but gets no input.</summary>
    private static void UpdateMenu(IClickableMenu menu, GameTime time)
    {
        var (keys, mouse) = (input.GetKeyboardState(), input.GetMouseState());
        if (game1.IsActive)
            menu.performHoverAction(mouse.X, mouse.Y);
        menu.update(time);
        if (!game1.IsActive)
            return;
        if (mouse.LeftButton == ButtonState.Pressed && oldMouseState.LeftButton != ButtonState.Pressed)
            activeClickableMenu?.Innermost.receiveLeftClick(mouse.X, mouse.Y);
        else if (mouse.RightButton == ButtonState.Pressed && oldMouseState.RightButton != ButtonState.Pressed)
            activeClickableMenu?.Innermost.receiveRightClick(mouse.X, mouse.Y);
        foreach (Keys key in keys.GetPressedKeys().Where(key => !oldKBState.IsKeyDown(key)))
            activeClickableMenu?.Innermost.receiveKeyPress(key);
        (oldKBState, oldMouseState) = (keys, mouse);
    }

    private static void UpdateControls()
    {
        static bool Pressed(InputButton[] buttons) => IsHeld(buttons) && !WasHeld(buttons);
        static bool Released(InputButton[] buttons) => !IsHeld(buttons) && WasHeld(buttons);
        InputButton[][] moves = { options.moveUpButton, options.moveRightButton, options.moveDownButton, options.moveLeftButton };
        bool[] pressed = Array.ConvertAll(moves, Pressed), released = Array.ConvertAll(moves, Released), held = Array.ConvertAll(moves, IsHeld);
        bool act = Pressed(options.actionButton), use = Pressed(options.useToolButton), letGo = Released(options.useToolButton), switchTool = false, add = false, cancel = false;
        if (input.GetKeyboardState().IsKeyDown(Keys.Escape))
            inputSimulator = null;
        inputSimulator?.SimulateInput(
            ref act, ref switchTool, ref use, ref letGo, ref add, ref cancel,
            ref pressed[0], ref pressed[1], ref pressed[3], ref pressed[2],
            ref released[0], ref released[1], ref released[3], ref released[2],
            ref held[0], ref held[1], ref held[3], ref held[2]);

        if (letGo && player.UsingTool && player.canReleaseTool)
            player.EndUsingTool();
        if (!IsChatting && player.CanMove && player.freezePause <= 0 && (!eventUp || isFestival()))
        {
            if (act && !tryToCheckAt(player.GetGrabTile(), player))
                player.mount?.checkAction(player, currentLocation);
            else if (use && !eventUp)
                pressUseToolButton();
            Steer(held, released);
        }
        (oldKBState, oldMouseState) = (input.GetKeyboardState(), input.GetMouseState());
    }

    private static void Steer(bool[] held, bool[] released)
    {
        player.setRunning(options.autoRun != IsHeld(options.runButton));
        for (int direction = 0; direction < 4; direction++)
            if (held[direction])
                player.setMoving((byte)(1 << direction));
        player.movementDirections.RemoveAll(direction => released[direction] || !held[direction]);
        if (!held.Contains(true) && !player.UsingTool)
            player.Halt();
    }
}
