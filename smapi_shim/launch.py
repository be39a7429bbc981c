"""Loads WheatStook as runtime.json describes it.

The loader calls `start` inside the game. Run on the mod folder's own Python, this is the `wheatstook` command.
"""

import contextlib
import importlib
import importlib.util
import json
import os
import shutil
import signal
import site
import sys
from pathlib import Path

FOLDER = Path(__file__).absolute().parent


def load() -> None:
    """Set the path outright, and import the package by location so that nothing beside it comes along."""
    if sys.platform != "win32":
        import fcntl

        # Held until exit, to tell `wheatstook install` that this folder is in use. Windows tells it unasked.
        with contextlib.suppress(OSError):
            fcntl.flock(os.open(FOLDER / "launch.py", os.O_RDONLY), fcntl.LOCK_SH | fcntl.LOCK_NB)
    runtime = json.loads((FOLDER / "runtime.json").read_bytes())
    sys.prefix = sys.base_prefix = sys.exec_prefix = sys.base_exec_prefix = str(FOLDER / runtime["home"])
    sys.path[:] = [str(FOLDER / path) for path in runtime["paths"]]
    for path in runtime["sites"]:
        site.addsitedir(str(FOLDER / path))
    spec = importlib.util.spec_from_file_location("wheatstook", FOLDER / runtime["package"] / "__init__.py")
    assert spec and spec.loader
    sys.modules["wheatstook"] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules["wheatstook"])


def start(host: object) -> object:
    """Finish what unzipping cannot do, then start the mod. A read-only folder is no reason not to."""
    with contextlib.suppress(OSError):
        if not os.access(sys.executable, os.X_OK):
            Path(sys.executable).chmod(0o755)
    with contextlib.suppress(OSError):
        if not (FOLDER / "CompatRules.json").exists():
            shutil.copyfile(FOLDER / "CompatRules.example.json", FOLDER / "CompatRules.json")
    # Importing `signal` takes over Ctrl+C wherever nothing else has, as on Windows, and the game would not quit.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    load()
    return importlib.import_module("wheatstook.mod").start(host)


if __name__ == "__main__":
    load()
    os.environ["WHEATSTOOK_MOD_FOLDER"] = str(FOLDER)
    sys.exit(importlib.import_module("wheatstook.cli.main").main())
