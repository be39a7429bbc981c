using StardewValley.Util;

namespace WheatStook.Bridge;

/// <summary>Holds one movement key, through the game's own input hook.</summary>
public sealed class InputHook : IInputSimulator
{
    /// <summary>0 up, 1 right, 2 down or 3 left. Anything else holds no key.</summary>
    public int Direction { get; set; } = -1;

    public void SimulateInput(
        ref bool actionButtonPressed, ref bool switchToolButtonPressed, ref bool useToolButtonPressed,
        ref bool useToolButtonReleased, ref bool addItemToInventoryButtonPressed, ref bool cancelButtonPressed,
        ref bool moveUpPressed, ref bool moveRightPressed, ref bool moveLeftPressed, ref bool moveDownPressed,
        ref bool moveUpReleased, ref bool moveRightReleased, ref bool moveLeftReleased, ref bool moveDownReleased,
        ref bool moveUpHeld, ref bool moveRightHeld, ref bool moveLeftHeld, ref bool moveDownHeld)
    {
        // The flags arrive filled from real input, which is stale while the window is unfocused.
        actionButtonPressed = switchToolButtonPressed = useToolButtonPressed = false;
        useToolButtonReleased = addItemToInventoryButtonPressed = cancelButtonPressed = false;
        moveUpPressed = moveRightPressed = moveLeftPressed = moveDownPressed = false;
        moveUpReleased = moveRightReleased = moveLeftReleased = moveDownReleased = false;
        moveUpHeld = Direction == 0;
        moveRightHeld = Direction == 1;
        moveDownHeld = Direction == 2;
        moveLeftHeld = Direction == 3;
    }
}
