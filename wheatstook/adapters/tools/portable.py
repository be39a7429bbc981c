"""Tool schemas in the small part of JSON Schema that every model provider accepts.

One keyword that a provider rejects fails the whole request. What is dropped here is still enforced, and a refusal
names it.
"""

import re
from collections.abc import Iterator

from wheatstook.adapters.server import encoding
from wheatstook.adapters.server.call import Json

_LONGEST_SCALE = 30
"""A range that ends by here is really a set of choices, and worth its bytes."""
_OBVIOUS_DEFAULTS = ("0", "1")


def portable_schema(schema: Json, tool_description: str) -> Json:
    """Some clients show their model only the top level, so each argument's description gives its shape and choices."""
    plain = _plain(schema)
    properties = plain.setdefault("properties", {})
    for name, member in schema.get("properties", {}).items():
        if notes := list(_notes(member, tool_description)):
            properties[name]["description"] = ". ".join(note.removesuffix(".") for note in notes)
    return plain


def _plain(schema: Json) -> Json:
    if branches := schema.get("anyOf") or schema.get("oneOf"):
        return _one_of([_plain(branch) for branch in branches])
    plain: Json = {"type": schema.get("type", "string")}
    if plain["type"] == "string" and (choices := _choices(schema)):
        plain["enum"] = choices
    if plain["type"] == "array":
        plain["items"] = _plain(schema.get("items", {}))
    if schema.get("properties"):
        plain["properties"] = {name: _described(member) for name, member in schema["properties"].items()}
    if schema.get("required"):
        plain["required"] = schema["required"]
    return plain


def _described(schema: Json) -> Json:
    return _plain(schema) | ({"description": schema["description"]} if "description" in schema else {})


def _one_of(branches: list[Json]) -> Json:
    """The branch that can say the most: a list holds one value too, and text holds a number or a word."""
    for kind in ("array", "object"):
        if found := [branch for branch in branches if branch["type"] == kind]:
            return found[0]
    kinds = {branch["type"] for branch in branches}
    if len(kinds) == 1:
        return {"type": kinds.pop()}
    return {"type": "number" if kinds == {"integer", "number"} else "string"}


def _notes(schema: Json, tool_description: str) -> Iterator[str]:
    own = schema.get("description", "")
    said = set(re.findall(r"\w+", f"{own} {tool_description}"))
    plain = _plain(schema)
    if not said.issuperset(choices := _choices(schema) or _choices(schema.get("items", {}))):
        yield "|".join(choices)
    elif (shape := _shape(plain)) and shape not in own:
        yield shape
    elif "minimum" in schema and schema.get("maximum", _LONGEST_SCALE + 1) <= _LONGEST_SCALE:
        yield f"{schema['minimum']} to {schema['maximum']}"
    if own:
        yield own
    if "default" in schema and (default := encoding.compact(schema["default"]).strip('"')) not in _OBVIOUS_DEFAULTS:
        yield f"Default: {default}"


def _choices(schema: Json) -> list[str]:
    return [str(choice) for choice in schema.get("enum", ())]


def _shape(schema: Json) -> str:
    """As in `{x1,y1,x2,y2}` or `[{tool,arguments}]`. Nothing for what its type already tells."""
    if schema["type"] == "array":
        inner = _shape(schema["items"])
        return inner and f"[{inner}]"
    return f"{{{','.join(schema['properties'])}}}" if "properties" in schema else ""
