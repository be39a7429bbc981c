"""Every route and action, through real sockets, against the sandbox's own state."""

from contextlib import suppress

import pytest

from tests.wire import shapes
from tests.wire.case import all_cases
from tests.wire.sender import Sender, Wire
from wheatstook.adapters.legacy import originals
from wheatstook.adapters.legacy.http.table import ROUTES
from wheatstook.adapters.legacy.websocket.table import COMMANDS
from wheatstook.engine.registry import all_actions

# These answer with a document rather than the JSON envelope, and have tests of their own.
DOCUMENTS = ("/openapi.json", "/view")


@pytest.mark.parametrize("case", all_cases(), ids=lambda case: case.id)
def test_case(sandbox, case):
    if case.farmhand:
        sandbox.reset(role="farmhand")
    with Wire(sandbox) as wire:
        case.function(sandbox, Sender(wire, case.name))
    assert case.name in wire.sent, "the case never sent what it is named for"


class AnsweredError(Exception):
    pass


class Impatient(Sender):
    """Sends as the older mods' clients do, without `?wait=1`, and ends the case at the first answer."""

    def __call__(self, **params):
        print(self.at_once(**params))
        raise AnsweredError


POSTS = {case.name: case for case in reversed(all_cases()) if case.name.startswith("POST") and not case.farmhand}


@pytest.mark.parametrize("case", POSTS.values(), ids=lambda case: case.id)
def test_a_route_has_its_shape_when_it_answers_at_once(sandbox, case):
    with Wire(sandbox) as wire, suppress(AnsweredError):
        case.function(sandbox, Impatient(wire, case.name))


def test_every_route_action_and_tool_has_a_case():
    routes = {f"{method} {path}" for method, path in ROUTES if not path.startswith(DOCUMENTS)}
    tools = {request for request, _, _ in originals.WHEATSTOOK_TOOLS.values()} | set(originals.BRIDGE_TOOLS)
    names = {*routes, *shapes.ROUTES, *tools, *all_actions(), *COMMANDS, *originals.WEBSOCKET_ACTIONS}
    missing = names - {case.name for case in all_cases()}
    assert not missing, ", ".join(sorted(missing))
