import json
import re
import tomllib
from base64 import b64decode
from urllib.parse import parse_qsl, unquote, urlsplit

import pytest

from wheatstook.config import Config, load_config
from wheatstook.connecting import CLIENTS, OPERIT_FILE, instructions
from wheatstook.errors import WheatStookError

URL = "http://127.0.0.1:4000/mcp?tools=chores"


def pasted(text):
    return json.loads(text[text.index("{") :])


def test_each_client_gets_the_configured_port_in_its_own_format():
    def text(client):
        return instructions(client, Config(farmhand_port=4000), None)

    assert pasted(text("cursor")) == {"mcpServers": {"wheatstook": {"url": URL}}}
    assert pasted(text("VSCode")) == {"servers": {"wheatstook": {"type": "http", "url": URL}}}
    assert tomllib.loads(text("codex").partition("\n")[2]) == {"mcp_servers": {"wheatstook": {"url": URL}}}
    assert text("claude-code").endswith(f'wheatstook "{URL}"')
    assert pasted(text("gemini-cli")) == {"mcpServers": {"wheatstook": {"httpUrl": URL}}}
    assert pasted(text("lm-studio")) == {"mcpServers": {"wheatstook": {"url": URL}}}
    assert pasted(text("cline")) == {"mcpServers": {"wheatstook": {"type": "streamableHttp", "url": URL}}}
    assert pasted(text("opencode")) == {"mcp": {"wheatstook": {"type": "remote", "url": URL}}}
    with pytest.raises(WheatStookError, match=re.escape(URL)):
        text("another")


@pytest.mark.parametrize("relay", [False, True])
def test_an_install_link_holds_what_would_be_pasted(relay):
    def link_and_entry(client):
        text = instructions(client, Config(), None, relay=relay)
        (section,) = pasted(text).values()
        return urlsplit(text.split()[1]), section["wheatstook"]

    for client, scheme in (("cursor", "cursor"), ("lm-studio", "lmstudio")):
        link, entry = link_and_entry(client)
        query = dict(parse_qsl(link.query))
        assert (link.scheme, query["name"], json.loads(b64decode(query["config"]))) == (scheme, "wheatstook", entry)
    link, entry = link_and_entry("vscode")
    assert (link.path, json.loads(unquote(link.query))) == ("mcp/install", {"name": "wheatstook", **entry})


def test_any_client_on_this_computer_can_have_the_relay(tmp_path):
    (tmp_path / "runtime.json").write_text('{"executable": "python/python"}')
    for client in set(CLIENTS) - {"operit"}:
        text = instructions(client, Config(), tmp_path, relay=True)
        assert "launch.py" in text and "127.0.0.1" not in text, client
    entry = pasted(instructions("opencode", Config(), tmp_path, relay=True))["mcp"]["wheatstook"]
    assert (entry["type"], entry["command"][-3:]) == ("local", ["mcp", "--tools", "chores"])


def test_operit_gets_a_lasting_token_that_is_never_shown(tmp_path):
    (tmp_path / "config.json").write_text('\ufeff{"farmhandport": 4000, "_note": "mine",}', encoding="utf-8")
    shown = instructions("operit", Config(), tmp_path, "192.168.1.20")
    config, problems = load_config(tmp_path)
    assert (config.bind_address, problems) == ("0.0.0.0", [])
    assert len(config.access_token) >= 32
    assert config.access_token not in shown
    assert pasted((tmp_path / OPERIT_FILE).read_text())["mcpServers"]["wheatstook"] == {
        "type": "streamable_http",
        "url": "http://192.168.1.20:4000/mcp?tools=chores",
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
    assert sandbox.urls["mcp"] in shown
    assert "launch.py" in shown
    assert load_config(sandbox.home)[0].bind_address == "localhost"
