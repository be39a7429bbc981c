"""Passes events to the plugins that listen for them."""

import inspect
import logging
from collections.abc import Generator
from typing import cast

from wheatstook.engine.dispatcher import Dispatcher
from wheatstook.engine.plugins import LISTENERS, Listener
from wheatstook.engine.registry import CHORE_SECONDS
from wheatstook.engine.session import Service
from wheatstook.executor import faults
from wheatstook.executor.events import Event
from wheatstook.executor.run import Run
from wheatstook.executor.ticket import Ticket
from wheatstook.model.outcome import Job, Outcome, Refusal, done
from wheatstook.services.plugin_files import MODULE_PREFIX

logger = logging.getLogger(__name__)


class PluginEvents(Service):
    _heard = 0

    def tick(self) -> None:
        events = self.session.events
        if events.latest == self._heard:
            return
        for event in events.since(self._heard):
            self._heard = event.number
            for listener in LISTENERS.values():
                if listener.kind == event.kind and self.session.status.world_ready:
                    self._tell(listener, event)

    def _tell(self, listener: Listener, event: Event) -> None:
        session = self.session
        function = listener.function
        plugin = f"plugin {function.__module__.removeprefix(MODULE_PREFIX)}"
        try:
            if not inspect.isgeneratorfunction(inspect.unwrap(function)):
                function(session, event)
            elif not session.jobs.held and not session.is_humans_farmer:
                ticket = Ticket(function.__name__, plugin)
                run = Run(ticket, lambda: self._job(listener, event), CHORE_SECONDS, moves_farmer=True, unasked=True)
                Dispatcher.of(session).submit_own(run)
        except Refusal as refusal:
            logger.info("%s of %s stopped: %s", function.__name__, plugin, refusal.message)
        except Exception as error:
            faults.report(f"{function.__name__} of {plugin}", error)

    def _job(self, listener: Listener, event: Event) -> Job:
        result = yield from cast(Generator[None, None, object], listener.function(self.session, event))
        return result if isinstance(result, Outcome) else done(f"Reacted to the event {event.kind}.")
