"""`GET /v1/tools` and `POST /v1/tool`: the tools as OpenAI functions."""

from http import HTTPStatus

from starlette.responses import Response

from wheatstook.adapters.server import limits
from wheatstook.adapters.server.call import Call, Json
from wheatstook.adapters.server.decoding import decode_object
from wheatstook.adapters.server.responses import json_response
from wheatstook.adapters.tools import sets
from wheatstook.model.outcome import BadRequest


async def respond(call: Call, method: str, path: str, body: bytes) -> Response:
    try:
        tool_set = sets.checked(call.query.get("tools") or call.session.config.tool_set)
        if (method, path) == ("GET", "/v1/tools"):
            return json_response({"object": "list", "data": sets.openai_functions(tool_set)})
        if (method, path) == ("POST", "/v1/tool"):
            return json_response(await _call_tool(call, tool_set, decode_object(body)))
    except BadRequest as refusal:
        return json_response({"error": refusal.message}, HTTPStatus.BAD_REQUEST)
    return json_response({"error": "not found"}, HTTPStatus.NOT_FOUND)


async def _call_tool(call: Call, tool_set: str, request: Json) -> Json:
    name = request.get("name")
    arguments = request.get("arguments")
    wait = request.get("wait")
    if not isinstance(name, str) or not name:
        raise BadRequest("Missing parameter: name")
    # OpenAI's own replies carry the arguments as a JSON string.
    if isinstance(arguments, str):
        arguments = decode_object(arguments)
    if not isinstance(arguments, dict | None):
        raise BadRequest("Invalid parameter arguments: expected an object.")
    if not isinstance(wait, bool | None):
        raise BadRequest("Invalid parameter wait: expected true or false.")
    if wait:
        call.patience = None
    elif wait is None and call.patience is not None:
        call.patience = limits.TOOL_SECONDS
    result = await sets.run(call, tool_set, name, arguments or {})
    # A program that asked to wait, or not to, gets the whole outcome: only what a model reads is cut.
    brief = result.fitted()
    outcome = brief if wait is None else result
    return {
        "name": name[:200],
        "result": brief.text,
        "outcome": {"status": outcome.status, "message": outcome.message, "data": outcome.data, "hint": outcome.hint},
        "job": result.job,
        "events": outcome.events,
    }
