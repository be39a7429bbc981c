"""Where everything in the chat panel goes. Lengths are in UI pixels."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cache, partial
from typing import NamedTuple, Protocol

from wheatstook.companion import phrases
from wheatstook.companion.text import drawable, has_chinese, tail, wrap
from wheatstook.languages import Phrase
from wheatstook.model.chat import Box, Colour, Label, Layout

WIDTH = 720
MARGIN = 20
PADDING = 24
TOOLBAR = 112
"""Kept free at the foot of the screen, for the toolbar."""
ROWS = 8
GAP = 10


class Tone(StrEnum):
    PLAYER = "player"
    AI = "ai"
    NOTICE = "notice"
    ERROR = "error"


COLOURS: dict[Tone, Colour] = {
    Tone.PLAYER: (34, 17, 34),
    Tone.AI: (16, 64, 140),
    Tone.NOTICE: (105, 64, 30),
    Tone.ERROR: (170, 16, 16),
}
RULE: Colour = (177, 110, 50)
PAPER: Colour = (255, 244, 214)


class Line(NamedTuple):
    phrase: Phrase
    tone: Tone


class Fonts(Protocol):
    def line_height(self, chinese: bool) -> int: ...
    def advance(self, character: str, chinese: bool) -> float: ...


class PanelView(NamedTuple):
    """Everything that the panel's look depends on."""

    screen: tuple[int, int]
    language: str
    lines: Sequence[Line]
    status: Line
    draft: str | None
    """What is being typed, or None when the panel only shows a new line."""
    scroll: int
    """Rows back from the newest."""


class _Row(NamedTuple):
    text: str
    tone: Tone
    chinese: bool


def lay_out(view: PanelView, fonts: Fonts) -> tuple[Layout, int]:
    """The panel, and how far back it could really be scrolled."""
    screen_width, screen_height = view.screen
    width = min(WIDTH, screen_width - 2 * MARGIN)
    left = MARGIN + PADDING
    inner = width - 2 * PADDING
    step = fonts.line_height(view.language == "zh") + 4
    fixed = 2 * PADDING + step + GAP + (0 if view.draft is None else step + 2 * GAP)
    capacity = max(1, min(ROWS, (screen_height - TOOLBAR - MARGIN - fixed) // step))

    rows = _newest_rows(view, fonts, inner - GAP, capacity + view.scroll + 1)
    scroll = max(0, min(view.scroll, len(rows) - capacity))
    shown = rows[max(0, len(rows) - scroll - capacity) : len(rows) - scroll]
    body = step * (len(shown) if view.draft is None else capacity)
    frame = Box(MARGIN, max(0, screen_height - TOOLBAR - fixed - body), width, fixed + body)

    y = frame.y + PADDING
    title = phrases.TITLE.pick(view.language)
    status = view.status.phrase.pick(view.language)
    labels = [
        _label(title, left, y, Tone.NOTICE),
        _label(status, left + inner - _width(status, fonts), y, view.status.tone),
    ]
    fills = [(Box(left, y + step, inner, 2), RULE)]
    y += step + GAP
    labels += [
        Label(row.text, left, y + index * step, COLOURS[row.tone], row.chinese) for index, row in enumerate(shown)
    ]
    # A mark at the top or the foot of the right edge says that there is more to scroll to.
    if len(rows) > scroll + capacity:
        fills.append((Box(left + inner - 4, y, 4, step), RULE))
    if scroll:
        fills.append((Box(left + inner - 4, y + body - step, 4, step), RULE))

    if view.draft is not None:
        y += body + GAP
        chinese = has_chinese(view.draft)
        typed = tail(view.draft, inner - 3 * GAP, partial(fonts.advance, chinese=chinese))
        caret = left + GAP + round(sum(fonts.advance(character, chinese) for character in typed))
        fills += [(Box(left, y, inner, step + GAP), PAPER), (Box(caret, y + 6, 2, step - 2), COLOURS[Tone.PLAYER])]
        if typed:
            labels.append(Label(typed, left + GAP, y + 6, COLOURS[Tone.PLAYER], chinese))
        else:
            labels.append(_label(phrases.PROMPT.pick(view.language), caret + 6, y + 6, Tone.NOTICE))
    return Layout(frame, tuple(fills), tuple(labels)), scroll


def _newest_rows(view: PanelView, fonts: Fonts, width: int, wanted: int) -> list[_Row]:
    rows: list[_Row] = []
    for line in reversed(view.lines):
        if len(rows) >= wanted:
            break
        text = drawable(line.phrase.pick(view.language))
        chinese = has_chinese(text)
        advance = cache(partial(fonts.advance, chinese=chinese))
        rows[:0] = [_Row(row, line.tone, chinese) for row in wrap(text, width, advance)]
    return rows


def _label(text: str, x: int, y: int, tone: Tone) -> Label:
    return Label(text, x, y, COLOURS[tone], has_chinese(text))


def _width(text: str, fonts: Fonts) -> int:
    chinese = has_chinese(text)
    return round(sum(fonts.advance(character, chinese) for character in text))
