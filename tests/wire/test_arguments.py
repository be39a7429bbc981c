"""Seeded random arguments, fair and hostile, for every action through every transport."""

import json
import random
import threading
from contextlib import contextmanager

import httpx
import pytest

from tests.wire.sender import CLIENT, Wire
from wheatstook.adapters.server import limits
from wheatstook.engine.registry import all_actions
from wheatstook.sandbox import Sandbox

WORDS = (
    "Parsnip",
    "parsnip seeds",
    "Axe",
    "Wood",
    "Farm",
    "Town",
    "Pierre",
    "(O)472",
    "debris",
    "up",
    "10,20",
    "防风草",
)
ODD_WORDS = (" ", "%s {0} [1] \\", "'\"<b>", "../x", "1;2,", "#\n.#", "-1", "😀" * 50, "(O)", "0")
# No argument of any action may take these.
UNACCEPTABLE = ("a\x00b", "\x1b[31m", "x" * 200_000, [[[[]]]], {"": {"": 1}})
UNDECODABLE = (10**30, -1e300, float("nan"), float("inf"), "\ud800")
ROUNDS = 3


def fair_value(schema, definitions, chance):
    """A value that the schema allows, mostly an everyday one."""
    if "$ref" in schema:
        return fair_value(definitions[schema["$ref"].rpartition("/")[2]], definitions, chance)
    if branches := schema.get("anyOf") or schema.get("oneOf"):
        return fair_value(chance.choice(branches), definitions, chance)
    if "enum" in schema or "const" in schema:
        return chance.choice(schema.get("enum") or [schema["const"]])
    match schema.get("type"):
        case "integer" | "number":
            lowest, highest = schema.get("minimum", -(2**62)), schema.get("maximum", 2**62)
            return chance.choice(
                [lowest, highest, *(min(highest, max(lowest, chance.randrange(40))) for _ in range(4))]
            )
        case "string":
            return chance.choice(WORDS * 2 + ODD_WORDS)
        case "boolean":
            return chance.random() < 0.5
        case "array":
            members = schema.get("prefixItems") or [schema.get("items", {})] * chance.randrange(4)
            return [fair_value(member, definitions, chance) for member in members]
        case "object":
            wanted = [
                name
                for name in schema.get("properties", ())
                if name in schema.get("required", ()) or chance.random() < 0.6
            ]
            return {name: fair_value(schema["properties"][name], definitions, chance) for name in wanted}
    return None


def fair_arguments(action, chance):
    schema = action.model.model_json_schema()
    arguments = fair_value(schema, schema.get("$defs", {}), chance)
    return arguments | ({"seconds": 0} if action.name == "wait" else {})


@pytest.fixture(scope="module")
def game():
    """Private, since random calls write memories and change settings."""
    with Sandbox(empty=True) as sandbox:
        yield sandbox


@contextmanager
def impatience(sandbox):
    """Stops whatever is running many times a second, so that no call takes long and cancelling is tried too."""
    finished = threading.Event()

    def keep_stopping():
        while not finished.wait(0.05):
            sandbox.client.request("/stop", {})

    thread = threading.Thread(target=keep_stopping)
    thread.start()
    try:
        yield
    finally:
        finished.set()
        thread.join()


class Transports:
    """Each gives whether the call succeeded, and what it said."""

    def __init__(self, sandbox, wire):
        self.wire = wire
        self.client = wire.enter_context(
            httpx.Client(base_url=sandbox.urls["http"], headers=CLIENT, timeout=60, trust_env=False)
        )

    def http(self, name, arguments):
        reply = self.client.post("/v1/tool", content=json.dumps({"name": name, "arguments": arguments}))
        if reply.status_code == 400:
            return False, reply.json()["error"]
        return reply.json()["outcome"]["status"] in ("done", "partial", "running"), reply.json()["result"]

    def websocket(self, name, arguments):
        succeeded, reply = self.wire.command(name, arguments, wait=False)
        return succeeded, reply["message"]

    def mcp(self, name, arguments):
        version = "2026-07-28"
        meta = {"io.modelcontextprotocol/protocolVersion": version, "io.modelcontextprotocol/clientCapabilities": {}}
        params = {"name": name, "arguments": arguments, "_meta": meta}
        headers = {"MCP-Protocol-Version": version, "Mcp-Method": "tools/call", "Mcp-Name": name}
        headers |= {"Accept": "application/json, text/event-stream", "Content-Type": "application/json"}
        body = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params})
        reply = self.client.post("/mcp", content=body, headers=headers)
        answer = json.loads(reply.text.rpartition("\ndata: ")[2])
        if "error" in answer:
            assert answer["error"]["code"] == -32700, answer
            return False, answer["error"]["message"]
        assert len(reply.content) <= limits.RESULT_BYTES
        return not answer["result"]["isError"], answer["result"]["content"][0]["text"]


def assert_unharmed(game, since):
    game.sync_log()
    assert not game.log.errors(since), "\n".join(game.log.errors(since))
    assert game.client.request("/state")["worldReady"]


@pytest.mark.parametrize("transport", ["http", "websocket", "mcp"])
def test_fair_arguments_get_an_answer_and_raise_nothing(game, transport):
    since = len(game.log.lines)
    with Wire(game) as wire:
        send = getattr(Transports(game, wire), transport)
        for name, action in sorted(all_actions().items()):
            if name.startswith("cheat_"):
                game.act("cheat_mode_enable")
            chance = random.Random(f"{name} {transport}")
            with impatience(game):
                for _ in range(ROUNDS if action.model.model_fields else 1):
                    arguments = fair_arguments(action, chance)
                    _, text = send(name, arguments)
                    assert text, (name, arguments)
            farmer = game.control("farmer")
            if not farmer["free"] or farmer["location"] != "Farm" or farmer["time"] > 2000:
                game.reset()
    assert_unharmed(game, since)


@pytest.mark.parametrize("transport", ["http", "websocket", "mcp"])
def test_hostile_arguments_are_refused_as_invalid(game, transport):
    game.reset()
    since = len(game.log.lines)
    # WebSocket answers what it cannot decode with an `error`, which tests/adapters/test_websocket.py covers.
    values = UNACCEPTABLE if transport == "websocket" else UNACCEPTABLE + UNDECODABLE
    accepted = []
    with Wire(game) as wire, impatience(game):
        send = getattr(Transports(game, wire), transport)
        for name, action in sorted(all_actions().items()):
            chance = random.Random(f"{name} {transport}")
            for field in action.model.model_fields:
                for value in [*UNACCEPTABLE, chance.choice(values)] if transport == "http" else [chance.choice(values)]:
                    _, text = send(name, fair_arguments(action, chance) | {field: value})
                    if not ("Invalid" in text or "Missing" in text) or len(text) > 3000:
                        accepted.append((name, field, str(value)[:40], text[:100]))
    assert not accepted, "\n".join(map(str, accepted))
    assert_unharmed(game, since)
