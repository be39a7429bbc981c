"""Choosing tiles for sprinklers and scarecrows, so that they serve the most of a field."""

from wheatstook.engine import policy
from wheatstook.engine.session import Session
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.items import Item
from wheatstook.model.outcome import Task
from wheatstook.model.things import Kind, Layer, Thing, open_soil
from wheatstook.navigation import ways
from wheatstook.navigation.coverage import Coverage
from wheatstook.steps import access, waiting, walking

ROOM_AT_A_DOOR = 2
THINGS_PER_SLICE = 512


class ServedGround:
    """The tiles of the current location that one kind of carried item is to serve."""

    def __init__(self, session: Session, item: Item) -> None:
        self._session = session
        self._game = session.game
        self._reach = self._game.reaches.of_carried(item.slot)
        self._coverage = Coverage(())
        self.size = 0
        self.noun = "tiles"

    @property
    def uncovered(self) -> int:
        return len(self._coverage.wanted)

    def survey(self, item: Item, area: Area | None) -> Task[None]:
        """Take an area's free ground, or else the living crops, or with none of them the empty soil."""
        session = self._session
        game = self._game
        things = yield from game.things.scan(None, area) if area else game.things.scan()
        soil = open_soil(things)
        yield from session.budget.pause()
        if area:
            grid = yield from walking.walkable(session, through_litter=True, area=area)
            tiles = {*filter(grid.is_open, area.tiles()), *(each.tile for each in soil)}
        elif crops := {each.tile for each in soil if each.crop and not each.crop.dead and not each.crop.is_wild}:
            tiles = crops
            self.noun = "crops"
        else:
            tiles = {each.tile for each in soil if not each.crop}
            self.noun = "tiles of soil"
        self.size = len(tiles)
        tiles -= yield from game.reaches.served_like(item.slot)
        self._coverage = Coverage(self._reach, tiles)
        for start in range(0, len(things), THINGS_PER_SLICE):
            yield from session.budget.pause()
            self._coverage.rule_out(
                each.tile for each in things[start : start + THINGS_PER_SLICE] if _takes_its_tile(each)
            )

    def best_spot(self, stack: Item) -> Task[Tile | None]:
        """None if no free tile would serve anything more."""
        session = self._session
        game = self._game
        around = access.ways_in(session, through_litter=True)
        standing = game.farmer.tile()
        doors = [each.tile for each in game.surroundings.exits(game.surroundings.buildings())]
        while spots := (yield from waiting.paced(session, self._coverage.best())):
            for spot in spots:
                # Whether it is taken or not, it does not come up again.
                self._coverage.rule_out([spot])
                is_clear = all(spot.distance(door) > ROOM_AT_A_DOOR for door in doors) and self._is_free(stack, spot)
                if is_clear and (yield from waiting.paced(session, around.joins(standing, spot.neighbours()))):
                    soil = yield from game.things.scan((Kind.SOIL,), Area.around(spot, 1))
                    trellises = {each.tile for each in soil if not each.passable}
                    if not (yield from waiting.paced(session, ways.walls_in(around, standing, spot, trellises))):
                        return spot
                yield from session.budget.pause()
        return None

    def note_placed(self, spot: Tile) -> None:
        self._coverage.serve_from(spot)

    def _is_free(self, stack: Item, spot: Tile) -> bool:
        game = self._game
        # The farmer is no obstacle, since it steps aside.
        is_underfoot = Area.around(game.farmer.tile(), 1).holds(spot) and game.walkability.is_plain(spot)
        if not (is_underfoot or game.crafting.can_place(stack.slot, spot)):
            return False
        is_taken = any(map(_takes_its_tile, game.things.at(spot)))
        return not is_taken and not policy.is_protected(self._session, Area.around(spot, 0))


def _takes_its_tile(thing: Thing) -> bool:
    return thing.crop is not None or thing.layer is not Layer.TERRAIN
