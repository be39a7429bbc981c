"""JSON schemas cut down to what helps a model choose arguments, since each byte is paid for on every turn."""

from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel

from wheatstook.engine import arguments

# Limits that no real call comes near. They are still enforced, and a refusal names them.
_UNREMARKABLE: Mapping[str, tuple[object, ...]] = {
    "default": (None, False, "", []),
    "minimum": (-1,),
    "maximum": (arguments.MAXIMUM_COORDINATE, arguments.MAXIMUM_COUNT, 999),
    "minLength": (1,),
    "maxLength": (arguments.MAXIMUM_NAME, arguments.MAXIMUM_TEXT),
    "maxItems": (arguments.MAXIMUM_LIST,),
}
_SUBSCHEMAS = ("items", "additionalProperties")
_SUBSCHEMA_LISTS = ("anyOf", "oneOf", "prefixItems")


def compact_schema(model: type[BaseModel]) -> dict[str, Any]:
    """A model's schema without titles, references or null branches, which several clients cannot read."""
    schema = model.model_json_schema()
    return _compact(schema, schema.get("$defs", {}))


def _compact(schema: Mapping[str, Any], definitions: Mapping[str, Any]) -> dict[str, Any]:
    compact: dict[str, Any] = {}
    for key, value in schema.items():
        if key == "$ref":
            compact |= _compact(definitions[value.rpartition("/")[2]], definitions)
        elif key == "properties":
            compact[key] = {name: _compact(member, definitions) for name, member in value.items()}
        elif key in _SUBSCHEMAS and isinstance(value, Mapping):
            compact[key] = _compact(value, definitions)
        elif key in _SUBSCHEMA_LISTS:
            branches = [_compact(branch, definitions) for branch in value if branch != {"type": "null"}]
            if key == "prefixItems":
                compact["items"] = branches[0] if branches.count(branches[0]) == len(branches) else {}
            else:
                compact |= branches[0] if len(branches) == 1 else {"anyOf": branches}
        elif key == "const":
            compact["enum"] = [value]
        elif key not in ("title", "$defs", "discriminator") and not _is_unremarkable(key, value):
            compact[key] = value
    return compact


def _is_unremarkable(key: str, value: object) -> bool:
    return any(type(value) is type(each) and value == each for each in _UNREMARKABLE.get(key, ()))
