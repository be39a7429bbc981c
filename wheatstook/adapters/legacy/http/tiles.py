"""Tiles as the HTTP routes list and draw them."""

from collections.abc import Iterable, Iterator, Sequence

from wheatstook.adapters.legacy.tags import tag_fields
from wheatstook.adapters.server.call import Json
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.snapshot import Snapshot
from wheatstook.model.things import Character, Kind, Layer, Thing

WINDOWS = {
    "tool": ((0, 0),),
    "beehouse": ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)),
    "navigate": ((0, 0), (1, 0), (2, 0), (-1, 0), (0, 1), (0, -1)),
    "explore": tuple((across, down) for down in (-1, 0, 1) for across in (-1, 0, 1)),
}
PALETTE = {
    " ": "9b9b9b",
    "P": "2e8b57",
    "M": "c0504d",
    "o": "8a6a45",
    "C": "7cfc00",
    "T": "228b22",
    "N": "dd8a89",
    "#": "424242",
    ".": "9b9b9b",
}
_PLANTS = (Kind.TREE, Kind.FRUIT_TREE, Kind.BUSH)
_IDS = ("objectId", "cropId", "bushId")
"""What MatchIdContains in CompatRules.json is compared with."""


def block(centre: Tile, size: int) -> Area:
    return Area.sized(Tile(centre.x - size // 2, centre.y - size // 2), size, size)


def reach(window: str, size: int) -> int:
    """The radius that covers a window's blocks."""
    return max(abs(offset) for pair in WINDOWS[window] for offset in pair) * size + size // 2


def blocks(snapshot: Snapshot, window: str, size: int) -> Iterator[Area]:
    here = snapshot.farmer.tile
    ahead = snapshot.farmer.ahead
    for across, down in WINDOWS[window]:
        # The far block of `navigate` lies the way that the farmer faces.
        if across == 2:
            across, down = 2 * (ahead.x - here.x), 2 * (ahead.y - here.y)
        yield block(Tile(here.x + across * size, here.y + down * size), size)


def entries(snapshot: Snapshot, areas: Iterable[Area]) -> list[Json]:
    """The tiles on the map that hold something or block the way."""
    characters = _characters(snapshot)
    scene = snapshot.scene
    listed = []
    for area in areas:
        for tile in area.clipped(snapshot.location.width, snapshot.location.height).tiles():
            things = scene.by_tile.get(tile, ())
            someone = characters.get(tile)
            passable = scene.is_walkable(tile)
            if things or someone or not passable:
                listed.append({"x": tile.x, "y": tile.y, "passable": passable, **_contents(things, someone)})
    return listed


def brief_entries(snapshot: Snapshot, area: Area) -> list[Json]:
    """The same tiles in the form of `/state`."""
    return [
        {
            **{key: entry[key] for key in ("x", "y", "passable")},
            "obj": entry.get("object"),
            "terrain": f"HoeDirt:{entry['crop']}" if "crop" in entry else entry.get("terrain"),
            **{key: entry[key] for key in _IDS if key in entry},
            **tag_fields(snapshot.scene.by_tile.get(Tile(entry["x"], entry["y"]), ())),
        }
        for entry in entries(snapshot, [area])
    ]


def draw(snapshot: Snapshot, area: Area) -> tuple[list[str], list[Json]]:
    """The text map's rows, and a record of each of its cells that is on the map."""
    characters = _characters(snapshot)
    scene = snapshot.scene
    rows = [[" "] * area.width for _ in range(area.height)]
    cells = []
    for tile in area.clipped(snapshot.location.width, snapshot.location.height).tiles():
        things = scene.by_tile.get(tile, ())
        someone = characters.get(tile)
        walkable = scene.is_walkable(tile)
        symbol = "P" if tile == snapshot.farmer.tile else _symbol(things, someone, walkable)
        rows[tile.y - area.top][tile.x - area.left] = symbol
        contents = [thing.label for thing in things] + ([someone.name] if someone else [])
        cells.append({"x": tile.x, "y": tile.y, "walkable": walkable, "contents": contents} | tag_fields(things))
    return ["".join(row) for row in rows], cells


def _characters(snapshot: Snapshot) -> dict[Tile, Character]:
    return {character.tile: character for character in snapshot.characters}


def _symbol(things: Sequence[Thing], someone: Character | None, walkable: bool) -> str:
    for thing in things:
        if thing.layer is Layer.OBJECT:
            return "M" if thing.held_id or thing.name in ("Crystalarium", "Cask") else "o"
    for thing in things:
        if thing.crop or thing.kind in _PLANTS:
            return "C" if thing.crop else "T"
    return "N" if someone else "." if walkable else "#"


def _contents(things: Sequence[Thing], someone: Character | None) -> Json:
    fields: Json = {}
    for thing in things:
        if thing.layer is Layer.TERRAIN:
            fields["terrain"] = f"Tree:{thing.id}" if thing.kind is Kind.TREE else thing.class_name
        else:
            fields["object"] = thing.name or thing.label
        if thing.layer is Layer.OBJECT and thing.id:
            fields["objectId"] = thing.id
        if thing.kind is Kind.SOIL or thing.crop:
            fields["watered"] = thing.watered
        if thing.crop:
            fields |= {"crop": thing.crop.display_name, "cropId": thing.crop.id, "harvestable": thing.crop.ripe}
        elif thing.kind is Kind.BUSH:
            fields |= {"bush": thing.display_name, "bushId": thing.id, "harvestable": thing.ready}
    fields |= tag_fields(things)
    if someone:
        fields |= {"npc": someone.name, **({"tractor": True} if someone.is_tractor else {})}
    return fields
