"""The Linux release, built once by a copy that pip installed, and used as a player would use it."""

import asyncio
import json
import os
import shlex
import shutil
import socket
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import typing_extensions
from mcp import Client, StdioServerParameters

from tests.first_answer import check_first_answer
from wheatstook.cli.main import main
from wheatstook.config import load_config, save_config
from wheatstook.files import read_json
from wheatstook.model.members import MEMBERS_FILE, parse_members
from wheatstook.release import diagnosis
from wheatstook.sandbox import Sandbox, process
from wheatstook.sandbox.sandbox import PORTS, free_ports
from wheatstook.toolchain.build import build_host
from wheatstook.toolchain.platforms import LINUX
from wheatstook.toolchain.sdk import cache_folder, toolchain
from wheatstook.toolchain.sources import SOURCES

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Linux only.")
HOSTILE = {"LC_ALL": "C", "PYTHONHOME": "/nowhere", "PYTHONPATH": "/nowhere", "VIRTUAL_ENV": sys.prefix}


@pytest.fixture(scope="module")
def installed_command(tmp_path_factory):
    """Runs `wheatstook` away from the checkout, from the wheel that pip builds out of a git URL of today's files."""
    folder = tmp_path_factory.mktemp("installed")
    repository, site = folder / "repository", folder / "site-packages"
    subprocess.run(["git", "init", "--quiet", repository], check=True)
    git = ["git", f"--git-dir={repository}/.git", "-c", "user.name=Test", "-c", "user.email=test@example.com"]
    subprocess.run([*git, "--work-tree=.", "add", "--all"], cwd=SOURCES, check=True)
    subprocess.run([*git, "commit", "--quiet", "--no-gpg-sign", "--message=Test"], cwd=repository, check=True)
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile", "--target", site]
    subprocess.run([*pip, f"git+{repository.as_uri()}"], check=True)
    # Any real site-packages has this beside the package, and mypy minds.
    shutil.copy(typing_extensions.__file__, site)

    def run(*words):
        command = [sys.executable, site / "bin" / "wheatstook", *words]
        subprocess.run(command, cwd=folder, env=os.environ | {"PYTHONPATH": str(site)}, check=True)

    return run


@pytest.fixture(scope="module")
def archive(installed_command, tmp_path_factory):
    out = tmp_path_factory.mktemp("release")
    installed_command("package", "--platform", "linux", "--out", out)
    (built,) = out.iterdir()
    return built


@pytest.fixture(scope="module")
def home(archive):
    """Unzipped into a game by a tool that keeps no run bits."""
    game = archive.parent / "Stardew Valley"
    shutil.copytree(build_host().parent, game)
    with zipfile.ZipFile(archive) as opened:
        opened.extractall(game / "Mods")
    folder = (game / "Mods/WheatStook").rename(game / "Mods/[AI聊天]麦垛 WheatStook")
    save_config(folder, dict(zip(PORTS, free_ports(3), strict=True)))
    return folder


@pytest.fixture(scope="module")
def dotnet(tmp_path_factory):
    """A runtime outside its conda prefix, where it loads the system's OpenSSL, with no Python on PATH."""
    root = tmp_path_factory.mktemp("dotnet")
    for part in ("host", "shared/Microsoft.NETCore.App"):
        shutil.copytree(toolchain().root / part, root / part)
    shutil.copy(toolchain().dotnet, root)
    words = [*(f"{name}={value}" for name, value in HOSTILE.items()), "PATH=/nowhere", f"{root}/dotnet"]
    (root / "hostile").write_text(f'#!/bin/sh\nexec env {shlex.join(words)} "$@"\n')
    (root / "hostile").chmod(0o755)
    return root / "hostile"


def launch(folder, script, *words):
    command = ["sh", folder / f"{script}.sh", *words]
    return subprocess.run(command, env=os.environ | HOSTILE, stdin=subprocess.DEVNULL, capture_output=True, text=True)


def test_the_zip_holds_only_what_a_player_should_get(archive):
    assert archive.stat().st_size <= 60e6
    private = [str(path).encode() for path in (SOURCES, cache_folder(), archive.parent.parent, sys.prefix + "/lib")]
    with zipfile.ZipFile(archive) as opened:
        names = {name.removeprefix("WheatStook/") for name in opened.namelist()}
        assert {entry.external_attr >> 16 for entry in opened.infolist()} == {0o100644, 0o100755}
        assert [entry for entry in opened.namelist() if any(map(opened.read(entry).__contains__, private))] == []
    assert {"config.example.json", "CompatRules.example.json", "THIRD-PARTY.txt", "install.sh", "doctor.sh"} <= names
    assert any(name.startswith("python/licences/openssl/") for name in names)
    forbidden = {"config.json", "CompatRules.json", *(path.name for path in build_host().parent.iterdir())}
    assert not forbidden & {Path(name).name for name in names}


def test_the_member_list_covers_python_reflection_and_the_loader(home):
    members = {str(member): member.actions for member in parse_members(read_json(home / MEMBERS_FILE))}
    assert "move_to" in members["StardewValley.Game1.inputSimulator"]
    assert "cheat_give_gift" in members["StardewValley.NPC.receiveGift"]
    assert "move_to" not in members["StardewValley.NPC.receiveGift"]
    assert "sleep" in members["StardewValley.Menus.LevelUpMenu.okButtonClicked"]
    assert "StardewModdingAPI.Events.ISpecializedEvents.UnvalidatedUpdateTicked" in members


def test_it_passes_the_demo_in_a_hostile_environment(installed_command, home, dotnet):
    installed_command("demo", "--home", home, "--dotnet", dotnet)
    assert (home / "CompatRules.json").read_bytes() == (home / "CompatRules.example.json").read_bytes()


def test_a_pasted_key_is_all_that_a_first_answer_needs(home, dotnet):
    check_first_answer(home, dotnet)


def test_the_relay_starts_first_and_outlives_the_game(home, dotnet):
    printed = launch(home, "wheatstook", "connect", "claude-desktop").stdout
    server = json.loads(printed[printed.index("{") :])["mcpServers"]["wheatstook"]
    assert Path(server["command"]).is_relative_to(home)

    (home / "plugins").mkdir(exist_ok=True)
    shutil.copy(home / "examples" / "dig_stumps.py", home / "plugins")
    notices = []

    async def note(message):
        notices.append(message.method)

    async def drive():
        async with Client(StdioServerParameters(**server, env=HOSTILE), mode="legacy", message_handler=note) as relay:
            assert "water" in [tool.name for tool in (await relay.list_tools()).tools]
            for direction, number in (("left", 3), ("up", 0)):
                early = await relay.call_tool("face_direction", {"direction": direction})
                assert early.is_error
                assert "start the game" in early.content[0].text
                with Sandbox(home=home, dotnet=dotnet, empty=True, free_ports=False) as game:
                    result = await relay.call_tool("face_direction", {"direction": direction})
                    assert result.structured_content["status"] == "done"
                    assert game.read("Game1.player.FacingDirection") == number
                    assert (await relay.call_tool("face_direction", {"direction": "inward"})).is_error
                    assert "dig_stumps" in [tool.name for tool in (await relay.list_tools()).tools]
                    assert "The game lacks" not in str(game.log)
                    assert game.stop() == 0

    asyncio.run(drive())
    assert notices.count("notifications/tools/list_changed") == 1


def test_the_launchers_install_and_examine_a_running_mod(home, game):
    assert launch(home, "install", "--game", game).returncode == 0
    installed = game / "Mods/WheatStook"
    with Sandbox(home=installed, empty=True):
        report = launch(installed, "doctor")
        assert report.returncode == 0, report.stdout + report.stderr
        assert "the mod answers, and a save is loaded" in report.stdout
        assert "Close the game" in launch(home, "install", "--game", game).stderr


@pytest.fixture
def private_member(home):
    """Lists a field that is private in the game as one that the mod uses directly."""
    path = home / MEMBERS_FILE
    original = path.read_bytes()
    members = json.loads(original)
    (message,) = [member for member in members if member["is_reflected"] and member["name"] == "message"]
    message |= {"is_reflected": False, "actions": ["menu"]}
    path.write_text(json.dumps(members))
    yield
    path.write_bytes(original)


@pytest.mark.usefixtures("private_member")
def test_a_game_that_lacks_members_loses_only_the_actions_that_need_them(home, game, monkeypatch, capsys):
    assembly = game / "Stardew Valley.dll"
    altered = assembly.read_bytes().replace(b"eatHeldObject\0", b"eatHeldThings\0").replace(b"Shears\0", b"Clippy\0")
    assembly.write_bytes(altered)
    (game / "Mods/WheatStook").symlink_to(home)
    assert main(["doctor", "--game", str(game)]) == 1
    report = capsys.readouterr().out
    assert "lacks StardewValley.Menus.ConfirmationDialog.message," in report
    assert "lacks StardewValley.Tools.Shears," in report
    assert "eat_item" in next(line for line in report.splitlines() if "StardewValley.Farmer.eatHeldObject" in line)

    monkeypatch.setattr(process, "build_host", lambda *_: game / build_host().name)
    with Sandbox(home=home, empty=True) as running:
        assert "lacks StardewValley.Farmer.eatHeldObject" in str(running.log)
        assert "lacks StardewValley.Menus.ConfirmationDialog.message" in str(running.log)
        assert "eat_item is turned off" in running.act("eat_item", slot=0).message
        assert running.act("face_direction", direction="up").ok


def test_the_manifest_and_doctor_ask_for_the_same_versions(home):
    manifest = read_json(home / "manifest.json")
    assert (manifest["MinimumGameVersion"], manifest["MinimumApiVersion"]) == ("1.6.15", "4.1.10")
    assert (diagnosis.OLDEST_GAME, diagnosis.OLDEST_SMAPI) == ((1, 6, 15), (4, 1, 10))


def test_doctor_names_a_taken_port_and_a_damaged_file(home, capsys):
    library = home / "python" / LINUX.library
    library.rename(home / "aside")
    try:
        with socket.create_server(("127.0.0.1", load_config(home)[0].websocket_port)):
            assert main(["doctor", "--game", str(home.parent.parent)]) == 1
    finally:
        (home / "aside").rename(library)
    failures = [line for line in capsys.readouterr().out.splitlines() if line.startswith("FAIL")]
    assert len(failures) == 2
    assert LINUX.library in failures[0]
    assert "change WebSocketPort" in failures[1]


def test_doctor_looks_in_the_games_own_dotnet(home, game, capsys):
    (game / "Mods/WheatStook").symlink_to(home)
    for library in toolchain().root.glob("shared/Microsoft.NETCore.App/6.*/System*.dll"):
        (game / library.name).touch()
    assert main(["doctor", "--game", str(game)]) == 1
    assert "The game's .NET lacks netstandard." in capsys.readouterr().out


@pytest.mark.parametrize(
    ("file", "damage", "cause"),
    [
        ("python/lib/libpython3.12.so.1.0", lambda content: content[:5000], "is damaged"),
        ("python/lib/python3.12/encodings/__init__.py", None, "is missing"),
        ("runtime.json", lambda content: content.replace(b'"linux"', b'"windows"'), "download is for windows"),
        ("Python.Runtime.dll", None, "Python.Runtime.dll"),
        ("launch.py", lambda content: content[:20], "SyntaxError"),
    ],
)
def test_a_broken_bundle_is_one_log_line_and_the_game_plays_on(home, file, damage, cause):
    original = (home / file).read_bytes()
    (home / file).write_bytes(damage(original)) if damage else (home / file).unlink()
    try:
        with Sandbox(home=home, empty=True, wait_for_mod=False) as game:
            game.step(30)
            game.sync_log()
            (error,) = game.log.errors()
            assert "the game will run without it" in error.splitlines()[0]
            assert cause in error.splitlines()[0]
            assert game.stop() == 0
    finally:
        (home / file).write_bytes(original)
