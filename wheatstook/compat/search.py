"""Finding mods and keys from a keyword or a whole question, in English or Chinese."""

import re
from collections.abc import Callable, Sequence
from itertools import islice
from typing import TypeVar

from wheatstook.compat.keybinds import Keybind, words_of
from wheatstook.compat.knowledge import KnownMod

Candidate = TypeVar("Candidate")

_FILLER = re.compile(
    "a|an|and|are|buttons?|can|do|does|for|hotkeys?|how|i|in|is|it|keys?|keybinds?|me|mods?|my|of|on|press|shortcut"
    "|the|to|use|what|which|with"
)
_ABOUT_KEYS = re.compile(r"\b(?:keys?|keybinds?|hotkeys?|buttons?|shortcuts?|press)\b|键", re.IGNORECASE)


def by_keyword(mods: Sequence[KnownMod], keyword: str) -> list[KnownMod]:
    """The mods whose manifest holds the keyword, then those whose files do. All of them for a blank one."""
    wanted = keyword.strip().casefold()
    named = [mod for mod in mods if wanted in _manifest_text(mod)]
    keys = {mod.manifest.key for mod in named}
    return named + [mod for mod in mods if mod.manifest.key not in keys and excerpts(mod, wanted, 1)]


def by_question(mods: Sequence[KnownMod], question: str) -> list[KnownMod]:
    """As `by_keyword`. When that finds nothing, the mods that share the most words with the question."""
    return by_keyword(mods, question) or _best(mods, question, _title, _about)


def by_name(mods: Sequence[KnownMod], name: str) -> list[KnownMod]:
    """The mod with this id or name, or else all whose id or name holds it."""
    wanted = name.strip().casefold()
    exact = [mod for mod in mods if wanted in (mod.manifest.key, mod.manifest.name.casefold())]
    return exact or [mod for mod in mods if wanted in _title(mod)]


def keybinds_for(mods: Sequence[KnownMod], question: str) -> list[tuple[KnownMod, Keybind]]:
    """The bindings that fit a question best: by mod, by what they do or by key. All of them for a blank one."""
    pairs = [(mod, keybind) for mod in mods for keybind in mod.contents.keybinds]
    pressed = [pair for pair in pairs if question.strip().casefold() in map(str.casefold, pair[1].keychain)]
    if pressed or not _terms(question):
        return pressed or pairs
    return _best(
        pairs, question, lambda pair: _title(pair[0]), lambda pair: f"{pair[1].feature} {pair[1].keys}".lower()
    )


def asks_about_keys(question: str) -> bool:
    return bool(_ABOUT_KEYS.search(question))


def excerpts(mod: KnownMod, keyword: str, limit: int) -> list[str]:
    """The first lines of a mod's files that hold the keyword, each after its file's name."""
    wanted = keyword.strip().casefold()
    files = ((name, text) for name, text in mod.contents.texts if wanted in text.casefold())
    lines = (f"{name}: {line}" for name, text in files for line in text.split("\n") if wanted in line.casefold())
    return list(islice(lines, limit))


def _manifest_text(mod: KnownMod) -> str:
    manifest = mod.manifest
    return "\n".join((manifest.name, manifest.unique_id, manifest.author, manifest.description)).casefold()


def _title(mod: KnownMod) -> str:
    name = mod.manifest.name
    label = mod.profile.label if mod.profile else ""
    return "\n".join((name, words_of(name), mod.manifest.unique_id, label)).casefold()


def _about(mod: KnownMod) -> str:
    return f"{_manifest_text(mod)}\n{mod.profile.effect.casefold() if mod.profile else ''}"


def _terms(question: str) -> list[re.Pattern[str]]:
    """Words without their plural or verb ending, and each pair of Chinese characters, which have no spaces."""
    words = {word for word in re.findall(r"[^\W\u3400-\u9fff]+", question.casefold()) if not _FILLER.fullmatch(word)}
    stems = {re.sub(r"(?<=\w{3})s$", "", word) for word in words}
    pairs = set(re.findall(r"(?=([\u3400-\u9fff]{2}))", question))
    # One or two letters begin too many words, so they must be a whole one.
    starts = [rf"(?<![a-z]){stem}\b" if len(stem) < 3 else rf"(?<![a-z]){stem}" for stem in stems]
    return [re.compile(pattern) for pattern in (*starts, *pairs)]


def _best(
    candidates: Sequence[Candidate], question: str, title: Callable[[Candidate], str], body: Callable[[Candidate], str]
) -> list[Candidate]:
    """The candidates with the top score. A word in a mod's title counts double, and half the words must be found."""
    terms = _terms(question)
    # Most pairs of characters in a Chinese question are not words at all.
    needed = max(1, (sum(term.pattern.isascii() for term in terms) + 1) // 2)
    scores = []
    for candidate in candidates:
        heading = title(candidate)
        text = body(candidate)
        points = [(2 if term.search(heading) else 0) + (1 if term.search(text) else 0) for term in terms]
        scores.append(sum(points) if sum(map(bool, points)) >= needed else 0)
    top = max(scores, default=0)
    return [candidate for candidate, score in zip(candidates, scores, strict=True) if score == top > 0]
