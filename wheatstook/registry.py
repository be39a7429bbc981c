"""The one kind of table that things register in: actions, routes, commands, menus and so on."""

import importlib
import pkgutil
from collections.abc import ItemsView, Iterator, Mapping, ValuesView
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, NamedTuple, TypeVar

from wheatstook.errors import WheatStookError

Key = TypeVar("Key")
Value = TypeVar("Value")


class NameTakenError(WheatStookError, ValueError):
    """Something else is registered under that name."""


class Addition(NamedTuple):
    registry: "Registry[Any, Any]"
    key: object
    value: object


_draft: ContextVar[list[Addition] | None] = ContextVar("draft", default=None)


@contextmanager
def drafting() -> Iterator[list[Addition]]:
    """Collect what this thread would add to any registry, so that a plugin can be added whole or not at all."""
    additions: list[Addition] = []
    token = _draft.set(additions)
    try:
        yield additions
    finally:
        _draft.reset(token)


class Registry(Mapping[Key, Value]):
    """Reads like a dictionary. The first read imports `package`, whose modules add themselves.

    A change swaps the whole table, so another thread may go on reading the old one.
    """

    def __init__(self, what: str, package: str | None = None) -> None:
        self._what = what
        self._unimported = package
        self._entries: dict[Key, Value] = {}
        self.edition = 0
        """Rises with each change, so that what was derived from the table can be dropped."""

    def add(self, key: Key, value: Value) -> None:
        if (draft := _draft.get()) is not None:
            draft.append(Addition(self, key, value))
            return
        if key in self._entries:
            raise NameTakenError(f"Two {self._what} are called {key}.")
        self._entries = {**self._entries, key: value}
        self.edition += 1

    def remove(self, key: Key) -> None:
        self._entries = {other: value for other, value in self._entries.items() if other != key}
        self.edition += 1

    def __getitem__(self, key: Key) -> Value:
        return self.load()[key]

    def __iter__(self) -> Iterator[Key]:
        return iter(self.load())

    def __len__(self) -> int:
        return len(self.load())

    def items(self) -> ItemsView[Key, Value]:
        return self.load().items()

    def values(self) -> ValuesView[Value]:
        return self.load().values()

    def load(self) -> Mapping[Key, Value]:
        """Import the package now, and give the table as it stands."""
        if package := self._unimported:
            for module in pkgutil.walk_packages(importlib.import_module(package).__path__, f"{package}."):
                importlib.import_module(module.name)
            self._unimported = None
        return self._entries
