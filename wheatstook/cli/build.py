"""Builds the sandbox: one assembly for each folder of sandbox/, under the real game's names and versions."""

from dataclasses import dataclass
from pathlib import Path

from wheatstook.cli.compiler import compile_assembly, csharp_files
from wheatstook.cli.sources import SOURCES

SANDBOX = SOURCES / "sandbox"
HOST = "Sandbox.Host"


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


def build_stand_ins() -> list[Path]:
    """The game's and SMAPI's assemblies, which are also what the loader is compiled against."""
    friends = [HOST, *(stand_in.name for stand_in in STAND_INS)]
    built: list[Path] = []
    for stand_in in STAND_INS:
        sources = csharp_files(SANDBOX / stand_in.folder)
        built.append(compile_assembly(stand_in.name, sources, built, version=stand_in.version, friends=friends))
    return built
