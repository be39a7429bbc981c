"""The AI's long-term memory and journal: one entry a line in wheatstook_memory.txt.

A host and a farmhand on one PC share the file, so nothing is cached and each change is made under its lock.
Everything here waits for the disk: keep it off the game thread.
"""

import itertools
import re
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from wheatstook.companion.text import one_line, shortened
from wheatstook.errors import WheatStookError
from wheatstook.files import locked, read_text, write_text
from wheatstook.frames import Yielding
from wheatstook.model.names import plain

FILE_NAME = "wheatstook_memory.txt"
ENTRY_LIMIT = 2000
RECALL_LIMIT = 4000

_JOURNAL_STAMP = re.compile(r"\[\d{4}-\d\d-\d\d \d\d:\d\d\] ")
# Chinese has no spaces, so each pair of neighbouring characters counts as a word.
_TERM = re.compile(r"[a-z0-9]{3,}|(?=([\u4e00-\u9fff]{2}))")


class EntryError(WheatStookError):
    """A text cannot be stored."""


class Memory:
    """The memory file of one mod folder. Methods raise FileError when it cannot be read or written."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME

    def entries(self) -> list[str]:
        """Every entry, oldest first."""
        try:
            lines = read_text(self.path).split("\n")
        except FileNotFoundError:
            return []
        return [entry for line in Yielding(lines) if (entry := line.strip())]

    def notes(self) -> list[str]:
        """The entries that are not the journal's."""
        return [entry for entry in Yielding(self.entries()) if not _JOURNAL_STAMP.match(entry)]

    def add(self, text: str) -> bool:
        """Store an entry, on one line. False if it was there already."""
        return self._append(_checked(text))

    def journal(self, text: str) -> bool:
        """Store an entry stamped with the real local time."""
        return self._append(f"[{datetime.now():%Y-%m-%d %H:%M}] {_checked(text)}")

    def delete(self, text: str) -> bool:
        """Remove the entry with exactly this text. False if there is none."""
        with locked(self.path):
            entries = self.entries()
            kept = [entry for entry in entries if entry not in (text.strip(), one_line(text))]
            if len(kept) < len(entries):
                _write(self.path, kept)
        return len(kept) < len(entries)

    def clear(self) -> Path | None:
        """Move every entry to a new backup file and return its path, or None if there was nothing to clear."""
        with locked(self.path):
            entries = self.entries()
            if not entries:
                return None
            names = (f"{self.path.stem}.backup-{number}.txt" for number in itertools.count(1))
            backup = next(path for path in map(self.path.with_name, names) if not path.exists())
            _write(backup, entries)
            _write(self.path, [])
        return backup

    def _append(self, entry: str) -> bool:
        with locked(self.path):
            entries = self.entries()
            if entry in entries:
                return False
            _write(self.path, [*entries, entry])
        return True


def search(entries: Sequence[str], query: str) -> list[str]:
    """The entries that hold every word of the query, in any letter case."""
    words = plain(query).split()

    def holds_every_word(entry: str) -> bool:
        text = plain(entry)
        return all(word in text for word in words)

    return list(filter(holds_every_word, Yielding(entries)))


def recall(entries: Sequence[str], message: str, limit: int = RECALL_LIMIT) -> list[str]:
    """The entries to send along with a message: at most `limit` characters, in their stored order.

    Entries that share words with the message come first, then memories before journal lines, then the newest.
    """
    terms = list(dict.fromkeys(match[1] or match[0] for match in _TERM.finditer(plain(message))))[:40]

    def rank(index: int) -> tuple[int, bool, int]:
        entry = plain(entries[index])
        return sum(term in entry for term in terms), not _JOURNAL_STAMP.match(entry), index

    chosen: dict[int, str] = {}
    for index in sorted(range(len(entries)), key=rank, reverse=True):
        entry = shortened(entries[index], ENTRY_LIMIT)
        if len(entry) < limit:
            chosen[index] = entry
            limit -= len(entry) + 1
    return [chosen[index] for index in sorted(chosen)]


def _checked(text: str) -> str:
    entry = one_line(text)
    if not entry:
        raise EntryError("The text is blank.")
    if len(entry) > ENTRY_LIMIT:
        raise EntryError(f"The text has {len(entry)} characters, and the limit is {ENTRY_LIMIT}.")
    return entry


def _write(path: Path, entries: Sequence[str]) -> None:
    write_text(path, "".join(f"{entry}\n" for entry in entries))
