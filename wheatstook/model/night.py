"""The evening, as the morning's report needs it."""

from typing import NamedTuple


class Evening(NamedTuple):
    """What the morning is compared with."""

    day: int
    money: int
    shipped: dict[str, int]
    levels: tuple[tuple[int, int], ...]
    professions: frozenset[int]
    passed_out: bool = False
    recipes: frozenset[tuple[str, bool]] = frozenset()
    """Each known recipe's name, and whether it is cooked."""
