"""Giving to the Community Center and the museum."""

from collections.abc import Sequence
from typing import Literal

from wheatstook.engine import policy
from wheatstook.engine.arguments import Name
from wheatstook.engine.registry import action
from wheatstook.engine.session import Session
from wheatstook.model import donations, stacks
from wheatstook.model.bundles import AREAS, NEXT_STEPS, VAULT, Bundle, Stage
from wheatstook.model.chests import Chest
from wheatstook.model.items import Item
from wheatstook.model.losses import ItemLoss
from wheatstook.model.outcome import Job, Outcome, Progress, Refusal, Stop, Task, done, partial
from wheatstook.model.wants import Want, remainder, set_aside
from wheatstook.steps import museum, routes
from wheatstook.steps.bundles import NoteRound, read_first_note
from wheatstook.steps.chests import Errand, Order, disturbing, read_chests
from wheatstook.steps.locations import chosen_places
from wheatstook.steps.wants import readable_bundles

LISTED_BUNDLES = 3
ROOM_HINT = "Make room in the bag, then call this again."


@action(chore=True, destructive=True)
def donate(session: Session, to: Literal["all", "bundles", "museum", "vault"] = "all", item: Name | None = None) -> Job:
    """Bring the bundles and the museum what they want, from bag and chests, and take rewards. all skips the vault.

    `item` gives only that item. What a quest needs stays, and so does what a bundle needs when the museum wants it too,
    unless it is named. One call makes one trip. While the chests hold more than the bag can carry, the bundles' rewards
    are left for the last trip. Before the bundles can be read, it reads the first note and says what comes next.
    """
    trip = Trip(session, to, item)
    yield from trip.take_stock()
    yield from trip.fetch()
    for leg in (trip.to_museum, trip.to_center):
        try:
            yield from leg()
        except routes.NoRoute as obstacle:
            trip.obstacles.append(obstacle)
    return (yield from trip.outcome())


class Trip:
    def __init__(self, session: Session, to: str, only: str | None) -> None:
        self.session = session
        self.game = session.game
        self.to = to
        self.only = only
        self.named: set[str] = set()
        """The ids that `only` means."""
        self.chests: list[Chest] = []
        self.before: list[Bundle] = []
        self.restored_before: list[int] = []
        self.promised: list[Want] = []
        """To quests."""
        self.has_more = False
        """Whether the chests hold more than the bag had room for."""
        self.lines: list[str] = []
        self.obstacles: list[Refusal] = []
        self.has_acted = False

    def take_stock(self) -> Task[None]:
        session = self.session
        self.before = yield from readable_bundles(session)
        self.restored_before = [area for area in AREAS if self.before and self.game.notes.is_restored(area)]
        self.promised = [quest.want for quest in self.game.quests.journal() if quest.want]
        if self.to != "vault":
            self.chests = yield from read_chests(session, (yield from chosen_places(session, None, at_home=True)))
        if self.only:
            owned = [*self.game.inventory.items(), *(item for chest in self.chests for item in chest.items)]
            self.named = {item.id for item in stacks.named(self.only, owned, "item in the bag or the chests")}

    def fetch(self) -> Task[None]:
        """As many whole ingredients and pieces as the bag has room for, those for the first notes first."""
        carried = self.game.inventory.items()
        stored = yield from self._stored()
        stock = self._spare([*carried, *stored])
        offerings = donations.within_reach(self.before, donations.plan(self._to_fill(self.before), stock))
        yield from self.session.budget.pause()
        loads = [[(share.position, share.amount) for share in each.shares] for each in offerings]
        loads += [[(position, 1)] for position in self._pieces(stock)]
        yield from self.session.budget.pause()
        room = self.game.inventory.free_slots()
        packed = list(carried)
        orders: list[Order] = []
        for load in loads:
            parts = [(stock[position], amount) for position, amount in load if position >= len(carried)]
            new = [item for item, _ in parts if not any(map(item.is_same, packed))]
            if len(new) > room:
                self.has_more = True
                continue
            room -= len(new)
            packed += new
            orders += [Order(item.label, [item], amount) for item, amount in parts]
            yield from self.session.budget.pause()
        errand = Errand(self.session, orders)
        yield from errand.fetch([chest for chest in self.chests if not self._is_protected(chest)])
        self.obstacles += errand.obstacles

    def _stored(self) -> Task[list[Item]]:
        """What the chests hold that anyone wants. What a limit keeps back is noted."""
        wants = [want for bundle in self._to_fill(self.before) for want in bundle.wants]
        found: list[Item] = []
        ids = {want.item_id for want in wants}
        categories = [want for want in wants if not want.item_id]

        def is_wanted(item: Item) -> bool:
            if self.only and item.id not in self.named:
                return False
            is_for_bundle = item.id in ids or any(want.accepts(item) for want in categories)
            return is_for_bundle or (self.to in ("all", "museum") and self.game.museum.lacks(item.id))

        protected = {item.name for item in self.game.inventory.items() if is_wanted(item) and self._is_kept(item)}
        for chest in self.chests:
            useful = list(filter(is_wanted, chest.items))
            if self._is_protected(chest):
                protected.update([f"the {chest}"] if useful else [])
            else:
                protected.update(item.name for item in useful if self._is_kept(item))
                found += useful
            yield from self.session.budget.pause()
        if protected:
            self.obstacles.append(policy.forbidden(f"Left as protected: {', '.join(sorted(protected))}."))
        return found

    def _is_kept(self, item: Item) -> bool:
        return policy.objection(self.session, ItemLoss(item, 1, "donated")) is not None

    def _is_protected(self, chest: Chest) -> bool:
        return policy.objection(self.session, disturbing(chest, "emptied")) is not None

    def _to_fill(self, bundles: list[Bundle]) -> list[Bundle]:
        return bundles if self.to in ("all", "bundles") else []

    def _spare(self, stock: Sequence[Item]) -> list[Item]:
        """The same stacks, each cut down to what may be given."""
        if self.only:
            allowed = [item if item.id in self.named else item._replace(stack=0) for item in stock]
        else:
            allowed = remainder(stock, set_aside(self.promised, stock))
        return [item._replace(stack=0) if item.stack and self._is_kept(item) else item for item in allowed]

    def _carried(self) -> list[Item]:
        return self._spare(self.game.inventory.items())

    def _pieces(self, stock: list[Item]) -> list[int]:
        """The position of one stack for each piece that the museum lacks, and that no bundle would take."""
        if self.to not in ("all", "museum"):
            return []
        lacking = {item_id for item_id in {item.id for item in stock if item.stack} if self.game.museum.lacks(item_id)}
        if lacking and not self.only:
            offerings = donations.plan(self.before, stock)
            stock = remainder(stock, [share for each in offerings for share in each.shares])
        first: dict[str, int] = {}
        for position, item in enumerate(stock):
            if item.stack and item.id in lacking:
                first.setdefault(item.id, position)
        return list(first.values())

    def to_museum(self) -> Task[None]:
        def next_piece() -> Item | None:
            carried = self._carried()
            return next((carried[position] for position in self._pieces(carried)), None)

        given: list[Item] = []
        if next_piece():
            yield from museum.give_pieces(self.session, next_piece, given)
            self.lines.append(f"Gave the museum {stacks.listed(given)}: it has {self.game.museum.pieces()} pieces.")
        if given or self.to == "museum":
            bag = self.game.inventory.items()
            if left := (yield from museum.collect_rewards(self.session)):
                self.obstacles.append(Refusal(f"Rewards left with Gunther: {left}.", ROOM_HINT, stopped=Stop.BAG))
            self.has_acted |= bool(given) or bag != self.game.inventory.items()
        if not given and self.to in ("all", "museum"):
            self.lines.append("Nothing to spare is new to the museum.")

    def to_center(self) -> Task[None]:
        session = self.session
        bundles = self.before
        if self.to == "museum":
            return
        if self.game.bundles.stage() is Stage.NOTE_UNSEEN:
            yield from read_first_note(session)
            yield Progress("notes_read")
            self.has_acted = True
            self.lines.append("Found the first note in the Community Center.")
        if (stage := self.game.bundles.stage()) is not Stage.READABLE:
            self.lines.append(NEXT_STEPS[stage])
            return
        offerings = donations.plan(self._to_fill(bundles), self._carried())
        gives = bool(donations.within_reach(bundles, offerings))
        pays = self.to == "vault" and self._check_vault()
        collects = not self.has_more
        has_rewards = collects and self.game.inventory.free_slots() and any(each.has_reward for each in bundles)
        if gives or pays or has_rewards:
            visit = NoteRound(session, self._carried)
            yield from visit.run(gives=gives, pays=pays, collects=collects)
            self.obstacles += visit.obstacles
            self.lines += [f"Gave the bundles {stacks.listed(visit.given)}."] if visit.given else []
        elif self.to != "vault":
            self.lines.append("Nothing to spare fits a bundle that can be reached.")
            if locked := dict.fromkeys(each.bundle.name for each in offerings):
                self.lines.append(f"Finishing bundles in the open rooms unlocks {', '.join(locked)}.")

    def _check_vault(self) -> bool:
        """Whether any of it can be paid for now."""
        prices = [each.price for each in self.before if each.price]
        if prices and not self.game.notes.is_due(VAULT):
            raise Refusal("The vault has no note until four other bundles are finished.")
        return any(price <= policy.spendable(self.session) for price in prices)

    def outcome(self) -> Task[Outcome]:
        now = yield from readable_bundles(self.session)
        facts: dict[str, object] = {"stage": self.game.bundles.stage().name.lower()}
        if now and self.to != "museum":
            facts |= self._report(now)
        if self.has_more:
            hint = "Call this again." if self.has_acted else ROOM_HINT
            more = Refusal("The chests hold more than the bag could carry.", hint, stopped=Stop.BAG)
            self.obstacles.insert(0, more)
        message = " ".join([*self.lines, *(each.message for each in self.obstacles)])
        if not self.obstacles:
            return done(message, **facts)
        first = self.obstacles[0]
        if self.has_acted:
            return partial(message, first.hint, **first.data, **facts)
        return Refusal(message, first.hint, **first.data, **facts).outcome()

    def _report(self, now: list[Bundle]) -> dict[str, object]:
        self.has_acted |= now != self.before
        was_open = {each.number for each in self.before if each.slots_left}
        finished = [each.name for each in now if each.number in was_open and not each.slots_left]
        areas = {each.area: each.area_name for each in now if each.area not in self.restored_before}
        restored = [name for area, name in areas.items() if self.game.notes.is_restored(area)]
        left = [each for each in now if each.slots_left]
        self.lines += [f"Finished: {', '.join(finished)}."] if finished else []
        self.lines += [f"Restored: {', '.join(restored)}."] if restored else []
        self.lines.append(f"{len(now) - len(left)} of {len(now)} bundles are done.")
        open_now = [each for each in left if self.game.notes.is_due(each.area) and not each.price]
        if not self.has_more and self.to != "vault":
            nearest = sorted(open_now, key=lambda each: each.slots_left)[:LISTED_BUNDLES]
            self.lines += [f"{each.name} needs {each.needs}." for each in nearest]
        if (owed := [each.price for each in left if each.price]) and self.game.notes.is_due(VAULT):
            self._report_vault(owed)
        rewards = sum(each.has_reward for each in now)
        if rewards and not self.has_more:
            self.obstacles.append(Refusal(f"Rewards left waiting: {rewards}.", ROOM_HINT, stopped=Stop.BAG))
        return {"finished": finished, "bundles_left": len(left), "rewards_waiting": rewards}

    def _report_vault(self, owed: list[int]) -> None:
        message = f"The vault still takes {', '.join(f'{price}g' for price in owed)}"
        if self.to != "vault":
            self.lines.append(f'{message}, with to="vault".')
        elif self.game.farmer.money() >= min(owed):
            self.obstacles.append(policy.forbidden(f"{message}, which would take gold below the protected floor."))
        else:
            self.obstacles.append(Refusal(f"{message}.", "Earn more gold first.", stopped=Stop.MONEY))
