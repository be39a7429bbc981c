namespace Microsoft.Xna.Framework;

public partial struct Rectangle : IEquatable<Rectangle>
{
    public int X;
    public int Y;
    public int Width;
    public int Height;

    public Rectangle(int x, int y, int width, int height) => (X, Y, Width, Height) = (x, y, width, height);
    public Rectangle(Point location, Point size) : this(location.X, location.Y, size.X, size.Y) { }

    public static Rectangle Empty => default;
    public readonly int Left => X;
    public readonly int Top => Y;
    public readonly int Right => X + Width;
    public readonly int Bottom => Y + Height;
    public readonly bool IsEmpty => this == Empty;
    public readonly Point Center => new(X + Width / 2, Y + Height / 2);
    public Point Location { readonly get => new(X, Y); set => (X, Y) = value; }
    public Point Size { readonly get => new(Width, Height); set => (Width, Height) = value; }

    public readonly bool Contains(int x, int y) => X <= x && x < Right && Y <= y && y < Bottom;
    public readonly bool Contains(float x, float y) => X <= x && x < Right && Y <= y && y < Bottom;
    public readonly bool Contains(Point value) => Contains(value.X, value.Y);
    public readonly bool Contains(Vector2 value) => Contains(value.X, value.Y);
    public readonly bool Contains(Rectangle value) =>
        X <= value.X && value.Right <= Right && Y <= value.Y && value.Bottom <= Bottom;
    public readonly bool Intersects(Rectangle value) =>
        value.X < Right && X < value.Right && value.Y < Bottom && Y < value.Bottom;

    public void Offset(int offsetX, int offsetY) => Location += new Point(offsetX, offsetY);
    public void Offset(Point amount) => Location += amount;
    public void Inflate(int horizontalAmount, int verticalAmount) =>
        this = Between(X - horizontalAmount, Y - verticalAmount, Right + horizontalAmount, Bottom + verticalAmount);

    public static Rectangle Union(Rectangle value1, Rectangle value2) => Between(
        Math.Min(value1.X, value2.X), Math.Min(value1.Y, value2.Y),
        Math.Max(value1.Right, value2.Right), Math.Max(value1.Bottom, value2.Bottom));

    public static Rectangle Intersect(Rectangle value1, Rectangle value2) => !value1.Intersects(value2) ? Empty : Between(
        Math.Max(value1.X, value2.X), Math.Max(value1.Y, value2.Y),
        Math.Min(value1.Right, value2.Right), Math.Min(value1.Bottom, value2.Bottom));

    public static bool operator ==(Rectangle a, Rectangle b) => a.Equals(b);
    public static bool operator !=(Rectangle a, Rectangle b) => !a.Equals(b);

    public readonly bool Equals(Rectangle other) => Location == other.Location && Size == other.Size;
    public override readonly bool Equals(object? obj) => obj is Rectangle other && Equals(other);
    public override readonly int GetHashCode() => HashCode.Combine(X, Y, Width, Height);
    public override readonly string ToString() => $"{{X:{X} Y:{Y} Width:{Width} Height:{Height}}}";

    private static Rectangle Between(int left, int top, int right, int bottom) => new(left, top, right - left, bottom - top);
}
