"""Spells .NET types as the Python types that pythonnet gives and takes."""

import re
from collections.abc import Mapping

from wheatstook.toolchain.api.rows import Api, split_type

INTEGERS = ("Byte", "SByte", "Int16", "UInt16", "Int32", "UInt32", "Int64", "UInt64")
CONVERTED = {f"System.{name}": "_b.int" for name in INTEGERS} | {
    "System.Void": "None",
    "System.Boolean": "_b.bool",
    "System.Single": "_b.float",
    "System.Double": "_b.float",
    "System.String": "_b.str",
    "System.Char": "_b.str",
    "System.Object": "_b.object",
    "System.Exception": "_System.Exception",
    "System.Action": "_System.Action[()]",
}
HAND_WRITTEN_GENERICS = ("System.Action", "System.Func", "System.EventHandler")
OPAQUE = "_System.Object"


def namespace(type_name: str) -> str:
    return type_name.rpartition(".")[0]


def is_nested(type_name: str) -> bool:
    """A type inside a generic one shares its type variables, which Python forbids, so its stub stands alone."""
    outer = type_name.rpartition("+")[0]
    return bool(outer) and "`" not in outer


def module_alias(name: str) -> str:
    """Modules are imported under private names, which no member can shadow."""
    return "_" + name.replace(".", "_")


class Annotations:
    """Turns type names into annotations, and remembers the type variables that they need."""

    def __init__(self, api: Api) -> None:
        self.api = api
        self.variables: set[str] = set()

    def class_name(self, name: str) -> str:
        """pythonnet gives generic types of every arity one name. Here the first has it, and the rest a suffix."""
        stem, _, arity = re.split(r"[.+]", name)[-1].partition("`")
        if "+" in name and not is_nested(name):
            return f"_{self.class_name(name.rpartition('+')[0])}_{stem}"
        base = name.rpartition("`")[0]
        simpler = [base, *(f"{base}`{count}" for count in range(1, int(arity or 0)))]
        return f"{stem}_{arity}" if arity and any(other in self.api.types for other in simpler) else stem

    def qualified(self, name: str) -> str:
        outer = self.qualified(name.rpartition("+")[0]) if is_nested(name) else module_alias(namespace(name))
        return f"{outer}.{self.class_name(name)}"

    def variable(self, name: str) -> str:
        self.variables.add(name)
        return f"_Var{name}"

    def result(self, text: str, renamed: Mapping[str, str] = {}) -> str:
        """The type of a value that comes out of .NET."""
        if text.endswith("?"):
            return f"{self.result(text[:-1], renamed)} | None"
        if text.endswith("]"):
            return f"_System.Array[{self.result(text.rpartition('[')[0], renamed)}]"
        name, arguments = split_type(text)
        if "." not in name:
            return self.variable(renamed.get(name, name))
        if name == "System.Nullable`1":
            return self.result(arguments[0] + "?", renamed)
        if name in CONVERTED:
            return CONVERTED[name]
        if name in self.api.types:
            head = self.qualified(name)
        elif arguments and name.partition("`")[0] in HAND_WRITTEN_GENERICS:
            head = "_" + name.partition("`")[0]
        else:
            return OPAQUE
        return f"{head}[{', '.join(self.result(one, renamed) for one in arguments)}]" if arguments else head

    def argument(self, text: str) -> str:
        """What .NET accepts for a type: also a Python sequence for an array, and a class for a Type."""
        bare = text.removesuffix("?")
        if bare.endswith("[]"):
            return f"{self.result(text)} | _t.Sequence[{self.result(bare[:-2])}]"
        return self.result(text) + (" | _b.type" if bare == "System.Type" else "")
