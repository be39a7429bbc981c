"""`wheatstook sandbox`, as a user runs it."""

import json
import signal
import subprocess
import sys

import pytest

from wheatstook.cli.main import main
from wheatstook.client import Client
from wheatstook.toolchain.sources import SOURCES


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGINT])
def test_it_prints_its_urls_obeys_the_console_and_quits_cleanly(tmp_path, ending):
    home, mod = tmp_path / "[AI聊天]麦垛 WheatStook", tmp_path / "Mods" / "Group" / "Other"
    for folder in (home, mod):
        folder.mkdir(parents=True)
    (home / "config.json").write_text('{"FarmhandPort": 50123, "_note": "mine"}')
    manifest = '\ufeff{"name": "Other", /* a */ "UniqueId": "Some.Other", "Version": {"MajorVersion": 2},}'
    (mod / "manifest.json").write_text(manifest, encoding="utf-8")
    flags = ["--free-ports", "--home", home, "--mods", tmp_path / "Mods", "--unfocused"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([sys.executable, "-m", "wheatstook", "sandbox", *flags], cwd=SOURCES, **pipes) as process:
        try:
            client = Client(json.loads(process.stdout.readline())["http"], timeout=30)
            process.stdin.write("no_such_command\n")
            process.stdin.close()
            assert any("Unknown command" in line for line in process.stdout)
            assert "Some.Other" in json.dumps(client.call("mods", query="Other").data)
        finally:
            process.send_signal(ending)
        assert process.wait(30) == 0
    saved = json.loads((home / "config.json").read_text("utf-8"))
    assert (saved["FarmhandPort"], saved["_note"]) == (50123, "mine")


@pytest.mark.parametrize(
    "flags", [["--speed", "-1"], ["--speed", "nan"], ["--seed", "1e99"], ["--map", "absent.tmx"], ["--mods", "absent"]]
)
def test_a_bad_flag_is_refused_by_name(flags, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["sandbox", *flags])
    assert f"argument {flags[0]}" in capsys.readouterr().err


def test_it_warns_when_its_urls_lead_to_another_game(sandbox, tmp_path):
    (tmp_path / "config.json").write_bytes((sandbox.home / "config.json").read_bytes())
    command = [sys.executable, "-m", "wheatstook", "sandbox", "--home", tmp_path]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, cwd=SOURCES, **pipes) as process:
        try:
            assert any("is taken" in line for line in process.stdout)
        finally:
            process.terminate()
        assert "--free-ports" in process.communicate(timeout=30)[1]
