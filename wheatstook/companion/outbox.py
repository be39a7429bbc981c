"""Lines on their way to Operit and the C# WheatStook's server.py. Network thread only, but for `waiting`."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property

import httpx2

from wheatstook.companion import phrases
from wheatstook.companion.bridge import post_line
from wheatstook.companion.channels import ChannelError, operit_text
from wheatstook.companion.context import Shared
from wheatstook.companion.layout import Tone
from wheatstook.companion.memory import Memory, recall
from wheatstook.companion.operit import Operit
from wheatstook.companion.text import shortened
from wheatstook.files import FileError
from wheatstook.languages import Phrase

logger = logging.getLogger(__name__)
QUEUE_LIMIT = 20
REPLY_LIMIT = 4000
PATIENCE_SECONDS = 60
"""Operit takes one line at a time, so a line waits for the one before it, but no longer than this."""


class Outbox:
    def __init__(self, shared: Shared, show: Callable[[Phrase, Tone], None]) -> None:
        self._shared = shared
        self._show = show
        self._operit_turn = asyncio.Lock()
        self._bridge_turn = asyncio.Lock()
        self._unfinished = 0
        self.waiting = 0
        """How many replies the panel is waiting for."""

    @cached_property
    def client(self) -> httpx2.AsyncClient:
        # A proxy named in the environment cannot reach a phone at home, and must not see its token.
        return httpx2.AsyncClient(trust_env=False)

    async def to_operit(self, sender: str, message: str) -> None:
        """Send a line, and show its reply or what went wrong."""
        config = self._shared.config
        if self._unfinished >= QUEUE_LIMIT:
            self._complain(phrases.OPERIT_BUSY.fill(count=QUEUE_LIMIT))
            return
        wants_reply = config.forward_read_operit_reply
        self._unfinished += 1
        self.waiting += wants_reply
        sending = asyncio.create_task(self._send(sender, message, wants_reply))
        try:
            seconds = config.operit_reply_timeout_seconds if wants_reply else 0
            await asyncio.wait([sending], timeout=seconds or None)
        finally:
            self.waiting -= wants_reply
        if not sending.done():
            # Hanging up would cancel the answer, so only the panel stops waiting.
            self._complain(phrases.OPERIT_SLOW.fill(seconds=seconds))
        await sending

    async def to_bridge(self, sender: str, message: str) -> None:
        async with self._bridge_turn:
            try:
                await post_line(self.client, self._shared.config, sender, message)
            except ChannelError as error:
                self._complain(error.phrase)

    async def _send(self, sender: str, message: str, wants_reply: bool) -> None:
        config = self._shared.config
        has_turn = False
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(PATIENCE_SECONDS):
                    has_turn = await self._operit_turn.acquire()
            memories = await self._memories(message) if config.include_memory_in_forward else []
            reply = await Operit(self.client, config).send(operit_text(config, sender, message, memories), wants_reply)
            if reply:
                self._show(phrases.SAID.fill(sender="Operit", text=shortened(reply, REPLY_LIMIT)), Tone.AI)
        except ChannelError as error:
            self._complain(error.phrase)
        finally:
            self._unfinished -= 1
            if has_turn:
                self._operit_turn.release()

    async def _memories(self, message: str) -> list[str]:
        try:
            return await asyncio.to_thread(lambda: recall(Memory(self._shared.folder).entries(), message))
        except FileError as error:
            self._complain(phrases.FILE_TROUBLE.fill(problem=error))
            return []

    def _complain(self, phrase: Phrase) -> None:
        logger.warning("%s", phrase.english)
        self._show(phrase, Tone.ERROR)
