"""Cleaning and wrapping what people and models say."""

import re
from collections.abc import Callable

_IDEOGRAPHIC = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef"
_HAS_IDEOGRAPH = re.compile(f"[{_IDEOGRAPHIC}]")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_EMOJI = re.compile("[\U00010000-\U0010ffff\ufe0f\u200d]")
GAME_CHAT_LIMIT = 500
_OPENING = "（「『【《“‘"
_CLOSING = "，。、；：？！）」』】》”’…,.;:?!)"
# A line may break between any two of these: spaces, or one ideograph or word with its punctuation.
_PIECE = re.compile(rf"\s+|[{_OPENING}]*(?:[{_IDEOGRAPHIC}]|[^\s{_IDEOGRAPHIC}]+)[{_CLOSING}]*")
_MARKUP = re.compile(
    r"<(think|thinking|thought|operit_thinking|status|search|meta|tool(?:_\w+)?)"
    r"(?:\s[^<>]*?)?(?:/>|>.*?(?:</\1\s*>|\Z))",
    re.DOTALL | re.IGNORECASE,
)


def has_chinese(text: str) -> bool:
    return _HAS_IDEOGRAPH.search(text) is not None


def printable(text: str) -> str:
    """Drop control characters and lone surrogates, keeping line breaks."""
    return _UNPRINTABLE.sub("", text).replace("\t", " ").strip()


def strip_markup(text: str) -> str:
    """A reply without the model's thinking, tool calls and status elements, closed or not."""
    # Some chat templates open the thinking themselves, so only its end is in the reply.
    return printable(_MARKUP.sub("", text).rpartition("</think>")[2])


def one_line(text: str) -> str:
    """Join a text's lines with spaces."""
    return " ".join(filter(None, (printable(line) for line in text.splitlines())))


def shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 3] + "..."


def brief_number(count: int) -> str:
    """Such as 950, 12k or 1.5M."""
    if count >= 1_000_000:
        return f"{count // 100_000 / 10:g}M"
    return f"{count // 1000}k" if count >= 1000 else str(count)


def drawable(text: str) -> str:
    """Drop emoji, which the game's fonts cannot hold, unless there is nothing else."""
    return _EMOJI.sub("", text).strip() or text


def for_game_chat(text: str) -> str:
    """Text that the game's chat shows as written, and that does not fill the screen.

    ChatMessage.parseMessageForEmoji reads `[12]` and `[red]` as tags, and Game1.parseText reads `${he^she}$`.
    """
    line = drawable(one_line(text)).replace("[", "(").replace("]", ")").replace("${", "$ {")
    return shortened(line, GAME_CHAT_LIMIT)


def wrap(text: str, width: float, advance: Callable[[str], float]) -> list[str]:
    """Break text into rows no wider than `width`, given each character's width.

    English breaks between words and Chinese between characters. A word wider than a row is cut.
    """
    rows: list[str] = []
    for paragraph in filter(str.strip, text.split("\n")):
        row = ""
        used = 0.0
        for piece in _PIECE.findall(paragraph):
            for part in [piece] if sum(map(advance, piece)) <= width else piece:
                needed = sum(map(advance, part))
                if row and used + needed > width:
                    rows.append(row.rstrip())
                    row = ""
                    used = 0.0
                if row or not part.isspace():
                    row = row + part
                    used = used + needed
        if row:
            rows.append(row.rstrip())
    return rows


def tail(text: str, width: float, advance: Callable[[str], float]) -> str:
    """As much of a text's end as fits in `width`."""
    for start in range(len(text), 0, -1):
        width -= advance(text[start - 1])
        if width < 0:
            return text[start:]
    return text
