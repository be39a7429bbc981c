using Microsoft.Xna.Framework.Input;

namespace StardewValley.Menus;

/// <summary>The minigame. Positions run downwards, and the button is read from the previous tick's input.</summary>
public partial class BobberBar : IClickableMenu
{
    private const int Track = 568, LowestFish = 532;
    private readonly string motion;
    private int pause = 20;

    public string whichFish;
    public float difficulty, bobberPosition = 508, bobberSpeed, bobberTargetPosition, bobberBarPos, bobberBarSpeed, distanceFromCatching = 0.3f;
    public float treasurePosition, treasureCatchLevel, treasureScale;
    public int bobberBarHeight;
    public bool bobberInBar, buttonPressed, fadeIn = true, fadeOut, perfect = true, treasure, treasureCaught;

    internal BobberBar(string fishId, bool hasTreasure)
    {
        string[] facts = Waters.Facts(whichFish = fishId);
        (difficulty, motion, treasure, treasurePosition) = (int.Parse(facts[1]), facts[2], hasTreasure, Game1.random.Next(8, 440));
        bobberBarHeight = 96 + 8 * Game1.player.FishingLevel;
        (bobberBarPos, bobberTargetPosition) = (Track - bobberBarHeight, (100 - difficulty) / 100 * 548);
    }

    internal override bool StopsTime => false;

    public override bool readyToClose() => false;
    public override void emergencyShutDown() => (fadeIn, fadeOut, pause, distanceFromCatching) = (false, true, 50, -1);

    public override void update(GameTime time)
    {
        if (fadeIn)
            fadeIn = --pause > 0;
        else if (!fadeOut)
            Play();
        else if (--pause <= 0)
            Finish();
    }

    private bool Covers(float position) =>
        (position + 44 <= bobberBarPos + bobberBarHeight && position + 16 >= bobberBarPos) || (position >= 548 - bobberBarHeight && bobberBarPos >= Track - bobberBarHeight - 4);

    private void Play()
    {
        Swim();
        bobberInBar = Covers(bobberPosition);
        buttonPressed = Game1.oldMouseState.LeftButton == ButtonState.Pressed || Game1.WasHeld(Game1.options.useToolButton);
        float lowest = Track - bobberBarHeight;
        if (buttonPressed && (bobberBarPos == 0 || bobberBarPos == lowest))
            bobberBarSpeed = 0;
        bobberBarSpeed += (buttonPressed ? -0.25f : 0.25f) * (bobberInBar ? 0.6f : 1);
        bobberBarPos += bobberBarSpeed;
        if (bobberBarPos < 0 || bobberBarPos > lowest)
            (bobberBarPos, bobberBarSpeed) = (Math.Clamp(bobberBarPos, 0, lowest), bobberBarSpeed * -2 / 3);
        treasureCatchLevel = Math.Max(0, treasureCatchLevel + (treasure && Covers(treasurePosition) ? 0.0135f : -0.01f));
        treasureScale = treasure && !treasureCaught ? 1 : 0;
        treasureCaught |= treasureCatchLevel >= 1;
        perfect &= bobberInBar;
        distanceFromCatching = Math.Clamp(distanceFromCatching + (bobberInBar ? 0.002f : -0.003f), 0, 1);
        (fadeOut, pause) = (distanceFromCatching is <= 0 or >= 1, 50);
    }

    /// <summary>The fish eases towards a goal, and a harder one changes its mind more often and by more.</summary>
    private void Swim()
    {
        Random dice = Game1.random;
        bool hasArrived = Math.Abs(bobberPosition - bobberTargetPosition) <= 3;
        if (dice.NextDouble() < (motion != "smooth" ? difficulty / 4000 : hasArrived ? difficulty / 200 : 0))
            bobberTargetPosition = bobberPosition + (dice.Next(548) - bobberPosition) * Math.Min(99, difficulty + dice.Next(10, 45)) / 100;
        else if (dice.NextDouble() < (motion == "dart" ? difficulty / 1000 : hasArrived ? difficulty / 2000 : 0))
            bobberTargetPosition = bobberPosition + (dice.Next(2) * 2 - 1) * dice.Next(50, 101 + (motion == "dart" ? (int)difficulty * 2 : 0));
        bobberTargetPosition = Math.Clamp(bobberTargetPosition, 0, LowestFish);
        bobberSpeed += ((bobberTargetPosition - bobberPosition) / (dice.Next(10, 30) + Math.Max(0, 100 - difficulty)) - bobberSpeed) / 5;
        bobberPosition = Math.Clamp(bobberPosition + bobberSpeed + (motion == "sinker" ? 1 : motion == "floater" ? -1 : 0), 0, LowestFish);
    }

    private void Finish()
    {
        Farmer who = Game1.player;
        Game1.exitActiveMenu();
        if (who.CurrentTool is not FishingRod rod)
            return;
        if (distanceFromCatching < 0.9f)
        {
            rod.doneFishing(who);
            return;
        }
        Game1.stats.FishCaught++;
        who.gainExperience(1, (int)((3 + difficulty / 3) * (perfect ? 2.4f : 1)));
        rod.Land(ItemRegistry.Create($"(O){whichFish}"), treasureCaught);
    }
}
