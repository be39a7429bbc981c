"""Sends one route or action through a real socket, and checks the envelope and the older mod's shape."""

import json
import urllib.error
import urllib.parse
import urllib.request
import uuid
from contextlib import ExitStack

from websockets.sync.client import connect

from tests.wire import shapes
from wheatstook.adapters.legacy.websocket.table import find_command
from wheatstook.engine.registry import all_actions

PATIENCE = 60
CLIENT = {"X-Client-Name": "sandbox"}
"""The name that `sandbox.act` goes by, so that a case may mix the two."""
_opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def request(url, body=None):
    """The status and the JSON of any reply."""
    try:
        response = _opener.open(urllib.request.Request(url, body, CLIENT), timeout=PATIENCE)
    except urllib.error.HTTPError as error:
        response = error
    with response:
        return response.status, json.load(response)


class Wire(ExitStack):
    """One test's connections. `state` is the last one pushed, and `sent` holds every name that was used."""

    def __init__(self, sandbox):
        super().__init__()
        self.sandbox = sandbox
        self.sent = set()
        self.state = None
        self._websocket = None

    def route(self, name, params, wait):
        method, path = name.split()
        params = dict(params)
        if "{id}" in path:
            path = path.replace("{id}", str(params.pop("id")))
        query = (params if method == "GET" else {}) | ({"wait": 1} if wait else {})
        url = f"{self.sandbox.urls['http']}{path}?{urllib.parse.urlencode(query)}"
        status, reply = request(url, json.dumps(params).encode() if method == "POST" else None)
        assert list(reply)[-2:] == ["timeOfDay", "gameTime"]
        assert status in ((200,) if reply["ok"] else (200, 400))
        assert reply["ok"] or reply["error"]
        assert reply.get("outcome", {}).get("status") != "failed", reply
        return reply["ok"], reply

    def command(self, name, params, wait):
        if self._websocket is None:
            connection = connect(self.sandbox.urls["websocket"], proxy=None, additional_headers=CLIENT, max_queue=None)
            self._websocket = self.enter_context(connection)
        request_id = str(uuid.uuid4())
        self._websocket.send(json.dumps({"id": request_id, "type": "command", "action": name, "params": params}))
        while (message := json.loads(self._websocket.recv(PATIENCE)))["type"] == "state":
            self.state = message["data"]
        assert (message["type"], message["id"]) == ("response", request_id)
        assert message["message"]
        assert "The SMAPI log has the details" not in message["message"], message
        shapes.check_state(self.state)
        if message.get("running") and wait and message["data"]["job"]:
            job = self.sandbox.client.request(f"/jobs/{message['data']['job']}")
            if self._ends_by_itself(job["action"]):
                return self._outcome_of(name, job["job"])
        return message["success"], {**(message["data"] or {}), "message": message["message"]}

    def _ends_by_itself(self, action):
        return all_actions()[action].seconds is not None

    def _outcome_of(self, name, job):
        """A busy machine can make any job outlast the 14 s that a command is given."""
        reply = self.sandbox.client.wait(job)
        succeeded = reply.status in ("done", "partial")
        data = find_command(name).data(reply.data, succeeded=succeeded)
        return succeeded, {**data, "message": f"{reply.message} {reply.hint or ''}".strip()}


class Sender:
    def __init__(self, wire, name):
        self.wire = wire
        self.name = name

    def __call__(self, **params):
        return self._succeeding(params, wait=True)

    def at_once(self, **params):
        """A route without `?wait=1`."""
        return self._succeeding(params, wait=False)

    def refused(self, **params):
        succeeded, reply = self._send(params, wait=True)
        assert not succeeded, reply
        return reply

    def to(self, name):
        return Sender(self.wire, name)

    @property
    def state(self):
        """The WebSocket state that came just before the last response."""
        return self.wire.state

    def _succeeding(self, params, wait):
        succeeded, reply = self._send(params, wait)
        assert succeeded, reply
        shapes.check_keys(self.name, reply)
        return reply

    def _send(self, params, wait):
        self.wire.sent.add(self.name)
        return (self.wire.route if "/" in self.name else self.wire.command)(self.name, params, wait)
