namespace Microsoft.Xna.Framework.Graphics;

/// <summary>A font with two widths: narrow for Latin text, and twice that for Chinese.</summary>
public sealed partial class SpriteFont
{
    private const char FirstWideCharacter = '\u2e80';
    private readonly int narrowWidth;

    internal SpriteFont(int narrowWidth = 12, int lineSpacing = 28) => (this.narrowWidth, LineSpacing) = (narrowWidth, lineSpacing);

    public int LineSpacing { get; set; }
    public float Spacing { get; set; }

    public Vector2 MeasureString(string text)
    {
        if (text.Length == 0)
            return Vector2.Zero;
        string[] lines = text.Split('\n');
        int columns = lines.Max(line => line.Sum(character => character >= FirstWideCharacter ? 2 : 1));
        return new Vector2(columns * narrowWidth, lines.Length * LineSpacing);
    }
}
