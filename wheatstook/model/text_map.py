"""The map as text, in the characters of the WebSocket protocol."""

from wheatstook.frames import Yielding
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.snapshot import Ground, Snapshot
from wheatstook.model.things import CharacterKind, Kind, Layer, Thing

LEGEND = {
    ".": "ground",
    "~": "water",
    "#": "wall or building",
    ">": "exit or door",
    "T": "tree or bush",
    "C": "crop",
    "H": "tilled soil",
    '"': "grass",
    "O": "blocking object",
    ";": "artifact spot",
    "!": "character",
    "M": "monster",
    "@": "you",
}
SYMBOLS = {Kind.TREE: "T", Kind.FRUIT_TREE: "T", Kind.BUSH: "T", Kind.GRASS: '"', Kind.ARTIFACT_SPOT: ";"}
# A bridge is walkable although the tile under it is water.
GROUND_SYMBOLS = bytes(
    ord("." if not flags & Ground.BLOCKED else "~" if flags & Ground.WATER else "#") for flags in range(256)
)


def symbol(thing: Thing) -> str | None:
    if thing.kind is Kind.SOIL:
        return "C" if thing.crop else "H"
    if thing.layer is Layer.FURNITURE:
        return None if thing.passable else "#"
    return SYMBOLS.get(thing.kind, None if thing.passable else "O")


def draw(snapshot: Snapshot, area: Area) -> list[str]:
    """One string per row of the area. What the snapshot's scene does not cover is drawn as wall."""
    scene = snapshot.scene
    rows = [["#"] * area.width for _ in range(area.height)]
    left, right = max(area.left, scene.area.left), min(area.right, scene.area.right)
    for y in range(max(area.top, scene.area.top), min(area.bottom, scene.area.bottom) + 1) if left <= right else ():
        start = (y - scene.area.top) * scene.area.width - scene.area.left
        ground = scene.ground[start + left : start + right + 1].translate(GROUND_SYMBOLS).decode()
        rows[y - area.top][left - area.left : right - area.left + 1] = ground

    def put(tile: Tile, character: str) -> None:
        if area.holds(tile):
            rows[tile.y - area.top][tile.x - area.left] = character

    for thing in Yielding(sorted(scene.things, key=lambda thing: thing.layer is not Layer.TERRAIN)):
        if character := symbol(thing):
            for tile in thing.area.tiles() if thing.width * thing.height > 1 else (thing.tile,):
                if thing.layer is not Layer.FURNITURE or not scene.is_walkable(tile):
                    put(tile, character)
    for way_out in snapshot.exits:
        put(way_out.tile, ">")
    for someone in snapshot.characters:
        if someone.kind is not CharacterKind.ANIMAL:
            put(someone.tile, "M" if someone.kind is CharacterKind.MONSTER else "!")
    put(snapshot.farmer.tile, "@")
    return ["".join(row) for row in rows]
