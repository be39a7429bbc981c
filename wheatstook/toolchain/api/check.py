"""Checks that everything public in the sandbox exists in the real game. The sandbox may promise less, never more."""

import ast
import difflib
import json
import re
from collections.abc import Iterator

from wheatstook.toolchain.api.rows import Api, IndexRow, TypeRows

# Flags that the sandbox may have only if the real member does, and flags that it may not drop.
GRANTS = {"public", "protected", "static", "const", "get", "set", "virtual"}
LIMITS = {"static", "const", "readonly"}
NOT_STAND_INS = ("System", "WheatStook.Bridge")
KEYWORDS = {"Void": "void", "Boolean": "bool", "Int32": "int", "Int64": "long", "Single": "float", "String": "string"}


def mismatches(sandbox: Api, real: Api) -> list[str]:
    """One message for each difference, with the real declarations to copy."""
    found = [
        f"{name} has version {version}; the real one is {real.versions.get(name)}."
        for name, version in sandbox.versions.items()
        if name not in NOT_STAND_INS and real.versions.get(name) != version
    ]
    for name, ours in sandbox.types.items():
        if ours.assembly in NOT_STAND_INS:
            continue
        if name not in real.types:
            namesakes = [other for other in real.types if _short(other) == _short(name)]
            found.append(f"{name} is not in the real game. Make it internal, or see: {', '.join(namesakes) or 'none'}")
        else:
            found += [*_check_type(ours, real), *_check_members(ours, real)]
    return found


def _check_type(ours: TypeRows, real: Api) -> Iterator[str]:
    header = ours.header
    theirs = real.types[ours.header.owner]
    same_shape = (header.kind, header.name, _bare(header.type)) == (*theirs.header[1:3], theirs.header.type)
    limits = {"abstract", "sealed"}.intersection(theirs.header.flags.split())
    if not same_shape or not all(map(header.has, limits)) or ours.assembly != theirs.assembly:
        base = _csharp(theirs.header.type)
        yield f"{header.owner} should be: {theirs.header.flags} {theirs.header.kind} {theirs.header.name} : {base}" + (
            f", in the assembly {theirs.assembly}"
        )
    elif header.kind != "enum":
        for interface in sorted(set(map(_bare, header.interfaces)) - set(theirs.header.interfaces)):
            yield f"{header.owner} does not implement {_csharp(interface)} in the real game."


def _check_members(ours: TypeRows, real: Api) -> Iterator[str]:
    lineage = list(real.lineage(ours.header.owner))
    for member in ours.members:
        # An override adds nothing to the API, and the member that it overrides is checked where that is declared.
        if member.has("generated") or member.has("override"):
            continue
        if not any(_matches(member, theirs) for theirs in lineage[0].members if theirs.name == member.name):
            owners = lineage[:1] if member.kind == "ctor" else lineage
            rows = [row for owner in owners for row in owner.members]
            names = {row.plain_name for row in rows}
            close = {member.plain_name} & names or difflib.get_close_matches(member.plain_name, names)
            choices = "".join(f"\n    {declaration(row)}" for row in rows if row.plain_name in close)
            advice = f", or copy one of:{choices}" if choices else "."
            yield f"{declaration(member)}\n  is not in the real game. Make it internal{advice}"


def _matches(ours: IndexRow, theirs: IndexRow) -> bool:
    our_flags = set(ours.flags.split())
    their_flags = set(theirs.flags.replace("abstract", "virtual").split())
    return (
        (ours.kind, _bare(ours.type)) == (theirs.kind, theirs.type)
        and our_flags & GRANTS <= their_flags
        and their_flags & LIMITS <= our_flags
        and (ours.kind != "field" or _same_value(ours.details, theirs.details))
        and len(ours.parameters) == len(theirs.parameters)
        and all(
            (one.modifier, _bare(one.type), one.name) == other[:3] and _same_value(one.default, other.default)
            for one, other in zip(ours.parameters, theirs.parameters, strict=True)
        )
    )


def _same_value(ours: str, theirs: str) -> bool:
    if not ours or not theirs or theirs == "?":
        return bool(ours) == bool(theirs)
    return ours.lower() == theirs.lower() if theirs.isalpha() else json.loads(ours) == ast.literal_eval(theirs)


def declaration(row: IndexRow) -> str:
    """A row as C#, after the name of its type."""
    flags = " ".join(flag for flag in row.flags.split() if flag not in ("get", "set"))
    accessors = "".join(f"{flag}; " for flag in ("get", "set") if row.has(flag))
    tail = {
        "field": f" = {row.details}" if row.details else "",
        "property": f"{f'[{row.details}]' if row.details else ''} {{ {accessors}}}",
        "event": "",
    }.get(row.kind, f"({row.details.replace('; ', ', ')})")
    return f"{_short(row.owner)}: {flags} {_csharp(f'{row.type} {row.name}{tail}'.strip())}"


def _bare(type_name: str) -> str:
    return type_name.replace("?", "")


def _short(name: str) -> str:
    return name.rpartition(".")[2]


def _csharp(text: str) -> str:
    text = re.sub(r"System\.(\w+)\b(?!\.)", lambda match: KEYWORDS.get(match[1], match[0]), re.sub(r"`\d", "", text))
    return text.replace("System.Collections.Generic.", "").replace("Microsoft.Xna.Framework.", "").replace("+", ".")
