"""CompatRules.json: the player's rules for tagging other mods' objects, crops and bushes."""

import difflib
import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic.alias_generators import to_pascal

from wheatstook.compat.folders import MAX_FILE_BYTES, Stamp, stamp
from wheatstook.files import FileError, parse_json, read_text
from wheatstook.model.names import plain
from wheatstook.model.things import Tags

FILE_NAME = "CompatRules.json"
MAX_RULES = 1000

_TOKENS = re.compile(r"""//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[][{}]|[^][{}\s,/"']+""", re.DOTALL)


class Rule(BaseModel):
    model_config = ConfigDict(
        frozen=True, alias_generator=to_pascal, str_strip_whitespace=True, coerce_numbers_to_str=True
    )

    mod: str = Field(min_length=1)
    match_id_contains: str = ""
    match_name: str = ""
    label: str = ""
    category: str = ""
    harvestable: bool = False
    processable: bool = False
    collectible: bool = False

    def matches(self, item_id: str, names: Iterable[str]) -> bool:
        """A thing goes by several names: its internal one and its translated one."""
        return _within(self.match_id_contains, [item_id]) and _within(self.match_name, names)


_FIELDS = {to_pascal(name).casefold(): to_pascal(name) for name in Rule.model_fields}


def tags_of(rules: Sequence[Rule]) -> Tags | None:
    """What the rules that match one thing add up to."""
    if not rules:
        return None
    return Tags(
        label=next((rule.label for rule in rules if rule.label), None),
        category=next((rule.category for rule in rules if rule.category), None),
        harvestable=any(rule.harvestable for rule in rules),
        processable=any(rule.processable for rule in rules),
        collectible=any(rule.collectible for rule in rules),
    )


def parse_rules(text: str) -> tuple[dict[str, Rule], list[str]]:
    """The good rules by position, such as `rule 2 (line 9)`, and the problems found.

    Raises FileError when the text as a whole is neither a rule nor a list of them.
    """
    document = parse_json(text, FILE_NAME)
    if isinstance(document, dict) and "mod" in (key.strip().casefold() for key in document):
        document = [document]
        text = f"[{text}"
    if not isinstance(document, list):
        raise FileError(f"{FILE_NAME} must hold a list of rules between [ and ], or just [] for none.")
    if len(document) > MAX_RULES:
        raise FileError(f"{FILE_NAME} has more than {MAX_RULES} rules.")
    rules = {}
    problems = []
    for number, (entry, line) in enumerate(zip(document, _entry_lines(text), strict=False), 1):
        position = f"rule {number} (line {line})"
        try:
            rules[position], unknown = _rule(entry)
            problems += [f"{FILE_NAME}: {position}: {key} is not a field, so it is ignored." for key in unknown[:3]]
        except FileError as error:
            problems.append(f"{FILE_NAME}: {position} is skipped: {error}")
    return rules, problems


class RuleFile:
    """The rules on disk, read again whenever the file changes."""

    def __init__(self, home: Path, warn: Callable[[str], None]) -> None:
        self.path = home / FILE_NAME
        self.rules: dict[str, Rule] = {}
        self.problems: list[str] = []
        self._warn = warn
        self._stamp: Stamp | None = None

    def refresh(self) -> bool:
        """Whether the file had changed. Each problem is logged once, and a broken file keeps the last good rules."""
        current = stamp(self.path)
        if current == self._stamp:
            return False
        self._stamp = current
        try:
            if current and current[1] > MAX_FILE_BYTES:
                raise FileError(f"{FILE_NAME} is larger than 1 MiB.")
            self.rules, self.problems = parse_rules(read_text(self.path))
        except FileNotFoundError:
            self.rules = {}
            self.problems = []
        except FileError as error:
            self.problems = [f"{error} The last good rules ({len(self.rules)}) stay in use."]
        for problem in self.problems:
            self._warn(problem)
        return True


def _within(part: str, texts: Iterable[str]) -> bool:
    return not part or any(plain(part) in plain(text) for text in texts)


def _rule(entry: object) -> tuple[Rule, list[str]]:
    """The rule, and the keys that it ignores."""
    if not isinstance(entry, dict):
        raise FileError("it must be an object between { and }.")
    values: dict[str, object] = {}
    unknown = []
    for key, value in entry.items():
        field = _FIELDS.get(key.strip().casefold())
        if field is None and not key.startswith(("_", "$")):
            # A misspelt condition would otherwise vanish, and the rule would match too much.
            if closest := difflib.get_close_matches(key[:60].casefold(), _FIELDS, n=1):
                raise FileError(f"{key[:60]!r} is not a field. Did you mean {_FIELDS[closest[0]]}?")
            unknown.append(repr(key[:60]))
        if field and value is not None and values.setdefault(field, value) != value:
            raise FileError(f"{field} is set twice.")
    if unknown and not (values.get("MatchName") or values.get("MatchIdContains")):
        raise FileError(
            f"{unknown[0]} is not a field, and without MatchName or MatchIdContains it would match everything."
        )
    try:
        return Rule.model_validate(values), unknown
    except ValidationError as error:
        first = error.errors()[0]
        if first["loc"][0] == "Mod":
            raise FileError("Mod must be the UniqueID from that mod's manifest.json.") from None
        kind = "true or false" if first["type"].startswith("bool") else "text in quotes"
        raise FileError(f"{first['loc'][0]} must be {kind}.") from None


def _entry_lines(text: str) -> list[int]:
    """The line on which each entry of the outermost list starts, which the JSON parser does not keep."""
    lines = []
    depth = 0
    line = 1
    counted = 0
    for token in _TOKENS.finditer(text):
        if token[0] in "]}":
            depth -= 1
        elif token[0][0] != "/":
            if depth == 1:
                line = line + text.count("\n", counted, token.start())
                counted = token.start()
                lines.append(line)
            depth += token[0] in "[{"
    return lines
