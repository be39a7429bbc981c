"""Mends the slips that models make in arguments, where only one thing can have been meant."""

from collections.abc import Mapping
from contextlib import suppress

from pydantic import ValidationError
from pydantic_core import from_json

from wheatstook.engine.arguments import Arguments, Corners


def mended(model: type[Arguments], arguments: Mapping[str, object], error: ValidationError) -> dict[str, object]:
    """The arguments to try again with, after they raised this error."""
    fields, result = model.model_fields, dict(arguments)
    for problem in error.errors():
        name, kind = str(problem["loc"][0]) if problem["loc"] else "", problem["type"]
        if name not in fields or name not in result:
            continue
        value = result[name]
        # A blank list or area is not dropped, since without one a chore takes everything.
        is_blank = value is None or (value == "" and kind == "string_too_short")
        if is_blank and not fields[name].is_required():
            del result[name]
        elif kind == "literal_error":
            result[name] = [_lower(each) for each in value] if isinstance(value, list) else _lower(value)
        elif kind in ("list_type", "model_type") and isinstance(value, str):
            result[name] = _unquoted(value, [value] if kind == "list_type" else value)
    if "area" in fields and result.get("area") is None and Corners.model_fields.keys() <= result.keys():
        result["area"] = {corner: result.pop(corner) for corner in Corners.model_fields}
    return result


def _lower(value: object) -> object:
    return value.lower() if isinstance(value, str) else value


def _unquoted(text: str, otherwise: object) -> object:
    """Some clients send a nested list or object as JSON text."""
    if text.startswith(("[", "{")):
        with suppress(ValueError):
            return from_json(text, allow_inf_nan=False)
    return otherwise
