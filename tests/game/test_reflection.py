"""Members and classes named in strings, which mypy cannot see."""

import ast

import pytest

from wheatstook.toolchain.sources import PACKAGE


@pytest.fixture(scope="module")
def real(public_data):
    index = public_data.parent / "game-api" / "StardewValley.tsv"
    return [line.split("\t") for line in index.read_text(encoding="utf-8").splitlines()]


def invented(source, real):
    tree = ast.parse(source)
    imported = {
        alias.name: f"{node.module}.{alias.name}"
        for node in ast.walk(tree)
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
    }
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call) and ast.unparse(node.func) == "Field"]
    assert calls
    named = {(imported[call.args[0].id], call.args[1].value) for call in calls}
    return named - {(row[0], row[2]) for row in real if row[1] == "field"}


def test_every_reflected_field_is_in_the_real_game(real):
    assert invented((PACKAGE / "game" / "reflection.py").read_text(encoding="utf-8"), real) == set()


def test_an_invented_field_fails(real):
    source = "from StardewValley import Game1\nA = Field(Game1, 'inputSimulator')\nB = Field(Game1, 'inputSimulater')"
    assert invented(source, real) == {("StardewValley.Game1", "inputSimulater")}


def test_the_classes_that_override_the_short_collision_call_are_the_real_ones(real):
    tree = ast.parse((PACKAGE / "game" / "walkability.py").read_text(encoding="utf-8"))
    (listed,) = (
        node.value
        for node in tree.body
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "SHORT_OVERRIDES"
    )
    overloads = {}
    for owner, _, name, _, _, parameters in real:
        if name == "isCollidingPosition":
            overloads.setdefault(owner.rpartition(".")[2], set()).add(parameters.count(";") + 1)
    assert set(ast.literal_eval(listed)) == {owner for owner, sizes in overloads.items() if 6 in sizes} - {
        "GameLocation"
    }
