"""Tables, strings and maps from an unpacked Content folder."""

import json
import struct

import pytest

from wheatstook.sandbox import SandboxError

YAM = {"Name": "Yam", "DisplayName": "[LocalizedText Strings\\Objects:Yam_Name]", "Price": 160}


def content(folder, files):
    for name, body in files.items():
        path = folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(body if isinstance(body, bytes) else json.dumps(body).encode())
    return folder


def shown(sandbox, item_id):
    return sandbox.read(f'ItemRegistry.GetData("{item_id}").DisplayName')


def text(words):
    return struct.pack("<i", len(words.encode())) + words.encode()


def properties(pairs):
    return struct.pack("<i", len(pairs)) + b"".join(text(key) + b"\3" + text(value) for key, value in pairs.items())


def tile(index, **pairs):
    return b"S" + struct.pack("<ib", index, 0) + properties(pairs)


def layer(name, cells, width=3):
    return text(name) + b"\1" + text("") + struct.pack("<4i", width, 1, 16, 16) + properties({}) + cells


def tbin(width=3):
    """One row: a plain tile, a gap, and an animation."""
    sheet = text("ground") + text("") + text("ground.png") + bytes(32) + properties({"@TileIndex@7@Water": "T"})
    choose = b"T" + text("ground")
    animation = b"A" + struct.pack("<2i", 100, 2) + choose + tile(8) + tile(9) + properties({"Type": "水"})
    back = layer("Back", choose + tile(7, Diggable="T") + b"N" + struct.pack("<i", 1) + animation, width)
    walls = layer("Buildings", b"N" + struct.pack("<i", 3))
    head = b"tBIN10" + text("Plot") + text("") + properties({"Outdoors": "T"})
    return head + struct.pack("<i", 1) + sheet + struct.pack("<i", 2) + back + walls


@pytest.mark.parametrize(
    ("name", "table"),
    [
        ("Data/Objects.json", {"header": {}, "readers": [], "content": {"271": YAM}}),
        ("data/objects.JSON", b'\xef\xbb\xbf{\r\n// Mine\r\n"271": ' + json.dumps(YAM).encode()[:-1] + b",},}"),
    ],
    ids=["wrapped", "bare and edited by hand"],
)
def test_a_table_lies_over_ours_and_needs_no_strings(sandbox, tmp_path, name, table):
    sandbox.reset(content=content(tmp_path, {name: table}))
    assert sandbox.read('Game1.objectData["271"].DisplayName') == YAM["DisplayName"]
    assert (shown(sandbox, "(O)271"), shown(sandbox, "(O)24")) == ("Yam", "Parsnip")


def test_strings_name_things_in_each_language(sandbox, tmp_path):
    strings = {"Strings/Objects.json": {"Yam_Name": "Sweet Yam"}, "Strings/Objects.zh-CN.json": {"Yam_Name": "山药"}}
    sandbox.reset(content=content(tmp_path, {"Data/Objects.json": {"271": YAM}} | strings))
    assert shown(sandbox, "(O)271") == "Sweet Yam"
    sandbox.write("LocalizedContentManager.CurrentLanguageCode", "zh")
    assert shown(sandbox, "(O)271") == "山药"


def test_a_file_that_has_changed_is_read_again(sandbox, tmp_path):
    for price in (5, 5000):
        sandbox.reset(content=content(tmp_path, {"Data/Objects.json": {"271": YAM | {"Price": price}}}))
        assert sandbox.read('Game1.objectData["271"].Price') == price


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"Data/Objects.xnb": b"XNB"}, "StardewXnbHack"),
        ({"Data/Objects.json": b'{"24": {'}, r"Cannot read the table .*Objects.json"),
        ({"Data/Shops.json": []}, "Shops.json: it is not an object"),
        ({"Data/Objects.json": {"24": {"Price": "dear"}}}, r"entry 24 of the table .*Objects.json.*Price"),
        ({"Data/CraftingRecipes.json": {"Raft": "388 5/Home/1/false"}}, "entry Raft"),
        ({"Maps/Town.tbin": b"<map/>"}, "Town.tbin: it is not a .tbin map"),
        ({"Maps/Town.tbin": tbin()[:-9]}, "Town.tbin: it is cut short"),
        ({"Maps/Town.tbin": tbin(width=2**30)}, "1 to 1024"),
    ],
)
def test_a_bad_file_is_named_with_its_cause(sandbox, tmp_path, files, cause):
    with pytest.raises(SandboxError, match=cause):
        sandbox.reset(content=content(tmp_path, files))


def test_a_binary_map_keeps_its_tiles_and_properties(sandbox, tmp_path):
    sandbox.reset(maps={"Plot": content(tmp_path, {"plot.tbin": tbin()}) / "plot.tbin"})
    tiles = 'Game1.getLocationFromName("Plot").map.GetLayer("Back").Tiles'
    assert sandbox.read(f"{tiles}[0, 0].TileIndexProperties") == {"Water": "T"}
    assert sandbox.read(f"{tiles}[0, 0].Properties") == {"Diggable": "T"}
    assert [sandbox.read(f"{tiles}[{x}, 0]?.TileIndex") for x in range(3)] == [7, None, 8]
    assert sandbox.read(f"{tiles}[2, 0].Properties") == {"Type": "水"}


def test_a_chosen_map_beats_the_content_and_one_that_no_warp_names_is_no_location(sandbox, tmp_path):
    folder = content(tmp_path, {"Maps/Beach.tbin": b"never read", "Maps/Town-Fair.tbin": tbin(), "plot.tbin": tbin()})
    sandbox.reset(content=folder, maps={"Beach": folder / "plot.tbin"})
    assert sandbox.read('Game1.getLocationFromName("Beach").Width') == 3
    assert sandbox.read('Game1.getLocationFromName("Town-Fair")') is None
