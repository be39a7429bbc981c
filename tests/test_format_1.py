"""What version 2.0.0 stored still opens whole. Its own code wrote the fixtures, so they are never edited."""

import json
import shutil
from pathlib import Path

import pytest

from tests.sandbox.test_saves import small_save
from wheatstook.companion.memory import Memory
from wheatstook.companion.reactions import Reactions
from wheatstook.compat.notes import Notes
from wheatstook.compat.rules import RuleFile, tags_of
from wheatstook.config import load_config, save_config
from wheatstook.model.things import Tags

FIXTURES = Path(__file__).parent / "fixtures" / "format_1"


@pytest.fixture
def home(tmp_path):
    return shutil.copytree(FIXTURES, tmp_path / "WheatStook")


def test_every_setting_is_read_and_outlasts_a_change_to_another(home):
    written = json.loads((home / "config.json").read_bytes())
    config, problems = load_config(home)
    assert problems == []
    assert written.items() <= config.model_dump(mode="json", by_alias=True).items()
    save_config(home, {"llm_model": "small"})
    assert json.loads((home / "config.json").read_bytes()) == written | {"llmModel": "small"}


def test_compat_rules(home):
    file = RuleFile(home, warn=pytest.fail)
    file.refresh()
    rules = list(file.rules.values())
    assert [rule.mod for rule in rules] == ["TntDove.PBB", "DIGUS.CustomCaskMod"]
    assert tags_of(rules) == Tags("Berry bush", "berryBush", True, True, True)


def test_memory_and_journal(home):
    *memories, journal = Memory(home).entries()
    assert memories == ["她喜欢黄水仙", 'Never sell the "lucky" Diamond.']
    assert journal.endswith("] Planted 15 parsnips.")


def test_reactions(home):
    rules, problems = Reactions(home).load()
    assert [(rule.item, rule.emote, rule.text) for rule in rules] == [("黄水仙", 20, "谢谢！"), ("Stone", 12, "")]
    assert problems == []


def test_mod_notes(home):
    assert Notes(home).read(saved=True) == {"pathoschild.automate": ["箱子要贴着机器。", "Paths connect too."]}


def test_the_farmers_note_of_the_pause_option_is_taken_up_and_another_mods_is_left(sandbox, tmp_path):
    ours = (FIXTURES / "farmer_mod_data.xml").read_bytes()
    other = ours.replace(b"BeadyTooth57254.WheatStook", b"Other.Mod")
    (tmp_path / "Save").write_bytes(
        small_save().replace(b"</player>", b"<modData>%s</modData></player>" % (ours + other))
    )
    sandbox.reset(save=tmp_path / "Save")

    def has_note(mod):
        return sandbox.read(f'Game1.player.modData.ContainsKey("{mod}/PauseWhenOutOfFocus")')

    sandbox.until(lambda: not has_note("BeadyTooth57254.WheatStook"))
    assert has_note("Other.Mod")
    assert sandbox.read("Game1.options.pauseWhenOutOfFocus") is True
