"""The text map as a picture: BMP for `/ctx`, PNG for MCP clients."""

import struct
import zlib
from collections.abc import Mapping, Sequence

Palette = Mapping[str, str]
"""A map character's colour as RRGGBB. The space character's serves for any that is missing."""

CELL_PIXELS = 14
_PIXELS_PER_METRE = 2835


def bmp(rows: Sequence[str], palette: Palette) -> bytes:
    """A 24-bit uncompressed bitmap, whose rows run bottom-up in blue, green, red order."""
    cells = {symbol: bytes.fromhex(colour)[::-1] * CELL_PIXELS for symbol, colour in palette.items()}
    width, height = len(rows[0]) * CELL_PIXELS, len(rows) * CELL_PIXELS
    padding = bytes(-width * 3 % 4)
    pixels = b"".join((_line(row, cells) + padding) * CELL_PIXELS for row in reversed(rows))
    file_header = struct.pack("<2sI4xI", b"BM", 54 + len(pixels), 54)
    density = (_PIXELS_PER_METRE, _PIXELS_PER_METRE)
    return file_header + struct.pack("<IiiHHIIii8x", 40, width, height, 1, 24, 0, len(pixels), *density) + pixels


def png(rows: Sequence[str], palette: Palette) -> bytes:
    """An indexed-colour PNG."""
    cells = {symbol: bytes([index]) * CELL_PIXELS for index, symbol in enumerate(palette)}
    header = struct.pack(">IIBBBBB", len(rows[0]) * CELL_PIXELS, len(rows) * CELL_PIXELS, 8, 3, 0, 0, 0)
    pixels = b"".join((b"\0" + _line(row, cells)) * CELL_PIXELS for row in rows)
    chunks = (
        b"IHDR" + header,
        b"PLTE" + bytes.fromhex("".join(palette.values())),
        b"IDAT" + zlib.compress(pixels),
        b"IEND",
    )
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def _line(row: str, cells: Mapping[str, bytes]) -> bytes:
    return b"".join(cells.get(symbol, cells[" "]) for symbol in row)
