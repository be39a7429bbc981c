"""Builds the folder that a player installs, and zips it."""

import shutil
import sys
import tempfile
import zipfile
from pathlib import Path

from wheatstook import __version__
from wheatstook.errors import WheatStookError
from wheatstook.model.members import MEMBERS_FILE
from wheatstook.release.mod_folder import BUNDLED_PYTHON, write_mod_files
from wheatstook.release.usage import used_members
from wheatstook.toolchain.build import build_loader
from wheatstook.toolchain.platforms import Platform, this_platform
from wheatstook.toolchain.python import compile_bytecode, ensure_runtime
from wheatstook.toolchain.sources import PACKAGE, SOURCES

# The other commands need a compiler or libraries that a player has no use for.
PLAYER_COMMANDS = ("connect", "doctor", "install", "mcp", "tools")
# Named by version, so that unzipping over an install cannot leave an old module among the new.
APPLICATION = f"app-{__version__}"
SCRIPT_SUFFIXES = {"windows": ".cmd", "linux": ".sh", "macos": ".command"}
NOTICE = """\
WheatStook is under the MIT licence, in LICENSE.txt. This folder also carries other people's software:

- CPython and the libraries that it was built with, from conda-forge. Their licences are in python/licences.
- The Python packages below, each with its licence in its .dist-info folder in python/packages.
  Python.Runtime.dll is part of pythonnet.

"""


def build_release(platform: Platform, folder: Path) -> None:
    """Fill a new folder with a release."""
    if platform.name == "macos" and sys.platform != "darwin":
        raise WheatStookError("The macOS release must be built on a Mac, since its libraries need codesign.")
    python = folder / BUNDLED_PYTHON
    shutil.copytree(ensure_runtime(platform), python)
    write_mod_files(folder, build_loader(), platform, python=BUNDLED_PYTHON, package=f"{APPLICATION}/wheatstook")
    _copy_package(folder / APPLICATION)
    (folder / MEMBERS_FILE).write_bytes(used_members().read_bytes())
    _write_launchers(platform, folder)
    shutil.copytree(SOURCES / "examples", folder / "examples", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copyfile(SOURCES / "LICENSE", folder / "LICENSE.txt")
    packages = sorted(path.stem for path in python.glob("*/*.dist-info"))
    (folder / "THIRD-PARTY.txt").write_text(NOTICE + "".join(f"{name}\n" for name in packages), encoding="utf-8")


def build_zip(platform: Platform, out: Path) -> Path:
    """Write the release's zip into `out`, and return its path."""
    out.mkdir(parents=True, exist_ok=True)
    path = out / f"WheatStook-{__version__}-{platform.name}.zip"
    with tempfile.TemporaryDirectory(dir=out) as scratch:
        folder = Path(scratch, "WheatStook")
        draft = Path(scratch, path.name)
        build_release(platform, folder)
        programs = {folder / BUNDLED_PYTHON / platform.executable, *folder.glob(f"*{SCRIPT_SUFFIXES[platform.name]}")}
        with zipfile.ZipFile(draft, "w") as archive:
            for file in sorted(file for file in folder.rglob("*") if file.is_file()):
                entry = zipfile.ZipInfo.from_file(file, file.relative_to(scratch), strict_timestamps=False)
                entry.create_system = 3  # Unix, whatever built it, or unzip tools ignore the mode.
                entry.external_attr = (0o100755 if file in programs else 0o100644) << 16
                archive.writestr(entry, file.read_bytes(), zipfile.ZIP_DEFLATED)
        draft.replace(path)
    return path


def _copy_package(application: Path) -> None:
    shutil.copytree(PACKAGE, application / "wheatstook", ignore=shutil.ignore_patterns("__pycache__", "_sources"))
    for command in (application / "wheatstook/cli/commands").glob("[!_]*.py"):
        if command.stem not in PLAYER_COMMANDS:
            command.unlink()
    native = this_platform()
    compile_bytecode(ensure_runtime(native) / native.executable, application, editable=True)


def _write_launchers(platform: Platform, folder: Path) -> None:
    """`install` and `doctor` are for double-clicking, so they keep their window open. `wheatstook` takes any."""
    for name, command in (("install", "install "), ("doctor", "doctor "), ("wheatstook", "")):
        if platform.name == "windows":
            lines = [
                "@echo off",
                'if not exist "%~dp0python\\python.exe" (echo Extract the whole zip first. & pause & exit /b 1)',
                f'"%~dp0python\\python.exe" -I -X utf8 "%~dp0launch.py" {command}%*',
                "set result=%errorlevel%",
                *(['if "%~1"=="" pause'] if command else []),
                "exit /b %result%",
            ]
        else:
            python = f'"$folder/{BUNDLED_PYTHON}/{platform.executable}"'
            lines = [
                "#!/bin/sh",
                'folder=$(dirname "$0")',
                *(['xattr -dr com.apple.quarantine "$folder" 2>/dev/null'] if platform.name == "macos" else []),
                f"[ -x {python} ] || chmod +x {python}",
                f'{python} -I -X utf8 "$folder/launch.py" {command}"$@"',
                "result=$?",
                *(["if [ $# = 0 ] && [ -t 0 ]; then echo 'Press Enter to close.'; read -r _; fi"] if command else []),
                "exit $result",
            ]
        ending = "\r\n" if platform.name == "windows" else "\n"
        (folder / f"{name}{SCRIPT_SUFFIXES[platform.name]}").write_bytes(ending.join([*lines, ""]).encode())
