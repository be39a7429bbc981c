"""Lambdas turned into expressions that the loader compiles.

A lambda is called once, with a recorder in place of the game's object. So mypy checks its members as it does any
other code's, and .NET then runs it with no crossing per element. Inside one:

- use fields, properties, methods and `[key]`, with str, int and bool constants. A member of null is 0, false or None;
- use `&`, `|`, `+`, `-`, `*`, `//`, `%`, `==`, `!=`, `<` and `>` on values of one type, and the functions below;
- never `and`, `or`, `not`, `if` or `is`. A nested plain tuple, or a Vector2, comes back as a list.

`records` says how a lambda builds a named record, and calls plain Python on what it read.
"""

from collections.abc import Callable
from typing import TypeVar, cast

import clr
from WheatStook.Bridge import Term

Value = TypeVar("Value")


def _operator(operation: str) -> Callable[["Recorder", object], "Recorder"]:
    return lambda recorder, other: Recorder(term(recorder).Combine(operation, term(other)))


class Recorder:
    def __init__(self, target: Term, member: str | None = None) -> None:
        # Whether a member is read or called is known only from what happens to it next.
        self._target = target
        self._member = member

    def __getattr__(self, name: str) -> "Recorder":
        return Recorder(term(self), name)

    def __call__(self, *arguments: object) -> "Recorder":
        return Recorder(self._target.Call(self._member or "Invoke", [term(each) for each in arguments]))

    def __getitem__(self, key: object) -> "Recorder":
        keys = key if isinstance(key, tuple) else (key,)
        return Recorder(term(self).Call("get_Item", [term(each) for each in keys]))

    def __bool__(self) -> bool:
        raise TypeError("A recorded lambda cannot branch: use &, | and negated().")

    __and__ = _operator("AndAlso")
    __or__ = _operator("OrElse")
    __add__, __sub__, __mul__, __floordiv__ = map(_operator, ("Add", "Subtract", "Multiply", "Divide"))
    __mod__ = _operator("Modulo")
    __lt__ = _operator("LessThan")
    __gt__ = _operator("GreaterThan")
    __eq__, __ne__ = _operator("Equal"), _operator("NotEqual")  # type: ignore[assignment]


def term(value: object) -> Term:
    match value:
        case Recorder(_target=target, _member=member):
            return target.Member(member) if member else target
        case tuple():
            return Term.Group([term(each) for each in value])
        case bool():
            return Term.Flag(value)
        case int():
            return Term.Number(value)
        case str():
            return Term.Text(value)
    raise TypeError(f"A recorded lambda cannot hold {value!r}.")


def parameter(kind: type[Value]) -> Value:
    return cast(Value, Recorder(Term.Parameter(clr.GetClrType(kind))))


def as_type(value: object, kind: type[Value]) -> Value:
    """C#'s `as`: the members of a subclass, which read as defaults on anything else."""
    return cast(Value, Recorder(term(value).As(clr.GetClrType(kind))))


def is_type(value: object, kind: type) -> bool:
    """C#'s `is`, which is false for null."""
    return cast(bool, Recorder(term(value).Is(clr.GetClrType(kind))))


def static(kind: type[Value]) -> type[Value]:
    """For a static member, as in `static(ItemRegistry).GetData(id)` or `static(Game1).player`."""
    return cast(type[Value], Recorder(Term.Class(clr.GetClrType(kind))))


def given(value: Value | None) -> Value:
    """Tells mypy what holds for every recorded lambda: a member of null can be read."""
    return cast(Value, value)


def prefixed(prefix: str, text: str) -> str:
    return cast(str, Recorder(term(text).Call("Insert", [term(0), term(prefix)])))


def only_if(condition: bool, value: Value) -> Value:
    """The value, or else null, 0 or false without its being worked out."""
    return cast(Value, Recorder(term(value).When(term(condition))))


def negated(value: bool) -> bool:
    return cast(bool, Recorder(term(value).Combine("Equal", Term.Flag(False))))


def new(kind: type[Value], *arguments: object) -> Value:
    return cast(Value, Recorder(Term.New(clr.GetClrType(kind), [term(each) for each in arguments])))
