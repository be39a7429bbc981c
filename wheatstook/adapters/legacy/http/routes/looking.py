"""The routes that describe the tiles around the farmer."""

import base64

from wheatstook.adapters.legacy.http import tiles
from wheatstook.adapters.legacy.http.table import RouteCall, get
from wheatstook.adapters.server import images
from wheatstook.adapters.server.call import Json
from wheatstook.model.geometry import Area
from wheatstook.model.snapshot import Snapshot

DEFAULT_RADIUS = 8
MAXIMUM_RADIUS = 30


@get("/surroundings")
async def surroundings(call: RouteCall) -> Json:
    """What stands on the tiles around the farmer, and the items lying on the ground."""
    config = call.session.config
    snapshot = await call.snapshot(tiles.reach(config.read_window, config.chunk_size))
    return _reply("surroundings", snapshot, config.read_window, config.chunk_size)


@get("/ctx")
async def context(call: RouteCall, radius: str = "", window: str = "") -> Json:
    """A map of the tiles within radius (1 to 30, else 8): P you, M machine, o object, C crop, T tree, N character,
    # blocked."""
    config = call.session.config
    wanted = int(radius) if len(radius) < 3 and radius.isdecimal() else 0
    reach = wanted if 1 <= wanted <= MAXIMUM_RADIUS else DEFAULT_RADIUS
    window = window.strip().lower()
    if window not in tiles.WINDOWS:
        window = config.read_window if window else "tool"
    snapshot = await call.snapshot(max(reach, tiles.reach(window, config.chunk_size)))
    rows, cells = tiles.draw(snapshot, Area.around(snapshot.farmer.tile, reach))
    if config.state_output == "image":
        drawn = "data:image/bmp;base64," + base64.b64encode(images.bmp(rows, tiles.PALETTE)).decode()
    else:
        drawn = "\n".join(rows).rstrip()
    return _reply("ctx", snapshot, window, config.chunk_size) | {"map": drawn, "radius": reach, "grid": cells}


def _reply(kind: str, snapshot: Snapshot, window: str, size: int) -> Json:
    held = snapshot.held
    is_sweeping = snapshot.farmer.riding_tractor and held is not None and held.tool is not None
    drops = [{**drop.tile._asdict(), "item": drop.name, "count": drop.stack} for drop in snapshot.drops]
    return {
        "kind": kind,
        "center": snapshot.farmer.tile._asdict(),
        "chunk": {"size": size, "window": window},
        "onTractorWithTool": is_sweeping,
        "groundItems": [] if is_sweeping else drops,
        "groundItemsNote": "Not listed while the tractor is working with a tool." if is_sweeping else None,
        "map": None,
        "tiles": tiles.entries(snapshot, tiles.blocks(snapshot, window, size)),
    }
