"""The files at the top of a mod folder, for the sandbox and for a release alike."""

import json
import os
from pathlib import Path

from wheatstook import __version__
from wheatstook.errors import WheatStookError
from wheatstook.toolchain.platforms import Platform, this_platform
from wheatstook.toolchain.python import PACKAGES, ensure_runtime, python_runtime_dll
from wheatstook.toolchain.sources import PACKAGE, SOURCES

SHIM = SOURCES / "smapi_shim"
BUNDLED_PYTHON = "python"


def lay_out_mod(home: Path, loader: Path) -> Path:
    """Make `home` a mod folder that runs this copy of the package on the cached Python, and return it.

    `loader` holds the two compiled assemblies. An unzipped release is left as it is, and so runs on its own Python.
    """
    if (home / BUNDLED_PYTHON).is_dir():
        return home
    if (home / "WheatStook.dll").exists() and not (home / "runtime.json").exists():
        raise WheatStookError(
            f"{home} holds another version of the mod. Use a copy of its config.json in a new folder."
        )
    platform = this_platform()
    write_mod_files(home, loader, platform, python=ensure_runtime(platform).as_posix(), package=PACKAGE.as_posix())
    return home


def write_mod_files(folder: Path, loader: Path, platform: Platform, *, python: str, package: str) -> None:
    """Write everything but Python and the package, whose paths are absolute or relative to `folder`."""
    runtime = {
        "platform": platform.name,
        "home": python,
        "library": f"{python}/{platform.library}",
        "executable": f"{python}/{platform.executable}",
        "paths": [f"{python}/{platform.standard_library}", f"{python}/{platform.extensions}"],
        "sites": [f"{python}/{PACKAGES}"],
        "package": package,
    }
    manifest = json.loads((SHIM / "manifest.json").read_bytes()) | {"Version": __version__}
    copied = {
        "WheatStook.dll": loader / "WheatStook.dll",
        "WheatStook.Bridge.dll": loader / "WheatStook.Bridge.dll",
        "Python.Runtime.dll": python_runtime_dll(),
        "launch.py": SHIM / "launch.py",
        "config.example.json": SOURCES / "config.example.json",
        "CompatRules.example.json": SOURCES / "CompatRules.json",
    }
    folder.mkdir(parents=True, exist_ok=True)
    for name, value in (("runtime.json", runtime), ("manifest.json", manifest)):
        _replace(folder / name, json.dumps(value, indent=2, ensure_ascii=False).encode() + b"\n")
    for name, source in copied.items():
        if source.exists():
            _replace(folder / name, source.read_bytes())


def _replace(path: Path, content: bytes) -> None:
    """A host and a farmhand share one folder, so a file may be in use: swap it whole, and only if it differs."""
    if not path.exists() or path.read_bytes() != content:
        draft = path.with_name(f".{path.name}.{os.getpid()}")
        draft.write_bytes(content)
        draft.replace(path)
