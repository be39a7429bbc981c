import json

from tests.companion.helpers import configure, install_config_menu, say, sees
from wheatstook.client import Client, ClientError
from wheatstook.config import KEYS
from wheatstook.sandbox.ports import free_ports


def saved(game):
    return json.loads((game.home / "config.json").read_text("utf-8"))


def page(game):
    return {row["key"] or row["label"]: row for row in game.control("config_menu")}


def test_options_are_grouped_translated_and_bounded(game):
    rows = page(game)
    assert set(KEYS.values()) - rows.keys() == {"Mode", "compatOverrides", "llmExtraBody"}
    assert rows["Keys"]["kind"] == "title"
    assert (rows["chunkSize"]["allowed"], rows["stateOutput"]["allowed"]) == ([1, 61], ["text", "image"])
    assert (rows["keybindStop"]["kind"], rows["keybindStop"]["value"]) == ("keys", "F9")
    game.write("LocalizedContentManager.CurrentLanguageCode", "zh")
    assert page(game)["chunkSize"]["label"] == "区块大小"


def test_saving_applies_at_once_and_keeps_the_rest_of_the_file(game):
    game.until(lambda: saved(game)["chunkSize"] == 5)
    edited = saved(game) | {"_说明_mine": "我的注释", "futureKey": [1]}
    (game.home / "config.json").write_text(json.dumps(edited))
    configure(game, chunkSize=9, modBlacklist="A.B， C.D")
    assert game.client.request("/state")["chunk"]["size"] == 9
    game.until(lambda: saved(game)["chunkSize"] == 9)
    assert saved(game) == edited | {"chunkSize": 9, "modBlacklist": ["A.B", "C.D"]}
    del edited["futureKey"]
    (game.home / "config.json").write_text(json.dumps(edited))


def test_a_new_port_is_served_without_a_restart(game):
    (port,) = free_ports(1)
    configure(game, FarmhandPort=port)

    def status():
        try:
            return Client(f"http://127.0.0.1:{port}").request("/status")
        except ClientError:
            return None

    assert game.until(status)["port"] == port


def test_a_bad_value_is_explained_and_the_others_are_saved(game):
    configure(game, HostPort=0, energyReserve=25)
    sees(game, "HostPort cannot be 0")
    game.until(lambda: saved(game)["energyReserve"] == 25)
    assert saved(game)["HostPort"] != 0


def test_tokens_are_hidden_and_survive_a_reset(game):
    configure(game, operitWebToken="hush", chunkSize=9)
    assert "hush" not in json.dumps(page(game))
    ports = {key: str(row["value"]) for key, row in page(game).items() if key.endswith("Port")}
    game.control("save_config_menu", values=ports, reset=True)
    assert page(game)["chunkSize"]["value"] == 5
    game.until(lambda: (saved(game)["chunkSize"], saved(game)["operitWebToken"]) == (5, "hush"))


def test_another_interface_and_a_bad_key_are_each_logged_once_and_the_mod_carries_on(start_sandbox, tmp_path):
    game = start_sandbox(
        mods=install_config_menu(tmp_path),
        environment={"SANDBOX_OTHER_CONFIG_MENU": "1"},
        config={"keybind_chat_panel": "Ctrl + 键"},
    )
    say(game, "anyone?")
    sees(game, "No AI is listening")
    assert game.control("config_menu") == []
    assert str(game.log).count("Generic Mod Config Menu is not supported") == 1
    assert str(game.log).count("keybindChatPanel: ") == 1
    assert game.log.errors() == []


def test_cheats_are_off_while_the_file_cannot_be_read_and_the_panel_says_why(start_sandbox, tmp_path):
    (tmp_path / "config.json").write_bytes('{"Mode": "中文", "allowCheats": false}'.encode("gbk"))
    game = start_sandbox(home=tmp_path, free_ports=False, mods=install_config_menu(tmp_path / "mods"))
    sees(game, "config.json is not UTF-8 text.")
    sees(game, "with cheats and automatic answers off.")
    assert page(game)["allowCheats"]["value"] is False
    (tmp_path / "config.json").write_text('{"allowCheats": true}')
    game.until(lambda: page(game)["allowCheats"]["value"])
