"""How a sandbox starts, and the command-line flags that say so."""

import argparse
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

ROLES = ("solo", "host", "farmhand")
LARGEST_SEED = 2**31 - 1


@dataclass(frozen=True)
class Options:
    """The first nine mirror the flags of `wheatstook sandbox`."""

    maps: Mapping[str, Path] = field(default_factory=dict)
    mods: Path | None = None
    home: Path | None = None
    role: str = "solo"
    seed: int = 0
    speed: float = 0
    empty: bool = False
    unfocused: bool = False
    free_ports: bool = True
    idle: bool = True
    """Drop to real time while nothing is happening, so that the day does not race by between calls."""
    config: Mapping[str, object] = field(default_factory=dict)
    """Settings to write to config.json first, by their names in `wheatstook.config.Config`."""
    dotnet: Path | None = None
    """Another `dotnet` to run on."""
    environment: Mapping[str, str] = field(default_factory=dict)
    commands: Sequence[Path] = ()
    """C# files with more commands for the control channel."""
    wait_for_mod: bool = True
    """Whether starting waits until the mod answers. Turn it off where it cannot."""
    interactive: bool = False
    """Give this process's standard input to the SMAPI console, and leave trace lines out of the log."""
    save: Path | None = None
    """A save of the real game to start from: its folder, its file, or that file gzipped. It is never written to."""
    content: Path | None = None
    """The game's unpacked Content folder, or any part of it."""
    plugins: Sequence[Path] = ()
    """Files to copy into the mod's `plugins` folder first."""


def add_world_options(parser: argparse.ArgumentParser) -> None:
    """The flags that say which world is played."""
    add = parser.add_argument
    add(
        "--map",
        type=map_argument,
        action="append",
        default=[],
        metavar="[NAME=]FILE",
        help="a .tmx or .tbin map; bare, the Farm",
    )
    add("--save", type=_existing, metavar="PATH", help="a 1.6 save's folder, its file, or that file gzipped; only read")
    add("--content", type=folder_argument, metavar="DIR", help="the game's unpacked Content folder, or any part of it")


def add_options(parser: argparse.ArgumentParser, *, speed: float = 1) -> None:
    add_world_options(parser)
    add = parser.add_argument
    add("--mods", type=folder_argument, metavar="DIR", help="a folder of mods to report as installed")
    add("--plugin", type=_file, action="append", default=[], metavar="FILE", help="a plugin to load")
    add("--home", type=Path, metavar="DIR", help="the mod's folder, with config.json (default: a temporary one)")
    add("--role", choices=ROLES, default="solo", help="a host and a farmhand with the same --home play together")
    add("--seed", type=seed_argument, default=0, metavar="N", help="what debris and luck are drawn from")
    add("--speed", type=_speed, default=speed, metavar="N", help="multiplies the tick rate; 0 is flat out")
    add("--empty", action="store_true", help="leave the farm free of debris")
    add("--unfocused", action="store_true", help="run as a window without focus")
    add("--free-ports", action="store_true", help="serve on unused ports")
    add("--dotnet", type=Path, metavar="FILE", help="another `dotnet` to run the game on")


def options_from(arguments: argparse.Namespace) -> Options:
    same = ("save", "content", "mods", "home", "role", "seed", "speed", "empty", "unfocused", "free_ports", "dotnet")
    return Options(maps=dict(arguments.map), plugins=arguments.plugin, **{name: vars(arguments)[name] for name in same})


def map_argument(text: str) -> tuple[str, Path]:
    named = re.fullmatch(r"(\w+)=(.+)", text)
    name, path = (named[1], Path(named[2])) if named else ("Farm", Path(text))
    if not path.is_file():
        raise argparse.ArgumentTypeError(f"there is no file {path}")
    return name, path


def _existing(text: str) -> Path:
    if not Path(text).exists():
        raise argparse.ArgumentTypeError(f"there is no file or folder {text}")
    return Path(text)


def _file(text: str) -> Path:
    if not Path(text).is_file():
        raise argparse.ArgumentTypeError(f"there is no file {text}")
    return Path(text)


def folder_argument(text: str) -> Path:
    if not Path(text).is_dir():
        raise argparse.ArgumentTypeError(f"there is no folder {text}")
    return Path(text)


def seed_argument(text: str) -> int:
    if not re.fullmatch(r"-?\d+", text) or abs(int(text)) > LARGEST_SEED:
        raise argparse.ArgumentTypeError(f"it must be a whole number from -{LARGEST_SEED} to {LARGEST_SEED}")
    return int(text)


def _speed(text: str) -> float:
    if not re.fullmatch(r"\d*\.?\d+", text) or not math.isfinite(float(text)):
        raise argparse.ArgumentTypeError("it must be a number, 0 or more")
    return float(text)
