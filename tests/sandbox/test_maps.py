"""Reading anyone's Tiled maps."""

import base64
import gzip
import struct
import zlib

import pytest

from wheatstook.sandbox import SandboxError

FLIPPED = 0x80000000
TILES = [1, 2 | FLIPPED, 0, 12]
PACKED = struct.pack("<4I", *TILES)
LAYER = 'Game1.getLocationFromName("Plot").map.GetLayer("Back")'


def plot(folder, data, prefix=""):
    path = folder / "地图.tmx"
    path.write_text(
        f"""{prefix}<?xml version="1.0" encoding="UTF-8"?>
        <map width="2" height="2" tilewidth="16" tileheight="16">
          <tileset firstgid="1" name="first"><tile id="1"><properties><property name="Water" value="T"/></properties></tile></tileset>
          <tileset firstgid="10" name="second"/>
          <layer name="Back" width="2" height="2">{data}</layer>
          <layer name="Buildings" width="2" height="2"><data encoding="csv">0,0,0,0</data></layer>
          <objectgroup name="Back"><object name="TileData" x="16" y="0" width="16" height="32">
            <properties><property name="Diggable" value="T"/></properties></object></objectgroup>
        </map>""",  # noqa: E501
        encoding="utf-8",
        newline="\r\n",
    )
    return {"Plot": path}


def encoded(content, compression):
    return f'<data encoding="base64" compression="{compression}">\n {base64.b64encode(content).decode()}\n</data>'


@pytest.mark.parametrize(
    "data",
    [
        f'<data encoding="csv">\n{",".join(map(str, TILES))}\n</data>',
        encoded(PACKED, ""),
        encoded(zlib.compress(PACKED), "zlib"),
        encoded(gzip.compress(PACKED), "gzip"),
    ],
    ids=["csv", "base64", "zlib", "gzip"],
)
def test_every_encoding_gives_the_same_tiles(sandbox, tmp_path, data):
    sandbox.reset(maps=plot(tmp_path, data, prefix="\ufeff"))
    assert sandbox.read(f"{LAYER}.Tiles[1, 0].TileIndexProperties") == {"Water": "T"}
    assert sandbox.read(f"{LAYER}.Tiles[0, 1]") is None
    assert sandbox.read(f"{LAYER}.Tiles[1, 1].TileSheet.Id") == "second"
    assert sandbox.read(f"{LAYER}.Tiles[1, 1].TileIndex") == 2
    diggable = [sandbox.read(f"{LAYER}.Tiles[{tile}].Properties") for tile in ("0, 0", "1, 0", "1, 1")]
    assert diggable == [{}, {"Diggable": "T"}, {"Diggable": "T"}]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ('<data encoding="csv">1,2,3</data>', "holds 3"),
        (encoded(PACKED, "zstd"), "zstd compression is not supported"),
        ("<data>", "data"),
    ],
)
def test_a_bad_map_is_named_with_its_cause(sandbox, tmp_path, data, cause):
    with pytest.raises(SandboxError, match=f"^Cannot read the map .*地图.tmx.*{cause}"):
        sandbox.reset(maps=plot(tmp_path, data))
