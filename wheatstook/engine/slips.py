"""Mends the slips that models make in arguments, at any depth, where only one thing can have been meant."""

import copy
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails, from_json

from wheatstook.engine.arguments import MAXIMUM_NAME, Arguments, Corners

MAXIMUM_PROBLEMS = 200
"""Listing tens of thousands would hold up the game for twenty frames."""
_ROUNDS = 4
"""One slip can hide another, as when JSON text holds a choice in capitals."""
_SPELT_NULLS = ("null", "undefined")
_DUMMY = re.compile(r"^_|^reason$|dummy|random|placeholder|unused|ignore|empty|no_?(op|arg|param)", re.IGNORECASE)
_CONTAINER_ERRORS = ("list_type", "model_type", "dict_type")
_ABSENT = object()


def understood(model: type[Arguments], arguments: Mapping[str, object]) -> Arguments:
    """The validated arguments. Raises `ValidationError` for what is still wrong once the slips are mended."""
    given = _with_meaning(model, arguments)
    for _ in range(_ROUNDS):
        try:
            return model.model_validate(given)
        except ValidationError as error:
            if error.error_count() > MAXIMUM_PROBLEMS:
                raise
            mended = copy.deepcopy(given)
            for problem in error.errors():
                _mend(mended, problem)
            if mended == given:
                raise
            given = mended
    return model.model_validate(given)


def _with_meaning(model: type[Arguments], arguments: Mapping[str, object]) -> dict[str, object]:
    """Without the arguments that stand for nothing, and with loose corners gathered into `area`."""
    fields = model.model_fields
    if not fields:
        return {name: value for name, value in arguments.items() if not _is_dummy(name, value)}
    optional = {name for name, field in fields.items() if not field.is_required()}
    given = {name: value for name, value in arguments.items() if not (name in optional and value in _SPELT_NULLS)}
    if "area" in fields and given.get("area") is None and Corners.model_fields.keys() <= given.keys():
        given["area"] = {corner: given.pop(corner) for corner in Corners.model_fields}
    return given


def _is_dummy(name: str, value: object) -> bool:
    """Some providers take no tool without arguments, so clients invent one. `stop job=3` is no such thing."""
    texts = (each[:MAXIMUM_NAME] for each in (name, value) if isinstance(each, str))
    return value in (None, "", {}, []) or any(map(_DUMMY.search, texts))


def _mend(arguments: dict[str, object], problem: ErrorDetails) -> None:
    if problem["type"] in ("missing", "extra_forbidden"):
        return
    holder: Any = None
    place: str | int = ""
    value: Any = arguments
    # The path may go on with the names of a union's branches, which are not in the data.
    for step in problem["loc"]:
        is_key = isinstance(value, dict) and step in value
        if not (is_key or (isinstance(value, list) and isinstance(step, int))):
            break
        holder = value
        place = step
        value = value[step]
    if holder is None:
        return
    meant = _meant(value, problem["type"])
    if meant is not _ABSENT:
        holder[place] = meant
    elif isinstance(holder, dict):
        del holder[place]


def _meant(value: object, error: str) -> object:
    if value is None:
        return _ABSENT
    if not isinstance(value, str):
        return [value] if error == "list_type" and isinstance(value, dict) else value
    text = value.strip()
    if error in _CONTAINER_ERRORS:
        # A blank list or area is not dropped, since without one a chore takes everything.
        return _unquoted(text, [value] if error == "list_type" and text else value)
    if text in ("", "None", *_SPELT_NULLS):
        return _ABSENT
    if error == "literal_error":
        return int(text) if re.fullmatch("[0-9]{1,9}", text) else text.lower()
    return value


def _unquoted(text: str, otherwise: object) -> object:
    """Some clients send a nested list or object as JSON text."""
    if text.startswith(("[", "{")):
        with suppress(ValueError):
            return from_json(text, allow_inf_nan=False)
    return otherwise
