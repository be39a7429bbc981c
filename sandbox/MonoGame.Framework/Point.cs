namespace Microsoft.Xna.Framework;

public partial struct Point : IEquatable<Point>
{
    public int X;
    public int Y;

    public Point(int x, int y) => (X, Y) = (x, y);
    public Point(int value) => X = Y = value;

    public static Point Zero => default;

    public Vector2 ToVector2() => new(X, Y);
    public void Deconstruct(out int x, out int y) => (x, y) = (X, Y);

    public static Point operator +(Point value1, Point value2) => new(value1.X + value2.X, value1.Y + value2.Y);
    public static Point operator -(Point value1, Point value2) => new(value1.X - value2.X, value1.Y - value2.Y);
    public static bool operator ==(Point a, Point b) => a.Equals(b);
    public static bool operator !=(Point a, Point b) => !a.Equals(b);

    public bool Equals(Point other) => X == other.X && Y == other.Y;
    public override bool Equals(object? obj) => obj is Point other && Equals(other);
    public override int GetHashCode() => X * 397 ^ Y;
    public override string ToString() => $"{{X:{X} Y:{Y}}}";
}
