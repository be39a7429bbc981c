"""Puts a release into a game. The new folder is built beside the old one, then the two swap names."""

import contextlib
import os
import shutil
import sys
from pathlib import Path

from wheatstook.connecting import OPERIT_FILE
from wheatstook.errors import WheatStookError
from wheatstook.release.games import InstalledMod, installed_mods, read_mod

# SMAPI skips folders whose names start with a dot, so it never sees either of these.
DRAFT = ".{}.wheatstook-new"
REPLACED = ".{}.wheatstook-old"
PLAYER_FILES = ("config.json*", "CompatRules.json", "wheatstook_*", "plugins", OPERIT_FILE)
CLOSE_THEM = "Close the game and any MCP client that runs the relay (such as Claude Desktop), then try again."


def install(release: Path, mods: Path) -> Path:
    """Install or upgrade, and return the mod's folder. What the release does not ship is the player's, and stays."""
    mods.mkdir(exist_ok=True)
    _recover(mods)
    target = _choose_target(release.resolve(), mods)
    if target == release.resolve():
        return target
    if target.exists() and _is_in_use(target):
        raise WheatStookError(f"{target} is in use, so nothing was changed. {CLOSE_THEM}")

    draft, replaced = (target.with_name(name.format(target.name)) for name in (DRAFT, REPLACED))
    try:
        shutil.rmtree(draft, ignore_errors=True)
        _copy_release(release, draft)
        if target.exists():
            _copy_player_files(target, draft)
            target.rename(replaced)
        draft.rename(target)
    except OSError as error:
        raise WheatStookError(
            f"Could not write {target} ({error}), so nothing was changed. Check the free space. {CLOSE_THEM}"
        ) from error
    finally:
        _settle(replaced, target)
        shutil.rmtree(draft, ignore_errors=True)
    return target


def _choose_target(release: Path, mods: Path) -> Path:
    found = [mod.folder.resolve() for mod in installed_mods(mods) if mod.is_wheatstook]
    if release in found and len(found) > 1:
        raise WheatStookError(
            "WheatStook is in Mods twice, and SMAPI will load neither. To upgrade the older one and keep its settings, "
            f"move {release} out of Mods and run install from there."
        )
    if len(found) > 1:
        raise WheatStookError(f"WheatStook is installed more than once: {', '.join(map(str, found))}. Keep only one.")
    if found:
        return found[0]
    target = mods / "WheatStook"
    other = read_mod(target) if target.is_dir() else None
    if isinstance(other, InstalledMod) and other.manifest:
        raise WheatStookError(f"{target} holds a different mod. Rename that folder, then try again.")
    return target.resolve()


def _is_in_use(folder: Path) -> bool:
    try:
        if sys.platform == "win32":
            # Windows lets nobody write to a program or library that is loaded.
            for path in [*folder.glob("*.dll"), *folder.glob("python/python*.*")]:
                if os.access(path, os.W_OK):
                    path.open("r+b").close()
        else:
            import fcntl

            # The game and the relay each hold a shared lock on this file.
            with contextlib.suppress(FileNotFoundError), (folder / "launch.py").open("rb") as launcher:
                fcntl.flock(launcher, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (PermissionError, BlockingIOError):
        return True
    return False


def _copy_release(release: Path, draft: Path) -> None:
    """A release that has been run holds settings of its own, which must not displace the install's."""
    personal = shutil.ignore_patterns(*PLAYER_FILES)

    def skipped(folder: str, names: list[str]) -> set[str]:
        return personal(folder, names) if folder == str(release) else set()

    shutil.copytree(release, draft, ignore=skipped, copy_function=_copy)


def _copy_player_files(old: Path, draft: Path) -> None:
    for path in old.iterdir():
        if (draft / path.name).exists() or path.name.casefold() == "manifest.json" or path.match("app-[0-9]*"):
            continue
        if path.is_dir() and not path.is_symlink():
            shutil.copytree(path, draft / path.name, symlinks=True, copy_function=_copy)
        else:
            _copy(path, draft / path.name)


def _copy(source: str | Path, target: str | Path) -> None:
    """As `shutil.copy2`, whose shortcut on Windows aborts the process under Wine and Proton."""
    shutil.copyfile(source, target, follow_symlinks=False)
    shutil.copystat(source, target, follow_symlinks=False)


def _recover(mods: Path) -> None:
    """Finish or undo a swap that a power cut or a kill left half done."""
    prefix, suffix = REPLACED.split("{}")
    for replaced in list(mods.rglob(REPLACED.format("*"))):
        _settle(replaced, replaced.with_name(replaced.name.removeprefix(prefix).removesuffix(suffix)))


def _settle(replaced: Path, target: Path) -> None:
    if target.exists():
        shutil.rmtree(replaced, ignore_errors=True)
    elif replaced.exists():
        replaced.rename(target)
