"""The agent as a companion: it acts when spoken to, answers, and can be interrupted."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Protocol

from wheatstook.agent import prompt
from wheatstook.agent.agent import Agent
from wheatstook.agent.endpoint import Json, Limits
from wheatstook.agent.failures import Cause, ModelError
from wheatstook.agent.history import History
from wheatstook.agent.link import Link, Observation
from wheatstook.agent.model import Model
from wheatstook.agent.replies import ModelReply, ToolCall
from wheatstook.companion.text import has_chinese, shortened
from wheatstook.languages import CHINESE, Phrase, phrase

LINE_LIMIT = 4000
STANDING_TOOLS = {"memory": "Your notes", "protect": "The player's limits", "routine": "Routines"}
"""Each tells what it holds when called with no arguments."""


class Voice(Protocol):
    """How the companion reaches the players."""

    language: str
    """The game's language code."""

    async def say(self, text: str) -> Observation: ...

    async def complain(self, trouble: Phrase) -> Observation: ...


class CompanionAgent(Agent):
    def __init__(
        self, link: Link, voice: Voice, model: Model, history: History, limits: Limits, show: Callable[[str], None]
    ) -> None:
        super().__init__(link, model, history, limits, show)
        self._voice = voice
        self._language = voice.language
        self._unanswered: list[str] = []
        """Lines that the model has not been shown."""
        self._owes_answer = False
        self._has_acknowledged = False
        self._job: object = None
        """The job that went on while the model turned to a new line."""
        self._stopped_job: object = None
        self._was_stopped = False

    async def respond(self, lines: Sequence[str]) -> None:
        """Do what the lines ask and answer them, along with any that are spoken meanwhile."""
        self._unanswered = list(lines)
        while self._unanswered:
            self._job = None
            self._was_stopped = False
            await self._read_standing_orders()
            try:
                await self._work()
            except ModelError as error:
                await self._give_up(error)
            if self._job:
                # The line that the model never dealt with may have been "stop".
                await self._call_aside("stop")

    async def look_after_farmer(self) -> None:
        """Eat or go to bed between requests, which costs no tokens."""
        if await self._link.has_own_farmer():
            await self.respond(await self._take_care(may_end_the_day=False))

    async def _work(self) -> None:
        for _ in range(self._limits.turns):
            self._pass_on_lines()
            if limit := self.spent():
                self._end(limit)
                return await self._complain(phrase("model", "limit"))
            # Nobody eats a player's food or ends their day for having said hello.
            if await self._link.has_own_farmer():
                await self._take_care(may_end_the_day=False)
            reply = await self._ask_unless_interrupted()
            has_ended = reply is not None and await self._follow(reply)
            if self._was_stopped:
                return self._end("gave up", "Stopped by the player.")
            if has_ended and not self._job:
                return None
            if has_ended and not self._unanswered:
                result = await self._complete("wait", {"job": self._job})
                self._history.tell(f"Your job, {result.status}: {result.text}")
                self._owes_answer = True
                if self._was_stopped:
                    return None
        self._end("turn limit")
        return await self._complain(phrase("model", "turns").fill(count=self._limits.turns))

    def _pass_on_lines(self) -> None:
        if self._unanswered:
            self._history.tell("\n".join(self._unanswered))
            self._note_heard(self._unanswered)
            self._unanswered = []

    def _note_heard(self, lines: Sequence[str]) -> None:
        self._owes_answer = True
        self._has_acknowledged = False
        # A line begins with the speaker's name, which says nothing of their language.
        self._language = CHINESE if has_chinese(lines[-1].partition(": ")[2]) else self._voice.language

    async def _ask_unless_interrupted(self) -> ModelReply | None:
        """None if someone speaks first, since the reply would be to a request that no longer stands."""
        asking = asyncio.create_task(self._ask())
        hearing = asyncio.create_task(self._link.until_spoken_to())
        try:
            await asyncio.wait([asking, hearing], return_when=asyncio.FIRST_COMPLETED)
        finally:
            asking.cancel()
            hearing.cancel()
            await asyncio.gather(asking, hearing, return_exceptions=True)
        if hearing.cancelled():
            return asking.result()
        hearing.result()
        await self._call_aside("wait", seconds=0)
        return None

    async def _follow(self, reply: ModelReply) -> bool:
        """Act on a reply, and return whether the model has nothing more to do."""
        if reply.calls:
            names = {call.name for call in reply.calls}
            if reply.text and not self._has_acknowledged and "chat" not in names and names != {"finish"}:
                await self._say(reply.text)
            if not await self._carry_out(reply):
                return False
        else:
            self._note_words(reply)
            self._end("achieved", reply.text)
        is_closing = all(call.name == "finish" for call in reply.calls)
        answer = (reply.text if is_closing else "") or self.report.summary
        if self._owes_answer and answer:
            await self._say(answer)
        elif self._owes_answer:
            await self._complain(phrase("model", "silent"))
        return True

    async def _run(self, call: ToolCall) -> Observation:
        # Many models reply in plain text and forget `chat`, so work that is not reported leaves an answer owed.
        self._owes_answer = True
        message = call.arguments.get("message")
        if call.name != "chat" or not isinstance(message, str) or not message.strip() or self.spent() == "call limit":
            return await super()._run(call)
        self.report.calls += 1
        await self._say(message)
        return Observation("Said.", {})

    async def _complete(self, name: str, arguments: Json) -> Observation:
        result = await super()._complete(name, arguments)
        if result.heard:
            self._note_heard(result.heard)
        if result.running_job:
            self._job = result.running_job
            return Observation(f"{result.text}\n{prompt.STILL_RUNNING}", result.fields)
        awaited = arguments.get("job") if name == "wait" else None
        if name == "stop":
            self._job, self._stopped_job = None, self._job
        elif awaited == self._job:
            self._job = None
        if result.status == "cancelled" and not result.heard and (awaited is None or awaited != self._stopped_job):
            # Whoever cancelled the job wants the farmer back, and does not want it tried again.
            self._job = None
            self._was_stopped = True
        return result

    async def _wait_for(self, job: object) -> Observation:
        if self._owes_answer and not self._has_acknowledged:
            await self._say(phrase("model", "on_it").pick(self._language))
            self._owes_answer = True
        return await super()._wait_for(job)

    async def _say(self, text: str) -> None:
        self._owes_answer = False
        self._has_acknowledged = True
        self._show(f"> chat {text}")
        self._unanswered += (await self._voice.say(shortened(text, LINE_LIMIT))).heard

    async def _complain(self, trouble: Phrase) -> None:
        self._unanswered += (await self._voice.complain(trouble)).heard

    async def _give_up(self, error: ModelError) -> None:
        self._end("model error", str(error))
        if error.cause in (Cause.REFUSED, Cause.CONTEXT):
            # Whatever the provider objects to must not spoil every later request.
            self._history.shorten(0, keep=0)
        self._history.tell(prompt.DROPPED)
        await self._complain(error.phrase)

    async def _read_standing_orders(self) -> None:
        """These go after the system prompt and the tools, which therefore stay cached when they change."""
        parts = [prompt.COMPANION_TASK]
        for name, title in STANDING_TOOLS.items():
            if (result := await self._call_aside(name)).status == "done":
                parts.append(f"{title}: {result.message}")
        self._history.task = "\n\n".join(parts)

    async def _call_aside(self, name: str, **arguments: object) -> Observation:
        """A call whose result the model does not see."""
        result = await self._link.call(name, arguments)
        self._unanswered += result.heard
        return result
