"""Watches a plugin's code as it runs on the game thread."""

import logging
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from functools import wraps
from time import perf_counter
from typing import cast

from wheatstook.model.outcome import Progress, Started, Task

logger = logging.getLogger(__name__)
SLOW_SECONDS = 0.05
"""Three frames, and fifty times what the mod allows itself."""


class Supervisor:
    def __init__(self, name: str, file: str) -> None:
        self._name = name
        self._file = file
        self._has_warned = False

    @contextmanager
    def one_step(self) -> Iterator[None]:
        began = perf_counter()
        try:
            yield
        except (SystemExit, KeyboardInterrupt) as error:
            # These would pass every handler on their way into the game.
            raise RuntimeError(f"{self._file} tried to exit.") from error
        finally:
            if (seconds := perf_counter() - began) > SLOW_SECONDS and not self._has_warned:
                self._has_warned = True
                message = "Plugin %s: one step of %s held the game for %.0f ms. Have it yield more often."
                logger.warning(message, self._file, self._name, seconds * 1000)

    def steps(self, task: Task[object]) -> Task[object]:
        with closing(task):
            while True:
                with self.one_step():
                    try:
                        step = next(task)
                    except StopIteration as end:
                        return end.value
                if not isinstance(step, Progress | Started | None):
                    raise TypeError(f"{self._name} yielded {type(step).__name__}. A step needs `yield from`.")
                yield step


def supervised(function: Callable[..., object], file: str) -> Callable[..., object]:
    """The same function, with each of its steps timed."""
    supervisor = Supervisor(function.__name__, file)

    @wraps(function)
    def run(*positional: object, **named: object) -> object:
        with supervisor.one_step():
            result = function(*positional, **named)
        return supervisor.steps(cast(Task[object], result)) if isinstance(result, Generator) else result

    return run
