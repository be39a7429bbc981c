"""Where the farmer can walk."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import repeat

from wheatstook.model.geometry import Area, Tile

DIGITS = bytes.maketrans(b"\0\1", b"01")
CELLS = bytes.maketrans(b"01", b"\0\1")
FEW_TILES = 8
"""Up to so many, it is quicker to handle a mask's bits one by one."""


class Grid:
    """One byte per tile, 1 where it is open, inside a closed border so that searches need no bounds checks."""

    def __init__(self, width: int, height: int, cells: bytes) -> None:
        """`cells` includes the border. `from_rows` adds one."""
        self.width = width
        self.height = height
        self.stride = width + 2
        self.cells = cells

    @classmethod
    def from_rows(cls, width: int, height: int, rows: bytes) -> "Grid":
        """`rows` holds width × height bytes, row by row: 1 for open and 0 for blocked."""
        edge = bytes(width + 3)
        inside = b"\0\0".join([rows[start : start + width] for start in range(0, width * height, width)])
        return cls(width, height, edge + inside + edge)

    def rows(self) -> bytes:
        """The reverse of `from_rows`."""
        starts = range(self.stride + 1, self.stride * (self.height + 1), self.stride)
        return b"".join([self.cells[start : start + self.width] for start in starts])

    def holds(self, tile: Tile) -> bool:
        return 0 <= tile.x < self.width and 0 <= tile.y < self.height

    def index(self, tile: Tile) -> int:
        return (tile.y + 1) * self.stride + tile.x + 1

    def tile(self, index: int) -> Tile:
        row, column = divmod(index, self.stride)
        return Tile(column - 1, row - 1)

    def tiles_at(self, indexes: Iterable[int]) -> list[Tile]:
        stride = self.stride
        pairs = [(index % stride - 1, index // stride - 1) for index in indexes]
        # A named tuple's own constructor is written in Python, and takes three times as long.
        return list(map(tuple.__new__, repeat(Tile), pairs))

    def is_open(self, tile: Tile) -> bool:
        return self.holds(tile) and self.cells[self.index(tile)] == 1

    def changed(self, *, closed: Iterable[Tile] = (), opened: Iterable[Tile] = ()) -> "Grid":
        """A copy. A tile in both ends up open."""
        cells = bytearray(self.cells)
        for tiles, value in ((closed, 0), (opened, 1)):
            for tile in tiles:
                if self.holds(tile):
                    cells[self.index(tile)] = value
        return Grid(self.width, self.height, bytes(cells))

    def with_room_beside(self, obstacles: "Grid") -> "Grid":
        """Closed wherever the other grid is closed to the left or the right. The map's edge counts as room."""
        room = bytearray(obstacles.cells)
        room[:: self.stride] = room[self.stride - 1 :: self.stride] = b"\1" * (self.height + 2)
        beside = int.from_bytes(room)
        cells = int.from_bytes(self.cells) & beside << 8 & beside >> 8
        return Grid(self.width, self.height, cells.to_bytes(len(self.cells)))

    @cached_property
    def bits(self) -> int:
        """The open tiles as one integer, with a bit at each one's index."""
        first, last = self.cells.find(1), self.cells.rfind(1)
        return int(self.cells[first : last + 1].translate(DIGITS)[::-1], 2) << first if first >= 0 else 0

    def mask(self, tiles: Iterable[Tile]) -> int:
        """These tiles in the form of `bits`."""
        width, height, stride = self.width, self.height, self.stride
        indexes = [(y + 1) * stride + x + 1 for x, y in tiles if 0 <= x < width and 0 <= y < height]
        mask = 0
        if len(indexes) <= FEW_TILES:
            for index in indexes:
                mask |= 1 << index
            return mask
        packed = bytearray(max(indexes) // 8 + 1)
        for index in indexes:
            packed[index >> 3] |= 1 << (index & 7)
        return int.from_bytes(packed, "little")

    def rectangle(self, area: Area | None = None) -> int:
        """The mask of as much of an area as lies on the map, or of the whole map."""
        area = (area or Area(0, 0, self.width, self.height)).clipped(self.width, self.height)
        if area.width <= 0 or area.height <= 0:
            return 0
        return _block(area.width, area.height, self.stride) << self.index(Tile(area.left, area.top))

    def open_at(self, mask: int) -> "Grid":
        """A grid of this size that is open on the tiles of a mask, which lies on the map."""
        if mask == self.bits:
            return self
        lowest = max(0, (mask & -mask).bit_length() - 1)
        span = f"{mask >> lowest:b}".encode()[::-1].translate(CELLS)
        cells = (bytes(lowest) + span).ljust(len(self.cells), b"\0")
        grid = Grid(self.width, self.height, cells)
        grid.bits = mask
        return grid

    def tiles(self, mask: int) -> list[Tile]:
        """Those of a mask, row by row."""
        indexes: list[int] = []
        while mask and len(indexes) < FEW_TILES:
            indexes.append(mask.bit_length() - 1)
            mask ^= 1 << indexes[-1]
        if mask:
            highest = mask.bit_length() - 1
            digits = f"{mask >> (mask & -mask).bit_length() - 1:b}"
            offset = -1
            while (offset := digits.find("1", offset + 1)) >= 0:
                indexes.append(highest - offset)
        return self.tiles_at(reversed(indexes))

    def shifted(self, mask: int, across: int, down: int) -> int:
        """A mask's tiles, moved. Those that cross a side of the map may come out in another row."""
        shift = down * self.stride + across
        return mask << shift if shift >= 0 else mask >> -shift

    def beside(self, mask: int) -> int:
        """The neighbours of a mask's tiles, open or not."""
        # One shift fewer than the plain way: these are north and west once moved up a row, and then east and south.
        pair = mask | mask << self.stride - 1
        return pair >> self.stride | pair << 1

    def around(self, mask: int) -> int:
        """A mask's tiles, and the eight round each."""
        row = mask | mask << 1 | mask >> 1
        return row | row << self.stride | row >> self.stride

    def first(self, mask: int) -> Tile:
        """The northernmost, then westernmost tile of a mask that is not empty."""
        return self.tile((mask & -mask).bit_length() - 1)


@lru_cache(256)
def _block(width: int, height: int, stride: int) -> int:
    return int(("1" * width).rjust(stride, "0") * height, 2)
