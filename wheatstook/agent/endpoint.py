"""The agent's settings. They import no client library, so that the commands which only name them start quickly."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

OPENAI_URL = "https://api.openai.com/v1"
RECONNECT_SECONDS = 5

Json = dict[str, Any]


@dataclass(frozen=True)
class Endpoint:
    """Where the model is. `timeout` is in seconds, for each attempt, or in a stream for each silence.

    `extra_body` adds fields to each request, and a None in it takes one away.
    """

    model: str
    base_url: str = OPENAI_URL
    api_key: str = field(default="", repr=False)
    timeout: float = 60
    stream: bool = False
    extra_body: Mapping[str, Any] = field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class Limits:
    """`turns` counts model calls for one goal or request; `calls` and `tokens` count the whole run."""

    turns: int = 200
    calls: int | None = None
    tokens: int | None = None
    context_characters: int = 40_000
