namespace Microsoft.Xna.Framework;

public partial class Game
{
    public bool IsActive { get; internal set; } = true;
    public TimeSpan InactiveSleepTime { get; set; } = TimeSpan.FromMilliseconds(20);
}
