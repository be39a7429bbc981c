"""The agent's stay in one save, under one set of settings. Its history lasts as long."""

import asyncio
import logging
from collections.abc import Sequence

from wheatstook.adapters.built_in.link import TOOL_SET, DirectLink
from wheatstook.adapters.tools import guide, sets
from wheatstook.agent import prompt
from wheatstook.agent.companion import CompanionAgent
from wheatstook.agent.configured import model_for
from wheatstook.agent.endpoint import Limits
from wheatstook.agent.failures import ModelError
from wheatstook.agent.history import History
from wheatstook.companion.layout import Tone
from wheatstook.config import MODEL_SETTINGS
from wheatstook.engine.reads import Reads
from wheatstook.engine.session import Session
from wheatstook.languages import phrase
from wheatstook.model.snapshot import Role

logger = logging.getLogger(__name__)
TURNS = 30
"""For one request, so that a model that goes in circles does not use up the day's tokens."""
LISTED_MODS = 30


class Visit:
    def __init__(self, session: Session, language: str) -> None:
        self._session = session
        self._terms = _terms(session)
        config = session.config
        self._link = link = DirectLink(session, language)
        self._model = model_for(session, self._retrying)
        self._has_warned = False
        mods = [mod.name for mod in session.compat.installed.values()]
        system = prompt.system_prompt(guide.instructions(TOOL_SET), mods[:LISTED_MODS], len(mods), cheats=False)
        is_farmhand = session.status.role is Role.FARMHAND
        character = prompt.character(config.llm_name, config.llm_persona, language, is_farmhand)
        history = History(f"{system}\n\n{character}", config.llm_context_characters)
        # The talk is kept out of SMAPI's log, which players upload when they ask for help.
        self._agent = CompanionAgent(link, link, self._model, history, Limits(turns=TURNS), lambda line: None)

    @classmethod
    async def begin(cls, session: Session) -> "Visit":
        await asyncio.to_thread(sets.tool_set, TOOL_SET)
        return cls(session, await Reads.of(session).read(_language, needs_world=False))

    @property
    def is_current(self) -> bool:
        return self._terms == _terms(self._session)

    async def respond(self, lines: Sequence[str]) -> None:
        """With no lines, only see to the farmer's supper and bed."""
        if not lines:
            await self._agent.look_after_farmer()
            return
        self._has_warned = False
        self._session.companion.model.trouble = None
        await self._agent.respond(lines)

    def withdraw_jobs(self) -> None:
        self._link.withdraw_jobs()

    async def close(self) -> None:
        await self._model.close()

    def _retrying(self, error: ModelError, seconds: float) -> None:
        logger.debug("%s Retrying in %.1f s.", error, seconds)
        if not self._has_warned:
            self._has_warned = True
            self._link.show(phrase("model", "retrying").fill(trouble=error.phrase), Tone.NOTICE)


def _language(session: Session) -> str:
    return session.game.chat.language()


def _terms(session: Session) -> tuple[object, ...]:
    settings = (getattr(session.config, name) for name in MODEL_SETTINGS if name != "llm_daily_tokens")
    return session.companion.model.saves_left, session.status.role, *settings
