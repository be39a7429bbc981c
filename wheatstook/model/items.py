"""What the farmer carries."""

from enum import StrEnum
from typing import NamedTuple

from wheatstook.model.clock import DAYS_PER_SEASON, SEASONS, Clock

INEDIBLE = -300
SEED_CATEGORY = -74
FERTILIZER_CATEGORY = -19
BAIT_CATEGORY = -21
JUNK_CATEGORY = -20
RING_CATEGORY = -96
BOOTS_CATEGORY = -97
CATEGORY_NAMES = {
    -2: ("gem", "mineral"),
    -4: ("fish",),
    -5: ("egg", "animal product"),
    -6: ("milk", "animal product"),
    -7: ("cooking", "dish"),
    -8: ("crafting",),
    -9: ("crafting", "machine"),
    -12: ("mineral",),
    -15: ("resource", "metal"),
    -16: ("resource",),
    -18: ("animal product",),
    -22: ("tackle",),
    -26: ("artisan goods",),
    -27: ("artisan goods", "syrup"),
    -28: ("monster loot",),
    -75: ("vegetable", "crop"),
    -79: ("fruit", "crop"),
    -80: ("flower", "crop"),
    -81: ("forage",),
    -98: ("weapon",),
    -99: ("tool",),
    SEED_CATEGORY: ("seed",),
    FERTILIZER_CATEGORY: ("fertilizer",),
    BAIT_CATEGORY: ("bait",),
    JUNK_CATEGORY: ("trash", "junk"),
    RING_CATEGORY: ("ring",),
    BOOTS_CATEGORY: ("boots",),
}
"""English words for the game's categories, which it names only in the player's language."""
DEAR_PRICE = 500
NORMAL_QUALITY = 0
QUALITIES = {"normal": NORMAL_QUALITY, "silver": 1, "gold": 2, "iridium": 4}
QUALITY_NAMES = {number: name for name, number in QUALITIES.items()}


class ToolKind(StrEnum):
    """The values are the names that people use, and the older protocols' `requiredTool`."""

    AXE = "Axe"
    PICKAXE = "Pickaxe"
    HOE = "Hoe"
    CAN = "Watering Can"
    SCYTHE = "Scythe"
    WEAPON = "Weapon"
    ROD = "Fishing Rod"
    PAIL = "Milk Pail"
    SHEARS = "Shears"
    OTHER = "Tool"


class Variety(NamedTuple):
    """Which item a stack is of, at any quality. An id is not enough: all wines share one. Nor is a name: eggs do."""

    id: str
    name: str
    flavour: str


class Item(NamedTuple):
    """One stack. `id` is qualified, `name` internal, and `display_name` in the game's language."""

    slot: int
    id: str
    name: str
    display_name: str
    stack: int = 1
    quality: int = NORMAL_QUALITY
    category: int = 0
    category_name: str = ""
    edibility: int = INEDIBLE
    price: int = 0
    """What one sells for."""
    shippable: bool = False
    tool: ToolKind | None = None
    level: int = 0
    water: int = 0
    water_capacity: int = 0
    flavour: str = ""
    """The unqualified id of what a wine, jelly, roe or honey was made from."""

    @property
    def variety(self) -> Variety:
        return Variety(self.id, self.name, self.flavour)

    @property
    def quality_name(self) -> str:
        return QUALITY_NAMES.get(self.quality, f"quality {self.quality}")

    @property
    def label(self) -> str:
        """Such as `Parsnip` or `Parsnip (gold)`. Every tool takes it back as a name."""
        return f"{self.name} ({self.quality_name})" if self.quality else self.name

    def is_same(self, other: "Item") -> bool:
        """Whether both are one item: the same id, flavour and quality."""
        return self.variety == other.variety and self.quality == other.quality

    @property
    def names(self) -> tuple[str, ...]:
        """Everything that it may be called. An Iridium Axe answers to Axe."""
        return (self.name, self.display_name, self.id, *([self.tool.value] if self.tool else []))

    @property
    def category_names(self) -> tuple[str, ...]:
        return (*filter(None, [self.category_name]), *CATEGORY_NAMES.get(self.category, ()))

    @property
    def is_dear(self) -> bool:
        """Worth too much to be eaten unasked."""
        return self.price > DEAR_PRICE

    @property
    def is_edible(self) -> bool:
        return self.edibility != INEDIBLE

    @property
    def is_seed(self) -> bool:
        return self.category == SEED_CATEGORY


class CropFacts(NamedTuple):
    """One entry of the game's live crop data."""

    seed_id: str
    seed_name: str
    harvest_name: str
    days: int
    regrow_days: int
    seasons: tuple[str, ...]
    is_trellis: bool
    price: int

    def ripens_in_time(self, clock: Clock) -> bool:
        """Whether every day from sowing today to the first harvest is in season."""
        first = SEASONS.index(clock.season)
        crossed = (clock.day - 1 + self.days) // DAYS_PER_SEASON
        return all(SEASONS[(first + ahead) % len(SEASONS)] in self.seasons for ahead in range(crossed + 1))
