namespace Microsoft.Xna.Framework;

public static partial class MathHelper
{
    public static int Clamp(int value, int min, int max) => Math.Max(min, Math.Min(value, max));
    public static float Clamp(float value, float min, float max) => Math.Max(min, Math.Min(value, max));
    public static float Lerp(float value1, float value2, float amount) => value1 + (value2 - value1) * amount;
}
