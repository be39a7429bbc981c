"""Readers of the game that need no argument, by what they read."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from wheatstook.model.clock import DAYS_PER_SEASON

if TYPE_CHECKING:
    from wheatstook.game.parts import Game

PLAIN_READERS: dict[str, Callable[["Game"], object]] = {
    "villagers": lambda game: game.people.everyone(),
    "relationships": lambda game: game.people.relationships(),
    "birthdays": lambda game: game.people.birthdays(DAYS_PER_SEASON),
    "quests": lambda game: game.quests.journal(),
    "mailbox": lambda game: (game.mail.mailbox(), game.mail.letters()),
    "places": lambda game: game.locations.all(),
    "home and bed": lambda game: (game.locations.home(), game.bed.spot()),
    "holdings": lambda game: game.locations.sites(),
    "shipping bin": lambda game: game.inventory.shipped(),
    "recipes": lambda game: game.crafting.known(),
    "shops": lambda game: (game.shops.built_in(), game.shops.upgrade_days()),
    "farm buildings": lambda game: game.buildings.standing(),
    "animals for sale": lambda game: game.livestock.offers(),
    "pets": lambda game: (game.pets.all(), game.pets.dry_bowls()),
    "Pierre's day": lambda game: game.schedules.today("Pierre"),
    "screen": lambda game: (game.menus.screen(), game.menus.cutscene(), game.menus.letter()),
    "levels": lambda game: (game.menus.new_levels(), game.menus.professions()),
    "fishing": lambda game: (game.fishing.skill(), game.fishing.stage()),
    "mines": lambda game: (game.mines.deepest_level(), game.combat.weapons(), game.combat.foes()),
    "steering": lambda game: (game.steering.position(), game.steering.speed(), game.focus.is_focused()),
    "language": lambda game: game.chat.language(),
    "mods": lambda game: game.mods.manifests(),
}
