"""The agent: it asks the model, carries out its calls, and looks after the farmer in between."""

import difflib
import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from wheatstook.agent import prompt
from wheatstook.agent.endpoint import Json, Limits
from wheatstook.agent.failures import Cause, ModelError
from wheatstook.agent.history import History
from wheatstook.agent.link import Link, Observation
from wheatstook.agent.model import Model
from wheatstook.agent.replies import ModelReply, ToolCall

BEDTIME = 2400
HUNGRY_ENERGY = 15
SPENT_ENERGY = 2
IDLE_REPLIES = 3
# A sentence of its own, so that "I cannot say GOAL COMPLETE yet" is no claim.
CLAIM = re.compile(
    r"(^|[.!。！])[\s*#_`]*(goal complete|all tasks complete|mission accomplished)d?[ *_`]*"
    r"($|[.!。！]|[:—-](?!\s*(no|not|false)\b))",
    re.IGNORECASE | re.MULTILINE,
)

Ending = Literal["achieved", "gave up", "turn limit", "call limit", "token limit", "model error"]


@dataclass
class Report:
    """How a run ended and what it spent. `calls` are the model's own tool calls; `bytes` are their results."""

    ending: Ending = "gave up"
    summary: str = ""
    turns: int = 0
    calls: int = 0
    tokens: int = 0
    bytes: int = 0


class Agent:
    """Plays towards a goal, alone."""

    def __init__(self, link: Link, model: Model, history: History, limits: Limits, show: Callable[[str], None]) -> None:
        self.report = Report()
        self._link = link
        self._model = model
        self._history = history
        self._limits = limits
        self._show = show
        self._names = [*(tool["function"]["name"] for tool in link.tools), *link.unlisted]
        self._tried: set[tuple[str, str, int]] = set()

    async def pursue(self, goal: str) -> None:
        self._history.task = f"Goal: {goal}"
        idle_replies = 0
        for _ in range(self._limits.turns):
            if limit := self.spent():
                return self._end(limit)
            await self._take_care(may_end_the_day=True)
            try:
                reply = await self._ask()
            except ModelError as error:
                self._show(str(error))
                return self._end("model error", str(error))
            if reply.calls:
                idle_replies = 0
                if await self._carry_out(reply):
                    return None
                continue
            self._note_words(reply)
            if CLAIM.search(reply.text):
                return self._end("achieved", reply.text)
            idle_replies += 1
            if idle_replies == IDLE_REPLIES:
                return self._end("gave up", "The model stopped calling tools.")
            self._history.tell("Go on with a tool call, or call `finish`.")
        return self._end("turn limit")

    def spent(self) -> Ending | None:
        """The limit on the whole run that has been reached, if any."""
        if self._limits.tokens is not None and self.report.tokens >= self._limits.tokens:
            return "token limit"
        if self._limits.calls is not None and self.report.calls >= self._limits.calls:
            return "call limit"
        return None

    async def _ask(self) -> ModelReply:
        tools = [*self._link.tools, prompt.FINISH]
        try:
            reply = await self._model.ask(self._history.messages(), tools)
        except ModelError as error:
            if error.cause is not Cause.CONTEXT or not self._history.shorten(0):
                raise
            reply = await self._model.ask(self._history.messages(), tools)
        self.report.turns += 1
        self.report.tokens += reply.tokens
        self._show(f"[turn {self.report.turns}, {self.report.tokens:,} tokens] {reply.text}".rstrip())
        return reply

    def _note_words(self, reply: ModelReply) -> None:
        # Providers refuse a history with an empty message in it.
        if reply.text:
            self._history.add([reply.message], [f"You said: {reply.text}"])

    async def _carry_out(self, reply: ModelReply) -> bool:
        """Run a reply's calls in order, and return whether the model finished."""
        results: list[Observation] = []
        finished = False
        try:
            for call in reply.calls:
                if any(result.heard or result.status == "cancelled" for result in results):
                    break
                if call.name != "finish" or call.problem:
                    results.append(await self._run(call))
                elif any(result.status != "done" for result in results):
                    results.append(Observation.failure("Not finished: read the results above first."))
                else:
                    finished = True
                    results.append(Observation("Finished.", {}))
                    achieved = call.arguments.get("achieved", True) in (True, "true")
                    self._end("achieved" if achieved else "gave up", str(call.arguments.get("summary") or ""))
        finally:
            # Even when cancelled: the model must know what it began, and every call needs a result.
            results += [Observation.failure("Interrupted before it was done.")] * (len(reply.calls) - len(results))
            messages = [reply.message]
            summary = []
            for call, result in zip(reply.calls, results, strict=True):
                messages.append({"role": "tool", "tool_call_id": call.id, "content": f"{result.status}: {result.text}"})
                summary += [f"{call.name}: {result.message}", *result.heard]
            self._history.add(messages, summary)
        return finished

    async def _run(self, call: ToolCall) -> Observation:
        if self.spent() == "call limit":
            return Observation.failure("The limit of calls is reached.")
        self.report.calls += 1
        if problem := call.problem or self._unlisted(call):
            self._show(f"  {call.name}: {problem}")
            return Observation.failure(problem)
        result = await self._complete(call.name, call.arguments)
        self.report.bytes += len(result.text.encode())
        return result

    def _unlisted(self, call: ToolCall) -> str | None:
        """The mod runs any action by name, cheats too, so the agent holds the model to those that the link allows."""
        for name in [call.name, *_tools_in(_field(call.arguments, "steps"))]:
            if name not in self._names:
                closest = ", ".join(difflib.get_close_matches(name[:64], self._names, cutoff=0))
                return f"There is no tool {name[:64]!r}. The closest are: {closest}."
        return None

    async def _complete(self, name: str, arguments: Json) -> Observation:
        """Call a tool and wait out its job at no cost in tokens, unless someone speaks meanwhile."""
        self._show(f"> {name} {json.dumps(arguments, ensure_ascii=False) if arguments else ''}".rstrip())
        result = await self._link.call(name, arguments)
        earlier: list[Json] = []
        while result.running_job and not result.heard:
            earlier += result.fields.get("events", [])
            result = await self._wait_for(result.running_job)
        if earlier:
            lines = [f"[{event['kind']}] {event['text']}" for event in earlier]
            result = Observation("\n".join([result.text, *lines]), result.fields)
        self._show("\n".join([f"  {result.status}: {result.message[:300]}", *result.heard]))
        return result

    async def _wait_for(self, job: object) -> Observation:
        return await self._link.call("wait", {"job": job})

    async def _take_care(self, *, may_end_the_day: bool) -> list[str]:
        """Eat or go to bed when energy or the clock demands it, and return what players said meanwhile."""
        vitals = await self._link.vitals()
        heard: list[str] = []

        async def attempt(name: str, reason: str, reading: int) -> bool:
            # What failed is not tried again until the reading changes.
            if (name, vitals.day, reading) in self._tried:
                return False
            result = await self._complete(name, {})
            if result.status != "done":
                self._tried.add((name, vitals.day, reading))
            heard.extend(result.heard)
            self._history.tell(f"{reason}, so `{name}` was called for you: {result.text}")
            return result.status == "done"

        if vitals.time >= BEDTIME:
            await attempt("sleep", "It was past midnight", vitals.time)
        elif vitals.energy < HUNGRY_ENERGY:
            fed = await attempt("eat_item", "Your energy was low", int(vitals.energy))
            if not fed and vitals.energy < SPENT_ENERGY and may_end_the_day:
                await attempt("sleep", "You had no energy and no food", int(vitals.energy))
        return heard

    def _end(self, ending: Ending, summary: str = "") -> None:
        self.report.ending = ending
        self.report.summary = summary


def _field(fields: Json, name: str) -> object:
    """The mod reads names in any letter case."""
    return {key.strip().lower(): value for key, value in fields.items()}.get(name)


def _tools_in(steps: object) -> Iterator[str]:
    """The tools that a list of steps names, in any of the shapes that the mod understands."""
    if isinstance(steps, str) and steps.lstrip().startswith(("[", "{")):
        with suppress(ValueError, RecursionError):
            steps = json.loads(steps)
    match steps:
        case list():
            for step in steps:
                yield from _tools_in(step)
        case dict():
            yield from _tools_in(str(_field(steps, "tool")))
        case str() if steps:
            yield steps.rpartition("__")[2].removeprefix("functions.")
