"""What the AI has cost the player, day by day."""

import logging
from typing import Annotated, Literal

from pydantic import Field

from wheatstook.engine.limits import place_name
from wheatstook.engine.save_files import CurrentSave, Entry, SaveFile, Stored
from wheatstook.engine.session import Feature, Session
from wheatstook.files import FileError
from wheatstook.model.clock import Clock, spoken

logger = logging.getLogger(__name__)
KEPT_DAYS = 28
MAXIMUM_LINES = 200
LONGEST_NAME = 80
OVERFLOW = {"gold": "other things", "item": "other items", "thing": "other things"}
LineKind = Literal["gold", "item", "thing"]


class RecordLine(Entry):
    """All that one client's action did of one kind on one day. `time` is that of the first."""

    time: int
    who: str
    action: str
    kind: LineKind
    deed: str
    what: str
    amount: int
    location: str = ""

    @property
    def text(self) -> str:
        if self.kind == "gold":
            return f"spent {self.amount}g on {self.what}"
        verb, _, purpose = self.deed.partition(" for ")
        text = f"{verb} {self.amount} {self.what}"
        if purpose:
            text += f" for {purpose}"
        return f"{text} in {self.location}" if self.location else text

    def __str__(self) -> str:
        return f"{spoken(self.time)}, {self.who} ({self.action}): {self.text}"


class Day(Stored):
    day: int = 0
    """Counted from 1, as `Clock.days_played`."""
    date: str = ""
    entries: Annotated[tuple[RecordLine, ...], Field(max_length=MAXIMUM_LINES + len(OVERFLOW))] = ()

    def total(self, kind: LineKind) -> int:
        return sum(line.amount for line in self.entries if line.kind == kind)

    def __str__(self) -> str:
        items = self.total("item")
        things = self.total("thing")
        return f"{self.date}: spent {self.total('gold')}g, parted with {items} items, removed {things} things."

    def adding(self, line: RecordLine) -> "Day":
        """Past the limit of lines, the totals stay right and the details are lost."""
        place = self._place_of(line)
        if place is None and len(self.entries) >= MAXIMUM_LINES:
            vague = {"who": "anyone", "action": "any", "deed": "lost", "what": OVERFLOW[line.kind], "location": ""}
            place = self._place_of(line := line.model_copy(update=vague))
        entries = list(self.entries)
        if place is None:
            entries.append(line)
        else:
            entries[place] = entries[place].model_copy(update={"amount": entries[place].amount + line.amount})
        return self.model_copy(update={"entries": tuple(entries)})

    def _place_of(self, line: RecordLine) -> int | None:
        def key(each: RecordLine) -> tuple[str, ...]:
            return each.who, each.action, each.kind, each.deed, each.what, each.location

        wanted = key(line)
        alike = (place for place, each in enumerate(self.entries) if each.what == line.what and key(each) == wanted)
        return next(alike, None)


class Record(Feature):
    """The game thread adds to it. Any other may read it, with `off_thread` since that may wait for the disk."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._files = [SaveFile(session, f"record/{number + 1:02}.json", Day) for number in range(KEPT_DAYS)]
        self._days: dict[int, Day] = {}
        self.loaded_at: Clock | None = None
        """What the files hold from this moment on was undone by quitting without saving."""
        self.unsaved: set[int] = set()

    def leave_save(self) -> None:
        self._days = {}
        self.loaded_at = None
        self.unsaved = set()

    def add(self, asker: tuple[str, str], kind: LineKind, deed: str, what: str, amount: int, where: str = "") -> None:
        """`asker` is the client and its action."""
        clock = self.session.status.clock
        who, action, what = (text[:LONGEST_NAME] for text in (*asker, what))
        facts = {"kind": kind, "deed": deed, "what": what, "amount": amount, "location": place_name(where)}
        line = RecordLine.model_validate({"time": clock.time, "who": who, "action": action, **facts})
        today = clock.days_played
        kept = {number: day for number, day in self._days.items() if abs(today - number) < KEPT_DAYS}
        self._days = {**kept, today: self.day(clock).adding(line)}
        self.unsaved.add(today)

    def day(self, clock: Clock) -> Day:
        """The record of that date. It is empty if nothing was lost, or if its file cannot be read."""
        number = clock.days_played
        if known := self._days.get(number):
            return known
        blank = Day(day=number, date=clock.date)
        try:
            stored = self._file_of(number).read()
        except FileError:
            return blank
        loaded = self.loaded_at or self.session.status.clock
        if stored.day != number or number > loaded.days_played:
            return blank
        if number < loaded.days_played:
            return stored
        return stored.model_copy(update={"entries": tuple(each for each in stored.entries if each.time < loaded.time)})

    def days(self) -> tuple[Day, ...]:
        """Today, and the earlier days on which something was lost, newest first."""
        today = self.session.status.clock.days_played
        days = (self.day(Clock.of_day(number)) for number in range(today, max(0, today - KEPT_DAYS), -1))
        return tuple(day for day in days if day.entries or day.day == today)

    def trouble(self, clock: Clock) -> str:
        """Why that day's file cannot be read, or nothing."""
        try:
            self._file_of(clock.days_played).read()
        except FileError as error:
            return str(error)
        return ""

    def save(self, number: int) -> None:
        """Write one day, off the game thread. A file that cannot be read is left alone."""
        folder = CurrentSave.of(self.session).folder
        day = self._days.get(number)
        if folder is None or day is None:
            return
        try:
            self._file_of(number).change(lambda _: self._days.get(number, day))
        except FileError as error:
            logger.warning("The day's record is kept only until the save is closed. %s", error)

    def _file_of(self, number: int) -> SaveFile[Day]:
        """Each day takes the file of the day four weeks before it."""
        return self._files[(number - 1) % KEPT_DAYS]
