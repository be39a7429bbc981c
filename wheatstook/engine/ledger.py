"""What a chore changed and cost, measured from the game before and after."""

from collections import Counter
from collections.abc import Mapping
from contextlib import closing
from dataclasses import replace
from typing import NamedTuple

from wheatstook.engine.session import Session
from wheatstook.model import stacks
from wheatstook.model.clock import Clock, spoken, to_minutes
from wheatstook.model.items import Item
from wheatstook.model.outcome import BadRequest, Job, Outcome, Progress, Refusal

LISTED_ITEMS = stacks.LISTED_ITEMS


class Balance(NamedTuple):
    clock: Clock
    energy: float
    money: int
    items: Counter[str]
    graded: Counter[Item]
    """By id, flavour and quality."""


def balance(session: Session) -> Balance:
    game = session.game
    carried = game.inventory.items()
    graded = Counter[Item]()
    for item in carried:
        graded[Item(0, item.id, item.name, item.name, quality=item.quality)] += item.stack
    return Balance(game.world.clock(), game.farmer.energy(), game.farmer.money(), stacks.totals(carried), graded)


def listed(counts: Mapping[str, int]) -> str:
    """Such as `3 Wood, 1 Sap`."""
    names = [f"{count} {name}" for name, count in counts.items()]
    return ", ".join(names[:LISTED_ITEMS]) + (" and more" if len(names) > LISTED_ITEMS else "")


def accounted(session: Session, job: Job) -> Job:
    """Run a chore, and add its tallies and the balance to its outcome, however it stops."""
    before = balance(session)
    tallies = Counter[str]()
    with closing(job):
        try:
            while True:
                step = next(job)
                if isinstance(step, Progress):
                    tallies[step.name] += step.amount
                yield step
        except StopIteration as end:
            outcome: Outcome = end.value
        except BadRequest:
            raise
        except Refusal as refusal:
            outcome = refusal.outcome(progressed=any(tallies.values()))
            if counts := ", ".join(f"{name.replace('_', ' ')} {count}" for name, count in tallies.items() if count):
                message = f"{counts[0].upper()}{counts[1:]}, then stopped: {outcome.message}"
                outcome = replace(outcome, message=message)
    return _with_balance(outcome, tallies, before, balance(session))


def _with_balance(outcome: Outcome, tallies: Counter[str], before: Balance, after: Balance) -> Outcome:
    gained = dict(after.items - before.items)
    used = dict(before.items - after.items)
    same_day = before.clock.days_played == after.clock.days_played
    cost = {
        "energy": round(before.energy - after.energy) if same_day else 0,
        "minutes": to_minutes(after.clock.time) - to_minutes(before.clock.time) if same_day else 0,
        "gold": before.money - after.money if same_day else 0,
    }
    changes = {"gained": gained, "used": used, "cost": {name: amount for name, amount in cost.items() if amount}}
    more = [item._replace(stack=count) for item, count in (after.graded - before.graded).items()]
    got = f" Got {stacks.listed(more)}." if more else ""
    message = f"{outcome.message}{got} Now {spoken(after.clock.time)}, energy {after.energy:.0f}, {after.money}g."
    data = {**tallies, **{name: change for name, change in changes.items() if change}, **outcome.data}
    return replace(outcome, message=message, data=data)
