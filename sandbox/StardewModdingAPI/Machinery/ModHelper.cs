using System.Reflection;
using StardewModdingAPI;
using StardewModdingAPI.Events;

namespace Sandbox;

internal sealed class ModHelper : IModHelper, ITranslationHelper
{
    public ModHelper(ModInfo mod) => (DirectoryPath, Multiplayer) = (mod.DirectoryPath, new Peers(mod.Manifest.UniqueID));

    /// <summary>The game's language, such as "zh-CN". It is empty for English.</summary>
    public static string GameLocale { get; set; } = "";

    public string DirectoryPath { get; }
    public IModEvents Events { get; } = new ModEvents();
    public ICommandHelper ConsoleCommands { get; } = new ModConsole();
    public IInputHelper Input => ModInput.Instance;
    public IModRegistry ModRegistry { get; } = new ModRegistry();
    public IMultiplayerHelper Multiplayer { get; }
    public IReflectionHelper Reflection { get; } = new ModReflection();
    public ITranslationHelper Translation => this;
    public string Locale => GameLocale;
}

internal sealed class ModRegistry : IModRegistry
{
    public static readonly Dictionary<string, ModInfo> Mods = new(StringComparer.OrdinalIgnoreCase);

    /// <summary>Stand-ins for other mods' APIs, by unique id. One is offered only while its mod is installed.</summary>
    public static readonly Dictionary<string, object> Apis = new(StringComparer.OrdinalIgnoreCase);

    public static bool AllStarted { get; set; }

    public IEnumerable<IModInfo> GetAll() => Mods.Values.Select(mod => (IModInfo)mod);
    public IModInfo? Get(string uniqueID) => Mods.GetValueOrDefault(uniqueID.Trim());
    public bool IsLoaded(string uniqueID) => Get(uniqueID) is not null;

    public object? GetApi(string uniqueID)
    {
        if (!AllStarted)
            LogMonitor.Smapi.Log("Tried to access a mod-provided API before all mods were initialized.", LogLevel.Error);
        return AllStarted && IsLoaded(uniqueID) ? Apis.GetValueOrDefault(uniqueID) : null;
    }
}

internal sealed class ModReflection : IReflectionHelper
{
    public IReflectedField<TValue> GetField<TValue>(object obj, string name, bool required = true) =>
        Find<TValue>(obj.GetType(), obj, name, BindingFlags.Instance, required);

    public IReflectedField<TValue> GetField<TValue>(Type type, string name, bool required = true) =>
        Find<TValue>(type, null, name, BindingFlags.Static, required);

    private static IReflectedField<TValue> Find<TValue>(Type type, object? target, string name, BindingFlags scope, bool required)
    {
        GameThread.Check("Reflection");
        if (type.Assembly == typeof(Mod).Assembly)
            throw new InvalidOperationException("SMAPI blocks reflection into its own internals through this helper.");
        for (Type? owner = type; owner is not null; owner = owner.BaseType)
        {
            if (owner.GetField(name, scope | BindingFlags.Public | BindingFlags.NonPublic) is { } field)
                return new Field<TValue>(field, target);
        }
        return required ? throw new InvalidOperationException($"The {type.FullName} object doesn't have a '{name}' field.") : null!;
    }

    private sealed record Field<TValue>(FieldInfo FieldInfo, object? Target) : IReflectedField<TValue>
    {
        public TValue GetValue() => (TValue)FieldInfo.GetValue(Target)!;
        public void SetValue(TValue value) => FieldInfo.SetValue(Target, value);
    }
}
