"""A new level, and the choice of a profession."""

from StardewValley import Farmer, Game1
from StardewValley.Menus import LevelUpMenu

from wheatstook.game.menus.handler import Handler, handles, plain
from wheatstook.model.screens import Control, Option, Screen, ScreenKind

PROFESSIONS_PER_SKILL = 6


@handles(LevelUpMenu)
class LevelUp(Handler[LevelUpMenu]):
    def read(self, menu: LevelUpMenu) -> Screen:
        """The menu keeps its skill and level private. They are the first of `newLevels` (Game1.showEndOfNightStuff)."""
        levels = Game1.player.newLevels
        if not menu.isActive:
            return Screen(ScreenKind.PASSING, "LevelUpMenu")
        if not levels.Count:
            return Screen(ScreenKind.OTHER if menu.isProfessionChooser else ScreenKind.LEVEL, "LevelUpMenu")
        skill = levels[0].X
        level = levels[0].Y
        text = f"{Farmer.getSkillDisplayNameFromIndex(skill)} level {level}."
        if not menu.isProfessionChooser:
            return Screen(ScreenKind.LEVEL, "LevelUpMenu", text, level=(skill, level))
        if level not in (5, 10):
            text = f"{text} Another mod offers professions, which the player picks."
            return Screen(ScreenKind.OTHER, "LevelUpMenu", text)
        text = f"{text} Choose a profession."
        return Screen(ScreenKind.PROFESSION, "LevelUpMenu", text, options=_offered(skill, level), level=(skill, level))

    def controls(self, menu: LevelUpMenu) -> list[Control]:
        """It ignores clicks."""
        return []

    def advance(self, menu: LevelUpMenu) -> None:
        if menu.CanReceiveInput() and not menu.isProfessionChooser:
            menu.okButtonClicked()

    def choose(self, menu: LevelUpMenu, index: int) -> bool:
        """The menu polls the real mouse rather than taking clicks. Mirrors what LevelUpMenu.update then does."""
        if not menu.isProfessionChooser or not menu.CanReceiveInput():
            return False
        number = int(self.read(menu).options[index].key)
        Game1.player.professions.Add(number)
        menu.getImmediateProfessionPerk(number)
        menu.isActive = menu.informationUp = menu.isProfessionChooser = False
        menu.RemoveLevelFromLevelList()
        return True


def _offered(skill: int, level: int) -> tuple[Option, ...]:
    """The two professions of a level. Mirrors LevelUpMenu.update."""
    first = skill * PROFESSIONS_PER_SKILL
    if level == 10:
        first += 2 if Game1.player.professions.Contains(first) else 4
    options = []
    for number in (first, first + 1):
        title, *perks = LevelUpMenu.getProfessionDescription(number)
        options.append(Option(title, str(number), plain(" ".join(perks))))
    return tuple(options)
