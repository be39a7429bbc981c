"""Every schema keeps to what OpenAI, Anthropic, Gemini, DeepSeek and Moonshot all accept.

Gemini is the strictest: a subset of OpenAPI 3.0, with one type each, enums of strings only, `items` on every array and
no required name that is not a property. All five want an object at the top, and Gemini's names are OpenAI's 64
characters without a leading digit. Moonshot wants a type on every node. Azure cuts off descriptions at 1,024.
"""

import re

import pytest

from wheatstook.adapters.tools import sets
from wheatstook.agent.prompt import FINISH

KEYWORDS = {
    "object": {"properties", "required"},
    "array": {"items"},
    "string": {"enum"},
    "integer": set(),
    "number": set(),
    "boolean": set(),
}


def check(schema, path):
    assert schema.keys() <= {"type", "description", *KEYWORDS[schema["type"]]}, path
    assert all(isinstance(choice, str) and choice for choice in schema.get("enum", ())), path
    assert set(schema.get("required", ())) <= set(schema.get("properties", ())), path
    if schema["type"] == "array":
        check(schema["items"], f"{path}[]")
    for name, member in schema.get("properties", {}).items():
        assert re.fullmatch(r"[A-Za-z_]\w{0,63}", name, re.ASCII), path
        check(member, f"{path}.{name}")


@pytest.mark.parametrize("name", sets.NAMES)
def test_every_schema_keeps_to_the_common_subset(name):
    functions = [each["function"] for each in (*sets.openai_functions(name), FINISH)]
    functions += [tool | {"parameters": tool["inputSchema"]} for tool in sets.mcp_tools(name)]
    for function in functions:
        assert re.fullmatch(r"[A-Za-z_]\w{0,63}", function["name"], re.ASCII)
        assert 0 < len(function["description"]) <= 1024, function["name"]
        assert function["parameters"]["type"] == "object"
        assert "properties" in function["parameters"]
        check(function["parameters"], function["name"])


def test_shapes_and_choices_can_be_read_from_the_top_level_descriptions():
    for tool in sets.mcp_tools("cheats"):
        for name, member in tool["inputSchema"]["properties"].items():
            inner = member.get("items", member)
            told = set(re.findall(r"\w+", f"{tool['description']} {member.get('description', '')}"))
            assert {*inner.get("enum", ()), *inner.get("properties", ())} <= told, (tool["name"], name)
