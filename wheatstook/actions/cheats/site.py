"""What the cheats that work on the current location share."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

from wheatstook.engine import policy
from wheatstook.engine.ledger import listed
from wheatstook.engine.record import Record
from wheatstook.engine.session import Session
from wheatstook.engine.witness import Witness
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.losses import LandLoss
from wheatstook.model.outcome import Outcome, Progress, Refusal, Stop, Task, done
from wheatstook.model.things import Kind, Thing

if TYPE_CHECKING:
    from wheatstook.game.cheats.loot import Loot

Target = TypeVar("Target", Tile, Thing)
TILLING_FAILURES = ("object_blocking", "terrain_blocking", "already_hoed", "not_tillable")
MISSES = (*TILLING_FAILURES, "kept")
"""Tallies of what was left alone, which are no progress."""
REMOVALS = {
    **dict.fromkeys(("cleared_objects", "mined_count", "nodes_mined", "dug_count"), ("removed", "debris")),
    **dict.fromkeys(("cleared_grass", "cleared_features", "cut_count"), ("removed", "plants")),
    **dict.fromkeys(("cleared_dirt", "cleared_surrounding"), ("removed", "soil")),
    **dict.fromkeys(("harvested", "collected"), ("harvested", "plants")),
}
"""The tallies that go in the day's record: the deed, and what to call the thing where only its tile is known."""


class Worksite:
    """The location that the farmer is in. Each verb of `land` checks its tile again, since the game runs on between
    slices."""

    def __init__(self, session: Session, *, harmless: bool = False) -> None:
        """Protected areas are left alone, unless the work is `harmless`, as watering is."""
        self.session = session
        self._harmless = harmless
        self._here = session.game.world.here()
        self._spared: dict[Area, str] = {}
        self.land = session.game.cheats.land()
        self.counts = Counter[str]()
        self._loot: Loot | None = None

    def things(self, *kinds: Kind) -> Task[list[Thing]]:
        """Everything here of these kinds."""
        return self.session.game.things.scan(kinds)

    def each(self, targets: Iterable[Target], work: Callable[[Target], str | None]) -> Task[None]:
        """Do `work` within the frame budget. It returns the tally to add one to."""
        for target in targets:
            self.require_presence()
            if not self._spares(target) and (tally := work(target)):
                self.counts[tally] += 1
                if tally not in MISSES:
                    self._record(target, tally)
                    yield Progress(tally)
            if self._loot:
                yield from self.session.budget.spread(self._loot.sweep())
            yield from self.session.budget.pause()

    def tiles(self, things: Iterable[Thing], verb: Callable[[Tile], bool], tally: str) -> Task[None]:
        """Count the things on which a verb of `land` succeeds."""
        yield from self.each(things, lambda thing: tally if verb(thing.tile) else None)

    def _spares(self, target: Tile | Thing) -> bool:
        if self._harmless:
            return False
        area = target.area if isinstance(target, Thing) else Area.around(target, 0)
        if reason := policy.objection(self.session, LandLoss(self._here, area, "changed")):
            self._spared[area] = reason
        return reason is not None

    def _record(self, target: Tile | Thing, tally: str) -> None:
        """A verb of `land` succeeds only if the game shows the change."""
        if removal := REMOVALS.get(tally):
            deed, kind = removal
            what = target.label if isinstance(target, Thing) else kind
            Record.of(self.session).add(Witness.of(self.session).asker(), "thing", deed, what, 1, self._here)

    def require_leave(self) -> None:
        """Refuse if a limit is why nothing was done."""
        if self._spared and all(tally in MISSES for tally in +self.counts):
            raise policy.Forbidden(next(iter(self._spared.values())), policy.LIFTING, stopped=Stop.PROTECTED)

    def require_presence(self) -> None:
        """The game drops loot in the farmer's location, wherever it came from."""
        if not self.land.is_current():
            raise Refusal(f"The farmer left {self.land.name}.")

    @contextmanager
    def looting(self) -> Iterator["Loot"]:
        """Put the game's drops in the bag. What does not fit lands at the farmer's feet, also on being cancelled."""
        self._loot = loot = self.land.loot()
        try:
            yield loot
        finally:
            loot.finish()

    def report(self, message: str, *tallies: str, **data: object) -> Outcome:
        """`message` may name tallies in braces. The data holds `tallies`, the location and any loot."""
        counts = {tally: self.counts[tally] for tally in tallies}
        message = f"{self.land.name}: {message.format_map(self.counts)}"
        loot: dict[str, object] = {}
        if self._loot:
            loot = {"collected": dict(self._loot.collected), "dropped": dict(self._loot.dropped)}
            message += f" Got {listed(self._loot.collected)}." if self._loot.collected else ""
            if self._loot.dropped:
                message += f" The bag is full, so {listed(self._loot.dropped)} now lie at the farmer's feet."
        if self._spared:
            message += f" Left {len(self._spared)} protected. {next(iter(self._spared.values()))}"
            data["protected"] = len(self._spared)
        return done(message, **{**counts, **loot, "location": self.land.name, **data})
