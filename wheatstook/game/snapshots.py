"""Reading a snapshot. What is read stays encoded, so that the game thread need not pay for decoding it."""

from collections.abc import Callable

from StardewValley import Game1

from wheatstook.frames import LONG_SLICE, FrameBudget
from wheatstook.game import surroundings
from wheatstook.game.bulk import Batch
from wheatstook.game.farmer import Farmer
from wheatstook.game.inventory import ITEMS, items_in
from wheatstook.game.menus.active import Menus
from wheatstook.game.recording import static
from wheatstook.game.things import Things
from wheatstook.game.walkability import Walkability
from wheatstook.game.world import World, location_named
from wheatstook.model.geometry import Area
from wheatstook.model.outcome import Task
from wheatstook.model.snapshot import EMPTY_SCENE, Scene, Snapshot, Walk

LISTS = Batch(
    (ITEMS, lambda _: static(Game1).player.Items),
    (surroundings.BUILDINGS, lambda location: location.buildings),
    (surroundings.DROPS, lambda location: location.debris),
    *surroundings.EXIT_PARTS,
    *surroundings.CHARACTER_PARTS,
)


class Snapshots:
    def __init__(self, budget: FrameBudget, things: Things, walkability: Walkability) -> None:
        self._budget = budget
        self._things = things
        self._walkability = walkability
        self._world = World()
        self._farmer = Farmer()
        self._menus = Menus()

    def capture(self, radius: int | None, walk: Walk | None) -> Task[Callable[[], Snapshot]]:
        """Any thread may call the result. The farmer is read last, and all again if it has changed location."""
        while True:
            location = self._world.location()
            if radius is None:
                scene: Callable[[], Scene] = _empty_scene
                break
            area = Area.around(self._farmer.tile(), radius).clipped(location.width, location.height)
            scene = (yield from self._scene(area)) if area.width > 0 and area.height > 0 else _empty_scene
            yield from self._budget.pause(needed=LONG_SLICE)
            if self._world.here() == location.unique_name:
                break
        clock = self._world.clock()
        farmer = self._farmer.read()
        menu = self._menus.screen()
        items, buildings, drops, warps, doors, *characters = LISTS.read(location_named(None))

        def decode() -> Snapshot:
            standing = surroundings.BUILDINGS.rows(buildings)
            return Snapshot(
                clock=clock,
                farmer=farmer,
                inventory=items_in(items),
                location=location,
                menu=menu,
                walk=walk,
                characters=tuple(surroundings.characters_in(characters)),
                buildings=tuple(standing),
                exits=tuple(surroundings.exits_in(warps, doors, standing)),
                drops=tuple(surroundings.drops_in(drops)),
                scene=scene(),
            )

        return decode

    def _scene(self, area: Area) -> Task[Callable[[], Scene]]:
        ground = yield from self._walkability.ground(area)
        yield from self._budget.pause()
        things = yield from self._things.capture(area)
        return lambda: Scene(area, ground, things())


def _empty_scene() -> Scene:
    return EMPTY_SCENE
