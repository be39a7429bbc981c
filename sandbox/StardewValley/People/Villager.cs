namespace Sandbox
{
    /// <summary>A row of the Villagers table. Tastes are unqualified item ids, and a stop is "time location x y".</summary>
    internal sealed class VillagerData
    {
        public string BirthSeason { get; set; } = "";
        public int BirthDay { get; set; }
        public string[] Loves { get; set; } = Array.Empty<string>();
        public string[] Likes { get; set; } = Array.Empty<string>();
        public string[] Dislikes { get; set; } = Array.Empty<string>();
        public string[] Hates { get; set; } = Array.Empty<string>();
        public string[] Lines { get; set; } = Array.Empty<string>();
        public string[] Schedule { get; set; } = Array.Empty<string>();

        /// <summary>The day in a world from a real save or real content. Whoever has no other is not in the valley.</summary>
        public string[]? RealSchedule { get; set; }

        /// <summary>Whether they are there only if a save holds them.</summary>
        public bool ComesLater { get; set; }
        public bool Sociable { get; set; } = true;
        public bool Single { get; set; }
    }
}

namespace StardewValley
{
    public partial class NPC
    {
        public const int gift_taste_love = 0;
        public const int gift_taste_like = 2;
        public const int gift_taste_dislike = 4;
        public const int gift_taste_hate = 6;
        public const int gift_taste_neutral = 8;

        public readonly NetBool isSleeping = new();

        internal VillagerData? Villager { get; set; }

        public string? Birthday_Season { get; set; }
        public int Birthday_Day { get; set; }
        public Stack<Dialogue> CurrentDialogue { get; set; } = new();
        public bool CanSocialize => Villager is { Sociable: true };

        public bool CanReceiveGifts() => CanSocialize;

        public bool isBirthday() => Birthday_Season == Game1.currentSeason && Birthday_Day == Game1.dayOfMonth;

        public int getGiftTasteForThisItem(Item item) =>
            Villager is null ? gift_taste_neutral
            : Villager.Loves.Contains(item.ItemId) ? gift_taste_love
            : Villager.Hates.Contains(item.ItemId) ? gift_taste_hate
            : Villager.Likes.Contains(item.ItemId) ? gift_taste_like
            : GiftTastes.LovedByAll.Contains(item.ItemId) ? gift_taste_love
            : Villager.Dislikes.Contains(item.ItemId) || item.Category is -15 or -16 or -74 ? gift_taste_dislike
            : gift_taste_neutral;

        public void grantConversationFriendship(Farmer who, int amount = 20)
        {
            if (!who.friendshipData.TryGetValue(Name, out var friendship) || friendship.TalkedToToday)
                return;
            friendship.TalkedToToday = true;
            who.changeFriendship(amount, this);
        }

        /// <summary>Whatever the farmer holds goes to a quest that asks for it, or else is a gift.</summary>
        public virtual bool tryToReceiveActiveObject(Farmer who, bool probe = false)
        {
            if (who.ActiveObject is not Object held)
                return false;
            if (who.NotifyQuests(quest => quest.OnItemOfferedToNpc(this, held, probe), onlyOneQuest: true))
                return true;
            if (!CanReceiveGifts() || !held.canBeGivenAsGift())
                return false;
            if (probe)
                return true;
            Friendship friendship = who.friendshipData[Name];
            if (Courtship.IsToken(held))
                Courtship.Offer(this, who, held);
            else if (friendship.GiftsThisWeek >= 2 && !isBirthday())
                Game1.drawObjectDialogue($"{displayName} has had two gifts this week.");
            else if (friendship.GiftsToday > 0)
                Game1.drawObjectDialogue($"{displayName} has had a gift today.");
            else
            {
                receiveGift(held, who);
                who.completeQuest("25");
                who.reduceActiveItemByOne();
            }
            return true;
        }

        public virtual void receiveGift(Object o, Farmer giver, bool updateGiftLimitInfo = true, float friendshipChangeMultiplier = 1f, bool showResponse = true)
        {
            float quality = o.Quality switch { 1 => 1.1f, 2 => 1.25f, 4 => 1.5f, _ => 1f };
            var (points, reply) = getGiftTasteForThisItem(o) switch
            {
                gift_taste_love => (80 * quality, "Nothing could please me more!"),
                gift_taste_like => (45 * quality, "How kind. I like these."),
                gift_taste_dislike => (-20f, "Oh. I suppose I can find a use for it."),
                gift_taste_hate => (-40f, "Please never bring me this again."),
                _ => (20f, "Thank you."),
            };
            if (updateGiftLimitInfo)
            {
                giver.friendshipData[Name].GiftsToday++;
                giver.friendshipData[Name].GiftsThisWeek++;
            }
            giver.changeFriendship((int)(points * (isBirthday() ? 8 : friendshipChangeMultiplier)), this);
            if (showResponse)
                Say(reply);
        }

        internal void Say(string text)
        {
            CurrentDialogue.Push(new Dialogue(this, null, text));
            Game1.drawDialogue(this);
        }

        partial void OnCheckAction(Farmer who, ref bool handled)
        {
            if (Villager is null || IsInvisible || isSleeping.Value || !who.CanMove)
                return;
            if (CanSocialize && !who.friendshipData.ContainsKey(Name))
                who.friendshipData.Add(Name, new Friendship());
            handled = (who.NotifyQuests(quest => quest.OnNpcSocialized(this)) && Game1.dialogueUp) || tryToReceiveActiveObject(who);
            if (handled || CurrentDialogue.Count == 0)
                return;
            grantConversationFriendship(who);
            Game1.drawDialogue(this);
            handled = true;
        }
    }

    public partial class Game1
    {
        public static NPC? currentSpeaker;

        public static void drawDialogue(NPC speaker)
        {
            if (speaker.CurrentDialogue.Count == 0)
                return;
            ShowDialogue(new DialogueBox(speaker.CurrentDialogue.Peek()));
            currentSpeaker = speaker;
        }

        public static NPC? getCharacterFromName(string name, bool mustBeVillager = true, bool includeEventActors = false) =>
            Utility.getAllCharacters().Find(npc => npc.Name == name && (npc.IsVillager || !mustBeVillager));
    }

    public partial class GameLocation
    {
        public NPC? getCharacterFromName(string name) => characters.FirstOrDefault(npc => npc.Name == name);
    }

    public partial class Utility
    {
        public static List<NPC> getAllCharacters() => Game1.AllLocations().SelectMany(location => location.characters).ToList();

        public static List<NPC> getAllVillagers() => getAllCharacters().FindAll(npc => npc.IsVillager);
    }
}
