"""Wires the parts together inside the game."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from WheatStook.Bridge import Host

from wheatstook.adapters import network
from wheatstook.adapters.built_in.listening import ModelListener
from wheatstook.adapters.console import table as console
from wheatstook.adapters.console.plugins import load_plugins
from wheatstook.adapters.server.event_loop import YieldingLoop
from wheatstook.config import Config, load_config
from wheatstook.engine.dispatcher import Dispatcher
from wheatstook.engine.policy import Policy
from wheatstook.engine.registry import all_actions
from wheatstook.engine.session import Service, Session
from wheatstook.executor import faults
from wheatstook.executor.jobs import Jobs
from wheatstook.executor.ticket import promise
from wheatstook.frames import FrameBudget
from wheatstook.game.classes import meet_classes
from wheatstook.game.console import add_command
from wheatstook.game.members import actions_to_disable
from wheatstook.game.parts import Game
from wheatstook.model.snapshot import Role
from wheatstook.services.auto_answer import Attendant
from wheatstook.services.cheats import LastingCheats
from wheatstook.services.clock import Steward
from wheatstook.services.companion import Chatting, Typist
from wheatstook.services.events import TICKS_BETWEEN_LOOKS, Watcher
from wheatstook.services.festivals import Escort
from wheatstook.services.limits import Recording, SharingLimits
from wheatstook.services.plugin_events import PluginEvents
from wheatstook.services.preparation import Preparation
from wheatstook.services.routines import RoutineRunner

logger = logging.getLogger(__name__)
SERVICES: tuple[type[Service], ...] = (
    Steward,
    Chatting,
    Typist,
    Attendant,
    LastingCheats,
    Recording,
    SharingLimits,
    Escort,
    RoutineRunner,
    PluginEvents,
    Preparation,
)
"""In the order that they run, after the jobs."""
TICKS_BETWEEN_TURNS = 7
"""For the services that can wait, during a job. They take turns, so that no tick pays for them all."""


def prepare(folder: Path) -> Config:
    """The slow part of starting, done on the network thread."""
    config, problems = load_config(folder)
    for problem in problems:
        logger.warning("%s", problem)
    for action in all_actions().values():
        action.model.model_rebuild()
    console.COMMANDS.load()
    meet_classes()
    return config


def _guarded(work: Callable[[], bool | None]) -> bool:
    try:
        return bool(work())
    except Exception as error:
        faults.report(work.__qualname__, error)
        return False


class Runtime:
    """Built on the game thread, shortly after the game has launched."""

    def __init__(self, host: Host, folder: Path, config: Config, wake: Callable[[], None]) -> None:
        budget = FrameBudget()
        self.session = session = Session(Game(host, budget), config, folder, Jobs(wake, budget), budget)
        Policy.of(session).disabled |= actions_to_disable(folder)
        self._dispatcher = Dispatcher.of(session)
        self._threads = session.companion.threads
        self._quitting: Future[None] = promise()
        self._is_awake = False
        self._watcher = Watcher.of(session)
        self._services = [kind.of(session) for kind in SERVICES]
        for name, documentation in console.documentation().items():
            add_command(host.Helper, name, documentation, self._run_command)
        session.compat.start(session.game.mods.manifests(), session.game.mods.folder())
        session.game.things.tag = session.compat.tag
        logger.info("WheatStook clean-room build is ready.")

    def tick(self) -> bool:
        """Whether the next tick is needed too."""
        session = self.session
        session.budget.renew()
        if session.status.role is Role.FARMHAND and session.game.world.awaits_location():
            # Nearly every read starts from the current location, so all work waits the few ticks until it comes.
            return True
        _guarded(self._watcher.tick)
        _guarded(session.jobs.tick)
        again = False
        is_under_way = session.jobs.is_under_way
        for turn, service in enumerate(self._services, session.budget.ticks):
            if not (is_under_way and turn % TICKS_BETWEEN_TURNS and service.can_wait()):
                again |= _guarded(service.tick)
        _guarded(self._refresh_rules)
        self._is_awake = again or session.jobs.busy
        return self._is_awake

    def serve(self) -> None:
        """The network thread's life."""
        with asyncio.Runner(loop_factory=YieldingLoop) as runner:
            runner.run(self._serve())

    def close(self) -> None:
        self.session.jobs.cancel_everything("The game is quitting.")
        self.session.compat.shutdown()
        self._quitting.set_result(None)

    def _refresh_rules(self) -> None:
        # This asks the file system, which is too dear for every tick of a job, or for a player with no client.
        is_between_calls = bool(self._dispatcher.tickets) and not self._is_awake
        if is_between_calls or self.session.budget.ticks % TICKS_BETWEEN_LOOKS == 0:
            self.session.compat.refresh_rules()

    def _run_command(self, name: str, words: list[str]) -> None:
        self._threads.to_network(partial(console.run, self.session, name, words))

    async def _serve(self) -> None:
        session = self.session
        self._threads.attach()
        await load_plugins(session)
        async with asyncio.TaskGroup() as group:
            tasks = [
                group.create_task(network.serve(session, Dispatcher.of(session))),
                group.create_task(ModelListener(session).run()),
            ]
            await asyncio.wrap_future(self._quitting)
            for task in tasks:
                task.cancel()
