import json
from pathlib import Path

import pytest

from wheatstook.compat import search
from wheatstook.compat.folders import Folder, find_mod_folders
from wheatstook.compat.knowledge import CACHE_NAME
from wheatstook.compat.layer import NO_PROFILES, Compat
from wheatstook.compat.notes import FILE_NAME as NOTES_NAME
from wheatstook.compat.notes import MAX_NOTES_PER_MOD, Notes
from wheatstook.config import Config
from wheatstook.files import FileError
from wheatstook.model.mods import Manifest


class Install:
    """A Mods folder and the compat layer over it."""

    def __init__(self, root: Path):
        self.mods, self.home = root / "Mods", root / "home"
        self.mods.mkdir()
        self.home.mkdir()
        self.manifests = []

    def add(self, unique_id, name="A mod", folder=None, **files):
        path = self.mods / (folder or unique_id)
        files = {"manifest.json": {"UniqueID": unique_id}} | files
        for file, content in files.items():
            (path / file).parent.mkdir(parents=True, exist_ok=True)
            (path / file).write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")
        self.manifests.append(Manifest(unique_id, name))
        return path

    def start(self, **settings):
        self.config = Config(**settings)
        self.compat = Compat(self.home, lambda: self.config)
        self.compat.start(self.manifests, self.mods)
        return self.known()

    def known(self):
        return self.compat.ask(list).result(20)


@pytest.fixture
def install(tmp_path):
    return Install(tmp_path)


def keys(mods, question):
    return [(mod.manifest.name, keybind.keys) for mod, keybind in search.keybinds_for(mods, question)]


@pytest.mark.parametrize("question", ["which key opens Joja Express?", "joja", "按哪个键打开Joja网购?", "快递是哪个键"])
def test_a_key_comes_from_the_profile_until_the_player_rebinds_it(install, question):
    folder = install.add("OFTS.jojaexp", "Joja Express")
    install.add("weizinai.AutoBreakGeode", "AutoBreakGeode")
    install.add("Some.Map", "Map", **{"config.json": {"OpenKey": "M", "Side": "Left"}})
    assert keys(install.start(), question) == [("Joja Express", "J")]

    (folder / "config.json").write_text('\ufeff{ // mine\r\n "open": "LeftControl + K", }', encoding="utf-8")
    mods = install.known()
    assert keys(mods, question) == [("Joja Express", "LeftControl + K")]
    assert keys(mods, "how do I break geodes") == [("AutoBreakGeode", "F")]
    assert keys(mods, "m") == [("Map", "M")]
    assert keys(mods, "which key opens the Tractor garage door?") == []
    assert len(keys(mods, "")) == 3


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, set()),
        ({"source_read_depth": "source"}, {"inconfig", "intranslation", "inreadme"}),
        ({"source_read_depth": "deep"}, {"inconfig", "intranslation", "inreadme"}),
        ({"mod_whitelist": ["a.pack"]}, {"inconfig", "intranslation", "inreadme"}),
        (
            {"source_read_depth": "deep", "mod_whitelist": ["A.Pack"]},
            {"inconfig", "intranslation", "inreadme", "incontent"},
        ),
        ({"source_read_depth": "deep", "mod_whitelist": ["A.Pack"], "mod_blacklist": ["a.PACK"]}, set()),
    ],
)
def test_depth_and_lists_decide_what_is_read(install, settings, expected):
    files = {
        "config.json": {"Mode": "inconfig", "MenuKey": "F7"},
        "i18n/default.json": {"hello": "intranslation"},
        "README.md": "Title\ninreadme",
        "data/crops.json": [{"Name": "incontent"}],
    }
    install.add("A.Pack", **files)
    mods = install.start(**settings)
    assert {
        word for word in ("inconfig", "intranslation", "inreadme", "incontent") if search.by_keyword(mods, word)
    } == expected
    assert keys(mods, "") == ([] if "mod_blacklist" in settings else [("A mod", "F7")])


def test_secrets_reach_neither_answers_nor_the_cache(install):
    secrets = {
        "ApiKey": "hunter2hunter2",
        "openai_key": "plainwords",
        "Login": {"Password": 86753091},
        "Tokens": ["firstsecond"],
        "密钥": "zhongwen",
        "Server": "https://bob:opensesame@example.org/v1?k=queryvalue",
        "Model": "sk-proj-abcdefghijkl",
        "Other": "9f86d081884c7d659a2feaa0c55ad015",
    }
    harmless = {"Author": "Someone", "Passable": "everywhere", "MenuKey": "F7", "EnableShirtEffectsOnLoad": True}
    readme = "Mine is hunter2hunter2.\ntoken = fromreadme\nUse AIzaSyA8x9Qm2LkP0vB7nT4wE1rY6uZ3cD5fGhJ"
    install.add("A.Chat", **{"config.json": secrets | harmless, "README.md": readme, "keys.json": ["inkeyfile"]})
    everything = repr(install.start(source_read_depth="deep", mod_whitelist=["A.Chat"]))
    everything += (install.home / CACHE_NAME).read_text(encoding="utf-8")
    leaks = "hunter2 plainwords 86753091 firstsec zhongwen sesame queryvalue abcdefg 9f86d0 fromreadme AIza inkeyfile"
    assert [leak for leak in leaks.split() if leak in everything] == []
    assert all(f"{name}: {value}" in everything for name, value in harmless.items())


def test_folders_are_found_as_smapi_finds_them(install):
    nested = install.add("A.Nested", folder="[组]Farming/Crops/Nested")
    (install.mods / "[组]Farming" / "notes.txt").write_text("")
    install.add("A.Disabled", folder=".Disabled")
    install.add("A.Inner", folder="[组]Farming/Crops/Nested/Inner")
    assert {key: folder.path for key, folder in find_mod_folders(install.mods).items()} == {"a.nested": nested}


def test_links_never_lead_out_of_mods(install, tmp_path):
    outside = tmp_path / "outside"
    outside.mkdir()
    (outside / "manifest.json").write_text('{"UniqueID": "A.Outside"}')
    (outside / "config.json").write_text('{"GateDelay": "private"}')
    folder = install.add("Rakiin.AutomaticGates")
    (folder / "config.json").symlink_to(outside / "config.json")
    (folder / "i18n").symlink_to(outside)
    (folder / "loop").symlink_to(install.mods)
    (install.mods / "Linked").symlink_to(outside)
    assert "private" not in repr(install.start(source_read_depth="deep", mod_whitelist=["Rakiin.AutomaticGates"]))
    assert install.compat.readouts()["automaticGates"] == {"active": True, "gateDelayMs": None}
    assert list(find_mod_folders(install.mods)) == ["rakiin.automaticgates"]


def test_a_bad_or_huge_file_is_named_and_the_rest_is_read(install):
    install.add("A.Big", **{"config.json": "{oops", "README.md": "x " * 600_000, "i18n/zh.json": {"a": "你好"}})
    (mod,) = install.start(source_read_depth="source")
    assert [problem.split()[0] for problem in mod.contents.skipped] == ["config.json", "README.md"]
    assert search.excerpts(mod, "你好", 5) == ["i18n/zh.json: a: 你好"]


def test_the_cache_spares_unchanged_files_and_can_be_turned_off(install, monkeypatch):
    install.add("A.Mod", **{"README.md": "words"})
    first = install.start(source_read_depth="source")
    opened = []
    text = Folder.text
    monkeypatch.setattr(Folder, "text", lambda folder, file: opened.append(file.name) or text(folder, file))
    assert install.start(source_read_depth="source") == first
    assert opened == ["manifest.json"]

    (install.home / CACHE_NAME).write_text("damaged")
    assert install.start(source_read_depth="source") == first
    assert install.start(source_read_depth="source", cache_mod_usage=False) == first
    assert list(install.home.iterdir()) == []


def test_notes_last_only_when_saved_and_a_damaged_file_is_kept(tmp_path):
    Notes(tmp_path).add("a.mod", "forgotten", saved=False)
    for number in range(MAX_NOTES_PER_MOD + 1):
        Notes(tmp_path).add("a.mod", f"note {number}", saved=True)
    assert Notes(tmp_path).read(saved=True) == {"a.mod": [f"note {n}" for n in range(1, MAX_NOTES_PER_MOD + 1)]}

    (tmp_path / NOTES_NAME).write_text('["mine"]')
    with pytest.raises(FileError, match="must look like"):
        Notes(tmp_path).add("a.mod", "new", saved=True)
    assert (tmp_path / NOTES_NAME).read_text() == '["mine"]'


def test_profiles_are_off_by_default_and_overrides_win_either_way(install):
    install.add("pathoschild.AUTOMATE")
    install.add("spacechase0.BiggerBackpack")
    install.start()
    assert install.compat.summary() == NO_PROFILES
    install.config = Config(enable_auto_compat=True)
    assert install.compat.summary() == "Bigger Backpack (超大背包), Automate (自动化机器)"
    overrides = {"Pathoschild.automate": False, "skullcavernelevator": True}
    install.config = Config(enable_auto_compat=True, compat_overrides=overrides)
    assert install.compat.summary() == "Bigger Backpack (超大背包), Skull Cavern Elevator (骷髅电梯)"


def test_custom_bush_is_known_by_its_real_id_and_an_override_of_the_former_one_holds(install):
    install.add("furyx639.CustomBush")
    install.start(enable_auto_compat=True)
    assert install.compat.summary() == "Custom Bush (自定义灌木)"
    install.config = Config(enable_auto_compat=True, compat_overrides={"aedenthorn.CustomBush": False})
    assert install.compat.active_profiles() == []


def test_readouts_follow_the_real_config_keys_with_the_layer_off(install):
    install.add("hawkfalcon.BetterJunimos", **{"config.json": {"JunimoHuts": {"MaxRadius": 14}}})
    install.add("FlyingTNT.ResourceStorage")
    install.add("SkullCavernElevator", **{"config.json": {"ElevatorStep": 5}})
    install.add("LunaticShade.SkillfulClothes", **{"config.json": {"EnableHatEffects": False}})
    fishing = {"EnableAutomationButton": "F5", "CatchTreasureButton": "F6", "ActionIfInventoryFull": "Drop"}
    install.add("ChibiKyu.FishingAssistant2", **{"config.json": fishing})
    install.start()
    readouts = install.compat.readouts()
    assert len(readouts) == 17
    assert {name for name, value in readouts.items() if value is True} == {
        "junimoHelpersActive",
        "resourceStorage",
        "remoteChestAccess",
    }
    assert (readouts["junimoRange"], readouts["moreMonsters"]) == (14, None)
    assert readouts["skullCavernElevator"] == {"active": True, "floorStep": 5, "costPerStep": None}
    assert readouts["skillfulClothes"]["hatEffects"] == "False"
    assert {"toggleKey": "F5", "chestKey": "F6", "autoStopWhenInventoryFull": False}.items() <= readouts[
        "fishingAssistant"
    ].items()

    install.config = Config(mod_blacklist=["hawkfalcon.betterjunimos"])
    assert install.compat.readouts()["junimoRange"] is None


def test_update_keys_become_links():
    manifest = Manifest("A.Mod", "Mod", update_keys=("nexus: 541 @part", "GitHub:a/b", "Nexus:-1", "Chucklefish:1", ""))
    assert manifest.links == ["https://www.nexusmods.com/stardewvalley/mods/541", "https://github.com/a/b"]
    assert (manifest.nexus_id, manifest.nexus_url) == ("541", manifest.links[0])
