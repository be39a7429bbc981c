"""The agent's tools and voice inside the game, with no socket between."""

import logging

from wheatstook.adapters.server import limits
from wheatstook.adapters.server.call import Call, Json
from wheatstook.adapters.tools import sets
from wheatstook.agent.link import Condition, Observation
from wheatstook.companion import phrases
from wheatstook.companion.built_in import CLIENT
from wheatstook.companion.layout import Tone
from wheatstook.engine.dispatcher import Dispatcher
from wheatstook.engine.reads import Reads
from wheatstook.engine.registry import Lane
from wheatstook.engine.session import Session
from wheatstook.languages import Phrase
from wheatstook.model.snapshot import Role
from wheatstook.steps.night import is_unattended

logger = logging.getLogger(__name__)
TOOL_SET = "chores"
PATIENCE_SECONDS = 1.0
"""A job that takes longer is acknowledged, and then waited for in a way that a new line interrupts."""


class DirectLink:
    def __init__(self, session: Session, language: str) -> None:
        self._session = session
        self.language = language
        self.tools = sets.openai_functions(TOOL_SET)
        self.unlisted = list(sets.NEEDLESS_BESIDE_CHORES)

    async def call(self, name: str, arguments: Json) -> Observation:
        dispatcher = Dispatcher.of(self._session)
        action = dispatcher.actions.get(name)
        patience = PATIENCE_SECONDS if action and action.lane is Lane.BODY else limits.TOOL_SECONDS
        result = (await sets.run(Call(dispatcher, CLIENT, patience), TOOL_SET, name, arguments)).fitted()
        fields = {"status": result.status, "message": result.message, "job": result.job, "events": list(result.events)}
        return Observation(result.text, fields)

    async def vitals(self) -> Condition:
        energy = await Reads.of(self._session).read(_energy)
        clock = self._session.status.clock
        return Condition(str(clock.days_played), clock.time, energy)

    async def has_own_farmer(self) -> bool:
        return self._session.status.role is Role.FARMHAND and is_unattended(self._session)

    async def until_spoken_to(self) -> None:
        events = self._session.events
        while True:
            latest = events.latest
            if any(event.kind == "chat" for event in events.unread(CLIENT)):
                return
            await events.wait(latest)

    async def say(self, text: str) -> Observation:
        """A farmhand speaks in the game's chat. Anywhere else that would be in a human's name."""
        session = self._session
        if session.status.role is Role.FARMHAND or (session.status.role is Role.HOST and session.config.host_control):
            return await self.call("chat", {"message": text})
        self.show(phrases.SAID.fill(sender=session.config.llm_name or phrases.TITLE, text=text), Tone.AI)
        return Observation("Said.", {})

    async def complain(self, trouble: Phrase) -> Observation:
        logger.warning("%s", trouble.english)
        self._session.companion.model.trouble = trouble
        self.show(trouble, Tone.ERROR)
        return Observation("Said.", {})

    def show(self, line: Phrase, tone: Tone) -> None:
        companion = self._session.companion
        companion.threads.to_game(companion.conversation.show, line, tone)

    def withdraw_jobs(self) -> None:
        dispatcher = Dispatcher.of(self._session)
        for ticket in list(dispatcher.tickets.values()):
            if ticket.client == CLIENT:
                dispatcher.withdraw(ticket, "The model is no longer attending to it.")


def _energy(session: Session) -> float:
    return session.game.farmer.energy()
