import json

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from tests.adapters.rig import receive, send_command
from wheatstook.adapters.server import limits


def assert_nothing_more_was_answered(websocket):
    websocket.send('{"type": "ping", "id": "last"}')
    while (message := json.loads(websocket.recv(20)))["type"] == "state":
        pass
    assert message == {"id": "last", "type": "pong", "success": True, "message": None, "data": None}


def test_a_response_follows_a_fresh_state_and_keys_ignore_case(rig):
    with rig.websocket() as websocket:
        receive(websocket, "state")
        websocket.send('{"ID": "a", "Type": "COMMAND", "ACTION": "Tally", "Params": {"stepSize": 4}, "extra": 1}')
        assert json.loads(websocket.recv(20))["type"] == "state"
        response = receive(websocket, "response")
        assert response == {
            "id": "a",
            "type": "response",
            "success": True,
            "message": "Tallied 4.",
            "data": {"newTotal": 4},
        }
        assert_nothing_more_was_answered(websocket)


@pytest.mark.parametrize(
    ("frame", "kind", "text"),
    [
        ("{", "error", "Invalid JSON"),
        ("[]", "error", "expected an object"),
        ('{"type": "ping", "id": 5}', "error", "id must be a string"),
        ('{"type": "command", "params": []}', "error", "params must be an object"),
        ('{"type": "dance"}', "error", "Unknown message type"),
        ('{"type": "command", "action": "tally", "params": {"stepSize": NaN}}', "error", "NaN"),
        (r'{"type": "command", "action": "echo", "params": {"text": "\ud800"}}', "error", "surrogate"),
        ('{"type": "command", "params":' * 40 + "1" + "}" * 40, "response", "limit of 32 levels"),
        ('{"type": "command", "action": "tally", "params": {"stepSize": 1e30}}', "response", "limit of 2^63"),
        ("[" * 5000, "error", "limit of 32 levels"),
        ('{"type": "command"}', "response", "Unknown action"),
        ('{"type": "command", "action": "taly"}', "response", "Closest: tally"),
        ('{"type": "command", "action": "tally", "params": {"stepSize": 1.5}}', "response", "step_size"),
        ('{"type": "command", "action": "tally", "params": {"stepSise": 2}}', "response", "step_sise"),
        (r'{"type": "command", "action": "echo", "params": {"text": "\u0000"}}', "response", "control character"),
        ('{"type": "command", "action": "explode"}', "response", "RuntimeError: boom"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_input_gets_one_clear_answer_and_the_connection_stays_open(rig, frame, kind, text):
    with rig.websocket() as websocket:
        websocket.send(b"binary frames are ignored")
        websocket.send(frame)
        answer = receive(websocket, kind)
        assert answer["success"] is False
        assert text in answer["message"]
        assert_nothing_more_was_answered(websocket)
    assert rig.tallied == 0


def test_a_long_job_answers_once_as_running_and_carries_on(rig, monkeypatch):
    monkeypatch.setattr(limits, "COMMAND_SECONDS", 0.3)
    with rig.websocket() as websocket:
        send_command(websocket, "toil")
        response = receive(websocket, "response")
        job = rig.holder().id
        assert (response["success"], response["running"]) == (True, True)
        assert response["data"] == {"plannedRows": 9, "rows": 1, "job": job, "running": True, "progress": {"rows": 1}}
        rig.release.set()
        assert rig.client.wait(job).ok
        assert_nothing_more_was_answered(websocket)


def test_commands_run_in_order_and_a_repeated_id_does_not_act_twice(rig):
    with rig.websocket() as websocket:
        for request_id, step in (("a", 1), ("b", 10), ("a", 1), ("a", 100)):
            send_command(websocket, "tally", request_id, stepSize=step)
        totals = sorted(receive(websocket, "response")["data"]["newTotal"] for _ in range(4))
    assert totals == [1, 1, 11, 111]


def test_with_no_save_a_command_is_refused_rather_than_kept_for_the_next(rig):
    rig.become(world_ready=False)
    with rig.websocket() as websocket:
        send_command(websocket, "tally")
        assert "World not ready" in receive(websocket, "response")["message"]
    rig.become(world_ready=True)
    assert rig.client.call("tally").data == {"new_total": 1}


def test_a_flood_is_refused_by_name_and_every_command_is_answered(rig):
    count = limits.COMMANDS_PER_CONNECTION + 50
    with rig.websocket() as websocket:
        send_command(websocket, "toil", "first")
        for number in range(count):
            send_command(websocket, "tally", str(number))
        refusal = receive(websocket, "response")
        assert "the limit is" in refusal["message"]
        rig.release.set()
        responses = [refusal, *(receive(websocket, "response") for _ in range(count))]
    assert sorted(each["id"] for each in responses) == sorted(["first", *map(str, range(count))])
    assert sum(each["success"] for each in responses) == rig.tallied + 1


def test_an_oversized_message_closes_with_the_limit(rig):
    with rig.websocket() as websocket, pytest.raises(ConnectionClosed, match=f"1009.*{limits.MESSAGE_BYTES}"):
        websocket.send(" " * (limits.MESSAGE_BYTES + 1))
        receive(websocket, "pong")


def test_plain_http_is_pointed_to_its_port(rig):
    reply = httpx.get(f"http://127.0.0.1:{rig.websocket_port}/", trust_env=False)
    assert reply.status_code == 400
    assert str(rig.port) in reply.text
