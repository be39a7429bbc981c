"""Plugins, as their authors and the players who install them meet them."""

import json
import re
import shutil
from pathlib import Path

import pytest

from wheatstook import plugin
from wheatstook.agent.player import playing
from wheatstook.engine.plugins import EVENT_KINDS
from wheatstook.sandbox import Sandbox
from wheatstook.toolchain.sources import SOURCES

EXAMPLES = sorted((SOURCES / "examples").glob("*.py"))
MANUAL = SOURCES / "docs" / "plugins.md"
GREETING = '''
from wheatstook.plugin import Lane, Outcome, Session, action, done

@action(Lane.INSTANT, read_only=True)
def {name}(session: Session) -> Outcome:
    """Say a word."""
    return done("{word}")
'''


@pytest.fixture(scope="module")
def game_with_examples(tmp_path_factory):
    tractor = tmp_path_factory.mktemp("Mods") / "Tractor"
    tractor.mkdir()
    manifest = {"UniqueID": "Pathoschild.TractorMod", "Name": "Tractor Mod", "Version": "1.0.0", "EntryDll": "Mod.dll"}
    (tractor / "manifest.json").write_text(json.dumps(manifest))
    with Sandbox(empty=True, mods=tractor.parent, plugins=EXAMPLES) as sandbox:
        yield sandbox


@pytest.fixture
def game(game_with_examples):
    game_with_examples.reset()
    yield game_with_examples
    shutil.rmtree(game_with_examples.home / "wheatstook_saves", ignore_errors=True)


@pytest.fixture
def install(game):
    """Writes files into the plugins folder and reloads. Gives what the console printed."""
    written = []

    def write(**sources):
        for name, source in sources.items():
            written.append(game.home / "plugins" / f"{name}.py")
            written[-1].write_bytes(source if isinstance(source, bytes) else source.encode())
        return game.console("wheatstook_plugins reload")

    yield write
    for path in written:
        path.unlink(missing_ok=True)
    game.console("wheatstook_plugins reload")


def tiles(game):
    return sorted((thing["x"], thing["y"]) for thing in game.control("things", location="Farm"))


def test_the_chore_example_is_an_mcp_tool_and_keeps_to_the_limits(game):
    game.control("tree", x=10, y=20)
    for x in (13, 16):
        game.control("tree", x=x, y=20, stump=True)
    game.act("protect", area={"x1": 16, "y1": 20, "x2": 16, "y2": 20}, location="Farm")
    with playing(game.urls["mcp"]) as player:
        reply = player.call("dig_stumps")
    assert (reply.status, reply.data["removed"], reply.data["left"]) == ("partial", 1, {"protected": 1})
    assert tiles(game) == [(10, 20), (16, 20)]
    assert reply.data["gained"]["Wood"] > 0


def test_nothing_of_the_agent_is_loaded_while_no_model_is_set(game, install):
    """A plugin is the one way to look at the game's own Python."""
    source = GREETING.format(name="loaded", word="")
    install(loaded="import sys" + source.replace('done("")', 'done(" ".join(sys.modules))'))
    modules = game.act("loaded").message.split()
    assert "wheatstook.adapters.built_in.listening" in modules
    assert [name for name in modules if name.startswith(("wheatstook.agent", "httpcore"))] == []


def test_the_event_example_goes_to_bed(game):
    game.control("time", time=2350)
    game.control("pace", idle=False)
    game.until(lambda: game.control("farmer")["day"] == 2, seconds=60)
    assert game.control("farmer")["money"] == 500
    assert "go_to_bed" in str(game.client.request("/jobs"))


def test_the_mod_example_parks_the_tractor(game):
    assert game.act("park_tractor", x=14, y=22).status == "refused"
    game.control("tractor", x=10, y=20, ridden=True)
    reply = game.act("queue", steps=[{"tool": "park_tractor", "arguments": {"x": 14, "y": 22}}])
    assert "Left the tractor at (14, 22)" in reply.message
    assert game.control("farmer")["riding"] is False


def test_the_stop_key_binds_a_plugin(game):
    game.press("F9")
    try:
        assert game.act("dig_stumps").hint == "Only the player can lift this."
    finally:
        game.press("F9")


def test_an_edit_during_a_job_takes_effect_and_a_deleted_file_takes_its_tool_along(game, install):
    assert "word.py: say_word" in install(word=GREETING.format(name="say_word", word="one"))
    game.control("pace", speed=1)
    job = game.client.start("move_to", x=5, y=40).job
    install(word=b"\xef\xbb\xbf" + GREETING.format(name="say_word", word="二").replace("\n", "\r\n").encode())
    assert game.act("say_word").message == "二"
    game.control("pace", speed=0)
    assert game.client.wait(job).status == "done"
    (game.home / "plugins" / "word.py").unlink()
    install()
    assert "Unknown tool" in game.act("say_word").message


def test_broken_files_are_named_with_their_line_and_change_nothing(game, install):
    printed = install(
        comma="x = 1\ny = (\n",
        library="\n\nimport no_such_library\n",
        quitter="import sys\nsys.exit()\n",
        taken=GREETING.format(name="half", word="") + GREETING.format(name="water", word=""),
        aaa=GREETING.format(name="dig_stumps", word=""),
        chinese=GREETING.format(name="浇水", word=""),
        legacy="# 注释\n".encode("gbk") + "x = '注释'\n".encode("gbk"),
    )
    for expected in (
        "comma.py was skipped. Line 2: SyntaxError",
        "library.py was skipped. Line 3: ModuleNotFoundError",
        "quitter.py was skipped. Line 2: SystemExit",
        "taken.py was skipped. Line 11: the name water is taken",
        "aaa.py was skipped. Line 4: the name dig_stumps is taken",
        "chinese.py was skipped. Line 4",
        "legacy.py was skipped.",
    ):
        assert expected in printed
    assert "Unknown tool" in game.act("half").message
    assert game.act("dig_stumps").message.startswith("Removed 0 of 0")
    assert game.act("water").message.startswith("No crop")


def test_a_slow_step_is_named_and_an_exit_fails_only_its_action(game, install):
    source = GREETING.format(name="dawdle", word="").replace(
        "return", "import sys, time; time.sleep(0.1); sys.exit()\n#"
    )
    install(slow=source)
    assert game.act("dawdle").status == "failed"
    game.log.wait_for(r"Plugin slow.py: one step of dawdle held the game for \d+ ms")
    assert game.act("briefing").status == "done"


def test_the_manuals_chore_and_its_test_run_as_written(tmp_path, monkeypatch, capsys):
    chore, test = re.findall(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[:2]
    monkeypatch.chdir(tmp_path)
    (tmp_path / "leeks.py").write_text(chore, encoding="utf-8")
    # The example's sandbox is still open after its last line.
    with_a_full_bag = """
    sandbox.control("take", item="Leek")
    sandbox.control("fill_bag")
    sandbox.control("put", item="Leek", x=12, y=20)
    unpicked = sandbox.act("pick_leeks")
"""
    names = {}
    exec(test + with_a_full_bag, names)
    assert re.search(r"prints `(.+?)`", MANUAL.read_text(encoding="utf-8"))[1] in capsys.readouterr().out
    assert names["unpicked"].status == "refused"
    assert "no room for Leek" in names["unpicked"].message


def test_every_event_that_the_mod_raises_can_be_listened_for():
    source = "".join(path.read_text(encoding="utf-8") for path in Path(plugin.__file__).parent.rglob("*.py"))
    assert set(re.findall(r'events\.add\(\s*"(\w+)"', source)) == set(EVENT_KINDS)


def test_the_manual_names_everything_that_is_offered():
    page = MANUAL.read_text(encoding="utf-8")
    assert [name for name in plugin.__all__ if not re.search(rf"`@?{name}\b", page)] == []


@pytest.mark.parametrize("decorator", ["chore", "action"])
def test_a_decorator_without_its_brackets_is_explained(install, decorator):
    source = f'from wheatstook.plugin import {decorator}\n@{decorator}\ndef idle(work):\n    """Do nothing."""\n'
    assert f"bare.py was skipped. Line 2: TypeError: Write @{decorator}() with its brackets" in install(bare=source)
