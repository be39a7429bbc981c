"""The settings as a page of Generic Mod Config Menu."""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from wheatstook.companion import providers
from wheatstook.companion.context import Shared
from wheatstook.companion.setting_groups import GROUPS
from wheatstook.companion.settings_file import SettingsFile
from wheatstook.config import FIELDS, KEYS, SECRETS, ConfigError, bounds, checked, choices
from wheatstook.executor.threads import Threads
from wheatstook.game.config_menu import ConfigMenu, MenuSetting
from wheatstook.languages import phrase

if TYPE_CHECKING:
    from WheatStook.Bridge import Host

logger = logging.getLogger(__name__)
HIDDEN = "********"
"""Stands for a token, since players stream their screens."""
LEFT_TO_THE_FILE = ("compat_overrides", "llm_extra_body", "mode")
LONGEST_SLIDER = 3600


class SettingsPage:
    def __init__(self, shared: Shared, threads: Threads, file: SettingsFile, on_saved: Callable[[], None]) -> None:
        self._shared = shared
        self._threads = threads
        self._on_saved = on_saved
        self._file = file
        self._edits: dict[str, object] = {}
        self._provider: str | None = None

    def register(self, host: "Host") -> None:
        """Add the page, if that mod is installed and takes our calls."""
        menu = None
        try:
            if menu := ConfigMenu.find(host.Helper, host.Manifest):
                menu.register(self._threads.guarded(self._reset), self._threads.guarded(self._save))
                for group, names in GROUPS.items():
                    menu.add_title(partial(self._translated, "setting_groups", group))
                    if group == "model":
                        self._add_providers(menu)
                    for name in names:
                        if name not in LEFT_TO_THE_FILE:
                            self._add(menu, name)
        except Exception:
            logger.warning("This version of Generic Mod Config Menu is not supported. Edit config.json instead.")
            logger.debug("The cause:", exc_info=True)
            with suppress(Exception):
                if menu:
                    menu.unregister()

    def _add_providers(self, menu: ConfigMenu) -> None:
        """No setting of its own: a quick way to fill in the address."""

        def current() -> str:
            return providers.provider_at(str(self._get("llm_base_url")))

        def pick(name: object) -> None:
            self._provider = None if name == current() else str(name)

        option = MenuSetting("llmProvider", *self._wording("llm_provider"), current, pick)
        menu.add_text(option, [providers.OTHER, *providers.ADDRESSES])

    def _wording(self, name: str) -> tuple[Callable[[], str], Callable[[], str]]:
        return partial(self._translated, "setting_labels", name), partial(
            self._translated, "setting_explanations", name
        )

    def _add(self, menu: ConfigMenu, name: str) -> None:
        option = MenuSetting(KEYS[name], *self._wording(name), partial(self._get, name), partial(self._set, name))
        if name.startswith("keybind_"):
            menu.add_keys(option)
        elif FIELDS[name].annotation is bool:
            menu.add_switch(option)
        elif limits := bounds(name):
            low, high = limits
            menu.add_number(option, None if high > LONGEST_SLIDER else (low, high, 1 if high < 100 or low == 1 else 5))
        else:
            menu.add_text(option, choices(name))

    def _get(self, name: str) -> object:
        value = self._edits.get(name, dict(self._shared.config)[name])
        if name in SECRETS and value:
            return HIDDEN
        return ", ".join(value) if isinstance(value, tuple) else value

    def _set(self, name: str, value: object) -> None:
        # The menu sets every option on saving. Only what changed is written.
        if value == self._get(name):
            return
        if isinstance(FIELDS[name].default, tuple):
            value = str(value).replace("，", " ").replace(",", " ").split()
        self._edits[name] = str(value).lstrip("*") if name in SECRETS else value

    def _reset(self) -> None:
        # The menu saves right after this. A token cannot be read off the page, so it is kept.
        self._edits = {name: FIELDS[name].default for name in FIELDS.keys() - SECRETS - {*LEFT_TO_THE_FILE}}

    def _save(self) -> None:
        edits = self._edits
        self._edits = {}
        provider = self._provider
        self._provider = None
        if provider in providers.ADDRESSES and not edits.get("llm_base_url"):
            edits["llm_base_url"] = providers.ADDRESSES[provider]
        accepted = {}
        for name, value in edits.items():
            try:
                accepted[name] = checked(name, value)
            except ConfigError as error:
                self._file.complain(f"{error} It is unchanged.")
        if accepted:
            self._shared.config = self._shared.config.changed(accepted)
            self._on_saved()
            self._threads.to_network(partial(self._file.write, accepted))

    def _translated(self, section: str, name: str) -> str:
        return phrase(section, name).pick(self._shared.game.chat.language())
