namespace Microsoft.Xna.Framework;

public partial struct Vector2 : IEquatable<Vector2>
{
    public float X;
    public float Y;

    public Vector2(float x, float y) => (X, Y) = (x, y);
    public Vector2(float value) => X = Y = value;

    public static Vector2 Zero => default;
    public static Vector2 One => new(1, 1);
    public static Vector2 UnitX => new(1, 0);
    public static Vector2 UnitY => new(0, 1);

    public static float Distance(Vector2 value1, Vector2 value2) => (value1 - value2).Length();
    public static float DistanceSquared(Vector2 value1, Vector2 value2) => (value1 - value2).LengthSquared();
    public static Vector2 Normalize(Vector2 value) => value / value.Length();
    public void Normalize() => this /= Length();
    public float Length() => MathF.Sqrt(LengthSquared());
    public float LengthSquared() => X * X + Y * Y;
    public Point ToPoint() => new((int)X, (int)Y);

    public static Vector2 operator +(Vector2 value1, Vector2 value2) => new(value1.X + value2.X, value1.Y + value2.Y);
    public static Vector2 operator -(Vector2 value1, Vector2 value2) => new(value1.X - value2.X, value1.Y - value2.Y);
    public static Vector2 operator -(Vector2 value) => new(-value.X, -value.Y);
    public static Vector2 operator *(Vector2 value1, Vector2 value2) => new(value1.X * value2.X, value1.Y * value2.Y);
    public static Vector2 operator *(Vector2 value, float scaleFactor) => value * new Vector2(scaleFactor);
    public static Vector2 operator *(float scaleFactor, Vector2 value) => value * scaleFactor;
    public static Vector2 operator /(Vector2 value1, Vector2 value2) => new(value1.X / value2.X, value1.Y / value2.Y);
    public static Vector2 operator /(Vector2 value1, float divider) => value1 / new Vector2(divider);
    public static bool operator ==(Vector2 value1, Vector2 value2) => value1.Equals(value2);
    public static bool operator !=(Vector2 value1, Vector2 value2) => !value1.Equals(value2);

    public bool Equals(Vector2 other) => X == other.X && Y == other.Y;
    public override bool Equals(object? obj) => obj is Vector2 other && Equals(other);
    public override int GetHashCode() => X.GetHashCode() * 397 ^ Y.GetHashCode();
    public override string ToString() => $"{{X:{X} Y:{Y}}}";
}
