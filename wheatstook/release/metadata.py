"""Reads the names in a .NET assembly without running it."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import dnfile
from dnfile.utils import read_compressed_int

from wheatstook.errors import WheatStookError

ACCESSORS = ("get_", "set_", "add_", "remove_")
GENERIC_INSTANCE = 0x15


@dataclass(frozen=True)
class Definition:
    """A type's base, and the names of the members that it declares."""

    base: str | None
    members: frozenset[str]
    public_members: frozenset[str]


class Assembly:
    """Types are named as reflection names them, such as ``Netcode.NetField`2`` and ``Outer+Inner``."""

    def __init__(self, path: Path) -> None:
        try:
            # From bytes, so that Windows is left holding no lock on the file.
            image: Any = dnfile.dnPE(data=path.read_bytes(), clr_lazy_load=True)  # type: ignore[no-untyped-call]
            self._tables = image.net.mdtables
            identity = self._tables.Assembly.rows[0]
        except Exception as error:  # dnfile raises whatever the damage happens to cause.
            raise WheatStookError(f"{path} is not a readable .NET assembly ({error}).") from error
        self.name = str(identity.Name)
        self.version: tuple[int, int, int] = (identity.MajorVersion, identity.MinorVersion, identity.BuildNumber)
        self._enclosing = {id(row.NestedClass.row): row.EnclosingClass.row for row in self._rows("NestedClass")}

    def definitions(self) -> dict[str, Definition]:
        return {
            self._name(row) or "": Definition(
                self._name(row.Extends.row) if row.Extends and row.Extends.row_index else None,
                frozenset(_plain(str(index.row.Name)) for index in [*row.FieldList, *row.MethodList]),
                frozenset(_plain(str(member.Name)) for member in _public_members(row)),
            )
            for row in self._rows("TypeDef")
        }

    def referenced_members(self) -> Iterator[tuple[str, str]]:
        """The type and name of each member of another assembly that this one's code uses."""
        for row in self._rows("MemberRef"):
            if owner := self._name(row.Class.row):
                yield owner, _plain(str(row.Name))

    def referenced_assemblies(self) -> list[str]:
        return [str(row.Name) for row in self._rows("AssemblyRef")]

    def _rows(self, table: str) -> list[Any]:
        return list(getattr(self._tables, table) or ())

    def _name(self, row: Any) -> str | None:
        if hasattr(row, "Signature"):
            signature = row.Signature.value
            if signature[0] != GENERIC_INSTANCE:
                return None
            # ECMA-335 II.23.2.8: the low bits of the token choose its table.
            token, _ = read_compressed_int(signature[2:]) or (0, 0)
            return self._name((self._tables.TypeRef if token & 3 else self._tables.TypeDef).rows[(token >> 2) - 1])
        if isinstance(row, dnfile.mdtable.TypeRefRow) and isinstance(row.ResolutionScope.row, type(row)):
            return f"{self._name(row.ResolutionScope.row)}+{row.TypeName}"
        if id(row) in self._enclosing:
            return f"{self._name(self._enclosing[id(row)])}+{row.TypeName}"
        return f"{row.TypeNamespace}.{row.TypeName}".removeprefix(".")


def _public_members(definition: Any) -> Iterator[Any]:
    yield from (index.row for index in definition.FieldList if index.row.Flags.fdPublic)
    yield from (index.row for index in definition.MethodList if index.row.Flags.mdPublic)


def _plain(name: str) -> str:
    """A property or an event goes by its own name, not by its accessors'."""
    return name.partition("_")[2] if name.startswith(ACCESSORS) else name
