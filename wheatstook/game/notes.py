"""The notes in the Community Center, and the one that is open. Each verb is clicks, so the game applies its rules."""

from typing import cast

from StardewValley.Locations import CommunityCenter
from StardewValley.Menus import JunimoNoteMenu

from wheatstook.frames import FrameBudget
from wheatstook.game.bulk import Answers, Probe
from wheatstook.game.inventory import give
from wheatstook.game.menus.handler import click, opened
from wheatstook.game.world import location_named, size_of
from wheatstook.model.bundles import BULLETIN_BOARD, CENTER
from wheatstook.model.geometry import Tile
from wheatstook.model.outcome import Refusal, Task

NOTES = (Tile(14, 5), Tile(14, 23), Tile(40, 10), Tile(63, 14), Tile(55, 6))
"""By area. Mirrors CommunityCenter.getNotePosition, which is private."""
MISSED_REWARDS = Tile(22, 10)
BOARD_TILE_INDEX = 1799
BOARD = Probe(
    lambda location, _, x, y: (False, location.getTileIndexAt(x, y, "Buildings", "indoors") == BOARD_TILE_INDEX)
)
IS_BOARD = 2


def _center() -> CommunityCenter:
    return cast(CommunityCenter, location_named(CENTER))


def _menu() -> JunimoNoteMenu:
    if (menu := opened(JunimoNoteMenu)) is None:
        raise Refusal("The note was closed.", "Call this again to go on.")
    return menu


class JunimoNotes:
    def __init__(self, budget: FrameBudget) -> None:
        self._budget = budget

    def is_due(self, area: int) -> bool:
        """Whether the area has a note, or is about to get one."""
        return not self.is_restored(area) and (self.is_shown(area) or _center().shouldNoteAppearInArea(area))

    def is_shown(self, area: int) -> bool:
        return _center().isJunimoNoteAtArea(area)

    def is_restored(self, area: int) -> bool:
        return _center().areasComplete[area]

    def tiles(self, area: int) -> Task[list[Tile]]:
        """Those that open the area's note."""
        if area != BULLETIN_BOARD:
            return [NOTES[area]]
        answers = Answers(BOARD, *size_of(_center()))
        yield from answers.fill(_center(), self._budget)
        return answers.tiles_with(IS_BOARD)

    def missed_rewards(self) -> Tile | None:
        """The chest that holds what was left in restored areas, while it is there."""
        return MISSED_REWARDS if _center().missedRewardsChestVisible.Value else None

    def is_open(self) -> bool:
        return opened(JunimoNoteMenu) is not None

    def is_at_rest(self) -> bool:
        """A finished bundle shows a banner, and then leaves its page by itself."""
        return JunimoNoteMenu.canClick and _menu().isReadyToCloseMenuOrBundle()

    def turn_to(self, number: int) -> bool:
        """Open a bundle's page. Gives whether it is open."""
        menu = _menu()
        if menu.specificBundlePage:
            menu.takeDownBundleSpecificPage()
        for bundle in menu.bundles:
            if bundle.bundleIndex == number:
                click(menu, bundle)
        page = menu.currentPageBundle
        return menu.specificBundlePage and page is not None and page.bundleIndex == number

    def deposit(self, slots: list[int]) -> None:
        """Make up one ingredient of the open page from these slots of the bag. The cursor is left empty."""
        menu = _menu()
        target = next((each for each in menu.ingredientSlots if each.item is None), None)
        if target is None or max(slots) >= menu.inventory.inventory.Count:
            return
        try:
            for slot in slots:
                click(menu, menu.inventory.inventory[slot])
                click(menu, target)
                if menu.heldItem is not None:
                    click(menu, menu.inventory.inventory[slot])
        finally:
            menu.ReturnPartialDonations(False)
            if (rest := menu.heldItem) is not None:
                menu.heldItem = None
                give(rest)

    def pay(self) -> None:
        """For the open page of the vault."""
        menu = _menu()
        if (button := menu.purchaseButton) is not None:
            click(menu, button)

    def open_rewards(self) -> None:
        menu = _menu()
        menu.takeDownBundleSpecificPage()
        if (button := menu.presentButton) is not None:
            click(menu, button)
