"""The part of a map that a walk of a given length can cross."""

from collections.abc import Iterable

from wheatstook.model.geometry import Area, Tile


def corridor(start: Tile, goals: Iterable[Tile], steps: int) -> Area | None:
    """It holds every walk of at most so many steps to any of the goals. None if they are all further off."""
    columns: list[int] = []
    rows: list[int] = []
    for x, y in goals:
        # A step out of the box between the two ends must be taken back.
        margin = (steps - abs(x - start.x) - abs(y - start.y)) // 2
        if margin >= 0:
            columns += (min(x, start.x) - margin, max(x, start.x) + margin)
            rows += (min(y, start.y) - margin, max(y, start.y) + margin)
    return Area(min(columns), min(rows), max(columns), max(rows)) if columns else None
