"""Buying farm animals from Marnie, and selling them where they stand."""

from functools import cache

from wheatstook.engine import policy
from wheatstook.engine.record import Record
from wheatstook.engine.session import Session
from wheatstook.engine.witness import Witness
from wheatstook.model import names
from wheatstook.model.animals import ANIMAL_BEDTIME, Animal, Stock
from wheatstook.model.buildings import Structure
from wheatstook.model.clock import spoken
from wheatstook.model.geometry import Area
from wheatstook.model.losses import GoldLoss, LandLoss
from wheatstook.model.outcome import Job, Progress, Refusal, Task, done, partial
from wheatstook.model.trade import ANIMALS, Offer
from wheatstook.steps import trade, waiting, walking
from wheatstook.steps.animals import is_asleep, pet, read_houses
from wheatstook.steps.locations import FARM
from wheatstook.steps.machines import enter_and_hatch
from wheatstook.steps.menus import hear_out
from wheatstook.steps.shops import open_counter

CHASES = 20
TICKS_BETWEEN_CHASES = 30


def buy(session: Session, offer: Offer, count: int, *, wait: bool) -> Job:
    livestock = session.game.livestock
    bought: list[str] = []
    if building := livestock.lacking_building(offer.id):
        hint = _wait_for_robin(session) or "Order one with build."
        raise Refusal(f"Marnie sells a {offer.name} only to a farm with a {building}.", hint)
    before = session.game.farmer.money()
    try:
        for _ in range(count):
            trade.check_gold(session, offer.price, f"a {offer.name}")
            _home_for(session, offer)
            yield from open_counter(session, ANIMALS, livestock.is_open, wait=wait)
            bought.append((yield from _buy_one(session, offer)))
    finally:
        livestock.close()
    return done(f"Bought {count} {offer.name} for {before - session.game.farmer.money()}g: {', '.join(bought)}.")


def _home_for(session: Session, offer: Offer) -> Structure:
    game = session.game
    houses = (each for each in game.buildings.standing() if each.interior)
    if home := next((each for each in houses if game.livestock.room_for(offer.id, each)), None):
        return home
    hint = _wait_for_robin(session) or "Upgrade or order one with build."
    raise Refusal(f"No building has room for another {offer.name}.", hint)


def _wait_for_robin(session: Session) -> str | None:
    """She takes no other order meanwhile, and what she is at may be the very house that is wanted."""
    site = next((each for each in session.game.buildings.standing() if each.days_left), None)
    return f"Robin's work on the {site} is finished in {site.days_left}d: wait for that first." if site else None


def _buy_one(session: Session, offer: Offer) -> Task[str]:
    """From the open menu. Gives its name and its home."""
    livestock = session.game.livestock
    yield from waiting.wait_until(lambda: not session.game.farmer.is_warping(), waiting.LONGEST_ANIMATION)
    if not livestock.pick(offer.id):
        raise Refusal(f"Marnie would not sell a {offer.name}.")
    if not (yield from waiting.wait_until(livestock.shows_farm, waiting.LONGEST_ANIMATION)):
        raise Refusal("Marnie's menu did not show the farm.", "Call this again.")
    home = _home_for(session, offer)
    policy.allow(session, GoldLoss(livestock.price(), f"a {offer.name}"))
    if (name := livestock.settle(home.corner)) is None:
        raise Refusal(f"The game would not put a {offer.name} in the {home}.")
    yield Progress("bought")
    yield from waiting.wait_until(lambda: not livestock.is_open(), waiting.LONGEST_ANIMATION)
    yield from hear_out(session)
    return f"{name} ({home})"


def named(session: Session, wanted: str) -> Task[list[Stock]]:
    """The animal of that name, or else those of that species, the cheapest first."""
    livestock = session.game.livestock
    herd: list[Stock] = []
    shop_name = cache(livestock.shop_name)
    for location in (yield from _pastures(session)):
        for animal in session.game.animals.in_location(location):
            stock = livestock.appraise(animal)
            herd.append(stock._replace(kinds=(*stock.kinds, shop_name(animal.species))))
            yield from session.budget.pause()
    found = names.matching(wanted, herd, lambda each: (each.animal.name,))
    return sorted(found or names.matching(wanted, herd, lambda each: each.kinds), key=lambda each: each.price)


def sell(session: Session, herd: list[Stock], count: int) -> Job:
    """The first so many of them that no limit protects."""
    free = [each for each in herd if not policy.objection(session, *_losses(session, each.animal))] or herd
    before = session.game.farmer.money()
    sold: list[str] = []
    for animal, _, _ in free[:count]:
        policy.refuse_if_forbidden(session, *_losses(session, animal))
        yield from _sell_one(session, animal)
        sold.append(f"{animal.name} ({animal.species})")
        yield Progress("sold")
    earned = session.game.farmer.money() - before
    message = f"Sold {', '.join(sold)} for {earned}g."
    if len(sold) < count:
        return partial(f"{message} There is no other that may be sold.", earned=earned)
    return done(message, earned=earned)


def _losses(session: Session, animal: Animal) -> list[LandLoss]:
    """An animal is protected with the ground that it stands on, and with its home."""
    homes = [(FARM, each.area) for each in session.game.buildings.standing() if each.interior == animal.home]
    inside = [(animal.home, policy.EVERYWHERE)] if animal.home else []
    places = [(animal.location, Area.around(animal.tile, 0)), *(homes if animal.home else []), *inside]
    return [LandLoss(location, area, "sold", animal.name) for location, area in places]


def _pastures(session: Session) -> Task[list[str]]:
    houses = yield from read_houses(session)
    return list(dict.fromkeys(name for house in houses for name in (house.location, house.outside)))


def _find(session: Session, animal: Animal) -> Task[Animal]:
    for location in (yield from _pastures(session)):
        if now := session.game.animals.again(animal._replace(location=location)):
            return now
    raise Refusal(f"{animal.name} is nowhere to be seen.")


def _sell_one(session: Session, animal: Animal) -> Task[None]:
    """The second pat of a day opens the animal's menu."""
    game = session.game
    for _ in range(CHASES):
        animal = yield from _find(session, animal)
        if is_asleep(session, animal):
            raise Refusal(f"{animal.name} is asleep.", f"Animals can be sold until {spoken(ANIMAL_BEDTIME)}.")
        if animal.location != game.world.here():
            yield from enter_and_hatch(session, animal.location)
        elif not Area.around(game.farmer.tile(), 1).holds(animal.tile):
            try:
                yield from walking.approach(session, animal.tile)
            except walking.Unreachable:
                yield from waiting.wait_ticks(TICKS_BETWEEN_CHASES)
        else:
            yield from pet(session, animal)
            if game.livestock.is_on_screen(animal):
                return _confirm_sale(session, animal)
    raise Refusal(f"The farmer could not get to {animal.name}.", "Try again shortly.")


def _confirm_sale(session: Session, animal: Animal) -> None:
    game = session.game
    before = session.game.farmer.money()
    try:
        policy.allow(session, *_losses(session, animal))
        game.livestock.sell_on_screen()
    finally:
        game.livestock.leave_animal()
    if game.farmer.money() == before and game.livestock.appraise(animal).price:
        raise Refusal(f"The game did not sell {animal.name}.")
    what = f"{animal.species} {animal.name}"
    Record.of(session).add(Witness.of(session).asker(), "thing", "sold", what, 1, animal.location)
