namespace Sandbox;

/// <summary>One draw call. Kind is "text" or "texture"; Content is the text, or the texture's name.</summary>
internal sealed record DrawRecord(string Kind, string Content, float X, float Y, float Width, float Height, string Color);
