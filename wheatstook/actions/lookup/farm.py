"""Buildings, animals and the season's seeds."""

from wheatstook.actions.lookup.subjects import Subject
from wheatstook.engine.session import Session
from wheatstook.model.answers import Answer, Fact, without_empty
from wheatstook.model.outcome import Task
from wheatstook.steps import seasons

LISTED_SEEDS = 16


def tell_building(session: Session, subject: Subject, answer: Answer) -> Task[None]:
    game = session.game
    kind = session.game.catalogue.building(subject.key)
    holds = f", for {kind.animals} animals" if kind.animals else ""
    answer.say(f"{kind.name}: {kind.size[0]} by {kind.size[1]} tiles{holds}.", size=list(kind.size))
    if kind.builder:
        start = f", from a {kind.upgrade_of}" if kind.upgrade_of else ""
        facts = without_empty(cost=kind.cost, days=kind.days, builder=kind.builder, upgrade_of=kind.upgrade_of)
        answer.say(f"{kind.builder} builds it{start} in {kind.days} days for {kind.cost}g.", **facts)
        answer.add_counts("It also takes", "materials", kind.materials.items(), "{count} {name}")
    ours = []
    for place in game.locations.all():
        for each in game.surroundings.buildings(place.name) if place.buildings else ():
            if each.type == kind.name:
                x, y = each.area.left, each.area.top
                ours.append(Fact(f"{place.name} ({x}, {y})", {"location": place.name, "x": x, "y": y}))
        yield from session.budget.pause()
    answer.add("Ours", "owned", ours)
    answer.say("" if ours else "We have none.")
    animals = [each for each in (yield from game.catalogue.animals()) if each.price and each.house == kind.name]
    answer.add("Needed for", "animals", [each.shop_name or each.name for each in animals])


def tell_animal(session: Session, subject: Subject, answer: Answer) -> Task[None]:
    catalogue = session.game.catalogue
    kind = next(each for each in (yield from catalogue.animals()) if each.name == subject.key)
    answer.say(f"{kind.name}: needs a {kind.house}, and grows up in {kind.days_to_mature} days.", house=kind.house)
    if kind.price:
        answer.say(f"Marnie sells it as {kind.shop_name or kind.name} for {kind.price}g.", price=kind.price)
    tool = f", with the {kind.tool}" if kind.tool else ""
    pace = "daily" if kind.days_to_produce == 1 else f"every {kind.days_to_produce} days"
    answer.add(f"Gives {pace}{tool}", "produce", filter(None, map(catalogue.name, kind.produce)))


def tell_seeds(session: Session, subject: Subject, answer: Answer) -> Task[None]:
    seeds = yield from seasons.viable_seeds(session)
    entries = [
        Fact(str(each), without_empty(name=each.crop.seed_name, days=each.crop.days, price=each.cost, shop=each.shop))
        for each in seeds[:LISTED_SEEDS]
    ]
    answer.add("Can still ripen outdoors", "seeds", entries)
    answer.say("" if seeds else "No seed can still ripen outdoors this season.")
