using Microsoft.Xna.Framework.Graphics;
using Microsoft.Xna.Framework.Input;
using Language = StardewValley.LocalizedContentManager.LanguageCode;

namespace StardewValley;

public partial class Multiplayer
{
    public static readonly long AllPlayers;

    /// <summary>A line on its way to other games: its language, its text and who it is for.</summary>
    internal static event Action<Language, string, long>? ChatSent;

    public virtual void sendChatMessage(Language language, string message, long recipientID) => ChatSent?.Invoke(language, message, recipientID);
}

public partial class Game1
{
    public static SpriteFont smallFont = new();
    public static Texture2D staminaRect = new("white");
    public static ChatBox? chatBox;

    public static Multiplayer Multiplayer { get; } = new();
    public static KeyboardDispatcher keyboardDispatcher { get; set; } = new();

    public static bool IsChatting
    {
        get => chatBox?.isActive() ?? false;
        set
        {
            if (chatBox is not null)
                chatBox.Input.Selected = value;
        }
    }

    /// <summary>Breaks Chinese anywhere, even inside a surrogate pair. Other text breaks after a space, and gains one at its end.</summary>
    public static string parseText(string text, SpriteFont whichFont, int width)
    {
        bool anywhere = LocalizedContentManager.CurrentLanguageCode == Language.zh;
        var rows = new List<string> { "" };
        foreach (string piece in anywhere ? text.Select(character => character.ToString()) : text.Split(' ').Select(word => word + " "))
            if (whichFont.MeasureString(rows[^1] + piece).X > width)
                rows.Add(piece);
            else
                rows[^1] += piece;
        return string.Join("\n", rows);
    }

    [Setup]
    internal static void SetUpChat() => Hooks.NewGame += () => (chatBox, keyboardDispatcher) = (new(), new());

    /// <summary>The end of a tick: with no menu open, only the chat box may keep the keyboard, and its key opens it.</summary>
    private static void UpdateChatBox()
    {
        if (activeClickableMenu is null && !IsChatting)
            keyboardDispatcher.Subscriber = null;
        if (input.GetKeyboardState().IsKeyDown(Keys.Escape))
            IsChatting = false;
        else if (keyboardDispatcher.Subscriber is null && IsHeld(options.chatButton))
            IsChatting = true;
    }
}
