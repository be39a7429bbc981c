"""JSON for clients. One `dumps` of a large state would hold the GIL, and so the game, for many milliseconds."""

import json
from collections.abc import Iterator
from dataclasses import dataclass

from pydantic_core import to_jsonable_python

from wheatstook.frames import turns

_SLICE = 64
# ASCII output also carries the lone surrogates that .NET strings may hold.
_ASCII = json.JSONEncoder(separators=(",", ":"), default=to_jsonable_python)
_READABLE = json.JSONEncoder(separators=(",", ":"), default=to_jsonable_python, ensure_ascii=False)


@dataclass(frozen=True)
class Encoded:
    """ASCII JSON that `encode` copies as it is. It may stand in a mapping, but not in a list."""

    text: str


def compact(value: object) -> str:
    """Encode a small value for a model to read: Chinese stays Chinese."""
    return well_formed(_READABLE.encode(value))


def well_formed(text: str) -> str:
    """Replace lone surrogates, which UTF-8 cannot carry."""
    return text.encode(errors="replace").decode()


def size(value: object) -> int:
    """The bytes of a value as compact JSON."""
    return len(compact(value).encode())


def encode(value: object) -> str:
    """Encode any value as ASCII. Between slices the interpreter can hand the GIL to the game thread."""
    return "".join(_pieces(value))


def _pieces(value: object) -> Iterator[str]:
    if isinstance(value, Encoded):
        yield value.text
    elif isinstance(value, dict) and any(map(_may_be_large, value.values())):
        for index, (key, member) in enumerate(value.items()):
            yield f"{',' if index else '{'}{_ASCII.encode(str(key))}:"
            yield from _pieces(member)
        yield "}"
    elif isinstance(value, list | tuple) and len(value) > _SLICE:
        for start in range(0, len(value), _SLICE):
            turns.give_way()
            yield ("," if start else "[") + _ASCII.encode(value[start : start + _SLICE])[1:-1]
        yield "]"
    else:
        yield _ASCII.encode(value)


def _may_be_large(value: object) -> bool:
    if isinstance(value, dict):
        return any(map(_may_be_large, value.values()))
    return isinstance(value, Encoded) or (isinstance(value, list | tuple) and len(value) > _SLICE)
