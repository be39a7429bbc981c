"""The language model: one chat completion at a time, with retries.

This speaks HTTP itself. OpenAI's library would add 33 MB to the mod's folder, and over a second of imports to a game.
"""

import asyncio
import ipaddress
import json
import urllib.request
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import suppress
from typing import Annotated

import httpx2
from pydantic import BaseModel, Field
from pydantic_core import from_json

from wheatstook import __version__
from wheatstook.agent.endpoint import Endpoint, Json
from wheatstook.agent.failures import Cause, ModelError, cause_of
from wheatstook.agent.replies import Completion, Draft, ModelReply
from wheatstook.companion.text import one_line, shortened
from wheatstook.frames import turns
from wheatstook.languages import phrase

QUICK_PAUSES = (0.5, 1, 2, 4)
PAUSES: Mapping[Cause, Sequence[float]] = {
    # Together these outlast a per-minute limit.
    Cause.RATE: (2, 5, 10, 20, 30, 30),
    **dict.fromkeys((Cause.SERVER, Cause.UNREACHABLE, Cause.TIMEOUT, Cause.DROPPED), QUICK_PAUSES),
}
LONGEST_PAUSE = 120
UNBILLED = (Cause.UNREACHABLE, Cause.PROXY)
BYTES_PER_TOKEN = 4
REPLY_BYTES = 512 * 1024
REPLY_BRACKETS = 2000
"""Reading cannot be interrupted, and a hundred thousand empty objects would hold up the game for eight frames."""
STREAM_BYTES = 16 * 1024 * 1024
STREAM_TIMEOUTS = 10
"""A stream that keeps coming may take this many times the timeout."""
EVENTS_BETWEEN_RESTS = 16
"""A flood of events must leave time for the game and for the mod's servers. No model writes that fast."""
LISTED_MODELS = 12
FLAGS = {
    "url_setting": "--llm-base-url",
    "key_setting": "--llm-api-key or OPENAI_API_KEY",
    "model_setting": "--model",
    "timeout_setting": "--timeout",
}


class Meter:
    """Told of what is spent, and asked before each request. This one allows everything."""

    async def check(self) -> None:
        """Raise ModelError to forbid a request."""

    def add(self, tokens: int) -> None:
        """Count a request, by estimate if it was sent and never answered."""


class _Listed(BaseModel):
    id: str


class _Listing(BaseModel):
    data: Annotated[list[_Listed], Field(fail_fast=True)]


class Model:
    """A connection to an endpoint. `settings` names, for its messages, where the user sets each thing."""

    def __init__(
        self,
        endpoint: Endpoint,
        on_retry: Callable[[ModelError, float], None] = lambda error, seconds: None,
        meter: Meter | None = None,
        settings: Mapping[str, str] = FLAGS,
    ) -> None:
        self._endpoint = endpoint
        self._on_retry = on_retry
        self._meter = meter or Meter()
        self._settings = settings
        self._url = httpx2.URL(endpoint.base_url)
        self._client: httpx2.AsyncClient | None = None
        self._proxy: str | None = None

    async def ask(self, messages: Sequence[Json], tools: Sequence[Json]) -> ModelReply:
        """Raises ModelError once retrying is of no use."""
        attempt = 0
        while True:
            try:
                return await self.ask_once(messages, tools)
            except ModelError as error:
                pauses = PAUSES.get(error.cause, ())
                if attempt >= len(pauses) or (error.retry_after or 0) > LONGEST_PAUSE:
                    raise
                seconds = error.retry_after or pauses[attempt]
                self._on_retry(error, seconds)
                await asyncio.sleep(seconds)
                attempt += 1

    async def ask_once(self, messages: Sequence[Json], tools: Sequence[Json]) -> ModelReply:
        await self._meter.check()
        client = await self._connection()
        body = self._body(messages, tools)
        estimate = tokens = len(body) // BYTES_PER_TOKEN
        timeout = self._endpoint.timeout * (STREAM_TIMEOUTS if self._endpoint.stream else 1)
        try:
            async with (
                asyncio.timeout(timeout),
                client.stream("POST", self._address("chat/completions"), content=body) as response,
            ):
                if not response.is_success:
                    tokens = 0
                    text = (await _content(response)).decode(errors="replace")
                    raise await self._refusal(response.status_code, text, _retry_after(response.headers))
                draft = await self._read(response)
                reply = draft.reply(estimate + response.num_bytes_downloaded // BYTES_PER_TOKEN)
                tokens = reply.tokens
                return reply
        except (httpx2.HTTPError, TimeoutError, ValueError) as error:
            cause = self._cause_of(error)
            tokens = 0 if cause in UNBILLED else tokens
            raise self._error(cause) from None
        finally:
            self._meter.add(tokens)

    async def offered(self) -> list[str]:
        """The names of the endpoint's models, or nothing if it does not tell."""
        with suppress(httpx2.HTTPError, TimeoutError, ValueError, ModelError):
            async with asyncio.timeout(5), (await self._connection()).stream("GET", self._address("models")) as reply:
                listing = _Listing.model_validate_json(self._without_key((await _content(reply)).decode()))
                return [shortened(one_line(model.id), 80) for model in listing.data]
        return []

    async def close(self) -> None:
        if self._client:
            await self._client.aclose()

    async def _connection(self) -> httpx2.AsyncClient:
        if self._client is None:
            # Loading certificates takes long enough to hold up the mod's servers.
            self._client = await asyncio.to_thread(self._connect)
        return self._client

    def _connect(self) -> httpx2.AsyncClient:
        headers = {"Content-Type": "application/json", "User-Agent": f"WheatStook/{__version__}"}
        if self._endpoint.api_key:
            headers["Authorization"] = f"Bearer {self._endpoint.api_key}"
        self._proxy = system_proxy(self._url)
        try:
            transport = httpx2.AsyncHTTPTransport(proxy=self._proxy)
        except (ImportError, ValueError, httpx2.InvalidURL):
            raise self._error(Cause.PROXY) from None
        timeout = httpx2.Timeout(self._endpoint.timeout, connect=min(self._endpoint.timeout, 10))
        return httpx2.AsyncClient(transport=transport, headers=headers, timeout=timeout, trust_env=False)

    def _address(self, route: str) -> httpx2.URL:
        base = self._url.path.rstrip("/").removesuffix("/chat/completions")
        return self._url.copy_with(path=f"{base}/{route}")

    def _body(self, messages: Sequence[Json], tools: Sequence[Json]) -> bytes:
        request: Json = {"model": self._endpoint.model}
        if tools:
            request |= {"tools": tools, "tool_choice": "auto"}
        if self._endpoint.stream:
            request |= {"stream": True, "stream_options": {"include_usage": True}}
        request |= {**self._endpoint.extra_body, "messages": messages}
        sent = {name: value for name, value in request.items() if value is not None}
        return json.dumps(sent, ensure_ascii=False).encode(errors="replace")

    async def _read(self, response: httpx2.Response) -> Draft:
        draft = Draft()
        is_stream = "text/event-stream" in response.headers.get("content-type", "")
        async for text in _events(response) if is_stream else _whole(response):
            if text.strip() == "[DONE]":
                draft.is_finished = True
                break
            completion = Completion.model_validate_json(self._without_key(_bounded(text)))
            if completion.error:
                # A gateway that has already sent its 200 puts the real status here.
                code = completion.error.get("code") if isinstance(completion.error, dict) else None
                raise await self._refusal(code if isinstance(code, int) and 400 <= code < 600 else 400, text)
            draft.add(completion)
        if is_stream and not draft.is_finished:
            raise self._error(Cause.DROPPED)
        if not draft.has_begun:
            raise self._error(Cause.NOT_A_MODEL)
        return draft

    def _cause_of(self, error: Exception) -> Cause:
        if isinstance(error, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.ProxyError):
            return Cause.PROXY if self._proxy else Cause.UNREACHABLE
        if isinstance(error, TimeoutError | httpx2.TimeoutException):
            return Cause.TIMEOUT
        is_broken = isinstance(error, httpx2.NetworkError | httpx2.RemoteProtocolError)
        return Cause.DROPPED if is_broken else Cause.NOT_A_MODEL

    async def _refusal(self, status: int, body: str, retry_after: float | None = None) -> ModelError:
        cause = cause_of(status, body)
        error = self._error(cause, f"HTTP {status}: {self._without_key(_message_in(body))}", retry_after)
        if cause is Cause.MODEL and (names := await self.offered()):
            offer = phrase("model", "offered").fill(trouble=error.phrase, names=", ".join(names[:LISTED_MODELS]))
            return ModelError(cause, offer)
        return error

    def _error(self, cause: Cause, detail: str = "", retry_after: float | None = None) -> ModelError:
        wording = phrase("model", cause).fill(
            # Only the host: the rest of an address may hold a key.
            host=self._url.netloc.decode(),
            model=self._without_key(self._endpoint.model),
            seconds=f"{self._endpoint.timeout:g}",
            detail=shortened(one_line(detail), 300),
            **self._settings,
        )
        return ModelError(cause, wording, retry_after)

    def _without_key(self, text: str) -> str:
        # A local server takes any word for a key, and hiding "1" or "none" would garble its replies.
        key = self._endpoint.api_key
        return text.replace(key, "***") if len(key) >= 8 else text


def system_proxy(url: httpx2.URL) -> str | None:
    """The proxy that the system or the environment names for an address. None for this computer or its network."""
    is_local = url.host == "localhost"
    with suppress(ValueError):
        is_local = ipaddress.ip_address(url.host).is_private
    proxies = urllib.request.getproxies()
    proxy = proxies.get(url.scheme) or proxies.get("all")
    if is_local or not proxy or urllib.request.proxy_bypass(url.host):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


async def _content(response: httpx2.Response) -> bytes:
    content = bytearray()
    async for chunk in response.aiter_bytes():
        content += chunk
        if len(content) > REPLY_BYTES:
            raise ValueError("too long")
    return bytes(content)


def _bounded(text: str) -> str:
    if text.count("{") + text.count("[") > REPLY_BRACKETS:
        raise ValueError("too many parts")
    return text


async def _whole(response: httpx2.Response) -> AsyncIterator[str]:
    yield (await _content(response)).decode()


async def _events(response: httpx2.Response) -> AsyncIterator[str]:
    count = 0
    async for event in httpx2.EventSource(response, REPLY_BYTES):
        turns.give_way()
        count += 1
        if count % EVENTS_BETWEEN_RESTS == 0:
            await asyncio.sleep(0.002)
        if response.num_bytes_downloaded > STREAM_BYTES:
            raise ValueError("too long")
        if event.data:
            yield event.data


def _retry_after(headers: httpx2.Headers) -> float | None:
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
        with suppress(KeyError, ValueError):
            if (seconds := float(headers[name]) * unit) > 0:
                return seconds
    return None


def _message_in(body: str) -> str:
    """The sentence in an error's body, or else all of it."""
    with suppress(ValueError):
        match from_json(_bounded(body)):
            case {"error": {"message": str(text)}} | [{"error": {"message": str(text)}}, *_]:
                return text
            case {"error": str(text)} | {"message": str(text)}:
                return text
    return body
