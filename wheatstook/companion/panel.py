"""The chat panel: closed, showing a new line for a moment, or open for typing. Game thread only."""

import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from wheatstook.companion import phrases
from wheatstook.companion.layout import ROWS, Line, PanelView, Tone, lay_out
from wheatstook.companion.text import one_line, printable, shortened
from wheatstook.executor import faults
from wheatstook.executor.threads import Threads
from wheatstook.game.canvas import Canvas
from wheatstook.game.keyboard import Typing
from wheatstook.languages import Phrase

if TYPE_CHECKING:
    from StardewModdingAPI import IModHelper

KEPT_LINES = 200
LINE_LIMIT = 4200
TYPING_LIMIT = 1000
GLANCE_SECONDS = 12


def fitted(phrase: Phrase) -> Phrase:
    """A phrase as the panel keeps it."""
    return phrase.changed(lambda text: shortened(printable(text), LINE_LIMIT))


class Panel:
    def __init__(
        self, helper: "IModHelper", threads: Threads, language: Callable[[], str], on_line: Callable[[str], None]
    ) -> None:
        self.lines: tuple[Line, ...] = ()
        """Oldest first. Replaced whole on each change, so any thread may read it."""
        self._language = language
        self._on_line = on_line
        self._canvas = Canvas(helper, partial(faults.report, "Drawing the chat panel"))
        self._typing = Typing(helper, threads.guarded(self._enter), threads.guarded(self.scroll))
        self._draft = ""
        self._scroll = 0
        self._glance_until = 0.0
        self._news = 0
        self._drawn: PanelView | None = None

    @property
    def is_open(self) -> bool:
        return self._typing.is_active

    @property
    def is_visible(self) -> bool:
        return self._drawn is not None or self.is_open or time.monotonic() < self._glance_until

    def add(self, phrase: Phrase, tone: Tone, *, glance: bool = True) -> None:
        """Add a line. With `glance` a closed panel appears for a moment, and leaves the keys to the game."""
        self.lines = (*self.lines[1 - KEPT_LINES :], Line(fitted(phrase), tone))
        if glance or self._news:
            self._news += 1
        if glance:
            self._glance_until = time.monotonic() + GLANCE_SECONDS

    def open(self) -> None:
        if not self.is_open:
            self._typing.begin(self._draft)

    def close(self) -> None:
        """Give the keys back. What was typed is there again on opening."""
        self._typing.end()
        self._scroll = 0
        self._news = 0
        self._glance_until = 0.0
        self._drawn = None
        self._canvas.hide()

    def clear(self) -> None:
        self.close()
        self.lines = ()
        self._draft = ""

    def scroll(self, rows: int) -> None:
        self._scroll = max(0, self._scroll + rows)

    def turn_page(self, pages: int) -> None:
        self.scroll(pages * (ROWS - 1))

    def refresh(self, status: Line) -> None:
        """Keep a visible panel up to date. An open one needs this on every tick."""
        if not (self._typing.keep() if self.is_open else time.monotonic() < self._glance_until):
            self.close()
            return
        if self.is_open:
            self._draft = self._typing.text[-TYPING_LIMIT:].replace("\r", "").replace("\n", " ")
        lines, draft = (self.lines, self._draft) if self.is_open else (self.lines[-self._news :], None)
        view = PanelView(self._canvas.size(), self._language(), lines, status, draft, self._scroll)
        if view != self._drawn:
            layout, self._scroll = lay_out(view, self._canvas)
            self._canvas.show(layout)
            self._drawn = view

    def _enter(self) -> None:
        text = one_line(self._typing.text)
        self._typing.clear()
        self._scroll = 0
        # TextBox.textLimit would let any paste through, and could cut an emoji into halves that Python cannot read.
        if len(text) > TYPING_LIMIT:
            self.add(phrases.TOO_LONG.fill(limit=TYPING_LIMIT), Tone.ERROR)
        elif text:
            self._on_line(text)
