from wheatstook.model.geometry import Area, Tile
from wheatstook.model.snapshot import EMPTY_SCENE, Scene
from wheatstook.model.things import Kind, Layer, Thing


def clump(x, y):
    return Thing(Kind.CLUMP, Layer.CLUMP, Tile(x, y), "ResourceClump", False, width=2, height=2)


SCENE = Scene(Area(10, 20, 15, 24), bytes(range(30)), tuple(clump(x, y) for x in (10, 11, 13, 14) for y in (20, 21)))


def test_a_cropped_scene_keeps_each_tile_and_the_things_that_reach_into_it():
    part = SCENE.cropped(Area(12, 22, 13, 99))
    assert part.area == Area(12, 22, 13, 24)
    assert [part.ground_at(tile) for tile in part.area.tiles()] == [SCENE.ground_at(tile) for tile in part.area.tiles()]
    assert part.things == (clump(11, 21), clump(13, 21))


def test_cropping_to_elsewhere_leaves_nothing():
    assert SCENE.cropped(Area(0, 0, 9, 99)) is EMPTY_SCENE
