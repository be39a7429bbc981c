import logging

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.adapters.rig import is_listening, receive, until
from wheatstook.adapters.server import guard
from wheatstook.adapters.viewer import state as view_state

TOKEN = "a-secret-token"
BEARER = {"authorization": f"Bearer {TOKEN}"}


def judge(headers, peer="127.0.0.1", own="127.0.0.1", token=TOKEN):
    def values(name):
        value = ({"host": "localhost:1"} | headers).get(name, [])
        return [value] if isinstance(value, str) else value

    denial = guard.check(values, peer=peer, own_address=own, allowed_hosts=["https://Farm.example/"], token=token)
    return denial.status if denial else 200


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"host": "[::1]:58332"}, 200),
        ({"host": "LOCALHOST"}, 200),
        ({"origin": "http://localhost:6274"}, 200),
        ({"host": "other.example"}, 403),
        ({"host": "other.example", **BEARER}, 403),
        ({"host": "localhost.other.example"}, 403),
        ({"host": "127.0.0.1.other.example"}, 403),
        ({"host": "other.example@localhost"}, 403),
        ({"host": "[::1"}, 403),
        ({"host": []}, 403),
        ({"host": ["localhost", "localhost"]}, 403),
        ({"sec-fetch-site": "cross-site"}, 403),
        ({"sec-fetch-site": "none"}, 200),
        ({"origin": "null"}, 403),
        ({"origin": "https://other.example"}, 403),
        ({"host": "farm.example"}, 401),
        ({"host": "farm.example", "authorization": "Bearer wrong"}, 401),
        ({"host": "farm.example", "authorization": "Bearer é"}, 401),
        ({"host": "farm.example:443", **BEARER}, 200),
        ({"origin": "https://farm.example"}, 401),
        ({"x-forwarded-for": "192.0.2.9"}, 401),
    ],
)
def test_requests_from_this_computer(headers, status):
    assert judge(headers) == status


def test_another_device_needs_the_token_whatever_host_it_names():
    for host in ("192.0.2.1:58332", "localhost"):
        assert judge({"host": host}, peer="192.0.2.9", own="192.0.2.1") == 401
        assert judge({"host": host, **BEARER}, peer="192.0.2.9", own="192.0.2.1") == 200


def test_an_empty_token_lets_nobody_in():
    assert judge({"authorization": "Bearer "}, peer="192.0.2.9", token="") == 401


def handshake_status(rig, headers):
    try:
        with rig.websocket(additional_headers=headers):
            return 200
    except InvalidStatus as error:
        return error.response.status_code


def test_every_transport_is_guarded_and_the_token_is_never_repeated(unstarted, caplog):
    caplog.set_level(logging.DEBUG, "wheatstook")
    rig = unstarted
    rig.configure(access_token=TOKEN, allowed_hosts=["farm.example"])
    rig.start()
    tunnel = {"origin": "https://farm.example"}
    for headers, status in (({"origin": "https://other.example"}, 403), (tunnel, 401)):
        assert handshake_status(rig, headers) == status
        for path in ("/stop", "/mcp", "/v1/tool", view_state.PATH, "/nowhere"):
            reply = rig.http.post(path, headers=headers, json={"name": "tally"})
            assert reply.status_code == status
            assert TOKEN not in reply.text
    assert rig.http.get("/status", headers={"host": "other.example"}).status_code == 403
    assert rig.tallied == 0
    assert handshake_status(rig, tunnel | BEARER) == 200
    reply = rig.http.get("/status", headers={"host": "farm.example", **BEARER})
    assert reply.json()["ok"]
    assert "access-control-allow-origin" not in reply.headers
    assert TOKEN not in caplog.text


def test_it_listens_on_another_address_only_with_a_token(unstarted):
    rig = unstarted
    rig.configure(bind_address="127.0.0.2")
    rig.start()
    assert not is_listening(rig.port, "127.0.0.2")
    rig.configure(access_token=TOKEN)
    until(lambda: is_listening(rig.port, "127.0.0.2"))
    assert is_listening(rig.port)


def test_changing_the_token_closes_connections(rig):
    with rig.websocket() as websocket, pytest.raises(ConnectionClosed):
        receive(websocket, "state")
        rig.configure(access_token=TOKEN)
        receive(websocket, "pong")
