import json
from pathlib import Path

import pytest

from wheatstook.companion.setting_groups import GROUPS
from wheatstook.config import CAUTIOUS, KEYS, Config, ConfigError, load_config, save_config
from wheatstook.files import FileError
from wheatstook.languages import phrase

ROOT = Path(__file__).parent.parent


def load(folder, text, encoding="utf-8"):
    (folder / "config.json").write_bytes(text.encode(encoding))
    return load_config(folder)


def test_defaults_are_written_when_absent(tmp_path):
    assert load_config(tmp_path) == (Config(), [])
    written = json.loads((tmp_path / "config.json").read_text("utf-8"))
    assert list(written) == list(KEYS.values())
    assert (written["HostPort"], written["FarmhandPort"], written["WebSocketPort"]) == (58331, 58332, 8765)


def test_the_example_holds_every_default_under_its_comment():
    defaults = Config().model_dump(mode="json")
    expected = {}
    for name, key in KEYS.items():
        explanation = phrase("setting_explanations", name)
        expected |= {f"_说明_{key}": f"{explanation.chinese} | {explanation.english}", key: defaults[name]}
    assert json.loads((ROOT / "config.example.json").read_text("utf-8")) == expected


def test_every_setting_is_in_one_group_of_the_menu():
    assert sorted(name for group in GROUPS.values() for name in group) == sorted(KEYS)


def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path):
    text = '{\r\n// mine\r\n"hostport": "5000", "READWINDOW": " Explore", "operitWebChatId": 7,\r\n'
    text += '"compatOverrides": null, "_note": 1, "holdClock": "False", "operitWebToken": "abc ",}'
    expected = Config(
        host_port=5000, read_window="explore", operit_web_chat_id="7", hold_clock=False, operit_web_token="abc"
    )
    assert load(tmp_path, text, "utf-8-sig") == (expected, [])


@pytest.mark.parametrize(
    ("key", "value", "allowed"),
    [
        ("HostPort", "70000", "1 to 65535"),
        ("HostPort", "true", "1 to 65535"),
        ("chunkSize", "NaN", "1 to 61"),
        ("stateOutput", '"auto"', "text, image"),
        ("holdClock", '"maybe"', "true or false"),
        ("bindAddress", '"my pc"', "IP address"),
        ("modWhitelist", "3", "list"),
        ("operitForwardFormat", '"{msg}"', "{message}"),
    ],
)
def test_a_bad_value_is_named_and_only_it_falls_back(tmp_path, key, value, allowed):
    config, (problem,) = load(tmp_path, f'{{"{key}": {value}, "energyReserve": 30}}')
    assert config == Config(energy_reserve=30)
    assert key in problem
    assert allowed in problem


def test_misspelt_and_repeated_keys_are_reported(tmp_path):
    config, problems = load(tmp_path, '{"holdClok": false, "chunkSize": 3, "ChunkSize": 7}')
    assert config == Config(chunk_size=7)
    assert "Did you mean holdClock?" in problems[0]
    assert "set twice" in problems[1]


@pytest.mark.parametrize(
    "text",
    [
        '{"accessToken": "hush令牌"}',
        '{"accessToken": "hush" "a": 1}',
        '{"accessToken": hush}',
        '{"llmBaseUrl": "sk-hush"}',
    ],
)
def test_problems_never_quote_a_token(tmp_path, text):
    (problem,) = load(tmp_path, text)[1]
    assert "hush" not in problem + repr(Config(access_token="hush"))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{\n"a": 1,\n"b": 2\n"c": 3}', "line 4"),
        (b"[1]", "one object"),
        (b'{"allowCheats": False}', "line 1"),
        ('{"Mode": "中文"}'.encode("gbk"), "UTF-8"),
        ("{}".encode("utf-16"), "UTF-8"),
        (b"[" * 5000, "nested"),
    ],
)
def test_an_unreadable_file_names_the_cause_and_is_never_overwritten(tmp_path, content, cause):
    (tmp_path / "config.json").write_bytes(content)
    config, (problem,) = load_config(tmp_path)
    assert dict(config) == dict(Config().changed(CAUTIOUS))
    assert (config.allow_cheats, config.dialogue_choice_mode, config.profession_mode) == (False, "off", "off")
    assert cause in problem
    assert cause in config.unreadable
    with pytest.raises(FileError):
        save_config(tmp_path, {"chunk_size": 3})
    assert (tmp_path / "config.json").read_bytes() == content


def test_an_empty_file_allows_no_cheats_even_once_the_menu_has_filled_it(tmp_path):
    config, (problem,) = load(tmp_path, " \n")
    assert (config.allow_cheats, "is empty" in problem) == (False, True)
    assert not save_config(tmp_path, {"chunk_size": 3}).allow_cheats


def test_a_permission_that_cannot_be_read_is_off(tmp_path):
    config, problems = load(tmp_path, '{"allowCheats": "否", "dialogueChoiceMode": "none"}')
    assert (config, len(problems)) == (Config(allow_cheats=False, dialogue_choice_mode="off"), 2)


def test_placeholders_mean_unset(tmp_path):
    example = {
        "OperitBridgeToken": "<你的共享 token>",
        "OperitBridgeUrl": "http://<ip>:8000",
        "operitWebChatId": "<chat id>",
        "llmApiKey": " <your key> ",
        "HostPort": "<port>",
        "modBlacklist": ["<UniqueID>"],
        "operitForwardFormat": "<{message}>",
        "llmPersona": "I <3 you >_<",
    }
    expected = Config(operit_forward_format="<{message}>", llm_persona="I <3 you >_<")
    assert load(tmp_path, json.dumps(example)) == (expected, [])


def test_saving_keeps_everything_else(tmp_path):
    original = '{"_说明_x": "注释", "CHUNKSIZE": 3, "future": [1], "HostPort": "bad" /* mine */}'
    load(tmp_path, original)
    assert save_config(tmp_path, {"chunk_size": 9, "allowed_hosts": ["pc"]}) == Config(
        chunk_size=9, allowed_hosts=("pc",)
    )
    saved = json.loads((tmp_path / "config.json").read_text("utf-8"))
    assert saved == {"_说明_x": "注释", "CHUNKSIZE": 9, "future": [1], "HostPort": "bad", "allowedHosts": ["pc"]}
    assert (tmp_path / "config.json.bak").read_text("utf-8") == original


def test_a_bad_value_is_not_saved(tmp_path):
    with pytest.raises(ConfigError, match="chunkSize"):
        save_config(tmp_path, {"chunk_size": 0})
    assert not (tmp_path / "config.json").exists()


def test_the_manual_gives_every_key_its_default():
    manual = (ROOT / "docs/config.md").read_text("utf-8")
    defaults = Config().model_dump(mode="json", by_alias=True)
    rows = [f"| `{key}` | `{json.dumps(value, ensure_ascii=False)}` |" for key, value in defaults.items()]
    assert [row for row in rows if row not in manual] == []


def test_a_setting_spelt_as_in_the_file_is_pointed_to_its_python_name(tmp_path):
    with pytest.raises(ConfigError, match="In Python it is llm_model"):
        save_config(tmp_path, {"llmModel": "small"})
    assert list(tmp_path.iterdir()) == []
