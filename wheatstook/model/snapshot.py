"""The plain state that every view is shaped from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntFlag, StrEnum
from functools import cached_property
from types import MappingProxyType
from typing import NamedTuple

from wheatstook.frames import Yielding
from wheatstook.model.clock import Clock
from wheatstook.model.geometry import Area, Direction, Tile
from wheatstook.model.items import Item
from wheatstook.model.passages import Passage
from wheatstook.model.screens import Screen
from wheatstook.model.things import Building, Character, Drop, Thing

SKILLS = ("farming", "fishing", "foraging", "mining", "combat")
"""In the game's order."""


class Role(StrEnum):
    """The title screen counts as solo."""

    SOLO = "solo"
    HOST = "host"
    FARMHAND = "farmhand"


class GameStatus(NamedTuple):
    """Refreshed at least three times a second, and readable from any thread."""

    world_ready: bool = False
    role: Role = Role.SOLO
    is_multiplayer: bool = False
    clock: Clock = Clock()


class Farmer(NamedTuple):
    """The defaults are what the views show while no save is loaded."""

    name: str = ""
    tile: Tile = Tile(0, 0)
    facing: Direction = Direction.UP
    energy: float = 0
    max_energy: int = 0
    health: int = 0
    max_health: int = 0
    money: int = 0
    slot: int = 0
    capacity: int = 0
    can_move: bool = False
    is_moving: bool = False
    mount: str | None = None
    riding_tractor: bool = False
    enchantments: tuple[str, ...] = ()
    """Of the tool in hand."""
    skills: Mapping[str, int] = MappingProxyType({})
    experience: Mapping[str, int] = MappingProxyType({})

    @property
    def ahead(self) -> Tile:
        return self.tile.step(self.facing)


class Location(NamedTuple):
    """The defaults are what the views show while no save is loaded."""

    name: str = ""
    unique_name: str = ""
    display_name: str = ""
    class_name: str = ""
    width: int = 0
    height: int = 0
    is_outdoors: bool = False
    is_farm: bool = False
    is_greenhouse: bool = False
    is_buildable: bool = False
    is_dark: bool = False
    weather: str = ""
    """sunny, rainy, stormy, snowy or windy."""
    mine_level: int | None = None


class Walk(NamedTuple):
    """The walk in progress. `path` leaves out the starting tile."""

    path: tuple[Tile, ...]
    steps_taken: int = 0


class Ground(IntFlag):
    """What the map says of a tile, and whether anything but a character stops the farmer there."""

    BLOCKED = 1
    WATER = 2
    DIGGABLE = 4
    BUILDABLE = 8
    NO_FURNITURE = 16
    ACTION = 32


@dataclass(frozen=True)
class Scene:
    """The tiles of a part of the location."""

    area: Area
    """Clipped to the map."""
    ground: bytes
    """One `Ground` per tile of the area, row by row."""
    things: tuple[Thing, ...]

    def ground_at(self, tile: Tile) -> int:
        left, top, right, bottom = self.area
        if left <= tile.x <= right and top <= tile.y <= bottom:
            return self.ground[(tile.y - top) * (right - left + 1) + tile.x - left]
        return Ground.BLOCKED.value

    def is_walkable(self, tile: Tile) -> bool:
        return not self.ground_at(tile) & Ground.BLOCKED.value

    def cropped(self, wanted: Area) -> "Scene":
        """The part of this scene within an area, with every thing that touches it."""
        whole = self.area
        left, top = max(wanted.left, whole.left), max(wanted.top, whole.top)
        right, bottom = min(wanted.right, whole.right), min(wanted.bottom, whole.bottom)
        if left > right or top > bottom:
            return EMPTY_SCENE
        starts = ((y - whole.top) * whole.width + left - whole.left for y in range(top, bottom + 1))
        things = [
            thing
            for thing in self.things
            if top - thing.height < thing.tile.y <= bottom and left - thing.width < thing.tile.x <= right
        ]
        ground = b"".join([self.ground[start : start + right - left + 1] for start in starts])
        return Scene(Area(left, top, right, bottom), ground, Yielding(things))

    @cached_property
    def by_tile(self) -> Mapping[Tile, list[Thing]]:
        """A wide thing is listed on each of its tiles."""
        index: dict[Tile, list[Thing]] = {}
        for thing in self.things:
            for tile in thing.area.tiles() if thing.width * thing.height > 1 else (thing.tile,):
                index.setdefault(tile, []).append(thing)
        return index


EMPTY_SCENE = Scene(Area(0, 0, -1, -1), b"", ())


@dataclass(frozen=True)
class Snapshot:
    """Characters, buildings, exits and drops cover the whole location; `scene` only the radius that was asked for."""

    clock: Clock
    farmer: Farmer
    inventory: tuple[Item, ...]
    """Without the empty slots."""
    location: Location
    menu: Screen | None
    walk: Walk | None
    characters: tuple[Character, ...]
    buildings: tuple[Building, ...]
    exits: tuple[Passage, ...]
    drops: tuple[Drop, ...]
    scene: Scene = field(default=EMPTY_SCENE)

    @property
    def held(self) -> Item | None:
        return next((item for item in self.inventory if item.slot == self.farmer.slot), None)
