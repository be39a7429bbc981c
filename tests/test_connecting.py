import json
import tomllib

import pytest

from wheatstook.config import Config, load_config
from wheatstook.connecting import OPERIT_FILE, instructions
from wheatstook.errors import WheatStookError

URL = "http://127.0.0.1:4000/mcp"


def pasted(text):
    return json.loads(text[text.index("{") :])


def test_each_client_gets_the_configured_port_in_its_own_format():
    def text(client):
        return instructions(client, Config(farmhand_port=4000), None)

    assert pasted(text("cursor")) == {"mcpServers": {"wheatstook": {"url": URL}}}
    assert pasted(text("VSCode")) == {"servers": {"wheatstook": {"type": "http", "url": URL}}}
    assert tomllib.loads(text("codex").partition("\n")[2]) == {"mcp_servers": {"wheatstook": {"url": URL}}}
    assert text("claude-code").endswith(f"wheatstook {URL}")
    with pytest.raises(WheatStookError, match=URL):
        text("another")


def test_operit_gets_a_lasting_token_that_is_never_shown(tmp_path):
    (tmp_path / "config.json").write_text('\ufeff{"farmhandport": 4000, "_note": "mine",}', encoding="utf-8")
    shown = instructions("operit", Config(), tmp_path, "192.168.1.20")
    config, problems = load_config(tmp_path)
    assert (config.bind_address, problems) == ("0.0.0.0", [])
    assert len(config.access_token) >= 32
    assert config.access_token not in shown
    assert pasted((tmp_path / OPERIT_FILE).read_text())["mcpServers"]["wheatstook"] == {
        "type": "streamable_http",
        "url": "http://192.168.1.20:4000/mcp",
        "headers": {"Authorization": f"Bearer {config.access_token}"},
    }
    instructions("operit", Config(), tmp_path, "192.168.1.20")
    assert load_config(tmp_path)[0] == config
    assert "mine" in (tmp_path / "config.json").read_text()


def test_an_unreadable_config_is_not_overwritten(tmp_path):
    (tmp_path / "config.json").write_text("{oops")
    with pytest.raises(WheatStookError, match="not valid JSON"):
        instructions("operit", Config(), tmp_path, "192.168.1.20")
    assert (tmp_path / "config.json").read_text() == "{oops"


def test_the_console_shows_every_local_client_and_opens_nothing(sandbox):
    shown = sandbox.console("wheatstook_connect")
    assert f"wheatstook {sandbox.urls['mcp']}" in shown
    assert "launch.py" in shown
    assert load_config(sandbox.home)[0].bind_address == "localhost"
