"""Monsters as a fighter sees them, and what a blade reaches."""

from typing import NamedTuple

from wheatstook.model.geometry import TILE_PIXELS, Direction, Tile

Pixel = tuple[int, int]
REACH_AHEAD = 100
REACH_ASIDE = 66
"""Pixels between centres that a sword covers in every direction (MeleeWeapon.getAreaOfEffect)."""


class Foe(NamedTuple):
    id: int
    name: str
    display_name: str
    x: int
    y: int
    health: int
    damage: int

    @property
    def tile(self) -> Tile:
        return Tile(self.x // TILE_PIXELS, self.y // TILE_PIXELS)

    def gap(self, origin: Pixel) -> int:
        """Along the longer axis."""
        return max(abs(self.x - origin[0]), abs(self.y - origin[1]))

    def strike_from(self, origin: Pixel) -> Direction | None:
        """The way to face in order to hit it, if it is within reach."""
        aside, ahead = sorted((abs(self.x - origin[0]), abs(self.y - origin[1])))
        return Tile(*origin).towards(Tile(self.x, self.y)) if ahead <= REACH_AHEAD and aside <= REACH_ASIDE else None


class Weapon(NamedTuple):
    slot: int
    name: str
    least: int
    most: int
    is_scythe: bool
