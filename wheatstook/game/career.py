"""How far the farmer has come."""

from StardewValley import Farmer, Game1

from wheatstook.model.snapshot import SKILLS


class Career:
    def skill(self, name: str) -> tuple[int, int]:
        """Its level without buffs, and the experience still needed for the next, which is 0 at the top."""
        player = Game1.player
        index = SKILLS.index(name)
        level = player.GetUnmodifiedSkillLevel(index)
        return level, max(0, Farmer.getBaseExperienceForLevel(level + 1) - player.experiencePoints[index])

    def gold_earned(self) -> int:
        return Game1.player.totalMoneyEarned

    def house_level(self) -> int:
        return Game1.player.HouseUpgradeLevel

    def kills(self, monster: str) -> int:
        return Game1.stats.getMonstersKilled(monster)
