"""What needs doing today."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import NamedTuple

from wheatstook.actions import ledger
from wheatstook.actions.economy import reports
from wheatstook.actions.registry import Lane, action
from wheatstook.actions.session import Session
from wheatstook.model.items import CropFacts
from wheatstook.model.outcome import Job, Task, done
from wheatstook.model.things import LITTER, PLANTABLE, Kind

FIELDS = ("Farm", "Greenhouse")
LISTED_SEEDS = 8
LISTED_QUESTS = 8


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
    people = session.game.people
    birthdays, letters = people.birthdays(days=2), len(people.letters())
    yield from session.budget.pause()
    quests = people.quests()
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


def _machines(session: Session) -> Task[Section]:
    return Section(*(yield from reports.machine_report(session)))


def _animals(session: Session) -> Task[Section]:
    return Section(*(yield from reports.animal_report(session)))


def _seeds(session: Session) -> Task[Section]:
    game, clock, viable = session.game, session.status.clock, list[CropFacts]()
    for seed_id in game.crops.seeds_of(clock.season):
        if (facts := game.crops.facts(seed_id)) and facts.ripens_in_time(clock):
            viable.append(facts)
        yield from session.budget.pause()
    stacks = {item.id: item.stack for item in game.inventory.items()}
    carried = {facts.seed_name: stacks[facts.seed_id] for facts in viable if facts.seed_id in stacks}
    costs = reports.seed_prices(session)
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


SECTIONS: list[Callable[[Session], Task[Section]]] = [
    _day,
    _fields,
    _machines,
    _animals,
    _people,
    _seeds,
]
