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
    "adapters.http.table": "get post RouteCall",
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
RELEASED_FIELDS = {
    "things.Tags": "label category harvestable processable collectible",
    "things.Crop": "id name display_name phase days_left ripe dead is_trellis needs_scythe needs_water",
    "things.Thing": "kind layer tile class_name passable id name display_name width height ready health stage stump"
    " tapped has_seed fruit watered fertilized crop held_id held_name minutes_left tags",
    "things.Character": "kind tile name display_name facing is_moving is_tractor health max_health damage is_glider"
    " species age happiness was_petted has_produce",
    "things.Building": "type area door interior houses_animals",
    "things.Exit": "tile target arrival is_door",
    "things.Drop": "tile id name stack",
    "outcome.Outcome": "status message data hint",
}


@pytest.mark.parametrize("module", RELEASED)
def test_every_released_name_imports(module):
    found = importlib.import_module(f"wheatstook.{module}")
    assert [name for name in RELEASED[module].split() if not hasattr(found, name)] == []


@pytest.mark.parametrize("record", RELEASED_FIELDS)
def test_a_released_record_takes_its_fields_in_order_and_needs_no_others(record):
    module, name = record.split(".")
    kind = getattr(importlib.import_module(f"wheatstook.model.{module}"), name)
    fields = RELEASED_FIELDS[record].split()
    made = kind(*fields)
    assert [getattr(made, field) for field in fields] == fields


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
