"""Monsters and weapons."""

from StardewValley import Game1
from StardewValley.Monsters import Monster
from StardewValley.Tools import MeleeWeapon

from wheatstook.game.bulk import Projection
from wheatstook.game.recording import negated
from wheatstook.model.combat import Foe, Weapon

FOES = Projection(
    Monster,
    lambda each: (
        each.GetHashCode(),
        each.Name,
        each.displayName,
        each.StandingPixel.X,
        each.StandingPixel.Y,
        each.Health,
        each.DamageToFarmer,
    ),
    where=lambda each: negated(each.IsInvisible) & (each.Health > 0),
)
WEAPONS = Projection(MeleeWeapon, lambda each: (each.Name, each.minDamage.Value, each.maxDamage.Value, each.isScythe()))


class Combat:
    def foes(self) -> list[Foe]:
        return [Foe(*row) for row in FOES.read(Game1.currentLocation.characters)]

    def kills(self) -> int:
        return Game1.stats.MonstersKilled

    def max_health(self) -> int:
        return Game1.player.maxHealth

    def added_reach(self) -> int:
        """How many pixels further than others the held blade sweeps."""
        blade = Game1.player.CurrentTool
        return max(0, blade.addedAreaOfEffect.Value) if isinstance(blade, MeleeWeapon) else 0

    def weapons(self) -> list[Weapon]:
        return [Weapon(slot, *row) for slot, row in WEAPONS.indexed(Game1.player.Items) if row]
