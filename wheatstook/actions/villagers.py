"""Talking to villagers, and giving gifts."""

from wheatstook.engine import policy
from wheatstook.engine.arguments import Name, Quality
from wheatstook.engine.registry import action
from wheatstook.engine.session import Session
from wheatstook.model.items import Item
from wheatstook.model.losses import ItemLoss
from wheatstook.model.outcome import Job, Outcome, Refusal, Started, done
from wheatstook.model.people import Person, Relationship
from wheatstook.model.things import CharacterKind
from wheatstook.steps import bag, speaking, travel, waiting
from wheatstook.steps.menus import Heard, describe_screen, ending_at, hear_out, screen_data
from wheatstook.steps.people import catch_up, locate, person_named


@action(chore=True, destructive=True)
def talk(
    session: Session, name: Name, gift: Name | None = None, wait: bool = False, quality: Quality | None = None
) -> Job:
    """Find a villager anywhere, walk up and hear what they say. gift: hand over one of that item, as a present (one a
    day, two a week) or for a quest. wait: until a door opens or they come out.

    Nothing is ever given unless it is named. The reward of a quest that this finishes is collected.
    """
    person = person_named(session, name, villagers_only=True)
    if gift is not None:
        _check_giftable(session, bag.one_to_spend(session, gift, quality))
    before = session.game.people.relationship(person)
    journey = travel.Journey()
    yield from catch_up(session, person, journey, wait=wait)
    lines = list(journey.lines)
    facts: dict[str, object] = {}
    question = None
    if gift is not None:
        item = bag.one_to_spend(session, gift, quality)
        heard, facts = yield from speaking.give(session, person, item)
        lines += [_gave(person, item, facts), *heard.lines]
        question = heard.question
    if question is None and (gift is None or not session.game.people.relationship(person).talked_today):
        yield from catch_up(session, person, journey)
        yield from speaking.address(session, person)
        heard = yield from hear_out(session)
        lines += heard.lines
        question = heard.question
    return _outcome(session, person, before, Heard(tuple(lines), question)).adding(**facts)


@action()
def greet(session: Session, name: Name | None = None) -> Job:
    """Walk up to a villager of this location, or the nearest, and leave what they say on screen."""
    person = villager_here(session, name)
    where = locate(session, person)
    yield Started({"npc": person.name, "x": where.tile.x, "y": where.tile.y})
    yield from catch_up(session, person, travel.Journey())
    yield from speaking.address(session, person)
    screen = session.game.menus.screen()
    if screen is None:
        raise Refusal(speaking.silence(session, person))
    return done(screen.listing or describe_screen(screen), npc=person.name, **screen_data(screen))


@action(destructive=True)
def give_gift(session: Session) -> Job:
    """Give one of the held item to the villager ahead."""
    game = session.game
    yield from waiting.settle(session)
    item = game.inventory.held()
    standing = game.farmer.tile()
    if item is None:
        raise Refusal("Nothing is held.", "Select an item first.")
    _check_giftable(session, item)
    ahead = standing.step(game.farmer.facing())
    villagers = (each for each in game.surroundings.characters() if each.kind is CharacterKind.VILLAGER)
    villager = next((each for each in villagers if each.tile in (ahead, standing)), None)
    if villager is None:
        raise Refusal("No villager stands ahead.", "Use talk(name, gift) to walk up to one.")
    person = Person(villager.name, villager.display_name)
    before = game.people.relationship(person)
    heard, facts = yield from speaking.give(session, person, item)
    heard = heard._replace(lines=(_gave(person, item, facts), *heard.lines))
    return _outcome(session, person, before, heard).adding(**facts)


def villager_here(session: Session, name: str | None) -> Person:
    game = session.game
    standing = game.farmer.tile()
    present = [each for each in game.surroundings.characters() if each.kind is CharacterKind.VILLAGER]
    people = [Person(each.name, each.display_name) for each in sorted(present, key=lambda n: standing.distance(n.tile))]
    try:
        person = person_named(session, name, villagers_only=True) if name else next(iter(people), None)
    except Refusal:
        person = None
    if person is None or person not in people:
        listing = ", ".join(each.display_name for each in people) or "nobody"
        message = f"{f'{name!r} is not' if name else 'No villager is'} in {game.world.here()}. Present: {listing}."
        raise Refusal(message, "The talk tool finds a villager anywhere.", present=[each.name for each in people])
    return person


def _check_giftable(session: Session, item: Item) -> None:
    if festival := session.game.festivals.attending():
        raise Refusal(f"Nobody takes a gift at the {festival}.")
    if item.tool:
        raise Refusal(f"{item.display_name} is a tool, and cannot be given away.")
    policy.refuse_if_forbidden(session, ItemLoss(item, 1, "given"))


def _gave(person: Person, item: Item, facts: dict[str, object]) -> str:
    taste = f", who {facts['taste']} it" if facts.get("taste") else ""
    quality = f" ({item.quality_name})" if item.quality else ""
    return f"Offered {item.display_name}{quality} to {person.display_name}{taste}."


def _outcome(session: Session, person: Person, before: Relationship, heard: Heard) -> Outcome:
    now = session.game.people.relationship(person)
    rewards = session.game.quests.claim_rewards()
    if not (heard.lines or heard.question or rewards):
        raise Refusal(speaking.silence(session, person))
    parts = [
        heard.text,
        describe_screen(heard.question) if heard.question else "",
        f"Friendship {now.points} ({now.points - before.points:+}), {now.hearts} hearts.",
        *(f"Finished the quest {name} for {gold}g." for name, gold in rewards.items()),
    ]
    data = {"npc": person.name, "points": now.points, "change": now.points - before.points}
    return ending_at(" ".join(filter(None, parts)), heard.question).adding(**data)
