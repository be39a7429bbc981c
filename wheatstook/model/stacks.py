"""Which stacks a name means, and how stacks are told in a reply."""

import re
from collections import Counter
from collections.abc import Iterable

from wheatstook.model import names
from wheatstook.model.items import CATEGORY_NAMES, QUALITIES, Item
from wheatstook.model.outcome import Refusal

LISTED_ITEMS = 12
WITH_QUALITY = re.compile(rf"(.+)\(({'|'.join(QUALITIES)})\)\s*", re.IGNORECASE)


def named(
    wanted: str, stacks: Iterable[Item], what: str, quality: str | None = None, *, by_part: bool = False
) -> list[Item]:
    """The stacks that a name, a translated name or an id means, in their given order. A miss refuses.

    `what` completes "No ... is called". The quality may also be part of the name, as in `Parsnip (gold)`.
    """
    everything = list(stacks)
    labelled = WITH_QUALITY.fullmatch(wanted)
    if labelled and not names.matching(wanted, everything, lambda item: item.names):
        wanted = labelled[1].strip()
        quality = labelled[2].lower()
    found = names.find_all(wanted, everything, lambda item: item.names, what, by_part=by_part)
    if chosen := of_quality(found, quality):
        return chosen
    raise Refusal(f"No {what} called {wanted!r} is of {quality} quality.", f"There is {listed(found)}.")


def named_or_sorted_under(wanted: str, stacks: Iterable[Item], what: str, quality: str | None = None) -> list[Item]:
    """As `named`, but a category such as `fish` does too, and then a part of a name. For moves that lose nothing."""
    everything = list(stacks)
    if not names.matching(wanted, everything, lambda item: item.names):
        members = [item for item in everything if names.matching(wanted, item.category_names, lambda name: (name,))]
        if members or _is_category(wanted):
            return of_quality(members, quality)
    return named(wanted, everything, what, quality, by_part=True)


def _is_category(wanted: str) -> bool:
    return bool(names.matching(wanted, CATEGORY_NAMES.values(), lambda words: words))


def of_quality(stacks: Iterable[Item], quality: str | None) -> list[Item]:
    """With no quality, all of them."""
    return [item for item in stacks if quality in (None, item.quality_name)]


def first_few(stacks: Iterable[Item], count: int) -> list[Item]:
    """So many items from the front. Each stack is cut down to its share."""
    shares = []
    for item in stacks:
        if count > 0:
            shares.append(item._replace(stack=min(item.stack, count)))
            count -= item.stack
    return shares


def total(stacks: Iterable[Item]) -> int:
    return sum(item.stack for item in stacks)


def totals(stacks: Iterable[Item]) -> Counter[str]:
    """By internal name."""
    counts = Counter[str]()
    for item in stacks:
        counts[item.name] += item.stack
    return counts


def listed(stacks: Iterable[Item], limit: int | None = LISTED_ITEMS) -> str:
    """Such as `3 Wood, 2 Leek (gold), 5 Parsnip (1 silver, 2 gold)`. Two items of one name also show their ids."""
    groups: dict[tuple[str, str], list[Item]] = {}
    for item in stacks:
        if item.stack:
            groups.setdefault((item.name, item.id), []).append(item)
    namesakes = Counter(name for name, _ in groups)
    parts = [
        f"{total(group)} {name}{f' [{item_id}]' if namesakes[name] > 1 else ''}{_qualities(group)}"
        for (name, item_id), group in groups.items()
    ]
    shown = parts[:limit]
    return ", ".join(shown) + (" and more" if len(shown) < len(parts) else "")


def _qualities(group: list[Item]) -> str:
    counts = Counter[str]()
    for item in sorted(group, key=lambda item: item.quality):
        if item.quality:
            counts[item.quality_name] += item.stack
    if not counts:
        return ""
    if len({item.quality for item in group}) == 1:
        return f" ({group[0].quality_name})"
    return f" ({', '.join(f'{count} {name}' for name, count in counts.items())})"
