"""Get a scripted model's first answer and run the demo on the Windows release, under Wine, from a Chinese folder name.

Needs Debian's wine, wine64 and gcc-mingw-w64-x86-64. Arguments are passed on to `wheatstook demo`.
"""

import asyncio
import os
import shlex
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import rattler

from tests.first_answer import check_first_answer
from wheatstook.cli.main import main
from wheatstook.release.packaging import build_zip
from wheatstook.toolchain.platforms import WINDOWS
from wheatstook.toolchain.sdk import cached, progress

# .NET 6 and 8 crash under Wine 8.
RUNTIME = "dotnet-runtime 9.*"
# pydantic-core imports this function, which Wine 8 lacks.
RANDOM_SOURCE = """
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID buffer, ULONG length);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE buffer, SIZE_T length) { return SystemFunction036(buffer, length); }
"""


def prepare_wine(folder: Path) -> None:
    """Make a Wine prefix with .NET in it, and a `dotnet` script that runs there."""

    async def fetch() -> None:
        records = await rattler.solve(["conda-forge"], [RUNTIME], platforms=["win-64", "noarch"])
        await rattler.install(records, folder / "runtime", platform=rattler.Subdir("win-64"), show_progress=False)

    progress("Preparing Wine (first use only)...")
    asyncio.run(fetch())
    settings = {
        "WINEPREFIX": str(folder / "prefix"),
        "WINEDEBUG": "-all",
        "DOTNET_ROLL_FORWARD": "Major",
        # Without its debugger, a crash under Wine ends the process instead of hanging it.
        "WINEDLLOVERRIDES": "winedbg.exe=",
        "LC_ALL": "C.UTF-8",
    }
    quiet = {"WINEDLLOVERRIDES": "mscoree,mshtml="}
    subprocess.run(["wine", "winecfg", "-v", "win10"], env=os.environ | settings | quiet, check=True)
    library = folder / "prefix/drive_c/windows/system32/bcryptprimitives.dll"
    if not library.exists():
        compiler = ["x86_64-w64-mingw32-gcc", "-shared", "-o", str(library), "-x", "c", "-", "-ladvapi32"]
        subprocess.run(compiler, input=RANDOM_SOURCE, text=True, check=True)
    words = [*(f"{name}={value}" for name, value in settings.items()), "wine", f"{folder}/runtime/dotnet/dotnet.exe"]
    (folder / "dotnet").write_text(f'#!/bin/sh\nexec env {shlex.join(words)} "$@"\n', encoding="utf-8")
    (folder / "dotnet").chmod(0o755)


def run_demo() -> int:
    dotnet = cached("wine", prepare_wine) / "dotnet"
    with tempfile.TemporaryDirectory() as scratch:
        with zipfile.ZipFile(build_zip(WINDOWS, Path(scratch))) as archive:
            archive.extractall(scratch)
        home = Path(scratch, "WheatStook").rename(Path(scratch, "[AI聊天]麦垛 WheatStook"))
        check_first_answer(home, dotnet)
        progress("The first answer was planted and drawn.")
        return main(["demo", "--home", str(home), "--dotnet", str(dotnet), *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(run_demo())
