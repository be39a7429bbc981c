namespace StardewValley.Menus;

/// <summary>The menu on the farm. It ignores where a click is said to be, and takes the tile from the mouse and the viewport.</summary>
public partial class CarpenterMenu
{
    public Building? buildingToMove;

    public void setUpForBuildingPlacement()
    {
        Game1.StartViewing(TargetLocation, TargetLocation.getBuildingByType("Farmhouse"));
        (onFarm, freeze) = (true, false);
        cancelButton.bounds = new Rectangle(Game1.uiViewport.Width - 128, Game1.uiViewport.Height - 128, 64, 64);
        if (Action == CarpentryAction.None && Blueprint.IsUpgrade)
            Action = CarpentryAction.Upgrade;
    }

    public override void update(GameTime time)
    {
        if (onFarm && !Game1.IsFading())
            Game1.PanTowardsMouse();
    }

    /// <summary>Builds with the mouse on the top left tile. It takes no payment.</summary>
    public bool tryToBuild() => TargetLocation.buildStructure(Blueprint.Id, Game1.OldMouseTile, Game1.player, out _, Blueprint.MagicalConstruction);

    /// <summary>Only the farmhouse must keep a way from its door to an exit.</summary>
    public virtual bool ConfirmBuildingAccessibility(Vector2 buildingPosition)
    {
        if (buildingToMove is not { } house || house.buildingType.Value != "Farmhouse")
            return buildingToMove is not null;
        Vector2 shift = new Vector2(house.tileX.Value, house.tileY.Value) - buildingPosition;
        var exits = TargetLocation.warps.Where(warp => warp.TargetName != "FarmCave").Select(warp => new Point(warp.X, warp.Y)).ToHashSet();
        bool IsOpen(Vector2 tile) => TargetLocation.isTileOnMap(tile) && TargetLocation.isTilePassable(tile) && house.isTilePassable(tile + shift)
            && TargetLocation.buildings.All(other => other == house || other.isTilePassable(tile))
            && !TargetLocation.resourceClumps.Concat<TerrainFeature>(TargetLocation.largeTerrainFeatures).Any(large => large.getBoundingBox().Intersects(Tiles.Box(tile)));
        Vector2 doorstep = buildingPosition + new Vector2(house.humanDoor.X, house.humanDoor.Y + 1);
        return IsOpen(doorstep) && Tiles.Flood(Tiles.At(doorstep), tile => exits.Contains(tile) || IsOpen(Tiles.Key(tile))).Keys.Any(exits.Contains);
    }

    public virtual void returnToCarpentryMenu() => Game1.StopViewing(BuilderLocationName, () =>
    {
        (onFarm, freeze) = (false, false);
        (Action, buildingToMove) = (CarpentryAction.None, null);
        cancelButton.bounds = CancelInShop;
    });

    public void returnToCarpentryMenuAfterSuccessfulBuild() => Game1.StopViewing(BuilderLocationName, robinConstructionMessage);

    public void robinConstructionMessage()
    {
        exitThisMenu();
        Game1.player.forceCanMove();
        if (!Blueprint.MagicalConstruction)
            Game1.getCharacterFromName("Robin")?.Say(Blueprint.BuildDays > 0 ? $"I'll start on your {Blueprint.DisplayName} tomorrow." : $"Your {Blueprint.DisplayName} is ready.");
    }

    private void ClickOnFarm()
    {
        Building? clicked = TargetLocation.getBuildingAt(Game1.OldMouseTile);
        if (Action == CarpentryAction.Move)
            Move(Game1.MouseTile);
        else if (Action == CarpentryAction.None)
            Game1.player.team.buildLock.RequestLock(Build);
        else if (clicked is not null && Action == CarpentryAction.Upgrade)
            Upgrade(clicked);
        else if (clicked is not null && hasPermissionsToDemolish(clicked))
            DelayedAction.functionAfterDelay(() => Demolish(clicked), 0);
    }

    /// <summary>Runs when the lock comes, and reads the mouse only then.</summary>
    private void Build()
    {
        if (onFarm && Game1.locationRequest is null)
        {
            if (tryToBuild())
                PayAndLeave(2000);
            else
                Game1.showRedMessage("Can't build there");
        }
        Game1.player.team.buildLock.ReleaseLock();
    }

    private void Upgrade(Building building)
    {
        if (building.buildingType.Value != Blueprint.UpgradeFrom)
        {
            Game1.showRedMessage("Incorrect building type");
            return;
        }
        (building.upgradeName.Value, building.daysUntilUpgrade.Value) = (Blueprint.Id, Math.Max(1, Blueprint.BuildDays));
        if (Blueprint.BuildDays < 1)
            building.FinishConstruction();
        PayAndLeave(1500);
    }

    private void PayAndLeave(int delay)
    {
        ConsumeResources();
        freeze = true;
        DelayedAction.functionAfterDelay(returnToCarpentryMenuAfterSuccessfulBuild, delay);
    }

    /// <summary>One click lifts a building and another sets it down. Until then the menu cannot be left.</summary>
    private void Move(Vector2 tile)
    {
        if (buildingToMove is null)
        {
            if (TargetLocation.getBuildingAt(tile) is { } building && !building.isUnderConstruction() && hasPermissionsToMove(building))
                (buildingToMove, building.isMoving) = (building, true);
        }
        else if (!ConfirmBuildingAccessibility(tile))
            Game1.showRedMessage("Can't build there");
        else if (TargetLocation.buildStructure(buildingToMove, tile, Game1.player))
        {
            buildingToMove.isMoving = false;
            buildingToMove = null;
        }
    }

    /// <summary>Asks nothing, and whatever is inside is lost.</summary>
    private void Demolish(Building building)
    {
        if (building.isUnderConstruction(false))
            Game1.showRedMessage("Can't demolish during construction");
        else if (building.GetIndoors() is AnimalHouse { animalsThatLiveHere.Count: > 0 })
            Game1.showRedMessage("Can't demolish while animals live there");
        else if (building.GetIndoors()?.farmers.Any() == true)
            Game1.showRedMessage("Can't demolish while someone is inside");
        else if (TargetLocation.destroyStructure(building))
        {
            freeze = true;
            DelayedAction.functionAfterDelay(returnToCarpentryMenu, 1500);
        }
    }
}
