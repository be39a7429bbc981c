"""The OpenAPI description, made from the table of routes."""

from functools import cache

from starlette.responses import Response

from wheatstook import __version__
from wheatstook.adapters.legacy.http.table import ROUTES, HttpRoute, RouteCall, get
from wheatstook.adapters.server import limits
from wheatstook.adapters.server.call import Json
from wheatstook.adapters.server.responses import json_response
from wheatstook.config import choices

_STRING, _INTEGER, _BOOLEAN, _OBJECT = ({"type": name} for name in ("string", "integer", "boolean", "object"))


@get("/openapi.json")
async def openapi(call: RouteCall) -> Response:
    """This description."""
    return json_response(description())


@cache
def description() -> Json:
    paths: dict[str, Json] = {}
    for route in ROUTES.values():
        paths.setdefault(route.path, {})[route.method.lower()] = _operation(route)
    return {
        "openapi": "3.1.0",
        "info": {"title": "WheatStook", "version": __version__, "description": "Lets a program play Stardew Valley."},
        "paths": dict(sorted(paths.items())) | _tool_paths(),
        "components": {"schemas": _schemas(), "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}},
        # From this computer no token is needed.
        "security": [{}, {"token": []}],
    }


def _operation(route: HttpRoute) -> Json:
    success = _reply("The answer, or a refusal with ok: false.", "Reply")
    if route.handler.__annotations__["return"] is Response:
        success = {"description": route.description, "content": {"*/*": {}}}
    operation: Json = {
        "operationId": route.method.lower() + "_".join(route.path.translate(dict.fromkeys(b"{}.")).split("/")),
        "description": route.description,
        "parameters": [],
        "responses": {"200": success, **_errors()},
    }
    if route.method == "POST":
        operation["requestBody"] = _body(route.schema)
    else:
        for name, schema in route.schema["properties"].items():
            place = "path" if f"{{{name}}}" in route.path else "query"
            required = name in route.schema.get("required", ())
            operation["parameters"].append({"name": name, "in": place, "required": required, "schema": schema})
    if route.method == "POST" or route.path.startswith("/jobs/"):
        operation["parameters"].append(_query("wait", ["1"], "Answer at the job's end, with its outcome."))
    return operation


def _tool_paths() -> Json:
    tool_set = [_query("tools", list(choices("tool_set")), "The tool set. The default is the toolSet setting.")]
    wait = {**_BOOLEAN, "description": f"true: to the end. false: to the start. Absent: {limits.TOOL_SECONDS:.0f} s."}
    request = _object({"name": {**_STRING, "minLength": 1}}, {"arguments": _OBJECT, "wait": wait})
    return {
        "/v1/tools": {
            "get": {
                "operationId": "list_tools",
                "description": "The tools, as OpenAI function schemas.",
                "parameters": tool_set,
                "responses": {"200": _reply("The tools, sorted by name.", "ToolList"), **_errors()},
            }
        },
        "/v1/tool": {
            "post": {
                "operationId": "call_tool",
                "description": "Call a tool of the set, or any action, by name.",
                "parameters": tool_set,
                "requestBody": _body(request),
                "responses": {"200": _reply("The result, also of a call that failed.", "ToolResult"), **_errors()},
            }
        },
    }


def _schemas() -> Json:
    outcome = {"$ref": "#/components/schemas/Outcome"}
    statuses = ["done", "partial", "refused", "cancelled", "failed", "running"]
    return {
        "Outcome": _object(
            {"status": {"enum": statuses}, "message": _STRING, "data": _OBJECT, "hint": {"type": ["string", "null"]}}
        ),
        "Reply": _object(
            {"ok": _BOOLEAN, "timeOfDay": _INTEGER, "gameTime": _STRING},
            {"error": _STRING, "hint": _STRING, "job": _INTEGER, "summary": _STRING, "outcome": outcome},
        ),
        "Error": _object({"error": _STRING}),
        "ToolList": _object({"object": {"enum": ["list"]}, "data": {"type": "array", "items": _OBJECT}}),
        "ToolResult": _object(
            {
                "name": _STRING,
                "result": _STRING,
                "outcome": outcome,
                "job": {"type": ["integer", "null"]},
                "events": {"type": "array", "items": _object({"kind": _STRING, "text": _STRING})},
            }
        ),
    }


def _errors() -> Json:
    meanings = {
        "400": "Bad JSON, a missing or mistyped parameter, or no save loaded.",
        "401": "The bearer token is needed.",
        "403": "The Host or Origin is not allowed.",
        "413": "The body is too large.",
        "503": "There are too many connections.",
    }
    return {status: _reply(meaning, "Error") for status, meaning in meanings.items()}


def _object(required: Json, optional: Json | None = None) -> Json:
    return {"type": "object", "properties": required | (optional or {}), "required": list(required)}


def _query(name: str, values: list[str], meaning: str) -> Json:
    return {"name": name, "in": "query", "description": meaning, "schema": {**_STRING, "enum": values}}


def _body(schema: Json) -> Json:
    return {"required": "required" in schema, "content": {"application/json": {"schema": schema}}}


def _reply(meaning: str, schema: str) -> Json:
    content = {"application/json": {"schema": {"$ref": f"#/components/schemas/{schema}"}}}
    return {"description": meaning, "content": content}
