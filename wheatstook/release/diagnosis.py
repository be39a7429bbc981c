"""What `wheatstook doctor` checks."""

import hashlib
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from http.client import HTTPException
from pathlib import Path
from typing import Literal

from wheatstook.adapters.server import sockets
from wheatstook.client import Client, ClientError
from wheatstook.config import FILE_NAME, KEYS, Config, load_config
from wheatstook.errors import WheatStookError
from wheatstook.files import read_json
from wheatstook.model.members import MEMBERS_FILE, Member, parse_members
from wheatstook.release.games import (
    GAME_ASSEMBLY,
    INSTALL_SMAPI,
    SMAPI_ASSEMBLY,
    InstalledMod,
    bridge_warning,
    installed_mods,
)
from wheatstook.release.metadata import Assembly, Definition

REINSTALL = "Run install again from a fresh download (your settings are kept), and check your antivirus's quarantine."
LOADER = ("WheatStook.dll", "WheatStook.Bridge.dll", "Python.Runtime.dll", "launch.py", "runtime.json", MEMBERS_FILE)
ANSWER_SECONDS = 5
# As in the manifest.
OLDEST_GAME = (1, 6, 15)
OLDEST_SMAPI = (4, 1, 10)


@dataclass(frozen=True)
class Finding:
    level: Literal["ok", "note", "FAIL"]
    text: str


def diagnose(game: Path) -> Iterator[Finding]:
    """Every check, in order. Changes nothing."""
    yield from _versions(game)
    mods = list(installed_mods(game / "Mods"))
    copies = [mod for mod in mods if mod.is_wheatstook]
    if not copies:
        yield Finding("FAIL", f"WheatStook is not in {game / 'Mods'}. Run install.")
        return
    if len(copies) > 1:
        folders = ", ".join(str(mod.folder) for mod in copies)
        yield Finding("FAIL", f"SMAPI refuses a mod that is installed twice: {folders}. Keep only one.")
        return
    mod = copies[0]
    config, problems = load_config(mod.folder) if (mod.folder / FILE_NAME).exists() else (Config(), [])
    try:
        yield _files(mod)
        yield from _framework(game, mod.folder)
        yield from _members(game, parse_members(read_json(mod.folder / MEMBERS_FILE)))
    except (WheatStookError, OSError, LookupError, TypeError) as error:
        yield Finding("FAIL", f"{str(error).rstrip('.')}. {REINSTALL}")
    yield from (Finding("FAIL", problem) for problem in problems)
    if not sockets.is_loopback(config.bind_address) and not config.access_token:
        yield Finding("FAIL", "bindAddress is ignored without an accessToken. Run `connect operit` to make one.")
    if config.websocket_port == Config().websocket_port:
        yield from (Finding("FAIL", bridge_warning(other)) for other in mods if other.is_bridge)
    yield from _ports(config, mod.manifest.get("version", ""))


def _versions(game: Path) -> Iterator[Finding]:
    for title, file, oldest, fix in (
        ("Stardew Valley", GAME_ASSEMBLY, OLDEST_GAME, "Update or verify the game in its store"),
        ("SMAPI", SMAPI_ASSEMBLY, OLDEST_SMAPI, INSTALL_SMAPI),
    ):
        try:
            version = Assembly(game / file).version
        except WheatStookError:
            yield Finding("FAIL", f"{title} is missing or damaged in {game}. {fix}")
            continue
        found = f"{title} {'.'.join(map(str, version))}"
        if version >= oldest:
            yield Finding("ok", f"{found} in {game}")
        else:
            yield Finding("FAIL", f"{found} is too old: WheatStook needs {'.'.join(map(str, oldest))}. {fix}")


def _files(mod: InstalledMod) -> Finding:
    title = f"WheatStook {mod.manifest.get('version')} in {mod.folder}"
    if missing := [name for name in LOADER if not (mod.folder / name).is_file()]:
        raise WheatStookError(f"{title} is the C# WheatStook, or is incomplete: it lacks {', '.join(missing)}")
    runtime = _read_names(mod.folder / "runtime.json")
    running = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
    if runtime["platform"] != running:
        return Finding("FAIL", f"{title} is for {runtime['platform']}. Install the download for {running}.")
    home = mod.folder / runtime["home"]
    damaged = [
        name
        for name, checksum in _read_names(home / "checksums.json").items()
        if not (home / name).is_file() or hashlib.sha256((home / name).read_bytes()).hexdigest() != checksum
    ]
    if not (mod.folder / runtime["package"] / "mod.py").is_file():
        damaged.append(runtime["package"])
    if damaged:
        return Finding("FAIL", f"{title} has missing or damaged files: {', '.join(damaged[:5])}. {REINSTALL}")
    return Finding("ok", title)


def _read_names(path: Path) -> dict[str, str]:
    if not isinstance(document := read_json(path), dict):
        raise WheatStookError(f"{path} is damaged")
    return document


def _framework(game: Path, folder: Path) -> Iterator[Finding]:
    """The game brings its own .NET, which must hold the parts that pythonnet and the bridge refer to."""
    if not (game / "System.Private.CoreLib.dll").exists():
        return
    needed = {
        name
        for file in ("Python.Runtime.dll", "WheatStook.Bridge.dll")
        for name in Assembly(folder / file).referenced_assemblies()
        if name.startswith(("System", "netstandard"))
    }
    if missing := sorted(name for name in needed if not (game / f"{name}.dll").exists()):
        fix = "Verify the game's files in its store, reinstall SMAPI, and report this if it stays."
        yield Finding("FAIL", f"The game's .NET lacks {', '.join(missing)}. {fix}")
    else:
        yield Finding("ok", "The game's .NET has all that the loader needs")


def _members(game: Path, members: list[Member]) -> Iterator[Finding]:
    types: dict[str, Definition] = {}
    for name in sorted({member.assembly for member in members}):
        # SMAPI keeps its own libraries in a folder apart.
        path = game / "smapi-internal" / f"{name}.dll"
        try:
            types |= Assembly(path if path.exists() else game / path.name).definitions()
        except WheatStookError as error:
            yield Finding("FAIL", f"{error} Verify the game's files in its store, and reinstall SMAPI.")
            return
    missing = [member for member in members if not _has(types, member)]
    for member in missing:
        yield Finding("FAIL", f"{member.describe_loss()} Update the game, SMAPI and WheatStook; report it if it stays.")
    if not missing:
        yield Finding("ok", f"The game has all {len(members)} members that the mod uses")


def _has(types: dict[str, Definition], member: Member) -> bool:
    """A member that has moved to a base class still works. An empty name asks for the type alone."""
    owner: str | None = member.type
    while owner in types:
        names = types[owner].members if member.is_reflected else types[owner].public_members
        if not member.name or member.name in names:
            return True
        owner = types[owner].base
    return False


def _ports(config: Config, version: str) -> Iterator[Finding]:
    ports = {"farmhand_port": config.farmhand_port, "host_port": config.host_port}
    running = False
    for name, port in {**ports, "websocket_port": config.websocket_port}.items():
        title = f"{KEYS[name]} {port}"
        if _is_free(port):
            yield Finding("ok", f"{title} is free")
        elif name in ports and (status := _status(port)):
            running = True
            save = "a save is loaded" if status.get("worldReady") else "no save is loaded"
            if status.get("version") == version:
                yield Finding("ok", f"{title}: the mod answers, and {save}")
            else:
                yield Finding("FAIL", f"{title}: version {status.get('version')} is running. Restart the game.")
        elif name not in ports and running:
            yield Finding("ok", f"{title} is open")
        else:
            fix = f"Close that program, or change {KEYS[name]} in config.json."
            yield Finding("FAIL", f"{title} is held by another program, or reserved by the system. {fix}")
    if not running:
        yield Finding(
            "note", "The mod is not running. To check it too, start the game through SMAPI and run this again."
        )


def _is_free(port: int) -> bool:
    try:
        for listener in sockets.bind(sockets.LOOPBACK, port):
            listener.close()
    except OSError:
        return False
    return True


def _status(port: int) -> dict[str, object] | None:
    try:
        status = Client(f"http://127.0.0.1:{port}", timeout=ANSWER_SECONDS).request("/status")
    except (ClientError, HTTPException, ValueError, TypeError):  # Another program may answer with anything.
        return None
    return status if status.get("server") == "WheatStook" else None
