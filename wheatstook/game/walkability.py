"""The walking grid, from the game's own collision rule.

The rule is dear, so a path is planned on a guess from the map's walls and the things that stand on it, and the rule is
asked only about the tiles that are used. Its answers are kept. The game announces few of the changes that matter (no
gate, trellis or moved building), so each use notes where the obstacles are now, and forgets where that differs.
"""

from array import array
from collections import OrderedDict
from functools import lru_cache

from Microsoft.Xna.Framework import Rectangle, Vector2
from StardewValley import Character, Farmer, Fence, Game1, GameLocation, Object, Warp
from StardewValley.Buildings import Building
from StardewValley.Objects import Furniture
from StardewValley.TerrainFeatures import TerrainFeature
from xTile.Dimensions import Rectangle as Viewport

from wheatstook.frames import FrameBudget
from wheatstook.game import sweeps
from wheatstook.game.bulk import Answers, Batch, Footprint, Probe, Projection, is_row, lines, on_tile
from wheatstook.game.recording import given, is_type, negated, new
from wheatstook.game.sweeps import Sweep
from wheatstook.game.walls import Walls
from wheatstook.game.world import location_named, size_of
from wheatstook.model.cells import UNKNOWN, Cells
from wheatstook.model.geometry import TILE_PIXELS, Area, Tile
from wheatstook.model.outcome import Sliced, Task
from wheatstook.model.snapshot import Ground
from wheatstook.navigation.grid import Grid

BLOCKED = 1
TOUCH_ACTION = 2
KEPT_LOCATIONS = 24
FRESH_TICKS = 300
REMEMBERED_BOXES = 2048
OPEN_CELLS = bytes(not cell & BLOCKED for cell in range(256))
BLOCKED_CELLS = bytes(cell & BLOCKED for cell in range(256))
UNKNOWN_CELLS = bytes(cell == UNKNOWN for cell in range(256))
GROUND_CELLS = bytes(cell & ~Ground.BLOCKED.value for cell in range(256))
CARRYING_TOUCH_ACTIONS = ("Warp", "MagicWarp", "LoadMap", "Sleep", "DesertBus", "LeaveIsland")
SHORT_OVERRIDES = ("Mountain", "Beach", "Desert", "Railroad", "IslandSouth", "IslandNorth")
"""The classes that add obstacles of their own to the overload of isCollidingPosition that has side effects."""


def _box(x: int, y: int) -> Rectangle:
    """The farmer's, centred on a tile. A whole tile would touch its neighbours."""
    return new(Rectangle, x * TILE_PIXELS + 8, y * TILE_PIXELS + 16, 48, 32)


def _collides(location: GameLocation, farmer: Farmer, x: int, y: int) -> bool:
    """As for pathfinding and without effects: it ignores villagers, and neither rustles grass nor pushes animals."""
    viewport = new(Viewport, 0, 0, 0, 0)
    placed = location.objects.GetValueOrDefault(new(Vector2, x, y))
    # Objects come first: the rule passes any fence behind a rider, and narrows the horse (Farmer.collideWith).
    solid = is_type(placed, Object) & negated(given(placed).isPassable())
    return solid | location.isCollidingPosition(_box(x, y), viewport, True, 0, False, farmer, True, False, False, True)


def _collides_when_walking(location: GameLocation, farmer: Farmer, x: int, y: int) -> bool:
    bare = negated(location.terrainFeatures.ContainsKey(new(Vector2, x, y)))
    return bare & location.isCollidingPosition(_box(x, y), new(Viewport, 0, 0, 0, 0), True, 0, False, farmer)


def _edges(box: Rectangle) -> tuple[int, int, int, int]:
    return box.Left, box.Top, box.Right, box.Bottom


def _filled(box: Rectangle) -> Rectangle:
    """The tiles of a box that is made of whole ones."""
    return new(Rectangle, *(side // TILE_PIXELS for side in (box.X, box.Y, box.Width, box.Height)))


WALKING = Probe(
    lambda location, farmer, x, y: (
        _collides(location, farmer, x, y),
        location.doesTileHaveProperty(x, y, "TouchAction", "Back"),
    )
)
WALKING_CONFIRMED = Probe(
    lambda location, farmer, x, y: (
        _collides(location, farmer, x, y) | _collides_when_walking(location, farmer, x, y),
        location.doesTileHaveProperty(x, y, "TouchAction", "Back"),
    )
)
# In the order of `Ground`, whose first bit comes from the walking rule instead.
GROUND = Probe(
    lambda location, _, x, y: (
        False,
        location.isWaterTile(x, y),
        location.doesTileHaveProperty(x, y, "Diggable", "Back"),
        location.doesTileHaveProperty(x, y, "Buildable", "Back"),
        location.doesTileHaveProperty(x, y, "NoFurniture", "Back"),
        location.doesTileHaveProperty(x, y, "Action", "Buildings"),
    )
)
REFILL = Probe(lambda location, _, x, y: (False, location.CanRefillWateringCanOnTile(x, y)))

GATE = Footprint(Fence, at=lambda each: on_tile(each.TileLocation), where=lambda each: each.isGate.Value)
PIECE_OF_LITTER = Footprint(
    Object,
    at=lambda each: on_tile(each.TileLocation),
    where=lambda each: each.IsWeeds() | each.IsTwig() | each.IsBreakableStone(),
)
SOLID_OBJECT = Footprint(
    Object, at=lambda each: on_tile(each.TileLocation), where=lambda each: negated(each.isPassable())
)
SOLID_TERRAIN = Footprint(
    TerrainFeature, at=lambda each: on_tile(each.Tile), where=lambda each: negated(each.isPassable())
)
WIDE_TERRAIN = Footprint(TerrainFeature, at=lambda each: _filled(each.getBoundingBox()))
GATES = Sweep((sweeps.OBJECTS, GATE.projection))
LITTER = Sweep((sweeps.OBJECTS, PIECE_OF_LITTER.projection))
SOLID = Sweep(
    (sweeps.OBJECTS, SOLID_OBJECT.projection),
    (sweeps.TERRAIN, SOLID_TERRAIN.projection),
    (sweeps.CLUMPS, WIDE_TERRAIN.projection),
    (sweeps.LARGE_TERRAIN, WIDE_TERRAIN.projection),
)
WARPS = Projection(Warp, lambda _: (), at=lambda warp: new(Rectangle, warp.X, warp.Y, 1, 1))
MAP = Projection(
    GameLocation,
    lambda each: (
        each.NameOrUniqueName,
        each.Map.Layers[0].LayerWidth,
        each.Map.Layers[0].LayerHeight,
        each.Map.GetHashCode(),
    ),
)
TERRAIN_BOXES = Projection(TerrainFeature, lambda each: _edges(each.getBoundingBox()))
BUILDING_BOXES = Projection(Building, lambda each: _edges(each.GetBoundingBox()))
CREATURE_BOXES = Projection(Character, lambda each: _edges(each.GetBoundingBox()))
BOXES = Batch(
    (TERRAIN_BOXES, lambda location: location.resourceClumps),
    (TERRAIN_BOXES, lambda location: location.largeTerrainFeatures),
    (Projection(Furniture, lambda each: _edges(each.GetBoundingBox())), lambda location: location.furniture),
    (BUILDING_BOXES, lambda location: location.buildings),
    (CREATURE_BOXES, lambda location: location.animals.Values),
)


class Survey:
    """What is known of one location, today."""

    def __init__(self, location: GameLocation, width: int, height: int, *circumstances: int) -> None:
        self.key = (width, height, *circumstances)
        self.begun = Game1.ticks
        self.confirms = location.GetType().Name in SHORT_OVERRIDES
        self.walking = Answers(WALKING_CONFIRMED if self.confirms else WALKING, width, height)
        self.ground = Answers(GROUND, width, height)
        self.refill = Answers(REFILL, width, height)
        self.walls = Walls(width, height)
        self.solid = Cells(width, height)
        """1 under the objects, trees, trellises, boulders and bushes that cannot be passed."""
        self._touch_actions: dict[Tile, str] = {}
        self._boxes: dict[str, Area] = {}
        """The tiles that each large or moving obstacle touches, by its encoded box."""
        self._exempt = set[Area]()

    def notice_changes(self, location: GameLocation, budget: FrameBudget, area: Area) -> Task[None]:
        """Afterwards the answers still kept for this area of the map are current."""
        stamps = array("B", bytes(area.width * area.height))
        yield from budget.spread(SOLID.stamp(location, stamps, area))
        if (now := stamps.tobytes()) != (before := self.solid.within(area)):
            self.solid.write(area, now)
            if not self.walking.is_blank:
                changed = int.from_bytes(now) ^ int.from_bytes(before)
                answers = int.from_bytes(self.walking.within(area)) | changed * UNKNOWN
                self.walking.write(area, answers.to_bytes(len(now)))
        yield from budget.pause()
        moved = self._moved(location)
        if not self.walking.is_blank:
            for changed_area in moved:
                self.walking.forget(changed_area)

    def is_pitfall(self, location: GameLocation, tile: Tile) -> bool:
        """For a tile that has a touch action."""
        if tile not in self._touch_actions:
            action = location.doesTileHaveProperty(tile.x, tile.y, "TouchAction", "Back", False)
            self._touch_actions[tile] = (action or "").split(" ")[0]
        return self._touch_actions[tile] in CARRYING_TOUCH_ACTIONS

    def _moved(self, location: GameLocation) -> set[Area]:
        """Where a large or moving obstacle has come or gone, and where the farmer is or was."""
        before = self._boxes
        boxes = list(filter(is_row, lines("".join(BOXES.read(location)))))
        if self.confirms:
            boxes += CREATURE_BOXES.encoded(location.characters)
        self._boxes = now = {box: _touched(box) for box in boxes}
        moved = {now.get(box) or before[box] for box in now.keys() ^ before.keys()}
        # Whatever the farmer overlaps is exempt from the rule, which uses that position in other locations too.
        point = Game1.player.TilePoint
        near = Area.around(Tile(point.X, point.Y), 1)
        was_exempt = self._exempt
        self._exempt = {near, *filter(near.overlaps, now.values())}
        return moved | was_exempt | self._exempt


@lru_cache(REMEMBERED_BOXES)
def _touched(box: str) -> Area:
    return Area(*(edge // TILE_PIXELS for edge in BUILDING_BOXES.row(box)))


class Walkability:
    """`name` is a location's unique name, or None for the current one."""

    def __init__(self, budget: FrameBudget) -> None:
        self._budget = budget
        self._surveys: OrderedDict[str, Survey] = OrderedDict()

    def guess(self, name: str | None = None, area: Area | None = None) -> Task[Grid]:
        """The game's answers where known, and elsewhere open unless walled or taken. Outside `area`, closed."""
        location = location_named(name)
        survey = self._survey(location)
        cells = Cells(survey.walls.width, survey.walls.height)
        area = (area or cells.whole).clipped(cells.width, cells.height)
        if area.width > 0 and area.height > 0:
            yield from survey.walls.read(location, self._budget, area)
            yield from survey.notice_changes(location, self._budget, area)
            yield from self._budget.pause()
            answers = survey.walking.within(area)
            taken = int.from_bytes(survey.walls.within(area)) | int.from_bytes(survey.solid.within(area))
            guessed = int.from_bytes(answers.translate(UNKNOWN_CELLS)) & ~taken
            cells.write(area, (int.from_bytes(answers.translate(OPEN_CELLS)) | guessed).to_bytes(len(answers)))
            yield from self._budget.pause()
        return Grid.from_rows(cells.width, cells.height, cells.cells.tobytes())

    def learn_walls(self, name: str) -> Sliced[None]:
        """Ahead of need. The map may yet be edited in place, so they count as read on an earlier day."""
        location = location_named(name)
        survey = self._survey(location)
        survey.key = survey.key[:3]
        yield from survey.walls.read(location, self._budget, survey.walls.whole)

    def plain_among(self, name: str | None, tiles: list[Tile]) -> Sliced[list[Tile]]:
        """Ask the game now which of these tiles of the map are open, and no pitfall."""
        location = location_named(name)
        survey = self._survey(location)
        # The map may have been swapped for a smaller one since they were chosen.
        tiles = list(filter(survey.walking.whole.holds, tiles))
        answers = yield from survey.walking.ask_each(location, self._budget, tiles)
        return [
            tile
            for tile, answer in zip(tiles, answers, strict=True)
            if not answer or (answer == TOUCH_ACTION and not survey.is_pitfall(location, tile))
        ]

    def tillable_among(self, tiles: list[Tile]) -> Sliced[list[Tile]]:
        """As `plain_among`, for the diggable tiles of the current location."""
        location = Game1.currentLocation
        ground = self._survey(location).ground
        tiles = list(filter(ground.whole.holds, tiles))
        answers = yield from ground.ask_each(location, self._budget, tiles)
        diggable = [tile for tile, answer in zip(tiles, answers, strict=True) if answer & Ground.DIGGABLE.value]
        return (yield from self.plain_among(None, diggable))

    def grid(self, name: str | None = None, area: Area | None = None) -> Task[Grid]:
        """Open wherever the game lets the farmer stand, characters aside. Outside `area`, closed.

        The whole of a large map takes seconds.
        """
        location = location_named(name)
        survey = self._survey(location)
        walking = survey.walking
        cells = Cells(walking.width, walking.height)
        area = (area or cells.whole).clipped(cells.width, cells.height)
        if area.width > 0 and area.height > 0:
            yield from survey.notice_changes(location, self._budget, area)
            yield from walking.fill(location, self._budget, area)
            cells.write(area, walking.within(area).translate(OPEN_CELLS))
        return Grid.from_rows(cells.width, cells.height, cells.cells.tobytes())

    def pitfalls(self, name: str | None = None) -> list[Tile]:
        """Of the tiles asked about so far, those that warp the farmer away or ask about bed when stepped on."""
        location = location_named(name)
        survey = self._survey(location)
        return [tile for tile in survey.walking.tiles_with(TOUCH_ACTION) if survey.is_pitfall(location, tile)]

    def is_open(self, tile: Tile) -> bool:
        """Ask the game about one tile of the current location, now."""
        location = Game1.currentLocation
        walking = self._survey(location).walking
        return walking.whole.holds(tile) and not walking.ask(location, tile) & BLOCKED

    def is_plain(self, tile: Tile) -> bool:
        """Whether a tile of the current location is open, and stepping on it sets nothing off."""
        location = Game1.currentLocation
        walking = self._survey(location).walking
        if not walking.whole.holds(tile) or walking.ask(location, tile):
            return False
        return not WARPS.at(location.warps, tile)

    def gates(self, name: str | None = None, area: Area | None = None) -> Task[list[Tile]]:
        return (yield from self._stamped(GATES, name, area)).tiles_with(1)

    def litter(self, name: str | None = None, area: Area | None = None) -> Task[Grid]:
        """Open on the weeds, twigs and stones, which a swing or two removes."""
        cells = yield from self._stamped(LITTER, name, area)
        return Grid.from_rows(cells.width, cells.height, cells.cells.tobytes())

    def ground(self, area: Area) -> Task[bytes]:
        """One `Ground` per tile of an area that lies on the current map."""
        location = Game1.currentLocation
        survey = self._survey(location)
        yield from survey.notice_changes(location, self._budget, area)
        yield from survey.ground.fill(location, self._budget, area)
        yield from survey.walking.fill(location, self._budget, area)
        blocked = survey.walking.within(area).translate(BLOCKED_CELLS)
        flags = survey.ground.within(area).translate(GROUND_CELLS)
        return (int.from_bytes(blocked) | int.from_bytes(flags)).to_bytes(len(flags))

    def water_sources(self, name: str | None = None, area: Area | None = None) -> Task[list[Tile]]:
        """Where a watering can refills: at least those in an area, or else all."""
        location = location_named(name)
        refill = self._survey(location).refill
        yield from refill.fill(location, self._budget, area)
        return refill.tiles_with(2)

    def forget(self, name: str | None = None) -> None:
        """For changes to the map itself, such as a ladder or an opened door, which leave no stamp."""
        self._surveys.pop(location_named(name).NameOrUniqueName, None)

    def forget_if_stale(self) -> bool:
        """Forget the current location unless it was surveyed in the last few seconds of play."""
        if stale := Game1.ticks - self._survey(Game1.currentLocation).begun > FRESH_TICKS:
            self.forget()
        return stale

    def forget_everything(self) -> None:
        self._surveys.clear()

    def _stamped(self, sweep: Sweep, name: str | None, area: Area | None) -> Task[Cells]:
        location = location_named(name)
        cells = Cells(*size_of(location))
        area = (area or cells.whole).clipped(cells.width, cells.height)
        if area.width > 0 and area.height > 0:
            stamps = array("B", bytes(area.width * area.height))
            yield from self._budget.spread(sweep.stamp(location, stamps, area))
            cells.write(area, stamps.tobytes())
        return cells

    def _survey(self, location: GameLocation) -> Survey:
        # A mine level, a festival or a content pack may put another map under the same name.
        # During an event the rule passes furniture everywhere, and stops at the actors.
        name, width, height, map_id = MAP.of(location)
        key = (width, height, map_id, Game1.dayOfMonth, Game1.seasonIndex, Game1.eventUp)
        survey = self._surveys.get(name)
        if survey is None or survey.key != key:
            earlier = survey
            survey = self._surveys[name] = Survey(location, *key)
            if earlier and earlier.key[:3] == (width, height, map_id):
                survey.walls.inherit(earlier.walls)
        self._surveys.move_to_end(name)
        if len(self._surveys) > KEPT_LOCATIONS:
            self._surveys.popitem(last=False)
        return survey
