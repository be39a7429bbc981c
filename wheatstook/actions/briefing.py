"""What needs doing today."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import NamedTuple

from wheatstook.engine import ledger
from wheatstook.engine.limits import Protection
from wheatstook.engine.registry import Lane, action
from wheatstook.engine.routines import Routines
from wheatstook.engine.session import Session
from wheatstook.errors import WheatStookError
from wheatstook.files import FileError
from wheatstook.model.items import SEED_CATEGORY, CropFacts
from wheatstook.model.outcome import Job, Task, done
from wheatstook.model.things import LITTER, PLANTABLE, Kind
from wheatstook.model.trade import GOLD
from wheatstook.steps import animals, gifts, machines

FIELDS = ("Farm", "Greenhouse")
LISTED_SEEDS = 8
LISTED_QUESTS = 8
Report = tuple[str, dict[str, object]]
SEED_SHOP = "SeedShop"


class Section(NamedTuple):
    """Nothing is said when `text` is empty."""

    text: str
    data: Mapping[str, object]


@action(Lane.INSTANT, read_only=True)
def briefing(session: Session) -> Job:
    """What needs doing today: crops, machines, animals, birthdays, quests, weather, and seeds that can still ripen.

    On a farmhand, places that the game does not keep up to date are reported as unknown.
    """
    lines, data = list[str](), dict[str, object]()
    for read in SECTIONS:
        section = yield from read(session)
        lines += [section.text] if section.text else []
        data |= section.data
        yield from session.budget.pause()
    return done("\n".join(lines), **data)


def _day(session: Session) -> Task[Section]:
    game, clock = session.game, session.game.world.clock()
    weather, energy, money = game.world.weather(FIELDS[0]), round(game.farmer.energy()), game.farmer.money()
    yield from session.budget.pause()
    text = f"{clock}, {weather}; tomorrow {game.world.forecast().lower()}. Energy {energy}, {money}g."
    return Section(
        text, {"day": clock.day, "season": clock.season, "weather": weather, "energy": energy, "money": money}
    )


def _limits(session: Session) -> Task[Section]:
    yield from session.budget.pause()
    try:
        return Section(" ".join(Protection.of(session).in_force().lines()), {})
    except WheatStookError as error:
        return Section(f"Nothing can be spent or changed until the player's limits are known. {error}", {})


def _fields(session: Session) -> Task[Section]:
    game, lines, fields = session.game, list[str](), dict[str, object]()
    for name in filter(game.world.exists, FIELDS):
        if not game.world.is_live(name):
            lines.append(f"{name}: unknown until the farmer goes there.")
            fields[name] = "unknown"
            continue
        counts, ripe, waits = Counter[str](), Counter[str](), set[int]()
        for thing in (yield from game.things.scan((*PLANTABLE, *LITTER, Kind.FRUIT_TREE), name=name)):
            if thing.ready:
                ripe[thing.label] += 1
            elif thing.crop:
                counts["dead" if thing.crop.dead else "growing"] += 1
                waits.update(() if thing.crop.dead else (thing.crop.days_left,))
            elif thing.kind is not Kind.FRUIT_TREE:
                counts["debris" if thing.kind in LITTER else "empty"] += 1
            counts["dry"] += thing.is_thirsty
            yield from session.budget.pause()
        counts["ripe"] = ripe.total()
        if present := +counts:
            words = ", ".join(
                f"{count} {'empty soil' if state == 'empty' else state}" for state, count in present.items()
            )
            soonest = f" The next ripen in {min(waits)}d." if waits else ""
            lines.append(f"{name}: {words}{f' ({ledger.listed(ripe)})' if ripe else ''}.{soonest}")
            fields[name] = dict(present)
    return Section("\n".join(lines), {"fields": fields})


def _people(session: Session) -> Task[Section]:
    birthdays, letters = session.game.people.birthdays(days=2), len(session.game.mail.letters())
    yield from session.budget.pause()
    quests = session.game.quests.journal()
    parts = [f"{each.name}'s birthday is {('today', 'tomorrow', 'in 2 days')[each.days_away]}." for each in birthdays]
    parts += [f"Letters waiting: {letters}."] if letters else []
    for quest in quests[:LISTED_QUESTS]:
        state = "Done: read_mail collects its gold." if quest.is_complete else quest.objective
        parts.append(f"Quest {quest.name}{f' ({quest.days_left} days left)' if quest.days_left else ''}: {state}")
    facts = {
        "birthdays": [each.name for each in birthdays if not each.days_away],
        "letters": letters,
        "quests": [each.name for each in quests],
    }
    return Section(" ".join(parts), {name: value for name, value in facts.items() if value})


def _gifts(session: Session) -> Task[Section]:
    waiting = gifts.waiting_gifts(session)
    yield from session.budget.pause()
    return Section(" ".join(f"{gift}: gather(item='Gift Box') opens it." for gift in waiting), {})


def _machines(session: Session) -> Task[Section]:
    return Section(*(yield from machine_report(session)))


def _animals(session: Session) -> Task[Section]:
    return Section(*(yield from animal_report(session)))


def _seeds(session: Session) -> Task[Section]:
    game, clock, viable = session.game, session.status.clock, list[CropFacts]()
    for seed_id in game.crops.seeds_of(clock.season):
        if (facts := game.crops.facts(seed_id)) and facts.ripens_in_time(clock):
            viable.append(facts)
        yield from session.budget.pause()
    stacks = {item.id: item.stack for item in game.inventory.items()}
    carried = {facts.seed_name: stacks[facts.seed_id] for facts in viable if facts.seed_id in stacks}
    costs = seed_prices(session)
    viable.sort(key=lambda facts: (facts.seed_id not in costs, -facts.price / max(facts.days, 1)))
    best = viable[:LISTED_SEEDS]
    on_sale = {facts.seed_name: costs[facts.seed_id] for facts in best if facts.seed_id in costs}
    text = "; ".join(
        f"{facts.seed_name} {facts.days}d"
        + (f" then every {facts.regrow_days}d" if facts.regrow_days > 0 else "")
        + f", sells {facts.price}g"
        + (f", costs {on_sale[facts.seed_name]}g" if facts.seed_name in on_sale else ", not on sale")
        for facts in best
    )
    text = f"Can still ripen: {text}." if best else "No seed can still ripen this season."
    text += f" In the bag: {ledger.listed(carried)}." if carried else ""
    days = {facts.seed_name: facts.days for facts in best}
    return Section(text, {"seeds": days, "seed_prices": on_sale, "seeds_carried": carried})


def _routines(session: Session) -> Task[Section]:
    yield from session.budget.pause()
    try:
        routines = Routines.of(session).all()
    except FileError as error:
        return Section(f"No routine runs: {error}", {})
    return Section(f"Routines: {'; '.join(map(str, routines))}." if routines else "", {})


SECTIONS: list[Callable[[Session], Task[Section]]] = [
    _day,
    _limits,
    _routines,
    _fields,
    _gifts,
    _machines,
    _animals,
    _people,
    _seeds,
]


def seed_prices(session: Session) -> dict[str, int]:
    """What Pierre asks today, by qualified id."""
    offers = session.game.shops.stock(SEED_SHOP)
    plain = (offer for offer in offers if offer.currency == GOLD and not offer.barter and not offer.is_recipe)
    return {offer.id: offer.price for offer in plain if offer.category == SEED_CATEGORY}


def machine_report(session: Session) -> Task[Report]:
    home = [place for place in session.game.locations.sites() if place.is_home]
    found = [each for each in (yield from machines.read_machines(session, home)) if not each.is_incubator]
    is_empty = session.game.machines.is_empty
    ready = Counter(each.product or each.name for each in found if each.ready)
    idle = Counter(each.name for each in found if each.takes_input and not each.product and is_empty(each))
    working = len(found) - ready.total() - idle.total()
    parts = [f"{state}: {ledger.listed(counts)}" for state, counts in (("ready", ready), ("idle", idle)) if counts]
    parts += [f"{working} working"] if working else []
    counts = {"ready": ready.total(), "idle": idle.total(), "working": working}
    text, data = (f"Machines: {'; '.join(parts)}.", {"machines": counts}) if found else ("", {})
    if unknown := sorted({place.label for place in home if not place.is_live} & {"Greenhouse", "FarmCave"}):
        text = f"{text} Machines in {' and '.join(unknown)}: unknown.".strip()
    return text, dict(data)


def animal_report(session: Session) -> Task[Report]:
    houses = yield from animals.read_houses(session)
    locations = {*(house.location for house in houses), *(house.outside for house in houses)}
    herd = [animal for name in locations for animal in session.game.animals.in_location(name)]
    if not herd:
        return "", {}
    counts = Counter(
        to_pet=sum(not each.was_petted for each in herd), with_produce=sum(bool(each.tool) for each in herd)
    )
    for name in locations:
        indoors = any(house.location == name for house in houses)
        counts["to_pick_up"] += len((yield from animals.lying_produce(session, name, herd, indoors=indoors)))
    for house in houses:
        counts["troughs_to_fill"] += len((yield from animals.empty_troughs(session, house)))
    needs = ", ".join(f"{count} {need.replace('_', ' ')}" for need, count in (+counts).items()) or "all tended"
    hay = session.game.animals.silo_hay(houses[0].location)
    return f"{len(herd)} animals: {needs}. Hay in the silo: {hay}.", {"animals": {**+counts, "hay": hay}}
