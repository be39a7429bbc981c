"""Turning the rows of a bulk read into things, and recalling those that have not changed."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

from Microsoft.Xna.Framework import Rectangle
from StardewValley import GameLocation

from wheatstook.game.bulk import SKIPPED, Element, Projection, is_row, lines
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.things import Kind, Layer, Thing

REMEMBERED_THINGS = 8192
REMEMBERED_SORTS = 2048


class Reader:
    """Reads the things of one class from one of a location's collections."""

    def __init__(
        self,
        kind: type[Element],
        collection: Callable[[GameLocation], object],
        layer: Layer,
        kinds: tuple[Kind, ...],
        thing: Callable[[Element], Thing],
        at: Callable[[Element], Rectangle],
        where: Callable[[Element], bool] = lambda _: True,
    ) -> None:
        self.kinds = frozenset(kinds)
        self.collection = collection
        self._class: type = kind
        self._layer = layer

        def row(each: Element) -> tuple[int, int, Thing]:
            place = at(each)
            return place.X, place.Y, thing(each)

        self._projection: Projection[Any, tuple[int, int, Thing]] = Projection(kind, row, at=at, where=where)

    def slices(self, elements: object, area: Area) -> Iterator[str]:
        return self._projection.slices(elements, area)

    def one(self, element: object) -> list[Thing]:
        return self.decode(self._projection.one(element)) if isinstance(element, self._class) else []

    def at(self, elements: object, tile: Tile) -> list[Thing]:
        return self.decode(self._projection.at(elements, tile))

    def decode(self, text: str) -> list[Thing]:
        return [_decode_line(self, line) for line in lines(text) if line != SKIPPED]

    def make(self, line: str) -> Thing:
        (row,) = self._projection.decode(f"{line}\n")
        if isinstance(row, Tile):
            return Thing(Kind.UNKNOWN, self._layer, row, "Unknown", False, name="Unknown", display_name="Unknown")
        return row[2]


def forget_rows() -> None:
    _decode_line.cache_clear()


@lru_cache(REMEMBERED_THINGS)
def _decode_line(reader: Reader, line: str) -> Thing:
    """Few things change between two looks, so most are recalled. The rest mostly differ in their tile alone."""
    if not is_row(line):
        return reader.make(line)
    x, y, columns = line[1:].split(",", 2)
    before, after = _decode_sort(reader, columns)
    # A named tuple's own constructor and `_replace` take several times as long.
    return tuple.__new__(Thing, (*before, tuple.__new__(Tile, (int(x), int(y))), *after))


@lru_cache(REMEMBERED_SORTS)
def _decode_sort(reader: Reader, columns: str) -> tuple[tuple[object, ...], tuple[object, ...]]:
    """The fields before the tile and those after it."""
    thing = reader.make(f"[0,0,{columns}")
    index = Thing._fields.index("tile")
    return thing[:index], thing[index + 1 :]
