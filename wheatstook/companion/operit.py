"""A client for the web chat of Operit, the Android assistant. Network thread only."""

import asyncio
import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import httpx2
from pydantic import BaseModel, ValidationError

from wheatstook.companion import phrases
from wheatstook.companion.channels import ChannelError, operit_chat_url
from wheatstook.companion.text import one_line, shortened, strip_markup
from wheatstook.config import Config
from wheatstook.languages import Phrase

# A model may work for minutes between two events. The read limit only frees the socket of a phone that is gone.
STREAM_TIMEOUT = httpx2.Timeout(15, read=1800)
HISTORY_TIMEOUT = httpx2.Timeout(15)
HISTORY_SECONDS = 120
HISTORY_INTERVAL = 3.0
# Each event repeats the whole message so far, with the results of its tool calls.
EVENT_LIMIT = 16 * 1024 * 1024


class _Block(BaseModel):
    kind: str = ""
    content: str | None = None


class _Message(BaseModel):
    id: str | int = ""
    sender: str = ""
    content_raw: str | None = None
    content_blocks: list[_Block] | None = None


class _Event(BaseModel):
    message: _Message | None = None
    error: str | None = None


class _History(BaseModel):
    messages: list[_Message]


class Operit:
    """One chat on one phone. Methods raise ChannelError."""

    def __init__(self, client: httpx2.AsyncClient, config: Config, history_interval: float = HISTORY_INTERVAL) -> None:
        self._client = client
        self._config = config
        self._history_interval = history_interval
        self._url = operit_chat_url(config)
        self._headers = {"Authorization": f"Bearer {config.operit_web_token}"}

    async def check(self) -> None:
        """Prove the address, token and chat id without sending a line."""
        await self._last_reply()

    async def send(self, text: str, read_reply: bool) -> str:
        """Send a line and wait until Operit has finished with it. Returns the reply, or "" when it is not wanted."""
        use_history = read_reply and self._config.operit_history_fallback
        before = await self._last_reply() if use_history else None
        reply, trouble = await self._stream(text)
        if not read_reply:
            if trouble:
                raise ChannelError(trouble)
            return ""
        if not reply and before is not None:
            reply = await self._await_history(before)
        if not reply:
            raise ChannelError(trouble or phrases.OPERIT_SILENT)
        return reply

    async def _stream(self, text: str) -> tuple[str, Phrase | None]:
        body = json.dumps({"message": text, "attachment_ids": [], "return_tool_status": True}).encode()
        headers = self._headers | {"Accept": "text/event-stream", "Content-Type": "application/json; charset=utf-8"}
        reply = ""
        trouble = None
        with _explained():
            async with self._client.stream(
                "POST", f"{self._url}/messages/stream", content=body, headers=headers, timeout=STREAM_TIMEOUT
            ) as response:
                _check_status(response)
                try:
                    # Operit cancels the model's answer when the stream is closed, so it is always read to its end.
                    async for event in httpx2.EventSource(response, EVENT_LIMIT):
                        if event.event == "assistant_done":
                            reply = _reply_in(_Event.model_validate_json(event.data).message)
                        elif event.event == "error":
                            trouble = self._error_phrase(_Event.model_validate_json(event.data).error or "")
                except httpx2.SSEError:
                    trouble = phrases.OPERIT_STRANGE
                except httpx2.TransportError:
                    trouble = None if reply else phrases.OPERIT_LOST
        return reply, trouble

    async def _last_reply(self) -> _Message:
        with _explained():
            response = await self._client.get(f"{self._url}/messages", headers=self._headers, timeout=HISTORY_TIMEOUT)
            _check_status(response)
            messages = _History.model_validate_json(response.content).messages
        return next((message for message in reversed(messages) if message.sender == "assistant"), _Message())

    async def _await_history(self, before: _Message) -> str:
        with suppress(TimeoutError):
            async with asyncio.timeout(self._config.operit_reply_timeout_seconds or HISTORY_SECONDS):
                while True:
                    # A phone that dropped off the network may be back by the next try.
                    with suppress(ChannelError):
                        latest = await self._last_reply()
                        if latest.id != before.id and (reply := strip_markup(latest.content_raw or "")):
                            return reply
                    await asyncio.sleep(self._history_interval)
        return ""

    def _error_phrase(self, error: str) -> Phrase:
        error = one_line(error).replace(self._config.operit_web_token, "***")
        return phrases.OPERIT_ERROR.fill(error=shortened(error, 200))


def _reply_in(message: _Message | None) -> str:
    if message is None:
        return ""
    if message.content_blocks is None:
        return strip_markup(message.content_raw or "")
    return strip_markup("".join(block.content or "" for block in message.content_blocks if block.kind == "text"))


def _check_status(response: httpx2.Response) -> None:
    if not response.is_success:
        known = {401: phrases.OPERIT_TOKEN, 404: phrases.OPERIT_CHAT}
        raise ChannelError(known.get(response.status_code, phrases.OPERIT_STATUS.fill(status=response.status_code)))


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (httpx2.HTTPError, httpx2.InvalidURL):
        raise ChannelError(phrases.OPERIT_UNREACHABLE) from None
    except ValidationError:
        raise ChannelError(phrases.OPERIT_STRANGE) from None
