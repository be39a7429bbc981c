"""The morning briefing, gift reactions and the journal."""

import asyncio
import logging
import platform
import time
from functools import partial
from typing import TYPE_CHECKING

from wheatstook.companion import phrases
from wheatstook.companion.channels import channel_name, operit_channel
from wheatstook.companion.context import Shared
from wheatstook.companion.conversation import Conversation
from wheatstook.companion.layout import Tone
from wheatstook.companion.memory import ENTRY_LIMIT, Memory
from wheatstook.companion.reactions import Reaction, Reactions, match
from wheatstook.companion.text import shortened
from wheatstook.executor.driving import is_humans_farmer
from wheatstook.executor.threads import Threads
from wheatstook.files import FileError
from wheatstook.game import moments
from wheatstook.languages import Phrase
from wheatstook.model.chat import Emote, Received

if TYPE_CHECKING:
    from StardewModdingAPI import IModHelper

logger = logging.getLogger(__name__)
INTRODUCTION_SECONDS = 5
"""How long a briefing waits to learn whether another copy has sent it."""


class Remarks:
    """Runs on the game thread, except for its coroutines, which do the file work."""

    def __init__(self, shared: Shared, helper: "IModHelper", threads: Threads, conversation: Conversation) -> None:
        self._shared = shared
        self._threads = threads
        self._conversation = conversation
        self._items = moments.NewItems(helper, threads.guarded(self._received))
        self._emotes: set[Emote] = set()
        self._journal_channel = channel_name(f"{platform.node()} {shared.folder}")
        self._files_turn = asyncio.Lock()
        self._reported: set[str] = set()
        self._morning_since: float | None = None
        self._greeted_day = 0
        self.briefed_day = 0
        """The last day whose morning line this copy sent or journalled."""
        moments.on_morning(helper, threads.guarded(self.note_morning))

    @property
    def channels(self) -> list[str]:
        """What must be done once, however many copies could do it."""
        journal = self._journal_channel if self._shared.config.journal_enabled else ""
        return [name for name in (self._briefing_channel, journal) if name]

    @property
    def _briefing_channel(self) -> str:
        operit = self._shared.config.reaction_enabled and operit_channel(self._shared.config)
        return f"briefing {operit}" if operit else ""

    def note_morning(self) -> None:
        self._morning_since = time.monotonic()

    def tick(self) -> None:
        config = self._shared.config
        status = self._shared.status
        # A co-op host is a human, in whose name nothing is said.
        is_ai_farmer = not is_humans_farmer(status, config)
        self._items.listen(config.gift_reactions_enabled and is_ai_farmer)
        if self._morning_since is not None and self._knows_peers(self._morning_since):
            self._morning_since = None
            self._greet_morning()
        if status.is_multiplayer and is_ai_farmer and (config.gift_reactions_enabled or config.journal_enabled):
            emotes = self._shared.game.emotes.of_others()
            for emote in emotes - self._emotes:
                self._note(phrases.EMOTED.fill(name=emote.sender, emote=emote.icon))
            self._emotes = emotes

    def leave(self) -> None:
        self._morning_since = None
        self._greeted_day = 0
        self.briefed_day = 0

    def _knows_peers(self, since: float) -> bool:
        if not self._shared.status.is_multiplayer or time.monotonic() > since + INTRODUCTION_SECONDS:
            return True
        return self._conversation.messages.peers() <= self._conversation.peers.others.keys()

    def _greet_morning(self) -> None:
        clock = self._shared.status.clock
        peers = self._conversation.peers
        if self._greeted_day == clock.days_played:
            return
        self._greeted_day = clock.days_played
        gold = self._shared.game.farmer.money()
        energy = round(self._shared.game.farmer.energy())
        season = phrases.SEASONS[clock.season]
        line = phrases.NEW_DAY.fill(season=season, day=clock.day, year=clock.year, gold=gold, energy=energy)

        def falls_to_us(channel: str) -> bool:
            # A farmhand's first morning is the moment that it joins, long after the host's.
            served = (other.briefed_day for other in peers.others.values() if channel in other.channels)
            return peers.serves(channel) and clock.days_played not in served

        if self._shared.config.reaction_enabled:
            self._conversation.panel.add(line, Tone.NOTICE)
        if falls_to_us(self._briefing_channel):
            self.briefed_day = clock.days_played
            self._conversation.tell_operit(line.chinese)
        if self._shared.config.journal_enabled and falls_to_us(self._journal_channel):
            self.briefed_day = clock.days_played
            self._journal(line.chinese)

    def _received(self, item: Received) -> None:
        self._note(phrases.RECEIVED.fill(item=item.display_name, count=item.stack))
        self._threads.to_network(partial(self._find_reaction, item))

    def _react(self, item: Received, rule: Reaction) -> None:
        if not self._shared.status.world_ready or self._shared.jobs.held:
            return
        self._shared.game.emotes.play(rule.emote)
        if rule.text:
            self._conversation.say(shortened(rule.text, ENTRY_LIMIT))
            self._journal(f"【反应】{item.display_name}: {rule.text}")

    def _note(self, phrase: Phrase) -> None:
        self._conversation.panel.add(phrase, Tone.NOTICE, glance=False)
        self._journal(phrase.chinese)

    def _journal(self, text: str) -> None:
        if self._shared.config.journal_enabled:
            self._threads.to_network(partial(self._write_journal, shortened(text, ENTRY_LIMIT)))

    async def _write_journal(self, text: str) -> None:
        async with self._files_turn:
            try:
                await asyncio.to_thread(Memory(self._shared.folder).journal, text)
            except FileError as error:
                self._report(str(error))

    async def _find_reaction(self, item: Received) -> None:
        async with self._files_turn:
            try:
                rules, problems = await asyncio.to_thread(Reactions(self._shared.folder).load)
            except FileError as error:
                rules = []
                problems = [str(error)]
        for problem in problems:
            self._report(problem)
        if rule := match(rules, item.display_name, item.name):
            self._threads.to_game(self._react, item, rule)

    def _report(self, problem: str) -> None:
        if problem not in self._reported:
            self._reported.add(problem)
            logger.warning("%s", problem)
            self._threads.to_game(self._conversation.panel.add, phrases.FILE_TROUBLE.fill(problem=problem), Tone.ERROR)
