"""Bulk reads: the same members over a collection, or the same questions over tiles, in one crossing.

Define them at module level, so that they compile on the network thread. `recording` says what a lambda may hold.
"""

import json
from array import array
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from typing import Any, Generic, TypeVar, cast

from Microsoft.Xna.Framework import Rectangle, Vector2
from StardewValley import Farmer, GameLocation
from System import Int32, String
from WheatStook import Bridge
from WheatStook.Bridge import Rows, Tiles

from wheatstook.frames import FrameBudget
from wheatstook.game.recording import Recorder, new, parameter, term
from wheatstook.game.records import Maker, holds_record, maker
from wheatstook.model.cells import UNKNOWN, Cells
from wheatstook.model.geometry import EVERYWHERE, Area, Tile
from wheatstook.model.outcome import Sliced

Element = TypeVar("Element")
Row = TypeVar("Row", bound=tuple[object, ...])
Compiled = TypeVar("Compiled")
Made = TypeVar("Made")
ROWS_PER_SLICE = 64
REMEMBERED_ROWS = 1024
SKIPPED = "null"


def compiled(build: Callable[[], Compiled]) -> Callable[[], Compiled]:
    """Compile now, but let a member that this version of the game lacks fail only the reads that need it."""
    try:
        result = build()
    except Exception:
        return build
    return lambda: result


def on_tile(tile: Vector2, width: int = 1, height: int = 1) -> Rectangle:
    """In a recorded lambda: the rectangle of something at a tile."""
    return new(Rectangle, tile.ToPoint().X, tile.ToPoint().Y, width, height)


class Projection(Generic[Element, Row]):
    """Columns, or a named record (see `records`), read from each element of one type. Others are skipped."""

    def __init__(
        self,
        kind: type[Element],
        columns: Callable[[Element], Row],
        *,
        at: Callable[[Element], Rectangle] = lambda _: new(Rectangle, 0, 0, 1, 1),
        where: Callable[[Element], bool] = lambda _: True,
    ) -> None:
        """`at` gives its rectangle in tiles, for reading by area. Lists come back as lists, and enums as names."""
        self._kind = kind
        self._make: Maker | None = None

        def build() -> Rows:
            each = parameter(kind)
            wanted: tuple[object, ...] = columns(each)
            if holds_record(wanted):
                members: list[Recorder] = []
                self._make = maker(wanted, members)
                wanted = tuple(members)
            return Rows(term(each), term(where(each)), term(at(each)), term(wanted))

        self._recall = lru_cache(REMEMBERED_ROWS)(self.row)
        self.reader = rows = compiled(build)
        # Looking a method up costs pythonnet as much as calling it.
        self._read_all = compiled(lambda: rows().ReadAll)
        self._read_one = compiled(lambda: rows().ReadOne)
        self._read_at = compiled(lambda: rows().ReadAt)
        self._begin = compiled(lambda: rows().Begin)

    def read(self, elements: object) -> list[Row]:
        """All at once, for up to a few hundred. Elements that throw are left out."""
        return self.rows(self.text(elements))

    def text(self, elements: object) -> str:
        """A whole list, still encoded, as it would be in a `Batch`."""
        return self._read_all()(elements)

    def rows(self, text: str) -> list[Row]:
        """Decode a `text`, on any thread."""
        if self._make:
            # A record that has not changed is not made again.
            return list(map(self._recall, filter(is_row, lines(text))))
        return cast(list[Row], json.loads(f"[{','.join(filter(is_row, lines(text)))}]"))

    def few(self, elements: object) -> list[Row]:
        """As `read`, where only a few of many elements are wanted."""
        return [self.row(line) for text in self.slices(elements) for line in lines(text) if is_row(line)]

    def indexed(self, elements: object) -> list[tuple[int, Row | None]]:
        """As `read`, with each element's index in its list, and None for one that throws."""
        return self.indexed_rows(self.text(elements))

    def indexed_rows(self, text: str) -> list[tuple[int, Row | None]]:
        if self._make:
            wanted = [(index, line) for index, line in enumerate(lines(text)) if line != SKIPPED]
            return [(index, self._recall(line) if is_row(line) else None) for index, line in wanted]
        rows = enumerate(json.loads(_as_array(text)))
        return [(index, None if isinstance(row, dict) else row) for index, row in rows if row is not None]

    def making(self, make: Callable[[Row], Made]) -> Callable[[object], list[Made]]:
        """As `read`, giving an immutable value for each row. A row that has not changed is not made again."""
        made = lru_cache(REMEMBERED_ROWS)(lambda line: make(self.row(line)))
        return lambda elements: list(map(made, self.encoded(elements)))

    def of(self, element: Element) -> Row:
        """One element's row, in one crossing rather than one for each member."""
        return self.only(self.one(element))

    def only(self, line: str) -> Row:
        """Decode the `text` of one element."""
        if not is_row(line):
            raise RuntimeError(f"The game threw an exception while its {self._kind.__name__} was being read.")
        return self._recall(line) if self._make else self.row(line)

    def if_wanted(self, element: object) -> Row | None:
        """As `of`, but None for null, for another type, or for an element that is not wanted or throws."""
        line = self.one(element)
        return self.row(line) if is_row(line) else None

    def encoded(self, elements: object) -> list[str]:
        """As `read`, but leaving each line to be decoded by `row`."""
        return list(filter(is_row, lines(self.text(elements))))

    def one(self, element: object) -> str:
        """One element as a slice."""
        return self._read_one()(element)

    def at(self, elements: object, tile: Tile) -> str:
        """Those of a few hundred elements that touch a tile, as a slice."""
        return self._read_at()(elements, tile.x, tile.y)

    def slices(self, elements: object, area: Area = EVERYWHERE) -> Iterator[str]:
        """Encoded rows, a slice at a time, from a .NET enumerable. Pass `.Values` of a net dictionary."""
        scan = self._begin()(elements, area.left, area.top, area.width, area.height)
        # Copying the collection was a slice of work too.
        yield ""
        while not scan.IsDone:
            yield scan.Read(ROWS_PER_SLICE)

    def decode(self, text: str) -> list[Row | Tile]:
        """A slice's rows, on any thread. An element that threw gives only its tile."""
        rows = [row for row in json.loads(_as_array(text)) if row is not None]
        return [Tile(**row) if isinstance(row, dict) else self._made(row) for row in rows]

    def row(self, line: str) -> Row:
        """Decode a line that `is_row`, on any thread."""
        return self._made(json.loads(line))

    def _made(self, columns: list[object]) -> Row:
        return cast(Row, self._make(columns) if self._make else columns)


def is_row(line: str) -> bool:
    """False for an element that was skipped or threw."""
    return line.startswith("[")


def lines(text: str) -> list[str]:
    """A slice's rows, still encoded. `splitlines` would also break at separators inside a name."""
    return text.split("\n")[:-1]


def _as_array(text: str) -> str:
    return "[" + text[:-1].replace("\n", ",") + "]"


def statics(read: Callable[[], Row]) -> Callable[[], Row]:
    """A projection of static members alone. On a cold processor, this costs less than reading two of them directly."""
    return partial(Projection(String, lambda _: read()).of, "")


Part = tuple[Projection[Any, Any], Callable[[GameLocation], object]]


class Batch:
    """Several projections in one crossing, each from a collection or an element that a location leads to."""

    def __init__(self, *parts: Part) -> None:
        def build() -> Bridge.Batch:
            location = parameter(GameLocation)
            sources = tuple(source(location) for _, source in parts)
            return Bridge.Batch(term(location), [projection.reader() for projection, _ in parts], term(sources))

        batch = compiled(build)
        self._read = compiled(lambda: batch().Read)

    def read(self, location: GameLocation) -> list[str]:
        """Each part's text, for its projection's `rows`."""
        return self._read()(location).split("\f")[:-1]


class Footprint:
    """The tiles that elements of one type cover."""

    def __init__(
        self,
        kind: type[Element],
        *,
        at: Callable[[Element], Rectangle],
        where: Callable[[Element], bool] = lambda _: True,
    ) -> None:
        self.projection = Projection(kind, lambda _: (), at=at, where=where)

    def stamp(self, elements: object, cells: "array[int]", area: Area) -> Iterator[None]:
        """Set to 1 the cells of an area, row by row, that the elements cover. It goes a slice at a time."""
        scan = self.projection.reader().Begin(elements, area.left, area.top, area.width, area.height)
        while not scan.IsDone:
            yield None
            scan.Stamp(address(cells))


class Probe:
    """Up to seven questions about a tile. Each answer is one bit, the first the lowest; any object counts as true."""

    def __init__(self, questions: Callable[[GameLocation, Farmer, int, int], tuple[object, ...]]) -> None:
        def build() -> Tiles:
            location = parameter(GameLocation)
            farmer = parameter(Farmer)
            x, y = parameter(Int32), parameter(Int32)
            asked = questions(location, farmer, x, y)
            return Tiles([term(each) for each in (location, farmer, x, y)], [term(each) for each in asked])

        tiles = compiled(build)
        self.fill = compiled(lambda: tiles().Fill)
        self.refresh = compiled(lambda: tiles().Refresh)


class Answers(Cells):
    """A probe's answers over one map. Each tile is asked when first wanted, and kept until forgotten."""

    def __init__(self, probe: Probe, width: int, height: int) -> None:
        super().__init__(width, height, UNKNOWN)
        self._probe = probe

    @property
    def is_blank(self) -> bool:
        """Whether no answer is kept."""
        return self.cells.tobytes().count(UNKNOWN) == len(self.cells)

    def fill(self, location: GameLocation, budget: FrameBudget, area: Area | None = None) -> Sliced[None]:
        area = (area or self.whole).clipped(self.width, self.height)
        while not self._ask(location, area, budget.seconds_left):
            yield from budget.pause()

    def ask(self, location: GameLocation, tile: Tile) -> int:
        """One tile of the map, afresh."""
        index = tile.y * self.width + tile.x
        self.cells[index] = UNKNOWN
        self._ask(location, Area.around(tile, 0), 0)
        return self.cells[index]

    def ask_each(self, location: GameLocation, budget: FrameBudget, tiles: Iterable[Tile]) -> Sliced[list[int]]:
        """Any tiles of the map, afresh."""
        offsets = array("i", [y * self.width + x for x, y in tiles])
        answers: list[int] = []
        while offsets:
            yield
            done = self._probe.refresh()(
                location, address(self.cells), self.width, address(offsets), len(offsets), budget.seconds_left
            )
            answers += [self.cells[offset] for offset in offsets[:done]]
            del offsets[:done]
        return answers

    def forget(self, area: Area) -> None:
        area = area.clipped(self.width, self.height)
        if area.width > 0 and area.height > 0:
            self.write(area, bytes([UNKNOWN]) * (area.width * area.height))

    def _ask(self, location: GameLocation, area: Area, seconds: float) -> bool:
        return self._probe.fill()(location, address(self.cells), self.width, *area, seconds)


def address(numbers: "array[int]") -> int:
    return numbers.buffer_info()[0]
