"""The tool lists and their reference."""

import json

import jsonschema
import pytest

from wheatstook.adapters.legacy import originals
from wheatstook.adapters.legacy.spelling import snake
from wheatstook.adapters.legacy.websocket.table import find_command
from wheatstook.adapters.server import encoding
from wheatstook.adapters.tools import reference, sets
from wheatstook.cli.main import main
from wheatstook.engine.registry import all_actions
from wheatstook.toolchain.sources import SOURCES

DEFAULT = [
    "briefing",
    "travel",
    "clear",
    "till",
    "plant",
    "water",
    "harvest",
    "gather",
    "ship",
    "shop",
    "chest",
    "bag",
    "craft",
    "place",
    "build",
    "tend_machines",
    "tend_animals",
    "fish",
    "descend_mines",
    "fight",
    "talk",
    "read_mail",
    "quests",
    "donate",
    "lookup",
    "menu",
    "sleep",
    "queue",
    "routine",
    "wait",
    "stop",
    "chat",
    "memory",
    "mods",
    "protect",
    "record",
    "move_to",
    "get_surroundings",
    "interact",
    "use_tool",
    "use_tool_repeat",
    "face_direction",
    "select_item",
    "switch_tool",
    "eat_item",
    "enter_door",
    "find_best_target",
    "clear_target",
]


def test_the_default_list_is_these_in_24000_bytes():
    tools = sets.mcp_tools("default")
    assert [tool["name"] for tool in tools] == [name for name in DEFAULT if name in all_actions()]
    assert len(DEFAULT) <= 48
    assert encoding.size({"tools": tools}) <= 24_000


def test_the_chores_list_lacks_only_single_steps_and_fits_20000_bytes():
    assert set(sets.tool_set("default")) - set(sets.tool_set("chores")) <= set(originals.STANDARD_TOOLS)
    assert len(sets.tool_set("chores")) <= 40
    assert encoding.size({"tools": sets.mcp_tools("chores")}) <= 20_000


def test_the_other_sets_are_complete():
    assert len(sets.tool_set("cheats")) == len(sets.tool_set("default")) + 40
    assert [len(sets.tool_set(name)) for name in ("bridge", "wheatstook")] == [56, 36]
    assert len(originals.WEBSOCKET_ACTIONS) == 31 + 40 + 3


@pytest.mark.parametrize("name", sets.NAMES)
def test_every_tool_has_a_description_a_hint_and_a_plain_schema(name):
    for tool in sets.mcp_tools(name):
        jsonschema.Draft202012Validator.check_schema(tool["inputSchema"])
        assert tool["description"]
        assert set(tool["annotations"]) & {"readOnlyHint", "destructiveHint"}
        assert not any(word in json.dumps(tool["inputSchema"]) for word in ('"$ref"', '"null"')), tool["name"]


def test_no_argument_of_the_bridge_is_dropped_on_its_way_to_the_action():
    samples = {"integer": 3, "string": "farming", "boolean": False}
    for tool in sets.tool_set("bridge").values():
        command = find_command(tool.name)
        action = all_actions()[command.action]
        for name, schema in tool.schema["properties"].items():
            assert command.arguments(action, {name: samples[schema["type"]]}), (tool.name, snake(name))


def test_the_command_prints_openai_functions_sorted_by_name(capsys):
    assert main(["tools", "--tools", "bridge"]) == 0
    functions = {each["function"]["name"]: each["function"] for each in json.loads(capsys.readouterr().out)}
    assert list(functions) == sorted(originals.BRIDGE_TOOLS)
    parameters = functions["cheat_add_item"]["parameters"]
    assert (list(parameters["properties"]), parameters["required"]) == (["itemId", "count", "quality"], ["itemId"])


def test_the_reference_is_current():
    written = (SOURCES / "docs" / "tools.md").read_text(encoding="utf-8")
    assert written == reference.markdown(), "Run: python -m wheatstook tools --format markdown > docs/tools.md"


def test_hints_say_what_a_tool_may_change():
    hints = {tool["name"]: tool["annotations"] for tool in sets.mcp_tools("cheats")}
    assert hints["briefing"] == {"readOnlyHint": True, "openWorldHint": False}
    assert hints["wait"] == hints["water"] == {"destructiveHint": False, "openWorldHint": False}
    for name in ("ship", "shop", "queue", *(name for name in hints if name.startswith("cheat_set_"))):
        assert hints[name]["destructiveHint"], name
    assert all(tool["title"] for name in sets.NAMES for tool in sets.mcp_tools(name))
