"""Tiles, directions and rectangles. x runs east and y south, as in the game."""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from typing import NamedTuple

TILE_PIXELS = 64


class Direction(IntEnum):
    """Numbered as the game numbers them."""

    UP = 0
    RIGHT = 1
    DOWN = 2
    LEFT = 3

    @property
    def word(self) -> str:
        return self.name.lower()

    @property
    def clockwise(self) -> "Direction":
        return Direction((self + 1) % 4)


OFFSETS = ((0, -1), (1, 0), (0, 1), (-1, 0))


class Tile(NamedTuple):
    x: int
    y: int

    def __str__(self) -> str:
        return f"({self.x}, {self.y})"

    def step(self, direction: Direction, count: int = 1) -> "Tile":
        across, down = OFFSETS[direction]
        return Tile(self.x + across * count, self.y + down * count)

    def neighbours(self) -> tuple["Tile", ...]:
        """In the order of `Direction`."""
        x, y = self
        return Tile(x, y - 1), Tile(x + 1, y), Tile(x, y + 1), Tile(x - 1, y)

    def distance(self, other: "Tile") -> int:
        """Manhattan distance."""
        return abs(self.x - other.x) + abs(self.y - other.y)

    def towards(self, other: "Tile") -> Direction:
        across, down = other.x - self.x, other.y - self.y
        if abs(across) > abs(down):
            return Direction.RIGHT if across > 0 else Direction.LEFT
        return Direction.DOWN if down >= 0 else Direction.UP


class Area(NamedTuple):
    """A rectangle that includes its four edges."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def between(cls, first: Tile, second: Tile) -> "Area":
        return cls(min(first.x, second.x), min(first.y, second.y), max(first.x, second.x), max(first.y, second.y))

    @classmethod
    def around(cls, centre: Tile, radius: int) -> "Area":
        return cls(centre.x - radius, centre.y - radius, centre.x + radius, centre.y + radius)

    @classmethod
    def sized(cls, corner: Tile, width: int, height: int) -> "Area":
        return cls(corner.x, corner.y, corner.x + width - 1, corner.y + height - 1)

    @classmethod
    def holding(cls, tiles: Iterable[Tile]) -> "Area":
        """The smallest that holds these tiles, of which there is at least one."""
        columns, rows = zip(*tiles, strict=True)
        return cls(min(columns), min(rows), max(columns), max(rows))

    @property
    def width(self) -> int:
        return self.right - self.left + 1

    @property
    def height(self) -> int:
        return self.bottom - self.top + 1

    def holds(self, tile: Tile) -> bool:
        return self.left <= tile.x <= self.right and self.top <= tile.y <= self.bottom

    def overlaps(self, other: "Area") -> bool:
        across = self.left <= other.right and other.left <= self.right
        return across and self.top <= other.bottom and other.top <= self.bottom

    def grown(self, margin: int) -> "Area":
        return Area(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def within(self, other: "Area") -> "Area":
        """The part that both share, which may have no width or no height."""
        left, top = max(self.left, other.left), max(self.top, other.top)
        return Area(left, top, min(self.right, other.right), min(self.bottom, other.bottom))

    def clipped(self, width: int, height: int) -> "Area":
        """The part that lies on a map of this size. It has no tiles if there is none."""
        return Area(max(self.left, 0), max(self.top, 0), min(self.right, width - 1), min(self.bottom, height - 1))

    def tiles(self) -> Iterator[Tile]:
        """Row by row, north first."""
        return (Tile(x, y) for y in range(self.top, self.bottom + 1) for x in range(self.left, self.right + 1))


EVERYWHERE = Area(-100_000, -100_000, 100_000, 100_000)
