namespace StardewModdingAPI;

public abstract partial class Mod : IDisposable
{
    protected Mod() { }

    public IModHelper Helper { get; internal set; } = null!;
    public IMonitor Monitor { get; internal set; } = null!;
    public IManifest ModManifest { get; internal set; } = null!;

    public abstract void Entry(IModHelper helper);

    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing) { }
}
