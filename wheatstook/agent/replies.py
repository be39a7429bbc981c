"""Reading a chat completion, whole or streamed, into a message that any provider takes back."""

import json
import uuid
from dataclasses import dataclass
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field
from pydantic_core import from_json

from wheatstook.agent.endpoint import Json
from wheatstook.companion.text import strip_markup

MAXIMUM_CALLS = 64
UNWANTED_FIELDS = {"annotations", "index", "refusal"}


class _Part(BaseModel):
    # Some providers require their reasoning, or its signature, to be sent back.
    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True)

    @property
    def extras(self) -> Json:
        return {name: value for name, value in (self.model_extra or {}).items() if value is not None}


class _Function(_Part):
    name: str | None = None
    arguments: object = None


class _Call(_Part):
    index: int | None = None
    id: str | None = None
    function: _Function | None = None


class _Message(_Part):
    content: str | Annotated[list[str | Json], Field(fail_fast=True)] | None = None
    tool_calls: Annotated[list[_Call], Field(fail_fast=True)] | None = None

    @property
    def text(self) -> str:
        if not isinstance(self.content, list):
            return self.content or ""
        return "".join(part if isinstance(part, str) else str(part.get("text") or "") for part in self.content)


class _Usage(BaseModel):
    total_tokens: int | None = Field(default=None, ge=0, le=10**8)


class _Choice(BaseModel):
    message: _Message | None = None
    delta: _Message | None = None
    finish_reason: str | None = None
    usage: _Usage | None = None
    """Moonshot's place for it in a stream."""


class Completion(BaseModel):
    """A response's body, or one event of a stream. Listing every error in nonsense would hold up the game."""

    choices: Annotated[list[_Choice], Field(fail_fast=True)] | None = None
    usage: _Usage | None = None
    error: object = None


@dataclass(frozen=True)
class ToolCall:
    """A call that the model asked for. `problem` says why its arguments could not be read."""

    id: str
    name: str
    arguments: Json
    problem: str | None = None


@dataclass(frozen=True)
class ModelReply:
    """One answer of the model. `message` is that answer as it goes back into the conversation."""

    text: str
    calls: tuple[ToolCall, ...]
    message: Json
    tokens: int


class Draft:
    """A reply as it arrives. A whole completion is a stream of one piece."""

    def __init__(self) -> None:
        self.is_finished = False
        self.has_begun = False
        self.tokens = 0
        self._texts: list[str] = []
        self._extras: Json = {}
        self._calls: list[Json] = []
        self._by_index: dict[int, Json] = {}

    def add(self, completion: Completion) -> None:
        choice = completion.choices[0] if completion.choices else _Choice()
        if usage := completion.usage or choice.usage:
            self.tokens = usage.total_tokens or self.tokens
        self.is_finished |= bool(choice.finish_reason or choice.message)
        if message := choice.delta or choice.message:
            self.has_begun = True
            self._texts.append(message.text)
            _extend(self._extras, message.extras)
            for piece in message.tool_calls or ():
                self._add_call(piece, is_whole=choice.delta is None)

    def reply(self, estimate: int) -> ModelReply:
        """`estimate` stands in for the tokens where the server reports none, so that a limit still holds."""
        text = strip_markup("".join(self._texts))
        # Some providers refuse "" as content.
        message: Json = _wanted(self._extras) | {"role": "assistant", "content": text or None}
        calls: list[ToolCall] = []
        for raw in self._calls:
            is_usable = raw["id"] and all(call.id != raw["id"] for call in calls)
            call = _read_call(raw["id"] if is_usable else f"call_{uuid.uuid4().hex[:12]}", raw)
            calls.append(call)
            # Servers reject a history that holds broken JSON, so the calls are written afresh.
            function = {"name": call.name, "arguments": json.dumps(call.arguments, ensure_ascii=False)}
            written = _wanted(raw["extras"]) | {"id": call.id, "type": "function", "function": function}
            message.setdefault("tool_calls", []).append(written)
        return ModelReply(text, tuple(calls), message, self.tokens or estimate)

    def _add_call(self, piece: _Call, is_whole: bool) -> None:
        # Gemini streams every call at the same index, each with an id of its own.
        call = None if is_whole else self._by_index.get(piece.index or 0)
        function = piece.function or _Function()
        if call is None or (function.name and call["name"] and piece.id and piece.id != call["id"]):
            if len(self._calls) == MAXIMUM_CALLS:
                raise ValueError("too many calls")
            call = self._by_index[piece.index or 0] = {"id": "", "name": "", "arguments": [], "extras": {}}
            self._calls.append(call)
        call["id"] = call["id"] or piece.id
        call["name"] = call["name"] or function.name
        call["extras"] |= piece.extras
        if (arguments := function.arguments) is not None:
            call["arguments"].append(arguments if isinstance(arguments, str) else json.dumps(arguments))


def _extend(fields: Json, pieces: Json) -> None:
    for name, piece in pieces.items():
        is_continued = isinstance(piece, str | list) and type(fields.get(name)) is type(piece)
        fields[name] = fields[name] + piece if is_continued else piece


def _wanted(fields: Json) -> Json:
    return {name: value for name, value in fields.items() if name not in UNWANTED_FIELDS}


def _read_call(identifier: str, raw: Json) -> ToolCall:
    name = (raw["name"] or "unnamed")[:64]
    try:
        arguments = from_json("".join(raw["arguments"]).strip() or "{}", allow_inf_nan=False)
    except ValueError as error:
        return ToolCall(identifier, name, {}, f"The arguments are not valid JSON: {error}.")
    if not isinstance(arguments, dict | None):
        return ToolCall(identifier, name, {}, "The arguments must be a JSON object.")
    return ToolCall(identifier, name, arguments or {})
