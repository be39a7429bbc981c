"""Wires the parts together inside the game."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from WheatStook.Bridge import Host

from wheatstook.adapters import network
from wheatstook.adapters.console import table as console
from wheatstook.adapters.server.event_loop import YieldingLoop
from wheatstook.companion.companion import Companion
from wheatstook.compat.layer import Compat
from wheatstook.config import Config, load_config
from wheatstook.engine.dispatcher import Dispatcher
from wheatstook.engine.registry import all_actions
from wheatstook.engine.session import Session
from wheatstook.executor import faults
from wheatstook.executor.jobs import Jobs
from wheatstook.executor.ticket import promise
from wheatstook.frames import FrameBudget
from wheatstook.game.console import add_command
from wheatstook.game.members import actions_to_disable
from wheatstook.game.parts import Game
from wheatstook.services.auto_answer import Attendant
from wheatstook.services.cheats import sustain
from wheatstook.services.clock import Steward
from wheatstook.services.events import TICKS_BETWEEN_LOOKS, Watcher

logger = logging.getLogger(__name__)


def prepare(folder: Path) -> Config:
    """The slow part of starting, done on the network thread."""
    config, problems = load_config(folder)
    for problem in problems:
        logger.warning("%s", problem)
    for action in all_actions().values():
        action.model.model_rebuild()
    console.all_commands()
    return config


class Runtime:
    """Built on the game thread, shortly after the game has launched."""

    def __init__(self, host: Host, folder: Path, config: Config, wake: Callable[[], None]) -> None:
        budget = FrameBudget()
        self.session = session = Session(Game(host, budget), config, folder, Jobs(wake, budget), budget)
        session.dispatcher = Dispatcher(session)
        session.dispatcher.disabled |= actions_to_disable(folder)
        self._quitting: Future[None] = promise()
        self._is_awake = False
        self._watcher = Watcher(session)
        self._steward = Steward(session)
        session.services.append(self._steward.tick)
        session.companion = companion = Companion(session, host, wake)
        session.services += [companion.tick, companion.tick_panel]
        session.on_leaving_save.append(companion.leave_save)
        attendant = Attendant(session)
        session.services.append(attendant.tick)
        session.on_leaving_save += [attendant.leave_save, session.game.passages.forget_everything]
        for name, documentation in console.documentation().items():
            add_command(host.Helper, name, documentation, self._run_command)
        session.compat = Compat(folder, lambda: session.config)
        session.compat.start(session.game.mods.manifests(), session.game.mods.folder())
        session.game.things.tag = session.compat.tag
        session.services += [self._refresh_rules, lambda: sustain(session)]
        session.on_leaving_save.append(session.cheats.reset)
        logger.info("WheatStook clean-room build is ready.")

    def tick(self) -> bool:
        """Whether the next tick is needed too."""
        session = self.session
        session.budget.renew()
        again = False
        for service in (self._watcher.tick, session.jobs.tick, *session.services):
            try:
                again |= bool(service())
            except Exception as error:
                faults.report(service.__qualname__, error)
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
        is_between_calls = bool(self.session.dispatcher.tickets) and not self._is_awake
        if is_between_calls or self.session.budget.ticks % TICKS_BETWEEN_LOOKS == 0:
            self.session.compat.refresh_rules()

    def _run_command(self, name: str, words: list[str]) -> None:
        self.session.companion.threads.to_network(partial(console.run, self.session, name, words))

    async def _serve(self) -> None:
        session = self.session
        session.companion.threads.attach()
        async with asyncio.TaskGroup() as group:
            tasks = [
                group.create_task(network.serve(session, session.dispatcher)),
            ]
            await asyncio.wrap_future(self._quitting)
            for task in tasks:
                task.cancel()
