"""What the farmer does on receiving an item: the rules in wheatstook_reactions.json.

Like the memory file, it is shared between games and waits for the disk: keep it off the game thread.
"""

from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from wheatstook.companion.memory import EntryError
from wheatstook.files import FileError, back_up_comments, locked, read_json, write_json
from wheatstook.model.names import plain

FILE_NAME = "wheatstook_reactions.json"
DEFAULT_EMOTE = 4


class Reaction(BaseModel):
    """The emote to play and the line to say for an item."""

    model_config = ConfigDict(frozen=True, str_strip_whitespace=True, coerce_numbers_to_str=True)

    item: str = Field(min_length=1)
    emote: int = Field(default=DEFAULT_EMOTE, ge=0, le=255)
    text: str = ""


class Reactions:
    """The rules of one mod folder. Methods raise FileError when the file cannot be read or written."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME

    def load(self) -> tuple[list[Reaction], list[str]]:
        """The good rules in order, and a line for each thing that is wrong with the others."""
        rules: list[Reaction] = []
        problems: list[str] = []
        for position, entry in enumerate(self._entries(), 1):
            fields = _fields(entry)
            try:
                rules.append(_rule(fields))
            except EntryError as error:
                problems.append(f"{FILE_NAME}: rule {position} is skipped. {error}")
            unknown = [key for key in fields if key not in Reaction.model_fields and not key.startswith("_")]
            problems += [
                f"{FILE_NAME}: rule {position} has {key!r}, which is not item, emote or text." for key in unknown
            ]
        return rules, problems

    def set(self, item: str, emote: int, text: str) -> Reaction:
        """Add a rule, or change the one for the same item in its place. Rules that could not be read are kept."""
        rule = _rule({"item": item, "emote": emote, "text": text})
        with locked(self.path):
            entries = self._entries()
            for index, entry in enumerate(entries):
                if _is_for(entry, rule.item):
                    entries[index] = _fields(entry) | rule.model_dump()
                    break
            else:
                entries.append(rule.model_dump())
            self._write(entries)
        return rule

    def delete(self, item: str) -> bool:
        """Remove the rule for exactly this item, in any letter case. False if there is none."""
        with locked(self.path):
            entries = self._entries()
            kept = [entry for entry in entries if not _is_for(entry, item)]
            if len(kept) < len(entries):
                self._write(kept)
        return len(kept) < len(entries)

    def _entries(self) -> list[object]:
        try:
            document = read_json(self.path)
        except FileNotFoundError:
            return []
        if document is not None and not isinstance(document, list):
            raise FileError(f"{FILE_NAME} must hold a list of rules, between [ and ].")
        return document or []

    def _write(self, entries: list[object]) -> None:
        back_up_comments(self.path)
        write_json(self.path, entries)


def match(rules: Sequence[Reaction], *names: str) -> Reaction | None:
    """The first rule whose item contains one of the names, or is contained in it, in any letter case."""
    wanted = [plain(name.strip()) for name in names if name.strip()]
    for rule in rules:
        item = plain(rule.item)
        if any(name in item or item in name for name in wanted):
            return rule
    return None


def _fields(entry: object) -> dict[str, object]:
    pairs = entry.items() if isinstance(entry, dict) else ()
    return {key.strip().lower(): value for key, value in pairs if value is not None}


def _rule(fields: dict[str, object]) -> Reaction:
    try:
        return Reaction.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        raise EntryError(f"Its {first['loc'][0]} is wrong: {first['msg'].lower()}.") from None


def _is_for(entry: object, item: str) -> bool:
    return bool(item.strip()) and plain(str(_fields(entry).get("item", "")).strip()) == plain(item.strip())
