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

    @property
    def size(self) -> int:
        return len(str(self.messages))


class History:
    """A history held to `budget` characters, beside the system prompt and the task."""

    def __init__(self, system: str, budget: int) -> None:
        self.task = ""
        self._system = system
        self._budget = budget
        self._exchanges: deque[Exchange] = deque()
        self._digest: deque[str] = deque(maxlen=DIGEST_LINES)

    def add(self, messages: Sequence[Json], summary: Sequence[str]) -> None:
        self._exchanges.append(Exchange(messages, summary))
        if self._size() > self._budget:
            # Dropping half at once keeps the start of the prompt unchanged for many turns, which providers cache.
            while len(self._exchanges) > 1 and self._size() > self._budget // 2:
                self._digest.extend(line[:DIGEST_LINE_LENGTH] for line in self._exchanges.popleft().summary)

    def tell(self, text: str) -> None:
        self.add([{"role": "user", "content": text}], [text])

    def messages(self) -> list[Json]:
        opening = "\n".join([self.task, "", "Earlier:", *self._digest]) if self._digest else self.task
        return [
            {"role": "system", "content": self._system},
            {"role": "user", "content": opening},
            *(message for exchange in self._exchanges for message in exchange.messages),
        ]

    def _size(self) -> int:
        return sum(exchange.size for exchange in self._exchanges)
