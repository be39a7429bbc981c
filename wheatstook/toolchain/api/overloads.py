"""Finds the calls that pythonnet would bind to another overload on one of the real game's subclasses.

It tries the most derived declaration first, and takes the first whose parameters the arguments can be turned into. A
text can be turned into an array of its letters, and a whole number into a fraction.
"""

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from wheatstook.toolchain.api.check import declaration
from wheatstook.toolchain.api.rows import Api, IndexRow, split_type

WHOLE_NUMBERS = {
    f"System.{name}" for name in ("Byte", "SByte", "Int16", "UInt16", "Int32", "UInt32", "Int64", "UInt64")
}
FRACTIONS = {"System.Single", "System.Double", "System.Decimal"}
SPELLINGS = {"System.String[]", "System.Char[]", "System.Char"}
FACADES = ".ModLoading.Rewriters."


class CallSite(NamedTuple):
    method: str
    arguments: int
    place: str


def calls_in(sources: Iterable[Path]) -> list[CallSite]:
    """Every call of a method by its bare name. One through `Overloads[...]` leaves pythonnet no choice."""
    return [
        CallSite(node.func.attr, len(node.args) + len(node.keywords), f"{path.name}:{node.lineno}")
        for path in sources
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute)
    ]


def misbound(calls: Iterable[CallSite], sandbox: Api, real: Api) -> list[str]:
    """One message for each call at risk. Receivers are not told apart, so any modelled method of that name counts."""
    modelled: dict[str, list[IndexRow]] = defaultdict(list)
    declared: dict[str, list[IndexRow]] = defaultdict(list)
    for api, methods in ((sandbox, modelled), (real, declared)):
        # SMAPI's facades derive from the game's classes too, but none is ever made.
        for row in (row for rows in api.types.values() if FACADES not in rows.header.owner for row in rows.members):
            if row.kind == "method" and row.has("public") and not (row.has("generated") or row.has("static")):
                methods[row.name].append(row)
    found = []
    for call in calls:
        for meant in (row for row in modelled[call.method] if _fits(row, call.arguments)):
            if rival := next(_rivals(meant, call.arguments, declared[call.method], real), None):
                found.append(
                    f"{call.place} may mean {declaration(meant)}\n  but would get {declaration(rival)}\n"
                    f"  Name the overload, as in {call.method}.Overloads[...](...)."
                )
                break
    return found


def _rivals(meant: IndexRow, count: int, namesakes: list[IndexRow], real: Api) -> Iterator[IndexRow]:
    """What a subclass declares that would take the same arguments, unless it declares the one meant as well."""
    spared = {row.owner for row in namesakes if _types(row) == _types(meant)}
    for row in namesakes:
        # Of two that take the arguments, the one that needs fewer defaults wins wherever it is declared.
        is_as_short = _fits(row, count) and len(row.parameters) <= len(meant.parameters)
        if is_as_short and row.owner not in spared and _descends(row.owner, meant.owner, real):
            pairs = zip(_types(meant)[:count], _types(row), strict=False)
            if all(_converts(given, wanted, real) for given, wanted in pairs):
                yield row


def _fits(row: IndexRow, count: int) -> bool:
    required = [each for each in row.parameters if not each.default and each.modifier not in ("out", "params")]
    return len(required) <= count <= len(row.parameters)


def _types(row: IndexRow) -> list[str]:
    return [each.type.replace("?", "") for each in row.parameters]


def _descends(name: str, ancestor: str, real: Api) -> bool:
    return any(rows.header.owner == ancestor for rows in real.lineage(name))


def _converts(given: str, wanted: str, real: Api) -> bool:
    """Whether pythonnet may pass a value meant for one type as another."""
    if wanted in (given, "System.Object") or given == "System.Object":
        return True
    if given == "System.String":
        return wanted in SPELLINGS
    if given in WHOLE_NUMBERS or given == "System.Boolean":
        return wanted in WHOLE_NUMBERS | FRACTIONS
    if given in FRACTIONS:
        return wanted in FRACTIONS
    given = split_type(given)[0]
    wanted = split_type(wanted)[0]
    return _descends(given, wanted, real) or _descends(wanted, given, real)
