"""Finding the tiles of a map that do something when used or stepped on.

The game's own question goes through every building and piece of furniture for each tile. So it is put only where the
map has a mark, or where one of those could supply it (GameLocation.doesTileHaveProperty).
"""

from Microsoft.Xna.Framework import Rectangle
from StardewValley import GameLocation
from StardewValley.Buildings import Building
from StardewValley.Objects import Furniture

from wheatstook.frames import FrameBudget
from wheatstook.game.bulk import Answers, Footprint, Probe
from wheatstook.game.recording import given, new
from wheatstook.game.world import size_of
from wheatstook.model.geometry import TILE_PIXELS, Tile
from wheatstook.model.outcome import Sliced

PROPERTIES = (("Action", "Buildings"), ("TouchAction", "Back"))


def _is_marked(location: GameLocation, x: int, y: int) -> bool:
    def has(key: str, layer: str) -> bool:
        tile = given(given(location.Map.GetLayer(layer)).Tiles[x, y])
        return tile.Properties.ContainsKey(key) | tile.TileIndexProperties.ContainsKey(key)

    return has(*PROPERTIES[0]) | has(*PROPERTIES[1])


def _reach(box: Rectangle, radius: int) -> Rectangle:
    left, top, width, height = (side // TILE_PIXELS for side in (box.X, box.Y, box.Width, box.Height))
    return new(Rectangle, left - radius, top - radius, width + radius * 2, height + radius * 2)


MARKED = Probe(lambda location, _, x, y: (_is_marked(location, x, y),))
ACTIONS = Probe(
    lambda location, _, x, y: (False, *(location.doesTileHaveProperty(x, y, key, layer) for key, layer in PROPERTIES))
)
BUILDINGS = Footprint(Building, at=lambda each: _reach(each.GetBoundingBox(), each.GetAdditionalTilePropertyRadius()))
FURNITURE = Footprint(Furniture, at=lambda each: _reach(each.GetBoundingBox(), each.GetAdditionalTilePropertyRadius()))


def actions_at(location: GameLocation, tile: Tile) -> tuple[str | None, ...]:
    """Its Action and its TouchAction."""
    return tuple(location.doesTileHaveProperty(tile.x, tile.y, key, layer, False) for key, layer in PROPERTIES)


def action_tiles(location: GameLocation, budget: FrameBudget) -> Sliced[tuple[dict[Tile, str], dict[Tile, str]]]:
    """Each tile's Action, and each tile's TouchAction."""
    marks = Answers(MARKED, *size_of(location))
    answers = Answers(ACTIONS, *size_of(location))
    yield from marks.fill(location, budget)
    yield from BUILDINGS.stamp(location.buildings, marks.cells, marks.whole)
    yield from FURNITURE.stamp(location.furniture, marks.cells, marks.whole)
    yield from answers.ask_each(location, budget, marks.tiles_with(1))
    used: dict[Tile, str] = {}
    touched: dict[Tile, str] = {}
    for bit, texts, (key, layer) in ((2, used, PROPERTIES[0]), (4, touched, PROPERTIES[1])):
        for tile in answers.tiles_with(bit):
            texts[tile] = location.doesTileHaveProperty(tile.x, tile.y, key, layer, False) or ""
            yield
    return used, touched
