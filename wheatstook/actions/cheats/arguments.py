"""The argument types of the cheats. As in the protocol that they come from, most numbers are clamped, not refused."""

import re
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from wheatstook.engine.arguments import MAXIMUM_COORDINATE

MAXIMUM_TILES = 10_000
_PAIR = re.compile(r"[(\[\s]*(-?\d{1,9})\s*,\s*(-?\d{1,9})[)\]\s]*")


def clamped(lowest: int, highest: int) -> AfterValidator:
    return AfterValidator(lambda value: min(max(value, lowest), highest))


def _word(value: object) -> object:
    return re.sub(r"[ -]", "_", value.strip().lower()) if isinstance(value, str) else value


def _pairs(value: object) -> object:
    """Pairs come as `"1,2;3,4"`, `[[1, 2]]`, `[{"x": 1, "y": 2}]` or `[{"dx": 1, "dy": 2}]`."""
    if isinstance(value, str):
        if len(value) > 12 * MAXIMUM_TILES:
            raise ValueError(f"at most {MAXIMUM_TILES} tiles are allowed")
        parts = [_PAIR.fullmatch(part) for part in re.split(r";|(?<=[)\]])\s*,", value) if part.strip()]
        if not all(parts):
            raise ValueError('write tiles as "x,y;x,y"')
        return [part.groups() for part in parts if part]
    if isinstance(value, list) and len(value) <= MAXIMUM_TILES:
        return [(e.get("x", e.get("dx")), e.get("y", e.get("dy"))) if isinstance(e, dict) else e for e in value]
    return value


AnyCase = BeforeValidator(_word)
Number = Annotated[int, Field(ge=-MAXIMUM_COORDINATE, le=MAXIMUM_COORDINATE)]
Numbers = Number | Annotated[list[Number], Field(max_length=MAXIMUM_TILES)]
_PairList = Annotated[list[tuple[Number, Number]], Field(max_length=MAXIMUM_TILES)]
Pairs = Annotated[_PairList, BeforeValidator(_pairs, json_schema_input_type=str | list[list[int]])]
Stack = Annotated[int, clamped(1, 999)]
ToolLevel = Annotated[int, clamped(0, 4)]
Radius = Annotated[int, clamped(0, 100)]
