namespace StardewValley;

/// <summary>Spring onions and ginger, which have no seed, data or phases; and wild seeds, which ripen into forage.</summary>
public partial class Crop
{
    public const string forageCrop_springOnionID = "1", forageCrop_gingerID = "2";

    /// <summary>What each season's wild seeds become, from Spring Seeds (495) to Winter Seeds (498).</summary>
    private static readonly string[][] WildCrops =
    {
        new[] { "16", "18", "20", "22" }, new[] { "396", "398", "402" }, new[] { "404", "406", "408", "410" }, new[] { "412", "414", "416", "418" },
    };

    public Crop(bool forageCrop, string which, int tileX, int tileY, GameLocation location)
    {
        (this.forageCrop.Value, whichForageCrop.Value, currentLocation) = (forageCrop, which, location);
        (fullyGrown.Value, currentPhase.Value) = (true, 5);
    }

    public virtual bool isWildSeedCrop() => (netSeedIndex.Value ?? whichForageCrop.Value) is "495" or "496" or "497" or "498";

    /// <summary>Ginger comes up only this way.</summary>
    public virtual bool hitWithHoe(int xTile, int yTile, GameLocation location, HoeDirt dirt)
    {
        if (!forageCrop.Value || whichForageCrop.Value != forageCrop_gingerID)
            return false;
        location.Drop("(O)829", new Vector2(xTile, yTile));
        return true;
    }

    private bool PullOnion(Vector2 tile, bool isScythed)
    {
        if (whichForageCrop.Value != forageCrop_springOnionID)
            return false;
        Farmer who = Game1.player;
        if (!Yield(new Object("399", 1, quality: currentLocation.GetHarvestSpawnedObjectQuality(who, true, tile)), tile, isScythed))
            return false;
        who.gainExperience(2, 3);
        return true;
    }

    /// <summary>The crop is gone by morning, and forage lies on its empty soil.</summary>
    private void TurnToForage(HoeDirt soil)
    {
        string[] kinds = WildCrops[int.Parse(netSeedIndex.Value ?? whichForageCrop.Value!) - 495];
        var forage = new Object(kinds[Game1.random.Next(kinds.Length)], 1);
        soil.crop = null;
        if (soil.Pot is { } pot)
            pot.heldObject.Value = forage;
        else
        {
            forage.IsSpawnedObject = true;
            currentLocation.objects[soil.Tile] = forage;
        }
    }
}
