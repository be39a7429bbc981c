"""What the mod says to players: one JSON file for each of the game's language codes, such as `zh.json`.

A file has sections of named texts. What it leaves out is said in English.
"""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

ENGLISH = "en"
CHINESE = "zh"
LANGUAGES: Mapping[str, Mapping[str, Mapping[str, str]]] = {
    path.stem: json.loads(path.read_text(encoding="utf-8")) for path in sorted(Path(__file__).parent.glob("*.json"))
}


@dataclass(frozen=True)
class Phrase:
    """One text in every language that has it. The reader's game picks, so a host and a farmhand can differ."""

    texts: Mapping[str, str]

    @classmethod
    def verbatim(cls, text: str) -> "Phrase":
        """Somebody's own words, which are never translated."""
        return cls({ENGLISH: text})

    @property
    def english(self) -> str:
        return self.texts[ENGLISH]

    @property
    def chinese(self) -> str:
        return self.pick(CHINESE)

    def pick(self, language: str) -> str:
        """The text for one of the game's language codes."""
        return self.texts.get(language, self.english)

    def fill(self, **values: object) -> "Phrase":
        """Put values, which may be phrases themselves, in place of the `{names}`."""

        def filled(language: str) -> str:
            picked = {name: value.pick(language) for name, value in values.items() if isinstance(value, Phrase)}
            return self.texts[language].format_map(values | picked)

        return Phrase({language: filled(language) for language in self.texts})

    def changed(self, change: Callable[[str], str]) -> "Phrase":
        return Phrase({language: change(text) for language, text in self.texts.items()})


def phrase(section: str, name: str) -> Phrase:
    """A text by its place in the files. Raises KeyError if English lacks it."""
    translations = {code: file[section][name] for code, file in LANGUAGES.items() if name in file.get(section, ())}
    return Phrase({ENGLISH: LANGUAGES[ENGLISH][section][name], **translations})
