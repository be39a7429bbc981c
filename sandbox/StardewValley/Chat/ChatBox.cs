using System.Text.RegularExpressions;
using Microsoft.Xna.Framework.Graphics;
using Language = StardewValley.LocalizedContentManager.LanguageCode;

namespace StardewValley.Menus;

public partial class ChatSnippet
{
    public string? message;
    public int emojiIndex = -1;

    public ChatSnippet(string message, Language language) => this.message = message;
    public ChatSnippet(int emojiIndex) => this.emojiIndex = emojiIndex;
}

/// <summary>A line as it is drawn: wrapped, cut into snippets, and without its sender's id.</summary>
public partial class ChatMessage
{
    private static readonly Regex Cuts = new(@"(\[-?\d+\]|\n)|\[(?:red|blue|green|yellow|pink)\]");

    public List<ChatSnippet> message = new();
    public Language language;

    public void parseMessageForEmoji(string messagePlaintext)
    {
        foreach (string part in Cuts.Split(messagePlaintext).Where(part => part != ""))
            message.Add(part[0] == '[' && part[^1] == ']' && int.TryParse(part[1..^1], out int emoji) ? new ChatSnippet(emoji) : new ChatSnippet(part, language));
    }
}

public partial class ChatBox : IClickableMenu
{
    public const int chatMessage = 0, errorMessage = 1, userNotificationMessage = 2, privateMessage = 3;
    private static readonly SpriteFont ChineseFont = new(12, 30);

    public List<ChatMessage> messages = new();
    public int maxMessages = 10;

    public ChatBox() => Input.OnEnterPressed += box =>
    {
        textBoxEnter(box.Text);
        (box.Text, box.Selected) = ("", false);
    };

    internal TextBox Input { get; } = new(null, null, Game1.smallFont, Color.White) { Width = 896, limitWidth = false };

    /// <summary>The lines that ran as commands instead of being said.</summary>
    internal List<string> CommandsRun { get; } = new();

    public static SpriteFont messageFont(Language language) => language == Language.zh ? ChineseFont : Game1.smallFont;

    public bool isActive() => Input.Selected;
    public virtual void addInfoMessage(string message) => receiveChatMessage(0, userNotificationMessage, LocalizedContentManager.CurrentLanguageCode, message);

    public virtual void textBoxEnter(string text_to_send)
    {
        Language language = LocalizedContentManager.CurrentLanguageCode;
        if (text_to_send.StartsWith('/'))
            CommandsRun.Add(text_to_send);
        else if (text_to_send != "")
        {
            Game1.Multiplayer.sendChatMessage(language, text_to_send, Multiplayer.AllPlayers);
            receiveChatMessage(Game1.player.UniqueMultiplayerID, chatMessage, language, text_to_send);
        }
    }

    /// <summary>The wording is ours. The game's differs by language too, so nothing may rely on it.</summary>
    public string formatMessage(long sourceFarmer, int chatKind, string message)
    {
        string name = Game1.GetPlayer(sourceFarmer)?.Name ?? "Someone";
        string colon = LocalizedContentManager.CurrentLanguageCode == Language.zh ? "：" : ": ";
        return chatKind switch
        {
            chatMessage => name + colon + message,
            privateMessage => $"{name} (private){colon}{message}",
            _ => "> " + message,
        };
    }

    public virtual void receiveChatMessage(long sourceFarmer, int chatKind, Language language, string message)
    {
        var line = new ChatMessage { language = language };
        line.parseMessageForEmoji(Game1.parseText(formatMessage(sourceFarmer, chatKind, message), Input.Font, Input.Width - 16));
        messages.Add(line);
        messages.RemoveRange(0, Math.Max(0, messages.Count - maxMessages));
    }
}

public abstract partial class IClickableMenu
{
    private static readonly Texture2D Frame = new("menu frame");

    public static void drawTextureBox(SpriteBatch b, int x, int y, int width, int height, Color color) =>
        b.Draw(Frame, new Rectangle(x, y, width, height), color);
}
