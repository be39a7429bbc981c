"""A script's view of the game: a real MCP client that may call only the tools that the mod lists."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from typing import Any

import httpx2
from anyio.from_thread import start_blocking_portal

from wheatstook.agent.link import Observation
from wheatstook.agent.remote import connect
from wheatstook.client import Reply
from wheatstook.errors import WheatStookError


class Player:
    def __init__(self, tools: set[str], call: Callable[[str, dict[str, Any]], Observation]) -> None:
        self._tools = tools
        self._call = call
        self.watch: Callable[[str, dict[str, Any], Reply], None] = lambda tool, arguments, reply: None
        """Hears each call with its final reply."""

    def call(self, tool: str, /, **arguments: Any) -> Reply:
        """Call a tool, and wait for its job to end."""
        if tool not in self._tools:
            raise WheatStookError(f"{tool} is not among the listed tools.")
        reply = Reply(**self._call(tool, arguments).fields)
        while reply.status == "running":
            reply = Reply(**self._call("wait", {"job": reply.job}).fields)
        self.watch(tool, arguments, reply)
        return reply

    def queue(self, *steps: str | tuple[str, dict[str, Any]]) -> Reply:
        """Call `queue` with tools' names, or pairs of a name and arguments."""
        pairs = [(step, {}) if isinstance(step, str) else step for step in steps]
        for tool, _ in pairs:
            if tool not in self._tools:
                raise WheatStookError(f"{tool} is not among the listed tools.")
        return self.call("queue", steps=[{"tool": tool, "arguments": arguments} for tool, arguments in pairs])


@contextmanager
def playing(mcp_url: str) -> Iterator[Player]:
    """Play with the default tools, unless the address names another set."""
    if "tools" not in (url := httpx2.URL(mcp_url)).params:
        mcp_url = str(url.copy_set_param("tools", "default"))
    # Closed without being shown the script's exception, which the client's task groups would wrap in a group.
    with closing(ExitStack()) as stack:
        portal = stack.enter_context(start_blocking_portal())
        link = stack.enter_context(portal.wrap_async_context_manager(connect(mcp_url, "", False, print)))
        yield Player({tool["function"]["name"] for tool in link.tools}, partial(portal.call, link.call))
