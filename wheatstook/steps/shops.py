"""Finding a shop, and getting it to open."""

from collections.abc import Callable

from wheatstook.engine.session import Session
from wheatstook.model import names
from wheatstook.model.clock import TICKS_PER_MINUTE
from wheatstook.model.geometry import Direction, Tile
from wheatstook.model.outcome import Refusal, Stop, Task
from wheatstook.model.things import CharacterKind
from wheatstook.model.trade import Shop
from wheatstook.steps import bag, festivals, hands, keepers, reserves, routes, travel, waiting, walking
from wheatstook.steps.locations import FARM, destinations
from wheatstook.steps.menus import Heard, answer_question, hear_out, interruption

COUNTERS_TRIED = 3
ROUNDS_WAITED = 12
MINUTES_PER_ROUND = 10
SIDES = {"up": Direction.UP, "left": Direction.LEFT, "right": Direction.RIGHT}


def known_shops(session: Session, at: str | None) -> Task[list[Shop]]:
    """The shops that `at` names, or all that are known: those here first.

    A mod's shop is found from the OpenShop action on its map, which is read where the farmer is and where `at` says.
    """
    game = session.game
    here = session.game.world.here()
    if game.festivals.attending():
        return (yield from festivals.stalls(session))
    shops = [*(yield from _mapped(session, here)), *game.shops.built_in(), *game.shops.other_sellers()]
    shops.sort(key=lambda shop: shop.location != here)
    if at is None:
        return shops
    translated = {person.name: person.display_name for person in game.people.everyone()}
    if found := names.matching(at, shops, lambda shop: (*shop.names, translated.get(shop.keeper, shop.id))):
        return found
    try:
        places = [each.location for each in (yield from destinations(session, at))]
    except Refusal:
        places = []
    for place in places:
        if found := [shop for shop in shops if shop.location == place] or (yield from _mapped(session, place)):
            return found
    return names.find_all(at, shops, lambda shop: shop.names, "shop")


def go_to_counter(session: Session, shop: Shop, *, wait: bool) -> Task[list[Tile]]:
    """Walk into the shop, and give its counter's tiles: those with somebody beside them first."""
    yield from keepers.check_served(session, shop, wait=wait)
    try:
        yield from reserves.commute(session, shop.location, wait=wait)
    except routes.NotOpenYet as shut:
        shut.hint = "Come back later, or pass wait=true to wait at the door."
        raise
    tiles = yield from keepers.counter_tiles(session, shop)
    if not tiles:
        raise Refusal(f"{shop.location} has no counter for {shop}.")
    staff = [each.tile for each in session.game.surroundings.characters() if each.kind is CharacterKind.VILLAGER]
    standing = session.game.farmer.tile()
    tiles.sort(key=lambda tile: (min(map(tile.distance, staff), default=0), tile.distance(standing)))
    # The end of a desk may be walled in on every side.
    usable = [tile for tile in tiles if any(map(session.game.walkability.is_open, tile.neighbours()))]
    return (usable or tiles)[:COUNTERS_TRIED]


def use_counter(session: Session, shop: Shop, tile: Tile) -> Task[Heard]:
    """Press a counter and hear the keeper out. Most counters serve only from below (GameLocation.performAction)."""
    game = session.game
    words = (yield from game.passages.actions(shop.location)).get(tile, "").split()
    side = SIDES.get(words[2], Direction.DOWN) if len(words) > 2 else Direction.DOWN
    front = tile.step(side)
    try:
        yield from travel.walk_indoors(session, [front] if game.walkability.is_open(front) else tile.neighbours())
    except walking.Unreachable as refusal:
        return Heard(("The counter cannot be reached.", refusal.message))
    yield from waiting.settle(session)
    bag.empty_hands(session)
    hands.face(session, tile)
    # A customer standing at the counter would take an ordinary press.
    game.passages.use_door(tile)
    yield None
    return (yield from hear_out(session))


def open_shop(session: Session, shop: Shop, *, wait: bool) -> Task[None]:
    """End with the shop's menu open, or refuse with what the keeper said."""
    shops = session.game.shops
    if shops.open_id() != shop.id:
        yield from open_counter(session, shop, lambda: shops.open_id() is not None, wait=wait)


def open_counter(session: Session, shop: Shop, is_open: Callable[[], bool], *, wait: bool) -> Task[None]:
    """Go to a counter and ask, until what is wanted is on screen."""
    session.game.shops.close()
    tiles = yield from go_to_counter(session, shop, wait=wait)
    if wait:
        yield from keepers.wait_for_keeper(session, shop)
    said = ""
    for round_number in range(ROUNDS_WAITED if wait else 1):
        if round_number:
            yield from reserves.check_time(session)
            yield from waiting.wait_ticks(MINUTES_PER_ROUND * TICKS_PER_MINUTE)
        for tile in tiles:
            heard = yield from _ask(session, shop, tile)
            if is_open():
                return
            if heard.question:
                raise interruption(heard, heard.question)
            said = heard.text
    if said:
        raise Refusal(f"{shop} did not open: {said}", stopped=Stop.CLOSED)
    hint = "Come back when they are." + ("" if wait else " With wait=true the farmer waits up to two hours.")
    raise Refusal(
        f"{shop.keeper or 'The keeper'} is not serving at the counter of {shop.id}.", hint, stopped=Stop.CLOSED
    )


def reply(session: Session, key: str) -> Task[Heard]:
    """Answer the open question by a reply's key, and hear what follows."""
    if (index := session.game.shops.answer_index(key)) is None:
        raise Refusal("The keeper's question was answered or closed meanwhile.", "Call this again.")
    yield from answer_question(session, index)
    return (yield from hear_out(session))


def _ask(session: Session, shop: Shop, tile: Tile) -> Task[Heard]:
    shops = session.game.shops
    had_tool_ready = shops.upgrade_days() == 0
    heard = yield from use_counter(session, shop, tile)
    if had_tool_ready and shops.upgrade_days() is None:
        # The blacksmith hands back a finished tool before he will do anything else.
        heard = yield from use_counter(session, shop, tile)
    # Where a mod adds land to build on, the keeper goes on to ask which is meant (GameLocation.ShowPagedResponses).
    for answer in (shop.answer, FARM) if shop.answer else ():
        if shops.answer_index(answer) is not None:
            heard = yield from reply(session, answer)
    return heard


def _mapped(session: Session, location: str) -> Task[list[Shop]]:
    actions = yield from session.game.passages.actions(location)
    ids = (words[1] for words in map(str.split, actions.values()) if len(words) > 1 and words[0] == "OpenShop")
    return [Shop(each, location, f"OpenShop {each}") for each in dict.fromkeys(ids) if session.game.shops.exists(each)]
