"""Choosing and checking the site of a building on the Farm."""

import heapq
from collections import Counter
from collections.abc import Collection, Iterable

from wheatstook.engine import ledger, policy
from wheatstook.engine.limits import place_name
from wheatstook.engine.session import Session
from wheatstook.model.buildings import FARMHOUSE, Shape, Structure, placed
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.losses import LandLoss
from wheatstook.model.outcome import Refusal, Task
from wheatstook.model.things import LITTER, Kind, Thing
from wheatstook.navigation import regions, sites
from wheatstook.navigation.grid import Grid
from wheatstook.steps import walking
from wheatstook.steps.locations import FARM

BUILT_OVER = (Kind.GRASS, Kind.ARTIFACT_SPOT)
WILD = (Kind.TREE, Kind.CLUMP)
ELBOW_ROOM = 2
"""Tiles kept free around doors, exits and the bin."""
STEPS_PER_LITTER = 3
SITES_TRIED = 150
FIRST_REACH = 16
NEED_NO_ROOM = (*WILD, *LITTER, Kind.BUSH, Kind.FORAGE, Kind.FLOORING)
OWN_DOOR = "its own door"


def _is_built_over(thing: Thing) -> bool:
    """Whether the game builds on it, as it does on paths and bare soil."""
    return thing.kind in (*BUILT_OVER, Kind.FLOORING) or (thing.kind is Kind.SOIL and thing.crop is None)


class Siting:
    """The Farm as it is now, judged for one new or moved building."""

    def __init__(self, session: Session, name: str, shape: Shape, moved: Structure | None = None) -> None:
        self._session = session
        self._name = name
        self._shape = shape
        self._moved = moved
        self._others: list[Structure] = []
        self._things: dict[Tile, list[Thing]] = {}
        self._spots: dict[str, list[Tile]] = {}
        """The tiles from which each door, exit and bin is used."""
        self._landmarks: dict[str, int] = {}
        """Those of `_spots` that can be walked to from the house, as masks."""
        self._ground = self._paths = Grid.from_rows(1, 1, b"\0")
        self._doorstep = Tile(0, 0)

    def survey(self) -> Task[None]:
        """Call this first, and again after time has passed."""
        session = self._session
        game = self._session.game
        standing = game.buildings.standing()
        self._others = [each for each in standing if each != self._moved]
        ground = yield from game.buildings.ground()
        # A building hides the marks of the ground under it, and may always be moved onto that.
        self._ground = ground.changed(opened=self._moved.area.tiles()) if self._moved else ground
        self._things = {}
        for thing in (yield from game.things.scan(name=FARM)):
            for tile in thing.tiles:
                self._things.setdefault(tile, []).append(thing)
            yield from session.budget.pause()
        paths = yield from walking.walkable(session, FARM, through_litter=True)
        doors = [each.door for each in game.surroundings.buildings(FARM) if each.type == FARMHOUSE and each.door]
        self._doorstep = Tile(doors[0].x, doors[0].y + 1) if doors else game.buildings.mailbox()
        self._spots = yield from self._find_spots()
        masks = {name: paths.mask(tiles) for name, tiles in self._spots.items()}
        self._landmarks = {name: masks[name] for name in sites.within_reach(paths, self._doorstep, masks)}
        self._paths = paths.changed(opened=self._moved.area.tiles()) if self._moved else paths

    def area(self, corner: Tile) -> Area:
        return self._shape.area(corner)

    def litter(self, corner: Tile) -> list[Thing]:
        """The weeds, twigs and stones that must go first."""
        return [thing for thing in self._things_on(self._shape.ground(corner)) if thing.kind in LITTER]

    def check(self, corner: Tile) -> None:
        """Refuse a site that a client chose, unless only litter is in its way."""
        ground = self._shape.ground(corner)
        cannot = f"A {self._name} cannot stand at {corner}"
        area = self._shape.area(corner)
        hint = "Choose another site, or leave out x and y."
        policy.refuse_if_forbidden(self._session, LandLoss(FARM, area, "built on"))
        if other := next((each for each in self._others if any(map(each.area.holds, ground))), None):
            raise Refusal(f"{cannot}: the {other} is in the way.", hint)
        if unfit := sorted(tile for tile in area.tiles() if not self._ground.is_open(tile)):
            raise Refusal(f"{cannot}: the ground at {unfit[0]} cannot be built on.", hint)
        things = [each for each in self._things_on(ground) if each.kind not in LITTER and not _is_built_over(each)]
        if things:
            counts = Counter(thing.label for thing in things)
            where = f"{corner} to {Tile(area.right, area.bottom + 1)}"
            message = f"{cannot}. In the way: {ledger.listed(counts)}."
            raise Refusal(message, f"Clear {where}. {hint}", in_the_way=counts)
        if lost := self._cut_off(corner):
            raise Refusal(f"{cannot}: that would cut off {' and '.join(lost)}.", hint)

    def choose(self, cost_of_clearing: int | None, avoid: Collection[Tile] = ()) -> Task[Tile]:
        """The best site near the house that takes nothing of the player's and shuts no way.

        `cost_of_clearing` is how many steps nearer a site with litter must be. With None, there may be no litter.
        """
        allowed = BUILT_OVER if cost_of_clearing is None else (*BUILT_OVER, *LITTER)
        if corner := (yield from self._best(allowed, cost_of_clearing or 0, avoid)):
            return corner
        size = f"{self._shape.width} by {self._shape.height}"
        hint = "Make room, or choose a site with x and y."
        if corner := (yield from self._best((*BUILT_OVER, *LITTER, *WILD), 0, avoid)):
            end = Tile(corner.x + self._shape.width - 1, corner.y + self._shape.height)
            hint = f"Clear the trees and boulders from {corner} to {end}, and call this again."
        raise Refusal(f"The Farm has no free site of {size} tiles for a {self._name}.", hint)

    def _best(self, allowed: Collection[Kind], cost_of_clearing: int, avoid: Collection[Tile]) -> Task[Tile | None]:
        budget = self._session.budget
        offsets = self._shape.ground(Tile(0, 0))
        free, bare = yield from self._free_ground(allowed, avoid)
        clean = sites.corners(bare, offsets)
        costs = yield from self._nearest(clean, 2 * SITES_TRIED)
        littered = yield from self._nearest(sites.corners(free, offsets) & ~clean, SITES_TRIED)
        for corner, remoteness in littered.items():
            costs[corner] = remoteness + cost_of_clearing + STEPS_PER_LITTER * len(self.litter(corner))
            yield from budget.pause()
        for corner in heapq.nsmallest(2 * SITES_TRIED, costs, key=costs.__getitem__):
            if not self._cut_off(corner) and not self._leaves_a_pocket(corner):
                return corner
            yield from budget.pause()
        return None

    def _free_ground(self, allowed: Collection[Kind], avoid: Collection[Tile]) -> Task[tuple[Grid, Grid]]:
        """Without what is protected, and with a margin round buildings, fields, machines and ways.

        The second grid lacks the littered tiles too.
        """
        session = self._session
        ground = self._ground
        taken = [*avoid, *session.game.buildings.occupied()]
        needing_room: list[Tile] = []
        littered: list[Tile] = []
        for tile, things in self._things.items():
            for thing in things:
                if thing.kind not in allowed or thing.tapped or thing.is_giant_crop:
                    # A fruit tree does not grow with anything beside it.
                    (taken if thing.kind in NEED_NO_ROOM else needing_room).append(tile)
            if things[0].kind in allowed and things[0].kind not in BUILT_OVER:
                littered.append(tile)
            yield from session.budget.pause()
        closed = ground.mask(taken) | ground.around(ground.mask(needing_room))
        areas = list(policy.protected_areas(session, FARM))
        for building in session.game.buildings.standing():
            left, top, right, bottom = building.area
            areas.append(Area(left - 1, top - 1, right + 1, bottom + 1))
        areas += [Area.around(tile, ELBOW_ROOM) for tiles in self._spots.values() for tile in tiles]
        for area in areas:
            closed |= ground.rectangle(area)
            yield from session.budget.pause()
        free = ground.bits & ~closed
        return ground.open_at(free), ground.open_at(free & ~ground.mask(littered))

    def _nearest(self, corners: int, count: int) -> Task[dict[Tile, int]]:
        """The least remote of a mask's corners, each with its remoteness."""
        x = self._doorstep.x - self._shape.width // 2
        y = self._doorstep.y - self._shape.height
        found: dict[Tile, int] = {}
        reach = FIRST_REACH
        while corners:
            near = corners & self._ground.rectangle(Area(x - reach, y - reach // 2, x + reach, y + reach // 2))
            corners ^= near
            for corner in self._ground.tiles(near):
                found[corner] = self._remoteness(corner)
                yield from self._session.budget.pause()
            if sum(remoteness <= reach for remoteness in found.values()) >= count:
                break
            reach += FIRST_REACH
        best = heapq.nsmallest(count, found, key=lambda corner: (found[corner], corner.y, corner.x))
        return {corner: found[corner] for corner in best}

    def _remoteness(self, corner: Tile) -> int:
        """Rows count double, which leaves the land in front of the house for crops."""
        across = corner.x + self._shape.width // 2 - self._doorstep.x
        down = corner.y + self._shape.height - self._doorstep.y
        return abs(across) + 2 * abs(down)

    def _with_building(self, corner: Tile) -> tuple[Grid, Tile]:
        """The paths as they would be, and the house's doorstep."""
        shape = self._shape
        is_house = self._moved is not None and self._moved.type == FARMHOUSE and bool(shape.doorsteps)
        start = placed(corner, shape.doorsteps)[0] if is_house else self._doorstep
        return self._paths.changed(closed=placed(corner, shape.walls)), start

    def _cut_off(self, corner: Tile) -> list[str]:
        paths, start = self._with_building(corner)
        own = placed(corner, self._shape.doorsteps[:1]) or _around(self._shape.area(corner))
        wanted = {**self._landmarks, OWN_DOOR: paths.mask(own)}
        return sorted(wanted.keys() - sites.within_reach(paths, start, wanted))

    def _leaves_a_pocket(self, corner: Tile) -> bool:
        paths, start = self._with_building(corner)
        before = regions.reachable(self._paths, self._doorstep).mask
        return bool(before & paths.bits & ~regions.reachable(paths, start).mask)

    def _things_on(self, tiles: Iterable[Tile]) -> list[Thing]:
        return list(dict.fromkeys(thing for tile in sorted(tiles) for thing in self._things.get(tile, ())))

    def _find_spots(self) -> Task[dict[str, list[Tile]]]:
        game = self._session.game
        spots: dict[str, list[Tile]] = {}
        for building in self._others:
            shape = game.buildings.shape(building.type)
            doorsteps = placed(building.corner, shape.doorsteps) if shape else []
            spots |= {f"the {building.type}'s door at {tile}": [tile] for tile in doorsteps}
            if not doorsteps:
                spots[f"the {building}"] = _around(building.area)
            yield from self._session.budget.pause()
        own = self._moved.area if self._moved else None
        for way in (yield from game.passages.out_of(FARM)):
            if not (own and own.holds(way.tile)):
                spots.setdefault(f"the way to {place_name(way.target)}", []).extend(way.tile.neighbours())
        if not (self._moved and (self._moved.type == FARMHOUSE or self._moved.is_cabin)):
            spots["the mailbox"] = list(game.buildings.mailbox().neighbours())
        return spots


def _around(area: Area) -> list[Tile]:
    return [side for tile in area.tiles() for side in tile.neighbours() if not area.holds(side)]
