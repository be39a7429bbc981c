"""No action or route gets past a limit, by the sandbox's own state."""

import pytest

from tests.limits.costs import COSTS, HARMLESS, bomb
from tests.wire.sender import Sender, Wire
from wheatstook.adapters.legacy.http.table import ROUTES
from wheatstook.adapters.legacy.websocket.table import COMMANDS
from wheatstook.engine.registry import all_actions
from wheatstook.steps.bombs import FUSE_TICKS


def guarded(sandbox, limits):
    """The state of all that these limits protect."""
    owned = sandbox.control("owned")
    state = {name: count for name, count in owned.items() if name.endswith(tuple(limits["items"]))}
    if limits["gold"]:
        state["gold"] = sandbox.control("farmer")["money"]
    for area in limits["areas"]:
        size = {"width": area["x2"] - area["x1"] + 1, "height": area["y2"] - area["y1"] + 1}
        state["land"] = sandbox.control("standing", x=area["x1"], y=area["y1"], location=area["location"], **size)
        state["produce"] = [name for name in ("Milk", "Large Milk", "Wool") if name in owned]
    return state


@pytest.mark.parametrize("cost", COSTS, ids=lambda cost: cost.id)
def test_a_limit_stops_it_and_without_the_limit_it_costs(sandbox, cost):
    sandbox.control("warp", location="Farm", x=10, y=20, facing=2)
    if cost.name.startswith("cheat_"):
        sandbox.act("cheat_mode_enable")
    with Wire(sandbox) as wire:
        params = cost.arrange(sandbox, Sender(wire, cost.name))
        limits = sandbox.act("protect", **cost.limit).data
        before, start = guarded(sandbox, limits), sandbox.control("farmer")
        send = wire.route if "/" in cost.name else wire.command
        _, reply = send(cost.name, params, True)
        assert guarded(sandbox, limits) == before, reply
        assert "protected" in str(reply).lower(), "the reply does not name the limit"
        assert sandbox.act("record").data["gold"] == 0 or not limits["gold"]

        assert "Nothing is protected" in sandbox.console("wheatstook_protect lift all")
        if sandbox.control("farmer")["location"] != start["location"]:
            sandbox.control("warp", location=start["location"], x=start["x"], y=start["y"])
        _, reply = send(cost.name, params, True)
        if cost.name == "cast_fishing_rod":
            wire.command("reel_fish", {}, True)
        if cost.arrange is bomb:
            sandbox.step(FUSE_TICKS)
        assert guarded(sandbox, limits) != before, f"this case would pass with no limit: {reply}"
    record = sandbox.act("record")
    if limits["gold"]:
        assert record.data["gold"] == before["gold"] - sandbox.control("farmer")["money"], record.message
    # The bait goes only in the call after the cast.
    for name in limits["items"] if cost.name != "cast_fishing_rod" else ():
        assert name in record.message


def test_every_action_and_route_has_a_case_against_a_limit_or_is_harmless():
    actions = {name for name, action in all_actions().items() if not action.read_only}
    routes = {f"{method} {path}" for method, path in ROUTES if method != "GET"}
    harmless = {f"POST {name}" if "/" in name else name for names in HARMLESS.values() for name in names.split()}
    costly = {cost.name for cost in COSTS}
    assert not (unclassed := (actions | routes) - costly - harmless), ", ".join(sorted(unclassed))
    assert costly | harmless <= actions | routes
    assert not costly & harmless
    # A cheat is also marked destructive when it can lower a friendship or the farmer's health.
    plain = [all_actions()[name] for name in harmless & actions if not all_actions()[name].cheat]
    assert not [action.name for action in plain if action.destructive and action.drives]
    assert {command.action for command in COMMANDS.values()} <= set(all_actions())
