"""A villager: friendship, tastes, and where to meet."""

from wheatstook.actions.lookup.subjects import Subject
from wheatstook.engine.session import Session
from wheatstook.model.answers import Answer, Fact
from wheatstook.model.clock import spoken
from wheatstook.model.outcome import Task
from wheatstook.model.people import Person

GIFTS_A_WEEK = 2
WELCOME = ("loves", "likes")


def tell_villager(session: Session, subject: Subject, answer: Answer) -> Task[None]:
    game = session.game
    person = Person(subject.key, subject.names[-1])
    bond = game.people.relationship(person)
    shown = f" ({person.display_name})" if person.display_name != person.name else ""
    talked = "talked to today" if bond.talked_today else "not talked to today"
    answer.say(f"{person.name}{shown}: {bond.hearts} hearts, {talked}.", hearts=bond.hearts, points=bond.points)
    if birthday := game.tastes.birthday(person.name):
        date = f"{birthday[0]} {birthday[1]}"
        answer.say(f"Birthday {date}.", birthday=date)
    yield from session.budget.pause()
    _whereabouts(session, person, answer)
    yield from session.budget.pause()
    if not game.tastes.takes_gifts(person.name):
        answer.say("Takes no gifts.")
        return
    left = max(0, GIFTS_A_WEEK - bond.gifts_this_week)
    # NPC.tryToReceiveActiveObject lifts the weekly limit for these two.
    is_unlimited = game.people.has_birthday(person) or bond.status == "Married"
    takes_one = not bond.gifts_today and bool(left or is_unlimited)
    today = "takes one today" if takes_one else "takes none today"
    answer.say(f"Gifts left this week: {left}; {today}.", gifts_left=left, takes_gift_today=takes_one)
    carried = []
    for item in game.inventory.items():
        if (taste := game.people.taste(person, item.slot)) in WELCOME:
            carried.append(Fact(f"{item.name} ({taste})", item.name))
        yield from session.budget.pause()
    answer.add("In the bag", "carried", sorted(carried, key=lambda each: not each.text.endswith("(loves)")))
    answer.add("Loves", "loves", (yield from game.tastes.loves(person.name)))
    answer.add("Likes", "likes", (yield from game.tastes.likes(person.name)))


def _whereabouts(session: Session, person: Person, answer: Answer) -> None:
    game = session.game
    if (where := game.people.find(person)) is None:
        answer.say("Nowhere to be seen today.")
        return
    seen = ("Asleep in" if game.people.is_asleep(person) else "Now in") if where.is_live else "Last seen in"
    answer.say(f"{seen} {where.location} {where.tile}.", location=where.location, x=where.tile.x, y=where.tile.y)
    now = game.world.clock().time
    heading = where.location
    moves = []
    for outing in game.schedules.today(person.name):
        if outing.time > now and outing.location != heading:
            facts = {"time": outing.time, "location": outing.location}
            moves.append(Fact(f"{outing.location} at {spoken(outing.time)}", facts))
        heading = outing.location
    answer.add("Sets out for", "schedule", moves)
