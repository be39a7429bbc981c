"""Names matched as people and models type them."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TypeVar

from wheatstook.model.outcome import Refusal

Candidate = TypeVar("Candidate")
SUGGESTIONS = 5
FEW_CHOICES = 12
REMEMBERED_NAMES = 16_384


def plain(text: str) -> str:
    """Without case, and with full-width letters, hard spaces and accents that were typed apart made ordinary."""
    return unicodedata.normalize("NFKC", text).casefold()


@lru_cache(maxsize=REMEMBERED_NAMES)
def folded(name: str) -> str:
    """Without case, spacing, punctuation or an English plural, so that `parsnip_seed` equals `Parsnip Seeds`."""
    return re.sub(r"(?<=..)(?:ies|ie|y|es|e|s)$", "", _letters(name))


def is_part(wanted: str, name: str) -> bool:
    """Whether a name holds this, or its singular. The folded stem is too short for that: `cla`, of Clay, is in Clam."""
    whole = _letters(name)
    return any(form in whole for form in _forms(wanted))


@lru_cache(maxsize=16)
def _forms(wanted: str) -> set[str]:
    part = _letters(wanted)
    return {part, re.sub(r"(?:(?<=..o)es|(?<=..[^s])s)$", "", re.sub(r"(?<=...)ies$", "y", part))} - {""}


@lru_cache(maxsize=REMEMBERED_NAMES)
def _letters(name: str) -> str:
    text = plain(name)
    # The game has an item called ???.
    return re.sub(r"^\s*the\s+(?=\w)|[\W_]", "", text) or text.strip()


def matching(
    wanted: str, candidates: Iterable[Candidate], names: Callable[[Candidate], Iterable[str]]
) -> list[Candidate]:
    """The candidates that have this whole name, in their given order.

    One spelt as it was typed wins over its plural or singular: Ancient Seed and Ancient Seeds are two items.
    """
    key = folded(wanted)
    letters = _letters(wanted)
    alike = [each for each in candidates if key and any(folded(name) == key for name in names(each))]
    return [each for each in alike if any(_letters(name) == letters for name in names(each))] or alike


def find_all(
    wanted: str,
    candidates: Iterable[Candidate],
    names: Callable[[Candidate], Iterable[str]],
    what: str,
    *,
    by_part: bool = True,
) -> list[Candidate]:
    """Match by whole name, else by a part that fits only one name. A miss refuses and lists the closest names.

    `what` completes "No ... is called". Turn `by_part` off where a wrong guess would cost the player something.
    """
    everything = list(candidates)
    if found := matching(wanted, everything, names):
        return found
    key = folded(wanted)
    partly = [each for each in everything if any(is_part(wanted, name) for name in names(each))]
    labels = list(dict.fromkeys(next(iter(names(each))) for each in partly))
    if by_part and len(labels) == 1:
        return partly
    known = {name.casefold(): name for each in everything for name in names(each) if not name.startswith("(")}
    # Comparing with thousands of modded names would cost frames, so only those with the same start or end compete.
    rivals = [name for name in known if len(known) < 60 or name[:1] == key[:1] or name[-2:] == wanted[-2:]][:120]
    closest = labels or [known[name] for name in difflib.get_close_matches(wanted.casefold(), rivals, SUGGESTIONS, 0.2)]
    closest = closest[:SUGGESTIONS]
    hint = f"Closest: {', '.join(closest)}." if closest else None
    # A name in another language is close to none of them.
    if hint is None and 0 < len(everything) <= FEW_CHOICES:
        choices = dict.fromkeys(next(iter(names(each))) for each in everything)
        hint = f"Choose from: {', '.join(choices)}."
    raise Refusal(f"No {what} is called {wanted!r}.", hint, closest=closest)


def find(
    wanted: str,
    candidates: Iterable[Candidate],
    names: Callable[[Candidate], Iterable[str]],
    what: str,
    *,
    by_part: bool = True,
) -> Candidate:
    """The first of `find_all`."""
    return find_all(wanted, candidates, names, what, by_part=by_part)[0]
