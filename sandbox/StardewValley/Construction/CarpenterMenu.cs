using Microsoft.Xna.Framework.Input;
using StardewValley.GameData.Buildings;
using StardewValley.TokenizableStrings;

namespace StardewValley.Menus;

/// <summary>Robin's catalogue. Its buttons lead, through a fade, to the farm.</summary>
public partial class CarpenterMenu : IClickableMenu
{
    private static readonly Rectangle CancelInShop = new(1000, 620, 64, 64);

    public readonly string Builder, BuilderLocationName;
    public readonly List<BlueprintEntry> Blueprints = new();
    public readonly List<Item> ingredients = new();
    public GameLocation TargetLocation;
    public BlueprintEntry Blueprint = null!;
    public Building currentBuilding = null!;
    public CarpentryAction Action;
    public bool onFarm, freeze;
    public ClickableTextureComponent backButton = new(new Rectangle(240, 620, 48, 44)), forwardButton = new(new Rectangle(384, 620, 48, 44));
    public ClickableTextureComponent moveButton = new(new Rectangle(788, 620, 64, 64)), okButton = new(new Rectangle(860, 620, 64, 64));
    public ClickableTextureComponent demolishButton = new(new Rectangle(928, 616, 64, 64)), cancelButton = new(CancelInShop);

    /// <summary>An upgrade is listed only while there is a finished building to upgrade.</summary>
    public CarpenterMenu(string builder, GameLocation? targetLocation = null) : base(176, 40, 960, 608, true)
    {
        (Builder, BuilderLocationName) = (builder, Game1.currentLocation.NameOrUniqueName);
        TargetLocation = targetLocation ?? Game1.getFarm();
        Game1.player.forceCanMove();
        demolishButton.visible = moveButton.visible = Game1.IsMasterGame;
        foreach (var (id, data) in Game1.buildingData)
            if (data.Builder == builder && Conditions.Hold(data.BuildCondition) && (data.BuildingToUpgrade is null || TargetLocation.isBuildingConstructed(data.BuildingToUpgrade)))
                Blueprints.Add(new BlueprintEntry(Blueprints.Count, id, data, null));
        SetNewActiveBlueprint(0);
    }

    public enum CarpentryAction { None, Demolish, Move, Paint, Upgrade }

    public void SetNewActiveBlueprint(int index) => SetNewActiveBlueprint(Blueprints[(index % Blueprints.Count + Blueprints.Count) % Blueprints.Count]);

    public void SetNewActiveBlueprint(BlueprintEntry blueprint)
    {
        (Blueprint, currentBuilding) = (blueprint, Building.CreateInstanceFromId(blueprint.Id, Vector2.Zero));
        ingredients.Clear();
        ingredients.AddRange((blueprint.BuildMaterials ?? new()).Select(material => ItemRegistry.Create(material.ItemId, material.Amount)));
    }

    public virtual bool CanBuildCurrentBlueprint() => DoesFarmerHaveEnoughResourcesToBuild();

    public bool DoesFarmerHaveEnoughResourcesToBuild() =>
        Game1.player.Money >= Blueprint.BuildCost && ingredients.All(item => Game1.player.Items.ContainsId(item.QualifiedItemId, item.Stack));

    public void ConsumeResources()
    {
        ingredients.ForEach(item => Game1.player.Items.ReduceId(item.QualifiedItemId, item.Stack));
        Game1.player.Money -= Blueprint.BuildCost;
    }

    /// <summary>Asks about the page that is open, so the demolish button is dead on the page of the only shipping bin.</summary>
    public bool CanDemolishThis() => CanDemolishThis(currentBuilding);

    public virtual bool CanDemolishThis(Building building) => building?.buildingType.Value switch
    {
        null or "Farmhouse" or "Greenhouse" => false,
        "Pet Bowl" or "Shipping Bin" => TargetLocation is not Farm || TargetLocation.getNumberBuildingsConstructed(building.buildingType.Value, true) > 1,
        _ => true,
    };

    public bool hasPermissionsToDemolish(Building b) => Game1.IsMasterGame && CanDemolishThis(b);
    public bool hasPermissionsToMove(Building b) => Game1.IsMasterGame && (b is not GreenhouseBuilding || Game1.getFarm().greenhouseUnlocked.Value);
    public override bool readyToClose() => buildingToMove is null;

    public override void receiveKeyPress(Keys key)
    {
        if (freeze)
            return;
        if (!onFarm)
            base.receiveKeyPress(key);
        else if (!Game1.IsFading() && Game1.options.doesInputListContain(Game1.options.menuButton, key) && readyToClose())
            returnToCarpentryMenu();
    }

    public override void receiveLeftClick(int x, int y, bool playSound = true)
    {
        if (freeze)
            return;
        if (!onFarm)
            ClickInShop(x, y);
        else if (cancelButton.containsPoint(x, y))
        {
            if (buildingToMove is null)
                returnToCarpentryMenu();
        }
        else if (!Game1.IsFading())
            ClickOnFarm();
    }

    private void ClickInShop(int x, int y)
    {
        base.receiveLeftClick(x, y);
        if (cancelButton.containsPoint(x, y))
            exitThisMenu();
        else if (backButton.containsPoint(x, y))
            SetNewActiveBlueprint(Blueprint.Index - 1);
        else if (forwardButton.containsPoint(x, y))
            SetNewActiveBlueprint(Blueprint.Index + 1);
        else if (demolishButton.containsPoint(x, y) && CanDemolishThis())
            LeaveForFarm(CarpentryAction.Demolish);
        else if (moveButton.containsPoint(x, y))
            LeaveForFarm(CarpentryAction.Move);
        else if (okButton.containsPoint(x, y) && CanBuildCurrentBlueprint())
            LeaveForFarm(CarpentryAction.None);
    }

    /// <summary>The menu says that it is on the farm before the fade has got there.</summary>
    private void LeaveForFarm(CarpentryAction action)
    {
        (Action, onFarm) = (action, true);
        Game1.globalFadeToBlack(setUpForBuildingPlacement);
    }

    public partial class BlueprintEntry
    {
        public BlueprintEntry(int index, string id, BuildingData data, string? skinId) => (Index, Id, Data) = (index, id, data);

        public int Index { get; }
        public string Id { get; }
        public BuildingData Data { get; }
        public string DisplayName => TokenParser.ParseText(Data.Name);
        public int TilesWide => Data.Size.X;
        public int TilesHigh => Data.Size.Y;
        public int BuildDays => Data.BuildDays;
        public int BuildCost => Data.BuildCost;
        public List<BuildingMaterial>? BuildMaterials => Data.BuildMaterials;
        public bool IsUpgrade => !string.IsNullOrEmpty(UpgradeFrom);
        public string? UpgradeFrom => Data.BuildingToUpgrade;
        public bool MagicalConstruction => Data.MagicalConstruction;
    }
}
