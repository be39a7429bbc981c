"""An API as rows of six columns: the form of the real game's index, and of our own assemblies' description."""

import json
import re
import subprocess
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from wheatstook.toolchain.build import build_tools
from wheatstook.toolchain.sdk import toolchain

TYPE_KINDS = ("class", "struct", "interface", "enum")


class Parameter(NamedTuple):
    modifier: str
    type: str
    name: str
    default: str


class IndexRow(NamedTuple):
    """For a type, `type` is its base and `details` its interfaces. Otherwise they hold parameters or a constant."""

    owner: str
    kind: str
    name: str
    flags: str
    type: str
    details: str

    def has(self, flag: str) -> bool:
        return flag in self.flags.split()

    @property
    def plain_name(self) -> str:
        return self.name.partition("<")[0]

    @property
    def type_parameters(self) -> list[str]:
        return split_type(self.name)[1]

    @property
    def interfaces(self) -> list[str]:
        return self.details.split("; ") if self.details else []

    @property
    def parameters(self) -> list[Parameter]:
        if self.kind == "field" or not self.details:
            return []
        found = []
        for text in self.details.split("; "):
            declaration, _, default = text.partition(" = ")
            *modifier, type_name, name = declaration.split(" ")
            found.append(Parameter("".join(modifier), type_name, name, default))
        return found


@dataclass
class TypeRows:
    """One type, with the members that it declares itself."""

    assembly: str
    header: IndexRow
    members: list[IndexRow] = field(default_factory=list)


@dataclass
class Api:
    """Types by full name, each assembly's version, and the real rows from which members were generated."""

    types: dict[str, TypeRows] = field(default_factory=dict)
    versions: dict[str, str] = field(default_factory=dict)
    used_rows: set[str] = field(default_factory=set)

    def lineage(self, name: str) -> Iterator[TypeRows]:
        """A type and its known bases, nearest first."""
        while name in self.types:
            yield self.types[name]
            name = split_type(self.types[name].header.type)[0]


def split_type(text: str) -> tuple[str, list[str]]:
    """`A<B,C<D>>` gives `A` and its two arguments."""
    name, _, rest = text.partition("<")
    arguments = []
    depth = 1
    start = 0
    for mark in re.finditer(r"[<>\[\],]", rest):
        depth += (mark[0] in "<[") - (mark[0] in ">]")
        if depth == 0 or (depth == 1 and mark[0] == ","):
            arguments.append(rest[start : mark.start()])
            start = mark.end()
        if depth == 0:
            break
    return name, arguments


def parse(lines: Iterable[str]) -> Api:
    api = Api()
    assembly = ""
    for row in (IndexRow(*line.split("\t")) for line in lines if line):
        if row.kind == "assembly":
            assembly = row.name
            api.versions[assembly] = row.type
        elif row.kind == "used":
            api.used_rows.add(json.loads(row.details))
        elif row.kind in TYPE_KINDS:
            api.types[row.owner] = TypeRows(assembly, row)
        elif row.owner in api.types:
            api.types[row.owner].members.append(row)
    return api


def read_index(folder: Path) -> Api:
    """The real API, from a folder of .tsv files."""
    return parse(line for path in sorted(folder.glob("*.tsv")) for line in path.read_text("utf-8").split("\n"))


def describe(assemblies: Sequence[Path], system_types: Sequence[str] = ("System.Object",)) -> Api:
    """The API of compiled assemblies, followed by that of some of .NET's own types."""
    tools = toolchain()
    command = tools.command(build_tools())
    result = subprocess.run(
        [*command, tools.compiler, tools.framework, ",".join(system_types), *assemblies],
        env=tools.environment(),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    )
    return parse(result.stdout.split("\n"))
