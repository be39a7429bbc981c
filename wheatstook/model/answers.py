"""An answer in words and in data, whose lists are cut until it is short."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from wheatstook.frames import FrameBudget
from wheatstook.model.outcome import Outcome, Task, done

LARGEST_BYTES = 1000
"""Of the words, and again of the data."""
LIST_LENGTHS = (16, 10, 6, 4, 3, 2, 1, 0)


class Fact(NamedTuple):
    text: str
    value: object


class _Listing(NamedTuple):
    label: str
    key: str
    entries: list[Fact]
    is_mapping: bool


class Answer:
    """Add what matters most first: if even the lists' labels do not fit, the end is lost."""

    def __init__(self, kind: str, name: str) -> None:
        self._parts: list[str | _Listing] = []
        self._data: dict[str, object] = {"kind": kind, "name": name}

    def say(self, text: str, /, **data: object) -> None:
        self._parts.append(text)
        self._data |= data

    def add(self, label: str, key: str, entries: Iterable[Fact | str]) -> None:
        """A list, unless it is empty. Of entries with the same words, one stays."""
        whole = (Fact(each, each) if isinstance(each, str) else each for each in entries)
        if unique := list({each.text: each for each in whole}.values()):
            self._parts.append(_Listing(label, key, unique, is_mapping=False))

    def add_counts(self, label: str, key: str, counts: Iterable[tuple[str, int]], wording: str) -> None:
        """A mapping from names to numbers. `wording` is such as `{count} {name}`."""
        if entries := [Fact(wording.format(name=name, count=count), (name, count)) for name, count in counts]:
            self._parts.append(_Listing(label, key, entries, is_mapping=True))

    def outcome(self, budget: FrameBudget) -> Task[Outcome]:
        for length in LIST_LENGTHS:
            yield from budget.pause()
            if _size(text := self._text(length)) <= LARGEST_BYTES:
                break
        for length in LIST_LENGTHS:
            yield from budget.pause()
            if _size(data := self._facts(length)) <= LARGEST_BYTES:
                break
        while _size(data) > LARGEST_BYTES:
            data.popitem()
        return done(text.encode(errors="replace")[:LARGEST_BYTES].decode(errors="ignore"), **data)

    def _text(self, length: int) -> str:
        return " ".join(part if isinstance(part, str) else _sentence(part, length) for part in self._parts if part)

    def _facts(self, length: int) -> dict[str, object]:
        facts = dict(self._data)
        for part in self._parts:
            if isinstance(part, _Listing) and (values := [each.value for each in part.entries[:length]]):
                pairs = (value for value in values if isinstance(value, tuple))
                facts[part.key] = dict(pairs) if part.is_mapping else values
        return facts


def without_empty(**facts: object) -> dict[str, object]:
    return {key: value for key, value in facts.items() if value not in (None, "", [], {})}


def _sentence(listing: _Listing, length: int) -> str:
    texts = [each.text for each in listing.entries[:length]]
    more = len(listing.entries) - len(texts)
    separator = "; " if any("," in text for text in texts) else ", "
    return f"{listing.label}: {separator.join([*texts, f'{more} more'] if more else texts)}."


def _size(value: object) -> int:
    return len(json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="replace"))
