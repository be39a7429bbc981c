import itertools
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from wheatstook.cli.main import main
from wheatstook.errors import WheatStookError
from wheatstook.release.games import UNIQUE_ID, find_game, installed_mods
from wheatstook.release.installing import REPLACED, install
from wheatstook.release.packaging import _write_launchers
from wheatstook.toolchain.platforms import MACOS

PLAYERS = {
    "config.json": b'\xef\xbb\xbf{ // mine\r\n"FarmhandPort": 1234,}',
    "CompatRules.json": b"not even JSON",
    "wheatstook_memory.txt": "记住我\n".encode("gbk"),
    "wheatstook_reactions.json": b"{}",
    "notes/todo.txt": b"water",
}


def content(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def release(tmp_path, add_mod):
    files = {"WheatStook.dll": b"new", "launch.py": b"", "python/new": b"", "app-2.0.0/x": b"", "config.json": b"{}"}
    return add_mod(tmp_path / "download/WheatStook", files, Version="2.0.0")


@pytest.fixture
def old(tmp_path, add_mod):
    files = PLAYERS | {"WheatStook.dll": b"old", "launch.py": b"", "python/old": b"", "app-1.9.0/x": b""}
    return add_mod(tmp_path / "Mods/AI/[AI聊天]麦垛 WheatStook", files)


def test_an_upgrade_keeps_the_players_files_and_drops_the_old_code(tmp_path, release, old):
    manifest = f'\ufeff{{ /* comment */\r\n"uniqueid": "{UNIQUE_ID.lower()}",}}'
    (old / "manifest.json").write_text(manifest, encoding="utf-8")
    assert install(release, tmp_path / "Mods") == old
    assert content(old) == content(release) | PLAYERS
    assert list(old.parent.iterdir()) == [old]


@pytest.mark.parametrize("error", [KeyboardInterrupt, PermissionError])
def test_an_interruption_at_any_step_leaves_the_old_install(tmp_path, release, old, monkeypatch, error):
    before = content(tmp_path / "Mods")
    for step in itertools.count():
        calls = itertools.count()

        def failing(function, calls=calls, step=step):
            def call(*arguments, **keywords):
                if next(calls) == step:
                    raise error
                return function(*arguments, **keywords)

            return call

        with monkeypatch.context() as patch:
            patch.setattr(shutil, "copyfile", failing(shutil.copyfile))
            patch.setattr(os, "rename", failing(os.rename))
            try:
                install(release, tmp_path / "Mods")
                break
            except (KeyboardInterrupt, WheatStookError):
                assert content(tmp_path / "Mods") == before
    assert step == len(content(old)) + 2


def test_a_kill_between_the_two_renames_is_repaired(tmp_path, release, old):
    old.rename(old.with_name(REPLACED.format(old.name)))
    assert install(release, tmp_path / "Mods") == old
    assert content(old) == content(release) | PLAYERS


@pytest.mark.skipif(sys.platform == "win32", reason="Windows locks loaded files instead.")
def test_a_folder_in_use_is_left_alone(tmp_path, release, old):
    import fcntl

    before = content(tmp_path / "Mods")
    with (old / "launch.py").open() as launcher:
        fcntl.flock(launcher, fcntl.LOCK_SH)
        with pytest.raises(WheatStookError, match="Close the game"):
            install(release, tmp_path / "Mods")
    assert content(tmp_path / "Mods") == before


def test_two_installs_are_named_but_a_disabled_one_is_not(tmp_path, release, old, add_mod):
    add_mod(tmp_path / "Mods/.disabled")
    assert [mod.folder for mod in installed_mods(tmp_path / "Mods")] == [old]
    add_mod(tmp_path / "Mods/Second")
    with pytest.raises(WheatStookError, match=r"more than once.*Second"):
        install(release, tmp_path / "Mods")


def test_the_command_needs_smapi_and_warns_of_the_bridge(game, release, add_mod, monkeypatch, capsys):
    monkeypatch.setenv("WHEATSTOOK_MOD_FOLDER", str(release))
    add_mod(game / "Mods/Other", UniqueID="Someone.Fork", Name="Stardew MCP Bridge")
    assert main(["install", "--game", str(game)]) == 0
    assert "both want port 8765" in capsys.readouterr().out
    assert set(content(game / "Mods/WheatStook")) == set(content(release)) - {"config.json"}
    (game / "StardewModdingAPI.dll").unlink()
    assert main(["install", "--game", str(game)]) == 1
    assert "smapi.io" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="The registry may name a real game.")
def test_the_game_is_found_in_another_steam_library(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    with pytest.raises(WheatStookError, match="--game"):
        find_game(None)
    game = tmp_path / "游戏 盘/steamapps/common/Stardew Valley"
    listing = tmp_path / ".local/share/Steam/steamapps/libraryfolders.vdf"
    for path in (game / "Stardew Valley.dll", listing):
        path.parent.mkdir(parents=True)
        path.write_text(f'"libraryfolders"\n{{\n"1"\n{{\n"path"\t\t"{tmp_path}/游戏 盘"\n}}\n}}', encoding="utf-8")
    assert find_game(None) == game


@pytest.mark.skipif(sys.platform == "win32", reason="It runs a shell script.")
def test_the_macos_installer_lifts_the_quarantine_before_it_starts_python(tmp_path):
    folder = tmp_path / "Wheat Stook"
    for program in (tmp_path / "xattr", folder / "python" / MACOS.executable):
        program.parent.mkdir(parents=True, exist_ok=True)
        program.write_text('#!/bin/sh\nprintf "%s|" "$@"; echo\n')
        program.chmod(0o755)
    _write_launchers(MACOS, folder)
    path = {"PATH": f"{tmp_path}{os.pathsep}{os.defpath}"}
    printed = subprocess.check_output(["sh", folder / "install.command"], env=path, stdin=subprocess.DEVNULL, text=True)
    lifted, started = printed.splitlines()
    assert lifted == f"-dr|com.apple.quarantine|{folder}|"
    assert started.endswith(f"|{folder}/launch.py|install|")
