"""What may be demolished, and what would go with it."""

from collections import Counter

from wheatstook.engine import policy
from wheatstook.engine.session import Session
from wheatstook.model import stacks
from wheatstook.model.buildings import ALWAYS_ONE_OF, NEVER_DEMOLISHED, Structure
from wheatstook.model.losses import LandLoss, Loss, UnknownLoss
from wheatstook.model.outcome import Refusal, Task
from wheatstook.model.snapshot import Role
from wheatstook.steps import chests
from wheatstook.steps.locations import FARM, chosen_places


def check_allowed(session: Session, doomed: Structure) -> None:
    if session.status.role is Role.FARMHAND:
        raise Refusal("Only the host can demolish a building.")
    if doomed.type in NEVER_DEMOLISHED:
        raise Refusal(f"The {doomed.type} cannot be demolished.")
    if doomed.is_cabin:
        raise Refusal("Demolishing a cabin deletes its player.", "Ask the player to do it.")
    kin = [each for each in session.game.buildings.standing() if each.type == doomed.type]
    if doomed.type in ALWAYS_ONE_OF and len(kin) == 1:
        raise Refusal(f"The game keeps the last {doomed.type}.", "Order another first.", last=True)
    if doomed.residents:
        message = f"The {doomed} is home to {doomed.residents} animals."
        raise Refusal(message, "Sell them first with shop(op='sell').", animals=doomed.residents)


def contents_of(session: Session, doomed: Structure) -> Task[Counter[str]]:
    game = session.game
    contents = game.buildings.stores(doomed)
    fixtures = game.buildings.fixtures(doomed)
    if doomed.interior:
        for thing in (yield from game.things.scan(name=doomed.interior)):
            contents.update([thing.label] if thing.id not in fixtures else [])
            contents.update([thing.held_name] if thing.held_name else [])
        inside = yield from chosen_places(session, doomed.interior, at_home=False)
        for chest in (yield from chests.read_chests(session, inside)):
            contents += stacks.totals(chest.items)
    return contents


def losses_of(doomed: Structure, contents: Counter[str]) -> list[Loss]:
    losses: list[Loss] = [LandLoss(FARM, doomed.area, "demolished", doomed.type)]
    if doomed.interior:
        losses.append(LandLoss(doomed.interior, policy.EVERYWHERE, "demolished", doomed.type))
    if contents:
        losses.append(UnknownLoss(f"demolishing a {doomed.type} that is not empty"))
    return losses
