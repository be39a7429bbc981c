"""Ports, the co-op handover, and clients that misbehave."""

import json
import logging
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.adapters.legacy.test_state import planted_farm
from tests.adapters.rig import PATIENCE, is_listening, receive, send_command, snapshot_of, until
from wheatstook.adapters.server import limits, sockets
from wheatstook.client import Client
from wheatstook.engine.dispatcher import Dispatcher
from wheatstook.executor.ticket import Ticket
from wheatstook.model.snapshot import Role


def test_a_solo_game_serves_three_ports_on_both_families(unstarted, caplog):
    caplog.set_level(logging.INFO, "wheatstook")
    rig = unstarted
    rig.start()
    probes = sockets.bind(sockets.LOOPBACK, 0)
    for probe in probes:
        with probe:
            address = probe.getsockname()[0]
        assert all(is_listening(port, address) for port in (rig.port, rig.host_port, rig.websocket_port))
    until(lambda: f"WebSocket server started on ws://localhost:{rig.websocket_port}/game" in caplog.messages)


@pytest.mark.parametrize("change", [{"role": Role.FARMHAND}, {"world_ready": False}])
def test_a_farmhand_and_the_title_screen_leave_the_host_port_free(rig, change):
    rig.become(**change)
    until(lambda: not is_listening(rig.host_port))
    assert rig.http.get("/status").json()["port"] == rig.port


def test_the_host_port_takes_reads_but_never_drives(rig):
    host = Client(f"http://127.0.0.1:{rig.host_port}")
    assert host.request("/status")["role"] == "HOST"
    assert host.call("echo", text="hi").message == "hi"
    for name in ("tally", "cheat_mode_enable"):
        assert "only chat and reads" in host.call(name).message
    assert rig.tallied == 0


def test_a_port_that_is_served_anew_is_not_taken_for_another_programs(rig, caplog):
    caplog.set_level(logging.INFO, "wheatstook")
    rig.configure(allowed_hosts=["farm.example"])
    until(lambda: any("WebSocket server started" in message for message in caplog.messages))
    assert [message for message in caplog.messages if "is taken" in message] == []


def test_hosting_answers_and_cancels_jobs_then_gives_up_the_ports(rig):
    # A job that the mod began by itself is listed too, under a name that is no action's.
    own = Ticket("festival", "WheatStook")
    Dispatcher.of(rig.session).tickets[own.id] = own
    with rig.websocket() as websocket:
        send_command(websocket, "toil")
        rig.holder()
        rig.become(role=Role.HOST)
        response = receive(websocket, "response")
        assert not response["success"]
        assert "hosts co-op" in response["message"]
        with pytest.raises(ConnectionClosed):
            receive(websocket, "response")
    until(lambda: not is_listening(rig.port) and not is_listening(rig.websocket_port))
    assert is_listening(rig.host_port)
    rig.configure(host_control=True)
    until(lambda: is_listening(rig.port))
    assert rig.client.call("tally").ok


def test_a_taken_port_is_reported_once_and_taken_over_when_free(unstarted, caplog, monkeypatch):
    rig = unstarted
    attempts = []
    bind = sockets.bind
    monkeypatch.setattr(sockets, "bind", lambda addresses, port: attempts.append(port) or bind(addresses, port))
    with socket.create_server(("127.0.0.1", rig.port)):
        rig.start()
        until(lambda: attempts.count(rig.port) > 3)
        assert is_listening(rig.websocket_port)
    until(lambda: is_listening(rig.port))
    assert rig.client.call("tally").ok
    assert [line for line in caplog.messages if "is taken" in line and "FarmhandPort" in line] == caplog.messages[:1]
    assert len(caplog.messages) == 1


def test_a_port_changed_while_running_moves(rig):
    old, rig.port = rig.port, rig.host_port
    rig.become(role=Role.FARMHAND)
    rig.configure(farmhand_port=rig.port)
    until(lambda: not is_listening(old) and is_listening(rig.port))


def test_quitting_answers_every_waiting_client(rig, caplog):
    name = {"X-Client-Name": "python"}
    with rig.websocket(additional_headers=name) as websocket, ThreadPoolExecutor() as pool, raw(rig) as idle:
        send_command(websocket, "toil")
        rig.holder()
        waiting = pool.submit(rig.client.call, "tally")
        until(lambda: len(Dispatcher.of(rig.session).tickets) == 2)
        rig.quit()
        assert "quitting" in receive(websocket, "response")["message"]
        assert waiting.result().status == "cancelled"
        assert is_closed(idle)
    assert not is_listening(rig.port)
    assert not caplog.messages


def test_the_job_of_a_vanished_client_goes_on_and_can_be_looked_up(rig):
    with rig.websocket() as websocket:
        send_command(websocket, "toil")
        job = rig.holder().id
        websocket.socket.shutdown(socket.SHUT_RDWR)
    refusal = rig.client.call("tally")
    assert refusal.status == "refused"
    assert refusal.data["holder"].startswith("WebSocket client")
    rig.release.set()
    assert rig.client.wait(job).message == "Toiled."
    assert rig.client.call("tally").ok


def raw(rig, port=None):
    return socket.create_connection(("127.0.0.1", port or rig.port), timeout=PATIENCE)


def is_closed(connection):
    with suppress(ConnectionError):
        while connection.recv(1 << 20):
            pass
    return True


@pytest.mark.parametrize(
    "start",
    [
        b"",
        b"GET /status HTTP/1.1\r\nX-Slow: ",
        b"POST /stop HTTP/1.1\r\nHost: localhost\r\nContent-Length: 999999\r\n\r\n",
    ],
)
@pytest.mark.parametrize("port", ["port", "websocket_port"])
def test_a_client_that_trickles_is_dropped_while_others_are_served(unstarted, monkeypatch, start, port):
    monkeypatch.setattr(limits, "TRANSFER_SECONDS", 0.2)
    rig = unstarted
    rig.start()
    with raw(rig, getattr(rig, port)) as slow:
        slow.sendall(start)
        assert rig.client.call("tally").ok
        if start:
            with pytest.raises(ConnectionError):
                until(lambda: slow.sendall(b"a"))
        assert is_closed(slow)


def test_a_client_that_stops_reading_is_dropped_while_others_are_served(rig, monkeypatch):
    monkeypatch.setattr(limits, "TRANSFER_SECONDS", 0.2)
    rig.snapshot = snapshot_of(planted_farm())
    with rig.websocket(max_queue=1) as deaf, pytest.raises(ConnectionClosed):
        until(lambda: deaf.send(json.dumps({"type": "get_state"})))
    with raw(rig) as deaf, pytest.raises(ConnectionError):
        until(lambda: deaf.sendall(b"GET /ctx?radius=30 HTTP/1.1\r\nHost: localhost\r\n\r\n"))
    assert rig.client.call("tally").ok


def test_connections_past_the_limit_are_told_the_limit(rig, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS_PER_PORT", 3)
    with ExitStack() as stack:
        for _ in range(3):
            stack.enter_context(raw(rig))
            receive(stack.enter_context(rig.websocket()), "state")
        reply = rig.http.get("/status")
        assert reply.status_code == 503
        assert "the limit is" in reply.json()["error"]
        with pytest.raises(InvalidStatus, match="503"), rig.websocket():
            pass
    until(lambda: rig.http.get("/status").status_code == 200)


def test_a_blocked_game_gets_honest_answers_and_then_recovers(rig, monkeypatch):
    monkeypatch.setattr(limits, "READ_SECONDS", 0.1)
    monkeypatch.setattr(limits, "COMMAND_SECONDS", 0.1)
    with rig.websocket() as websocket:
        receive(websocket, "state")
        with rig.frame:
            assert rig.http.get("/status").json()["ok"]
            assert "has not answered" in rig.http.get("/state").json()["error"]
            send_command(websocket, "tally")
            response = receive(websocket, "response")
            assert response["running"]
            assert rig.tallied == 0
    assert rig.client.wait(response["data"]["job"]).ok
    assert rig.http.get("/state").json()["worldReady"]
