"""Turning the rows of a bulk read into things. A farm repeats a few sorts, so each sort is decoded once."""

import json
from collections.abc import Callable, Collection, Iterator
from functools import lru_cache
from typing import Any

from Microsoft.Xna.Framework import Rectangle
from StardewValley import GameLocation

from wheatstook.game.bulk import Element, Projection, is_row, lines
from wheatstook.game.sweeps import EVERY_PART, Source, Sweep
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.things import Kind, Layer, Thing

REMEMBERED_SORTS = 2048
NOWHERE = Tile(0, 0)
"""Stands for the tile, which `Readers` fills in."""
TILE_FIELD = Thing._fields.index("tile")


class Reader:
    """Reads the things of one class from one of a location's collections."""

    def __init__(
        self,
        kind: type[Element],
        source: Source,
        layer: Layer,
        kinds: tuple[Kind, ...],
        thing: Callable[[Element], Thing],
        at: Callable[[Element], Rectangle],
        where: Callable[[Element], bool] = lambda _: True,
    ) -> None:
        self.kinds = frozenset(kinds)
        self.source = source
        self.projection: Projection[Any, Thing] = Projection(kind, thing, at=at, where=where)
        self.unreadable = Thing(Kind.UNKNOWN, layer, NOWHERE, "Unknown", False, name="Unknown", display_name="Unknown")


class Readers:
    def __init__(self, *readers: Reader) -> None:
        self._readers = readers
        self._sweep = Sweep(*((reader.source, reader.projection) for reader in readers))
        self._sort = lru_cache(REMEMBERED_SORTS)(self._decode_sort)

    def slices(self, location: GameLocation, area: Area, kinds: Collection[Kind] | None = None) -> Iterator[str]:
        """At least the things of these kinds, still encoded."""
        if kinds is None:
            return self._sweep.slices(location, area, EVERY_PART)
        parts = sum(1 << part for part, reader in enumerate(self._readers) if not reader.kinds.isdisjoint(kinds))
        return self._sweep.slices(location, area, parts)

    def decode(self, text: str, choose: Callable[[Thing], Thing | None]) -> list[Thing]:
        """`choose` is given each sort, without its tile. It may change it, or give None to leave those things out."""
        if not text:
            return []
        *rows, last = lines(text)
        sorts = [choose(self._sort(row)) for row in rows]
        if not any(sorts):
            return []
        drafts: list[list[object]] = [list(sort or ()) for sort in sorts]
        numbers = json.loads(last)
        things = []
        # A named tuple's own constructor and `_replace` take several times as long.
        make = tuple.__new__
        for index, place in zip(numbers[::3], zip(numbers[1::3], numbers[2::3], strict=True), strict=True):
            if draft := drafts[index]:
                draft[TILE_FIELD] = make(Tile, place)
                things.append(make(Thing, draft))
        return things

    def _decode_sort(self, line: str) -> Thing:
        part, _, row = line.partition(" ")
        reader = self._readers[int(part)]
        return reader.projection.row(row) if is_row(row) else reader.unreadable
