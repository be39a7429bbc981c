"""Builds the sandbox: one assembly for each folder of sandbox/, under the real game's names and versions."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from wheatstook.toolchain.compiler import Generator, compile_assembly, csharp_files, digest
from wheatstook.toolchain.python import python_runtime_dll
from wheatstook.toolchain.sdk import cached, toolchain
from wheatstook.toolchain.sources import SOURCES

SANDBOX = SOURCES / "sandbox"
SHIM = SOURCES / "smapi_shim"
HOST = "Sandbox.Host"
# The index of the real game's API is not part of the project. Without it, the build uses the rows that it needs.
REAL_API = SOURCES.parent / "shared" / "game-api"
REAL_API_EXCERPT = SANDBOX / "overloads.tsv"


@dataclass(frozen=True)
class StandIn:
    """One of the game's assemblies."""

    folder: str
    name: str
    version: str


# Each may refer to those above it.
STAND_INS = (
    StandIn("MonoGame.Framework", "MonoGame.Framework", "3.8.0.1641"),
    StandIn("xTile", "xTile", "1.0.0.0"),
    StandIn("StardewValley.GameData", "StardewValley.GameData", "1.6.15.24356"),
    StandIn("StardewValley", "Stardew Valley", "1.6.15.24356"),
    StandIn("SMAPI.Toolkit.CoreInterfaces", "SMAPI.Toolkit.CoreInterfaces", "4.4.0.0"),
    StandIn("StardewModdingAPI", "StardewModdingAPI", "4.4.0.0"),
)


def build_tools() -> Path:
    """The overload generator, which is also the program that describes an assembly's API."""
    roslyn = [toolchain().compiler / f"Microsoft.CodeAnalysis{part}.dll" for part in ("", ".CSharp")]
    sources = csharp_files(SANDBOX / "Tools")
    # The compiler server keeps an assembly loaded by name, so each version of the generator has its own.
    return compile_assembly(f"Sandbox.Tools.{digest([], sources)}", sources, roslyn, executable=True)


def overload_generator() -> Generator:
    return Generator(build_tools(), sorted(REAL_API.glob("*.tsv")) or [REAL_API_EXCERPT])


def build_stand_ins() -> list[Path]:
    """The game's and SMAPI's assemblies, which are also what the loader is compiled against."""
    friends = [HOST, *(stand_in.name for stand_in in STAND_INS)]
    generator = overload_generator()
    built: list[Path] = []
    for each in STAND_INS:
        sources = csharp_files(SANDBOX / each.folder)
        built.append(
            compile_assembly(each.name, sources, built, version=each.version, friends=friends, generator=generator)
        )
    return built


def build_loader() -> Path:
    """The folder that holds WheatStook.dll and WheatStook.Bridge.dll."""
    stand_ins = build_stand_ins()
    entry = compile_assembly("WheatStook", csharp_files(SHIM / "Entry"), stand_ins)
    bridge = compile_assembly("WheatStook.Bridge", csharp_files(SHIM / "Bridge"), [*stand_ins, python_runtime_dll()])
    return _gather([entry, bridge])


def build_host(more_sources: Sequence[Path] = ()) -> Path:
    """The sandbox's program, in a folder with the stand-ins."""
    stand_ins = build_stand_ins()
    host = compile_assembly(HOST, [*csharp_files(SANDBOX / "Host"), *more_sources], stand_ins, executable=True)
    return _gather([host, *stand_ins]) / host.name


def _gather(assemblies: Sequence[Path]) -> Path:
    def fill(folder: Path) -> None:
        for assembly in assemblies:
            shutil.copy(assembly, folder)

    return cached(f"folders/{digest(map(str, assemblies))}", fill)
