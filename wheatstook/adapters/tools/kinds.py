"""The three kinds of tool: an action, a command of the Stardew MCP Bridge, and a route of the C# WheatStook."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, replace
from functools import cache

from wheatstook.adapters.legacy.http import replies
from wheatstook.adapters.legacy.http.table import HttpRoute, RouteCall
from wheatstook.adapters.legacy.websocket.table import Command
from wheatstook.adapters.server.call import Call, Json, outcome_json
from wheatstook.adapters.tools import pictures
from wheatstook.adapters.tools.portable import portable_schema
from wheatstook.adapters.tools.result import Result
from wheatstook.engine.registry import Action
from wheatstook.engine.schemas import compact_schema
from wheatstook.executor.ticket import Ticket
from wheatstook.model.outcome import BadRequest

_TYPES = {"": "integer", "s": "string", "b": "boolean"}
_DESTRUCTIVE_ROUTES = ("/area", "/buy", "/dialogue", "/drop", "/interact", "/key", "/profession", "/react", "/tool")


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    schema: Json
    read_only: bool
    destructive: bool
    run: Callable[[Call, Json], Awaitable[Result]]

    def as_mcp(self) -> Json:
        hints = {"readOnlyHint": True} if self.read_only else {"destructiveHint": self.destructive}
        return {
            "name": self.name,
            "title": self.name.replace("_", " ").capitalize(),
            "description": self.description,
            "inputSchema": portable_schema(self.schema, self.description),
            "annotations": {**hints, "openWorldHint": False},
        }

    def as_openai(self) -> Json:
        parameters = {"required": [], **portable_schema(self.schema, self.description)}
        function = {"name": self.name, "description": self.description, "parameters": parameters}
        return {"type": "function", "function": function}


@cache
def action_tool(action: Action) -> Tool:
    """Takes the action's own arguments, and rejects any other."""
    schema = compact_schema(action.model)
    offers_picture = action.name == "get_surroundings"
    if offers_picture:
        schema["properties"]["image"] = {"type": "boolean", "description": "Add the map as a PNG."}

    async def run(call: Call, arguments: Json) -> Result:
        wants_picture = offers_picture and arguments.pop("image", None)
        if not isinstance(wants_picture, bool | None):
            raise BadRequest("Invalid parameter image: expected true or false.")
        result = await _result(call, call.submit(action.name, arguments))
        if wants_picture and not result.is_error:
            image, caption = await pictures.picture(call)
            return replace(result, image=image, hint=caption)
        return result

    # Given a time, `wait` lets the clock run.
    read_only = action.read_only and action.name != "wait"
    return Tool(action.name, action.description, schema, read_only, action.destructive, run)


def command_tool(command: Command, action: Action, arguments: str) -> Tool:
    """Takes the Stardew MCP Bridge's argument names and their other spellings, and drops any that it does not know."""

    async def run(call: Call, params: Json) -> Result:
        result = await _result(call, command.submit(call, params))
        return replace(result, data=command.data(result.data, succeeded=result.status in ("done", "partial")))

    own = compact_schema(action.model)["properties"]
    return Tool(command.name, action.description, _schema(arguments, own), action.read_only, action.destructive, run)


def route_tool(name: str, route: HttpRoute, arguments: str, presets: Mapping[str, object]) -> Tool:
    """Answers with the route's JSON."""
    schema = _schema(arguments, route.schema["properties"])

    async def run(call: Call, given: Json) -> Result:
        chosen = {key: value for key, value in given.items() if key in schema["properties"] and value not in (None, "")}
        route_call = RouteCall.of(call)
        _, reply = await replies.answer(route, route_call, {**presets, **chosen})
        assert isinstance(reply, dict)
        ticket = call.ticket = route_call.ticket
        status = outcome_json(ticket)["status"] if ticket else "done"
        # These two repeat the rest of the reply, and the grid would crowd out all of it.
        data = {key: value for key, value in reply.items() if key not in ("outcome", "grid")}
        if route.path == "/keybinds" and reply["ok"]:
            # The C# WheatStook's clients read `keys` as the list and `keychain` as the text.
            data["data"] = [{**row, "keys": row["keychain"], "keychain": row["keys"]} for row in data["data"]]
        image = None
        if str(data.get("map")).startswith("data:image/"):
            image, data["map"] = await pictures.picture(call, min(data["radius"], pictures.RADIUS))
        if not reply["ok"] and status in ("done", "partial"):
            status = "refused"
        message = reply.get("error") or reply.get("summary") or "OK"
        return Result(status, message, data, job=ticket.id if ticket else None, is_json=True, image=image)

    preset = "".join(f" Sends {key}={value}." for key, value in presets.items() if value)
    return Tool(name, route.description + preset, schema, route.method == "GET", route.path in _DESTRUCTIVE_ROUTES, run)


async def _result(call: Call, ticket: Ticket) -> Result:
    await call.follow(ticket)
    result = Result(**outcome_json(ticket), job=ticket.id)
    # What `wait` has to tell is the state of the job that it waited for, not its own.
    return replace(result, status="running", job=result.data["job"]) if result.data.get("running") else result


def _schema(arguments: str, own: Mapping[str, Json]) -> Json:
    """From the notation of `originals`, with the choices and descriptions that our own schema has for the same name."""
    properties: Json = {}
    required = []
    for word in arguments.split():
        name, _, kind = word.removesuffix("*").partition(":")
        same = own.get(name, {})
        properties[name] = same if same.get("type") == _TYPES[kind] else {"type": _TYPES[kind]}
        if word.endswith("*"):
            required.append(name)
    return {"type": "object", "properties": properties, "required": required}
