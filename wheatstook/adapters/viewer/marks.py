"""The places on a map that its tiles do not show: ways out, ladders, counters and the mailbox."""

from wheatstook.adapters.server.call import Json
from wheatstook.engine.limits import place_name
from wheatstook.engine.session import Feature
from wheatstook.model.geometry import Tile
from wheatstook.model.outcome import Task
from wheatstook.model.passages import Passage
from wheatstook.steps.locations import FARM
from wheatstook.steps.waiting import paced

COUNTER_WORDS = ("Buy", "Shop", "Saloon", "Blacksmith", "Carpenter", "Gunther", "Joja", "IceCreamStand")
"""One of these is in the first word of each counter's action (GameLocation.performAction)."""


class Marks(Feature):
    """They change seldom, so the latest location's are kept for an hour of the game. A mine's ladder can appear."""

    _kept: tuple[object, list[Json]] = (None, [])

    def leave_save(self) -> None:
        self._kept = (None, [])

    def read(self) -> Task[list[Json]]:
        game = self.session.game
        clock = self.session.status.clock
        here = game.world.here()
        moment = (here, clock.days_played, clock.time // 100)
        if self._kept[0] != moment:
            self._kept = (moment, (yield from self._fixed(here)))
        marks = list(self._kept[1])
        if game.mines.level():
            marks += [_mark("ladder_down", tile) for tile in (yield from game.mines.ways_down())]
            marks += [_mark("elevator", tile) for tile in (yield from game.mines.elevators())]
        return marks

    def _fixed(self, here: str) -> Task[list[Json]]:
        game = self.session.game
        budget = self.session.budget
        names = {each.name: each.display_name for each in game.locations.all()}
        yield from budget.pause()
        marks = []
        for passage in (yield from paced(self.session, game.passages.out_of(here))):
            leads_to = names.get(passage.target) or place_name(passage.target)
            marks.append(_mark(self._kind_of(passage), passage.tile, leads_to))
        for tile, action in (yield from paced(self.session, game.passages.actions(here))).items():
            word = action.partition(" ")[0]
            if word in ("Mine", "NextMineLevel"):
                marks.append(_mark("ladder_down", tile))
            elif word == "MineElevator":
                marks.append(_mark("elevator", tile))
            elif any(part in word for part in COUNTER_WORDS):
                marks.append(_mark("counter", tile))
        if here == FARM:
            marks.append(_mark("mailbox", game.mail.mailbox()))
        return marks

    def _kind_of(self, passage: Passage) -> str:
        if passage.vehicle or not passage.is_door:
            return "exit"
        return "ladder_up" if self.session.game.mines.level() else "door"


def _mark(kind: str, tile: Tile, leads_to: str | None = None) -> Json:
    return {"kind": kind, **tile._asdict(), "leads_to": leads_to}
