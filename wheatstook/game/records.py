"""Named records built by a recorded lambda, so that each field is named where it is read.

    Projection(Tree, lambda tree: Sapling(stage=tree.growthStage.Value, health=derived(round, tree.health.Value)))

The recorded members become the row's columns. Constants, defaults and `derived` values never cross into .NET.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import Any, ParamSpec, TypeVar, cast

from wheatstook.game.recording import Recorder

Arguments = ParamSpec("Arguments")
Value = TypeVar("Value")
Other = TypeVar("Other")
Maker = Callable[[Sequence[Any]], Any]
"""Makes a value from a row's columns."""


@dataclass
class Derived:
    function: Callable[..., object]
    arguments: tuple[object, ...]
    keywords: dict[str, object]

    def __bool__(self) -> bool:
        raise TypeError("A recorded lambda cannot branch: do that inside the derived function.")


def derived(function: Callable[Arguments, Value], *arguments: Arguments.args, **keywords: Arguments.kwargs) -> Value:
    """In a recorded lambda: call plain Python on what was read. Results are remembered, so it must be pure."""
    return cast(Value, Derived(function, arguments, keywords))


def either(condition: bool, value: Value, otherwise: Other) -> Value | Other:
    """In a recorded lambda: `value if condition else otherwise`. Both are read."""

    def pick(is_met: bool, first: Value, second: Other) -> Value | Other:
        return first if is_met else second

    return derived(pick, condition, value, otherwise)


def or_else(text: str | None, otherwise: str) -> str:
    """In a recorded lambda: `text or otherwise`."""

    def pick(first: str | None, second: str) -> str:
        return first or second

    return derived(pick, text, otherwise)


def first_of(cases: Mapping[Value, bool], otherwise: Other) -> Value | Other:
    """In a recorded lambda: the first key whose condition holds."""
    keys = tuple(cases)

    def pick(*conditions: bool) -> Value | Other:
        return keys[conditions.index(True)] if True in conditions else otherwise

    return derived(pick, *cases.values())


def holds_record(value: object) -> bool:
    """Whether a lambda gave more than plain tuples of columns."""
    if type(value) is tuple:
        return any(map(holds_record, value))
    return isinstance(value, tuple | Derived)


def maker(value: object, columns: list[Recorder]) -> Maker:
    """How to make the value from a row. The members that it needs are added to `columns`."""
    if isinstance(value, Recorder):
        # By identity, since `==` would be recorded.
        if not any(value is each for each in columns):
            columns.append(value)
        return itemgetter(next(index for index, each in enumerate(columns) if each is value))
    if isinstance(value, Derived):
        return _call_maker(value, columns)
    if isinstance(value, tuple):
        return _tuple_maker(value, columns)
    return lambda _: value


def _call_maker(call: Derived, columns: list[Recorder]) -> Maker:
    arguments = _tuple_maker(call.arguments, columns)
    keywords = [(name, maker(each, columns)) for name, each in call.keywords.items()]
    return lambda row: call.function(*arguments(row), **{name: make(row) for name, make in keywords})


def _tuple_maker(record: tuple[object, ...], columns: list[Recorder]) -> Maker:
    kind = type(record)
    varying = [
        (index, maker(each, columns))
        for index, each in enumerate(record)
        if isinstance(each, Recorder | Derived | tuple)
    ]

    def make(row: Sequence[Any]) -> tuple[object, ...]:
        fields = list(record)
        for index, make_field in varying:
            fields[index] = make_field(row)
        return tuple.__new__(kind, fields)

    return make
