"""An item: what it is worth, who wants it, where ours are, and every way to get it."""

from collections import Counter

from wheatstook.actions.lookup.subjects import Subject
from wheatstook.engine.session import Session
from wheatstook.executor import faults
from wheatstook.model import finds
from wheatstook.model.answers import Answer, Fact, without_empty
from wheatstook.model.clock import SEASONS, spoken
from wheatstook.model.items import Item
from wheatstook.model.outcome import Task
from wheatstook.model.sources import Growth, Habits, Listing, Process, Spawn, spoken_seasons
from wheatstook.model.trade import GOLD, UPGRADE_SHOP
from wheatstook.steps import recipes, sources
from wheatstook.steps.chests import read_chests
from wheatstook.steps.locations import chosen_places
from wheatstook.steps.wants import wanted

ENERGY_PER_EDIBILITY = 2.5


def tell_item(session: Session, subject: Subject, answer: Answer) -> Task[None]:
    item = subject.stack or session.game.catalogue.sample(subject.key)
    shown = f" ({item.display_name})" if item.display_name != item.name else ""
    facts = [
        item.category_name,
        f"sells for {item.price}g" if item.price > 0 and not item.tool else "",
        f"{round(item.edibility * ENERGY_PER_EDIBILITY)} energy" if item.is_edible else "",
    ]
    answer.say(f"{item.label}{shown}: {', '.join(filter(None, facts)) or 'an item'}.", id=item.id, price=item.price)
    for aspect, tell in ASPECTS.items():
        yield from session.budget.pause()
        try:
            yield from tell(session, item, answer)
        except Exception as error:
            # One mod's broken table must not cost the rest.
            faults.report(f"Looking up {aspect}", error)
            answer.say(f"Unknown, because of an error that the SMAPI log shows: {aspect}.")


def _ours(session: Session, item: Item, answer: Answer) -> Task[None]:
    chests = yield from read_chests(session, (yield from chosen_places(session, None, at_home=True)))
    owned = Counter[str]()
    for place, stacks in (("the bag", session.game.inventory.items()), *((str(each), each.items) for each in chests)):
        owned[place] += sum(each.stack for each in stacks if each.id == item.id and item.flavour in ("", each.flavour))
        yield from session.budget.pause()
    answer.add_counts("Ours", "owned", (+owned).most_common(), "{count} in {name}")
    answer.say("" if owned.total() else "None in the bag or the farm's chests.")


def _wanted(session: Session, item: Item, answer: Answer) -> Task[None]:
    wants = [want for want in (yield from wanted(session)) if want.is_for(item.id, item.category)]
    takers = [f"{want.who} ({want})" if str(want) != item.name else want.who for want in wants]
    answer.add("Wanted by", "wanted_by", [*takers, *(["the museum"] if session.game.museum.lacks(item.id) else [])])


def _recipe(session: Session, item: Item, answer: Answer) -> Task[None]:
    crafting = session.game.crafting
    found = yield from recipes.read_recipes(session, (yield from session.game.sources.recipes(item.id)))
    for index, recipe in enumerate(sorted(found, key=lambda each: not crafting.is_known(each))[:2]):
        yield from session.budget.pause()
        needs = crafting.ingredients(recipe)
        is_known = crafting.is_known(recipe)
        how = yield from recipes.how_learnt(session, recipe)
        facts = {
            "name": recipe.name,
            "kind": "cooking" if recipe.is_cooking else "crafting",
            "ingredients": {each.name: each.needed for each in needs},
            "known": is_known,
            "learn": how,
        }
        named = f" as {recipe.name}" if recipe.name != item.name else ""
        made = f"{'Cooked' if recipe.is_cooking else 'Crafted'}{named} from {recipes.what_it_takes(needs)}."
        answer.say(f"{made} {'The recipe is known.' if is_known else f'Not known yet: it is learnt {how}.'}")
        if not index:
            answer.say("", recipe=facts)


def _grown(session: Session, item: Item, answer: Answer) -> Task[None]:
    game = session.game
    growths = yield from game.sources.growths(item.id)
    if source := next((each for each in growths if each.harvest_id == item.id), None):
        seed = game.catalogue.name(source.seed_id)
        answer.say(f"Grown from {seed}: {_terms(source)}.", grown_from={"seed": seed, **_growth_facts(source)})
    if crop := next((each for each in growths if each.seed_id == item.id != each.harvest_id), None):
        harvest = game.catalogue.sample(crop.harvest_id)
        facts = {"harvest": harvest.name, **_growth_facts(crop)}
        answer.say(f"Grows {harvest.name} ({harvest.price}g): {_terms(crop)}.", grows=facts)


def _terms(growth: Growth) -> str:
    again = f", then every {growth.regrow_days}" if growth.regrow_days > 0 else ""
    return f"{spoken_seasons(growth.seasons)}, {growth.days} days{again}"


def _growth_facts(growth: Growth) -> dict[str, object]:
    return without_empty(seasons=list(growth.seasons), days=growth.days, regrow_days=max(growth.regrow_days, 0) or None)


def _wild(session: Session, item: Item, answer: Answer) -> Task[None]:
    game = session.game
    season = session.game.world.clock().season
    forage, fish = yield from sources.spawns(session, item.id)
    habits = game.sources.habits(item.id)
    answer.add("Forage in", "forage", map(_spawn, _by_place(forage, season)))
    answer.add("Caught in", "caught", (_spawn(each, habits) for each in _by_place(fish, season)))
    if habits:
        answer.say(_bites(habits))
    if vein := finds.MINED.get(item.id):
        facts = {"from": vein.source, "levels": list(vein.levels), "location": finds.entrance(vein.levels)}
        answer.say(f"From {vein.source} on {finds.spoken_levels(vein.levels)}.", mined=facts)
    if source := finds.GATHERED.get(item.id, "artifact spots" if game.catalogue.is_artifact(item.id) else ""):
        answer.say(f"Gathered from {source}.", gathered_from=source)


def _by_place(spawns: list[Spawn], season: str) -> list[Spawn]:
    """One for each location, those in season first. Its rows with further conditions count only if it has no other."""
    merged = []
    for location in dict.fromkeys(each.location for each in spawns):
        here = [each for each in spawns if each.location == location]
        rows = [each for each in here if not each.is_conditional] or here
        merged.append(rows[0]._replace(seasons=tuple(s for s in SEASONS if any(s in each.seasons for each in rows))))
    return sorted(merged, key=lambda each: (season not in each.seasons, each.is_conditional))


def _spawn(spawn: Spawn, habits: Habits | None = None) -> Fact:
    notes = [
        spoken_seasons(spawn.seasons),
        f"from Fishing {spawn.level}" if spawn.level else "",
        "only at times" if spawn.is_conditional else "",
    ]
    facts = without_empty(
        location=spawn.location,
        seasons=list(spawn.seasons),
        hours=habits and habits.hours,
        weather=habits and habits.weather,
    )
    return Fact(f"{spawn.location} ({', '.join(filter(None, notes))})", facts)


def _bites(habits: Habits) -> str:
    if habits.trap_water:
        return f"Caught by a Crab Pot in {habits.trap_water}."
    terms = [
        " and ".join(f"{spoken(start)} to {spoken(end)}" for start, end in habits.hours),
        f"{habits.weather or 'any'} weather",
        f"from Fishing {habits.level}" if habits.level else "",
        f"difficulty {habits.difficulty}",
    ]
    return f"Bites {', '.join(filter(None, terms))}."


def _made(session: Session, item: Item, answer: Answer) -> Task[None]:
    game = session.game
    answer.add("Made in", "made_in", map(_process, (yield from game.sources.processes(item.id))))
    animals = yield from game.catalogue.animals()
    answer.add("From the animals", "animals", [each.name for each in animals if item.id in each.produce])
    answer.add("By a Tapper on the tree of", "tapped", (yield from game.sources.tapped_trees(item.id)))


def _process(process: Process) -> Fact:
    needs = {process.input: process.input_count, **process.fuel} if process.input else {}
    takes = " + ".join(f"{count} {name}".removeprefix("1 ") for name, count in needs.items())
    facts = without_empty(
        machine=process.machine, input=process.input, count=needs.get(process.input), fuel=process.fuel
    )
    return Fact(f"{process.machine} from {takes}" if takes else process.machine, facts)


def _sold(session: Session, item: Item, answer: Answer) -> Task[None]:
    game = session.game
    listings = yield from sources.listings(session, [item.id])
    # The blacksmith's upgrades are worked out from the tools in the bag, and are in no table.
    for shop in (each for each in game.shops.built_in() if each.id == UPGRADE_SHOP and item.tool):
        listings += [Listing(item.id, shop, each, SEASONS) for each in game.shops.stock(shop.id) if each.id == item.id]
    today = [each for each in listings if each.offer]
    others = [each for each in listings if all(each.shop != sure.shop for sure in today)]
    answer.add("Sold by", "sold_by", map(_listing, today))
    answer.add("At times sold by", "sold_at_times", map(_listing, others))


def _listing(listing: Listing) -> Fact:
    shop = listing.shop
    offer = listing.offer
    facts = without_empty(shop=shop.id, location=shop.location)
    if offer is None:
        return Fact(f"{shop} in {spoken_seasons(listing.seasons)}" if listing.seasons != SEASONS else str(shop), facts)
    is_for_gold = offer.currency == GOLD and not offer.barter
    terms = {"price": offer.price} if is_for_gold else {"cost": offer.cost(1)}
    return Fact(f"{shop} {offer.cost(1)}", facts | terms)


def _dropped(session: Session, item: Item, answer: Answer) -> Task[None]:
    monsters = yield from session.game.sources.monsters()
    answer.add("Dropped by", "dropped_by", [each.name for each in monsters if item.id in each.drops])
    answer.add("Found in", "geodes", (yield from session.game.sources.geodes(item.id)))


def _loved(session: Session, item: Item, answer: Answer) -> Task[None]:
    answer.add("Loved by", "loved_by", (yield from session.game.tastes.who_loves(item.id)))


ASPECTS = {
    "what we own": _ours,
    "who wants it": _wanted,
    "recipes": _recipe,
    "crops": _grown,
    "the wild": _wild,
    "machines and animals": _made,
    "shops": _sold,
    "monsters and geodes": _dropped,
    "tastes": _loved,
}
