"""Choosing tiles for sprinklers and scarecrows, so that they serve the most of a field."""

from wheatstook.engine import policy
from wheatstook.engine.session import Session
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.items import Item
from wheatstook.model.outcome import Task
from wheatstook.model.things import Kind, Layer, open_soil
from wheatstook.navigation import plots, regions
from wheatstook.navigation.coverage import Coverage
from wheatstook.steps import walking

ROOM_AT_A_DOOR = 2


class ServedGround:
    """The tiles of the current location that one kind of carried item is to serve."""

    def __init__(self, session: Session, item: Item) -> None:
        self._session = session
        self._game = session.game
        self._coverage = Coverage(self._game.reaches.of_carried(item.slot))
        self.size = 0
        self.noun = "tiles"

    @property
    def uncovered(self) -> int:
        return len(self._coverage.wanted)

    def survey(self, item: Item, area: Area | None) -> Task[None]:
        """Take an area's free ground, or else the living crops, or with none of them the empty soil."""
        session = self._session
        game = self._game
        soil = open_soil((yield from game.things.scan(None, area) if area else game.things.scan()))
        if area:
            grid = yield from walking.walkable(session, through_litter=True)
            tiles = {*filter(grid.is_open, area.tiles()), *(each.tile for each in soil)}
        elif crops := {each.tile for each in soil if each.crop and not each.crop.dead and not each.crop.is_wild}:
            tiles = crops
            self.noun = "crops"
        else:
            tiles = {each.tile for each in soil if not each.crop}
            self.noun = "tiles of soil"
        self.size = len(tiles)
        for spot in game.reaches.placed_like(item.slot):
            tiles -= {Tile(spot.x + x, spot.y + y) for x, y in game.reaches.of_placed(spot)}
            yield from session.budget.pause()
        for tile in tiles:
            self._coverage.want(tile)
            yield from session.budget.pause()

    def best_spot(self, stack: Item) -> Task[Tile | None]:
        """None if no free tile would serve anything more."""
        session = self._session
        game = self._game
        grid = yield from walking.walkable(session, through_litter=True)
        standing = game.farmer.tile()
        within_reach = regions.Region(grid, grid.beside(regions.reachable(grid, standing).mask))
        doors = [each.tile for each in game.surroundings.exits(game.surroundings.buildings())]
        trellises = {each.tile for each in (yield from game.things.scan((Kind.SOIL,))) if not each.passable}
        while spots := self._coverage.best():
            for spot in spots:
                # Whether it is taken or not, it does not come up again.
                self._coverage.rule_out(spot)
                is_clear = spot in within_reach and all(spot.distance(door) > ROOM_AT_A_DOOR for door in doors)
                if is_clear and self._is_free(stack, spot) and not plots.walls_in(grid, standing, spot, trellises):
                    return spot
                yield from session.budget.pause()
        return None

    def note_placed(self, spot: Tile) -> Task[None]:
        for tile in self._coverage.served_from(spot):
            self._coverage.satisfy(tile)
            yield from self._session.budget.pause()

    def _is_free(self, stack: Item, spot: Tile) -> bool:
        game = self._game
        is_taken = any(thing.crop or thing.layer is not Layer.TERRAIN for thing in game.things.at(spot))
        if is_taken or policy.is_protected(self._session, Area.around(spot, 0)):
            return False
        # The farmer is no obstacle, since it steps aside.
        is_underfoot = Area.around(game.farmer.tile(), 1).holds(spot) and game.walkability.is_plain(spot)
        return is_underfoot or game.crafting.can_place(stack.slot, spot)
