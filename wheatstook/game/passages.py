"""The ways between locations, as they stand now."""

from typing import NamedTuple

from StardewValley import DataLoader, Farmer, Game1, GameLocation, Utility
from StardewValley.Buildings import Building
from StardewValley.Locations import MineShaft
from System import String
from xTile.Dimensions import Location

from wheatstook.frames import FrameBudget
from wheatstook.game import festivals, transport
from wheatstook.game.action_tiles import action_tiles, actions_at
from wheatstook.game.bulk import Answers, Batch, Projection
from wheatstook.game.recording import given, is_type, negated, static
from wheatstook.game.surroundings import WARPS
from wheatstook.game.world import location_named, size_of, vector
from wheatstook.model import passages
from wheatstook.model.geometry import Area, Direction, Tile
from wheatstook.model.passages import Access, Diversions, Lock, Passage, Way
from wheatstook.model.transport import is_bus_door, ride_home
from wheatstook.navigation.routes import Sliced

AHEAD_OF_NEED = -1
WEDNESDAY = 3
SEED_SHOP_OPENS_DAILY = "191393"
QUARRY_MINE = 77377
LAST_MINE_LEVEL = 120
GENERATED = ("UndergroundMine", "VolcanoDungeon")
"""Asking the game for one of these would create it."""
FARM_ENTRIES = {"BusStop": (79, 17), "Forest": (41, 64), "Backwoods": (40, 0), "FarmCave": (34, 6)}
FOUR_CORNERS_FARM = 5
BEACH_FARM = 6
BUILT_IN_ENTRIES = {
    (FOUR_CORNERS_FARM, "FarmCave"): Tile(30, 36),
    (FOUR_CORNERS_FARM, "Forest"): Tile(40, 64),
    (BEACH_FARM, "FarmCave"): Tile(34, 16),
    (BEACH_FARM, "Forest"): Tile(82, 103),
}

DOORS = Projection(
    Building,
    lambda each: (
        (each.getPointForHumanDoor().X, each.getPointForHumanDoor().Y),
        given(each.GetIndoors()).NameOrUniqueName,
        (given(each.GetIndoors()).warps[0].X, given(each.GetIndoors()).warps[0].Y),
        each.buildingType.Value,
        each.daysOfConstructionLeft.Value,
    ),
    where=lambda each: (given(each.GetIndoors()).warps.Count > 0) & (each.humanDoor.X > -1),
)


class Layout(NamedTuple):
    """While this stays the same, a location's ways out are taken to lead where they did."""

    name: str
    map_id: int
    warps: int
    buildings: int


def _layout(location: GameLocation) -> Layout:
    return Layout(location.NameOrUniqueName, location.Map.GetHashCode(), location.warps.Count, location.buildings.Count)


class Site(NamedTuple):
    """What decides a location's ways out, besides its warps, its buildings and its map's actions."""

    layout: Layout
    is_outdoors: bool
    is_mine: bool
    is_stale: bool
    """A farmhand's copy of a distant location."""
    access: Access


def _site(location: GameLocation) -> Site:
    """Its `access` mirrors the conditions of GameLocation.lockedDoorWarp."""
    game = static(Game1)
    in_valley = location.InValleyContext()
    opens_daily = static(Utility).HasAnyPlayerSeenEvent(SEED_SHOP_OPENS_DAILY)
    is_sheltering = (game.year == 1) & (location.Name != "Beach") & (location.Name != "Forest")
    access = Access(
        friendship=lambda name: Game1.player.getFriendshipLevelForNPC(name),
        has_mail=lambda letter: Game1.player.mailReceived.Contains(letter),
        host_has_mail=lambda letter: Game1.MasterPlayer.mailReceived.Contains(letter),
        town_key=in_valley & game.player.HasTownKey,
        festival=in_valley & static(GameLocation).AreStoresClosedForFestival(),
        winter=location.IsWinterHere(),
        seed_shop_rests=(game.dayOfMonth % 7 == WEDNESDAY) & negated(opens_daily),
        green_rain=is_sheltering & location.IsGreenRainingHere(),
    )
    return Site(
        layout=_layout(location),
        is_outdoors=location.IsOutdoors,
        is_mine=is_type(location, MineShaft),
        is_stale=negated(game.IsMasterGame | location.IsActiveLocation()),
        access=access,
    )


LAYOUTS = Projection(GameLocation, _layout)
SITE = Projection(GameLocation, _site)
WAYS = Batch(
    (SITE, lambda location: location),
    (WARPS, lambda location: location.warps),
    (DOORS, lambda location: location.buildings),
    (transport.BUILDING_ACTIONS, lambda location: location.buildings),
)


class MapActions(NamedTuple):
    map_id: int
    day: int
    used: dict[Tile, str]
    touched: dict[Tile, str]
    doors: dict[Tile, str]
    """Those of `used` that lead somewhere. Most only show a message."""
    stops: dict[Tile, str]
    """Those at which a ride begins, with the tiles that the game knows by their picture."""


class WarpTarget(NamedTuple):
    name: str
    landing: Area
    """Where the farmer can arrive. The game moves one on the east edge a tile in (Game1.performWarpFarmer)."""


class Passages:
    """`name` is a location's unique name."""

    def __init__(self, budget: FrameBudget) -> None:
        self._budget = budget
        self._actions: dict[str, MapActions] = {}
        self._last_read: dict[str, tuple[Layout, list[Passage]]] = {}
        self._targets: dict[str, WarpTarget | None] = {}
        self.ways_home: dict[tuple[str, int], tuple[Tile, int]] = {}
        """By location and day: the tile that the way home leaves by, and the minutes from there."""

    def use_door(self, tile: Tile) -> None:
        """The action button on a door. A villager in or below it would take the press (GameLocation.checkAction)."""
        location = Game1.currentLocation
        action = location.doesTileHaveProperty(tile.x, tile.y, "Action", "Buildings", False)
        doorway = (tile, tile.step(Direction.DOWN))
        is_blocked = any(location.isCharacterAtTile(vector(each)) is not None for each in doorway)
        # At a festival the tile comes first, and the event carries out its action (Event.checkAction).
        if action is not None and is_blocked and festivals.attended() is None:
            # Left to choose, pythonnet takes a subclass's overload for words, and splits the text into letters.
            perform = location.performAction.Overloads[String, Farmer, Location]
            perform(action, Game1.player, Location(tile.x, tile.y))
        else:
            Game1.tryToCheckAt(vector(tile), Game1.player)

    def out_of(self, name: str) -> Sliced[list[Passage]]:
        """Every way out that leads onto the map of a location that exists."""
        location = location_named(name)
        facts, warps, doors, building_actions = WAYS.read(location)
        site = SITE.only(facts)
        actions = yield from self._map_actions(location, site)
        edges = WARPS.rows(warps)
        if not edges and site.is_stale:
            edges = passages.edge_passages(location.getMapProperty("Warp") or "")
        found = [
            *(each for each in edges if not is_bus_door(name, each)),
            *_building_doors(doors, site.access),
            *_ladder(location),
            *(passages.door_passage(tile, action, site.access) for tile, action in actions.doors.items()),
            *(passages.touch_passage(tile, action, site.access) for tile, action in actions.touched.items()),
            *(ride_home(tile, action) for tile, action in actions.touched.items()),
            *transport.obelisks(building_actions),
            *transport.rides(location, actions.stops),
        ]
        ways = []
        for passage in filter(None, found):
            if target := self._target(passage.target):
                arrival = _arrival(name, target.name, passage.arrival)
                # The game moves the way out of a building to its door, which a farmhand's copy may not show.
                if target.landing.holds(arrival) or (target.name == "Farm" and not site.is_outdoors):
                    ways.append(passage._replace(target=target.name, arrival=arrival))
        # A ride may open on any day, with no change to the map.
        if actions.stops:
            self._last_read.pop(name, None)
        else:
            self._last_read[name] = (site.layout, ways)
        return ways

    def last_read(self) -> dict[str, list[Passage]]:
        """The ways out as they were, of the locations whose layout has not changed since. Their locks may have."""
        now = {layout.name: layout for layout in LAYOUTS.read(Game1.locations)}
        # The inside of a farm building is not among those.
        return {name: ways for name, (layout, ways) in self._last_read.items() if now.get(name, layout) == layout}

    def learn(self, name: str) -> Sliced[list[Passage]]:
        """As `out_of`, ahead of need. The map may yet be edited in place, so this is trusted for routes alone."""
        ways = yield from self.out_of(name)
        self._actions[name] = self._actions[name]._replace(day=AHEAD_OF_NEED)
        return ways

    def diversions(self) -> Diversions:
        """Mirrors Game1.warpFarmer."""
        stand_ins: dict[str, tuple[str, Tile | None]] = {}
        for fair in DataLoader.PassiveFestivals(Game1.content):
            if Utility.IsPassiveFestivalDay(fair.Key) and (replacements := fair.Value.MapReplacements) is not None:
                stand_ins |= {pair.Key: (pair.Value, None) for pair in replacements}
        if Game1.MasterPlayer.mailReceived.Contains("pamHouseUpgrade"):
            stand_ins["Trailer"] = ("Trailer_Big", Tile(13, 24))
        festival = festivals.todays()
        is_over = festival is None or Game1.timeOfDay > festival.ends
        stand_ins = {name: each for name, each in stand_ins.items() if self._target(each[0])}
        return Diversions(stand_ins, None if is_over else festival)

    def has_driver(self) -> bool:
        """Whether the bus here could leave now."""
        return transport.has_driver(Game1.currentLocation)

    def actions(self, name: str) -> Sliced[dict[Tile, str]]:
        """The Action of each tile that has one."""
        location = location_named(name)
        site = SITE.of(location)
        if (known := self._actions.get(site.layout.name)) and known.day == AHEAD_OF_NEED:
            del self._actions[site.layout.name]
        return (yield from self._map_actions(location, site)).used

    def is_unchanged(self, name: str, tile: Tile) -> bool:
        """Whether the map still has the door or the stop that was read on a tile. If not, it is forgotten."""
        known = self._actions.get(name)
        if known is None or not (tile in known.doors or tile in known.touched or tile in known.stops):
            return True
        location = location_named(name)
        if tile in known.used or tile in known.touched:
            is_same = actions_at(location, tile) == (known.used.get(tile), known.touched.get(tile))
        else:
            marks = Answers(transport.DRAWN, *size_of(location)).ask(location, tile)
            is_same = any(marks & bit for bit in transport.drawn_actions(name))
        if not is_same:
            del self._actions[name]
        return is_same

    def inner_doors(self, name: str) -> Sliced[list[Tile]]:
        """The doors within a house that the farmer may open."""
        location = location_named(name)
        site = SITE.of(location)
        actions = yield from self._map_actions(location, site)
        return [tile for tile, action in actions.used.items() if passages.inner_door_opens(action, site.access)]

    def forget_if_stale(self) -> bool:
        """Drop what was read before today, since a mod may have edited a map in place. Gives whether there was any."""
        today = Game1.Date.TotalDays
        stale = [name for name, actions in self._actions.items() if actions.day != today]
        for name in stale:
            del self._actions[name]
        self._targets.clear()
        self._last_read.clear()
        return bool(stale)

    def forget_everything(self) -> None:
        for known in (self._actions, self._last_read, self._targets, self.ways_home):
            known.clear()

    def _target(self, name: str) -> WarpTarget | None:
        """None if there is no such location. Finding that out makes the game search them all, so it is kept."""
        if name not in self._targets:
            location = None if name.startswith(GENERATED) else Game1.getLocationFromName(name)
            self._targets[name] = None if location is None else _as_target(location)
        return self._targets[name]

    def _map_actions(self, location: GameLocation, site: Site) -> Sliced[MapActions]:
        """Read from the map, since `doors` misses touch warps, and is not kept up on a farmhand."""
        known = self._actions.get(site.layout.name)
        if known and known.map_id == site.layout.map_id:
            return known
        budget = self._budget
        used, touched = ({}, {}) if site.is_mine else (yield from budget.pace(action_tiles(location, budget)))
        doors = {tile: action for tile, action in used.items() if passages.door_passage(tile, action, Access())}
        stops = {tile: action for tile, action in used.items() if transport.is_stop(action)}
        if drawn := transport.drawn_actions(site.layout.name):
            answers = Answers(transport.DRAWN, *size_of(location))
            yield from answers.fill(location, budget)
            stops |= {tile: action for bit, action in drawn.items() for tile in answers.tiles_with(bit)}
        actions = self._actions[site.layout.name] = MapActions(
            site.layout.map_id, Game1.Date.TotalDays, used, touched, doors, stops
        )
        return actions


def _as_target(location: GameLocation) -> WarpTarget:
    width, height = size_of(location)
    return WarpTarget(location.NameOrUniqueName, Area(0, 0, width, height - 1))


def _building_doors(text: str, access: Access) -> list[Passage]:
    """Mirrors Building.doAction."""
    doors = []
    for door, inside, (x, y), kind, days_left in DOORS.rows(text):
        in_ruins = kind == "Greenhouse" and not access.host_has_mail("ccPantry")
        reason = "is in ruins" if in_ruins else "is still being built" if days_left > 0 else None
        doors.append(Passage(Way.DOOR, Tile(*door), inside, Tile(x, y - 1), Lock(reason=reason)))
    return doors


def _ladder(location: GameLocation) -> list[Passage]:
    """Mirrors the answer ExitMine_Leave of GameLocation.answerDialogueAction."""
    if not isinstance(location, MineShaft):
        return []
    level = location.mineLevel
    foot = location.tileBeneathLadder
    target = "Mine"
    arrival = Tile(67, 10) if level == QUARRY_MINE else Tile(23, 8)
    if LAST_MINE_LEVEL < level != QUARRY_MINE:
        target = "SkullCave"
        arrival = Tile(3, 4)
    return [Passage(Way.DOOR, Tile(int(foot.X), int(foot.Y) - 1), target, arrival, answers=("Leave",))]


def _arrival(source: str, target: str, tile: Tile) -> Tile:
    """Mirrors Game1.warpFarmer, which moves some arrivals."""
    if target == "BusStop":
        return Tile(max(10, tile.x), tile.y)
    if target == "Farm" and FARM_ENTRIES.get(source) == tile:
        match (Game1.getFarm().getMapProperty(f"{source}Entry") or "").split():
            case [x, y, *_] if x.isdecimal() and y.isdecimal():
                return Tile(int(x), int(y))
        return BUILT_IN_ENTRIES.get((Game1.whichFarm, source), tile)
    return tile
