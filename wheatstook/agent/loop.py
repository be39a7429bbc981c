"""Running the agent as a client of the mod, from its start to its end."""

import asyncio
from collections.abc import Callable

from wheatstook.agent import prompt
from wheatstook.agent.agent import Agent, Report
from wheatstook.agent.companion import CompanionAgent
from wheatstook.agent.endpoint import RECONNECT_SECONDS, Endpoint, Limits
from wheatstook.agent.failures import ModelError
from wheatstook.agent.history import History
from wheatstook.agent.model import Model
from wheatstook.agent.remote import RemoteLink, connect
from wheatstook.errors import WheatStookError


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

    def on_retry(error: ModelError, seconds: float) -> None:
        show(f"  {error} Retrying in {seconds:.1f} s.")

    model = Model(endpoint, on_retry)
    try:
        async with connect(mcp_url, token, cheats, show) as link:
            mods = await link.site.read("mods")
            names = [mod["Name"] for mod in mods.get("mods", [])]
            system = prompt.system_prompt(link.guide, names, mods.get("count", 0), cheats)
            history = History(system, limits.context_characters)
            if companion:
                return await _accompany(CompanionAgent(link, link, model, history, limits, show), link, goal, show)
            agent = Agent(link, model, history, limits, show)
            await agent.pursue(goal or prompt.FARM_GOAL)
            return agent.report
    except* WheatStookError as errors:
        # The MCP client's task groups wrap whatever is raised inside them.
        error: BaseException = errors
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        raise error from None
    finally:
        await model.close()


async def _accompany(agent: CompanionAgent, link: RemoteLink, goal: str | None, show: Callable[[str], None]) -> Report:
    """Wait, without asking the model, until someone speaks; then answer and act. Ends only at a limit."""
    if goal:
        await agent.respond([f"To begin with: {goal}"])
    show("Listening.")
    while not (limit := agent.spent()):
        result = await link.call("wait", {})
        if result.heard:
            show("\n".join(result.heard))
            await agent.respond(result.heard)
        elif result.status in ("failed", "refused"):
            await asyncio.sleep(RECONNECT_SECONDS)
        else:
            await agent.look_after_farmer()
    agent.report.ending = limit
    agent.report.summary = ""
    return agent.report
