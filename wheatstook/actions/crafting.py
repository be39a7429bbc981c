"""Crafting and cooking."""

from wheatstook.engine import ledger, policy
from wheatstook.engine.arguments import Count, Name
from wheatstook.engine.registry import action
from wheatstook.engine.session import Session
from wheatstook.model import names, stacks
from wheatstook.model.chests import Chest
from wheatstook.model.crafting import Ingredient, Recipe
from wheatstook.model.items import Item
from wheatstook.model.losses import ItemLoss, Loss
from wheatstook.model.outcome import Job, Progress, Refusal, Stop, Task, done
from wheatstook.steps import bag, chests, kitchens, recipes, waiting
from wheatstook.steps.locations import chosen_places

LISTED_RECIPES = 80
LISTED_CHESTS = 3


@action(chore=True)
def craft(session: Session, recipe: Name | None = None, count: Count = 1) -> Job:
    """Craft or cook a known recipe, fetching from the farm's chests and walking to the kitchen. No recipe: list them.

    `count` is how many times to make it. With no kitchen, it lights a carried Cookout Kit. For a recipe not yet learnt,
    it says how that is done.
    """
    if recipe is None:
        return (yield from _list(session))
    chosen = yield from _find(session, recipe)
    made = yield from Making(session, chosen).run(count, may_fetch=True)
    return done(f"{'Cooked' if chosen.is_cooking else 'Crafted'} {made} {chosen.name}.", item=chosen.name)


@action()
def craft_item(session: Session, recipe: Name) -> Job:
    """Make a known recipe once."""
    chosen = yield from _find(session, recipe)
    made = yield from Making(session, chosen).run(1, may_fetch=False)
    return done(f"Made {made} {chosen.name}.", item=chosen.name, quantity=made)


def _find(session: Session, wanted: str) -> Task[Recipe]:
    crafting = session.game.crafting
    # Whole names come before any match by part, so that "Sprinkler" never spends bars on a Quality Sprinkler.
    if not (found := (yield from recipes.recipes_named(session, wanted))):
        known = yield from recipes.read_recipes(session, crafting.known())
        return names.find(wanted, known, lambda each: each.names, "known recipe")
    if crafting.is_known(recipe := found[0]):
        return recipe
    takes = recipes.what_it_takes(crafting.ingredients(recipe))
    how = yield from recipes.how_learnt(session, recipe)
    raise Refusal(f"The farmer has not learned {recipe.name}, which takes {takes}.", f"It is learnt {how}.")


def _stores(session: Session) -> Task[list[Chest]]:
    """The chests that crafting draws on: those on the farm and here, unless protected."""
    found = yield from chests.read_chests(session, (yield from chosen_places(session, None, at_home=True)))
    return [each for each in found if not policy.objection(session, chests.disturbing(each, "emptied"))]


def _batches(needs: list[Ingredient], stored: list[Item]) -> int:
    """How often the recipe can be made from what is owned and these stacks."""
    in_all = ((each, each.owned + stacks.total(filter(each.is_met_by, stored))) for each in needs)
    return min((count // max(each.needed, 1) for each, count in in_all), default=1)


def _list(session: Session) -> Job:
    crafting = session.game.crafting
    possible: dict[str, int] = {}
    others: list[str] = []
    stored = [item for each in (yield from _stores(session)) for item in each.items]
    for recipe in (yield from recipes.read_recipes(session, crafting.known())):
        needs = crafting.ingredients(recipe)
        if times := _batches(needs, stored):
            possible[recipe.name] = times
        else:
            others.append(f"{recipe.name} ({recipes.what_it_takes(needs)})")
        yield from session.budget.pause()
    now = ", ".join(f"{name} x{times}" for name, times in possible.items()) or "nothing"
    more = f"; and {len(others) - LISTED_RECIPES} more" if len(others) > LISTED_RECIPES else ""
    later = f" Lacking ingredients: {'; '.join(others[:LISTED_RECIPES])}{more}." if others else ""
    return done(f"Can make now: {now}.{later}", possible=possible)


class Making:
    """One recipe, made some number of times."""

    def __init__(self, session: Session, recipe: Recipe) -> None:
        self._session = session
        self._game = session.game
        self._recipe = recipe
        self._deed = f"used for {recipe.name}"
        self._fridge: Chest | None = None
        """The one beside the stove, which the game cooks from directly."""
        self._obstacles: list[Refusal] = []
        self._made = 0

    def run(self, count: int, *, may_fetch: bool) -> Task[int]:
        """Gives how many items that made."""
        session = self._session
        kitchen = None
        yield from waiting.settle(session)
        if self._recipe.is_cooking and (kitchen := (yield from kitchens.find_kitchen(session))):
            fridge = self._game.chests.fridge(kitchen.location)
            if fridge and not policy.objection(session, chests.disturbing(fridge, "emptied")):
                self._fridge = fridge
        if may_fetch and _batches(self._needs(), []) < count:
            yield from self._fetch(count)
        yield from self._check_ingredients()
        if self._recipe.is_cooking:
            policy.refuse_if_forbidden(session, *self._losses())
            yield from kitchens.go_to_kitchen(session, kitchen)
        if self._fridge:
            yield from chests.while_locked(session, self._fridge, lambda: self._make(count))
        else:
            yield from self._make(count)
        return self._made

    def _needs(self) -> list[Ingredient]:
        return self._game.crafting.ingredients(self._recipe, self._fridge)

    def _is_fridge(self, chest: Chest) -> bool:
        return self._fridge is not None and (chest.location, chest.tile) == (self._fridge.location, self._fridge.tile)

    def _fetch(self, count: int) -> Task[None]:
        """Only what whole batches will use, and the cheapest where any fish or egg would do."""
        session = self._session
        needs = self._needs()
        stores = [each for each in (yield from _stores(session)) if not self._is_fridge(each)]
        useful = [item for each in stores for item in each.items if any(need.is_met_by(item) for need in needs)]
        usable = [item for item in useful if not policy.objection(session, ItemLoss(item, 1, self._deed))]
        usable.sort(key=lambda item: item.price)
        batches = min(count, _batches(needs, usable))
        orders: list[chests.Order] = []
        for need in needs:
            shares = stacks.first_few(filter(need.is_met_by, usable), batches * need.needed - need.owned)
            orders.append(chests.Order(need.name, shares, stacks.total(shares)))
        errand = chests.Errand(session, orders)
        yield from errand.fetch(stores)
        self._obstacles = errand.obstacles

    def _make(self, count: int) -> Task[None]:
        for _ in range(count):
            yield from self._check_ingredients()
            policy.allow(self._session, *self._losses())
            if not (batch := self._game.crafting.make(self._recipe, self._fridge)):
                raise bag.bag_is_full(self._recipe.name)
            self._made += batch
            yield Progress("made", batch)
            yield from self._session.budget.pause()

    def _losses(self) -> list[Loss]:
        """The game takes from the bag and then the fridge, each from its last slot back (consumeIngredients)."""
        fridge = self._fridge
        carried = self._game.inventory.items()[::-1]
        chilled = self._game.chests.read(fridge.location, fridge.tile).items[::-1] if fridge else ()
        losses: list[Loss] = []
        for need in self._needs():
            shares = stacks.first_few(filter(need.is_met_by, (*carried, *chilled)), need.needed)
            losses += [ItemLoss(share, share.stack, self._deed) for share in shares]
            if fridge and stacks.total(filter(need.is_met_by, carried)) < need.needed:
                losses.append(chests.disturbing(fridge, "emptied"))
        return losses

    def _check_ingredients(self) -> Task[None]:
        needs = self._needs()
        if not (short := [each for each in needs if each.owned < each.needed]):
            return
        missing = {each.name: each.needed - each.owned for each in short}
        description = recipes.what_it_takes(needs)
        whereabouts = yield from self._whereabouts(short)
        sentences = [f"{self._recipe.name} takes {description}.", f"Missing: {ledger.listed(missing)}.", *whereabouts]
        obstacle = self._obstacles[0] if self._obstacles else None
        raise Refusal(
            " ".join([*sentences, obstacle.message] if obstacle else sentences),
            obstacle.hint if obstacle else "Gather or buy what is missing.",
            recipe=self._recipe.name,
            description=description,
            missing=missing,
            stopped=Stop.INGREDIENTS,
        )

    def _whereabouts(self, short: list[Ingredient]) -> Task[list[str]]:
        session = self._session
        sentences: list[str] = []
        for chest in (yield from chests.read_chests(session, session.game.locations.sites())):
            held = [item for item in chest.items if any(need.is_met_by(item) for need in short)]
            if held and not self._is_fridge(chest):
                losses: list[Loss] = [ItemLoss(item, 1, self._deed) for item in held]
                losses.append(chests.disturbing(chest, "emptied"))
                limit = policy.objection(session, *losses) or ""
                sentences.append(f"The {chest} holds {stacks.listed(held)}. {limit}".strip())
        return sentences[:LISTED_CHESTS]
