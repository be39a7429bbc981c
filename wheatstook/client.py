"""A small client that calls any tool of a running game. It needs only the standard library.

from wheatstook.client import Client

game = Client()
print(game.call("get_surroundings").message)
if not (reply := game.call("move_to", x=64, y=20)).ok:
    print(reply.message, reply.hint)
"""

import json
import urllib.error
import urllib.parse
import urllib.request
from dataclasses import dataclass, field
from http.client import HTTPException
from typing import Any

from wheatstook.errors import WheatStookError

DEFAULT_URL = "http://127.0.0.1:58332"


class ClientError(WheatStookError):
    """The game could not be reached, or did not accept the request itself."""


@dataclass(frozen=True)
class Reply:
    """What the game shows after a call.

    `status` is done, partial, refused, cancelled or failed, or running for a job that has not ended.
    `events` holds what happened since this client's last call.
    """

    status: str
    message: str
    data: dict[str, Any] = field(default_factory=dict)
    hint: str | None = None
    job: int | None = None
    events: list[dict[str, Any]] = field(default_factory=list)

    @property
    def ok(self) -> bool:
        return self.status == "done"


class Client:
    """Calls tools over HTTP.

    `token` is the mod's `accessToken`, needed only from another device. `name` is what other clients are told while
    this one holds the farmer. `timeout` is in seconds, and None waits as long as a job takes.
    """

    def __init__(
        self, url: str = DEFAULT_URL, *, token: str = "", name: str = "python", timeout: float | None = None
    ) -> None:
        self.url = url.rstrip("/")
        self.timeout = timeout
        self._headers = {"Content-Type": "application/json", "X-Client-Name": urllib.parse.quote(name)}
        if token:
            self._headers["Authorization"] = f"Bearer {token}"
        # The game is on this machine or its network, where a system proxy cannot reach it.
        self._opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def call(self, tool: str, /, **arguments: Any) -> Reply:
        """Run a tool to its end. A refusal is a reply, not an exception."""
        return self._tool(tool, arguments, wait=True)

    def start(self, tool: str, /, **arguments: Any) -> Reply:
        """Start a tool without waiting. While it runs, the reply's `job` can be given to `wait`."""
        return self._tool(tool, arguments, wait=False)

    def wait(self, job: int) -> Reply:
        """Wait for a job's end."""
        answer = self.request(f"/jobs/{job}?wait=1")
        if "outcome" not in answer:
            raise ClientError(answer["error"])
        return _reply(answer)

    def tools(self, tool_set: str = "default") -> list[dict[str, Any]]:
        """The tools of a set, as OpenAI function schemas."""
        return list(self.request(f"/v1/tools?tools={tool_set}")["data"])

    def request(self, path: str, body: dict[str, Any] | None = None) -> dict[str, Any]:
        """GET any route, or POST to it when there is a body."""
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(self.url + path, data, self._headers)
        try:
            with self._opener.open(request, timeout=self.timeout) as response:
                return dict(json.load(response))
        except urllib.error.HTTPError as error:
            with error:
                raise ClientError(f"{path} answered {error.code}: {error.read().decode(errors='replace')}") from None
        except (OSError, HTTPException, ValueError) as error:
            raise ClientError(f"No answer from {self.url} ({error}). Is the game running with WheatStook?") from error

    def _tool(self, tool: str, arguments: dict[str, Any], *, wait: bool) -> Reply:
        return _reply(self.request("/v1/tool", {"name": tool, "arguments": arguments, "wait": wait}))


def _reply(answer: dict[str, Any]) -> Reply:
    outcome = answer["outcome"]
    return Reply(
        outcome["status"],
        outcome["message"],
        outcome["data"],
        outcome["hint"],
        answer.get("job"),
        answer.get("events", []),
    )
