using System.Reflection;
using StardewModdingAPI.Events;
using StardewModdingAPI.Utilities;

namespace StardewModdingAPI;

public enum LogLevel { Trace, Debug, Info, Warn, Error, Alert }

public enum SButtonState { None, Pressed, Held, Released }

public partial interface IMonitor
{
    void Log(string message, LogLevel level = LogLevel.Trace);
    void LogOnce(string message, LogLevel level = LogLevel.Trace);
}

public partial interface IModHelper
{
    string DirectoryPath { get; }
    IModEvents Events { get; }
    ICommandHelper ConsoleCommands { get; }
    IInputHelper Input { get; }
    IModRegistry ModRegistry { get; }
    IMultiplayerHelper Multiplayer { get; }
    IReflectionHelper Reflection { get; }
    ITranslationHelper Translation { get; }
}

public partial interface ICommandHelper
{
    ICommandHelper Add(string name, string documentation, Action<string, string[]> callback);
}

public partial interface IInputHelper
{
    SButtonState GetState(SButton button);
    bool IsDown(SButton button);
    bool IsSuppressed(SButton button);
    void Suppress(SButton button);
    void SuppressActiveKeybinds(KeybindList keybindList);
    void SuppressScrollWheel();
}

public partial interface IModInfo
{
    IManifest Manifest { get; }
    bool IsContentPack { get; }
}

public partial interface IModRegistry
{
    IEnumerable<IModInfo> GetAll();
    IModInfo? Get(string uniqueID);
    bool IsLoaded(string uniqueID);
    object? GetApi(string uniqueID);
}

public partial interface IMultiplayerHelper
{
    IEnumerable<IMultiplayerPeer> GetConnectedPlayers();
    IMultiplayerPeer? GetConnectedPlayer(long id);
    void SendMessage<TMessage>(TMessage message, string messageType, string[]? modIDs = null, long[]? playerIDs = null);
}

public partial interface IMultiplayerPeer
{
    long PlayerID { get; }
    bool IsHost { get; }
    bool IsSplitScreen { get; }
    bool HasSmapi { get; }

    IMultiplayerPeerMod? GetMod(string id);
}

public partial interface IMultiplayerPeerMod
{
    string ID { get; }
}

public partial interface ITranslationHelper
{
    string Locale { get; }
}

public partial interface IReflectionHelper
{
    IReflectedField<TValue> GetField<TValue>(object obj, string name, bool required = true);
    IReflectedField<TValue> GetField<TValue>(Type type, string name, bool required = true);
}

public partial interface IReflectedField<TValue>
{
    FieldInfo FieldInfo { get; }

    TValue GetValue();
    void SetValue(TValue value);
}
