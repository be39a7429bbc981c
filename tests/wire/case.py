"""The table of wire cases. A row is a function in any cases_<area>.py beside this file:

    @case("POST /face")
    def turns_the_farmer(sandbox, send):
        assert send(direction=1)["direction"] == 1
        assert sandbox.read("Game1.player.FacingDirection") == 1
        assert "direction" in send.refused(direction=7)["error"]

The name is a route, or an action, which goes over WebSocket. `send` takes the params as a client spells them, waits
for the job's end, and asserts success and the older mod's shape (shapes.py). It returns a route's reply, or a command's
data with its `message`. `send.refused` asserts failure instead. `send.to(name)` gives a sender for another name.
"""

import functools
import importlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple


class Case(NamedTuple):
    name: str
    function: Callable
    farmhand: bool

    @property
    def id(self):
        return f"{self.name.replace(' ', '')}-{self.function.__name__}"


_cases = []


def case(*names, farmhand=False):
    """The function runs once for each name. With `farmhand`, its sandbox is a co-op farmhand's."""

    def register(function):
        _cases.extend(Case(name, function, farmhand) for name in names)
        return function

    return register


@functools.cache
def all_cases():
    for path in sorted(Path(__file__).parent.glob("cases_*.py")):
        importlib.import_module(f"tests.wire.{path.stem}")
    return tuple(_cases)
