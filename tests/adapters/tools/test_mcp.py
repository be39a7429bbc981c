"""Through the official client, in the handshake revision and the stateless one."""

import asyncio
import json

import mcp
import pytest
from mcp_types import Implementation

from tests.adapters.rig import until
from wheatstook.adapters.server import limits
from wheatstook.adapters.tools import mcp_server, sets

pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(params=["legacy", "auto"])
def connect(request, rig):
    def client(query="", name="tester"):
        return mcp.Client(
            f"{rig.url}/mcp{query}", mode=request.param, client_info=Implementation(name=name, version="1")
        )

    client.is_stateless = request.param == "auto"
    return client


async def test_it_introduces_the_game_and_lists_the_chosen_set(rig, connect):
    async with connect() as client:
        assert (client.protocol_version >= "2026") == connect.is_stateless
        assert "@ you" in client.instructions
        assert "Parsnip" in client.instructions
        assert [tool.name for tool in (await client.list_tools()).tools] == list(sets.tool_set("default"))
    rig.configure(tool_set="wheatstook")
    for query, name in (("", "wheatstook"), ("?tools=bridge", "bridge"), ("?tools=cheats", "cheats")):
        async with connect(query) as client:
            assert [tool.name for tool in (await client.list_tools()).tools] == list(sets.tool_set(name))


async def test_results_are_structured_and_failures_are_errors(rig, connect):
    async with connect() as client:
        result = await client.call_tool("tally", {"step_size": 2})
        assert not result.is_error
        assert result.content[0].text == "Tallied 2."
        assert result.structured_content == {"status": "done", "message": "Tallied 2.", "data": {"new_total": 2}}
        for name, arguments, start in (
            ("taly", {}, "Unknown tool"),
            ("tally", {"step": 1}, "Invalid arguments"),
            ("explode", {}, "Rejected: explode failed"),
        ):
            result = await client.call_tool(name, arguments)
            assert result.is_error
            assert result.content[0].text.startswith(start)
    assert rig.tallied == 2


async def test_a_long_job_reports_progress_then_gives_a_handle_and_names_its_holder(rig, connect, monkeypatch):
    monkeypatch.setattr(limits, "TOOL_SECONDS", 0.4)
    monkeypatch.setattr(mcp_server, "_PROGRESS_SECONDS", 0.05)
    reports = []

    async def note(progress, total, message):
        reports.append(message)

    async with connect() as client, connect(name="rival") as rival:
        result = await client.call_tool("toil", {}, progress_callback=note)
        job = rig.holder().id
        assert not result.is_error
        assert (result.structured_content["status"], result.structured_content["job"]) == ("running", job)
        assert reports[-1] == f"Job {job} (toil) is still running: rows 1."
        refusal = await rival.call_tool("tally", {})
        assert refusal.is_error
        assert "tester" in refusal.content[0].text


async def test_cancelling_a_call_cancels_its_job(rig, connect):
    async with connect() as client:
        calling = asyncio.create_task(client.call_tool("toil", {}))
        ticket = await asyncio.to_thread(rig.holder)
        calling.cancel()
        await asyncio.to_thread(until, lambda: ticket.state == "cancelled")
        assert not (await client.call_tool("tally", {})).is_error


async def test_each_client_hears_each_event_once(rig, connect):
    async with connect() as first, connect(name="second") as second:
        for client in (first, second):
            await client.call_tool("echo", {})
        rig.session.events.add("late", "It is midnight.")
        for client in (first, second):
            result = await client.call_tool("echo", {"text": "hi"})
            assert result.content[0].text == "hi\n[late] It is midnight."
            assert result.structured_content["events"] == [{"kind": "late", "text": "It is midnight."}]
            assert (await client.call_tool("echo", {"text": "hi"})).content[0].text == "hi"


async def test_a_huge_result_is_cut_to_the_limit_and_says_so(connect):
    async with connect() as client:
        result = await client.call_tool("echo", {"text": '防风草"\n' * 100, "times": 500})
    assert 4000 < len(result.model_dump_json(by_alias=True, exclude_none=True).encode()) <= limits.RESULT_BYTES
    assert "16000" in result.structured_content["data"]["truncated"]


async def test_a_request_id_in_the_metadata_does_not_act_twice(rig, connect):
    async with connect() as client:
        for _ in range(2):
            await client.call_tool("tally", {}, meta={mcp_server.REQUEST_ID_KEY: "once"})
    assert rig.tallied == 1


async def test_a_restarted_client_is_not_mistaken_for_a_repeat(rig, connect):
    for _ in range(2):
        async with connect() as client:
            await client.call_tool("tally", {})
    assert rig.tallied == 2


async def test_the_wheatstook_set_answers_with_route_json_and_a_png(rig, connect):
    rig.configure(state_output="image")
    rig.session.events.add("chat", "Ann: hello", sender="Ann", message="hello")
    async with connect("?tools=wheatstook") as client:
        text, image = (await client.call_tool("ctx", {"radius": 3, "unknown": 1})).content
        assert json.loads(text.text)["center"] == {"x": 40, "y": 40}
        assert (image.mime_type, image.data[:8]) == ("image/png", "iVBORw0K")
        for expected in ([{"sender": "Ann", "message": "hello"}], []):
            assert json.loads((await client.call_tool("read_ingame", {})).content[0].text)["messages"] == expected


def test_a_json_rpc_id_repeated_in_a_session_does_not_act_twice(rig):
    def post(method, request_id, params):
        return rig.http.post(
            "/mcp", headers=headers, json={"jsonrpc": "2.0", **request_id, "method": method, "params": params}
        )

    headers = {"accept": "application/json, text/event-stream"}
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "raw", "version": "1"}}
    headers["mcp-session-id"] = post("initialize", {"id": 0}, hello).headers["mcp-session-id"]
    post("notifications/initialized", {}, {})
    for request_id, total in ((1, 1), (1, 1), (2, 2)):
        assert f"Tallied {total}." in post("tools/call", {"id": request_id}, {"name": "tally"}).text


def test_a_bad_set_or_body_gets_a_json_rpc_error(rig):
    assert "default, cheats" in rig.http.post("/mcp?tools=all", json={}).json()["error"]["message"]
    assert rig.http.post("/mcp", content="[" * 100).json()["error"]["code"] == -32700
