"""What the model is shown: a fixed opening, a digest of older calls, and the newest exchanges whole."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

from wheatstook.agent.endpoint import Json

DIGEST_LINES = 20
DIGEST_LINE_LENGTH = 160


@dataclass(frozen=True)
class Exchange:
    """Messages that stay or go together, since a tool result is invalid without its call."""

    messages: Sequence[Json]
    summary: Sequence[str]
    size: int


class History:
    """A history held to `budget` characters, beside the system prompt and the task."""

    def __init__(self, system: str, budget: int) -> None:
        self.task = ""
        self._system = system
        self._budget = budget
        self._exchanges: deque[Exchange] = deque()
        self._digest: deque[str] = deque(maxlen=DIGEST_LINES)

    def add(self, messages: Sequence[Json], summary: Sequence[str]) -> None:
        self._exchanges.append(Exchange(messages, summary, len(str(messages))))
        if self._size() > self._budget:
            # Dropping half at once keeps the start of the prompt unchanged for many turns, which providers cache.
            self.shorten(self._budget // 2)

    def tell(self, text: str) -> None:
        self.add([{"role": "user", "content": text}], [text])

    def shorten(self, size: int, keep: int = 1) -> bool:
        """Turn the oldest exchanges into lines of the digest, but for the last `keep`. False if there were none."""
        before = len(self._exchanges)
        while len(self._exchanges) > keep and self._size() > size:
            self._digest.extend(line[:DIGEST_LINE_LENGTH] for line in self._exchanges.popleft().summary)
        return len(self._exchanges) < before

    def messages(self) -> list[Json]:
        opening = "\n".join([self.task, "", "Earlier:", *self._digest]) if self._digest else self.task
        messages: list[Json] = [{"role": "system", "content": self._system}, {"role": "user", "content": opening}]
        for message in (message for exchange in self._exchanges for message in exchange.messages):
            # Some chat templates refuse two user messages in a row.
            if message["role"] == messages[-1]["role"] == "user":
                messages[-1] = {"role": "user", "content": f"{messages[-1]['content']}\n\n{message['content']}"}
            else:
                messages.append(message)
        return messages

    def _size(self) -> int:
        return sum(exchange.size for exchange in self._exchanges)
