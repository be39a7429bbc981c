"""Finding the game, and the mods in it."""

import argparse
import contextlib
import os
import re
import string
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from wheatstook.errors import WheatStookError
from wheatstook.files import FileError, read_json

UNIQUE_ID = "BeadyTooth57254.WheatStook"
GAME_ASSEMBLY = "Stardew Valley.dll"
SMAPI_ASSEMBLY = "StardewModdingAPI.dll"
INSTALL_SMAPI = "Install SMAPI 4 from https://smapi.io"
# Where the stores put the game's files, below the folder that a player would call the game's.
INNER_FOLDERS = (".", "Contents/MacOS", "game", "Content")


class GameNotFoundError(WheatStookError):
    """No game was found, or more than one."""


@dataclass(frozen=True)
class InstalledMod:
    """A folder with a manifest, whose keys are in lower case."""

    folder: Path
    manifest: dict[str, str]

    @property
    def is_wheatstook(self) -> bool:
        return self.manifest.get("uniqueid", "").strip().casefold() == UNIQUE_ID.casefold()

    @property
    def is_bridge(self) -> bool:
        """Whether this is the Stardew MCP Bridge, whose forks each have their own id."""
        names = f"{self.manifest.get('name')}|{self.manifest.get('entrydll')}"
        return "stardewmcp" in names.casefold().replace(" ", "")


def add_game_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", type=Path, metavar="DIR", help="the game's folder (default: look for it)")


def own_mod_folder() -> Path | None:
    """The mod folder whose launcher started this command, if one did."""
    folder = os.environ.get("WHEATSTOOK_MOD_FOLDER")
    return Path(folder) if folder else None


def find_game(given: Path | None) -> Path:
    """The folder that holds the game's assembly."""
    if given:
        if game := _game_in(given):
            return game
        raise WheatStookError(f"{given} holds no {GAME_ASSEMBLY}. Name the folder of Stardew Valley 1.6 with --game.")
    own = own_mod_folder()
    for parent in own.parents if own else ():
        if (parent / GAME_ASSEMBLY).is_file():
            return parent
    games = sorted({game for place in _usual_places() if (game := _game_in(place))})
    games = [game for game in games if (game / SMAPI_ASSEMBLY).is_file()] or games
    if len(games) == 1:
        return games[0]
    problem = f"There are several games: {', '.join(map(str, games))}" if games else "Stardew Valley was not found"
    raise GameNotFoundError(f"{problem}. Name its folder with --game DIR.")


def find_or_ask_for_game(given: Path | None) -> Path:
    """Someone who double-clicked a launcher has no way to give a flag."""
    try:
        return find_game(given)
    except GameNotFoundError as error:
        if sys.stdin.isatty():
            with contextlib.suppress(EOFError):
                if answer := input(f"{error}\nOr paste the folder here: ").strip().strip("\"'"):
                    return find_game(Path(answer))
        raise


def installed_mods(folder: Path) -> Iterator[InstalledMod]:
    """The mods below a folder. As in SMAPI's ModScanner, dot folders are off and a mod holds no other."""
    for child in sorted(folder.glob("[!.]*/")):
        if mod := read_mod(child):
            yield mod
        else:
            yield from installed_mods(child)


def read_mod(folder: Path) -> InstalledMod | None:
    """None without a manifest. A manifest that cannot be read counts as empty."""
    for path in folder.iterdir():
        if path.name.casefold() == "manifest.json":
            with contextlib.suppress(FileError, FileNotFoundError):
                if isinstance(document := read_json(path), dict):
                    return InstalledMod(folder, {key.casefold(): str(value) for key, value in document.items()})
            return InstalledMod(folder, {})
    return None


def bridge_warning(mod: InstalledMod) -> str:
    return (
        f"The Stardew MCP Bridge is installed too, in {mod.folder}, and both want port 8765. "
        "Remove it, since WheatStook serves its clients, or change WebSocketPort in config.json."
    )


def _game_in(folder: Path) -> Path | None:
    for inner in INNER_FOLDERS:
        # An empty card reader or a locked drive is no reason to stop looking.
        with contextlib.suppress(OSError):
            if (folder / inner / GAME_ASSEMBLY).is_file():
                return (folder / inner).resolve()
    return None


def _usual_places() -> Iterator[Path]:
    home = Path.home()
    steams = [
        home / ".steam/steam",
        home / ".local/share/Steam",
        home / ".var/app/com.valvesoftware.Steam/.local/share/Steam",
        home / "snap/steam/common/.local/share/Steam",
        home / "Library/Application Support/Steam",
    ]
    yield from (home / "GOG Games/Stardew Valley", home / "Games/Heroic/Stardew Valley")
    yield Path("/Applications/Stardew Valley.app")
    if sys.platform == "win32":
        import winreg

        def registered(hive: int, key: str, name: str) -> list[Path]:
            with contextlib.suppress(OSError), winreg.OpenKey(hive, key) as opened:
                return [Path(winreg.QueryValueEx(opened, name)[0])]
            return []

        steams += registered(winreg.HKEY_CURRENT_USER, r"Software\Valve\Steam", "SteamPath")
        steams.append(Path("C:/Program Files (x86)/Steam"))
        yield from registered(winreg.HKEY_LOCAL_MACHINE, r"SOFTWARE\WOW6432Node\GOG.com\Games\1453375253", "PATH")
        stores = (
            "XboxGames",
            "Program Files/ModifiableWindowsApps",
            "GOG Games",
            "Program Files (x86)/GOG Galaxy/Games",
        )
        yield from (
            Path(f"{drive}:/{store}/Stardew Valley") for drive in string.ascii_uppercase[2:] for store in stores
        )
    for steam in steams:
        libraries = [steam]
        with contextlib.suppress(OSError):
            listing = (steam / "steamapps/libraryfolders.vdf").read_text(encoding="utf-8", errors="replace")
            libraries += [Path(path.replace("\\\\", "\\")) for path in re.findall(r'"path"\s+"([^"]+)"', listing)]
        yield from (library / "steamapps/common/Stardew Valley" for library in libraries)
