namespace Microsoft.Xna.Framework.Content;

public partial class ContentManager
{
    internal ContentManager() { }
}
