"""The journal and the boards."""

from typing import Literal

from wheatstook.engine.arguments import Name
from wheatstook.engine.registry import action
from wheatstook.engine.session import Session
from wheatstook.model import names
from wheatstook.model.geometry import Tile
from wheatstook.model.outcome import Job, Outcome, Progress, Refusal, Task, done, partial
from wheatstook.model.people import Quest
from wheatstook.steps import hands, reserves, waiting, walking
from wheatstook.steps.deliveries import DeliveryRound
from wheatstook.steps.rewards import OPENING_TICKS

TOWN = "Town"
NOTICE_BOARD = "Billboard 3"
ORDERS_BOARD = "SpecialOrders"
LISTED_QUESTS = 12
LISTED_PEOPLE = 6
LONGEST_DESCRIPTION = 400


@action(chore=True, destructive=True)
def quests(
    session: Session, do: Literal["read", "accept", "deliver", "collect", "drop"] = "read", name: Name | None = None
) -> Job:
    """The journal and town boards. deliver: find whoever waits for an item, report or greeting. name: one quest.

    `accept` without a name takes today's notice. `deliver` fetches from the chests, and collects the gold of what it
    finishes. `drop` needs a whole name.
    """
    match do:
        case "accept":
            return (yield from _accept(session, name))
        case "deliver":
            return (yield from _deliver(session, name))
        case "collect":
            return done(_collect(session) or "No quest's gold waits.")
        case "drop":
            return _drop(session, name)
    return _read(session, name)


def _named(name: str, candidates: list[Quest], what: str, *, by_part: bool = True) -> list[Quest]:
    return names.find_all(name, candidates, lambda quest: filter(None, (quest.name, quest.id)), what, by_part=by_part)


def _on_offer(session: Session) -> list[Quest]:
    notice = session.game.boards.notice()
    return [*([notice] if notice else []), *session.game.boards.orders()]


def _read(session: Session, name: str | None) -> Outcome:
    journal = session.game.quests.journal()
    offered = _on_offer(session)
    if name:
        quest = _named(name, [*journal, *offered], "quest")[0]
        return done(f"{_line(quest)} {quest.description[:LONGEST_DESCRIPTION]}", quests=[_facts(quest)])
    lines = [_line(quest) for quest in journal[:LISTED_QUESTS]] or ["The journal is empty."]
    lines += [f"And {len(journal) - LISTED_QUESTS} more."] if len(journal) > LISTED_QUESTS else []
    lines += [f"On offer: {_line(quest)}" for quest in offered] or ["The boards offer nothing today."]
    return done("\n".join(lines), quests=list(map(_facts, journal)), offered=list(map(_facts, offered)))


def _line(quest: Quest) -> str:
    terms = [f"{quest.days_left} days left" if quest.days_left else "", f"{quest.reward}g" if quest.reward else ""]
    title = f"{quest.name} ({', '.join(filter(None, terms))})" if any(terms) else quest.name
    if quest.is_complete:
        return f"{title}: done, to collect."
    more = " and more" if len(quest.people) > LISTED_PEOPLE else ""
    visits = f" To visit: {', '.join(quest.people[:LISTED_PEOPLE])}{more}." if quest.people and not quest.want else ""
    return f"{title}: {quest.objective}{visits}"


def _facts(quest: Quest) -> dict[str, object]:
    facts = {
        "name": quest.name,
        "id": quest.id,
        "complete": quest.is_complete,
        "droppable": quest.can_be_dropped and not quest.is_complete,
        "item": quest.want and quest.want.name,
        "count": quest.want and quest.want.count,
        "people": list(quest.people),
    }
    return {key: value for key, value in facts.items() if value}


def _accept(session: Session, name: str | None) -> Job:
    game = session.game
    offered = _on_offer(session)
    quest = _named(name, offered, "quest on the boards")[0] if name else game.boards.notice()
    if quest is None:
        orders = " ".join(_line(each) for each in offered)
        hint = f"Name one of the special orders. {orders}" if orders else "Look again tomorrow."
        raise Refusal("The help-wanted board has no notice to take today.", hint)
    yield from reserves.commute(session, TOWN)
    tiles = yield from _board(session, NOTICE_BOARD if quest == game.boards.notice() else ORDERS_BOARD)
    yield from hands.touch(session, (yield from walking.approach_on_foot(session, *tiles)))
    known = {each.handle for each in game.quests.journal()}

    def taken() -> Quest | None:
        return next((each for each in game.quests.journal() if each.handle not in known), None)

    try:
        if not (yield from waiting.wait_until(game.boards.is_open, OPENING_TICKS)):
            raise Refusal("The board did not open.", "Another player may be reading it. Try again shortly.")
        game.boards.accept(quest)
    finally:
        if game.boards.is_open():
            game.menus.close()
    if (new := taken()) is None:
        raise Refusal(f"The board no longer offers {quest.name}.")
    return done(f"Accepted {_line(new)}", quests=[_facts(new)])


def _board(session: Session, action: str) -> Task[list[Tile]]:
    passages = session.game.passages
    for _ in range(2):
        actions = yield from passages.actions(TOWN)
        if tiles := [tile for tile, each in actions.items() if each.strip() == action]:
            return tiles
        # The game puts up the special orders board as the farmer enters, which may be after the map was read.
        passages.forget_everything()
    raise Refusal("This town has no such board.")


def _deliver(session: Session, name: str | None) -> Job:
    journal = session.game.quests.journal()
    chosen = _named(name, journal, "quest in the journal") if name else journal
    errands = DeliveryRound(session, {quest.handle for quest in chosen})
    yield from errands.run()
    open_now = {quest.handle: quest for quest in session.game.quests.journal() if not quest.is_complete}
    finished = [quest.name for quest in chosen if quest.people and quest.handle not in open_now]
    yield Progress("finished", len(finished))
    parts = [
        f"Visited {', '.join(errands.visited)}." if errands.visited else "",
        f"Finished: {', '.join(finished)}." if finished else "",
        _collect(session),
        *(obstacle.message for obstacle in errands.obstacles[:LISTED_PEOPLE]),
        *(_line(open_now[quest.handle]) for quest in chosen if name and quest.handle in open_now),
    ]
    message = " ".join(filter(None, parts)) or "Nobody is waiting for an item, a report or a greeting."
    if not errands.obstacles:
        return done(message)
    first = errands.obstacles[0]
    if errands.visited:
        return partial(message, first.hint, **first.data)
    raise Refusal(message, first.hint, **first.data)


def _collect(session: Session) -> str:
    rewards = session.game.quests.claim_rewards()
    return " ".join(f"Collected {gold}g for the quest {name}." for name, gold in rewards.items())


def _drop(session: Session, name: str | None) -> Outcome:
    journal = session.game.quests.journal()
    droppable = [quest for quest in journal if quest.can_be_dropped and not quest.is_complete]
    hint = f"Can be dropped: {', '.join(quest.name for quest in droppable) or 'none'}."
    if name is None:
        raise Refusal("Name the quest to drop.", hint)
    quest = _named(name, journal, "quest in the journal", by_part=False)[0]
    if quest not in droppable:
        raise Refusal(f"The game does not let {quest.name} be dropped.", hint)
    session.game.quests.drop(quest)
    if quest in session.game.quests.journal():
        raise Refusal(f"{quest.name} is still in the journal.")
    return done(f"Dropped {quest.name}.")
