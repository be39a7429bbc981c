"""Checks each allowed loss against the game, and puts in the record only what really went."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from wheatstook.engine.record import Record
from wheatstook.engine.session import Feature, Session
from wheatstook.executor.ticket import Ticket
from wheatstook.model.geometry import Tile
from wheatstook.model.items import ToolKind
from wheatstook.model.losses import GoldLoss, ItemLoss, LandLoss, Loss, UnknownLoss
from wheatstook.model.things import Thing

GOLD = ("", "")
"""Among the holdings, which otherwise go by an item's id and name."""
UNBOUNDED = 2**31
NOBODY = ("WheatStook", "automatic")
SPARE_TICKS = 60
"""An idle mod looks only now and then, so it may miss a short pause of the game."""
Holding = tuple[str, str]


@dataclass
class Expected:
    amount: int
    words: str
    """What gold is for, or what is done with an item."""


@dataclass
class Fuse:
    """Things that may go after the job that doomed them has ended."""

    asker: tuple[str, str]
    things: list[LandLoss]
    ticks_left: int
    last_look: int


class Witness(Feature):
    """For the game thread only."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._job: Ticket | None = None
        self._asker = NOBODY
        self._expected: dict[Holding, Expected] = {}
        self._holdings = Counter[Holding]()
        self._things: list[LandLoss] = []
        self._felled: set[Tile] = set()
        """The stumps of this job's trees, which are not counted a second time."""
        self._fuses: list[Fuse] = []

    def leave_save(self) -> None:
        self._fuses = []
        self._expected = {}
        self._things = []
        self._felled = set()

    def asker(self) -> tuple[str, str]:
        """The client whose job is running, and its action."""
        job = self.session.jobs.current
        return (job.client, job.doing or job.action) if job else NOBODY

    def expect(self, losses: tuple[Loss, ...]) -> None:
        """These are about to happen, unless the game refuses them."""
        self.look()
        self.look_at_things()
        self._job, self._asker = self.session.jobs.current, self.asker()
        fresh: dict[Holding, Expected] = {}
        for loss in losses:
            match loss:
                case GoldLoss(amount, purpose) if amount > 0:
                    fresh.setdefault(GOLD, Expected(0, purpose)).amount += amount
                case ItemLoss(item, amount, deed):
                    fresh.setdefault((item.id, item.name), Expected(0, deed)).amount += amount
                case LandLoss() if loss.thing:
                    self._things.append(loss)
                case UnknownLoss(purpose):
                    unknown = {each: Expected(UNBOUNDED, "gave up") for each in self._count()}
                    fresh = unknown | {GOLD: Expected(UNBOUNDED, purpose)} | fresh
        if fresh:
            self._expected |= fresh
            self._holdings = self._count()

    def expect_later(self, losses: Iterable[Loss], ticks: int) -> None:
        """The things among these may go once the world has run for some ticks, whatever job is running by then."""
        things = [loss for loss in losses if isinstance(loss, LandLoss) and loss.thing]
        self._fuses.append(Fuse(self.asker(), things, ticks + SPARE_TICKS, self.session.game.menus.ticks()))

    def look(self) -> None:
        """Record the gold and items that have gone since the last look. Once the job has ended, expect no more."""
        if self._fuses:
            self._burn_fuses()
        if self._expected:
            before = self._holdings
            self._holdings = self._count()
            for holding, gone in (before - self._holdings).items():
                if holding in self._expected:
                    self._note(holding, gone)
        if self._job is None or self._job is not self.session.jobs.current or self._asker != self.asker():
            self.look_at_things()
            self._expected = {}
            self._things = []
            self._felled = set()

    def look_at_things(self) -> None:
        """Record the things that have gone. This costs too much for every tick."""
        watched = self._things
        self._things = []
        self._record_gone(self._asker, watched)

    def _burn_fuses(self) -> None:
        menus = self.session.game.menus
        now = menus.ticks()
        for fuse in tuple(self._fuses):
            if menus.time_passes():
                fuse.ticks_left -= now - fuse.last_look
            fuse.last_look = now
            if fuse.ticks_left <= 0:
                self._fuses.remove(fuse)
                self._record_gone(fuse.asker, fuse.things)

    def _record_gone(self, asker: tuple[str, str], watched: list[LandLoss]) -> None:
        game = self.session.game
        for loss in watched:
            if (thing := loss.thing) is None or loss.location != game.world.here():
                continue
            if thing.stump and thing.tile in self._felled:
                continue
            now = game.things.again(thing)
            if deed := _fate(thing, now):
                Record.of(self.session).add(asker, "thing", deed, thing.label, 1, loss.location)
                self._felled.update([thing.tile] if now and now.stump else [])
                self._forget(loss)

    def _forget(self, gone: LandLoss) -> None:
        """A thing goes only once, though a bomb and a job may both be after it."""

        def others(watched: list[LandLoss]) -> list[LandLoss]:
            return [each for each in watched if (each.location, each.thing) != (gone.location, gone.thing)]

        self._things = others(self._things)
        for fuse in self._fuses:
            fuse.things = others(fuse.things)

    def _note(self, holding: Holding, gone: int) -> None:
        expected = self._expected[holding]
        record = Record.of(self.session)
        amount = min(gone, expected.amount)
        if holding == GOLD:
            record.add(self._asker, "gold", "spent", expected.words, amount)
        elif amount:
            record.add(self._asker, "item", expected.words, holding[1], amount)
        expected.amount -= amount
        if expected.amount <= 0:
            del self._expected[holding]

    def _count(self) -> Counter[Holding]:
        game = self.session.game
        holdings = Counter({GOLD: game.farmer.money()})
        carried = game.inventory.items()
        tackle = [each for rod in carried if rod.tool is ToolKind.ROD for each in game.fishing.attachments(rod.slot)]
        for item in (*carried, *tackle):
            holdings[item.id, item.name] += item.stack
        return holdings


def _fate(before: Thing, now: Thing | None) -> str:
    """What became of a thing, or nothing if it stands as it did."""
    was_offering = before.is_harvestable or before.is_collectible
    if now is None or (before.crop and not now.crop):
        return "harvested" if was_offering else "removed"
    if now.stump and not before.stump:
        return "felled"
    return "harvested" if was_offering and not (now.is_harvestable or now.is_collectible) else ""
