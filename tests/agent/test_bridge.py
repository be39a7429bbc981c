import asyncio
import json
import os
import queue
import signal
import subprocess
import sys
import threading
import tomllib
from contextlib import contextmanager

import httpx
import pytest
from mcp import Client, StdioServerParameters
from websockets.sync.server import serve

from wheatstook.cli import bridge, go_server
from wheatstook.errors import WheatStookError
from wheatstook.sandbox.ports import free_ports
from wheatstook.toolchain.sources import SOURCES

MODULE = ["-m", "stardew_bridge.cli"]


@contextmanager
def serving(sandbox, *words):
    (port,) = free_ports(1)
    command = [sys.executable, *MODULE, *words, "--http-port", str(port)]
    environment = os.environ | {"STARDEW_WS_URL": sandbox.urls["websocket"]}
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert any("Serving" in line for line in process.stderr)
            yield f"http://127.0.0.1:{port}"
            process.send_signal(signal.SIGINT)
            assert process.wait(20) == 130
        finally:
            process.kill()


def turn_left(server):
    async def use():
        async with Client(server) as client:
            names = [tool.name for tool in (await client.list_tools()).tools]
            assert client.server_info.name == "stardew-bridge"
            await client.call_tool("face_direction", {"direction": "left"})
            return names

    return asyncio.run(use())


def test_tools_needs_no_game(capsys):
    assert bridge.main(["--mode", "tools"]) == 0
    names = [tool["function"]["name"] for tool in json.loads(capsys.readouterr().out)]
    assert (len(names), names) == (56, sorted(names))


@pytest.mark.parametrize(
    ("go_words", "words"),
    [
        (["-auto=false"], ["--no-auto"]),
        (["-auto", "-goal", "Chop 50 wood"], ["--goal", "Chop 50 wood"]),
        (["--url=ws://localhost:1/game", "-auto=true", "-v"], ["--ws-url", "ws://localhost:1/game", "-v"]),
        (["-url", "ws://localhost:1/game", "--model", "x"], ["--ws-url", "ws://localhost:1/game", "--model", "x"]),
    ],
)
def test_the_go_servers_flags_mean_the_same(go_words, words):
    parser = bridge.build_parser()
    assert parser.parse_args(go_server.translated(go_words)) == parser.parse_args(words)


def test_the_commands_and_extras_in_its_instructions_exist():
    project = tomllib.loads((SOURCES / "pyproject.toml").read_text("utf-8"))["project"]
    assert {"mcp", "tests"} <= project["optional-dependencies"].keys()
    assert project["scripts"]["stardew-mcp"] == f"{go_server.__name__}:main"


def test_http_mode(sandbox):
    with serving(sandbox, "--mode", "http") as url, httpx.Client(base_url=url, trust_env=False) as http:
        assert len(http.get("/v1/tools/?x=1").json()["data"]) == 56
        reply = http.post("/v1/tool", json={"name": "face_direction", "arguments": {"direction": "up"}}).json()
        assert (reply["name"], sandbox.read("Game1.player.FacingDirection")) == ("face_direction", 0)
        assert http.post("/v1/tool", json={"name": "nothing"}).json()["result"].startswith("Unknown tool")
        assert http.post("/v1/tool", content="{").status_code == 400
        for method, path in (("GET", "/state"), ("GET", "/v1/tool"), ("POST", "/v1/tools")):
            missing = http.request(method, path)
            assert (missing.status_code, missing.json()["error"]) == (404, "not found")
        assert http.get("/v1/tools", headers={"Origin": "https://example.com"}).status_code == 403


def test_mcp_mode_over_http(sandbox):
    with serving(sandbox, "--mode", "mcp", "--mcp-transport", "http") as url:
        assert len(turn_left(f"{url}/mcp")) == 56
    assert sandbox.read("Game1.player.FacingDirection") == 3


def test_mcp_mode_over_stdio(sandbox):
    words = [*MODULE, "--mode", "mcp", "--ws-url", sandbox.urls["websocket"]]
    assert len(turn_left(StdioServerParameters(command=sys.executable, args=words))) == 56
    assert sandbox.read("Game1.player.FacingDirection") == 3


def test_agent_mode_is_the_default_and_does_not_cheat(sandbox, model):
    model.calls("face_direction", {"direction": "right"})
    words = [*MODULE, "--ws-url", sandbox.urls["websocket"], "--llm-base-url", model.url, "--llm-api-key", "key"]
    assert subprocess.run([sys.executable, *words, "--model", "small"]).returncode == 0
    assert sandbox.read("Game1.player.FacingDirection") == 1
    assert (model.requests[0]["model"], "cheat" in model.last_told(0)) == ("small", False)


@contextmanager
def pretend_game(handler):
    with serve(handler, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"ws://127.0.0.1:{server.socket.getsockname()[1]}/game"


def test_pings_and_reconnects(monkeypatch):
    monkeypatch.setattr(bridge, "PING_SECONDS", 0.2)
    monkeypatch.setattr(bridge, "RECONNECT_SECONDS", 0.01)
    heard, ports = queue.SimpleQueue(), [1001]

    def hang_up_after_one_ping(socket):
        socket.send(json.dumps({"type": "state", "data": {"httpPort": ports.pop() if ports else 1002}}))
        heard.put(json.loads(socket.recv())["type"])

    with pretend_game(hang_up_after_one_ping) as url, bridge.Watch(url, "") as watch:
        assert [heard.get(timeout=20), heard.get(timeout=20)] == ["ping", "ping"]
        assert watch.http_url() == "http://127.0.0.1:1002"


def test_names_the_older_mod_when_that_holds_the_port():
    with (
        pretend_game(lambda socket: socket.send('{"type": "state", "data": {}}')) as url,
        bridge.Watch(url, "") as watch,
        pytest.raises(WheatStookError, match="Stardew MCP Bridge"),
    ):
        watch.http_url()
