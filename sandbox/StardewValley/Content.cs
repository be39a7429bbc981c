using System.Text.RegularExpressions;

namespace StardewValley
{
    public partial class LocalizedContentManager : Microsoft.Xna.Framework.Content.ContentManager
    {
        internal LocalizedContentManager() { }

        public enum LanguageCode { en, ja, ru, zh, pt, es, de, th, fr, ko, it, tr, hu, mod }

        public static LanguageCode CurrentLanguageCode { get; set; }

        /// <summary>Like the game, gives the path back when there is no such string.</summary>
        public virtual string LoadString(string path) =>
            Tables.Get<string>($"Strings.{CurrentLanguageCode}").GetValueOrDefault(path) ?? Tables.Get<string>("Strings").GetValueOrDefault(path, path);
    }

    public static partial class DataLoader
    {
        public static Dictionary<string, GameData.Objects.ObjectData> Objects(LocalizedContentManager content) => Tables.Get<GameData.Objects.ObjectData>("Objects");
        public static Dictionary<string, GameData.BigCraftables.BigCraftableData> BigCraftables(LocalizedContentManager content) => Tables.Get<GameData.BigCraftables.BigCraftableData>("BigCraftables");
        public static Dictionary<string, GameData.Crops.CropData> Crops(LocalizedContentManager content) => Tables.Get<GameData.Crops.CropData>("Crops");
        public static Dictionary<string, GameData.FruitTrees.FruitTreeData> FruitTrees(LocalizedContentManager content) => Tables.Get<GameData.FruitTrees.FruitTreeData>("FruitTrees");
        public static Dictionary<string, GameData.Tools.ToolData> Tools(LocalizedContentManager content) => Tables.Get<GameData.Tools.ToolData>("Tools");
        public static Dictionary<string, GameData.Weapons.WeaponData> Weapons(LocalizedContentManager content) => Tables.Get<GameData.Weapons.WeaponData>("Weapons");
        public static Dictionary<string, GameData.Buildings.BuildingData> Buildings(LocalizedContentManager content) => Tables.Get<GameData.Buildings.BuildingData>("Buildings");
        public static Dictionary<string, string> Fish(LocalizedContentManager content) => Tables.Get<string>("Fish");
        public static Dictionary<string, string> Monsters(LocalizedContentManager content) => Tables.Get<string>("Monsters");
    }
}

namespace StardewValley.TokenizableStrings
{
    public delegate bool TokenParserDelegate(string[] query, out string replacement, Random random, Farmer player);

    public partial class TokenParser
    {
        private static readonly Regex LocalizedText = new(@"\[LocalizedText ([^\]]+)\]");

        public static string ParseText(string text, Random? random = null, TokenParserDelegate? customParser = null, Farmer? player = null) =>
            text is null ? null! : LocalizedText.Replace(text, token => Game1.content.LoadString(token.Groups[1].Value));
    }
}
