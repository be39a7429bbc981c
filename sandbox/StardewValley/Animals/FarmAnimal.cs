using Sandbox;
using StardewValley.GameData.FarmAnimals;

namespace StardewValley
{
    public static partial class DataLoader
    {
        public static Dictionary<string, FarmAnimalData> FarmAnimals(LocalizedContentManager content) => Tables.Get<FarmAnimalData>("FarmAnimals");
    }

    /// <summary>Wanders by day, goes out and comes home when its door is open, and gives produce the morning after it was fed.</summary>
    public partial class FarmAnimal
    {
        private const int HomeTime = 1700, Dusk = 1830, Bedtime = 1900, Fed = 255;

        private Point? goal;
        private bool isHeadingHome;

        public readonly NetString type = new(), currentProduce = new();
        public readonly NetLong myID = new();
        public readonly NetInt age = new(), happiness = new(255), fullness = new(), friendshipTowardFarmer = new(), daysSinceLastLay = new(), produceQuality = new();
        public readonly NetBool wasPet = new(), wasAutoPet = new(), hasEatenAnimalCracker = new();
        public int pauseTimer;

        public FarmAnimal(string type, long id, long ownerID) => (this.type.Value, myID.Value, this.ownerID.Value, Name) = (type, id, ownerID, type);

        public Building? home { get; set; }

        public virtual FarmAnimalData? GetAnimalData() => DataLoader.FarmAnimals(Game1.content).GetValueOrDefault(type.Value!);
        public bool isAdult() => age.Value >= Data.DaysToMature;
        public bool CanGetProduceWithTool(Tool tool) => Data.HarvestTool == tool.Name;
        public override Rectangle GetBoundingBox() => new((int)Position.X + 8, (int)Position.Y + 8, 48, 48);
        public Rectangle GetHarvestBoundingBox() => new((int)Position.X + 4, (int)Position.Y - 24, 56, 72);

        private FarmAnimalData Data => GetAnimalData()!;

        /// <summary>Has no range check. A sleeping animal opens a dialogue, and one that was already petted a menu.</summary>
        public void pet(Farmer who, bool is_auto_pet = false)
        {
            if (who.FarmerSprite.PauseForSingleAnimation)
                return;
            if (Game1.timeOfDay >= Bedtime && !isMoving())
                Game1.drawObjectDialogue($"{displayName} is asleep.");
            else if (wasPet.Value)
                Game1.activeClickableMenu = new AnimalQueryMenu(this);
            else
            {
                (wasPet.Value, happiness.Value) = (true, Math.Min(255, happiness.Value + 35));
                friendshipTowardFarmer.Value = Math.Min(1000, friendshipTowardFarmer.Value + 15);
                who.gainExperience(0, 5);
            }
        }

        /// <summary>Moves to a free tile of a location, the nearest to a wanted one.</summary>
        internal void MoveTo(GameLocation location, Point wanted)
        {
            currentLocation?.animals.Remove(myID.Value);
            Point tile = Tiles.Within(wanted.X - 4, wanted.Y - 4, 9, 9).Where(tile => IsFree(location, tile))
                .OrderBy(tile => Math.Abs(tile.X - wanted.X) + Math.Abs(tile.Y - wanted.Y)).FirstOrDefault(wanted);
            (Position, goal, IsStepping) = (Tiles.Key(tile) * 64, null, false);
            location.animals.Add(myID.Value, this);
        }

        /// <summary>From dusk, the farmer's arrival sends every animal there home, even through a closed door (GameLocation.resetLocalState).</summary>
        [Setup]
        internal static void RegisterDusk() => Hooks.Entered += location =>
        {
            if (Game1.timeOfDay >= Dusk)
                foreach (FarmAnimal animal in location.animals.Values.ToArray())
                    animal.warpHome();
        };

        public void warpHome()
        {
            isHeadingHome = false;
            if (home?.GetIndoors() is { } house && house != currentLocation)
                MoveTo(house, new Point(5, 5));
        }

        private static bool IsFree(GameLocation location, Point tile) =>
            location.isTileOnMap(tile) && !location.IsTileBlockedBy(Tiles.Key(tile))
            && !location.farmers.Any(farmer => farmer.GetBoundingBox().Intersects(Tiles.Box(Tiles.Key(tile))))
            && !location.animals.Values.Any(other => other.TilePoint == tile || other.goal == tile);

        partial void OnCheckAction(Farmer who, ref bool handled)
        {
            handled = !wasPet.Value && !currentLocation.objects.ContainsKey(Tile);
            if (handled)
                pet(who);
        }

        partial void OnUpdate(GameTime time, GameLocation location)
        {
            if (health.Value <= 0)
                location.animals.Remove(myID.Value);
            if (health.Value <= 0 || (pauseTimer = Math.Max(0, pauseTimer - Game1.Elapsed)) > 0)
                return;
            if (goal is { } tile)
                Walk(location, Tiles.Key(tile) * 64);
            else if (WantsToGoHome(location))
                HeadHome(location, home!);
            else if (Game1.timeOfDay < Bedtime && Game1.random.Next(240) == 0)
                Roam(location);
        }

        private bool WantsToGoHome(GameLocation location) =>
            Game1.timeOfDay >= HomeTime && location.IsOutdoors && home is { animalDoorOpen.Value: true }
            && (isHeadingHome || Game1.random.NextDouble() < 0.002);

        /// <summary>Unseen, it is home at once (FarmAnimal.behaviors). Seen, it walks, and gives up for now at anything in its way.</summary>
        private void HeadHome(GameLocation location, Building building)
        {
            var doorstep = new Point(building.tileX.Value + building.animalDoor.X, building.tileY.Value + building.animalDoor.Y + 1);
            if (!location.farmers.Any() || TilePoint == doorstep)
            {
                warpHome();
                return;
            }
            int Distance(Point tile) => Math.Abs(tile.X - doorstep.X) + Math.Abs(tile.Y - doorstep.Y);
            goal = Enumerable.Range(0, 4).Select(direction => Tiles.Step(TilePoint, direction))
                .Where(tile => Distance(tile) < Distance(TilePoint) && IsFree(location, tile)).Cast<Point?>().FirstOrDefault();
            isHeadingHome = goal is not null;
        }

        private void Walk(GameLocation location, Vector2 target)
        {
            Vector2 step = new(Math.Sign(target.X - Position.X) * 2, Math.Sign(target.Y - Position.Y) * 2);
            Position += step;
            if (location.farmers.Any(farmer => farmer.GetBoundingBox().Intersects(GetBoundingBox())))
            {
                Position -= step;
                target = Tile * 64;
                goal = TilePoint;
            }
            IsStepping = Position != target;
            goal = IsStepping ? goal : null;
        }

        private void Roam(GameLocation location)
        {
            bool isFair = Game1.timeOfDay < 1630 && Game1.season != Season.Winter && !location.IsRainingHere();
            if (location is AnimalHouse && home is { animalDoorOpen.Value: true } && isFair && !location.farmers.Any())
            {
                MoveTo(home.GetParentLocation()!, new Point(home.tileX.Value + home.animalDoor.X, home.tileY.Value + home.animalDoor.Y + 2));
                return;
            }
            if (location.IsOutdoors && Data.HarvestType == FarmAnimalHarvestType.DigUp)
                DropProduce(location);
            Point next = Tiles.Step(TilePoint, Game1.random.Next(4));
            goal = IsFree(location, next) && next.Y < location.Height - 2 ? next : null;
        }

        partial void OnDayUpdate(GameLocation location)
        {
            if (location.IsOutdoors && home is { animalDoorOpen.Value: true })
            {
                // Its house comes later in the night, and gives it its one update.
                // The game would halve its happiness here after 6 PM, but has set the clock to 6 AM by now (Game1._newDayAfterFade).
                warpHome();
                return;
            }
            if (location.IsOutdoors && home is not null)
                happiness.Value /= 2;
            if (fullness.Value < 200 && location is AnimalHouse && location.objects.Values.FirstOrDefault(item => item.QualifiedItemId == AnimalHouse.Hay) is { } hay)
                fullness.Value = location.objects.Remove(hay.TileLocation) ? Fed : 0;
            bool wasFed = fullness.Value >= 200;
            friendshipTowardFarmer.Value = Math.Max(0, friendshipTowardFarmer.Value - (wasFed ? 0 : 20) - (wasPet.Value ? 0 : 10));
            happiness.Value = Math.Max(0, happiness.Value - (wasFed ? 0 : 100) - (wasPet.Value ? 0 : 50));
            (wasPet.Value, fullness.Value, age.Value) = (false, 0, age.Value + (wasFed ? 1 : 0));
            if (++daysSinceLastLay.Value >= Data.DaysToProduce && wasFed && isAdult())
                (currentProduce.Value, daysSinceLastLay.Value) = (ChooseProduce(), 0);
            if (Data.HarvestType != FarmAnimalHarvestType.DigUp && currentProduce.Value is { } id && location is AnimalHouse house && house.Grab(id))
                currentProduce.Value = null;
            if (Data.HarvestType == FarmAnimalHarvestType.DropOvernight)
                DropProduce(location);
        }

        /// <summary>A friendly, happy animal sometimes gives its better produce.</summary>
        private string ChooseProduce()
        {
            bool isEligible = Data.DeluxeProduceItemIds.Count > 0 && friendshipTowardFarmer.Value >= Data.DeluxeProduceMinimumFriendship;
            float mood = happiness.Value > 200 ? happiness.Value * 1.5f : Math.Min(0, happiness.Value - 100);
            bool isDeluxe = isEligible && Game1.random.NextDouble() < (friendshipTowardFarmer.Value + mood) / Data.DeluxeProduceCareDivisor;
            return (isDeluxe ? Data.DeluxeProduceItemIds : Data.ProduceItemIds)[0].ItemId;
        }

        private void DropProduce(GameLocation location)
        {
            if (currentProduce.Value is not { } id)
                return;
            foreach (Point tile in Tiles.Within(TilePoint.X - 1, TilePoint.Y - 1, 3, 3))
                if (IsFree(location, tile) && !AnimalHouse.IsTrough(location, tile) && location.objects.TryAdd(Tiles.Key(tile), new Object(id, 1) { IsSpawnedObject = true }))
                {
                    currentProduce.Value = null;
                    return;
                }
        }
    }
}
