"""What lies, grows, stands and walks in a location."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from wheatstook.model.geometry import Area, Tile


class Layer(StrEnum):
    """The game's collection that holds a thing."""

    OBJECT = "object"
    TERRAIN = "terrain"
    CLUMP = "clump"
    FURNITURE = "furniture"


class Kind(StrEnum):
    WEEDS = "weeds"
    STONE = "stone"
    TWIG = "twig"
    FORAGE = "forage"
    ARTIFACT_SPOT = "artifact_spot"
    CHEST = "chest"
    FENCE = "fence"
    GATE = "gate"
    MACHINE = "machine"
    CRAB_POT = "crab_pot"
    POT = "pot"
    SPRINKLER = "sprinkler"
    CRAFTED = "crafted"
    OBJECT = "object"
    SOIL = "soil"
    TREE = "tree"
    FRUIT_TREE = "fruit_tree"
    GRASS = "grass"
    BUSH = "bush"
    FLOORING = "flooring"
    CLUMP = "clump"
    FURNITURE = "furniture"
    UNKNOWN = "unknown"


LITTER = (Kind.WEEDS, Kind.TWIG, Kind.STONE)
PLANTABLE = (Kind.SOIL, Kind.POT)
GIFT_BOX = "Gift Box"


class Tags(NamedTuple):
    """What the player's compatibility rules say of a thing."""

    label: str | None = None
    category: str | None = None
    harvestable: bool = False
    processable: bool = False
    collectible: bool = False


class Crop(NamedTuple):
    """`id` (qualified) and the names are those of the harvest."""

    id: str
    name: str
    display_name: str
    phase: int
    days_left: int
    ripe: bool
    dead: bool
    is_trellis: bool
    needs_scythe: bool
    needs_water: bool
    is_wild: bool = False
    """A spring onion or ginger, which nobody sowed."""


class Thing(NamedTuple):
    """Anything fixed to tiles. Fields that do not apply to its kind keep their defaults."""

    kind: Kind
    layer: Layer
    tile: Tile
    class_name: str
    passable: bool
    id: str = ""
    """An object's qualified id, a tree's or grass's type, or a clump's sprite index."""
    name: str = ""
    display_name: str = ""
    width: int = 1
    height: int = 1
    ready: bool = False
    """There is something to harvest or collect."""
    health: float = 0
    stage: int = 0
    stump: bool = False
    tapped: bool = False
    has_seed: bool = False
    fruit: int = 0
    watered: bool = False
    fertilized: bool = False
    crop: Crop | None = None
    held_id: str | None = None
    held_name: str | None = None
    minutes_left: int = 0
    tags: Tags | None = None

    @property
    def area(self) -> Area:
        return Area.sized(self.tile, self.width, self.height)

    @property
    def tiles(self) -> Iterable[Tile]:
        return (self.tile,) if self.width == self.height == 1 else self.area.tiles()

    def overlaps(self, area: Area) -> bool:
        """As `self.area.overlaps`, but quick enough for thousands."""
        (x, y), (left, top, right, bottom) = self.tile, area
        return left - self.width < x <= right and top - self.height < y <= bottom

    @property
    def is_thirsty(self) -> bool:
        return self.crop is not None and self.crop.needs_water and not self.crop.dead and not self.watered

    @property
    def is_giant_crop(self) -> bool:
        return self.kind is Kind.CLUMP and self.ready

    @property
    def is_gift_box(self) -> bool:
        return self.kind is Kind.CHEST and self.name == GIFT_BOX

    @property
    def is_harvestable(self) -> bool:
        """A ripe crop, giant crop, fruit tree or bush, or whatever the player's rules call harvestable."""
        if self.kind in (*PLANTABLE, Kind.FRUIT_TREE, Kind.CLUMP) or (self.kind is Kind.BUSH and self.ready):
            return self.ready
        return self.tags is not None and self.tags.harvestable and (self.ready or self.held_id is None)

    @property
    def is_collectible(self) -> bool:
        """Forage, or what the player's rules call collectible."""
        if self.crop and self.crop.is_wild:
            return not self.crop.dead
        if self.kind in PLANTABLE or (self.kind is Kind.BUSH and self.ready):
            return self.ready and (self.kind is Kind.BUSH or (self.tags is not None and self.tags.collectible))
        return self.kind is Kind.FORAGE or (self.tags is not None and self.tags.collectible)

    @property
    def names(self) -> tuple[str, ...]:
        """Everything that it, or its crop, may be called."""
        return (self.crop.name, self.crop.display_name) if self.crop else (self.name, self.display_name)

    @property
    def label(self) -> str:
        return self.crop.display_name if self.crop else self.display_name or self.name or self.kind.value


def open_soil(things: Iterable[Thing]) -> list[Thing]:
    """The soil that has no object or clump on it, such as a sprinkler or a giant crop."""
    everything = list(things)
    covers = (thing for thing in everything if thing.layer in (Layer.OBJECT, Layer.CLUMP))
    covered = {tile for thing in covers for tile in thing.tiles}
    return [thing for thing in everything if thing.kind is Kind.SOIL and (thing.crop or thing.tile not in covered)]


def grown_forage(things: Iterable[Thing]) -> list[Thing]:
    """Wild seeds ripen into forage that lies on their soil (Crop.newDay)."""
    everything = list(things)
    soil = {thing.tile for thing in everything if thing.kind is Kind.SOIL}
    return [thing for thing in everything if thing.kind is Kind.FORAGE and thing.tile in soil]


class CharacterKind(StrEnum):
    VILLAGER = "villager"
    MONSTER = "monster"
    ANIMAL = "animal"
    HORSE = "horse"
    PLAYER = "player"
    OTHER = "other"


class Character(NamedTuple):
    """Anyone but the farmer. Fields that do not apply to its kind keep their defaults."""

    kind: CharacterKind
    tile: Tile
    name: str
    display_name: str
    facing: int = 0
    is_moving: bool = False
    is_tractor: bool = False
    health: int = 0
    max_health: int = 0
    damage: int = 0
    is_glider: bool = False
    species: str = ""
    age: int = 0
    happiness: int = 0
    was_petted: bool = False
    has_produce: bool = False


class Building(NamedTuple):
    type: str
    area: Area
    door: Tile | None
    interior: str | None
    """The unique name of the location inside."""
    houses_animals: bool = False


class Exit(NamedTuple):
    """A warp or a door, for programs written against the first release. The mod itself uses `Passage`."""

    tile: Tile
    target: str
    arrival: Tile | None
    is_door: bool


class Drop(NamedTuple):
    """An item lying loose on the ground."""

    tile: Tile
    id: str
    name: str
    stack: int


def listed_drops(drops: Iterable[Drop], standing: Tile) -> list[str]:
    """One entry for each kind of item, nearest first, such as `12 Wood at (4, 7)`."""
    kinds: dict[str, list[Drop]] = {}
    for drop in sorted(drops, key=lambda drop: standing.distance(drop.tile)):
        kinds.setdefault(drop.name, []).append(drop)
    return [f"{sum(drop.stack for drop in alike)} {name} at {alike[0].tile}" for name, alike in kinds.items()]
