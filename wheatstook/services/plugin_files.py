"""Loads the mod folder's `plugins/`. They are code with the player's rights, so no client can ask for this."""

import inspect
import logging
import re
import sys
import threading
import traceback
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from pathlib import Path
from types import ModuleType

from wheatstook.engine.plugins import Listener
from wheatstook.engine.registry import Action, Lane
from wheatstook.engine.schemas import compact_schema
from wheatstook.engine.session import Feature, Session
from wheatstook.registry import Addition, drafting
from wheatstook.services.plugin_steps import supervised

logger = logging.getLogger(__name__)
FOLDER = "plugins"
MODULE_PREFIX = "wheatstook_plugin_"
TOOL_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_]{0,63}")
"""What every provider of models accepts."""
SECONDS_TO_LOAD = 10


@dataclass
class Plugin:
    file: str
    additions: list[Addition] = field(default_factory=list)
    error: str | None = None

    def __str__(self) -> str:
        if self.error:
            return f"{self.file} was skipped. {self.error}"
        offered = [
            f"on {each.value.kind}" if isinstance(each.value, Listener) else str(each.key) for each in self.additions
        ]
        return f"{self.file}: {', '.join(offered) or 'it adds nothing'}"


class Plugins(Feature):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.folder = session.folder / FOLDER
        self.loaded: dict[str, Plugin] = {}
        self._lock = threading.Lock()

    def reload(self, reserved: Collection[str]) -> None:
        """Load every file afresh. It waits, so it is not for the game thread. Jobs under way keep their old code.

        `reserved` holds the names that the older protocols have taken.
        """
        with self._lock:
            paths = sorted(path for path in self.folder.glob("[!._]*") if path.suffix.lower() == ".py")
            drafts = [_draft(path) for path in paths]
            # A name stays with the file that has it, whichever new file asks for it too.
            drafts.sort(key=lambda plugin: not self._keeps_a_name(plugin))
            for addition in (each for plugin in self.loaded.values() for each in plugin.additions):
                addition.registry.remove(addition.key)
            for plugin in drafts:
                _install(plugin, reserved)
                if plugin.error:
                    logger.warning("Plugin %s", plugin)
            self.loaded = {plugin.file: plugin for plugin in sorted(drafts, key=lambda plugin: plugin.file)}

    def _keeps_a_name(self, draft: Plugin) -> bool:
        before = self.loaded.get(draft.file, Plugin(draft.file))
        return bool({each.key for each in before.additions} & {each.key for each in draft.additions})


def _draft(path: Path) -> Plugin:
    """Run a file, and collect what it registers. One that never ends is left behind on its own thread."""
    finished: list[Plugin] = []
    thread = threading.Thread(target=lambda: finished.append(_run(path)), name=f"Plugin {path.name}", daemon=True)
    thread.start()
    thread.join(SECONDS_TO_LOAD)
    return finished[0] if finished else Plugin(path.name, error=f"It did not load within {SECONDS_TO_LOAD} s.")


def _run(path: Path) -> Plugin:
    module = sys.modules[MODULE_PREFIX + path.stem] = ModuleType(MODULE_PREFIX + path.stem)
    module.__file__ = str(path)
    try:
        with drafting() as additions:
            # Not imported, since cached bytecode would miss an edit made within the same second.
            exec(compile(path.read_bytes(), path, "exec"), vars(module))
    except BaseException as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
        reason = str(error)
        if isinstance(error, SyntaxError) and error.filename == str(path):
            lines = [error.lineno or 1]
            reason = error.msg
        return Plugin(path.name, error=f"Line {lines[-1] if lines else 1}: {type(error).__name__}: {reason}")
    return Plugin(path.name, additions)


def _install(plugin: Plugin, reserved: Collection[str]) -> None:
    """All of a file's additions, or none."""
    for index, addition in enumerate(plugin.additions):
        is_repeated = any(addition.key == earlier.key for earlier in plugin.additions[:index])
        if is_repeated or addition.key in addition.registry or addition.key in reserved:
            problem: str | None = f"the name {addition.key} is taken."
        else:
            problem = _problem_with(addition.value) if isinstance(addition.value, Action) else None
        if problem:
            plugin.additions = []
            plugin.error = f"Line {_line_of(addition.value)}: {problem}"
            return
    for registry, key, value in plugin.additions:
        if isinstance(value, Action):
            function = value.function if value.lane is Lane.NETWORK else supervised(value.function, plugin.file)
            value = replace(value, function=function, plugin=plugin.file)
        elif isinstance(value, Listener):
            value = value._replace(function=supervised(value.function, plugin.file))
        registry.add(key, value)


def _problem_with(action: Action) -> str | None:
    if not TOOL_NAME.fullmatch(action.name):
        return f"{action.name} is no name for a tool: use up to 64 English letters, digits and underscores."
    if not action.description:
        return f"{action.name} needs a docstring, which tells the model what it does."
    if inspect.iscoroutinefunction(action.function) != (action.lane is Lane.NETWORK):
        return f"{action.name} must be async if it is in Lane.NETWORK, and only then."
    try:
        compact_schema(action.model)
    except Exception as error:
        return f"every argument of {action.name} needs a type that JSON can hold. {str(error).splitlines()[0]}"
    return None


def _line_of(value: object) -> int:
    function: Callable[..., object] | None = getattr(value, "function", None)
    return inspect.unwrap(function).__code__.co_firstlineno if function else 1
