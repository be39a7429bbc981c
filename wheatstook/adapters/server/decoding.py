"""JSON from clients: parsed, and held to the limits before anything else sees it."""

from typing import Any

import pydantic_core

from wheatstook.adapters.server import limits
from wheatstook.model.outcome import BadRequest


class BeyondLimit(BadRequest):
    """Well-formed JSON that is too deep or holds too large a number."""

    def __init__(self, message: str, document: object) -> None:
        super().__init__(message)
        self.document = document


def decode(text: bytes | str) -> Any:
    """Parse one JSON value. NaN, lone surrogates and anything too deep or too many are errors."""
    if isinstance(text, str):
        text = text.encode()
    # Counted before parsing, which holds the GIL throughout.
    if text.count(b",") + text.count(b"[") + text.count(b"{") > limits.JSON_VALUES:
        raise BadRequest(f"The JSON holds more than the limit of {limits.JSON_VALUES} values.")
    try:
        value = pydantic_core.from_json(text.removeprefix(b"\xef\xbb\xbf"), allow_inf_nan=False)
    except ValueError as error:
        if "recursion limit" in str(error):
            raise _too_deep() from None
        raise BadRequest(f"Invalid JSON: {error}. Send UTF-8, without NaN or lone surrogates.") from None
    try:
        _check(value, 1)
    except BadRequest as refusal:
        raise BeyondLimit(refusal.message, value) from None
    return value


def decode_object(text: bytes | str) -> dict[str, Any]:
    """Parse a JSON object. An empty body counts as an empty object."""
    value = decode(text) if text.strip() else {}
    if not isinstance(value, dict):
        raise BadRequest("Invalid JSON: expected an object.")
    return value


def _check(value: object, depth: int) -> None:
    if isinstance(value, int | float) and abs(value) > limits.JSON_NUMBER:
        raise BadRequest("Invalid JSON: a number is beyond the limit of 2^63.")
    if isinstance(value, dict | list):
        if depth > limits.JSON_DEPTH:
            raise _too_deep()
        for member in value.values() if isinstance(value, dict) else value:
            _check(member, depth + 1)


def _too_deep() -> BadRequest:
    return BadRequest(f"The JSON is nested deeper than the limit of {limits.JSON_DEPTH} levels.")
