"""Crafting and cooking."""

from wheatstook.engine.arguments import Count, Name
from wheatstook.engine.registry import action
from wheatstook.engine.session import Session
from wheatstook.model import names
from wheatstook.model.chests import Chest
from wheatstook.model.crafting import Recipe
from wheatstook.model.geometry import Tile
from wheatstook.model.outcome import Job, Progress, Refusal, Stop, Task, done
from wheatstook.model.things import Kind
from wheatstook.steps import bag, chests, reserves, waiting, walking

COOKOUT_FIRE = "(BC)278"
LISTED_RECIPES = 80


@action(chore=True)
def craft(session: Session, recipe: Name | None = None, count: Count = 1) -> Job:
    """Craft a known recipe from what is in the bag, or cook one, walking to the kitchen. Without a recipe, list them.

    `count` is how many times to make it. Cooking also draws on the fridge.
    """
    if recipe is None:
        return (yield from _list(session))
    chosen = yield from _find(session, recipe)
    made = yield from _make(session, chosen, count)
    return done(f"{'Cooked' if chosen.is_cooking else 'Crafted'} {made} {chosen.name}.", item=chosen.name)


@action()
def craft_item(session: Session, recipe: Name) -> Job:
    """Make a known recipe once."""
    chosen = yield from _find(session, recipe)
    made = yield from _make(session, chosen, 1)
    return done(f"Made {made} {chosen.name}.", item=chosen.name, quantity=made)


def _known(session: Session) -> Task[list[Recipe]]:
    recipes = []
    for name, is_cooking in session.game.crafting.known():
        recipes.append(session.game.crafting.recipe(name, is_cooking))
        yield from session.budget.pause()
    return recipes


def _find(session: Session, wanted: str) -> Task[Recipe]:
    known = yield from _known(session)
    if found := names.matching(wanted, known, lambda each: (each.name, each.display_name)):
        return found[0]
    # Checked before any match by part, so that "Sprinkler" never spends bars on a Quality Sprinkler.
    if unknown := names.matching(wanted, session.game.crafting.all_names(), lambda name: (name,)):
        raise Refusal(f"The farmer has not learned {unknown[0]}.", "Recipes come with skill levels, or from shops.")
    return names.find(wanted, known, lambda each: (each.name, each.display_name), "known recipe")


def _list(session: Session) -> Job:
    crafting, possible, others = session.game.crafting, dict[str, int](), list[str]()
    for recipe in (yield from _known(session)):
        needs = crafting.ingredients(recipe, _home_fridge(session, recipe))
        if times := min((each.owned // max(each.needed, 1) for each in needs), default=1):
            possible[recipe.name] = times
        else:
            others.append(f"{recipe.name} ({', '.join(f'{each.needed} {each.name}' for each in needs)})")
        yield from session.budget.pause()
    now = ", ".join(f"{name} x{times}" for name, times in possible.items()) or "nothing"
    more = f"; and {len(others) - LISTED_RECIPES} more" if len(others) > LISTED_RECIPES else ""
    later = f" Lacking ingredients: {'; '.join(others[:LISTED_RECIPES])}{more}." if others else ""
    return done(f"Can make now: {now}.{later}", possible=possible)


def _home_fridge(session: Session, recipe: Recipe) -> Chest | None:
    return session.game.chests.fridge(session.game.locations.home()) if recipe.is_cooking else None


def _check_ingredients(session: Session, recipe: Recipe, fridge: Chest | None) -> None:
    needs = session.game.crafting.ingredients(recipe, fridge)
    if missing := {each.name: each.needed - each.owned for each in needs if each.owned < each.needed}:
        description = ", ".join(f"{each.needed} {each.name}" for each in needs)
        lacking = ", ".join(f"{count} {name}" for name, count in missing.items())
        raise Refusal(
            f"{recipe.name} takes {description}. Missing: {lacking}.",
            "Gather it, buy it, or fetch it from a chest.",
            recipe=recipe.name,
            description=description,
            missing=missing,
            stopped=Stop.INGREDIENTS,
        )


def _make(session: Session, recipe: Recipe, count: int) -> Task[int]:
    game, fridge, made = session.game, None, 0
    yield from waiting.settle(session)
    if recipe.is_cooking:
        location, stoves = yield from _kitchen(session)
        fridge = game.chests.fridge(location)
        _check_ingredients(session, recipe, fridge)
        yield from reserves.commute(session, location)
        yield from walking.approach(session, *stoves)

    def work() -> Task[None]:
        nonlocal made
        for _ in range(count):
            _check_ingredients(session, recipe, fridge)
            if not (batch := game.crafting.make(recipe, fridge)):
                raise bag.bag_is_full(recipe.name)
            made += batch
            yield Progress("made", batch)
            yield from session.budget.pause()

    yield from chests.while_locked(session, fridge, work) if fridge else work()
    return made


def _kitchen(session: Session) -> Task[tuple[str, list[Tile]]]:
    """The stove or cookout fire here, or else the stove at home."""
    game = session.game
    for location in dict.fromkeys((game.world.here(), game.locations.home())):
        actions = yield from game.passages.actions(location)
        stoves = [tile for tile, action in actions.items() if action.casefold().split()[:1] == ["kitchen"]]
        things = yield from game.things.scan((Kind.CRAFTED,), name=location)
        if stoves := stoves or [thing.tile for thing in things if thing.id == COOKOUT_FIRE]:
            return location, stoves
    raise Refusal("Cooking needs a kitchen.", "Have Robin upgrade the house, or place a Cookout Kit.")
