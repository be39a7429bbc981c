"""Work at the notes in the Community Center."""

from collections.abc import Callable

from wheatstook.engine import policy
from wheatstook.engine.session import Session
from wheatstook.model import donations
from wheatstook.model.bundles import AREAS, BUNDLES_BEFORE_NOTE, CENTER, CRAFTS_ROOM, VAULT, Bundle
from wheatstook.model.donations import Offering
from wheatstook.model.items import Item
from wheatstook.model.losses import GoldLoss, ItemLoss
from wheatstook.model.outcome import Progress, Refusal, Task
from wheatstook.steps import hands, reserves, travel, waiting, walking
from wheatstook.steps.rewards import OPENING_TICKS, take_rewards

SCENE_START_TICKS = 5
"""A scene begins on an update after the note has closed."""


def read_first_note(session: Session) -> Task[None]:
    yield from reserves.commute(session, CENTER)
    yield from _open_note(session, CRAFTS_ROOM)
    _close_note(session)


class NoteRound:
    """One round of the notes. `spare` gives the carried stacks that may go."""

    def __init__(self, session: Session, spare: Callable[[], list[Item]]) -> None:
        self._session = session
        self._spare = spare
        self.given: list[Item] = []
        self.obstacles: list[Refusal] = []

    def run(self, *, gives: bool, pays: bool, collects: bool) -> Task[None]:
        session = self._session
        notes = self._session.game.notes
        yield from reserves.commute(session, CENTER)
        for area in sorted(AREAS, key=BUNDLES_BEFORE_NOTE.__getitem__):
            if not notes.is_due(area):
                continue
            bundles = [each for each in (yield from session.game.bundles.all()) if each.area == area]
            gives_here = gives and (yield from self._next_offering(area, [])) is not None
            pays_here = pays and any(self._can_pay(each) for each in bundles)
            if gives_here or pays_here or (collects and any(each.has_reward for each in bundles)):
                yield from self._at_note(area, gives=gives, pays=pays_here, collects=collects)
        if collects and session.game.inventory.free_slots() and (chest := notes.missed_rewards()):
            yield from walking.approach_on_foot(session, chest)
            yield from hands.touch(session, chest)
            yield from take_rewards(session)

    def _at_note(self, area: int, *, gives: bool, pays: bool, collects: bool) -> Task[None]:
        session = self._session
        notes = self._session.game.notes
        yield from reserves.check_time(session)
        try:
            yield from _open_note(session, area)
        except (walking.Unreachable, NoteInUse) as obstacle:
            self.obstacles.append(obstacle)
            return
        try:
            refused: list[Offering] = []
            while gives and (offering := (yield from self._next_offering(area, refused))):
                if not (yield from self._give(offering)):
                    refused.append(offering)
                    self.obstacles.append(Refusal(f"The {offering.bundle.name} bundle did not take {offering.want}."))
            if pays:
                yield from self._pay()
            bundles = yield from session.game.bundles.all()
            if collects and any(each.has_reward for each in bundles if each.area == area):
                notes.open_rewards()
                yield from take_rewards(session)
        finally:
            _close_note(session)
        yield from _watch_scenes(session)

    def _next_offering(self, area: int, refused: list[Offering]) -> Task[Offering | None]:
        """Its shares are of the spare stacks as they are on this very tick."""
        bundles = yield from self._session.game.bundles.all()
        passed = [(each.bundle.number, each.want) for each in refused]
        offerings = donations.plan(bundles, self._spare())
        here = (each for each in offerings if each.bundle.area == area)
        return next((each for each in here if (each.bundle.number, each.want) not in passed), None)

    def _give(self, offering: Offering) -> Task[bool]:
        session = self._session
        notes = self._session.game.notes
        stacks = self._spare()
        parts = [stacks[share.position]._replace(stack=share.amount) for share in offering.shares]
        if not notes.turn_to(offering.bundle.number):
            return False
        carried = session.game.inventory.count_same(parts[0])
        policy.allow(session, *(ItemLoss(part, part.stack, "donated") for part in parts))
        notes.deposit([part.slot for part in parts])
        if session.game.inventory.count_same(parts[0]) == carried:
            return False
        self.given += parts
        yield Progress("donated", offering.want.count)
        yield None
        yield from waiting.wait_until(notes.is_at_rest, waiting.LONGEST_ANIMATION)
        return True

    def _can_pay(self, bundle: Bundle) -> bool:
        return 0 < bundle.price <= policy.spendable(self._session)

    def _pay(self) -> Task[None]:
        session = self._session
        notes = self._session.game.notes
        bundles = yield from session.game.bundles.all()
        for bundle in sorted((each for each in bundles if each.area == VAULT), key=lambda each: each.price):
            if self._can_pay(bundle) and notes.turn_to(bundle.number):
                money = session.game.farmer.money()
                policy.allow(session, GoldLoss(bundle.price, f"the {bundle.name} bundle"))
                notes.pay()
                yield Progress("paid", money - session.game.farmer.money())
                yield None
                yield from waiting.wait_until(notes.is_at_rest, waiting.LONGEST_ANIMATION)


class NoteInUse(Refusal):
    """Another player is reading it."""


def _open_note(session: Session, area: int) -> Task[None]:
    notes = session.game.notes
    tiles = yield from notes.tiles(area)
    if not tiles:
        raise walking.Unreachable("This Community Center has no bulletin board where the game has it.")
    tile = yield from walking.approach_on_foot(session, *tiles)
    yield from hands.touch(session, tile)
    if not (yield from waiting.wait_until(notes.is_open, OPENING_TICKS)):
        raise NoteInUse(f"The note at {tile} did not open.", "Another player may be reading it. Try again shortly.")
    # A banner that an earlier visit cut short goes on from this note's first update, and no click counts meanwhile.
    yield None
    yield from waiting.wait_until(notes.is_at_rest, waiting.LONGEST_ANIMATION)


def _close_note(session: Session) -> None:
    if session.game.notes.is_open():
        session.game.menus.close()


def _watch_scenes(session: Session) -> Task[None]:
    """The restoring of an area, and the view's journey to each new note, only freeze the controls."""
    notes = session.game.notes

    def are_all_shown() -> bool:
        return all(notes.is_shown(area) for area in AREAS if notes.is_due(area))

    yield from waiting.wait_ticks(SCENE_START_TICKS)
    yield from travel.get_free(session, travel.Journey())
    yield from waiting.wait_until(are_all_shown, waiting.LONGEST_ANIMATION)
    yield from travel.get_free(session, travel.Journey())
