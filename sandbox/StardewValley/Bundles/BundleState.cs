using System.Xml.Linq;

namespace StardewValley.Network
{
    public partial class NetBundles : NetDictionary<int, bool[], NetArray<bool, NetBool>, SerializableDictionary<int, bool[]>, NetBundles> { }

    /// <summary>The save's own bundles, by keys such as "Pantry/0". They may be remixed, and so differ from the Bundles table.</summary>
    public partial class NetWorldState
    {
        private readonly Dictionary<string, string> bundleText = new();

        /// <summary>Three flags for each ingredient, of which only the first third mean anything until the bundle is finished.</summary>
        public NetBundles Bundles { get; } = new();

        /// <summary>True while a reward waits to be taken.</summary>
        public NetIntDictionary<bool, NetBool> BundleRewards { get; } = new();

        public Dictionary<string, string> BundleData
        {
            get
            {
                if (bundleText.Count == 0)
                    SetBundleData(DataLoader.Bundles(Game1.content));
                return bundleText;
            }
        }

        public void SetBundleData(Dictionary<string, string> data)
        {
            foreach (var (key, text) in data)
            {
                int index = int.Parse(key.Split('/')[1]);
                bundleText[key] = text;
                bool[] flags = Bundles.GetValueOrDefault(index) ?? Array.Empty<bool>();
                Array.Resize(ref flags, text.Split('/')[2].Split(' ', StringSplitOptions.RemoveEmptyEntries).Length);
                Bundles[index] = flags;
                BundleRewards.TryAdd(index, false);
            }
        }

        [Setup]
        internal static void SetUpBundles()
        {
            Hooks.NewGame += () => Game1.netWorldState.Value.SetBundleData(DataLoader.Bundles(Game1.content));
            Hooks.SaveLoaded += save => Game1.netWorldState.Value.LoadBundles(save);
        }

        private void LoadBundles(XElement save)
        {
            bundleText.Clear();
            Bundles.Clear();
            BundleRewards.Clear();
            SetBundleData(save.Pairs("bundleData").ToDictionary(pair => pair.Key.Value, pair => pair.Value.Value));
            if (save.List("locations").FirstOrDefault(place => place.Text("name") == "CommunityCenter") is not { } saved)
                return;
            foreach (var (index, flags) in saved.Pairs("bundles"))
                Bundles[(int)index] = flags.Elements().Select(flag => (bool)flag).ToArray();
            foreach (var (index, waiting) in saved.Pairs("bundleRewards"))
                BundleRewards[(int)index] = (bool)waiting;
            if (Game1.getLocationFromName("CommunityCenter") is CommunityCenter center)
                foreach (var (flag, area) in saved.List("areasComplete").Select((flag, area) => (flag, area)))
                    center.areasComplete[area] = (bool)flag;
        }
    }
}

namespace StardewValley
{
    public static partial class DataLoader
    {
        public static Dictionary<string, string> Bundles(LocalizedContentManager content) => Tables.Get<string>("Bundles");
    }

    public partial class Utility
    {
        /// <summary>Reads a bundle's reward, such as "BO 10 1".</summary>
        public static Item getItemFromStandardTextDescription(string description, Farmer? who, char delimiter = ' ')
        {
            string[] words = description.Split(delimiter);
            string type = words[0] switch
            {
                "O" or "Object" or "R" or "Ring" => "(O)",
                "BO" or "BigObject" => "(BC)",
                "F" or "Furniture" => "(F)",
                "B" or "Boot" => "(B)",
                "W" or "Weapon" => "(W)",
                _ => throw new ArgumentException($"The sandbox has no items of type {words[0]}."),
            };
            return ItemRegistry.Create(ItemRegistry.IsQualifiedItemId(words[1]) ? words[1] : type + words[1], int.Parse(words[2]));
        }
    }
}
