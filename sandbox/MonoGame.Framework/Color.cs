namespace Microsoft.Xna.Framework;

public partial struct Color : IEquatable<Color>
{
    public Color(int r, int g, int b) : this(r, g, b, 255) { }
    public Color(int r, int g, int b, int alpha) => (R, G, B, A) = (Channel(r), Channel(g), Channel(b), Channel(alpha));
    public Color(byte r, byte g, byte b, byte alpha) => (R, G, B, A) = (r, g, b, alpha);

    public byte R { get; set; }
    public byte G { get; set; }
    public byte B { get; set; }
    public byte A { get; set; }

    public static Color Transparent => default;
    public static Color Black => new(0, 0, 0);
    public static Color Blue => new(0, 0, 255);
    public static Color Brown => new(165, 42, 42);
    public static Color Cyan => new(0, 255, 255);
    public static Color DarkBlue => new(0, 0, 139);
    public static Color DarkGray => new(169, 169, 169);
    public static Color DarkGreen => new(0, 100, 0);
    public static Color DarkRed => new(139, 0, 0);
    public static Color DimGray => new(105, 105, 105);
    public static Color Gold => new(255, 215, 0);
    public static Color Gray => new(128, 128, 128);
    public static Color Green => new(0, 128, 0);
    public static Color LightBlue => new(173, 216, 230);
    public static Color LightGray => new(211, 211, 211);
    public static Color LightGreen => new(144, 238, 144);
    public static Color Orange => new(255, 165, 0);
    public static Color OrangeRed => new(255, 69, 0);
    public static Color Purple => new(128, 0, 128);
    public static Color Red => new(255, 0, 0);
    public static Color Wheat => new(245, 222, 179);
    public static Color White => new(255, 255, 255);
    public static Color Yellow => new(255, 255, 0);

    public static Color Multiply(Color value, float scale) =>
        new((int)(value.R * scale), (int)(value.G * scale), (int)(value.B * scale), (int)(value.A * scale));

    public static Color operator *(Color value, float scale) => Multiply(value, scale);
    public static Color operator *(float scale, Color value) => Multiply(value, scale);
    public static bool operator ==(Color a, Color b) => a.Equals(b);
    public static bool operator !=(Color a, Color b) => !a.Equals(b);

    public bool Equals(Color other) => (R, G, B, A) == (other.R, other.G, other.B, other.A);
    public override bool Equals(object? obj) => obj is Color other && Equals(other);
    public override int GetHashCode() => HashCode.Combine(R, G, B, A);
    public override string ToString() => $"{{R:{R} G:{G} B:{B} A:{A}}}";

    private static byte Channel(int value) => (byte)Math.Clamp(value, 0, 255);
}
