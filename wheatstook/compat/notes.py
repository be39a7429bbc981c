"""The AI's notes on what worked with each mod."""

from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from wheatstook.files import FileError, back_up_comments, locked, read_json, write_json
from wheatstook.model.mods import mod_key

FILE_NAME = "wheatstook_mod_notes.json"
MAX_NOTES_PER_MOD = 20

_FORMAT = TypeAdapter(dict[str, list[str]])


class Notes:
    """Notes by `mod_key`. The file is read each time, since the player or a second game may have changed it."""

    def __init__(self, home: Path) -> None:
        self._path = home / FILE_NAME
        self._unsaved: dict[str, list[str]] = {}

    def read(self, saved: bool) -> dict[str, list[str]]:
        """The file's notes or, unless `saved`, those of this run. Raises FileError."""
        if not saved:
            return self._unsaved
        try:
            document = _FORMAT.validate_python(read_json(self._path) or {})
        except FileNotFoundError:
            return {}
        except ValidationError:
            raise FileError(f'{FILE_NAME} must look like {{"Author.Mod": ["a note"]}}. Fix or delete it.') from None
        notes: dict[str, list[str]] = {}
        for unique_id, entries in document.items():
            notes.setdefault(mod_key(unique_id), []).extend(entries)
        return notes

    def add(self, key: str, note: str, saved: bool) -> list[str]:
        """Keep a note, dropping the mod's oldest when it has too many, and return its notes. Raises FileError."""
        if not saved:
            return _append(self._unsaved, key, note)
        with locked(self._path):
            notes = self.read(saved)
            kept = _append(notes, key, note)
            back_up_comments(self._path)
            write_json(self._path, notes)
        return kept


def _append(notes: dict[str, list[str]], key: str, note: str) -> list[str]:
    notes[key] = [*(other for other in notes.get(key, ()) if other != note), note][-MAX_NOTES_PER_MOD:]
    return notes[key]
