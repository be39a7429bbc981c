"""Through the official client, in the handshake revision and the stateless one."""

import asyncio
import json

import mcp
import pytest
from mcp.shared.exceptions import MCPError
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
        assert "briefing" in client.instructions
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


async def test_lines_that_do_not_fit_ride_on_later_results(rig, connect):
    lines = [f"Ann: {number} " + "防风草" * 150 for number in range(21)]
    async with connect() as client:
        await client.call_tool("echo", {})
        for line in lines:
            rig.session.events.add("chat", line, sender="Ann", message=line)
        heard = []
        while events := (await client.call_tool("echo", {})).structured_content.get("events"):
            heard += [event["text"] for event in events if event["kind"] == "chat"]
        assert heard == lines
        heard = []
        while messages := (await client.call_tool("read_ingame", {})).structured_content["data"]["messages"]:
            heard += [message["message"] for message in messages]
        assert heard == lines


async def test_a_new_client_hears_only_the_lines_that_nobody_has_had_with_their_time(rig, connect):
    async with connect() as first, connect(name="second") as second:
        rig.session.events.add("chat", "Ann: heard")
        assert "Ann: heard" in (await first.call_tool("echo", {})).content[0].text
        rig.session.events.add("chat", "Ann: missed")
        rig.become(clock=rig.session.status.clock._replace(time=1200))
        (event,) = (await second.call_tool("echo", {})).structured_content["events"]
    assert event["text"] == "Ann: missed (said on spring 1 at 6:10 AM)"


async def test_prompts_take_the_players_wishes(connect):
    async with connect() as client:
        names = [prompt.name for prompt in (await client.list_prompts()).prompts]
        assert names == ["play_a_day", "be_my_farmhand", "plan_the_season"]
        (plain,) = (await client.get_prompt("play_a_day")).messages
        (message,) = (await client.get_prompt("play_a_day", {"wishes": "多种{草莓}"})).messages
        assert message.content.text == f"{plain.content.text}\n\nMy wishes: 多种{{草莓}}"
        with pytest.raises(MCPError, match="Unknown prompt"):
            await client.get_prompt("nothing")
    async with connect("?tools=bridge") as client:
        assert (await client.list_prompts()).prompts == []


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
        look = await client.call_tool("ctx", {"radius": 3, "unknown": 1})
        # A client that shows only the structure would lose the image.
        assert look.structured_content is None
        text, image = look.content
        assert json.loads(text.text)["center"] == {"x": 40, "y": 40}
        assert (image.mime_type, image.data[:8]) == ("image/png", "iVBORw0K")
        for expected in ([{"sender": "Ann", "message": "hello"}], []):
            assert json.loads((await client.call_tool("read_ingame", {})).content[0].text)["messages"] == expected


def post(rig, headers, method, params, **request_id):
    return rig.http.post(
        "/mcp", headers=headers, json={"jsonrpc": "2.0", **request_id, "method": method, "params": params}
    )


def begin_session(rig):
    """Gives the headers for the requests that follow."""
    headers = {"accept": "application/json, text/event-stream"}
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "raw", "version": "1"}}
    headers["mcp-session-id"] = post(rig, headers, "initialize", hello, id=0).headers["mcp-session-id"]
    post(rig, headers, "notifications/initialized", {})
    return headers


def test_a_json_rpc_id_repeated_in_a_session_does_not_act_twice(rig):
    headers = begin_session(rig)
    for request_id, total, is_repeat in ((1, 1, False), (1, 1, True), (2, 2, False)):
        text = post(rig, headers, "tools/call", {"name": "tally"}, id=request_id).text
        assert f"Tallied {total}." in text
        assert ("Not done again" in text) == is_repeat


def test_quitting_is_quiet_while_a_client_holds_the_event_stream(rig, caplog):
    with rig.http.stream("GET", "/mcp", headers=begin_session(rig)) as stream:
        assert stream.status_code == 200
        rig.quit()
    assert caplog.messages == []


def test_a_client_or_a_browser_at_the_wrong_path_is_pointed_on(rig):
    for method, path in (("POST", "/"), ("POST", "/sse"), ("GET", "/sse")):
        reply = rig.http.request(method, path, json={"jsonrpc": "2.0", "id": 0, "method": "initialize"})
        assert reply.status_code == 404
        assert "MCP is at /mcp" in reply.json()["error"]
    assert rig.http.get("/", headers={"accept": "text/html,*/*"}).headers["location"] == "/view"


def test_a_bad_set_or_body_gets_a_json_rpc_error(rig):
    assert "default, chores, cheats" in rig.http.post("/mcp?tools=all", json={}).json()["error"]["message"]
    assert rig.http.post("/mcp", content="[" * 100).json()["error"]["code"] == -32700
