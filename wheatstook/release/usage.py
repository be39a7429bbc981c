"""Lists the game's members that the mod uses, and the actions that need each.

Python's come from mypy's type map, followed from each action through every function that it can reach.
The loader's come from its assemblies' references.
"""

import json
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from mypy import build as mypy
from mypy import nodes, types
from mypy.find_sources import create_source_list
from mypy.options import Options
from mypy.server.subexpr import get_subexpressions

from wheatstook.engine.registry import all_actions
from wheatstook.model.members import MEMBERS_FILE, Member
from wheatstook.release.metadata import Assembly
from wheatstook.toolchain.api.annotations import Annotations, namespace
from wheatstook.toolchain.api.rows import Api, describe
from wheatstook.toolchain.api.stubs import SYSTEM_TYPES, write_stubs
from wheatstook.toolchain.build import STAND_INS, build_loader, build_stand_ins
from wheatstook.toolchain.compiler import digest
from wheatstook.toolchain.sdk import cached, progress
from wheatstook.toolchain.sources import PACKAGE

GAME_ASSEMBLIES = {stand_in.name for stand_in in STAND_INS}
REFLECTED_FIELD = "wheatstook.game.reflection.Field"
# Only these can reach the game. Leaving out the adapters spares mypy their libraries.
ANALYSED = ("game", "actions", "services", "steps", "engine", "compat", "companion", "executor", "navigation", "model")
Use = tuple[str, str]
"""A .NET type and one of its members, or "" for the type itself."""


def used_members() -> Path:
    """The list, as a file in the cache. It is made again whenever the source changes."""
    stand_ins = build_stand_ins()
    loader = build_loader()
    sources = [path for part in ANALYSED for path in sorted((PACKAGE / part).rglob("*.py"))]
    sources += [PACKAGE / "frames.py", PACKAGE / "mod.py"]

    def fill(folder: Path) -> None:
        progress("Listing the game's members that the mod uses...")
        api = describe([*stand_ins, loader / "WheatStook.Bridge.dll"], SYSTEM_TYPES)
        write_stubs(api, folder / "stubs")
        usage = Usage(api, _analyse(sources, folder / "stubs"))
        uses = usage.actions_by_use()
        for path in loader.glob("*.dll"):
            for owner, name in Assembly(path).referenced_members():
                uses.setdefault((owner, "" if name == ".ctor" else name), set())
        members = [
            Member(api.types[owner].assembly, owner, name, tuple(sorted(actions)), (owner, name) in usage.reflected)
            for (owner, name), actions in sorted(uses.items())
            if owner in api.types and api.types[owner].assembly in GAME_ASSEMBLIES
        ]
        lines = ",\n".join(json.dumps(asdict(member)) for member in members)
        (folder / MEMBERS_FILE).write_text(f"[\n{lines}\n]\n", encoding="utf-8")

    key = digest(map(str, [*stand_ins, loader]), [*sources, Path(__file__)])
    return cached(f"members/{key}", fill) / MEMBERS_FILE


def _analyse(sources: list[Path], stubs: Path) -> mypy.BuildResult:
    options = Options()
    options.mypy_path = [str(stubs)]
    options.incremental = False
    options.preserve_asts = options.export_types = options.ignore_missing_imports = True
    options.python_executable = None
    # mypy searches the folder that holds the package, and gives up if that is site-packages. So it reads a copy.
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, PACKAGE.name)
        shutil.copytree(PACKAGE, copy, ignore=shutil.ignore_patterns("__pycache__", "_sources"))
        paths = [str(copy / path.relative_to(PACKAGE)) for path in sources]
        return mypy.build(create_source_list(paths, options), options, alt_lib_path=scratch)


class Usage:
    """A graph whose nodes are Python's functions, classes and variables, by full name."""

    def __init__(self, api: Api, analysis: mypy.BuildResult) -> None:
        self._api = api
        self._types = analysis.types
        self._dotnet_names = {_stub_name(api, name): name for name in api.types}
        self._refers_to: dict[str, set[str]] = defaultdict(set)
        self._uses: dict[str, set[Use]] = defaultdict(set)
        self.reflected: set[Use] = set()
        for name, module in analysis.files.items():
            if name.startswith("wheatstook."):
                self._read_block(name, module.defs)

    def actions_by_use(self) -> dict[Use, set[str]]:
        found: dict[Use, set[str]] = {use: set() for uses in self._uses.values() for use in uses}
        for action, definition in all_actions().items():
            function = f"{definition.function.__module__}.{action}"
            reached = {function}
            frontier = {function}
            while frontier := {other for node in frontier for other in self._refers_to[node]} - reached:
                reached |= frontier
            for use in (use for node in reached for use in self._uses[node]):
                found[use].add(action)
        return found

    def _read_block(self, scope: str, statements: list[nodes.Statement]) -> None:
        for statement in statements:
            if isinstance(statement, nodes.ClassDef):
                self._refers_to[statement.fullname].add(f"{statement.fullname}.__init__")
                self._read_block(statement.fullname, statement.defs.body)
                self._link_overrides(statement.info)
            elif isinstance(statement, nodes.FuncDef | nodes.Decorator | nodes.OverloadedFuncDef):
                self._read(f"{scope}.{statement.name}", statement)
            elif isinstance(statement, nodes.AssignmentStmt):
                for target in (part for side in statement.lvalues for part in get_subexpressions(side)):
                    self._read(f"{scope}.{target.name}" if isinstance(target, nodes.NameExpr) else scope, statement)
            else:
                self._read(scope, statement)

    def _link_overrides(self, subclass: nodes.TypeInfo) -> None:
        """A call through a base class, as to a menu's handler, may reach any override."""
        for base in subclass.mro[1:]:
            if base.fullname.startswith("wheatstook."):
                for name in base.names.keys() & subclass.names.keys() - {"__init__"}:
                    self._refers_to[f"{base.fullname}.{name}"].add(f"{subclass.fullname}.{name}")

    def _read(self, node: str, code: nodes.Node) -> None:
        for expression in get_subexpressions(code):
            if isinstance(expression, nodes.CallExpr) and _full_name(expression.callee) == REFLECTED_FIELD:
                owner, field = expression.args
                if isinstance(field, nodes.StrExpr):
                    use = (self._dotnet_names[_full_name(owner)], field.value)
                    self._uses[node].add(use)
                    self.reflected.add(use)
            elif (name := _full_name(expression)) in self._dotnet_names:
                self._uses[node].add((self._dotnet_names[name], ""))
            elif name.startswith("wheatstook."):
                self._refers_to[node].add(name)
            elif isinstance(expression, nodes.MemberExpr):
                for receiver in _classes(self._types.get(expression.expr)):
                    if declaring := receiver.get_containing_type_info(expression.name):
                        self._note_member(node, declaring.fullname, expression.name)

    def _note_member(self, node: str, owner: str, name: str) -> None:
        if owner not in self._dotnet_names:
            self._refers_to[node].add(f"{owner}.{name}")
            return
        # The stubs also hold what pythonnet adds. An override is the sandbox's own, so its origin is what counts.
        for rows in self._api.lineage(self._dotnet_names[owner]):
            if any(row.plain_name == name and not row.has("override") for row in rows.members):
                self._uses[node].add((rows.header.owner, name))
                return


def _stub_name(api: Api, name: str) -> str:
    outer = name.rpartition("+")[0]
    return f"{_stub_name(api, outer) if outer else namespace(name)}.{Annotations(api).class_name(name)}"


def _full_name(expression: nodes.Expression) -> str:
    return expression.fullname if isinstance(expression, nodes.RefExpr) else ""


def _classes(kind: types.Type | None) -> Iterator[nodes.TypeInfo]:
    """The classes in which a member of such a value is looked up."""
    match proper := types.get_proper_type(kind):
        case types.Instance():
            yield proper.type
        case types.UnionType():
            for item in proper.items:
                yield from _classes(item)
        case types.TypeType():
            yield from _classes(proper.item)
        case types.TypeVarType():
            yield from _classes(proper.upper_bound)
        case types.TupleType():
            yield proper.partial_fallback.type
        case types.FunctionLike() if proper.is_type_obj():
            yield proper.type_object()
