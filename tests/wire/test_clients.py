"""Whole clients against the sandbox: the tool sets over MCP, the co-op handover, and quitting."""

import asyncio
import base64
import json
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import mcp
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.adapters.rig import is_listening, receive, send_command
from tests.wire.cases_basics import position, stand_in_the_field
from tests.wire.test_arguments import impatience
from wheatstook.agent.player import playing
from wheatstook.client import Client

WORDS = {
    "direction": "up",
    "target_type": "debris",
    "season": "fall",
    "skill": "farming",
    "key": "escape",
    "op": "inspect",
    "oreType": "copper",
}


def over_mcp(sandbox, query, work):
    async def run():
        async with mcp.Client(sandbox.urls["mcp"] + query) as client:
            await work(client)

    asyncio.run(run())


def test_the_map_comes_as_a_png_on_request(sandbox):
    async def look(client):
        assert len((await client.call_tool("get_surroundings", {})).content) == 1
        text, image = (await client.call_tool("get_surroundings", {"image": True})).content
        assert "white you" in text.text
        assert base64.b64decode(image.data).startswith(b"\x89PNG")

    over_mcp(sandbox, "", look)


def test_the_older_sets_act_under_their_own_argument_names(sandbox):
    async def as_the_bridge(client):
        assert (await client.call_tool("cheat_add_item", {"itemId": "(O)388"})).content[0].text.startswith("Rejected: ")
        await client.call_tool("cheat_mode_enable", {})
        await client.call_tool("cheat_add_item", {"itemId": "(O)388", "count": 3, "unknown": 1})

    async def as_wheatstook(client):
        reply = json.loads((await client.call_tool("move_to", {"x": 12, "y": 20})).content[0].text)
        assert (reply["ok"], reply["steps"]) == (True, 2)

    stand_in_the_field(sandbox)
    over_mcp(sandbox, "?tools=bridge", as_the_bridge)
    over_mcp(sandbox, "?tools=wheatstook", as_wheatstook)
    assert sandbox.control("inventory")["Wood"] == 3
    assert position(sandbox) == (12, 20)


@pytest.mark.parametrize("tool_set", ["bridge", "wheatstook"])
def test_each_older_tool_accepts_the_arguments_that_it_requires(start_sandbox, tool_set):
    sandbox = start_sandbox()
    numbers = {"time": 700, "x": 10, "y": 20}

    async def call_each(client):
        for tool in (await client.list_tools()).tools:
            schema = tool.input_schema
            arguments = {
                name: WORDS.get(name, "Farm")
                if schema["properties"][name]["type"] == "string"
                else numbers.get(name, 1)
                for name in schema.get("required", ())
            }
            result = await client.call_tool(tool.name, arguments)
            text = result.content[0].text
            assert result.structured_content["status"] != "failed", text
            assert not any(fault in text for fault in ("Invalid", "Missing", "Unknown")), (tool.name, text)

    with impatience(sandbox):
        over_mcp(sandbox, f"?tools={tool_set}", call_each)


def start_a_slow_walk(sandbox, websocket):
    stand_in_the_field(sandbox)
    sandbox.control("pace", speed=1)
    send_command(websocket, "move_to", x=60, y=20)
    sandbox.until(lambda: position(sandbox) != (10, 20))


@pytest.mark.parametrize(("action", "params"), [("stop", {}), ("move_to", {"x": 10, "y": 22})])
def test_a_walk_that_is_stopped_or_replaced_is_answered(sandbox, action, params):
    with connect(sandbox.urls["websocket"], proxy=None) as websocket:
        start_a_slow_walk(sandbox, websocket)
        send_command(websocket, action, "2", **params)
        responses = [receive(websocket, "response") for _ in range(2)]
    assert {each["id"]: each["success"] for each in responses} == {"1": False, "2": True}


def test_stop_interrupts_swings(sandbox):
    stand_in_the_field(sandbox)
    sandbox.act("select_item", name="Pickaxe")
    sandbox.control("pace", speed=1)
    with connect(sandbox.urls["websocket"], proxy=None) as websocket:
        send_command(websocket, "use_tool_repeat", count=100)
        sandbox.until(lambda: sandbox.read("Game1.player.Stamina") < 270)
        sandbox.act("stop")
        assert "Stopped" in receive(websocket, "response")["message"]
    sandbox.step(600)
    assert sandbox.read("Game1.player.Stamina") > 200


def test_hosting_mid_walk_stops_the_farmer_and_gives_up_the_ports(sandbox):
    ports = [urlsplit(sandbox.urls[name]).port for name in ("http", "websocket")]
    with connect(sandbox.urls["websocket"], proxy=None) as websocket:
        start_a_slow_walk(sandbox, websocket)
        sandbox.write("Game1.multiplayerMode", 2)
        assert receive(websocket, "response")["success"] is False
        with pytest.raises(ConnectionClosed):
            receive(websocket, "response")
    sandbox.until(lambda: not any(map(is_listening, ports)))
    stopped_at = position(sandbox)
    sandbox.step(60)
    assert position(sandbox) == stopped_at
    host = Client(sandbox.urls["host"])
    assert host.request("/state")["player"]["x"] == stopped_at[0]
    assert host.request("/chat/push", {"message": "Hello"})["ok"]
    assert not host.request("/move", {"x": 10, "y": 20})["ok"]


def test_quitting_with_clients_connected_answers_each_and_exits_cleanly(start_sandbox):
    sandbox = start_sandbox()
    with connect(sandbox.urls["websocket"], proxy=None) as websocket, ThreadPoolExecutor() as pool:
        start_a_slow_walk(sandbox, websocket)
        waiting = pool.submit(sandbox.act, "wait")
        sandbox.until(lambda: sandbox.client.request("/jobs")["jobs"][0]["action"] == "wait")
        assert sandbox.stop() == 0
        assert "quitting" in receive(websocket, "response")["message"]
        assert waiting.result().status == "cancelled"
    assert not sandbox.log.errors()


def test_the_older_bridges_keybind_tool_gives_keys_as_a_list(sandbox):
    with playing(f"{sandbox.urls['mcp']}?tools=wheatstook") as player:
        (row,) = player.call("keybind", mod="wheatstook", query="chat panel").data["data"]
    assert (row["keys"], row["keychain"]) == (["OemTilde"], "OemTilde")
