"""What needs doing today."""

from collections import Counter
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from wheatstook.companion.memory import Memory
from wheatstook.companion.text import shortened
from wheatstook.engine import ledger
from wheatstook.engine.limits import Protection
from wheatstook.engine.registry import Lane, action
from wheatstook.engine.routines import Routines
from wheatstook.engine.session import Feature, Session
from wheatstook.errors import WheatStookError
from wheatstook.executor import faults
from wheatstook.files import FileError
from wheatstook.model.bundles import NEXT_STEPS, Stage
from wheatstook.model.clock import spoken
from wheatstook.model.outcome import Job, Task, done
from wheatstook.model.things import LITTER, PLANTABLE, Kind
from wheatstook.steps import animals, gifts, machines, seasons
from wheatstook.steps.locations import FARM

LISTED_SEEDS = 8
LISTED_QUESTS = 8
LISTED_CHANCES = 10
LISTED_NOTES = 3
LONGEST_NOTE = 160
SECONDS = 120
DAYS_AWAY = ("today", "tomorrow", "in 2 days")
FORECASTS = {"sun": "sunny", "rain": "rainy", "storm": "stormy", "snow": "snowy", "wind": "windy"}
Report = tuple[str, dict[str, object]]


class SeedTable(Feature):
    """The table of seeds that was last given in words, and on which day."""

    text = ""
    day = 0

    def leave_save(self) -> None:
        self.text = ""


class Section(NamedTuple):
    """Nothing is said when `text` is empty."""

    text: str
    data: Mapping[str, object]


@action(Lane.INSTANT, read_only=True, seconds=SECONDS)
def briefing(session: Session) -> Job:
    """What needs doing today: crops, machines, animals, birthdays, quests, weather, and seeds that can still ripen.

    On a farmhand, places that the game does not keep up to date are reported as unknown.
    """
    lines: list[str] = []
    data: dict[str, object] = {}
    for subject, read in SECTIONS.items():
        try:
            section = yield from read(session)
        except Exception as error:
            # One mod's broken data must not cost the rest.
            faults.report(f"The briefing's part on {subject}", error)
            section = Section(f"{subject.capitalize()}: unknown, because of an error that the SMAPI log shows.", {})
        lines += [section.text] if section.text else []
        data |= section.data
        yield from session.budget.pause()
    return done("\n".join(lines), **data)


def _day(session: Session) -> Task[Section]:
    game = session.game
    clock = session.game.world.clock()
    weather = game.world.weather(FARM)
    yield from session.budget.pause()
    forecast = game.world.forecast().lower()
    text = f"{clock}, {weather}; tomorrow {FORECASTS.get(forecast, forecast)}."
    data: dict[str, object] = {"day": clock.day, "season": clock.season, "weather": weather}
    if festival := game.festivals.today():
        text += f" Festival today: {festival.name}, at {festival.site}, from {spoken(festival.starts)}"
        text += f" to {spoken(festival.ends)}."
        data["festival"] = festival.name
    return Section(text, data)


def _farmer(session: Session) -> Task[Section]:
    game = session.game
    farmer = session.game.farmer.read()
    energy = round(farmer.energy)
    free = game.inventory.free_slots()
    parts = [f"Energy {energy}, health {farmer.health}/{farmer.max_health}, {farmer.money}g. Free slots: {free}."]
    data: dict[str, object] = {"energy": energy, "health": farmer.health, "money": farmer.money, "free_slots": free}
    yield from session.budget.pause()
    if tool := game.inventory.being_upgraded():
        days = max(0, game.shops.upgrade_days() or 0)
        parts.append(f"The {tool.name} is at Clint's, {f'ready in {days}d' if days else 'ready to collect'}.")
        data["upgrading"] = {"tool": tool.name, "days": days}
    return Section(" ".join(parts), data)


def _notes(session: Session) -> Task[Section]:
    memory = Memory(session.folder)
    if not memory.path.exists():
        return Section("", {})
    reader = ThreadPoolExecutor(1)
    reading = reader.submit(memory.notes)
    reader.shutdown(wait=False)
    while not reading.done():
        yield None
    try:
        notes = reading.result()
    except FileError as error:
        return Section(f"The notes cannot be read: {error}", {})
    newest = [shortened(note, LONGEST_NOTE) for note in notes[-LISTED_NOTES:]]
    more = f" ({len(notes) - len(newest)} more in memory)" if len(notes) > len(newest) else ""
    return Section(f"Notes{more}: {' | '.join(newest)}" if newest else "", {})


def _limits(session: Session) -> Task[Section]:
    yield from session.budget.pause()
    try:
        return Section(" ".join(Protection.of(session).in_force().lines()), {})
    except WheatStookError as error:
        return Section(f"Nothing can be spent or changed until the player's limits are known. {error}", {})


def _fields(session: Session) -> Task[Section]:
    game = session.game
    lines: list[str] = []
    fields: dict[str, object] = {}
    sites = [site for site in game.locations.sites() if site.is_field or site.is_home]
    for site in sorted(sites, key=lambda each: (each.name != FARM, each.name)):
        name = site.name
        is_own_field = site.is_field and site.is_home
        if not site.is_live:
            if is_own_field:
                lines.append(f"{name}: unknown until the farmer goes there.")
                fields[name] = "unknown"
            continue
        kinds = (*PLANTABLE, Kind.FRUIT_TREE, *(LITTER if is_own_field else ()))
        counts = Counter[str]()
        ripe = Counter[str]()
        waits: set[int] = set()
        for thing in (yield from game.things.scan(kinds, name=name)):
            # Every save has wild ginger on the island, long before the farmer can go there.
            if thing.crop and thing.crop.is_wild:
                continue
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
    birthdays = session.game.people.birthdays(days=2)
    letters = len(session.game.mail.letters())
    yield from session.budget.pause()
    quests = session.game.quests.journal()
    parts = [f"{each.name}'s birthday is {DAYS_AWAY[each.days_away]}." for each in birthdays]
    parts += [f"Letters waiting: {letters}."] if letters else []
    for quest in quests[:LISTED_QUESTS]:
        state = "Done: quests(do=collect) takes its gold." if quest.is_complete else quest.objective
        parts.append(f"Quest {quest.name}{f' ({quest.days_left} days left)' if quest.days_left else ''}: {state}")
    if notice := session.game.boards.notice():
        parts.append(f"On the board: {notice.objective}" + (f" ({notice.reward}g)" if notice.reward else ""))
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
    viable = yield from seasons.viable_seeds(session)
    clock = session.game.world.clock()
    stacks = {item.id: item.stack for item in session.game.inventory.items()}
    carried = {each.crop.seed_name: stacks[each.crop.seed_id] for each in viable if each.crop.seed_id in stacks}
    best = viable[:LISTED_SEEDS]
    last = SeedTable.of(session)
    text = f"Can still ripen: {'; '.join(map(str, best))}." if best else "No seed can still ripen this season."
    if best and text == last.text and clock.days_played != last.day:
        text = "The same seeds can still ripen: lookup seeds lists them."
    else:
        last.text = text
        last.day = clock.days_played
    text += f" In the bag: {ledger.listed(carried)}." if carried else ""
    days = {each.crop.seed_name: each.crop.days for each in best}
    prices = {each.crop.seed_name: each.cost for each in best if each.cost is not None}
    return Section(text, {"seeds": days, "seed_prices": prices, "seeds_carried": carried})


def _bundles(session: Session) -> Task[Section]:
    stage = session.game.bundles.stage()
    if stage in (Stage.NOTE_UNSEEN, Stage.UNREADABLE):
        return Section(NEXT_STEPS[stage], {})
    if not (chances := (yield from seasons.last_chances(session))):
        return Section("", {})
    more = f" and {len(chances) - LISTED_CHANCES} more" if len(chances) > LISTED_CHANCES else ""
    text = f"For the bundles, and gone next season: {', '.join(chances[:LISTED_CHANCES])}{more}."
    return Section(text, {"this_season_only": chances})


def _routines(session: Session) -> Task[Section]:
    yield from session.budget.pause()
    try:
        routines = Routines.of(session).all()
    except FileError as error:
        return Section(f"No routine runs: {error}", {})
    return Section(f"Routines: {'; '.join(map(str, routines))}." if routines else "", {})


SECTIONS: dict[str, Callable[[Session], Task[Section]]] = {
    "the day": _day,
    "the farmer": _farmer,
    "limits": _limits,
    "notes": _notes,
    "routines": _routines,
    "gifts": _gifts,
    "fields": _fields,
    "machines": _machines,
    "animals": _animals,
    "people": _people,
    "bundles": _bundles,
    "seeds": _seeds,
}


def machine_report(session: Session) -> Task[Report]:
    home = [place for place in session.game.locations.sites() if place.is_home]
    found = [each for each in (yield from machines.read_machines(session, home)) if not each.is_incubator]
    ready = Counter(each.product or each.name for each in found if each.ready)
    idle = Counter(each.name for each in found if each.is_idle)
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
