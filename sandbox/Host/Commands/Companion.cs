using StardewModdingAPI;
using StardewValley;
using StardewValley.Menus;

namespace Sandbox.Commands;

/// <summary>Typing, the game's chat, and the config menu.</summary>
internal static class Companion
{
    private const string ConfigMenuId = "spacechase0.GenericModConfigMenu";

    [Setup]
    public static void OfferConfigMenu() =>
        ModRegistry.Apis[ConfigMenuId] = Environment.GetEnvironmentVariable("SANDBOX_OTHER_CONFIG_MENU") is null ? ConfigMenuApi.Instance : new OtherConfigMenuApi();

    /// <summary>Types as a player does: a letter's key goes down with its text, and other text comes alone, as from an input method.</summary>
    [Command("type")]
    public static void Type(string text)
    {
        foreach (var rune in text.EnumerateRunes())
        {
            Game1.keyboardDispatcher.Type(rune.ToString());
            string name = rune.Value switch { '\r' => "Enter", '\b' => "Back", ' ' => "Space", '`' or '~' => "OemTilde", _ => rune.ToString() };
            bool hasKey = Enum.TryParse(name, ignoreCase: true, out SButton key) && char.IsLetter(name[0]);
            Window.Press(hasKey ? new[] { key } : Array.Empty<SButton>(), ticks: 1);
        }
    }

    [Command("paste")]
    public static void Paste(string text)
    {
        Game1.keyboardDispatcher.Clipboard = text;
        Window.Hold(new[] { SButton.LeftControl });
        Pace.Step(2);
        Window.Press(new[] { SButton.V });
        Window.Release(new[] { SButton.LeftControl });
    }

    /// <summary>The game's chat as drawn, oldest first. An emoji is written as a number between angle brackets.</summary>
    [Command("chat_lines")]
    public static string[] ChatLines() => Game1.chatBox!.messages
        .Select(line => string.Concat(line.message.Select(part => part.message ?? $"<{part.emojiIndex}>")).Trim()).ToArray();

    /// <summary>A line arrives from the first other player.</summary>
    [Command("receive_chat")]
    public static void ReceiveChat(string text, int kind = ChatBox.chatMessage) =>
        Game1.chatBox!.receiveChatMessage(Game1.otherFarmers.Values.First().UniqueMultiplayerID, kind, LocalizedContentManager.CurrentLanguageCode, text);

    /// <summary>A player, by name, picks an emote from the wheel.</summary>
    [Command("emote")]
    public static void Emote(string player, string emote) => Game1.getAllFarmers().First(farmer => farmer.Name == player).netDoEmote(emote);

    [Command("screen_size")]
    public static void ScreenSize(int width, int height) => Game1.uiViewport = new(0, 0, width, height);

    [Command("config_menu")]
    public static object ConfigMenu() => ConfigMenuApi.Instance.Rows.Select(row => new Dictionary<string, object?>
    {
        ["kind"] = row.Kind, ["key"] = row.Key, ["label"] = row.Label(), ["tooltip"] = row.Tooltip?.Invoke(), ["value"] = row.Get?.Invoke(), ["allowed"] = row.Allowed,
    }).ToArray();

    /// <summary>As the real menu does, this sets every option, changed or not, and then saves.</summary>
    [Command("save_config_menu")]
    public static void SaveConfigMenu(Dictionary<string, string> values, bool reset = false)
    {
        ConfigMenuApi menu = ConfigMenuApi.Instance;
        if (reset)
            menu.Reset();
        foreach (var row in menu.Rows.Where(row => row.Key is not null))
            row.Set!(values.GetValueOrDefault(row.Key!) ?? row.Get!().ToString()!);
        menu.Save();
    }
}
