"""The map around the farmer as a PNG."""

import base64

from wheatstook.adapters.server import images
from wheatstook.adapters.server.call import Call
from wheatstook.model import text_map
from wheatstook.model.geometry import Area

RADIUS = 15
"""At most: a busier, wider picture would not fit in a result."""
COLOURS = {
    " ": ("000000", ""),
    ".": ("d9c28f", "sand"),
    "~": ("3b82d6", "blue"),
    "#": ("424242", "dark grey"),
    ">": ("ffe600", "yellow"),
    "T": ("1b5e20", "dark green"),
    "C": ("7cfc00", "lime"),
    "H": ("6d4423", "brown"),
    '"': ("8fbf6a", "pale green"),
    "O": ("9e9e9e", "grey"),
    ";": ("ff9100", "orange"),
    "!": ("ff80c0", "pink"),
    "M": ("e01010", "red"),
    "@": ("ffffff", "white"),
}


async def picture(call: Call, radius: int = RADIUS) -> tuple[str, str]:
    """The image in base 64, and a caption that says how to read it."""
    snapshot = await call.snapshot(radius)
    area = Area.around(snapshot.farmer.tile, radius)
    image = images.png(text_map.draw(snapshot, area), {symbol: colour for symbol, (colour, _) in COLOURS.items()})
    key = ", ".join(f"{COLOURS[symbol][1]} {meaning}" for symbol, meaning in text_map.LEGEND.items())
    caption = f"Picture: {images.CELL_PIXELS} px a tile, top left ({area.left}, {area.top}); {key}."
    return base64.b64encode(image).decode(), caption
