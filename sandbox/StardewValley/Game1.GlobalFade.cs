namespace StardewValley;

/// <summary>The fade that is no part of a warp. The controls are dead while it runs.</summary>
public partial class Game1
{
    private static afterFadeFunction? afterGlobalFade;
    private static float globalFadeStep;

    public static bool displayFarmer = true;

    public static void globalFadeToBlack(afterFadeFunction? afterFade = null, float fadeSpeed = 0.02f) => StartGlobalFade(afterFade, fadeSpeed);
    public static void globalFadeToClear(afterFadeFunction? afterFade = null, float fadeSpeed = 0.02f) => StartGlobalFade(afterFade, -fadeSpeed);

    [Setup]
    internal static void SetUpGlobalFade()
    {
        Hooks.NewGame += () => (afterGlobalFade, globalFadeStep, displayFarmer) = (null, 0, true);
        Hooks.Tick += _ => UpdateGlobalFade();
    }

    private static void StartGlobalFade(afterFadeFunction? after, float step)
    {
        globalFade = true;
        afterGlobalFade = after;
        globalFadeStep = step;
        fadeToBlackAlpha = step > 0 ? 0 : 1;
    }

    private static void UpdateGlobalFade()
    {
        if (globalFadeStep == 0)
            return;
        fadeToBlackAlpha = Math.Clamp(fadeToBlackAlpha + globalFadeStep, 0, 1);
        if (fadeToBlackAlpha is > 0 and < 1)
            return;
        afterFadeFunction? after = afterGlobalFade;
        (globalFade, globalFadeStep, afterGlobalFade) = (false, 0, null);
        after?.Invoke();
    }
}
