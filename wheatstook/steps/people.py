"""Finding people, catching up with them, and staying beside them."""

from collections.abc import Callable

from wheatstook.engine.session import Feature, Session
from wheatstook.model import names
from wheatstook.model.clock import TICKS_PER_MINUTE, TICKS_PER_SECOND, spoken
from wheatstook.model.outcome import Refusal, Task
from wheatstook.model.people import Person, Whereabouts
from wheatstook.steps import hands, reserves, routes, travel, waiting, walking
from wheatstook.steps.menus import SELF_CLOSING

MAXIMUM_CHASES = 80
TICKS_BETWEEN_LOOKS = 6
LOST_TICKS = 30 * TICKS_PER_SECOND
FOLLOWING_GAP = 2
MINUTES_BETWEEN_TRIES = 10


class Following(Feature):
    tag: str | None = None
    """Of whom the farmer is staying beside."""


class Lost(Refusal):
    """Nobody can say where that person is."""


def person_named(session: Session, wanted: str, *, villagers_only: bool = False) -> Person:
    """By name, players first, or as `npc:Leah`, `character:Leah`, `player:Ann` or `farmer:Ann`."""
    people = session.game.people.everyone()
    prefix, _, name = wanted.partition(":")
    is_player = {"npc": False, "character": False, "player": True, "farmer": True}.get(prefix.strip().casefold())
    if name and is_player is not None:
        wanted = name
        people = [each for each in people if (each.player_id is not None) == is_player]
    if villagers_only:
        people = [each for each in people if each.player_id is None]
    return names.find(wanted, people, lambda each: each.names, "villager" if villagers_only else "person")


def locate(session: Session, person: Person) -> Whereabouts:
    if where := session.game.people.find(person):
        return where
    raise Lost(f"{person.display_name} is nowhere to be seen.", "Try again later.")


def gap(session: Session, where: Whereabouts) -> int | None:
    """Tiles to someone along the longer axis, as the game measures reach. None in another location."""
    if where.location != session.game.world.here():
        return None
    standing = session.game.farmer.tile()
    return max(abs(standing.x - where.tile.x), abs(standing.y - where.tile.y))


def catch_up(session: Session, person: Person, journey: travel.Journey, *, wait: bool = False) -> Task[Whereabouts]:
    """End within reach of someone, who may be walking, and facing them."""
    for _ in range(MAXIMUM_CHASES):
        yield from travel.get_free(session, journey)
        where = locate(session, person)
        if gap(session, where) in (0, 1):
            hands.face(session, where.tile)
            return where
        walk = travel.travel_to(session, where.location, where.tile, wait=wait, journey=journey)
        try:
            yield from waiting.until(walk, _is_outdated(session, person, where), TICKS_BETWEEN_LOOKS)
        except (routes.NoRoute, walking.Unreachable) as refusal:
            now = session.game.people.find(person)
            if now and now.tile != where.tile and now.location == where.location == session.game.world.here():
                continue
            seen = "is in" if where.is_live else "is out of a farmhand's sight, and was last seen in"
            message = f"{person.display_name} {seen} {where.location}. {refusal.message}"
            opens_by_itself = isinstance(refusal, routes.NotOpenYet)
            if opens_by_itself or (time := _comes_out(session, person, where)) is None:
                raise routes.NoRoute(message, refusal.hint, **refusal.data) from None
            if not wait:
                when = f"at {spoken(time)}" if time > session.game.world.clock().time else "now"
                message += f" {person.display_name} sets out from there {when}."
                raise routes.NoRoute(message, "Come back then, or pass wait=true.", leaves=time) from None
            yield from reserves.wait_for_time(session, time)
            yield from waiting.wait_ticks(MINUTES_BETWEEN_TRIES * TICKS_PER_MINUTE)
    raise Refusal(f"{person.display_name} keeps moving away.", "Try again when they stand still.")


def _comes_out(session: Session, person: Person, where: Whereabouts) -> int | None:
    """When a villager who cannot be reached sets out for another place, or did if they are on their way."""
    day = session.game.schedules.today(person.name) if person.player_id is None else []
    now = session.game.world.clock().time
    under_way = [outing for outing in day if outing.time <= now][-1:]
    for outing in (*under_way, *(outing for outing in day if outing.time > now)):
        # From inside the house, only a bedroom's door can be in the way.
        leaves_room = where.location == session.game.world.here() and outing.tile.distance(where.tile) > 1
        if outing.location != where.location or leaves_room:
            return outing.time
    return None


def stay_beside(session: Session, person: Person, should_stop: Callable[[], bool]) -> Task[None]:
    """Follow someone from place to place. One who cannot be found or reached for 30 s is given up."""
    Following.of(session).tag = person.tag
    journey = travel.Journey()
    lost_since = None
    try:
        while not should_stop():
            try:
                distance = gap(session, locate(session, person))
                if distance is None or distance > FOLLOWING_GAP:
                    yield from waiting.until(catch_up(session, person, journey), should_stop, TICKS_BETWEEN_LOOKS)
                lost_since = None
            except (Lost, routes.NoRoute):
                lost_since = lost_since or session.budget.ticks
                if session.budget.ticks - lost_since > LOST_TICKS:
                    raise
                yield from waiting.wait_ticks(TICKS_PER_SECOND)
            yield from waiting.wait_ticks(TICKS_BETWEEN_LOOKS)
            if session.game.menus.is_night():
                raise Refusal("The day is over.")
            # The player may open a menu of their own, but a dialogue would never close by itself.
            if (screen := session.game.menus.screen()) and (screen.options or screen.kind in SELF_CLOSING):
                yield from travel.get_free(session, journey)
    finally:
        Following.of(session).tag = None


def _is_outdated(session: Session, person: Person, planned: Whereabouts) -> Callable[[], bool]:
    def check() -> bool:
        now = session.game.people.find(person)
        if now is None or now.location != planned.location:
            return session.game.farmer.is_free()
        distance = gap(session, now)
        # From afar, a few steps of theirs change nothing.
        return distance is not None and (distance <= 1 or now.tile.distance(planned.tile) > max(1, distance // 3))

    return check
