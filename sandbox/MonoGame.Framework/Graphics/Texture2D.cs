namespace Microsoft.Xna.Framework.Graphics;

public abstract partial class GraphicsResource
{
    internal GraphicsResource() { }

    public string Name { get; set; } = "";
}

public abstract partial class Texture : GraphicsResource
{
    protected Texture() { }
}

public partial class Texture2D : Texture
{
    internal Texture2D(string name, int width = 1, int height = 1) => (Name, Width, Height) = (name, width, height);

    public int Width { get; }
    public int Height { get; }
    public Rectangle Bounds => new(0, 0, Width, Height);
}
