"""Decides when the mod's own model is wanted. Nothing of the agent is imported until it is."""

import asyncio
import importlib
from typing import TYPE_CHECKING

from wheatstook.companion.built_in import CLIENT
from wheatstook.companion.channels import MODEL_CHANNEL, model_channel
from wheatstook.engine.session import Session
from wheatstook.executor import faults
from wheatstook.executor.events import Event

if TYPE_CHECKING:
    from wheatstook.adapters.built_in.visit import Visit

POLL_SECONDS = 0.1


class ModelListener:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._status = session.companion.model
        self._visit: Visit | None = None

    async def run(self) -> None:
        """Listen until cancelled."""
        events = self._session.events
        seen = 0
        while True:
            await events.wait(seen)
            news = events.since(seen)
            seen = news[-1].number if news else events.latest
            lines = [event.text for event in news if self._needs_answer(event)]
            if (lines or any(event.kind == "late" for event in news)) and self._has_the_floor():
                # What came before was for nobody, or for another client.
                taken = events.take(CLIENT)
                lines += [event.text for event in taken if event.number > seen and self._needs_answer(event)]
                try:
                    await self._attend(lines)
                except Exception as error:
                    faults.report("The model", error)
                latest = events.latest
                seen = min((event.number - 1 for event in events.unread(CLIENT)), default=latest)

    def _needs_answer(self, event: Event) -> bool:
        if not self._session.companion.conversation.switches.forwarding:
            return False
        is_question = event.kind == "choice" and "options" in event.data
        return event.kind == "chat" or is_question or bool(event.data.get("needs_model"))

    def _has_the_floor(self) -> bool:
        session = self._session
        peers = session.companion.conversation.peers
        if not (session.status.world_ready and peers.serves(model_channel(session.config))):
            return False
        # A farmhand that has an AI of another kind answers for the farm.
        others = list(peers.others.values())
        if any(other.is_farmhand and other.has_listener and MODEL_CHANNEL not in other.channels for other in others):
            return False
        return not self._status.yields

    async def _attend(self, lines: list[str]) -> None:
        """Let the agent work, for as long as nothing takes the work from it."""
        session = self._session
        status = self._status
        status.is_working = bool(lines)
        try:
            visit = await self._current_visit()
            was_held = session.jobs.held
            working = asyncio.create_task(visit.respond(lines))
            try:
                while visit.is_current and self._has_the_floor() and (was_held or not session.jobs.held):
                    if (await asyncio.wait([working], timeout=POLL_SECONDS))[0]:
                        return working.result()
                return None
            finally:
                working.cancel()
                await asyncio.wait([working])
                visit.withdraw_jobs()
        finally:
            status.is_working = False

    async def _current_visit(self) -> "Visit":
        if self._visit and not self._visit.is_current:
            await self._visit.close()
            self._visit = None
        if self._visit is None:
            await asyncio.to_thread(importlib.import_module, f"{__package__}.visit")
            from wheatstook.adapters.built_in.visit import Visit

            self._visit = await Visit.begin(self._session)
        return self._visit
