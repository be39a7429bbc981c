"""Writes the type stubs against which mypy checks wheatstook/game/. They show .NET as pythonnet does."""

import keyword
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from textwrap import indent

from wheatstook.toolchain.api.annotations import OPAQUE, Annotations, is_nested, module_alias, namespace
from wheatstook.toolchain.api.rows import Api, IndexRow, TypeRows, split_type

COVARIANT = ["IEnumerable`1", "IEnumerator`1", "IReadOnlyCollection`1", "IReadOnlyList`1"]
COLLECTIONS = ["ICollection`1", "IList`1", "IDictionary`2", "IReadOnlyDictionary`2", "KeyValuePair`2", "List`1"]
COLLECTIONS += ["HashSet`1", "Stack`1", "Queue`1", "Dictionary`2", "Dictionary`2+KeyCollection"]
COLLECTIONS += ["Dictionary`2+ValueCollection"]
REFLECTION = ["Assembly", "AssemblyName", "BindingFlags", "MemberInfo", "FieldInfo", "PropertyInfo", "MethodBase"]
REFLECTION += ["MethodInfo", "ParameterInfo", "EventInfo", "ConstructorInfo"]
SYSTEM_TYPES = [
    *(f"System.{name}" for name in ("GC", "Type", "TimeSpan", "Guid", "Version", "Random", "AppDomain", "EventArgs")),
    *(f"System.Collections.Generic.{name}" for name in COVARIANT + COLLECTIONS),
    *(f"System.Reflection.{name}" for name in REFLECTION),
    "System.Collections.ObjectModel.ReadOnlyCollection`1",
]
# What pythonnet's collection mixins add.
SIZED = "def __len__(self) -> _b.int: ...\ndef __contains__(self, item: _b.object) -> _b.bool: ..."
MIXINS = {
    "System.Collections.Generic.IEnumerable`1": "def __iter__(self) -> _t.Iterator[_VarOut]: ...",
    "System.Collections.Generic.ICollection`1": SIZED,
}
OPERATORS = {"op_Addition": "__add__", "op_Subtraction": "__sub__", "op_Multiply": "__mul__"}
CLR = """import System.Reflection
def AddReference(name: str) -> System.Reflection.Assembly: ...
def GetClrType(type: type) -> System.Type: ...
"""


def write_stubs(api: Api, folder: Path) -> None:
    """Write one stub package for each namespace. Unchanged files keep their dates, and so mypy's cache."""
    by_namespace: dict[str, list[TypeRows]] = defaultdict(list)
    for name, rows in api.types.items():
        parts = namespace(name).split(".")
        for length in range(1, len(parts)):
            by_namespace.setdefault(".".join(parts[:length]), [])
        if not is_nested(name):
            by_namespace[namespace(name)].append(rows)
    files = {folder / "clr.pyi": CLR}
    for name, types in by_namespace.items():
        files[folder.joinpath(*name.split("."), "__init__.pyi")] = _Module(api).write(name, types, list(by_namespace))
    for stale in set(folder.rglob("*.pyi")) - set(files):
        stale.unlink()
    for path, text in files.items():
        if not path.exists() or path.read_text("utf-8") != text:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8")


class _Module:
    def __init__(self, api: Api) -> None:
        self.api = api
        self.names = Annotations(api)
        self.helpers: list[str] = []

    def write(self, name: str, types: list[TypeRows], namespaces: list[str]) -> str:
        body = "\n".join([*map(self._class, types), *self.helpers])
        if name == "System":
            body = Path(__file__).with_name("system_stub.txt").read_text("utf-8") + body
        lines = ["# mypy: ignore-errors", "import builtins as _b", "import typing as _t"]
        lines += [f"import {one} as {module_alias(one)}" for one in namespaces if f"{module_alias(one)}." in body]
        for variable in sorted(self.names.variables):
            lines.append(f'_Var{variable} = _t.TypeVar("_Var{variable}", covariant={variable == "Out"})')
        return "\n".join([*lines, body, ""])

    def _class(self, rows: TypeRows) -> str:
        header = rows.header
        covariant = header.owner.removeprefix("System.Collections.Generic.") in COVARIANT
        renamed = {"T": "Out"} if covariant else {}
        bases = [self.names.result(base, renamed) for base in self._bases(header)]
        bases = [base for base in bases if base not in (OPAQUE, "_b.object")] or [OPAQUE]
        if header.kind == "enum":
            bases = ["_System.Enum"]
        if header.type_parameters:
            variables = (self.names.result(one, renamed) for one in header.type_parameters)
            bases.append(f"_t.Generic[{', '.join(variables)}]")
        body = "\n".join(self._body(rows)) or "..."
        body = body.replace("_VarT", "_VarOut") if covariant else body
        return f"class {self.names.class_name(header.owner)}({', '.join(bases)}):\n{indent(body, '    ')}"

    def _bases(self, header: IndexRow) -> list[str]:
        """The base type, then the interfaces that nothing else in the list implies."""
        known = [one for one in [header.type, *sorted(header.interfaces)] if split_type(one)[0] in self.api.types]
        implied = {split_type(interface)[0] for one in known for interface in self._header(one).interfaces}
        return list({split_type(one)[0]: one for one in known if split_type(one)[0] not in implied}.values())

    def _header(self, text: str) -> IndexRow:
        return self.api.types[split_type(text)[0]].header

    def _body(self, rows: TypeRows) -> Iterator[str]:
        header = rows.header
        members = [row for row in rows.members if row.has("public") and not row.has("generated")]
        if header.type == "System.MulticastDelegate":
            invoke = next(row for row in members if row.name == "Invoke")
            yield f"def __init__(self, function: {self._callable(invoke)}, /) -> None: ..."
            yield from (self._function(name, [invoke]) for name in ("__call__", "Invoke"))
            return
        if header.owner in MIXINS:
            yield MIXINS[header.owner]
        if header.kind == "interface":
            yield "__implementation__: _b.object"
        elif header.kind != "enum":
            constructors = [row for row in members if row.kind == "ctor"]
            if header.kind == "struct":
                constructors.append(IndexRow(header.owner, "ctor", ".ctor", "public", "", ""))
            yield self._function("__init__", constructors) or "def __init__(self, unavailable: _t.Never) -> None: ..."
        for name, inner in self.api.types.items():
            if name.rpartition("+")[0] == header.owner and is_nested(name):
                yield self._class(inner)
        yield from self._indexers([row for row in members if row.kind == "property" and row.details])
        for name in dict.fromkeys(row.plain_name for row in members if row.kind == "method"):
            if name in OPERATORS:
                own = [row for row in members if row.name == name and row.parameters[0].type == header.owner]
                unbound = [row._replace(flags="", details=row.details.partition("; ")[2]) for row in own]
                yield self._function(OPERATORS[name], unbound)
            elif not name.startswith("op_") and not keyword.iskeyword(name):
                yield self._method(header, name)
        for row in members:
            if row.kind in ("field", "event") or (row.kind == "property" and not row.details):
                yield "" if keyword.iskeyword(row.name) else self._value(header, row)

    def _value(self, header: IndexRow, row: IndexRow) -> str:
        if row.kind == "event":
            name, arguments = split_type(row.type)
            invoke = [one for owner in self.api.lineage(name) for one in owner.members if one.name == "Invoke"]
            if name.startswith("System.EventHandler"):
                invoke = [row._replace(details=f"System.Object sender; {(arguments or ['System.EventArgs'])[0]} e")]
            handler = self._callable(invoke[0]._replace(type="System.Void")) if invoke else "_t.Callable[..., object]"
            return f"{row.name}: _System._Event[{handler}]"
        annotation = self.names.result(row.type)
        writable = row.has("set") if row.kind == "property" else not (row.has("readonly") or row.has("const"))
        if row.has("static"):
            return f"{row.name}: _t.{'ClassVar' if writable else 'Final'}[{annotation}]"
        # A struct reaches Python as a copy, so a write to one of its members would be lost.
        if writable and header.kind != "struct":
            return f"{row.name}: {annotation}"
        return f"@_b.property\ndef {row.name}(self) -> {annotation}: ..."

    def _indexers(self, indexers: list[IndexRow]) -> Iterator[str]:
        for name, wanted in (("__getitem__", "get"), ("__setitem__", "set")):
            signatures = []
            for row in (row for row in indexers if row.has(wanted)):
                keys = [self.names.argument(one.type) for one in row.parameters]
                key = keys[0] if len(keys) == 1 else f"_b.tuple[{', '.join(keys)}]"
                value = self.names.result(row.type)
                tail = f") -> {value}" if wanted == "get" else f", value: {value}) -> None"
                signatures.append(f"def {name}(self, key: {key}{tail}: ...")
            yield _overloads(signatures)

    def _method(self, header: IndexRow, name: str) -> str:
        # Overloads merge with inherited ones, except across a generic base, whose type variables differ.
        owners = [one for one in self.api.lineage(header.owner) if one.header is header or not one.header.name]
        real = [row for owner in owners for row in owner.members if row.plain_name == name and row.has("public")]
        usable = [row for row in real if row.kind == "method" and not row.has("generated")]
        overloads = list({(row.name, *(one.type for one in row.parameters)): row for row in usable[::-1]}.values())[
            ::-1
        ]
        generic = [row for row in overloads if row.type_parameters]
        if header.type_parameters or not (generic or len(real) - len(usable) + len(overloads) > 1):
            return self._function(name, overloads)
        # Such a method can also be indexed: `Method[T](...)` and `Method.Overloads[A, B](...)`.
        helper = f"_{self.names.class_name(header.owner)}_{name}"
        body = [self._function("__call__", [row for row in overloads if _inferable(row)], bound=True)]
        body += [f"{selector}: _t.Mapping[_b.object, {helper}]" for selector in ("Overloads", "__overloads__")]
        if generic:
            variables = [self.names.variable(one) for one in generic[0].type_parameters]
            key = ", ".join(f"_b.type[{one}]" for one in variables)
            key = key if len(variables) == 1 else f"_b.tuple[{key}]"
            body.append(f"def __getitem__(self, types: {key}) -> {helper}_of[{', '.join(variables)}]: ...")
            call = self._function("__call__", generic, bound=True)
            self.helpers.append(f"class {helper}_of(_t.Generic[{', '.join(variables)}]):\n{indent(call, '    ')}")
        self.helpers.append(f"class {helper}:\n" + indent("\n".join(body), "    "))
        if any(row.has("static") for row in overloads):
            return f"{name}: _t.Final[{helper}]"
        return f"@_b.property\ndef {name}(self) -> {helper}: ..."

    def _function(self, name: str, overloads: list[IndexRow], *, bound: bool = False) -> str:
        # pythonnet prefers the exact match, and to mypy a bool is an int and an int is a float.
        looseness = {"System.Boolean": -1, "System.Single": 1, "System.Double": 1, "System.Object": 2}
        ordered = sorted(overloads, key=lambda row: sum(looseness.get(one.type, 0) for one in row.parameters))
        static = not bound and all(row.has("static") for row in overloads)
        return _overloads([self._signature(name, row, static) for row in ordered])

    def _signature(self, name: str, row: IndexRow, static: bool) -> str:
        parameters = [] if static else ["self"]
        results = [] if row.type in ("", "System.Void") else [self.names.result(row.type)]
        for index, one in enumerate(row.parameters):
            label = f"{one.name}_" if keyword.iskeyword(one.name) or one.name == "self" else one.name
            rest = row.parameters[index:]
            optional = all(later.default or later.modifier in ("out", "params") for later in rest)
            annotation = "_b.object" if one.modifier == "out" else self.names.argument(one.type)
            if one.modifier == "params":
                parameters.append(f"*{label}: {annotation} | {self.names.argument(one.type.rpartition('[')[0])}")
            else:
                parameters.append(f"{label}: {annotation}{' = ...' if optional else ''}")
            if one.modifier in ("out", "ref") and row.kind != "ctor":
                results.append(self.names.result(one.type))
        result = f"_b.tuple[{', '.join(results)}]" if len(results) > 1 else (results or ["None"])[0]
        decorator = "@_b.staticmethod\n" if static else ""
        return f"{decorator}def {name}({', '.join(parameters)}) -> {result}: ..."

    def _callable(self, invoke: IndexRow) -> str:
        result = "_b.object" if invoke.type == "System.Void" else self.names.argument(invoke.type)
        return f"_t.Callable[[{', '.join(self.names.result(one.type) for one in invoke.parameters)}], {result}]"


def _inferable(row: IndexRow) -> bool:
    """Whether a call needs no type arguments."""
    given = {one.type.rstrip("?[]") for one in row.parameters}
    return given.issuperset(row.type_parameters)


def _overloads(signatures: list[str]) -> str:
    decorator = "@_t.overload\n" if len(signatures) > 1 else ""
    return "\n".join(decorator + signature for signature in signatures)
