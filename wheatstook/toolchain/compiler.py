"""Compiles C# with csc alone, and caches each assembly by the content that went into it."""

import hashlib
import shutil
import subprocess
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from wheatstook.errors import WheatStookError
from wheatstook.toolchain.sdk import cached, progress, toolchain
from wheatstook.toolchain.sources import SOURCES

OPTIONS = (
    "-nologo",
    "-nostdlib",
    "-utf8output",
    "-langversion:10",
    "-nullable:enable",
    "-warn:6",
    "-warnaserror",
    "-nowarn:1701,1702",  # Framework version unification, which MSBuild silences too.
    "-unsafe",
    "-optimize",
    "-deterministic",
    "-debug:embedded",
)
SERVER_IDLE_SECONDS = 300
PREAMBLE = """\
global using System;
global using System.Collections.Generic;
global using System.Linq;
[assembly: System.Runtime.Versioning.TargetFramework(".NETCoreApp,Version=v6.0")]
"""


class CompileError(WheatStookError):
    """The compiler's messages."""


@dataclass(frozen=True)
class Generator:
    """A Roslyn source generator, and the files that it reads."""

    assembly: Path
    inputs: Sequence[Path]


def csharp_files(folder: Path) -> list[Path]:
    """Every C# file under a folder."""
    return sorted(folder.rglob("*.cs"))


def digest(words: Iterable[str], files: Iterable[Path] = ()) -> str:
    """A short name for some settings and the content of some files."""
    summary = hashlib.sha256(repr(list(words)).encode())
    for file in files:
        summary.update(file.name.encode() + hashlib.sha256(file.read_bytes()).digest())
    return summary.hexdigest()[:20]


def compile_assembly(
    name: str,
    sources: Sequence[Path],
    references: Sequence[Path] = (),
    *,
    version: str = "1.0.0.0",
    executable: bool = False,
    friends: Sequence[str] = (),
    generator: Generator | None = None,
) -> Path:
    """Return the path of `name`.dll in the cache, compiling it if need be. `friends` may use its internals."""
    tools = toolchain()
    preamble = PREAMBLE + f'[assembly: System.Reflection.AssemblyVersion("{version}")]\n'
    preamble += "".join(f'[assembly: System.Runtime.CompilerServices.InternalsVisibleTo("{one}")]\n' for one in friends)
    options = [*OPTIONS, "-target:exe" if executable else "-target:library"]
    surfaces = [_surface(reference) for reference in references]
    generator_files = [generator.assembly, *generator.inputs] if generator else []
    key = digest([name, preamble, tools.compiler.parts[-3], *options], [*sources, *surfaces, *generator_files])

    def fill(folder: Path) -> None:
        progress(f"Compiling {name}...")
        (folder / "surface").mkdir()
        (folder / "Preamble.cs").write_text(preamble, encoding="utf-8")
        lines = [
            *options,
            f'-out:"{folder / name}.dll"',
            f'-refout:"{folder / "surface" / name}.dll"',
            f'-pathmap:"{_escaped(SOURCES)}=.,{_escaped(folder)}=."',
            *(f'-reference:"{path}"' for path in [*sorted(tools.framework.glob("*.dll")), *surfaces]),
            *(f'"{path}"' for path in [folder / "Preamble.cs", *sources]),
        ]
        if generator:
            lines += [f'-analyzer:"{generator.assembly}"', *(f'-additionalfile:"{path}"' for path in generator.inputs)]
        (folder / "arguments.rsp").write_text("\n".join(lines), encoding="utf-8")
        server = ["-shared", f"-keepalive:{SERVER_IDLE_SECONDS}"]
        result = subprocess.run(
            [tools.dotnet, tools.compiler / "csc.dll", "-noconfig", *server, f"@{folder / 'arguments.rsp'}"],
            cwd=SOURCES,
            env=tools.environment(),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        if result.returncode:
            shutil.rmtree(folder)
            raise CompileError(f"{name} does not compile:\n{result.stdout}{result.stderr}".rstrip())

    return cached(f"assemblies/{key}", fill) / f"{name}.dll"


def _escaped(path: Path) -> str:
    return str(path).replace("=", "==").replace(",", ",,")


def _surface(assembly: Path) -> Path:
    """Our own assemblies have a twin without method bodies, so that editing a body recompiles nothing downstream."""
    twin = assembly.parent / "surface" / assembly.name
    return twin if twin.exists() else assembly
