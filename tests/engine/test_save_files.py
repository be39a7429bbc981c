from pathlib import Path
from types import SimpleNamespace

import pytest

from wheatstook.engine import save_files
from wheatstook.engine.limits import Limits
from wheatstook.files import FileError


def test_a_file_that_another_program_held_is_read_once_it_lets_go(tmp_path, monkeypatch):
    def held(path, **_):
        raise PermissionError(13, "Permission denied")

    (tmp_path / "limits.json").write_text('{"gold": 900}')
    monkeypatch.setattr(save_files.CurrentSave, "of", lambda _: SimpleNamespace(folder=tmp_path, entered=0.0))
    monkeypatch.setattr(save_files, "SECONDS_BETWEEN_LOOKS", 0)
    file = save_files.SaveFile(None, "limits.json", Limits)
    with monkeypatch.context() as meanwhile, pytest.raises(FileError, match="Permission denied"):
        meanwhile.setattr(Path, "read_text", held)
        file.read()
    assert file.read().gold == 900
