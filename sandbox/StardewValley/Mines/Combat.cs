using StardewValley.Monsters;

namespace StardewValley
{
    /// <summary>Being hurt, and being knocked out.</summary>
    public partial class Farmer
    {
        private int invincibleFor;

        public bool temporarilyInvincible;

        public int deepestMineLevel { get; set; }

        public void takeDamage(int damage, bool overrideParry, Monster? damager)
        {
            if (temporarilyInvincible || isEating || Game1.eventUp || Game1.fadeToBlack || Game1.killScreen)
                return;
            health = Math.Max(0, health - Math.Max(1, damage - WornDefence + Game1.random.Next(Math.Min(-1, -damage / 8), Math.Max(1, damage / 8))));
            Shield(1200);
        }

        internal void Shield(int milliseconds) => (temporarilyInvincible, invincibleFor) = (true, milliseconds);

        partial void UpdateInvincibility()
        {
            temporarilyInvincible &= !Game1.shouldTimePass() || (invincibleFor -= Game1.Elapsed) > 0;
            if (health > 0 || Game1.killScreen)
                return;
            Game1.killScreen = true;
            completelyStopAnimatingOrDoingAction();
            Animate(4000, 4000, () => Game1.Fade(Revive));
        }

        /// <summary>The farmer wakes at the mine's entrance, or else in bed, with less money and one stack fewer.</summary>
        private void Revive()
        {
            FarmHouse home = Utility.getHomeOfFarmer(this);
            if (currentLocation is MineShaft && Game1.getLocationFromName("Mine") is { } entrance)
                Game1.Arrive(entrance, new Point(23, 8), 2);
            else
                Game1.Arrive(home, home.GetPlayerBedSpot(), 1);
            (Game1.killScreen, health, Stamina) = (false, 10, Math.Min(Stamina, 2));
            Money -= Math.Min(15000, Money / 10);
            if (Items.LastOrDefault(item => item is Object) is { } lost)
                removeItemFromInventory(lost);
            Game1.drawObjectDialogue("Somebody found you unconscious and carried you to safety.");
        }
    }

    public partial class GameLocation
    {
        public void explode(Vector2 tileLocation, int radius, Farmer who, bool damageFarmers = true, int damage_amount = -1, bool destroyObjects = true)
        {
            Rectangle blast = Tiles.Box(tileLocation - new Vector2(radius, radius), radius * 2 + 1, radius * 2 + 1);
            HurtMonsters(blast, radius * 6, radius * 8, who);
            if (damageFarmers && who.currentLocation == this && blast.Intersects(who.GetBoundingBox()))
                who.takeDamage(radius * 3, true, null);
            foreach (Vector2 tile in Tiles.Within(blast.X / 64, blast.Y / 64, radius * 2 + 1, radius * 2 + 1).Select(Tiles.Key).Where(tile => (tile - tileLocation).Length() <= radius))
            {
                if (destroyObjects && objects.TryGetValue(tile, out var item) && item.GetType().Name != "Chest")
                {
                    item.Type = null;
                    Destroy(item, who);
                }
                if (terrainFeatures.GetValueOrDefault(tile) is HoeDirt soil)
                    soil.crop = null;
            }
        }

        internal void HurtMonsters(Rectangle area, int least, int most, Farmer who)
        {
            foreach (Monster monster in characters.OfType<Monster>().Where(monster => !monster.isInvincible() && !monster.IsInvisible && monster.GetBoundingBox().Intersects(area)).ToArray())
                monster.Wound(Game1.random.Next(least, most + 1), who);
        }

        [Setup]
        internal static void RegisterBombs() => Hooks.Place.Add((item, location, tile, who) =>
        {
            if (!item.IsBomb)
                return null;
            int radius = 3 + 2 * (item.ParentSheetIndex - 286);
            // The fuse burns only while time passes (TemporaryAnimatedSprite.update).
            void Burn(int left)
            {
                if (left <= 0)
                    location.explode(tile, radius, who);
                else
                    location.After(16, () => Burn(Game1.shouldTimePass() ? left - 16 : left));
            }
            Burn(2400);
            return true;
        });
    }
}

namespace StardewValley.Tools
{
    public partial class MeleeWeapon
    {
        /// <summary>The blade hurts for the whole of its swing.</summary>
        public override void tickUpdate(GameTime time, Farmer who)
        {
            if (who.UsingTool)
                who.currentLocation.HurtMonsters(Reach(who), minDamage.Value, maxDamage.Value, who);
        }
    }
}
