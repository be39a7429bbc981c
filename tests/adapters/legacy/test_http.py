"""The envelope of the routes, the OpenAI-style routes and the Python client."""

import pytest

from wheatstook.adapters.legacy.http import table
from wheatstook.adapters.server import limits
from wheatstook.adapters.tools import sets
from wheatstook.client import Client, ClientError


@pytest.fixture(autouse=True)
def routes(request):
    async def loose(call, number: int, text: str = "", flag: bool = False):
        return {"values": [number, text, flag]}

    async def toil(call):
        return await call.queue("toil")

    async def broken(call):
        raise RuntimeError("boom")

    for handler in (loose, toil, broken):
        path = f"/{handler.__name__}"
        table.post(path)(handler)
        request.addfinalizer(lambda path=path: table.ROUTES.remove(("POST", path)))


def test_values_are_as_loose_as_the_original_whatever_the_content_type(rig):
    for body, values in (
        ('{"number": "5", "text": 0, "flag": "true", "other": 1}', [5, "0", True]),
        ('\ufeff{"number": 2.5, "text": null, "flag": 7}', [2, "", True]),
        ('{"number": 3.5, "text": "麦"}', [4, "麦", False]),
    ):
        reply = rig.http.post("/loose", content=body, headers={"content-type": "application/x-www-form-urlencoded"})
        assert reply.json() == {"ok": True, "values": values, "timeOfDay": 610, "gameTime": "spring 1, Year 1"}
        assert reply.text.isascii()


def test_errors_have_the_original_statuses_and_end_with_the_clock(rig):
    for path, body, status, text in (
        ("/loose", "", 400, "Missing parameter: number"),
        ("/loose", '{"Number": 1}', 400, "Missing parameter: number"),
        ("/loose", '{"number": "five"}', 400, "Invalid parameter number"),
        ("/loose", '{"number": 1e999}', 400, "Invalid JSON"),
        ("/loose", '{"number": ' + "9" * 5000 + "}", 400, "Invalid JSON"),
        ("/loose", b'{"text": "\xff"}', 400, "Invalid JSON"),
        ("/loose", "number=1", 400, "Invalid JSON"),
        ("/loose", "[" + "0," * limits.JSON_VALUES + "0]", 400, f"limit of {limits.JSON_VALUES} values"),
        ("/loose", " " * (limits.MESSAGE_BYTES + 1), 413, f"limit of {limits.MESSAGE_BYTES} bytes"),
        ("/loose", iter([b" " * 600_000] * 2), 413, f"limit of {limits.MESSAGE_BYTES} bytes"),
        ("/Loose", "", 200, "Unknown endpoint: /Loose"),
        ("/status", "", 200, "Unknown endpoint: /status"),
        ("/broken", "", 200, "RuntimeError: boom"),
    ):
        reply = rig.http.post(path, content=body)
        assert (reply.status_code, reply.json()["ok"]) == (status, False), text
        assert text in reply.json()["error"]
        assert list(reply.json())[-2:] == ["timeOfDay", "gameTime"]
    rig.become(world_ready=False)
    reply = rig.http.post("/toil")
    assert (reply.status_code, reply.json()["error"]) == (400, "World not ready")


def test_a_queued_route_answers_at_once_with_a_job_to_follow(rig):
    reply = rig.http.post("/toil").json()
    assert (reply["ok"], reply["plannedRows"]) == (True, 9)
    job = rig.http.get(f"/jobs/{reply['job']}").json()
    assert (job["status"], job["action"], job["outcome"]["status"]) == ("running", "toil", "running")
    assert rig.http.get("/status").json()["holder"] == {"client": "HTTP client", "job": job["job"], "action": "toil"}
    rig.release.set()
    assert rig.http.get(f"/jobs/{reply['job']}?wait=1").json()["outcome"]["message"] == "Toiled."
    assert rig.http.post("/toil?wait=1").json()["outcome"]["status"] == "done"
    assert "No such job" in rig.http.get("/jobs/0").json()["error"]


def test_the_openai_routes(rig):
    listing = rig.http.get("/v1/tools/?tools=bridge").json()
    assert listing == {"object": "list", "data": sets.openai_functions("bridge")}
    for arguments, total in (({"step_size": 2}, 2), ('{"step_size": 3}', 5), (None, 6)):
        reply = rig.http.post("/v1/tool", json={"name": "tally", "arguments": arguments}).json()
        assert (reply["name"], reply["result"], reply["outcome"]["status"]) == ("tally", f"Tallied {total}.", "done")
    assert rig.http.post("/v1/tool", json={"name": "nothing"}).json()["result"].startswith("Unknown tool")
    for body in ("{", "{}", '{"name": 1}', '{"name": "tally", "arguments": []}', '{"name": "tally", "wait": "no"}'):
        reply = rig.http.post("/v1/tool", content=body)
        assert (reply.status_code, list(reply.json())) == (400, ["error"])
    reply = rig.http.get("/v1/models")
    assert (reply.status_code, reply.json()) == (404, {"error": "not found"})


def test_a_repeated_idempotency_key_does_not_act_twice(rig):
    for key in ("a", "a", "b"):
        rig.http.post("/v1/tool", json={"name": "tally"}, headers={"Idempotency-Key": key})
    assert rig.tallied == 2


def test_the_python_client(rig):
    started = rig.client.start("toil")
    assert (started.status, started.ok) == ("running", False)
    assert "python holds the farmer" in Client(rig.url, name="麦垛").call("tally").message
    rig.release.set()
    assert rig.client.wait(started.job).ok
    assert len(rig.client.call("echo", text="x" * 1000, times=50).message) == 50_000
    with pytest.raises(ClientError, match="No such job"):
        rig.client.wait(0)
    rig.quit()
    with pytest.raises(ClientError, match="Is the game running"):
        rig.client.call("tally")
