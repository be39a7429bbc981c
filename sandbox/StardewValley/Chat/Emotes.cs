namespace StardewValley;

public partial class Character
{
    private const int EmoteMilliseconds = 1400;
    private int emoteTimeLeft;

    public bool isEmoting;

    public int CurrentEmote { get; set; }

    /// <summary>Seen in this game only, and dropped while another emote is showing.</summary>
    public virtual void doEmote(int whichEmote, bool playSound, bool nextEventCommand = true)
    {
        if (!isEmoting)
            (isEmoting, CurrentEmote, emoteTimeLeft) = (true, whichEmote, EmoteMilliseconds);
    }

    internal void AgeEmote() => isEmoting = isEmoting && (emoteTimeLeft -= Game1.Elapsed) > 0;
}

public partial class FarmerSprite
{
    public partial struct AnimationFrame { }
}

public partial class Farmer
{
    public static readonly EmoteType[] EMOTES =
    {
        new("happy", 32), new("sad", 28), new("heart", 20), new("exclamation", 16), new("note", 56), new("question", 8), new("angry", 12),
        new("hi", 56) { animationFrames = new FarmerSprite.AnimationFrame[4] },
    };

    private string? firedEmote;

    /// <summary>An emote on its way to other games, by name.</summary>
    internal static event Action<string>? EmoteSent;

    /// <summary>A network event: it plays on the farmer's next update, in every game.</summary>
    public void netDoEmote(string emote_type)
    {
        firedEmote = emote_type;
        if (this == Game1.player)
            EmoteSent?.Invoke(emote_type);
    }

    [Setup]
    internal static void SetUpEmotes() => Hooks.Tick += _ =>
    {
        foreach (Farmer farmer in Game1.getAllFarmers())
        {
            farmer.AgeEmote();
            if (farmer.firedEmote is { } name && EMOTES.FirstOrDefault(emote => emote.emoteString == name) is { } fired)
                farmer.doEmote(fired.emoteIconIndex, true, false);
            farmer.firedEmote = null;
        }
    };

    public partial class EmoteType
    {
        public string emoteString;
        public int emoteIconIndex;
        public FarmerSprite.AnimationFrame[]? animationFrames;

        internal EmoteType(string name, int icon) => (emoteString, emoteIconIndex) = (name, icon);
    }
}
