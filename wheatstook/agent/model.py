"""The language model: one chat completion at a time, with retries."""

import json
import uuid
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, cast

import openai
from openai.types.chat import ChatCompletion

from wheatstook.agent.endpoint import Endpoint, Json
from wheatstook.errors import WheatStookError

RETRIES = 4
CHARACTERS_PER_TOKEN = 4


@dataclass(frozen=True)
class ToolCall:
    """A call that the model asked for. `problem` says why its arguments could not be read."""

    id: str
    name: str
    arguments: Json
    problem: str | None = None


@dataclass(frozen=True)
class Reply:
    """One answer of the model. `message` is that answer as it goes back into the conversation."""

    text: str
    calls: tuple[ToolCall, ...]
    message: Json
    tokens: int


class ModelError(WheatStookError):
    """The model could not be asked, even after retrying."""


def read_call(raw: Json) -> ToolCall:
    function = raw.get("function") or {}
    identifier, name = raw.get("id") or f"call_{uuid.uuid4().hex[:12]}", function.get("name") or "unnamed"
    arguments = function.get("arguments") or {}
    try:
        arguments = json.loads(arguments) if isinstance(arguments, str) else arguments
    except ValueError as error:
        return ToolCall(identifier, name, {}, f"The arguments are not valid JSON: {error}.")
    if not isinstance(arguments, dict):
        return ToolCall(identifier, name, {}, "The arguments must be a JSON object.")
    return ToolCall(identifier, name, arguments)


def read_reply(completion: ChatCompletion, sent_characters: int) -> Reply:
    # Extra fields are kept: some providers require their reasoning or its signature to be sent back.
    message = completion.choices[0].message.model_dump(exclude_none=True, exclude={"annotations"}, warnings=False)
    raw_calls = message.pop("tool_calls", [])
    calls = tuple(map(read_call, raw_calls))
    text = str(message.get("content") or "").strip()
    message |= {"role": "assistant", "content": text}
    if calls:
        # Servers reject a history that holds broken JSON, so the calls are written afresh.
        message["tool_calls"] = [
            raw
            | {
                "id": call.id,
                "type": "function",
                "function": {"name": call.name, "arguments": json.dumps(call.arguments, ensure_ascii=False)},
            }
            for raw, call in zip(raw_calls, calls, strict=True)
        ]
    # A token limit must hold even where the server reports no usage.
    estimate = (sent_characters + len(str(message))) // CHARACTERS_PER_TOKEN
    return Reply(text, calls, message, (completion.usage and completion.usage.total_tokens) or estimate)


class Model:
    """A connection to an endpoint. The library retries timeouts, 429 and 5xx, and honours Retry-After."""

    def __init__(self, endpoint: Endpoint, show: Callable[[str], None]) -> None:
        self._endpoint = endpoint
        self._client = openai.AsyncOpenAI(
            base_url=endpoint.base_url,
            # Local servers need no key, but the library insists on one.
            api_key=endpoint.api_key or "none",
            timeout=endpoint.timeout,
            max_retries=RETRIES,
            on_retry=lambda retry: show(
                f"  the model failed ({retry.status_code or 'no answer'}); retrying in {retry.planned_delay:.1f} s"
            ),
        )

    async def ask(self, messages: Sequence[Json], tools: Sequence[Json]) -> Reply:
        try:
            completion = await self._client.chat.completions.create(
                model=self._endpoint.model, messages=cast(Any, messages), tools=cast(Any, tools), tool_choice="auto"
            )
        except openai.APIError as error:
            raise ModelError(self._explain(error)) from None
        except ValueError:
            raise ModelError(self._not_a_completion()) from None
        if not isinstance(completion, ChatCompletion) or not completion.choices or not completion.choices[0].message:
            raise ModelError(self._not_a_completion())
        return read_reply(completion, len(str(messages)) + len(str(tools)))

    async def close(self) -> None:
        await self._client.close()

    def _not_a_completion(self) -> str:
        return f"{self._endpoint.base_url} did not answer with a chat completion. Its address usually ends in /v1."

    def _explain(self, error: openai.APIError) -> str:
        endpoint = self._endpoint
        if isinstance(error, openai.APITimeoutError):
            return f"The model did not answer within {endpoint.timeout:g} s. Raise --timeout for a slow one."
        if isinstance(error, openai.APIConnectionError):
            return f"Could not reach the model at {endpoint.base_url}. Check --llm-base-url."
        if isinstance(error, openai.AuthenticationError):
            return f"{endpoint.base_url} refused the API key. Check --llm-api-key or OPENAI_API_KEY."
        detail = error.message.replace(endpoint.api_key, "***") if endpoint.api_key else error.message
        return f"The model {endpoint.model} failed: {detail[:400]}"
