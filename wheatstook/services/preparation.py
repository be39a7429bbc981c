"""Doing, as a save opens and the screen is still dark, what would make the first calls slow.

.NET compiles each method when it first runs, and the game loads each table when it is first wanted. Neither can be
split across ticks, nor safely moved to another thread. Everything here only reads, and nothing depends on it.
"""

import logging
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager

from wheatstook.engine.readings import PLAIN_READERS
from wheatstook.engine.session import Service
from wheatstook.game.parts import Game
from wheatstook.game.tables import load_tables
from wheatstook.model.outcome import Sliced, Task
from wheatstook.steps import waiting
from wheatstook.steps.locations import FARM

logger = logging.getLogger(__name__)
LOADING_SECONDS = 0.6
"""What does not fit goes on over the next ticks, within their usual budget."""
MOST_WALLED_MAPS = 12
FINISHED = object()


def _look(game: Game) -> Task[None]:
    decode = yield from game.snapshots.capture(2, None)
    decode()
    game.things.at(game.farmer.tile())
    yield from game.things.scan(name=FARM)
    yield from game.walkability.plain_among(None, [game.farmer.tile()])
    game.walkability.forget()


def _shop(game: Game) -> object:
    return [game.shops.stock(shop.id) for shop in game.shops.built_in()[:1]]


def _recipe(game: Game) -> object:
    return [game.crafting.ingredients(game.crafting.recipe(*known)) for known in game.crafting.known()[:1]]


REHEARSALS: tuple[Callable[[Game], object], ...] = (
    lambda _: load_tables(),
    _look,
    lambda game: game.passages.diversions(),
    # Reading a quest makes the game word its objective again, which it then saves.
    *(read for subject, read in PLAIN_READERS.items() if subject != "quests"),
    _shop,
    _recipe,
    lambda game: game.crops.facts(next(iter(game.crops.seed_ids()), "")),
    lambda game: game.buildings.blueprints(),
)


class Preparation(Service):
    _work: Task[None] | None = None

    def leave_save(self) -> None:
        self._work = None

    def tick(self) -> bool:
        session = self.session
        if not session.status.world_ready:
            return False
        if self._work is None:
            session.budget.allow(LOADING_SECONDS)
            self._work = waiting.paced(session, self._prepare())
        return next(self._work, FINISHED) is not FINISHED

    def _prepare(self) -> Sliced[None]:
        # Decided once: a host who switches hostControl on later is looking at the screen.
        if self.session.is_humans_farmer:
            return
        game = self.session.game
        for rehearse in REHEARSALS:
            with _trying():
                if isinstance(result := rehearse(game), Generator):
                    yield from result
            yield
        yield from _learn_maps(game)
        logger.debug("Prepared for this save.")


def _learn_maps(game: Game) -> Sliced[None]:
    """The doors of every map, nearest the Farm first, and the walls of the nearest ones outdoors."""
    names = [FARM]
    walled = 0
    for name in names:
        with _trying():
            ways = yield from game.passages.learn(name)
            names += dict.fromkeys(way.target for way in ways if way.target not in names)
            if walled < MOST_WALLED_MAPS and game.world.location(name).is_outdoors:
                walled += 1
                yield from game.walkability.learn_walls(name)
        yield


@contextmanager
def _trying() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        # Whoever needs it will report it.
        logger.debug("A reader failed as the save opened: %r", error)
