"""What the carpenter offers, and what stands on the farm."""

from typing import Literal, NamedTuple

from wheatstook.model.geometry import Area, Tile

Button = Literal["build", "move", "demolish"]
"""Those of the carpenter's menu that lead to the farm."""
FARMHOUSE = "Farmhouse"
HOUSE_NAMES = (FARMHOUSE, "House", "Home", "House Upgrade", "农舍")
NEVER_DEMOLISHED = (FARMHOUSE, "Greenhouse")
ALWAYS_ONE_OF = ("Shipping Bin", "Pet Bowl")
"""These and the above are named in CarpenterMenu.CanDemolishThis."""


class Material(NamedTuple):
    id: str
    name: str
    amount: int


class Price(NamedTuple):
    gold: int
    materials: tuple[Material, ...] = ()

    def __str__(self) -> str:
        return ", ".join([f"{self.gold}g", *(f"{each.amount} {each.name}" for each in self.materials)])


# These are written into GameLocation.houseUpgradeAccept, not into the game's data.
HOUSE_UPGRADES = (
    Price(10_000, (Material("(O)388", "Wood", 450),)),
    Price(65_000, (Material("(O)709", "Hardwood", 100),)),
    Price(100_000),
)


class Shape(NamedTuple):
    """The ground that a building takes, as offsets from its top left tile."""

    width: int
    height: int
    walls: frozenset[Tile]
    """What cannot be walked on, which leaves out a porch."""
    doorsteps: tuple[Tile, ...] = ()
    """The farmer's first, then the animals'."""
    extras: tuple[Tile, ...] = ()
    """Other tiles that the game wants free, such as the mailbox's."""

    def area(self, corner: Tile) -> Area:
        return Area.sized(corner, self.width, self.height)

    def ground(self, corner: Tile) -> set[Tile]:
        """Every tile that must be clear."""
        return {*self.area(corner).tiles(), *placed(corner, (*self.doorsteps, *self.extras))}


def placed(corner: Tile, offsets: frozenset[Tile] | tuple[Tile, ...]) -> list[Tile]:
    return [Tile(corner.x + offset.x, corner.y + offset.y) for offset in offsets]


class Blueprint(NamedTuple):
    id: str
    display_name: str
    price: Price
    upgrades: str | None
    """The id of the building that it replaces."""

    def __str__(self) -> str:
        origin = f"from a {self.upgrades}: " if self.upgrades else ""
        return f"{self.id} ({origin}{self.price})"

    @property
    def names(self) -> tuple[str, ...]:
        return (self.id, self.display_name)


class Structure(NamedTuple):
    """A building that stands, or is being built."""

    type: str
    corner: Tile
    width: int
    height: int
    interior: str | None
    days_to_build: int
    days_to_upgrade: int
    residents: int
    """The farm animals that live in it."""
    is_cabin: bool

    def __str__(self) -> str:
        return f"{self.type} at {self.corner}"

    @property
    def area(self) -> Area:
        return Area.sized(self.corner, self.width, self.height)

    @property
    def days_left(self) -> int:
        return max(self.days_to_build, self.days_to_upgrade)
