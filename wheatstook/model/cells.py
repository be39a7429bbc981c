"""One byte for each tile of a map."""

from array import array
from functools import cache

from wheatstook.model.geometry import Area, Tile

UNKNOWN = 255


class Cells:
    """Row by row, in a buffer that never moves, so that .NET can write to it."""

    def __init__(self, width: int, height: int, value: int = 0) -> None:
        self.width = width
        self.height = height
        self.whole = Area(0, 0, width - 1, height - 1)
        self.cells = array("B", bytes([value]) * (width * height))

    def within(self, area: Area) -> bytes:
        """The cells of an area that lies on the map, row by row."""
        if area == self.whole:
            return self.cells.tobytes()
        cells = memoryview(self.cells)
        width = area.width
        return b"".join([cells[start : start + width] for start in self._row_starts(area)])

    def write(self, area: Area, values: bytes) -> None:
        """The reverse of `within`."""
        cells = memoryview(self.cells)
        if area == self.whole:
            cells[:] = values
            return
        width = area.width
        for row, start in enumerate(self._row_starts(area)):
            cells[start : start + width] = values[row * width : (row + 1) * width]

    def tiles_with(self, bit: int) -> list[Tile]:
        """The known tiles with this bit."""
        marks = self.cells.tobytes().translate(_marking(bit))
        found = []
        index = -1
        while (index := marks.find(1, index + 1)) >= 0:
            found.append(Tile(index % self.width, index // self.width))
        return found

    def _row_starts(self, area: Area) -> range:
        return range(area.top * self.width + area.left, (area.bottom + 1) * self.width, self.width)


@cache
def _marking(bit: int) -> bytes:
    return bytes(cell != UNKNOWN and bool(cell & bit) for cell in range(256))
