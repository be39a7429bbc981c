"""No two sandboxes are given one port, and none mistakes another's port for its own."""

import socket
import subprocess
import sys
from contextlib import suppress
from urllib.parse import urlsplit

import pytest

from wheatstook.sandbox import SandboxError, ports
from wheatstook.sandbox.ports import claimed_ports, free_ports
from wheatstook.toolchain.sources import SOURCES


def take(port):
    with suppress(OSError):
        return socket.create_server(("127.0.0.1", port))


@pytest.fixture
def two_ports(monkeypatch, tmp_path):
    """The only candidates, under locks of the test's own."""
    with claimed_ports(2) as pair:
        monkeypatch.setattr(ports, "CANDIDATES", pair)
        monkeypatch.setenv("WHEATSTOOK_CACHE", str(tmp_path))
        yield pair


def test_a_port_that_nothing_listens_on_is_given_out_again_only_after_its_claim(two_ports):
    with claimed_ports(1) as first, claimed_ports(1) as second:
        assert sorted(first + second) == sorted(two_ports)
        with pytest.raises(SandboxError, match="are free"):
            free_ports(1)
    assert sorted(free_ports(2)) == sorted(two_ports)
    with pytest.raises(SandboxError, match="are free"):
        free_ports(1)


def test_a_port_in_use_is_passed_over_and_a_failed_claim_keeps_nothing(two_ports):
    with socket.create_server(("127.0.0.1", two_ports[0])):
        with pytest.raises(SandboxError, match="Fewer than 2"):
            free_ports(2)
        with claimed_ports(1) as given:
            assert given == two_ports[1:]


def test_a_sandbox_keeps_a_port_that_it_has_given_up_from_other_processes(sandbox):
    port = urlsplit(sandbox.urls["http"]).port
    sandbox.reset(role="host")
    sandbox.until(lambda: take(port)).close()
    rival = f"from wheatstook.sandbox import ports; ports.CANDIDATES = [{port}]; ports.free_ports(1)"
    ended = subprocess.run([sys.executable, "-c", rival], cwd=SOURCES, capture_output=True, text=True, check=False)
    assert "Fewer than 1" in ended.stderr


def test_a_sandbox_whose_port_was_taken_says_so_and_serves_once_it_is_free(sandbox):
    port = urlsplit(sandbox.urls["http"]).port
    sandbox.reset(role="host")
    with sandbox.until(lambda: take(port)), pytest.raises(SandboxError, match=f"port {port} .* another game"):
        sandbox.reset()
    sandbox.reset()
    assert sandbox.client.request("/status")["port"] == port
