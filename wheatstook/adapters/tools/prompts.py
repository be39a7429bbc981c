"""MCP prompts: requests that a player picks from a client's menu rather than typing them."""

from typing import Any, NamedTuple

import mcp_types as types
from mcp.shared.exceptions import MCPError

from wheatstook.adapters.tools.guide import OLDER_SETS
from wheatstook.engine.arguments import MAXIMUM_TEXT


class Prompt(NamedTuple):
    description: str
    text: str


PROMPTS = {
    "play_a_day": Prompt(
        "Do today's farm work, then go to bed.",
        "Play one day of Stardew Valley. Call briefing, then do what it lists with as few queue calls as you can: "
        "harvest, water, animals, machines, shipping. Spend the time and energy that are left on what helps the farm "
        "most. Sleep before midnight, and tell me in a few lines what you did, earned and spent.",
    ),
    "be_my_farmhand": Prompt(
        "Listen to the game's chat, and do what the players ask.",
        "Be my farmhand in Stardew Valley. Read memory for what I have told you before, and greet me with chat. Then "
        "call wait, again and again. When a player speaks, answer briefly with chat in their language, do what they "
        "ask, and say how it went. Ask before you spend, sell or cut down anything that they did not name. Go on until "
        "I tell you to stop.",
    ),
    "plan_the_season": Prompt(
        "Suggest what to plant, build and collect, and change nothing.",
        "Plan the rest of this season in Stardew Valley, without moving or spending anything. Use briefing, lookup, "
        "quests and shop's list for this save's own prices, growth times and needs. Tell me what to plant and when, "
        "what to save for, and what to keep for quests and bundles, with the sums.",
    ),
}
_WISHES = types.PromptArgument(name="wishes", description="Anything to favour or avoid", required=False)


class Prompts:
    """The handlers for one tool set. The older sets lack the tools that the prompts name."""

    def __init__(self, tool_set: str) -> None:
        self._offered = {} if tool_set in OLDER_SETS else PROMPTS

    async def list(self, context: Any, params: types.PaginatedRequestParams | None) -> types.ListPromptsResult:
        prompts = [
            types.Prompt(
                name=name, title=name.replace("_", " ").capitalize(), description=each.description, arguments=[_WISHES]
            )
            for name, each in self._offered.items()
        ]
        return types.ListPromptsResult(prompts=prompts)

    async def get(self, context: Any, params: types.GetPromptRequestParams) -> types.GetPromptResult:
        prompt = self._offered.get(params.name)
        if prompt is None:
            raise MCPError(types.INVALID_PARAMS, f"Unknown prompt: {params.name[:60]!a}.")
        wishes = (params.arguments or {}).get(_WISHES.name, "").strip()
        if len(wishes) > MAXIMUM_TEXT:
            raise MCPError(types.INVALID_PARAMS, f"wishes may have at most {MAXIMUM_TEXT} characters.")
        text = f"{prompt.text}\n\nMy wishes: {wishes}" if wishes else prompt.text
        message = types.PromptMessage(role="user", content=types.TextContent(text=text))
        return types.GetPromptResult(description=prompt.description, messages=[message])
