namespace xTile.Dimensions;

public partial struct Location
{
    public int X;
    public int Y;

    public Location(int x, int y) => (X, Y) = (x, y);

    public static Location Origin => default;
}

public partial struct Size
{
    public int Width;
    public int Height;

    public Size(int width, int height) => (Width, Height) = (width, height);
}

public partial struct Rectangle
{
    public Location Location;
    public Size Size;

    public Rectangle(Location location, Size size) => (Location, Size) = (location, size);
    public Rectangle(int x, int y, int width, int height) : this(new Location(x, y), new Size(width, height)) { }

    public int X { get => Location.X; set => Location.X = value; }
    public int Y { get => Location.Y; set => Location.Y = value; }
    public int Width { get => Size.Width; set => Size.Width = value; }
    public int Height { get => Size.Height; set => Size.Height = value; }
}
