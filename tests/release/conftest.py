import json
import shutil

import pytest

from wheatstook.release.games import UNIQUE_ID
from wheatstook.toolchain.build import build_host


@pytest.fixture
def game(tmp_path):
    """A game folder that holds copies of the sandbox's assemblies."""
    folder = tmp_path / "Stardew Valley"
    shutil.copytree(build_host().parent, folder)
    (folder / "Mods").mkdir()
    return folder


@pytest.fixture
def add_mod():
    def add(folder, files=(), **manifest):
        folder.mkdir(parents=True)
        (folder / "manifest.json").write_text(json.dumps({"UniqueID": UNIQUE_ID, "Version": "1.4.4"} | manifest))
        for name, content in dict(files).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        return folder

    return add
