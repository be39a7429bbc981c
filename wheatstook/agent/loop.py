"""The agent's loop: ask the model, carry out its calls, and look after the farmer in between."""

import asyncio
import difflib
import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from wheatstook.agent import prompt
from wheatstook.agent.endpoint import RECONNECT_SECONDS, Endpoint, Json, Limits
from wheatstook.agent.history import History
from wheatstook.agent.link import Link, Result, connect
from wheatstook.agent.model import Model, ModelError, Reply, ToolCall
from wheatstook.errors import WheatStookError

BEDTIME = 2400
HUNGRY_ENERGY = 15
SPENT_ENERGY = 2
IDLE_REPLIES = 3
DONE_PHRASES = re.compile("goal complete|all tasks complete|mission accomplished", re.IGNORECASE)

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
    def __init__(
        self, link: Link, model: Model, conversation: History, limits: Limits, show: Callable[[str], None]
    ) -> None:
        self.report = Report()
        self._link, self._model, self._conversation, self._limits, self._show = link, model, conversation, limits, show
        self._names = [tool["function"]["name"] for tool in link.tools]
        self._tried: set[tuple[str, str, int]] = set()
        self._companion = False
        self._owes_answer = False
        self._unanswered: list[str] = []

    async def pursue(self, goal: str) -> None:
        self._conversation.task = f"Goal: {goal}"
        await self._work()

    async def accompany(self, goal: str | None) -> None:
        """Wait, without asking the model, until someone speaks; then answer and act. Ends only at a limit."""
        self._companion = True
        self._conversation.task = prompt.COMPANION_TASK
        if goal:
            self._conversation.tell(f"To begin with: {goal}")
            await self._work()
        self._show("Listening.")
        while not (limit := self._spent()):
            if not self._unanswered:
                await self._listen()
            if self._unanswered:
                self._conversation.tell("\n".join(self._unanswered))
                self._unanswered, self._owes_answer = [], True
                await self._work()
                await self._answer(self.report.summary or f"I stopped: {self.report.ending}.")
            elif (await self._link.site.read("status")).get("role") == "FARMHAND":
                # In solo the farmer is the player's own, and nobody else sends them to bed.
                self._unanswered += await self._take_care()
        self._end(limit)

    async def _listen(self) -> None:
        result = await self._link.call("wait", {})
        self._unanswered += result.heard
        if result.heard:
            self._show("\n".join(result.heard))
        elif result.status in ("failed", "refused"):
            await asyncio.sleep(RECONNECT_SECONDS)

    async def _work(self) -> None:
        idle_replies = 0
        for _ in range(self._limits.turns):
            if limit := self._spent():
                return self._end(limit)
            await self._take_care()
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
            self._conversation.add([reply.message], [f"You said: {reply.text}"])
            if self._companion or DONE_PHRASES.search(reply.text):
                return self._end("achieved", reply.text)
            idle_replies += 1
            if idle_replies == IDLE_REPLIES:
                return self._end("gave up", "The model stopped calling tools.")
            self._conversation.tell("Go on with a tool call, or call `finish`.")
        return self._end("turn limit")

    async def _ask(self) -> Reply:
        reply = await self._model.ask(self._conversation.messages(), [*self._link.tools, prompt.FINISH])
        self.report.turns += 1
        self.report.tokens += reply.tokens
        self._show(f"[turn {self.report.turns}, {self.report.tokens:,} tokens] {reply.text}".rstrip())
        return reply

    async def _carry_out(self, reply: Reply) -> bool:
        """Run a reply's calls in order, and return whether the model finished."""
        messages, summary, finished, trouble = [reply.message], [], False, False
        for call in reply.calls:
            if call.name != "finish" or call.problem:
                result = await self._run(call)
                trouble = trouble or result.status != "done" or bool(result.heard)
            elif trouble:
                result = Result.failure("Not finished: read the results above first.")
            else:
                finished, result = True, Result("Finished.", {})
                achieved = call.arguments.get("achieved", True) in (True, "true")
                self._end("achieved" if achieved else "gave up", str(call.arguments.get("summary", "")))
            messages.append({"role": "tool", "tool_call_id": call.id, "content": f"{result.status}: {result.text}"})
            summary += [f"{call.name}: {result.message}", *result.heard]
        self._conversation.add(messages, summary)
        return finished

    async def _run(self, call: ToolCall) -> Result:
        if self._spent() == "call limit":
            return Result.failure("The limit of calls is reached.")
        self.report.calls += 1
        if problem := call.problem or self._unlisted(call):
            self._show(f"  {call.name}: {problem}")
            return Result.failure(problem)
        result = await self._complete(call.name, call.arguments)
        self.report.bytes += len(result.text.encode())
        self._owes_answer = bool(result.heard) or (self._owes_answer and call.name != "chat")
        return result

    def _unlisted(self, call: ToolCall) -> str | None:
        """The mod runs any action by name, cheats too, so the agent holds the model to the list it was given."""
        steps = call.arguments.get("steps") if call.name == "queue" else None
        queued = [str(step.get("tool")) for step in steps if isinstance(step, dict)] if isinstance(steps, list) else []
        for name in [call.name, *queued]:
            if name not in self._names:
                closest = ", ".join(difflib.get_close_matches(name, self._names, cutoff=0))
                return f"There is no tool {name!r}. The closest are: {closest}."
        return None

    async def _complete(self, name: str, arguments: Json) -> Result:
        """Call a tool and wait out its job at no cost in tokens, unless someone speaks meanwhile."""
        self._show(f"> {name} {json.dumps(arguments, ensure_ascii=False) if arguments else ''}".rstrip())
        result = await self._link.call(name, arguments)
        earlier: list[Json] = []
        while result.running_job and not result.heard:
            earlier += result.fields.get("events", [])
            result = await self._link.call("wait", {"job": result.running_job})
        if earlier:
            lines = [f"[{event['kind']}] {event['text']}" for event in earlier]
            result = Result("\n".join([result.text, *lines]), result.fields)
        self._show("\n".join([f"  {result.status}: {result.message[:300]}", *result.heard]))
        return result

    async def _take_care(self) -> list[str]:
        """Eat or go to bed when energy or the clock demands it, and return what players said meanwhile."""
        vitals = await self._link.site.vitals()
        heard: list[str] = []

        async def attempt(name: str, reason: str, reading: int) -> bool:
            # What failed is not tried again until the reading changes.
            if (name, vitals.day, reading) in self._tried:
                return False
            result = await self._complete(name, {})
            if result.status != "done":
                self._tried.add((name, vitals.day, reading))
            heard.extend(result.heard)
            self._conversation.tell(f"{reason}, so `{name}` was called for you: {result.text}")
            return result.status == "done"

        if vitals.time >= BEDTIME:
            await attempt("sleep", "It was past midnight", vitals.time)
        elif vitals.energy < HUNGRY_ENERGY:
            fed = await attempt("eat_item", "Your energy was low", int(vitals.energy))
            if not fed and vitals.energy < SPENT_ENERGY and not self._companion:
                await attempt("sleep", "You had no energy and no food", int(vitals.energy))
        return heard

    async def _answer(self, text: str) -> None:
        """Many models reply in plain text and forget `chat`, which would leave the player unanswered."""
        if self._owes_answer:
            self._owes_answer = False
            result = await self._complete("chat", {"message": text})
            self._unanswered += result.heard

    def _spent(self) -> Ending | None:
        if self._limits.tokens is not None and self.report.tokens >= self._limits.tokens:
            return "token limit"
        if self._limits.calls is not None and self.report.calls >= self._limits.calls:
            return "call limit"
        return None

    def _end(self, ending: Ending, summary: str = "") -> None:
        self.report.ending, self.report.summary = ending, summary


async def play(
    goal: str | None,
    mcp_url: str,
    endpoint: Endpoint,
    limits: Limits,
    *,
    token: str = "",
    cheats: bool = False,
    companion: bool = False,
    show: Callable[[str], None] = lambda line: None,
) -> Report:
    """Play until the goal is done or a limit is reached. Without a goal, tend the farm or keep the player company."""
    model = Model(endpoint, show)
    try:
        async with connect(mcp_url, token, cheats, show) as link:
            mods = await link.site.read("mods")
            names = [mod["Name"] for mod in mods.get("mods", [])]
            system = prompt.system_prompt(link.guide, names, mods.get("count", 0), cheats)
            agent = Agent(link, model, History(system, limits.context_characters), limits, show)
            await (agent.accompany(goal) if companion else agent.pursue(goal or prompt.FARM_GOAL))
            return agent.report
    except* WheatStookError as errors:
        # The MCP client's task groups wrap whatever is raised inside them.
        error: BaseException = errors
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        raise error from None
    finally:
        await model.close()
