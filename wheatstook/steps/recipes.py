"""Finding a recipe by name, and saying what it takes and how it is learnt."""

from collections.abc import Iterable

from wheatstook.engine.session import Session
from wheatstook.model import names
from wheatstook.model.clock import DAYS_PER_SEASON, SEASONS, WEEKDAYS
from wheatstook.model.crafting import Ingredient, Recipe
from wheatstook.model.outcome import Task
from wheatstook.model.trade import BUILT_IN_SHOPS

SKILLS = ("Farming", "Fishing", "Foraging", "Mining", "Combat", "Luck")
LISTED_SHOPS = 2
TAUGHT_BY_EVENTS = {
    "Furnace": "from Clint, who comes to the Farm on the morning after the first Copper Ore is found",
    "Cask": "with the cellar, the third upgrade of the house",
    "Ancient Seeds": "by donating an Ancient Seed to the museum",
    "Garden Pot": "from Evelyn, once the greenhouse is repaired",
    "Wild Bait": "from Linus, at 4 hearts",
    "Tea Sapling": "from Caroline, after her scene in the sunroom at 2 hearts",
    "Mini-Jukebox": "from Gus, at 5 hearts",
    "Flute Block": "from Robin, at 6 hearts",
    "Drum Block": "from Robin, at 6 hearts",
    "Statue Of Blessings": "with the mastery of Farming",
    "Challenge Bait": "with the mastery of Fishing",
    "Mystic Tree Seed": "with the mastery of Foraging",
    "Treasure Totem": "with the mastery of Foraging",
    "Heavy Furnace": "with the mastery of Mining",
    "Statue Of The Dwarf King": "with the mastery of Mining",
    "Anvil": "with the mastery of Combat",
    "Mini-Forge": "with the mastery of Combat",
}
"""The game's code and cutscenes teach these, so its tables do not say how."""


def read_recipes(session: Session, entries: Iterable[tuple[str, bool]]) -> Task[list[Recipe]]:
    recipes = []
    for name, is_cooking in entries:
        recipes.append(session.game.crafting.recipe(name, is_cooking))
        yield from session.budget.pause()
    return recipes


def recipes_named(session: Session, wanted: str) -> Task[list[Recipe]]:
    """Those of this whole name, internal or translated, learnt or not. The learnt ones come first."""
    crafting = session.game.crafting
    entries = crafting.everything()
    yield from session.budget.pause()
    # A translated name can be had only by making each recipe.
    candidates = names.matching(wanted, entries, lambda entry: entry[:1]) or entries
    found = names.matching(wanted, (yield from read_recipes(session, candidates)), lambda each: each.names)
    return sorted(found, key=lambda each: not crafting.is_known(each))


def what_it_takes(needs: Iterable[Ingredient]) -> str:
    """Such as `20 Copper Ore, 25 Stone`."""
    return ", ".join(f"{each.needed} {each.name}" for each in needs)


def how_learnt(session: Session, recipe: Recipe) -> Task[str]:
    """Completes "It is learnt ...", as in `at Farming level 2`."""
    crafting = session.game.crafting
    ways = [*_by_rule(crafting.rule(recipe)), *(yield from _from_shops(session, recipe))]
    if week := crafting.week_on_television(recipe):
        seasons, day = divmod(week * len(WEEKDAYS) - 1, DAYS_PER_SEASON)
        years, season = divmod(seasons, len(SEASONS))
        ways.append(f"from the TV on {SEASONS[season]} {day + 1} of an {'even' if years % 2 else 'odd'} year")
    if recipe.name in TAUGHT_BY_EVENTS:
        ways.append(TAUGHT_BY_EVENTS[recipe.name])
    return ", or ".join(ways) or "from a letter, a cutscene, a quest or a special order"


def _by_rule(rule: str) -> list[str]:
    match rule.split():
        case ["default"]:
            return ["from the start"]
        case ["f", villager, hearts]:
            return [f"by mail from {villager}, at {hearts} hearts"]
        case ["s", skill, level]:
            return [f"at {skill} level {level}"]
        case [skill, level] if skill in SKILLS:
            return [f"at {skill} level {level}"]
    return []


def _from_shops(session: Session, recipe: Recipe) -> Task[list[str]]:
    game = session.game
    ways: list[str] = []
    for shop_id in game.crafting.shop_ids():
        if len(ways) < LISTED_SHOPS and game.crafting.is_sold_at(recipe, shop_id):
            yield from session.budget.pause()
            shop = next((str(each) for each in BUILT_IN_SHOPS if each.id == shop_id), shop_id)
            offers = (each for each in game.shops.stock(shop_id) if each.name == f"{recipe.name} Recipe")
            if offer := next(offers, None):
                ways.append(f"by buying {offer.name} at {shop} for {offer.cost(1)}")
            else:
                ways.append(f"at {shop}, {'which sold it' if game.crafting.is_known(recipe) else 'though not today'}")
        yield from session.budget.pause()
    return ways
