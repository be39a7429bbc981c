"""Ordering, upgrading, moving and demolishing buildings at Robin's."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Literal

from pydantic import Field

from wheatstook.engine import ledger, policy
from wheatstook.engine.arguments import Name
from wheatstook.engine.record import Record
from wheatstook.engine.witness import Witness
from wheatstook.model import names
from wheatstook.model.buildings import (
    FARMHOUSE,
    HOUSE_NAMES,
    HOUSE_UPGRADES,
    Blueprint,
    Price,
    Structure,
)
from wheatstook.model.clock import TICKS_PER_SECOND
from wheatstook.model.geometry import Tile
from wheatstook.model.losses import LandLoss
from wheatstook.model.outcome import BadRequest, Refusal, Task
from wheatstook.model.things import LITTER
from wheatstook.model.trade import CONSTRUCTION
from wheatstook.steps import carpentry, demolition, keepers, materials, reserves, things, waiting
from wheatstook.steps.chores import Chore, chore
from wheatstook.steps.locations import FARM
from wheatstook.steps.sites import Siting

DETOUR_TO_CLEAR = 60
"""How many steps nearer the house a site must be, to be worth a walk back to the Farm to clear it."""
SITES_OFFERED = 4
Position = Annotated[int, Field(ge=0, le=9999)]
Which = Annotated[str, Field(pattern=r"^\D?\d{1,4}, ?\d{1,4}\D?$")]


@chore(destructive=True)
def build(
    work: Chore,
    building: Name | None = None,
    op: Literal["order", "upgrade", "move", "demolish"] = "order",
    x: Position | None = None,
    y: Position | None = None,
    which: Which | None = None,
    confirm: bool = False,
    wait: bool = False,
) -> Task[str]:
    """At Robin's: order, upgrade, move or demolish a building or the House, with materials from chests. No building:
    list them. x, y: the site's top left, else one is picked. wait: for opening time.

    `order` takes the name of what is wanted, such as Big Coop, and `upgrade` the name of what stands. Among several of
    a kind, `which` is a tile of the one meant, as "12,20". Demolishing a building with anything in it needs `confirm`.
    """
    if (x is None) != (y is None):
        raise BadRequest("Give both x and y, or neither.")
    if building is None:
        if op != "order":
            raise BadRequest("Missing parameter: building", f"Name what to {op}.")
        return (yield from _list(work))
    site = None if x is None or y is None else Tile(x, y)
    meant = Tile(*(int("".join(filter(str.isdecimal, part))) for part in which.split(","))) if which else None
    if site and op in ("upgrade", "demolish"):
        site, meant = None, meant or site
    carpentry.check_carpenter_is_free(work.session)
    visit = Commission(work, site, meant, wait=wait)
    try:
        if op == "move":
            return (yield from visit.move(building))
        if op == "demolish":
            return (yield from visit.demolish(building, confirm=confirm))
        return (yield from visit.order(building, upgrade=op == "upgrade"))
    finally:
        work.game.carpentry.close()


def _list(work: Chore) -> Task[str]:
    buildings = work.game.buildings
    blueprints = yield from buildings.blueprints()
    standing = buildings.standing()
    kinds = {each.type for each in standing}
    offered = [each for each in blueprints if not each.upgrades or each.upgrades in kinds]
    house = [f"House ({price})" for price in HOUSE_UPGRADES[buildings.house_level() :][:1]]
    owned = [f"{each} (unfinished)" if each.days_left else str(each) for each in standing]
    work.facts["prices"] = {each.id: each.price.gold for each in offered}
    return f"Robin builds: {', '.join([*house, *map(str, offered)])}. On the Farm: {', '.join(owned)}."


class Commission:
    """One order, move or demolition. All that can be known is checked before the farmer sets out."""

    def __init__(self, work: Chore, site: Tile | None, meant: Tile | None, *, wait: bool) -> None:
        self._work = work
        self._session = work.session
        self._game = work.game
        self._site = site
        self._meant = meant
        self._wait = wait

    def order(self, wanted: str, *, upgrade: bool) -> Task[str]:
        if names.matching(wanted, HOUSE_NAMES, lambda name: (name,)) or self._is_called(FARMHOUSE, wanted):
            return (yield from self._enlarge_house())
        blueprints = yield from self._game.buildings.blueprints()
        if upgrade and (kind := next((each.type for each in self._standing(wanted)), None)):
            if not (successors := [each for each in blueprints if each.upgrades == kind]):
                raise Refusal(f"A {kind} has no upgrade.")
            if len(successors) > 1:
                raise Refusal(f"A {kind} has several upgrades: {', '.join(map(str, successors))}.", "Order one.")
            return (yield from self._upgrade(successors[0]))
        blueprint = names.find(wanted, blueprints, lambda each: each.names, "building of Robin's", by_part=False)
        if blueprint.upgrades:
            return (yield from self._upgrade(blueprint))
        if upgrade:
            raise Refusal(f"The Farm has no {blueprint.id} to upgrade.", "Order one first.")
        return (yield from self._construct(blueprint))

    def move(self, wanted: str) -> Task[str]:
        session = self._session
        game = self._game
        old = self._the_one(wanted)
        if self._site == old.corner:
            return f"The {old} stands there already."
        if game.buildings.is_ruin(old):
            raise Refusal(f"The {old.type} cannot be moved until it is repaired.")
        lifting = LandLoss(FARM, old.area, "moved", old.type)
        policy.refuse_if_forbidden(session, lifting)
        siting, corner = yield from self._plan_site(old.type, old)
        yield from self._check_hours()
        yield from self._clear(siting, corner)
        yield from carpentry.open_catalogue(session, wait=self._wait)

        def set_down(target: Tile) -> None:
            policy.allow(session, lifting, LandLoss(FARM, old._replace(corner=target).area, "built on"))
            game.carpentry.move(old.corner, target)

        moved = yield from carpentry.on_the_farm(session, "move", self._place(siting, old.type, corner, set_down))
        return f"Moved the {old.type} from {old.corner} to {moved.corner}."

    def demolish(self, wanted: str, *, confirm: bool) -> Task[str]:
        session = self._session
        game = self._game
        doomed = self._the_one(wanted)
        demolition.check_allowed(session, doomed)
        contents = yield from demolition.contents_of(session, doomed)
        policy.refuse_if_forbidden(session, *demolition.losses_of(doomed, contents))
        if contents and not confirm:
            message = f"Demolishing the {doomed} would destroy {ledger.listed(contents)}."
            raise Refusal(message, "Empty it first, or pass confirm=true.", contents=contents)
        yield from carpentry.open_catalogue(session, wait=self._wait)

        def pull_down() -> Task[None]:
            if added := (yield from demolition.contents_of(session, doomed)) - contents:
                raise Refusal(f"The {doomed} has gained {ledger.listed(added)} meanwhile.", "Call this again.")
            policy.allow(session, *demolition.losses_of(doomed, contents))
            game.carpentry.click(doomed.corner)
            if not (yield from waiting.wait_until(lambda: not self._at(doomed.corner), carpentry.LONGEST_FADE)):
                raise Refusal(f"The game did not demolish the {doomed}.", "Somebody may be inside.")
            Record.of(session).add(Witness.of(session).asker(), "thing", "demolished", doomed.type, 1, FARM)

        yield from carpentry.on_the_farm(session, "demolish", pull_down())
        return f"Demolished the {doomed}" + (f", with {ledger.listed(contents)}." if contents else ".")

    def _enlarge_house(self) -> Task[str]:
        session = self._session
        buildings = self._game.buildings
        if (level := buildings.house_level()) >= len(HOUSE_UPGRADES):
            raise Refusal("The house has every upgrade.")
        price = HOUSE_UPGRADES[level]
        purpose = "the house upgrade"
        yield from self._bring_materials(price, purpose)
        yield from carpentry.order_house(session, price, purpose, wait=self._wait)
        days = self._work.facts["days"] = buildings.days_until_house() or 0
        return f"Ordered level {level + 1} of the house for {price}. It is finished in {carpentry.in_days(days)}."

    def _construct(self, blueprint: Blueprint) -> Task[str]:
        session = self._session
        game = self._game
        purpose = f"a {blueprint.id}"
        yield from materials.check(session, blueprint.price, purpose)
        siting, corner = yield from self._plan_site(blueprint.id)
        yield from self._bring_materials(blueprint.price, purpose)
        yield from self._clear(siting, corner)
        yield from carpentry.open_catalogue(session, wait=self._wait)
        price = game.carpentry.turn_to(blueprint.id)

        def pay_and_click(target: Tile) -> None:
            ground = LandLoss(FARM, siting.area(target), "built on")
            policy.allow(session, ground, *materials.losses(price, purpose, game.inventory.items()))
            game.carpentry.click(target)

        new = yield from carpentry.on_the_farm(
            session, "build", self._place(siting, blueprint.id, corner, pay_and_click)
        )
        return f"Ordered a {new} for {price}. {self._when(new)}"

    def _upgrade(self, blueprint: Blueprint) -> Task[str]:
        session = self._session
        game = self._game
        purpose = f"a {blueprint.id}"
        meant = self._meant or self._site
        kin = [each for each in game.buildings.standing() if each.type == blueprint.upgrades]
        if (old := next((each for each in kin if meant is None or each.area.holds(meant)), None)) is None:
            where = f"at {meant}" if meant else "on the Farm"
            raise Refusal(f"A {blueprint.id} is an upgrade of a {blueprint.upgrades}, and there is none {where}.")
        change = LandLoss(FARM, old.area, "upgraded", old.type)
        policy.refuse_if_forbidden(session, change)
        yield from self._bring_materials(blueprint.price, purpose)
        yield from carpentry.open_catalogue(session, wait=self._wait)
        price = game.carpentry.turn_to(blueprint.id)

        def pay_and_click() -> Task[Structure]:
            policy.allow(session, change, *materials.losses(price, purpose, game.inventory.items()))
            game.carpentry.click(old.corner)
            yield None
            if (now := self._at(old.corner)) is None or not (now.days_left or now.type == blueprint.id):
                raise Refusal(f"The game did not upgrade the {old}.")
            return now

        now = yield from carpentry.on_the_farm(session, "build", pay_and_click())
        return f"Ordered a {blueprint.id} in place of the {old}, for {price}. {self._when(now)}"

    def _check_hours(self) -> Task[None]:
        """Before any fetching or clearing, which would be in vain."""
        yield from keepers.check_served(self._session, CONSTRUCTION, wait=self._wait)

    def _bring_materials(self, price: Price, purpose: str) -> Task[None]:
        stores = yield from materials.check(self._session, price, purpose)
        yield from self._check_hours()
        yield from materials.fetch(self._session, price, stores)

    def _plan_site(self, kind: str, moved: Structure | None = None) -> Task[tuple[Siting, Tile]]:
        if (shape := self._game.buildings.shape(kind)) is None:
            raise Refusal(f"The game has no data for a {kind}.")
        siting = Siting(self._session, kind, shape, moved)
        if self._site:
            yield from siting.check(self._site)
            return siting, self._site
        is_near = self._game.world.here() in (FARM, self._game.locations.home())
        return siting, (yield from siting.choose(0 if is_near else DETOUR_TO_CLEAR))

    def _clear(self, siting: Siting, corner: Tile) -> Task[None]:
        if not (litter := (yield from siting.litter(corner))):
            return
        work = self._work
        yield from work.go(FARM)
        remove = partial(things.remove, afford=reserves.check_energy, expendable=LITTER)
        yield from work.work_on(litter, remove, "cleared")
        if left := (yield from siting.litter(corner)):
            raise Refusal(f"The site at {corner} could not be cleared of {left[0].label} at {left[0].tile}.")

    def _place(self, siting: Siting, kind: str, corner: Tile, click: Callable[[Tile], None]) -> Task[Structure]:
        """While the menu shows the farm. An animal may have walked onto the site, and then another is tried."""
        refused = set[Tile]()
        for attempt in range(SITES_OFFERED):
            if attempt and self._site:
                yield from waiting.wait_ticks(3 * TICKS_PER_SECOND)
            elif attempt:
                refused.update(siting.area(corner).tiles())
                corner = yield from siting.choose(None, refused)
            if self._at(corner, kind):
                raise Refusal(f"Somebody else has put a {kind} at {corner}.")
            yield from carpentry.holding_the_lock(self._session, partial(click, corner))
            if now := self._at(corner, kind):
                self._work.facts |= {"x": corner.x, "y": corner.y}
                return now
        raise Refusal(f"The game would not put a {kind} at {corner}.", "An animal or a person may be standing there.")

    def _when(self, building: Structure) -> str:
        days = self._work.facts["days"] = building.days_left
        return f"It is finished in {carpentry.in_days(days)}." if days else "It is ready."

    def _at(self, corner: Tile, kind: str | None = None) -> Structure | None:
        standing = self._game.buildings.standing()
        return next((each for each in standing if each.corner == corner and kind in (None, each.type)), None)

    def _names(self, kind: str) -> tuple[str, ...]:
        return (kind, self._game.locations.building_name(kind), *(HOUSE_NAMES if kind == FARMHOUSE else ()))

    def _is_called(self, kind: str, wanted: str) -> bool:
        return bool(names.matching(wanted, [kind], self._names))

    def _standing(self, wanted: str) -> list[Structure]:
        """Those of that name. With none, Coop also means a Big Coop."""
        standing = [each for each in self._game.buildings.standing() if not self._meant or each.area.holds(self._meant)]
        exact = names.matching(wanted, standing, lambda each: self._names(each.type))
        return exact or names.matching(wanted, standing, lambda each: each.type.split()[-1:])

    def _the_one(self, wanted: str) -> Structure:
        found = self._standing(wanted)
        if not found:
            listing = ", ".join(map(str, self._game.buildings.standing()))
            where = f" at {self._meant}" if self._meant else ""
            raise Refusal(f"The Farm has no {wanted!r}{where}.", f"It has: {listing}.")
        if len(found) > 1:
            tiles = [f"{each.corner.x},{each.corner.y}" for each in found]
            hint = f'Choose one, as in which="{tiles[0]}".'
            raise Refusal(f"The Farm has several: {', '.join(map(str, found))}.", hint, which=tiles)
        return found[0]
