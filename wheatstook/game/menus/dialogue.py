"""What somebody says or asks."""

from StardewValley import Game1, Response
from StardewValley.Menus import DialogueBox

from wheatstook.game.bulk import Projection
from wheatstook.game.menus.handler import Handler, handles, plain
from wheatstook.model.screens import Option, Screen, ScreenKind

RESPONSES = Projection(Response, lambda each: (each.responseText, each.responseKey))


@handles(DialogueBox)
class Dialogue(Handler[DialogueBox]):
    def read(self, menu: DialogueBox) -> Screen:
        page = menu.getCurrentString()
        if menu.transitioning and not menu.transitioningBigger:
            return Screen(ScreenKind.PASSING, "DialogueBox", dialogue=page)
        spoken = menu.characterDialogue
        speaker = None if spoken is None or spoken.speaker is None else spoken.speaker.displayName
        # With portraits off, the game puts the name in front itself.
        text = plain(page).removeprefix(f"{speaker}: ")
        if not menu.isQuestion:
            return Screen(ScreenKind.TEXT, "DialogueBox", text, speaker, dialogue=page)
        options = tuple(Option(plain(reply or ""), key or "") for reply, key in RESPONSES.read(menu.responses))
        topic = "" if spoken is not None else Game1.currentLocation.lastQuestionKey or ""
        return Screen(ScreenKind.QUESTION, "DialogueBox", text, speaker, options, topic, dialogue=page)

    def advance(self, menu: DialogueBox) -> None:
        # The click that turns a page may reveal a question, and a second would answer with the hovered reply.
        if not menu.isQuestion:
            menu.receiveLeftClick(0, 0, True)

    def choose(self, menu: DialogueBox, index: int) -> bool:
        if not menu.isQuestion or menu.transitioning:
            return False
        # Hovering resets the selection, so it must be set and clicked in one go.
        menu.selectedResponse = index
        menu.receiveLeftClick(0, 0, True)
        menu.selectedResponse = -1
        return bool(menu.transitioning)
