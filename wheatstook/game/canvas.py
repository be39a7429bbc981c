"""Drawing the chat panel over the game's HUD."""

from collections.abc import Callable

import System
from Microsoft.Xna.Framework import Color, Rectangle, Vector2
from Microsoft.Xna.Framework.Graphics import SpriteFont
from StardewModdingAPI import IModHelper
from StardewValley import Game1, LocalizedContentManager
from StardewValley.Menus import ChatBox
from System import Action
from WheatStook.Bridge import Sketch

from wheatstook.model.chat import Layout


class Canvas:
    """Subscribed to the game's drawing only while it has something to show."""

    def __init__(self, helper: IModHelper, on_fault: Callable[[Exception], object]) -> None:
        self._sketch = Sketch(helper.Events.Display, Action[System.Exception](on_fault))
        self._fonts: dict[bool, SpriteFont] = {}
        self._advances: dict[bool, tuple[int, dict[str, float]]] = {}
        """For each font: its identity, and what has been measured with it."""

    def size(self) -> tuple[int, int]:
        """The screen in UI pixels, which is how the panel follows the UI scale."""
        viewport = Game1.uiViewport
        return viewport.Width, viewport.Height

    def line_height(self, chinese: bool) -> int:
        return self._font(chinese).LineSpacing

    def advance(self, character: str, chinese: bool) -> float:
        """How much a character adds to the width of a row."""
        font = self._font(chinese)
        _, measured = self._advances[chinese]
        if character not in measured:
            measured[character] = font.MeasureString(character).X + font.Spacing
        return measured[character]

    def show(self, layout: Layout) -> None:
        """Draw this on every frame from now on."""
        self._sketch.Begin(Rectangle(*layout.frame))
        for box, colour in layout.fills:
            self._sketch.Fill(Rectangle(*box), Color(*colour))
        for label in layout.labels:
            position = Vector2(float(label.x), float(label.y))
            self._sketch.Label(self._font(label.chinese), label.text, position, Color(*label.colour))

    def hide(self) -> None:
        """Stop drawing, and let go of the fonts, which change with the language."""
        self._sketch.Hide()
        self._fonts.clear()

    def _font(self, chinese: bool) -> SpriteFont:
        if chinese not in self._fonts:
            codes = LocalizedContentManager.LanguageCode
            borrowed = chinese and LocalizedContentManager.CurrentLanguageCode not in (codes.zh, codes.ja)
            font = self._fonts[chinese] = ChatBox.messageFont(codes.zh) if borrowed else Game1.smallFont
            if chinese not in self._advances or self._advances[chinese][0] != font.GetHashCode():
                self._advances[chinese] = (font.GetHashCode(), {})
        return self._fonts[chinese]
