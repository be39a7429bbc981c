"""The names that the first release offered."""

import importlib
import subprocess
import sys

import pytest

from wheatstook.aliases import MOVED

RELEASED = {
    "client": "Client ClientError Reply",
    "errors": "WheatStookError",
    "config": "Config load_config save_config",
    "cli.sandbox": "Options Sandbox SandboxError add_options options_from",
    "cli.agent.endpoint": "Endpoint Limits",
    "cli.agent.loop": "play",
    "cli.player": "Player playing",
    "cli.scoring.task": "Category Task plot all_tasks",
    "cli.scoring.attempt": "Solver POLL_SECONDS Row attempt usage reference model program",
    "actions.registry": "action Lane all_actions",
    "actions.session": "Session",
    "actions.arguments": "printable Coordinate Count Slot Name Names Text Time DirectionName Arguments Corners",
    "actions.walking": "approach",
    "actions.hands": "touch",
    "adapters.http.table": "get post",
    "cli.main": "main",
    "cli.bridge": "main",
    "model.outcome": "Result Status Outcome with_hint done partial Refusal NoWorld BadRequest UnknownAction"
    " Progress Started Step Task Job",
    "model.things": "Layer Kind LITTER PLANTABLE Tags Crop Thing CharacterKind Character Building Exit Drop",
    "model.geometry": "TILE_PIXELS Direction OFFSETS Tile Area",
    "navigation.astar": "MAXIMUM_ITERATIONS ITERATIONS_PER_SLICE OPEN FROM_WEST FROM_EAST FROM_NORTH "
    "FROM_SOUTH START search find_path",
    "navigation.grid": "DIGITS Grid",
}


@pytest.mark.parametrize("module", RELEASED)
def test_every_released_name_imports(module):
    found = importlib.import_module(f"wheatstook.{module}")
    assert [name for name in RELEASED[module].split() if not hasattr(found, name)] == []


@pytest.mark.parametrize("module", MOVED)
def test_an_alias_gives_the_same_object(module):
    moved = MOVED[module]
    old, new = (importlib.import_module(f"wheatstook.{name}") for name in (module, moved.to))
    for name in old.__all__:
        assert getattr(old, name) is getattr(new, moved.renamed.get(name, name))


def test_an_alias_imports_nothing_until_a_name_is_used():
    program = "import sys, wheatstook.cli.scoring.attempt; print('wheatstook.scoring' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"


def test_other_names_fail_as_usual():
    with pytest.raises(ImportError):
        from wheatstook.actions.hands import nothing  # noqa: F401
    with pytest.raises(ModuleNotFoundError):
        importlib.import_module("wheatstook.actions.nothing")
