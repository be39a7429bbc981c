"""The tool sets, and calling a tool by name."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache

from wheatstook.adapters.legacy import originals
from wheatstook.adapters.legacy.http.table import ROUTES
from wheatstook.adapters.legacy.websocket.table import find_command
from wheatstook.adapters.server.call import Call, Json
from wheatstook.adapters.tools.kinds import Tool, action_tool, command_tool, route_tool
from wheatstook.adapters.tools.result import Result
from wheatstook.config import choices
from wheatstook.engine.registry import ACTIONS, all_actions
from wheatstook.executor import faults
from wheatstook.model.outcome import BadRequest, Refusal, UnknownAction

NAMES = choices("tool_set")
REPEATED = "Not done again, because an earlier call had this request id. A new call needs a new id. That call gave: "
DEFAULT_TOOLS = (
    "briefing",
    "travel",
    "clear",
    "till",
    "plant",
    "water",
    "harvest",
    "gather",
    "ship",
    "shop",
    "chest",
    "bag",
    "craft",
    "place",
    "build",
    "tend_machines",
    "tend_animals",
    "fish",
    "descend_mines",
    "fight",
    "talk",
    "read_mail",
    "quests",
    "donate",
    "lookup",
    "menu",
    "sleep",
    "queue",
    "routine",
    "wait",
    "stop",
    "chat",
    "memory",
    "mods",
    "protect",
    "record",
    *originals.STANDARD_TOOLS,
)
NEEDLESS_BESIDE_CHORES = (
    "move_to",
    "use_tool",
    "use_tool_repeat",
    "select_item",
    "switch_tool",
    "enter_door",
    "find_best_target",
    "clear_target",
)
"""Left out of the `chores` set. `face_direction` and `interact` stay, for the things that no chore knows."""


def checked(name: str) -> str:
    if name not in NAMES:
        raise BadRequest(f"Unknown tool set: {name[:60]!a}. The sets are {', '.join(NAMES)}.")
    return name


def tool_set(name: str) -> Mapping[str, Tool]:
    """The tools that a set lists. Any other action can still be called by its name."""
    return _listed(checked(name), ACTIONS.edition)


@lru_cache(maxsize=len(NAMES))
def _listed(name: str, edition: int) -> Mapping[str, Tool]:
    return {tool.name: tool for tool in _tools(name)}


def mcp_tools(name: str) -> list[Json]:
    """A set as `tools/list` gives it."""
    return [tool.as_mcp() for tool in tool_set(name).values()]


def openai_functions(name: str) -> list[Json]:
    """A set as OpenAI function schemas, sorted by name."""
    return [tool.as_openai() for _, tool in sorted(tool_set(name).items())]


def _tools(name: str) -> Iterator[Tool]:
    actions = all_actions()
    if name == "wheatstook":
        for tool, (request, arguments, presets) in originals.WHEATSTOOK_TOOLS.items():
            method, path = request.split()
            if route := ROUTES.get((method, path)):
                yield route_tool(tool, route, arguments, presets)
    elif name == "bridge":
        for tool, arguments in originals.BRIDGE_TOOLS.items():
            command = find_command(tool)
            if command.action in actions:
                yield command_tool(command, actions[command.action], arguments)
    else:
        cheats = sorted(action for action in actions if action.startswith("cheat_") and name == "cheats")
        listed = [tool for tool in DEFAULT_TOOLS if name != "chores" or tool not in NEEDLESS_BESIDE_CHORES]
        yield from (action_tool(actions[action]) for action in (*listed, *cheats) if action in actions)
        yield from (action_tool(action) for action in actions.values() if action.plugin)


async def run(call: Call, set_name: str, name: str, arguments: Json) -> Result:
    """Call a tool. Every failure is a result, and the client's unheard events ride on it."""
    call.session.events.meet(call.client)
    try:
        tool = tool_set(set_name).get(name) or action_tool(call.dispatcher.lookup(name))
        result = await tool.run(call, dict(arguments))
    except UnknownAction as refusal:
        result = Result("refused", f"Unknown tool: {name[:60]!a}.", hint=refusal.hint)
    except BadRequest as refusal:
        result = Result("refused", refusal.message, hint=refusal.hint, prefix="Invalid arguments: ")
    except Refusal as refusal:
        result = Result("refused", refusal.message, refusal.data, refusal.hint, prefix="Rejected: ")
    except Exception as error:
        outcome = faults.report(f"Tool {name}", error)
        result = Result("failed", outcome.message, hint=outcome.hint)
    else:
        result = replace(result, prefix="Rejected: " if result.is_error else "")
        if call.is_repeat:
            result = replace(result, prefix=result.prefix + REPEATED)
    return _with_events(call, result)


def _with_events(call: Call, result: Result) -> Result:
    """Those that do not fit wait for the next result."""
    log = call.session.events
    now = call.session.status.clock
    unread = log.unread(call.client)
    waiting = [{**event.data, "kind": event.kind, "text": event.told_at(now)} for event in unread]
    count = len(log.take(call.client, most=min(len(unread), result.count_fitting(waiting))))
    events = waiting[:count]
    if left := len(waiting) - count:
        events.append({"kind": "more", "text": f"{left} more will come with the next results."})
    return replace(result, events=events)
