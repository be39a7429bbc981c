"""The walls of a map, which are kept from one day to the next."""

from Microsoft.Xna.Framework import Vector2
from StardewValley import GameLocation

from wheatstook.frames import FrameBudget
from wheatstook.game.bulk import Answers, Probe
from wheatstook.game.recording import given, negated, new
from wheatstook.model.cells import UNKNOWN
from wheatstook.model.geometry import Area
from wheatstook.model.outcome import Sliced

WALL_CELLS = bytes(cell == 1 for cell in range(256))
OPEN_CELLS = bytes(cell == 0 for cell in range(256))


def _is_wall(location: GameLocation, x: int, y: int) -> bool:
    """The map's own part in the rule. `isTilePassable` overlooks a bridge that is marked tile by tile."""
    drawn = given(given(location.Map.GetLayer("Buildings")).Tiles[x, y])
    return negated(location.isTilePassable(new(Vector2, x, y))) & negated(drawn.Properties.ContainsKey("Passable"))


WALLS = Probe(lambda location, _, x, y: (_is_wall(location, x, y),))


class Walls(Answers):
    """1 on each wall. The game and mods edit maps in place, so yesterday's walls are not simply trusted.

    A new wall is found when a path is checked. A new way must pass through the face of an old wall, so only the faces
    are asked about again, and everything if one has opened.
    """

    def __init__(self, width: int, height: int) -> None:
        super().__init__(WALLS, width, height)
        self._faces = 0
        """A byte for each tile: 1 on the inherited walls that touch anything but a wall."""

    def inherit(self, earlier: "Walls") -> None:
        cells = earlier.cells.tobytes()
        walls = int.from_bytes(cells.translate(WALL_CELLS))
        row = 8 * self.width
        buried = walls << 8 & walls >> 8 & walls << row & walls >> row
        self._faces = walls & ~buried
        memoryview(self.cells)[:] = (int.from_bytes(cells) | self._faces * UNKNOWN).to_bytes(len(cells))

    def read(self, location: GameLocation, budget: FrameBudget, area: Area) -> Sliced[None]:
        yield from self.fill(location, budget, area)
        if self._faces and self._faces & int.from_bytes(self.cells.tobytes().translate(OPEN_CELLS)):
            self._faces = 0
            self.forget(self.whole)
            yield from self.fill(location, budget, area)
