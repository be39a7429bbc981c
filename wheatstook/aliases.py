"""Keeps the public names of earlier releases importable from where they were.

An old module holds no code. It fetches each name from the new one when asked, so both give the same object.
"""

import importlib
from collections.abc import Mapping, Sequence
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import NamedTuple

ROOT = "wheatstook."


class Moved(NamedTuple):
    to: str
    kept: str
    """The names that are unchanged, separated by spaces."""
    renamed: Mapping[str, str] = {}


MOVED = {
    "cli.sandbox": Moved("sandbox", "Options Sandbox SandboxError add_options options_from"),
    "cli.agent.endpoint": Moved("agent.endpoint", "Endpoint Limits"),
    "cli.agent.loop": Moved("agent.loop", "play"),
    "cli.player": Moved("agent.player", "Player playing"),
    "cli.scoring.task": Moved("scoring.task", "Category plot all_tasks", {"Task": "ScoredTask"}),
    "cli.scoring.attempt": Moved("scoring.attempt", "Solver POLL_SECONDS Row attempt usage reference model program"),
    "actions.registry": Moved("engine.registry", "action Lane all_actions"),
    "actions.session": Moved("engine.session", "Session"),
    "actions.arguments": Moved(
        "engine.arguments",
        "MAXIMUM_COORDINATE MAXIMUM_AREA MAXIMUM_COUNT MAXIMUM_NAME MAXIMUM_TEXT MAXIMUM_LIST UNPRINTABLE "
        "printable Coordinate Count Slot Name Names Text Time DirectionName Arguments Corners",
    ),
    "actions.walking": Moved("steps.walking", "approach"),
    "actions.hands": Moved("steps.hands", "touch"),
    "adapters.http.table": Moved("adapters.legacy.http.table", "get post RouteCall"),
}
FORMER_PACKAGES = ("cli.agent", "cli.scoring", "adapters.http")


class AliasImporter:
    """For the end of `sys.meta_path`, where it is asked only about modules that do not exist."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        old = name.removeprefix(ROOT)
        if name.startswith(ROOT) and (old in MOVED or old in FORMER_PACKAGES):
            return ModuleSpec(name, AliasLoader(), is_package=old in FORMER_PACKAGES)
        return None


class AliasLoader(Loader):
    def exec_module(self, module: ModuleType) -> None:
        moved = MOVED.get(module.__name__.removeprefix(ROOT))
        if moved is None:
            return
        names = {name: name for name in moved.kept.split()} | dict(moved.renamed)

        def fetch(name: str) -> object:
            if name not in names:
                raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
            return getattr(importlib.import_module(ROOT + moved.to), names[name])

        vars(module).update(__getattr__=fetch, __all__=list(names))
