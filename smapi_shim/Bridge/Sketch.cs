using System;
using System.Collections.Generic;
using Microsoft.Xna.Framework;
using Microsoft.Xna.Framework.Graphics;
using StardewModdingAPI;
using StardewModdingAPI.Events;
using StardewValley;
using StardewValley.Menus;

namespace WheatStook.Bridge;

/// <summary>Draws on every frame what Python laid out once.</summary>
/// <remarks>Each draw call from Python would leave objects to finalise, which makes .NET's collections cost frames.</remarks>
public sealed class Sketch
{
    private readonly IDisplayEvents display;
    private readonly Action<Exception> onFault;
    private readonly List<(Rectangle Box, Color Colour)> fills = new();
    private readonly List<(SpriteFont Font, string Text, Vector2 Position, Color Colour)> labels = new();
    private Rectangle? frame;

    public Sketch(IDisplayEvents display, Action<Exception> onFault)
    {
        this.display = display;
        this.onFault = onFault;
    }

    /// <summary>Shows an empty frame.</summary>
    public void Begin(Rectangle box)
    {
        Hide();
        frame = box;
        display.RenderedHud += OnRenderedHud;
    }

    public void Fill(Rectangle box, Color colour) => fills.Add((box, colour));

    public void Label(SpriteFont font, string text, Vector2 position, Color colour) => labels.Add((font, text, position, colour));

    public void Hide()
    {
        if (frame is not null)
            display.RenderedHud -= OnRenderedHud;
        frame = null;
        fills.Clear();
        labels.Clear();
    }

    private void OnRenderedHud(object? sender, RenderedHudEventArgs arguments)
    {
        try
        {
            if (frame is Rectangle box && Context.ScreenId == 0)
                Draw(arguments.SpriteBatch, box);
        }
        catch (Exception error)
        {
            onFault(error);
        }
    }

    private void Draw(SpriteBatch batch, Rectangle box)
    {
        IClickableMenu.drawTextureBox(batch, box.X, box.Y, box.Width, box.Height, Color.White);
        foreach (var fill in fills)
            batch.Draw(Game1.staminaRect, fill.Box, fill.Colour);
        foreach (var label in labels)
            batch.DrawString(label.Font, label.Text, label.Position, label.Colour);
    }
}
