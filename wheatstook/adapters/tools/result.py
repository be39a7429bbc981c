"""What a tool call gives a model."""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from wheatstook.adapters.server import encoding, limits
from wheatstook.adapters.server.call import Json
from wheatstook.model.outcome import with_hint

_ENVELOPE_BYTES = 400
_EVENT_BYTES = 6000
"""What events may take from even the largest result."""
_SHORTEST_BYTES = 1000
_CUT_NOTE = f"Cut to the limit of {limits.RESULT_BYTES} bytes: ask for less."


@dataclass(frozen=True)
class Result:
    status: str
    message: str
    data: Json = field(default_factory=dict)
    hint: str | None = None
    job: int | None = None
    events: Sequence[Json] = ()
    prefix: str = ""
    is_json: bool = False
    """Whether its text is its data as JSON, which clients of the C# WheatStook parse."""
    image: str | None = None
    """A PNG, in base 64."""

    @property
    def is_error(self) -> bool:
        return self.status not in ("done", "partial", "running")

    @property
    def text(self) -> str:
        if self.is_json:
            return encoding.compact({**self.data, **({"events": self.events} if self.events else {})})
        lines = [self.prefix + with_hint(self.message, self.hint)]
        lines += [f"[{event['kind']}] {event['text']}" for event in self.events]
        return encoding.well_formed("\n".join(lines))

    @property
    def structured(self) -> Json | None:
        # Some clients show only the structure when there is one, and would lose the image.
        if self.image:
            return None
        # Large JSON is better sent whole once than cut in half twice.
        if self.is_json and encoding.size(self.data) > limits.RESULT_BYTES // 3:
            return None
        optional = {"data": self.data, "hint": self.hint, "events": self.events}
        job = {"job": self.job} if self.status == "running" else {}
        present = {key: value for key, value in optional.items() if value}
        return {"status": self.status, "message": self.message, **present, **job}

    def count_fitting(self, events: Sequence[Json]) -> int:
        """How many of these events can ride on it: at least one, and more while the result leaves them room."""
        room = max(_EVENT_BYTES, self._room - self._size - _ENVELOPE_BYTES)
        # Each goes both as a line and in the structure.
        sizes = itertools.accumulate(2 * encoding.size(event) for event in events)
        return max(1, sum(total <= room for total in sizes))

    def fitted(self) -> "Result":
        """Within the limit, counting both its text and its structure.

        The largest parts are cut first. Events are heard only once, so they are cut only if they alone are too large.
        """
        result = self
        while (excess := result._size - self._room) > 0:
            parts: Json = {"message": result.message, "data": result.data, "hint": result.hint}
            if encoding.size(parts) < _SHORTEST_BYTES:
                parts["events"] = result.events[::-1]
            cut = _cut(parts, max(0.5, 1 - excess / (excess + self._room)) * 0.9)
            data = {**cut["data"], "truncated": _CUT_NOTE}
            events = cut["events"][::-1] if "events" in cut else result.events
            result = replace(result, message=cut["message"], data=data, hint=cut["hint"], events=events)
        return result

    @property
    def _size(self) -> int:
        return encoding.size([self.text, self.structured])

    @property
    def _room(self) -> int:
        return limits.RESULT_BYTES - _ENVELOPE_BYTES - len(self.image or "")


def _cut(value: Any, share: float) -> Any:
    """A smaller value of the same type: the largest list or text inside it keeps only a share of its length."""
    if isinstance(value, str):
        return value[: int(len(value) * share)] + " [cut]"
    if isinstance(value, Mapping):
        if len(value) > 64:
            return dict(list(value.items())[: int(len(value) * share)])
        largest = max(value, key=lambda key: encoding.size(value[key]))
        if encoding.size(value[largest]) < 100:
            return dict(list(value.items())[: len(value) // 2])
        return {**value, largest: _cut(value[largest], share)}
    if isinstance(value, list | tuple):
        return [_cut(value[0], share)] if len(value) == 1 else list(value[: max(1, int(len(value) * share))])
    return None
