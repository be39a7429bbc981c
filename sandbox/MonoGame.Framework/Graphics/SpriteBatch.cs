using Sandbox;

namespace Microsoft.Xna.Framework.Graphics;

[Flags]
public enum SpriteEffects { None = 0, FlipHorizontally = 1, FlipVertically = 2 }

/// <summary>Draws nothing, and records what it was asked to draw.</summary>
public partial class SpriteBatch : GraphicsResource
{
    /// <summary>The current frame, which the host clears before each draw.</summary>
    internal static readonly List<DrawRecord> Recorded = new();

    internal SpriteBatch() { }

    public void Draw(Texture2D texture, Rectangle destinationRectangle, Color color) =>
        Record("texture", texture.Name, destinationRectangle.Location.ToVector2(), destinationRectangle.Size.ToVector2(), color);

    public void Draw(Texture2D texture, Rectangle destinationRectangle, Rectangle? sourceRectangle, Color color) =>
        Draw(texture, destinationRectangle, color);

    public void Draw(Texture2D texture, Vector2 position, Color color) =>
        Record("texture", texture.Name, position, texture.Bounds.Size.ToVector2(), color);

    public void DrawString(SpriteFont spriteFont, string text, Vector2 position, Color color) =>
        Record("text", text, position, spriteFont.MeasureString(text), color);

    public void DrawString(SpriteFont spriteFont, string text, Vector2 position, Color color, float rotation,
        Vector2 origin, float scale, SpriteEffects effects, float layerDepth) =>
        Record("text", text, position - origin * scale, spriteFont.MeasureString(text) * scale, color);

    private static void Record(string kind, string content, Vector2 position, Vector2 size, Color color)
    {
        GameThread.Check();
        string hex = $"#{color.R:x2}{color.G:x2}{color.B:x2}{color.A:x2}";
        Recorded.Add(new DrawRecord(kind, content, position.X, position.Y, size.X, size.Y, hex));
    }
}
