"""An open letter."""

from StardewValley.Menus import ClickableComponent, LetterViewerMenu

from wheatstook.game.bulk import Projection
from wheatstook.game.menus.handler import Handler, class_name, handles, opened, plain
from wheatstook.game.recording import given
from wheatstook.model.screens import Letter, Screen, ScreenKind

ATTACHMENTS = Projection(ClickableComponent, lambda each: (given(each.item).Stack, given(each.item).DisplayName))


@handles(LetterViewerMenu)
class LetterViewer(Handler[LetterViewerMenu]):
    def read(self, menu: LetterViewerMenu) -> Screen:
        return Screen(ScreenKind.LETTER, class_name(menu), _text(menu))

    def advance(self, menu: LetterViewerMenu) -> None:
        # Closing it this way collects the attachments and accepts the quest.
        menu.exitThisMenu(True)


def open_letter() -> Letter | None:
    if (menu := opened(LetterViewerMenu)) is None:
        return None
    items = tuple(f"{count} {name}" for count, name in ATTACHMENTS.read(menu.itemsToGrab) if name)
    return Letter(menu.mailTitle, _text(menu), items, menu.moneyIncluded, menu.learnedRecipe or "")


def _text(menu: LetterViewerMenu) -> str:
    return plain(" ".join(menu.mailMessage))
