"""The state views, on scenes built by hand."""

import base64
import json
import struct
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.adapters.rig import HERE, receive, snapshot_of
from tests.wire.shapes import check_state
from wheatstook.adapters.legacy.state_parts import state_part
from wheatstook.adapters.server import encoding, images, limits
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.things import Character, CharacterKind, Crop, Kind, Layer, Tags, Thing

PARSNIP = Crop("(O)24", "Parsnip", "防风草", 4, 0, True, False, False, False, True)


def soil(tile):
    return Thing(Kind.SOIL, Layer.TERRAIN, tile, "HoeDirt", True, crop=PARSNIP)


def planted_farm():
    return [soil(tile) for tile in Area.around(HERE, 30).tiles()]


def first_state(rig):
    with rig.websocket() as websocket:
        frame = websocket.recv(20)
    state = json.loads(frame)["data"]
    check_state(state)
    return state, len(frame.encode())


def test_every_kind_of_thing_and_character_has_the_exact_types(rig):
    layers = {Kind.CLUMP: Layer.CLUMP, Kind.FURNITURE: Layer.FURNITURE}
    layers |= dict.fromkeys((Kind.SOIL, Kind.TREE, Kind.FRUIT_TREE, Kind.GRASS, Kind.BUSH), Layer.TERRAIN)
    things = [
        Thing(kind, layers.get(kind, Layer.OBJECT), Tile(25 + index, 41), "Class", False, "600", "Name", health=2.5)
        for index, kind in enumerate(Kind)
    ]
    characters = [Character(kind, Tile(index + 30, 39), kind, "\ud800") for index, kind in enumerate(CharacterKind)]
    rig.snapshot = snapshot_of(things, characters)
    surroundings = first_state(rig)[0]["surroundings"]
    assert surroundings["nearbyNPCs"] == surroundings["nearbyNpcs"]
    assert {npc["name"] for npc in surroundings["nearbyNPCs"]} == {"villager", "horse", "other"}
    assert [each["type"] for each in surroundings["nearbyDebris"]] == ["forage", "twig", "stone", "weed"]
    assert surroundings["nearbyResourceClumps"][0]["hitsRequired"] == 999
    assert surroundings["asciiMap"].split("\n")[30][30] == "@"
    assert surroundings["truncated"] is None


def test_a_fully_planted_farm_stays_under_a_mebibyte_by_dropping_the_farthest(rig):
    rig.snapshot = snapshot_of(planted_farm())
    state, size = first_state(rig)
    surroundings = state["surroundings"]
    radius = surroundings["listRadius"]
    assert 0.85 * limits.MESSAGE_BYTES < size < limits.MESSAGE_BYTES
    assert f"only {radius} tiles" in surroundings["truncated"]
    crops = surroundings["nearbyTerrainFeatures"]
    assert {(crop["x"], crop["y"]) for crop in crops} == set(Area.around(HERE, radius).tiles())
    assert (crops[0]["cropName"], crops[0]["isReadyForHarvest"]) == ("防风草", True)
    assert surroundings["asciiMap"].count("C") == 61 * 61 - 1


def test_with_no_save_the_shape_is_the_same_and_empty(rig):
    rig.become(world_ready=False)
    state, _ = first_state(rig)
    assert (state["player"]["money"], state["time"]["season"], state["surroundings"]["asciiMap"]) == (0, "", "")
    assert state["httpPort"] == rig.port
    assert rig.http.get("/state").json()["worldReady"] is False
    for path in ("/surroundings", "/ctx", "/inventory"):
        reply = rig.http.get(path)
        assert (reply.status_code, reply.json()["error"]) == (200, "World not ready")


@pytest.mark.parametrize(
    ("time", "text", "left"), [(610, "6:10 AM", 1190), (2400, "12:00 AM", 120), (2550, "1:50 AM", 10)]
)
def test_the_clock_is_right_after_midnight_and_off_the_hour(rig, time, text, left):
    rig.snapshot = type(rig.snapshot)(**vars(rig.snapshot) | {"clock": rig.snapshot.clock._replace(time=time)})
    clock = first_state(rig)[0]["time"]
    assert (clock["timeString"], clock["minutesUntilMorning"]) == (text, left)


def test_a_part_that_fails_is_named_and_the_rest_still_arrives(rig):
    @state_part("websocket")
    async def quests(call, snapshot, state):
        raise RuntimeError("boom")

    state, _ = first_state(rig)
    assert state["problems"] == ["quests failed: RuntimeError: boom"]
    assert state["player"]["money"] == 500


def test_state_is_pushed_without_asking(rig):
    with rig.websocket() as websocket:
        receive(websocket, "state")
        rig.snapshot = snapshot_of([soil(HERE)])
        pushed = (receive(websocket, "state")["data"]["surroundings"] for _ in range(10))
        assert any(surroundings["nearbyTerrainFeatures"] for surroundings in pushed)


@pytest.mark.parametrize(("window", "blocks"), [("tool", 1), ("beehouse", 5), ("navigate", 6), ("explore", 9)])
def test_the_read_window_is_made_of_chunks(rig, window, blocks):
    rig.snapshot = snapshot_of(planted_farm())
    rig.configure(read_window=window, chunk_size=3)
    tiles = rig.http.get("/surroundings").json()["tiles"]
    assert len({(tile["x"], tile["y"]) for tile in tiles}) == len(tiles) == 9 * blocks
    assert len(rig.http.get("/ctx").json()["tiles"]) == 9
    assert rig.http.get("/ctx?window=1").json()["tiles"] == tiles
    if window == "navigate":
        assert max(tile["y"] for tile in tiles) == HERE.y + 7, "it leans the way the farmer faces"


def test_ctx_draws_the_map_and_lists_every_cell(rig):
    cask = Thing(
        Kind.MACHINE, Layer.OBJECT, Tile(41, 40), "Cask", False, name="Cask", tags=Tags("Cask!", collectible=True)
    )
    rig.snapshot = snapshot_of([soil(Tile(39, 39)), cask], [Character(CharacterKind.VILLAGER, Tile(40, 41), "Gus", "")])
    reply = rig.http.get("/ctx?radius=1").json()
    assert reply["map"] == "C..\n.PM\n.N."
    assert len(reply["grid"]) == 9
    assert reply["grid"][0] == {"x": 39, "y": 39, "walkable": True, "contents": ["防风草"]}
    assert reply["tiles"][1] == {
        "x": 41,
        "y": 40,
        "passable": True,
        "object": "Cask",
        "compatLabel": "Cask!",
        "collectible": True,
    }
    for radius in ("0", "31", "wide", "-1", "9" * 5000):
        assert len(rig.http.get(f"/ctx?radius={radius}").json()["grid"]) == 17 * 17


def test_ctx_as_an_image_is_a_whole_bitmap(rig):
    rig.configure(state_output="image")
    rig.snapshot = snapshot_of([soil(Tile(32, 48))])
    header, _, payload = rig.http.get("/ctx").json()["map"].partition(",")
    image = base64.b64decode(payload)
    assert header == "data:image/bmp;base64"
    assert struct.unpack_from("<2sI4xIIiiHH", image) == (b"BM", len(image), 54, 40, 238, 238, 1, 24)
    assert len(image) == 54 + 716 * 238
    assert image[54:57] == bytes.fromhex("00fc7c"), "the first pixel is the south-west corner, in blue, green, red"
    assert image[54 + 716 * 119 + 3 * 119 :][:3] == bytes.fromhex("578b2e")


def test_a_png_holds_each_cell():
    image = images.png([".#"], {" ": "000000", ".": "112233", "#": "445566"})
    start = image.index(b"IDAT") + 4
    assert struct.unpack_from(">II", image, 16) == (28, 14)
    assert zlib.decompressobj().decompress(image[start:]) == (b"\0" + b"\1" * 14 + b"\2" * 14) * 14


LEAVES = st.none() | st.integers() | st.text(max_size=3) | st.integers(60, 200).map(lambda count: list(range(count)))


@settings(derandomize=True, deadline=None, database=None)
@given(
    st.recursive(
        LEAVES, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner), max_leaves=8
    )
)
def test_encoding_in_slices_gives_the_same_json(value):
    assert encoding.encode(value) == json.dumps(value, separators=(",", ":"))
