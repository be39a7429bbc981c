"""The walking grid, from the game's own collision rule.

The rule is dear, so its answers are kept. The game announces few of the changes that matter (no gate, trellis or moved
building), so each use stamps where the obstacles are now, which is cheap, and asks again only where that differs.
"""

from array import array
from collections import OrderedDict

from Microsoft.Xna.Framework import Rectangle, Vector2
from StardewValley import Character, Farmer, Fence, Game1, GameLocation, Object, Warp
from StardewValley.Buildings import Building
from StardewValley.Objects import Furniture
from StardewValley.TerrainFeatures import TerrainFeature
from xTile.Dimensions import Rectangle as Viewport

from wheatstook.frames import LONG_SLICE, FrameBudget
from wheatstook.game.bulk import Answers, Element, Footprint, Probe, Projection, on_tile
from wheatstook.game.nearby import objects_near, terrain_near
from wheatstook.game.recording import given, is_type, negated, new
from wheatstook.game.world import location_named, size_of
from wheatstook.model.geometry import TILE_PIXELS, Area, Tile
from wheatstook.model.outcome import Task
from wheatstook.model.snapshot import Ground
from wheatstook.navigation.grid import Grid

BLOCKED, TOUCH_ACTION = 1, 2
KEPT_LOCATIONS = 24
FRESH_TICKS = 300
OPEN_CELLS = bytes(not cell & BLOCKED for cell in range(256))
BLOCKED_CELLS = bytes(cell & BLOCKED for cell in range(256))
GROUND_CELLS = bytes(cell & ~Ground.BLOCKED.value for cell in range(256))
CARRYING_TOUCH_ACTIONS = ("Warp", "MagicWarp", "LoadMap", "Sleep", "DesertBus", "LeaveIsland")
SHORT_OVERRIDES = ("Mountain", "Beach", "Desert", "Railroad", "IslandSouth", "IslandNorth")
"""The classes that add obstacles of their own to the overload of isCollidingPosition that has side effects."""


def _box(x: int, y: int) -> Rectangle:
    """The farmer's, centred on a tile. A whole tile would touch its neighbours."""
    return new(Rectangle, x * TILE_PIXELS + 8, y * TILE_PIXELS + 16, 48, 32)


def _collides(location: GameLocation, farmer: Farmer, x: int, y: int) -> bool:
    """As for pathfinding and without effects: it ignores villagers, and neither rustles grass nor pushes animals."""
    viewport, placed = new(Viewport, 0, 0, 0, 0), location.objects.GetValueOrDefault(new(Vector2, x, y))
    # Objects come first: the rule passes any fence behind a rider, and narrows the horse (Farmer.collideWith).
    solid = is_type(placed, Object) & negated(given(placed).isPassable())
    return solid | location.isCollidingPosition(_box(x, y), viewport, True, 0, False, farmer, True, False, False, True)


def _collides_when_walking(location: GameLocation, farmer: Farmer, x: int, y: int) -> bool:
    bare = negated(location.terrainFeatures.ContainsKey(new(Vector2, x, y)))
    return bare & location.isCollidingPosition(_box(x, y), new(Viewport, 0, 0, 0, 0), True, 0, False, farmer)


def _covering(box: Rectangle) -> Rectangle:
    left, top = box.Left // TILE_PIXELS, box.Top // TILE_PIXELS
    return new(Rectangle, left, top, box.Right // TILE_PIXELS - left + 1, box.Bottom // TILE_PIXELS - top + 1)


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

GATES = Projection(Fence, lambda gate: (gate.TileLocation.X, gate.TileLocation.Y), where=lambda each: each.isGate.Value)
LITTER = Projection(
    Object,
    lambda each: (each.TileLocation.X, each.TileLocation.Y),
    where=lambda each: each.IsWeeds() | each.IsTwig() | each.IsBreakableStone(),
)
WARP_TILES = Projection(Warp, lambda warp: (warp.X, warp.Y))
SOLID_OBJECTS = Footprint(
    Object, at=lambda each: on_tile(each.TileLocation), where=lambda each: negated(each.isPassable())
)
SOLID_TERRAIN = Footprint(
    TerrainFeature, at=lambda each: on_tile(each.Tile), where=lambda each: negated(each.isPassable())
)
WIDE_TERRAIN = Footprint(TerrainFeature, at=lambda each: _covering(each.getBoundingBox()))
FURNITURE = Footprint(Furniture, at=lambda each: _covering(each.GetBoundingBox()))
CREATURES = Footprint(Character, at=lambda each: _covering(each.GetBoundingBox()))
BUILDINGS = Footprint(
    Building,
    at=lambda each: new(Rectangle, each.tileX.Value, each.tileY.Value, each.tilesWide.Value, each.tilesHigh.Value),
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
        self.touch_actions: dict[Tile, str] = {}
        self._fixed = self._wide = self._moving = 0

    def notice_changes(self, location: GameLocation, budget: FrameBudget, area: Area) -> Task[None]:
        """Afterwards the answers still kept for this area of the map are current."""
        fixed = 0
        for footprint, gather in ((SOLID_OBJECTS, objects_near), (SOLID_TERRAIN, terrain_near)):
            yield from budget.pause(needed=LONG_SLICE)
            fixed |= yield from self._stamp(budget, (footprint, gather(location, area)))
        # Kept apart, since their rectangles are generous and could hide a change beside them.
        wide = yield from self._stamp(
            budget,
            (WIDE_TERRAIN, location.resourceClumps),
            (WIDE_TERRAIN, location.largeTerrainFeatures),
            (FURNITURE, location.furniture),
            (BUILDINGS, location.buildings),
        )
        creatures = [location.animals.Values, *([location.characters] if self.confirms else [])]
        moving = yield from self._stamp(budget, *((CREATURES, each) for each in creatures))
        # Whatever the farmer overlaps is exempt from the rule, so the answers there hold only while it stays.
        point, walking, near = Game1.player.TilePoint, self.walking, 0
        for x, y in Area.around(Tile(point.X, point.Y), 1).clipped(walking.width, walking.height).tiles():
            near |= 1 << 8 * (y * walking.width + x)
        moving |= near
        # The rule uses the farmer's position in other locations too, where it may exempt a whole building.
        if near & wide and location.NameOrUniqueName != Game1.currentLocation.NameOrUniqueName:
            moving |= wide
        fixed = self._fixed ^ (fixed ^ self._fixed) & self.walking.mask(area)
        if changed := fixed ^ self._fixed | (wide | self._wide if wide != self._wide else 0) | moving | self._moving:
            self.walking.forget(changed)
        self._fixed, self._wide, self._moving = fixed, wide, moving

    def _stamp(self, budget: FrameBudget, *collections: tuple[Footprint, object]) -> Task[int]:
        cells = array("B", bytes(len(self.walking.cells)))
        for footprint, elements in collections:
            yield from budget.spread(footprint.stamp(elements, cells, self.walking.width))
        return int.from_bytes(cells, "little")


class Walkability:
    """`name` is a location's unique name, or None for the current one."""

    def __init__(self, budget: FrameBudget) -> None:
        self._budget = budget
        self._surveys: OrderedDict[str, Survey] = OrderedDict()

    def grid(self, name: str | None = None) -> Task[Grid]:
        """Open wherever the game lets the farmer stand, characters aside."""
        location = location_named(name)
        survey = self._survey(location)
        yield from survey.notice_changes(location, self._budget, survey.walking.whole)
        walking = survey.walking
        yield from walking.fill(location, self._budget)
        return Grid.from_rows(walking.width, walking.height, walking.cells.tobytes().translate(OPEN_CELLS))

    def pitfalls(self, name: str | None = None) -> list[Tile]:
        """After `grid`: the tiles that warp the farmer away or ask about bed when stepped on."""
        location = location_named(name)
        survey = self._survey(location)
        touched = survey.walking.tiles_with(TOUCH_ACTION)
        for tile in touched:
            if tile not in survey.touch_actions:
                action = location.doesTileHaveProperty(tile.x, tile.y, "TouchAction", "Back", False)
                survey.touch_actions[tile] = (action or "").split(" ")[0]
        return [tile for tile in touched if survey.touch_actions[tile] in CARRYING_TOUCH_ACTIONS]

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
        return [tile.x, tile.y] not in [list(row) for row in WARP_TILES.read(location.warps)]

    def gates(self, name: str | None = None) -> Task[list[Tile]]:
        return self._tiles_of(GATES, name)

    def litter(self, name: str | None = None) -> Task[list[Tile]]:
        """The weeds, twigs and stones, which a swing or two removes."""
        return self._tiles_of(LITTER, name)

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

    def water_sources(self, name: str | None = None) -> Task[list[Tile]]:
        """Where a watering can refills."""
        location = location_named(name)
        refill = self._survey(location).refill
        yield from refill.fill(location, self._budget)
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

    def _tiles_of(self, objects: Projection[Element, tuple[float, float]], name: str | None) -> Task[list[Tile]]:
        tiles = []
        for text in objects.slices(location_named(name).objects.Values):
            tiles += [Tile(int(row[0]), int(row[1])) for row in objects.decode(text)]
            yield from self._budget.pause()
        return tiles

    def _survey(self, location: GameLocation) -> Survey:
        # A mine level, a festival or a content pack may put another map under the same name.
        # During an event the rule passes furniture everywhere, and stops at the actors.
        name = location.NameOrUniqueName
        key = (*size_of(location), Game1.dayOfMonth, location.Map.GetHashCode(), Game1.eventUp)
        survey = self._surveys.get(name)
        if survey is None or survey.key != key:
            survey = self._surveys[name] = Survey(location, *key)
        self._surveys.move_to_end(name)
        if len(self._surveys) > KEPT_LOCATIONS:
            self._surveys.popitem(last=False)
        return survey
