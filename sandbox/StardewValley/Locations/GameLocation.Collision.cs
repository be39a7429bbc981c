using Viewport = xTile.Dimensions.Rectangle;

namespace StardewValley;

[Flags]
public enum CollisionMask : byte { None = 0, Buildings = 1, Characters = 2, Farmers = 4, Flooring = 8, Furniture = 16, Objects = 32, TerrainFeatures = 64, LocationSpecific = 128, All = 255 }

/// <summary>What stops a walker, and what stops placement. The two rules differ.</summary>
public partial class GameLocation
{
    /// <summary>The overload that walking uses. It has side effects, and some locations add obstacles only here.</summary>
    public virtual bool isCollidingPosition(Rectangle position, Viewport viewport, bool isFarmer, int damagesFarmer, bool glider, Character character) =>
        isCollidingPosition(position, viewport, isFarmer, damagesFarmer, glider, character, pathfinding: false);

    /// <summary>While any event is up, objects and furniture stop no farmer, in any location.</summary>
    public virtual bool isCollidingPosition(
        Rectangle position, Viewport viewport, bool isFarmer, int damagesFarmer, bool glider, Character character, bool pathfinding,
        bool projectile = false, bool ignoreCharacterRequirement = false, bool skipCollisionEffects = false)
    {
        if (isFarmer && currentEvent is { isFestival: true } festival && festival.checkForCollision(position, character as Farmer ?? Game1.player))
            return true;
        if (IsOutOfBounds(position))
            return false;
        if (character is null && !ignoreCharacterRequirement)
            return true;
        if (glider)
            return false;
        Rectangle? own = isFarmer ? character?.GetBoundingBox() : null;
        if (HitsLargeObstacle(position, own, character))
            return true;
        for (int corner = 0; corner < (position.Width > 64 ? 6 : 4); corner++)
        {
            Point tile = Corner(position, corner);
            if (own is { } box && Corner(box, corner) == tile)
                continue;
            if (IsMapSolid(tile))
                return true;
            if (!(isFarmer && Game1.eventUp) && objects.TryGetValue(Tiles.Key(tile), out var item) && !item.isPassable() && (character as Farmer)?.RidesOver(item) != true)
                return true;
            if (terrainFeatures.TryGetValue(Tiles.Key(tile), out var feature) && !feature.isPassable(character))
                return true;
        }
        if (character is null)
            return false;
        if (!skipCollisionEffects && terrainFeatures.TryGetValue(new Vector2(position.Center.X / 64, position.Center.Y / 64), out var underfoot))
            underfoot.doCollisionAction(position, character.speed, underfoot.Tile, character);
        return !pathfinding && HitsCharacter(position, character);
    }

    public virtual bool IsOutOfBounds(Rectangle pixelPosition) =>
        pixelPosition.Right < 0 || pixelPosition.Bottom < 0 || pixelPosition.X > Width * 64 || pixelPosition.Y > Height * 64;

    public Warp? isCollidingWithWarp(Rectangle position, Character character)
    {
        foreach (Warp warp in warps)
            if ((character is NPC || !warp.npcOnly.Value) && (warp.X == position.X >> 6 || warp.X == position.Right >> 6) && (warp.Y == position.Y >> 6 || warp.Y == position.Bottom >> 6))
                return warp;
        return null;
    }

    /// <summary>Reads only the tile sheet's properties, so it misjudges a tile with a Passable of its own.</summary>
    public bool isTilePassable(Vector2 tileLocation) =>
        TileAt(Back, (int)tileLocation.X, (int)tileLocation.Y)?.TileIndexProperties.ContainsKey("Passable") != true
        && (TileAt(Walls, (int)tileLocation.X, (int)tileLocation.Y) is not { } wall || wall.TileIndexProperties.ContainsKey("Passable") || wall.TileIndexProperties.ContainsKey("Shadow"));

    public virtual bool IsTileBlockedBy(Vector2 tile, CollisionMask collisionMask = CollisionMask.All, CollisionMask ignorePassables = CollisionMask.None, bool useFarmerTile = false) =>
        IsTileOccupiedBy(tile, collisionMask, ignorePassables, useFarmerTile) || !isTilePassable(tile);

    public virtual bool IsTileOccupiedBy(Vector2 tile, CollisionMask collisionMask = CollisionMask.All, CollisionMask ignorePassables = CollisionMask.None, bool useFarmerTile = false)
    {
        Rectangle box = Tiles.Box(tile);
        bool Counts(CollisionMask kind, bool isPassable = false) => (collisionMask & kind) != 0 && !(isPassable && (ignorePassables & kind) != 0);
        return (objects.TryGetValue(tile, out var item) && Counts(CollisionMask.Objects, item.isPassable()))
            || (terrainFeatures.TryGetValue(tile, out var feature) && Counts(feature is Flooring ? CollisionMask.Flooring : CollisionMask.TerrainFeatures, feature.isPassable()))
            || (Counts(CollisionMask.TerrainFeatures) && resourceClumps.Concat<TerrainFeature>(largeTerrainFeatures).Any(large => large.getBoundingBox().Intersects(box)))
            || (Counts(CollisionMask.Buildings) && getBuildingAt(tile) is not null)
            || furniture.Any(piece => Counts(CollisionMask.Furniture, piece.isPassable()) && piece.GetBoundingBox().Intersects(box))
            || (Counts(CollisionMask.Characters) && characters.Concat<Character>(animals.Values).Any(other => other.GetBoundingBox().Intersects(box)))
            || (Counts(CollisionMask.Farmers) && farmers.Any(farmer => useFarmerTile ? farmer.Tile == tile : farmer.GetBoundingBox().Intersects(box)));
    }

    public virtual bool CanItemBePlacedHere(
        Vector2 tile, bool itemIsPassable = false, CollisionMask collisionMask = CollisionMask.All, CollisionMask ignorePassables = ~CollisionMask.Objects,
        bool useFarmerTile = false, bool ignorePassablesExactly = false) =>
        isTileOnMap(tile) && !isWaterTile((int)tile.X, (int)tile.Y) && GetHoeDirtAtTile(tile)?.crop is null
        && !IsTileBlockedBy(tile, itemIsPassable ? collisionMask & ~(CollisionMask.Farmers | CollisionMask.Characters) : collisionMask, ignorePassables, useFarmerTile);

    /// <summary>The map's own part of the walking rule. On the Back layer, Passable means the opposite.</summary>
    internal bool IsMapSolid(Point tile) =>
        (TileAt(Back, tile.X, tile.Y) is { } ground && (ground.Properties.ContainsKey("Passable") || ground.Properties.ContainsKey("TemporaryBarrier") || ground.TileIndexProperties.ContainsKey("Passable")))
        || (TileAt(Walls, tile.X, tile.Y) is { } wall && !(wall.Properties.ContainsKey("Passable") || wall.TileIndexProperties.ContainsKey("Passable") || wall.TileIndexProperties.ContainsKey("Shadow")));

    /// <summary>The right and bottom edges count as inside. After the four corners come the middles of the top and bottom.</summary>
    private static Point Corner(Rectangle box, int corner) => new((corner < 2 ? box.X : corner < 4 ? box.Right : box.Center.X) / 64, (corner % 2 == 0 ? box.Y : box.Bottom) / 64);

    /// <summary>Whatever the farmer already overlaps is exempt.</summary>
    private bool HitsLargeObstacle(Rectangle position, Rectangle? own, Character? character)
    {
        bool Hits(Rectangle obstacle) => obstacle.Intersects(position) && !(own is { } box && obstacle.Intersects(box));
        if (character is not FarmAnimal && animals.Length > 0 && animals.Values.Any(animal => Hits(animal.GetBoundingBox())))
            return true;
        foreach (Building building in buildings)
            if (building.intersects(position) && !(own is { } box && building.intersects(box)))
                return true;
        foreach (ResourceClump clump in resourceClumps)
            if (Hits(clump.getBoundingBox()))
                return true;
        foreach (Furniture piece in furniture)
            if (!Game1.eventUp && !piece.isPassable() && piece.IntersectsForCollision(position) && !(own is { } box && piece.IntersectsForCollision(box)))
                return true;
        foreach (LargeTerrainFeature bush in largeTerrainFeatures)
            if (Hits(bush.getBoundingBox()))
                return true;
        return false;
    }

    private bool HitsCharacter(Rectangle position, Character walker)
    {
        if (walker is not Farmer farmer)
            return false;
        foreach (NPC other in characters)
        {
            Rectangle box = other.GetBoundingBox();
            if (other.IsInvisible || other.farmerPassesThrough || !box.Intersects(position) || box.Intersects(farmer.GetBoundingBox()))
                continue;
            if (!other.IsMonster)
                farmer.Pushing = other;
            if (other.IsMonster || !farmer.SlipsThrough)
                return true;
        }
        return false;
    }
}
