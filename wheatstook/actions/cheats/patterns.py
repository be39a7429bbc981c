"""The shapes that cheats till, as offsets from a centre. Pure geometry: x runs right and y down."""

import math
import re
from collections.abc import Callable, Iterable
from itertools import pairwise, product

Offset = tuple[int, int]

MARKS = "#Xx*1@"
DIRECTIONS: dict[str, Offset] = {
    name: step
    for names, step in (
        ("up north", (0, -1)),
        ("down south", (0, 1)),
        ("left west", (-1, 0)),
        ("right east", (1, 0)),
        ("ne northeast", (1, -1)),
        ("nw northwest", (-1, -1)),
        ("se southeast", (1, 1)),
        ("sw southwest", (-1, 1)),
    )
    for name in names.split()
}


def from_grid(grid: str) -> list[Offset]:
    """The marked cells of an ASCII drawing, around its centre cell. Models often send a literal backslash-n."""
    rows = re.split(r"\r?\n", grid.replace("\\n", "\n").strip("\r\n"))
    left, top = max(map(len, rows)) // 2, len(rows) // 2
    return [(x - left, y - top) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell in MARKS]


def span(offsets: list[Offset]) -> int:
    """The larger of a shape's width and height."""
    return max(max(axis) - min(axis) + 1 for axis in ([x for x, _ in offsets], [y for _, y in offsets]))


def preset(pattern: str, size: int, direction: str) -> list[Offset]:
    """The tiles of one of `PRESETS`, row by row. Lines and arrows run towards one of `DIRECTIONS`."""
    return sorted(set(PRESETS[pattern](size, DIRECTIONS[direction])), key=lambda offset: offset[::-1])


def _where(radius: int, inside: Callable[[int, int], bool]) -> list[Offset]:
    return [(x, y) for x, y in product(range(-radius, radius + 1), repeat=2) if inside(x, y)]


def _joined(points: Iterable[tuple[float, float]]) -> list[Offset]:
    """The tiles along straight strokes from each point to the next, without gaps."""
    tiles = []
    for (x1, y1), (x2, y2) in pairwise((round(x), round(y)) for x, y in points):
        steps = max(abs(x2 - x1), abs(y2 - y1), 1)
        tiles += [(x1 + round((x2 - x1) * i / steps), y1 + round((y2 - y1) * i / steps)) for i in range(steps + 1)]
    return tiles


def _heart(size: int, _: Offset) -> list[Offset]:
    """Two lobes over a triangle, 7x6, 9x8, 11x10 or 13x12 tiles."""
    half = 3 + sum(size > limit for limit in (4, 7, 10))

    def inside(x: int, y: int) -> bool:
        if y == -half:
            return 1 + (half > 4) <= abs(x) < half
        if y == 1 - half and half > 4:
            return x != 0
        return y < half and abs(x) < half - y

    return _where(half, inside)


def _line(size: int, step: Offset) -> list[Offset]:
    return [(step[0] * i, step[1] * i) for i in range(size)]


def _arrow(size: int, step: Offset) -> list[Offset]:
    shaft = _line(size, step)
    (x, y), (dx, dy) = shaft[-1], step
    barbs = [(-dx, 0), (0, -dy)] if dx and dy else [(-dx + dy, -dy + dx), (-dx - dy, -dy - dx)]
    return shaft + [(x + bx * i, y + by * i) for bx, by in barbs for i in range(1, min(size, max(2, size // 3 + 1)))]


def _circle(size: int, _: Offset) -> list[Offset]:
    return _where(size, lambda x, y: round(math.hypot(x, y)) == size)


def _star(size: int, _: Offset) -> list[Offset]:
    corners = [(size if i % 2 == 0 else size * 0.4, i * math.pi / 5) for i in range(6)]
    right = _joined((radius * math.sin(angle), -radius * math.cos(angle)) for radius, angle in corners)
    return right + [(-x, y) for x, y in right]


def _smiley(size: int, step: Offset) -> list[Offset]:
    eye = round(size * 0.4)
    mouth = round(size * 0.6)
    smile = [(x, y) for x, y in _circle(mouth, step) if y >= mouth * 0.6]
    return [*_circle(size, step), (-eye, -eye), (eye, -eye), *smile]


def _spiral(size: int, _: Offset) -> list[Offset]:
    # Three tiles between turns keep them apart.
    sweep = math.tau * max(1, size / 3)
    samples = 40 * size
    shares = (i / samples for i in range(samples + 1))
    return _joined((size * share * math.cos(sweep * share), size * share * math.sin(sweep * share)) for share in shares)


PRESETS: dict[str, Callable[[int, Offset], list[Offset]]] = {
    "heart": _heart,
    "line": _line,
    "arrow": _arrow,
    "circle": _circle,
    "square": lambda size, _: _where(size, lambda x, y: size in (abs(x), abs(y))),
    "filled_square": lambda size, _: _where(size, lambda x, y: True),
    "cross": lambda size, _: _where(size, lambda x, y: 0 in (x, y)),
    "star": _star,
    "diamond": lambda size, _: _where(size, lambda x, y: abs(x) + abs(y) == size),
    "smiley": _smiley,
    "spiral": _spiral,
}
