"""Joja's membership, and its form of projects for the town."""

from StardewValley import Game1
from StardewValley.Menus import JojaCDMenu

from wheatstook.game.menus.handler import click, opened
from wheatstook.model.outcome import Refusal
from wheatstook.model.trade import JOJA_MEMBERSHIP, JOJA_PROJECTS

CENTER_OPENED = "611439"
ALL_PROJECTS_DONE = "502261"
"""The scenes that Morris goes by (JojaMart.checkAction). After the second, his question is about a cinema."""
TOMORROW = "%&NL&%"


def _form() -> JojaCDMenu:
    if (form := opened(JojaCDMenu)) is None:
        raise Refusal("Joja's form was closed.", "Call this again.")
    return form


class Joja:
    def has(self, flag: str) -> bool:
        """Whether a membership or a project is done or paid for."""
        return Game1.player.hasOrWillReceiveMail(flag) or Game1.MasterPlayer.hasOrWillReceiveMail(flag)

    def why_not_joinable(self) -> str | None:
        player = Game1.player
        if self.has(JOJA_MEMBERSHIP.id):
            return "The farm has joined Joja already."
        if not Game1.IsMasterGame:
            return "Only the host can join Joja."
        if not player.eventsSeen.Contains(CENTER_OPENED):
            return "Morris offers no membership until Lewis has shown the farmer the Community Center."
        return "The Community Center is finished." if player.mailReceived.Contains("ccIsComplete") else None

    def why_no_form(self) -> str | None:
        player = Game1.player
        flags = [JOJA_MEMBERSHIP.id, *(each.id.replace("cc", "joja", 1) for each in JOJA_PROJECTS)]
        if any(player.mailForTomorrow.Contains(flag + TOMORROW) for flag in flags):
            return "Morris takes the next order tomorrow."
        if not player.mailReceived.Contains(JOJA_MEMBERSHIP.id):
            return "Joja's projects are for members: buy the Joja Membership first."
        return "Joja has no more projects." if player.eventsSeen.Contains(ALL_PROJECTS_DONE) else None

    def form_is_open(self) -> bool:
        return opened(JojaCDMenu) is not None

    def price(self, number: int) -> int:
        return _form().getPriceFromButtonNumber(number)

    def tick(self, number: int) -> None:
        """One click pays, with no question."""
        form = _form()
        click(form, form.checkboxes[number])

    def close(self) -> None:
        if (form := opened(JojaCDMenu)) is not None:
            form.exitThisMenu(True)
