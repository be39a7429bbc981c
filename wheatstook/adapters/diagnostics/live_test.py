"""The steps of the live self-test."""

from collections.abc import Awaitable, Callable, Iterator
from functools import partial

from wheatstook.adapters.diagnostics import readers
from wheatstook.adapters.diagnostics.acting import act
from wheatstook.engine.dispatcher import Dispatcher
from wheatstook.engine.readings import PLAIN_READERS
from wheatstook.engine.reads import Reads
from wheatstook.engine.session import Session
from wheatstook.model.geometry import Direction, Tile
from wheatstook.model.outcome import Refusal

LiveCheck = Callable[[], Awaitable[object]]


def live_checks(session: Session) -> Iterator[tuple[str, LiveCheck]]:
    for reader in readers.READERS:
        yield reader.__name__.replace("_", " "), partial(Reads.of(session).read, partial(readers.told, reader))
    # These have no second source to be held against, so what they gave is there for a person to judge.
    for name, plain in PLAIN_READERS.items():
        reader = partial(readers.described, plain)
        yield name, partial(Reads.of(session).read, partial(readers.told, reader))
    for name, action in sorted(Dispatcher.of(session).actions.items()):
        needs_arguments = any(field.is_required() for field in action.model.model_fields.values())
        if action.read_only and not needs_arguments and name != "wait":
            yield f"action {name}", partial(_look, session, name)
    for verb in (_turn, _step_and_back, _select):
        yield verb.__name__.strip("_").replace("_", " "), partial(_when_free, session, verb)


async def _look(session: Session, name: str) -> str:
    """A refusal is an answer too, such as that no menu is open. Only a failure is a difference."""
    outcome = await Dispatcher.of(session).submit(name, {}, "live self-test").wait()
    assert outcome is not None
    if outcome.status == "failed":
        raise Refusal(outcome.message)
    return f"{outcome.status}, {len(outcome.message)} characters" if outcome.succeeded else outcome.message


async def _when_free(session: Session, verb: Callable[[Session], Awaitable[str]]) -> str:
    if session.is_humans_farmer:
        raise readers.NotApplicable("A co-op host is not driven unless hostControl is on.")
    obstruction = await Reads.of(session).read(lambda session: session.game.farmer.obstruction())
    if reason := obstruction or session.jobs.held or (session.jobs.current and "A client holds the farmer."):
        raise readers.NotApplicable(reason)
    was_driving = session.jobs.driving
    try:
        return await verb(session)
    finally:
        # The player typed this, so the clock must not now be held for a client.
        session.jobs.driving = was_driving


async def _turn(session: Session) -> str:
    facing = (await Reads.of(session).snapshot()).farmer.facing
    for _ in Direction:
        facing = facing.clockwise
        await act(session, "face_direction", direction=facing.word)
        readers.expect("the facing", facing.word, (await Reads.of(session).snapshot()).farmer.facing.word)
    return "faced all four ways"


async def _step_and_back(session: Session) -> str:
    farmer = (await Reads.of(session).snapshot()).farmer

    def free_neighbours(session: Session) -> list[Tile]:
        taken = {character.tile for character in session.game.surroundings.characters()}
        return [
            tile for tile in farmer.tile.neighbours() if session.game.walkability.is_plain(tile) and tile not in taken
        ]

    neighbours = await Reads.of(session).read(free_neighbours)
    if not neighbours or not await Reads.of(session).read(
        lambda session: session.game.walkability.is_plain(farmer.tile)
    ):
        raise readers.NotApplicable(f"No plain ground at and beside {farmer.tile}. Try again in the open.")
    for goal in (neighbours[0], farmer.tile):
        await act(session, "move_to", x=goal.x, y=goal.y)
        readers.expect("the farmer's tile", goal, (await Reads.of(session).snapshot()).farmer.tile)
    await act(session, "face_direction", direction=farmer.facing.word)
    return f"walked to {neighbours[0]} and back to {farmer.tile}"


async def _select(session: Session) -> str:
    before = await Reads.of(session).snapshot()
    other = next((item.slot for item in before.inventory if item.slot != before.farmer.slot), None)
    if other is None:
        raise readers.NotApplicable("The bag holds nothing else to select.")
    for slot in (other, before.farmer.slot):
        await act(session, "switch_tool", slot=slot)
        readers.expect("the selected slot", slot, (await Reads.of(session).snapshot()).farmer.slot)
    return f"selected slot {other}, then {before.farmer.slot} again"
