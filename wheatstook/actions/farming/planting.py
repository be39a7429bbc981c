"""Seeds and fertiliser."""

from collections.abc import Callable

from wheatstook.engine import policy
from wheatstook.engine.arguments import Corners, Count, Name
from wheatstook.engine.session import Session
from wheatstook.model import names
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.gifts import Gift
from wheatstook.model.items import FERTILIZER_CATEGORY, CropFacts, Item
from wheatstook.model.losses import ItemLoss, LandLoss
from wheatstook.model.outcome import BadRequest, Progress, Refusal, Started, Stop, Task
from wheatstook.model.things import Kind, Thing, open_soil
from wheatstook.steps import access, gifts, waiting
from wheatstook.steps.chores import Chore, Farmland, chore

PLACING_TICKS = 8


@chore()
def plant(
    work: Chore,
    seed: Name | None = None,
    fertilizer: Name | None = None,
    area: Corners | None = None,
    count: Count | None = None,
    location: Farmland = None,
) -> Task[str]:
    """Sow carried seeds on empty soil, and/or fertilise.

    It sows until the seeds, the soil or `count` run out. Between trellises it leaves the paths that the farmer needs.
    """
    session = work.session
    if seed is None and fertilizer is None:
        raise BadRequest("Give a seed, a fertilizer or both.")
    game = session.game
    if seed and (gift := _gift_with(session, seed)):
        # The farmer comes back to the farmland that was meant.
        location = location or work.farmland()
        yield from gifts.open_gift(session, gift)
    seeds = _find_seeds(session, seed, game.inventory.items()) if seed else None
    food = _find_fertilizer(session, fertilizer) if fertilizer else None
    policy.refuse_if_forbidden(session, *(ItemLoss(each, 1, "planted") for each in (seeds, food) if each))
    bounds = yield from work.go(location, area)
    facts = game.crops.facts(seeds.id) if seeds else None
    warning = _check_season(session, facts) if facts else ""

    def matters(thing: Thing) -> bool:
        """Most of a large farm is sown already."""
        is_sown = thing.kind is Kind.SOIL and thing.crop is not None and not thing.crop.is_trellis
        return not is_sown or not (seeds or thing.fertilized)

    soil = open_soil((yield from game.things.scan(None, bounds, wanted=matters)))
    if not soil and not open_soil((yield from game.things.scan(None, bounds))):
        raise Refusal(work.nothing_to_do("There is no tilled soil there."), "Call till first.")
    yield Started()
    trellises = {thing.tile for thing in soil if thing.crop and thing.crop.is_trellis}
    remaining = {thing.tile for thing in soil if (thing.crop is None if seeds else not thing.fertilized)}
    main = seeds or food
    assert main is not None
    goal = min(count or len(remaining), game.inventory.count(main.id))
    deed = "planted" if seeds else "fertilized"
    paths = refused = 0

    def tend(tile: Tile) -> Task[None]:
        nonlocal paths, refused
        if facts and facts.is_trellis and (yield from access.would_wall_in(session, tile, trellises)):
            paths += 1
            return
        if food and (yield from _apply(session, food, tile, lambda soil: soil.fertilized)):
            yield Progress("fertilized")
        elif not seeds:
            refused += 1
        if seeds and (yield from _apply(session, seeds, tile, lambda soil: soil.crop is not None)):
            trellises.update([tile] if facts and facts.is_trellis else [])
            yield Progress("planted")
        elif seeds:
            refused += 1
        if work.deeds[deed] >= goal:
            remaining.clear()

    yield from work.visit(remaining, tend)
    achieved = work.deeds[deed]
    fed = work.deeds["fertilized"]
    in_bag = game.inventory.count(main.id)
    if count and achieved < count and not in_bag:
        raise Refusal(f"The {main.name} ran out.", "Buy more.", stopped=Stop.SUPPLIES)
    summary = f"Planted {achieved} {main.name}" if seeds else f"Fertilised {fed} tiles"
    summary += f" and fertilised {fed}" if seeds and food else ""
    summary += f", leaving {paths} tiles as paths" if paths else ""
    if achieved < goal:
        work.left["that_would_not_take_it"] = refused
    if count:
        work.left["without_soil"] = count - achieved - paths - work.left.total()
    summary = f"{summary}; {in_bag} remain in the bag.{warning}"
    return summary if goal else work.nothing_to_do(summary)


def _gift_with(session: Session, seed: str) -> Gift | None:
    """The gift box that holds these seeds, if the bag does not."""
    carried = session.game.inventory.items()
    for gift in gifts.waiting_gifts(session):
        meant = _find_seeds(session, seed, [*carried, *gift.items])
        if all(item.id != meant.id for item in carried):
            return gift
    return None


def _find_seeds(session: Session, name: str, items: list[Item]) -> Item:
    """A crop's own name finds its seeds too."""

    def called(item: Item) -> tuple[str, ...]:
        facts = session.game.crops.facts(item.id)
        return (*item.names, *([facts.harvest_name] if facts else []))

    # Saplings and acorns are in the seeds' category too, but do not go into soil.
    seeds = [item for item in items if session.game.crops.is_sowable(item.id)]
    return names.find(name, seeds, called, "carried seed")


def _find_fertilizer(session: Session, name: str) -> Item:
    carried = [item for item in session.game.inventory.items() if item.category == FERTILIZER_CATEGORY]
    return names.find(name, carried, lambda item: item.names, "carried fertiliser")


def _check_season(session: Session, facts: CropFacts) -> str:
    """Refuses seeds out of season, and gives a warning for those that will not ripen."""
    crops = session.game.crops
    if crops.ignores_seasons():
        return ""
    if crops.season() not in facts.seasons:
        raise Refusal(
            f"{facts.seed_name} grow only in {' and '.join(facts.seasons)}.", "Call briefing for seeds in season."
        )
    return "" if facts.ripens_in_time(session.status.clock) else " They will not ripen before their season ends."


def _apply(session: Session, item: Item, tile: Tile, shows: Callable[[Thing], bool]) -> Task[bool]:
    """Whether the soil did not show the item before, and does now."""
    game = session.game

    def is_shown() -> bool | None:
        soil = next((thing for thing in game.things.at(tile) if thing.kind is Kind.SOIL), None)
        return None if soil is None else shows(soil)

    yield from waiting.settle(session)
    stack = next((each for each in game.inventory.items() if each.id == item.id), None)
    if stack is None or is_shown() is not False:
        return False
    policy.allow(session, ItemLoss(stack, 1, "planted"), LandLoss(game.world.here(), Area.around(tile, 0), "planted"))
    game.inventory.select(stack.slot)
    game.inventory.place_held(tile)
    yield from waiting.wait_ticks(PLACING_TICKS)
    return bool(is_shown())
