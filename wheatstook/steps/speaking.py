"""Speaking to a villager, with a gift or without."""

from wheatstook.engine import policy
from wheatstook.engine.session import Session
from wheatstook.model.items import Item
from wheatstook.model.losses import ItemLoss
from wheatstook.model.outcome import Refusal, Task
from wheatstook.model.people import Person
from wheatstook.steps import bag
from wheatstook.steps.menus import Heard, hear_out


class Unheeded(Refusal):
    """The villager did not take what was offered or said."""


def loss(session: Session, person: Person, item: Item) -> ItemLoss:
    """What offering a stack costs: one of it, or as many as a special order or a quest asks for."""
    if ordered := session.game.people.ordered_count(person, item.slot):
        return ItemLoss(item, ordered, "given")
    wants = (quest.want for quest in session.game.quests.journal() if person.name in quest.people)
    count = next((want.count for want in wants if want and want.accepts(item) and want.count <= item.stack), 1)
    return ItemLoss(item, count, "given")


def address(session: Session, person: Person) -> Task[None]:
    """Speak to someone within reach, giving nothing."""
    bag.empty_hands(session)
    session.game.people.address(person)
    yield None


def give(session: Session, person: Person, item: Item) -> Task[tuple[Heard, dict[str, object]]]:
    """Hand over an item to someone within reach. Gives what they said, and facts for an outcome."""
    game = session.game
    people = game.people
    carried = game.inventory.count(item.id)
    if people.is_asleep(person):
        raise Unheeded(silence(session, person))
    gifts = people.relationship(person).gifts_today
    taste = people.taste(person, item.slot)
    game.inventory.select(item.slot)
    try:
        if not people.would_take_held(person):
            raise Unheeded(f"{person.display_name} does not take {item.display_name}.")
        policy.allow(session, loss(session, person, item))
        people.address(person)
    finally:
        # The next touch of anything would otherwise give or load another.
        bag.empty_hands(session)
    yield None
    heard = yield from hear_out(session)
    if game.inventory.count(item.id) >= carried and not heard.question:
        raise Unheeded(f"{person.display_name} did not take the {item.display_name}. {heard.text}".strip())
    facts: dict[str, object] = {"item": item.name, "is_birthday": people.has_birthday(person)}
    if people.relationship(person).gifts_today > gifts:
        facts["taste"] = taste
    return heard, facts


def silence(session: Session, person: Person) -> str:
    is_asleep = session.game.people.is_asleep(person)
    return f"{person.display_name} {'is asleep' if is_asleep else 'has nothing more to say for now'}."
