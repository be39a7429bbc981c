"""A read-only or full mod folder loses nothing, and stops nothing that needs no file."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tests.companion.helpers import configure, say, sees

ATTEMPTS = """
import json, os, pathlib, resource, sys
from wheatstook.companion.memory import Memory
from wheatstook.companion.reactions import Reactions
from wheatstook.config import load_config, save_config
from wheatstook.files import FileError
import encodings.utf_8_sig

folder = pathlib.Path(sys.argv[1])
if sys.argv[2] == "full":
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
elif os.getuid() == 0:
    # Permissions do not bind root.
    os.setuid(65534)
memory, said = Memory(folder), load_config(folder)[1]
for change in (
    lambda: memory.add("new"), memory.clear, lambda: Reactions(folder).set("Clay", 4, ""),
    lambda: save_config(folder, {"chunk_size": 3}),
):
    try:
        change()
    except FileError as error:
        said.append(str(error))
print(json.dumps([memory.entries(), said]))
"""


@pytest.mark.parametrize("trouble", ["read-only", "full"])
def test_each_write_is_refused_with_its_cause_and_reads_go_on(trouble):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "wheatstook_memory.txt").write_text("kept\n")
        folder.chmod(0o555 if trouble == "read-only" else 0o755)
        output = subprocess.check_output([sys.executable, "-B", "-c", ATTEMPTS, folder, trouble])
        entries, said = json.loads(output)
        assert entries == ["kept"]
        assert ["could not be saved" in line for line in said] == [True] * 5
        assert [path.name for path in folder.iterdir() if path.suffix != ".lock"] == ["wheatstook_memory.txt"]


def test_the_game_plays_on(game, phone):
    game.act("memory", op="add", text="kept")
    game.until(lambda: "[config] ok" in game.console("wheatstook_selftest"))
    before = (game.home / "config.json").read_bytes()
    # A folder in the place of each file's draft makes every write fail, for root too.
    obstacles = [game.home / f".{name}.tmp" for name in ("config.json", "wheatstook_memory.txt")]
    for obstacle in obstacles:
        obstacle.mkdir()
    try:
        configure(game, **phone.settings(), journalEnabled=True, includeMemoryInForward=True)
        sees(game, "The new settings last until you quit")
        game.reset()
        sees(game, "wheatstook_memory.txt could not be saved")
        assert "could not be saved" in game.act("memory", op="add", text="new").message
        say(game, "你好")
        sees(game, "Operit: 你好呀！")
        assert phone.heard[0].endswith("[回忆]\nkept\n\n你好")
        assert (game.home / "config.json").read_bytes() == before
    finally:
        for obstacle in obstacles:
            obstacle.rmdir()
