namespace Microsoft.Xna.Framework.Input;

public enum ButtonState { Released, Pressed }

public partial struct MouseState
{
    public MouseState(int x, int y, int scrollWheel, ButtonState leftButton, ButtonState middleButton,
        ButtonState rightButton, ButtonState xButton1, ButtonState xButton2)
    {
        (X, Y, ScrollWheelValue) = (x, y, scrollWheel);
        (LeftButton, MiddleButton, RightButton) = (leftButton, middleButton, rightButton);
        (XButton1, XButton2) = (xButton1, xButton2);
    }

    public int X { get; }
    public int Y { get; }
    public int ScrollWheelValue { get; }
    public ButtonState LeftButton { get; }
    public ButtonState MiddleButton { get; }
    public ButtonState RightButton { get; }
    public ButtonState XButton1 { get; }
    public ButtonState XButton2 { get; }
    public Point Position => new(X, Y);
}
