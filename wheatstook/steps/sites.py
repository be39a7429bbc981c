"""Choosing and checking the site of a building on the Farm."""

from collections import Counter
from collections.abc import Collection
from functools import partial
from typing import cast

from wheatstook.engine import ledger, policy
from wheatstook.engine.limits import place_name
from wheatstook.engine.session import Session
from wheatstook.model.buildings import FARMHOUSE, Shape, Structure, placed
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.losses import LandLoss
from wheatstook.model.outcome import Refusal, Sliced, Task
from wheatstook.model.things import LITTER, Kind, Thing
from wheatstook.navigation import sites, ways
from wheatstook.navigation.grid import Grid
from wheatstook.steps import access, waiting
from wheatstook.steps.locations import FARM

BUILT_OVER = (Kind.GRASS, Kind.ARTIFACT_SPOT)
WILD = (Kind.TREE, Kind.CLUMP)
ELBOW_ROOM = 2
"""Tiles kept free around doors, exits and the bin."""
NEED_NO_ROOM = (*WILD, *LITTER, Kind.BUSH, Kind.FORAGE, Kind.FLOORING)
OWN_DOOR = "its own door"


def _is_built_over(thing: Thing) -> bool:
    """Whether the game builds on it, as it does on paths and bare soil."""
    return thing.kind in (*BUILT_OVER, Kind.FLOORING) or (thing.kind is Kind.SOIL and thing.crop is None)


class Siting:
    """The Farm as it is now, judged for one new or moved building. Only the land round a site is read."""

    def __init__(self, session: Session, name: str, shape: Shape, moved: Structure | None = None) -> None:
        self._session = session
        self._name = name
        self._shape = shape
        self._moved = moved
        self._vacated = list(moved.area.tiles()) if moved else []
        place = session.game.world.location(FARM)
        self._farm = Grid.from_rows(place.width, place.height, bytes(place.width * place.height))
        """Only for its size."""
        self._standing: list[Structure] = []
        self._spots: dict[str, list[Tile]] = {}
        """The tiles from which each door, exit and bin is used."""
        self._doorstep = Tile(0, 0)
        self._ways = access.ways_in(session, FARM)
        self._closed = 0
        """The mask of the tiles that the search under way has ruled out."""

    def area(self, corner: Tile) -> Area:
        return self._shape.area(corner)

    def litter(self, corner: Tile) -> Task[list[Thing]]:
        """The weeds, twigs and stones that must go first."""
        return (yield from self._things_on(self._shape.ground(corner), LITTER))

    def check(self, corner: Tile) -> Task[None]:
        """Refuse a site that a client chose, unless only litter is in its way."""
        session = self._session
        ground = self._shape.ground(corner)
        cannot = f"A {self._name} cannot stand at {corner}"
        area = self._shape.area(corner)
        hint = "Choose another site, or leave out x and y."
        policy.refuse_if_forbidden(session, LandLoss(FARM, area, "built on"))
        yield from self._survey()
        others = (each for each in self._standing if each != self._moved)
        if other := next((each for each in others if any(map(each.area.holds, ground))), None):
            raise Refusal(f"{cannot}: the {other} is in the way.", hint)
        firm = self._farm.open_at((yield from waiting.paced(session, self._bearing(self._farm.rectangle(area)))))
        if unfit := sorted(tile for tile in area.tiles() if not firm.is_open(tile)):
            raise Refusal(f"{cannot}: the ground at {unfit[0]} cannot be built on.", hint)
        found = yield from self._things_on(ground)
        if things := [each for each in found if each.kind not in LITTER and not _is_built_over(each)]:
            counts = Counter(thing.label for thing in things)
            where = f"{corner} to {Tile(area.right, area.bottom + 1)}"
            message = f"{cannot}. In the way: {ledger.listed(counts)}."
            raise Refusal(message, f"Clear {where}. {hint}", in_the_way=counts)
        if lost := (yield from waiting.paced(session, self._cut_off(corner))):
            raise Refusal(f"{cannot}: that would cut off {' and '.join(lost)}.", hint)

    def choose(self, cost_of_clearing: int | None, avoid: Collection[Tile] = ()) -> Task[Tile]:
        """The best site near the house that takes nothing of the player's and shuts no way.

        `cost_of_clearing` is how many steps nearer a site with litter must be. With None, there may be no litter.
        """
        yield from self._survey()
        allowed = BUILT_OVER if cost_of_clearing is None else (*BUILT_OVER, *LITTER)
        if corner := (yield from self._best(allowed, cost_of_clearing or 0, avoid)):
            return corner
        size = f"{self._shape.width} by {self._shape.height}"
        hint = "Make room, or choose a site with x and y."
        if corner := (yield from self._best((*BUILT_OVER, *LITTER, *WILD), 0, avoid)):
            end = Tile(corner.x + self._shape.width - 1, corner.y + self._shape.height)
            hint = f"Clear the trees and boulders from {corner} to {end}, and call this again."
        raise Refusal(f"The Farm has no free site of {size} tiles for a {self._name}.", hint)

    def _survey(self) -> Task[None]:
        game = self._session.game
        self._standing = game.buildings.standing()
        doors = [each.door for each in game.surroundings.buildings(FARM) if each.type == FARMHOUSE and each.door]
        self._doorstep = Tile(doors[0].x, doors[0].y + 1) if doors else game.buildings.mailbox()
        self._spots = yield from self._find_spots()
        self._ways = access.ways_in(self._session, FARM, through_litter=True, opened=self._vacated)

    def _best(self, allowed: Collection[Kind], cost_of_clearing: int, avoid: Collection[Tile]) -> Task[Tile | None]:
        shape = self._shape
        wide = self._session.game.buildings.wide_terrain(with_boulders=Kind.CLUMP not in allowed)
        self._closed = (yield from waiting.paced(self._session, wide)) | self._reserved() | self._farm.mask(avoid)
        yield from self._session.budget.pause()
        ideal = Tile(self._doorstep.x - shape.width // 2, self._doorstep.y - shape.height)
        surveyor = sites.Surveyor(partial(self._look, allowed), self._bearing, partial(self._approves, allowed))
        search = sites.cheapest(self._farm, ideal, shape.ground(Tile(0, 0)), cost_of_clearing, surveyor)
        return (yield from waiting.paced(self._session, search))

    def _reserved(self) -> int:
        """What is protected or stood on, and a margin round buildings and ways."""
        farm = self._farm
        spots = [tile for tiles in self._spots.values() for tile in tiles]
        reserved = farm.mask(spots)
        for _ in range(ELBOW_ROOM):
            reserved = farm.around(reserved)
        areas = [Area.around(tile, ELBOW_ROOM) for tile in spots if not farm.holds(tile)]
        areas += [building.area.grown(1) for building in self._standing]
        for area in (*areas, *policy.protected_areas(self._session, FARM)):
            reserved |= farm.rectangle(area)
        return reserved | farm.mask(self._session.game.buildings.occupied())

    def _look(self, allowed: Collection[Kind], tiles: int) -> Sliced[sites.Land]:
        farm = self._farm
        with_margin = farm.around(tiles & ~self._closed) & farm.rectangle()
        glance = yield from self._session.game.buildings.glance(farm.open_at(with_margin))
        self._closed |= farm.around(glance.kept) | glance.fixed
        if Kind.TREE not in allowed:
            self._closed |= glance.trees
        if Kind.WEEDS not in allowed:
            self._closed |= glance.litter
        return sites.Land(tiles & ~self._closed, glance.litter)

    def _bearing(self, tiles: int) -> Sliced[int]:
        firm = yield from self._session.game.buildings.bearing(self._farm.open_at(tiles))
        # A building hides the marks of the ground under it, and may always be moved onto that.
        return firm | self._farm.mask(self._vacated)

    def _approves(self, allowed: Collection[Kind], corner: Tile) -> Sliced[bool]:
        """Whether the site is free, can be walked to, and leaves no pocket."""
        ground = self._shape.ground(corner)
        mask = self._farm.mask(ground)
        if mask & self._closed or not (yield from self._ways.joins(self._doorstep, self._entrance(corner))):
            return False
        scan = self._session.game.things.scan(None, Area.holding(ground).grown(1), FARM)
        for thing in (yield from cast(Sliced[list[Thing]], scan)):
            if thing.kind not in allowed or thing.tapped or thing.is_giant_crop:
                taken = self._farm.rectangle(thing.area)
                # A fruit tree does not grow with anything beside it.
                self._closed |= taken if thing.kind in NEED_NO_ROOM else self._farm.around(taken)
        if mask & self._closed:
            return False
        return not (yield from self._ways.cut_off(self._doorstep, placed(corner, self._shape.walls)))

    def _entrance(self, corner: Tile) -> list[Tile]:
        """The tiles from which the building would be used."""
        return placed(corner, self._shape.doorsteps[:1]) or _around(self._shape.area(corner))

    def _cut_off(self, corner: Tile) -> Sliced[list[str]]:
        """What can be walked to from the house now, and could not with the building there."""
        walls = set(placed(corner, self._shape.walls))
        entrance = self._entrance(corner)
        is_house = self._moved is not None and self._moved.type == FARMHOUSE and bool(self._shape.doorsteps)
        start = entrance[0] if is_house else self._doorstep
        lost = [] if (yield from self._ways.joins(start, entrance, walls)) else [OWN_DOOR]
        today = access.ways_in(self._session, FARM, through_litter=True) if self._moved else self._ways
        for name in (yield from ways.landmarks_beyond(self._ways, self._doorstep, start, walls, self._spots)):
            if (yield from today.joins(self._doorstep, self._spots[name])):
                lost.append(name)
        return sorted(lost)

    def _things_on(self, tiles: set[Tile], kinds: Collection[Kind] | None = None) -> Task[list[Thing]]:
        things = yield from self._session.game.things.scan(kinds, Area.holding(tiles), FARM)
        return sorted((each for each in things if not tiles.isdisjoint(each.tiles)), key=lambda each: each.tile)

    def _find_spots(self) -> Task[dict[str, list[Tile]]]:
        game = self._session.game
        others = [each for each in self._standing if each != self._moved]
        shapes = {}
        for kind in {each.type for each in others}:
            shapes[kind] = game.buildings.shape(kind)
            yield from self._session.budget.pause()
        spots: dict[str, list[Tile]] = {}
        for building in others:
            shape = shapes[building.type]
            doorsteps = placed(building.corner, shape.doorsteps) if shape else []
            spots |= {f"the {building.type}'s door at {tile}": [tile] for tile in doorsteps}
            if not doorsteps:
                spots[f"the {building}"] = _around(building.area)
        own = self._moved.area if self._moved else None
        for way in (yield from game.passages.out_of(FARM)):
            if not (own and own.holds(way.tile)):
                spots.setdefault(f"the way to {place_name(way.target)}", []).extend(way.tile.neighbours())
        if not (self._moved and (self._moved.type == FARMHOUSE or self._moved.is_cabin)):
            spots["the mailbox"] = list(game.buildings.mailbox().neighbours())
        return spots


def _around(area: Area) -> list[Tile]:
    left, top, right, bottom = area
    rows = [Tile(x, y) for x in range(left, right + 1) for y in (top - 1, bottom + 1)]
    return rows + [Tile(x, y) for y in range(top, bottom + 1) for x in (left - 1, right + 1)]
