"""The loader by itself, around a small Python mod that misbehaves."""

import json
import shutil
import signal
import subprocess
import sys

import pytest

from wheatstook.release import mod_folder

MOD = """
import ctypes, sys, threading, time
from StardewModdingAPI import LogLevel

def spin():
    while True:
        sum(range(100))

class start:
    def __init__(self, host):
        self.host = host
        threading.Thread(target=spin).start()
        host.Monitor.Log(f"path {sys.path}", LogLevel.Info)
        ctypes.c_int.from_address(host.WakeAddress).value = WAKE

    def tick(self):
        self.host.Monitor.Log("entered", LogLevel.Info)
        raise ValueError("麦垛 broke")

    def shutdown(self):
        time.sleep(3600 * WAKE)
"""


@pytest.mark.parametrize(("awake", "entries"), [(0, 3), (1, 60)])
def test_faults_are_logged_once_and_nothing_keeps_the_game_from_quitting(
    start_sandbox, tmp_path, monkeypatch, awake, entries
):
    (tmp_path / "__init__.py").touch()
    (tmp_path / "mod.py").write_text(f"WAKE = {awake}{MOD}", encoding="utf-8")
    monkeypatch.setattr(mod_folder, "PACKAGE", tmp_path)
    game = start_sandbox(wait_for_mod=False)
    game.pause()
    since = game.sync_log()
    game.step(60)
    assert sum(line.endswith("entered") for line in game.log.lines[since : game.sync_log()]) == entries
    (error,) = game.log.errors()
    assert "ValueError: 麦垛 broke" in error
    assert str(tmp_path.parent) not in game.log.wait_for("path ")
    assert game.stop() == 0


@pytest.mark.skipif(sys.platform == "win32", reason="It reads the signal from the exit status.")
def test_ctrl_c_is_given_back_to_the_process(tmp_path):
    """The sandbox handles Ctrl+C itself, so Python never takes it there. A bare Python does, as in a Windows game."""
    shutil.copy(mod_folder.SHIM / "launch.py", tmp_path)
    (tmp_path / "runtime.json").write_text(json.dumps({"home": ".", "paths": sys.path, "sites": [], "package": "."}))
    (tmp_path / "__init__.py").touch()
    (tmp_path / "mod.py").write_text("import asyncio\nstart = str")
    script = "import launch, signal; launch.start(None); signal.raise_signal(signal.SIGINT)"
    ended = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    assert (ended.returncode, ended.stderr) == (-signal.SIGINT, b"")
