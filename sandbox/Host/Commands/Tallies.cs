using Microsoft.Xna.Framework;
using StardewValley;
using StardewValley.Buildings;
using StardewValley.Characters;
using StardewValley.Locations;
using StardewValley.Menus;
using StardewValley.Quests;
using StardewValley.TerrainFeatures;

namespace Sandbox.Commands;

/// <summary>Follows one count of the game's state from tick to tick, for goals that are met the moment they hold.</summary>
internal static class Tallies
{
    /// <summary>Counts of the farmer's location. Walking into another is no change in them.</summary>
    private static readonly string[] Local = { "objects", "soil", "fruit_trees", "sown", "watered" };

    /// <summary>A local count reads every thing on the map, which is too dear for each tick.</summary>
    private const int TicksBetweenLocalCounts = 10;

    private const int FondPoints = 100;

    private static readonly string[] Skills = { "Farming", "Fishing", "Foraging", "Mining", "Combat" };

    private sealed class Watch
    {
        public Func<int> Count = () => 0;
        public GameLocation? Location;
        public int Last, Risen, Fallen, Highest;
    }

    private static Watch? watch;

    private static Farmer Who => Game1.player;
    private static GameLocation Here => Game1.currentLocation;
    private static Farm Farm => Game1.getFarm();

    /// <summary>Starts following a tally of the things with these names. With no names, all of them count.</summary>
    [Command("follow")]
    public static void Follow(string tally, string[]? names = null)
    {
        Func<int> count = Counter(tally, names ?? Array.Empty<string>());
        int now = count();
        watch = new Watch { Count = count, Location = Local.Contains(tally) ? Here : null, Last = now, Highest = now };
    }

    /// <summary>The sum of its rises, the sum of its falls, and the most that it has been.</summary>
    [Command("followed")]
    public static object Followed()
    {
        Watch followed = watch ?? throw new ArgumentException("No tally is being followed.");
        Sample(followed);
        return new { risen = followed.Risen, fallen = followed.Fallen, highest = followed.Highest };
    }

    [Setup]
    internal static void SetUp()
    {
        Hooks.NewGame += () => watch = null;
        Hooks.Tick += _ =>
        {
            if (watch is not null && (watch.Location is null || Game1.ticks % TicksBetweenLocalCounts == 0))
                Sample(watch);
        };
    }

    private static void Sample(Watch followed)
    {
        int now = followed.Count();
        if (followed.Location is not null && followed.Location != Here)
            (followed.Location, followed.Last) = (Here, now);
        followed.Risen += Math.Max(0, now - followed.Last);
        followed.Fallen += Math.Max(0, followed.Last - now);
        followed.Highest = Math.Max(followed.Highest, now);
        followed.Last = now;
    }

    private static Func<int> Counter(string tally, string[] names)
    {
        bool IsNamed(string? name) => names.Length == 0 || names.Contains(name);
        IEnumerable<Building> Buildings() => Farm.buildings.Where(building => IsNamed(building.buildingType.Value));
        IEnumerable<FarmAnimal> Animals() => Farm.getAllFarmAnimals().Where(animal => IsNamed(animal.type.Value));
        IEnumerable<Pet> Pets() => Utility.getAllPets().Where(pet => IsNamed(pet.petType.Value));
        IEnumerable<int> Fondness() => Animals().Select(animal => animal.friendshipTowardFarmer.Value).Concat(Pets().Select(pet => pet.friendshipTowardFarmer.Value));
        IEnumerable<Friendship> Friends() => Who.friendshipData.Pairs.Where(pair => IsNamed(pair.Key)).Select(pair => pair.Value);
        IEnumerable<HoeDirt> Soil() => Here.terrainFeatures.Values.OfType<HoeDirt>();

        return tally switch
        {
            "carried" => () => Who.Items.Sum(item => item is not null && IsNamed(item.Name) ? item.Stack : 0),
            "slots" => () => Who.MaxItems,
            "kills" => () => names.Sum(Game1.stats.getMonstersKilled),
            "slain_in" => RisesWhile(() => IsNamed(Here.Name), () => Game1.stats.MonstersKilled),
            "caught_in" => RisesWhile(() => IsNamed(Here.Name), () => Game1.stats.FishCaught),
            "levels" => () => Enumerable.Range(0, Skills.Length).Where(skill => IsNamed(Skills[skill])).Sum(Who.GetUnmodifiedSkillLevel),
            "professions" => () => Who.professions.Count(number => IsNamed(LevelUpMenu.getProfessionTitleFromNumber(number))),
            "days" => () => Game1.Date.TotalDays,
            "present" => () => IsNamed(Here.Name) ? 1 : 0,
            "flags" => () => names.Count(Who.hasOrWillReceiveMail),
            "letter" => () => Game1.activeClickableMenu is LetterViewerMenu ? 1 : 0,
            "said" => () => Game1.activeClickableMenu is DialogueBox box ? names.Count(box.getCurrentString().Contains) : 0,

            "objects" => () => Here.objects.Values.Count(item => IsNamed(item.Name)),
            "soil" => () => Soil().Count(),
            "fruit_trees" => () => Here.terrainFeatures.Values.OfType<FruitTree>().Count(),
            "sown" => () => Soil().Count(soil => soil.crop is { } crop && IsNamed(NameOf(crop.netSeedIndex.Value))),
            "watered" => () => Soil().Count(soil => soil.crop is { } crop && soil.isWatered() && IsNamed(NameOf(crop.indexOfHarvest.Value))),

            "buildings" => () => Buildings().Count(),
            "moved" => Moved(Buildings().ToArray()),
            "house_level" => () => Who.HouseUpgradeLevel,
            "open_doors" => () => Buildings().Count(building => building.animalDoorOpen.Value),
            "full_bowls" => () => Farm.buildings.OfType<PetBowl>().Count(bowl => bowl.watered.Value),
            "full_benches" => FullBenches(Buildings()),
            "hay" => () => Farm.piecesOfHay.Value,

            "animals" => () => Animals().Count(),
            "petted" => () => Animals().Count(animal => animal.wasPet.Value) + Pets().Count(pet => pet.grantedFriendshipForPet.Value),
            "happiest" => () => Animals().Count(animal => animal.happiness.Value >= byte.MaxValue),
            "fond_animals" => () => Fondness().Count(points => points >= FondPoints),
            "friendship" => () => Fondness().Concat(names.Select(Who.getFriendshipLevelForNPC)).FirstOrDefault(),

            "talked" => () => Friends().Count(friend => friend.TalkedToToday),
            "gifts" => () => Friends().Sum(friend => friend.GiftsToday),
            "dating" => () => Friends().Count(friend => friend.Status is FriendshipStatus.Dating or FriendshipStatus.Engaged or FriendshipStatus.Married),
            "engaged" => () => Friends().Count(friend => friend.Status is FriendshipStatus.Engaged or FriendshipStatus.Married),

            "fewer_quests" => Below(Who.questLog.Count, () => Who.questLog.Count),
            "notices" => () => Who.questLog.Count(IsNotice),
            "rewards" => () => Who.questLog.Count(quest => quest.completed.Value),
            "finished_notices" => Finished(IsNotice),
            "finished_quests" => Finished(quest => IsNamed(quest.id.Value)),
            "bundles" => Bundles(IsNamed),
            "museum" => () => Game1.netWorldState.Value.MuseumPieces.Values.Count(piece => IsNamed(NameOf(piece))),
            _ => throw new ArgumentException($"There is no tally {tally}."),
        };
    }

    private static string? NameOf(string? id) => id is null ? null : ItemRegistry.GetData(id)?.InternalName;

    private static bool IsNotice(Quest quest) => quest.id.Value is null;

    private static Func<int> Below(int start, Func<int> count) => () => start - count();

    /// <summary>How much a statistic has risen while a condition held.</summary>
    private static Func<int> RisesWhile(Func<bool> holds, Func<uint> statistic)
    {
        var (seen, risen) = (statistic(), 0);
        return () =>
        {
            risen += holds() ? (int)(statistic() - seen) : 0;
            seen = statistic();
            return risen;
        };
    }

    private static Func<int> Moved(Building[] buildings)
    {
        static Point Site(Building building) => new(building.tileX.Value, building.tileY.Value);
        var sites = buildings.ToDictionary(building => building, Site);
        return () => buildings.Count(building => Site(building) != sites[building]);
    }

    private static Func<int> FullBenches(IEnumerable<Building> buildings)
    {
        var benches = buildings.Select(building => building.GetIndoors()).OfType<AnimalHouse>()
            .ToDictionary(house => house, house => Tiles.Of(house).Where(tile => AnimalHouse.IsTrough(house, tile)).Select(Tiles.Key).ToArray());
        return () => benches.Count(bench => bench.Value.Length > 0 && bench.Value.All(bench.Key.objects.ContainsKey));
    }

    /// <summary>A finished quest may leave the journal at once, so each that has been in it is remembered.</summary>
    private static Func<int> Finished(Func<Quest, bool> counts)
    {
        var seen = new HashSet<Quest>();
        return () =>
        {
            seen.UnionWith(Who.questLog.Where(counts));
            return seen.Count(quest => quest.completed.Value);
        };
    }

    /// <summary>By names such as "Spring Crops" or "2500g".</summary>
    private static Func<int> Bundles(Func<string?, bool> isNamed)
    {
        var center = (CommunityCenter)Game1.RequireLocation("CommunityCenter");
        var bundles = Enumerable.Range(0, center.areasComplete.Count).SelectMany(CommunityCenter.BundlesOf)
            .Where(bundle => isNamed(bundle.Data.Split('/')[0].Replace(",", ""))).ToArray();
        // The game keeps three flags for each ingredient, and a payment to the vault sets only the first.
        static bool IsFilled(bool[] flags) => !flags.Take(flags.Length / 3).Contains(false);
        return () => bundles.Count(bundle => IsFilled(center.bundles[bundle.Index]));
    }
}
