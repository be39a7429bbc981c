"""Drawing the chat panel over the game's HUD."""

from collections.abc import Callable

from Microsoft.Xna.Framework import Color, Rectangle, Vector2
from Microsoft.Xna.Framework.Graphics import SpriteFont
from StardewModdingAPI import Context, IModHelper
from StardewModdingAPI.Events import RenderedHudEventArgs
from StardewValley import Game1, LocalizedContentManager
from StardewValley.Menus import ChatBox, IClickableMenu

from wheatstook.model.chat import Box, Layout


class Canvas:
    """Subscribed to the game's drawing only while it has something to show."""

    def __init__(self, helper: IModHelper, on_fault: Callable[[Exception], object]) -> None:
        self._display = helper.Events.Display
        self._on_fault = on_fault
        self._frame: Box | None = None
        self._fills: list[tuple[Rectangle, Color]] = []
        self._labels: list[tuple[SpriteFont, str, Vector2, Color]] = []
        self._fonts: dict[bool, SpriteFont] = {}
        self._advances: dict[tuple[str, bool], float] = {}

    def size(self) -> tuple[int, int]:
        """The screen in UI pixels, which is how the panel follows the UI scale."""
        viewport = Game1.uiViewport
        return viewport.Width, viewport.Height

    def line_height(self, chinese: bool) -> int:
        return self._font(chinese).LineSpacing

    def advance(self, character: str, chinese: bool) -> float:
        """How much a character adds to the width of a row."""
        if (character, chinese) not in self._advances:
            font = self._font(chinese)
            self._advances[character, chinese] = font.MeasureString(character).X + font.Spacing
        return self._advances[character, chinese]

    def show(self, layout: Layout) -> None:
        """Draw this on every frame from now on."""
        self._fills = [(Rectangle(*box), Color(*colour)) for box, colour in layout.fills]
        self._labels = [
            (self._font(label.chinese), label.text, Vector2(float(label.x), float(label.y)), Color(*label.colour))
            for label in layout.labels
        ]
        if self._frame is None:
            self._display.RenderedHud += self._draw
        self._frame = layout.frame

    def hide(self) -> None:
        """Stop drawing, and let go of the fonts, which change with the language."""
        if self._frame is not None:
            self._display.RenderedHud -= self._draw
        self._frame = None
        self._fonts.clear()
        self._advances.clear()

    def _font(self, chinese: bool) -> SpriteFont:
        if chinese not in self._fonts:
            codes = LocalizedContentManager.LanguageCode
            borrowed = chinese and LocalizedContentManager.CurrentLanguageCode not in (codes.zh, codes.ja)
            self._fonts[chinese] = ChatBox.messageFont(codes.zh) if borrowed else Game1.smallFont
        return self._fonts[chinese]

    def _draw(self, _: object, arguments: RenderedHudEventArgs) -> None:
        frame = self._frame
        if frame is None or Context.ScreenId != 0:
            return
        try:
            batch = arguments.SpriteBatch
            IClickableMenu.drawTextureBox(batch, frame.x, frame.y, frame.width, frame.height, Color.White)
            for rectangle, colour in self._fills:
                batch.Draw(Game1.staminaRect, rectangle, colour)
            for font, text, position, colour in self._labels:
                batch.DrawString(font, text, position, colour)
        except Exception as error:
            self._on_fault(error)
