"""Finds or fetches the .NET SDK that compiles and runs the sandbox and the loader."""

import asyncio
import functools
import os
import platform
import shutil
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import platformdirs
from filelock import FileLock

from wheatstook.errors import WheatStookError
from wheatstook.toolchain.sources import SOURCES

RUNTIME_CONFIG = SOURCES / "sandbox" / "runtimeconfig.json"
SDK_PACKAGE = "dotnet-sdk 6.0.*"
SDK_ADVICE = "Install the .NET 6 SDK from https://dotnet.microsoft.com/download/dotnet/6.0 and put `dotnet` on PATH."


class ToolchainError(WheatStookError):
    """The .NET SDK is missing or could not be fetched."""


def cache_folder() -> Path:
    """Where the toolchain and every build are kept. WHEATSTOOK_CACHE moves it."""
    return Path(os.environ.get("WHEATSTOOK_CACHE") or platformdirs.user_cache_dir("wheatstook", appauthor=False))


def cached(relative: str, fill: Callable[[Path], None]) -> Path:
    """A folder in the cache, filled once however many processes ask for it at the same time."""
    folder = cache_folder() / relative
    finished = folder / ".finished"
    if not finished.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            if not finished.exists():
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir()
                fill(folder)
                finished.touch()
    return folder


def progress(message: str) -> None:
    """Say what is taking time. Standard output is kept for results."""
    print(message, file=sys.stderr, flush=True)


@dataclass(frozen=True)
class Toolchain:
    """A .NET installation. `root` is what DOTNET_ROOT names."""

    root: Path

    @property
    def dotnet(self) -> Path:
        return self.root / ("dotnet.exe" if sys.platform == "win32" else "dotnet")

    @property
    def compiler(self) -> Path:
        """The folder of csc.dll and the Roslyn libraries."""
        return self._find("sdk/6.*/Roslyn/bincore")

    @property
    def framework(self) -> Path:
        """The folder of .NET 6's reference assemblies."""
        return self._find("packs/Microsoft.NETCore.App.Ref/6.*/ref/net6.0")

    def command(self, program: Path) -> list[str]:
        """The words that run a compiled program."""
        return [str(self.dotnet), "exec", "--runtimeconfig", str(RUNTIME_CONFIG), str(program)]

    def environment(self) -> dict[str, str]:
        """This process's environment, with what `dotnet` needs."""
        return os.environ | {
            "DOTNET_ROOT": str(self.root),
            "DOTNET_HOST_PATH": str(self.dotnet),
            "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1",
            "DOTNET_EnableDiagnostics": "0",
        }

    def _find(self, pattern: str) -> Path:
        found = max(self.root.glob(pattern), default=None)
        if found is None:
            raise ToolchainError(f"{self.root} holds no .NET 6 SDK. {SDK_ADVICE}")
        return found


@functools.cache
def toolchain() -> Toolchain:
    """conda-forge's SDK on Linux, fetched on first use. Elsewhere, the user's own."""
    if sys.platform == "linux" and platform.machine() in ("x86_64", "aarch64"):
        return Toolchain(cached("dotnet-sdk-6", _fetch_sdk) / "lib" / "dotnet")
    dotnet = shutil.which("dotnet")
    if dotnet is None:
        raise ToolchainError(f"WheatStook fetches its own .NET SDK on Linux only. {SDK_ADVICE}")
    progress(f"Using your own .NET SDK ({dotnet}): WheatStook fetches one on Linux only.")
    return Toolchain(Path(dotnet).resolve().parent)


def _fetch_sdk(prefix: Path) -> None:
    import rattler  # Slow to import, and needed once.

    async def fetch() -> None:
        records = await rattler.solve(["conda-forge"], [SDK_PACKAGE], virtual_packages=rattler.VirtualPackage.detect())
        await rattler.install(records, prefix, show_progress=sys.stderr.isatty())

    progress(f"Fetching the .NET 6 SDK from conda-forge into {prefix} (first use only)...")
    try:
        asyncio.run(fetch())
    except Exception as error:  # rattler's errors share no base class.
        raise ToolchainError(f"Could not fetch the .NET SDK from conda-forge: {error}") from error
