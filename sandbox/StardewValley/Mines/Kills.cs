namespace StardewValley;

public partial class SerializableDictionaryWithCaseInsensitiveKeys<TValue> : SerializableDictionary<string, TValue> { }

public partial class StatsDictionary<TValue> : SerializableDictionaryWithCaseInsensitiveKeys<TValue> { }

public partial class Stats
{
    public StatsDictionary<int> specificMonstersKilled = new();

    public int getMonstersKilled(string name) => specificMonstersKilled.GetValueOrDefault(name);
    public void monsterKilled(string name) => specificMonstersKilled[name] = getMonstersKilled(name) + 1;
}
