"""The compat layer as the rest of the mod sees it: which mods are there, which are active, and what follows."""

import logging
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from wheatstook.compat.folders import Folder, find_mod_folders, unique_id_of
from wheatstook.compat.forge import forge_enchantments
from wheatstook.compat.knowledge import Knowledge, KnownMod
from wheatstook.compat.notes import Notes
from wheatstook.compat.profiles import Profile, profiles
from wheatstook.compat.reading import depth_for
from wheatstook.compat.rules import RuleFile
from wheatstook.compat.settings import ConfigFiles, Value, value_of
from wheatstook.compat.tagging import Tagger
from wheatstook.config import Config
from wheatstook.model.mods import Manifest, mod_key
from wheatstook.model.things import Thing

logger = logging.getLogger(__name__)
Answer = TypeVar("Answer")

AUTOMATE = "Pathoschild.Automate"
BETTER_JUNIMOS = "hawkfalcon.BetterJunimos"
FORGE = "Dragoon23.ForgeEnchantment"
TRACTOR = "Pathoschild.TractorMod"
NO_PROFILES = "(未激活兼容profile)"


class Compat:
    """`config` is asked each time, so changed settings apply at once."""

    def __init__(self, home: Path, config: Callable[[], Config]) -> None:
        self.installed: Mapping[str, Manifest] = {}
        self.notes = Notes(home)
        self.rule_file = RuleFile(home, logger.warning)
        self.tagger = Tagger({})
        self._tagger_config: Config | None = None
        self._home = home
        self._config = config
        self._folders: Mapping[str, Folder] = {}
        self._config_files = ConfigFiles()
        self._knowledge = Knowledge((), {}, home)
        self._worker = ThreadPoolExecutor(1, "WheatStook mod knowledge")

    def start(self, manifests: Sequence[Manifest], mods_folder: Path) -> None:
        """Take the mods that SMAPI loaded, and index them in the background."""
        self.installed = {manifest.key: manifest for manifest in manifests}
        self.refresh_rules()
        self._worker.submit(self._index, manifests, mods_folder)

    def shutdown(self) -> None:
        self._knowledge.stop()
        self._worker.shutdown(wait=False, cancel_futures=True)

    def ask(self, question: Callable[[list[KnownMod]], Answer]) -> Future[Answer]:
        """Answer from the index, in the background, once it is built and up to date with the files."""
        return self._worker.submit(lambda: question(self._knowledge.refresh(self._config())))

    def is_installed(self, unique_id: str) -> bool:
        return mod_key(unique_id) in self.installed

    def is_active(self, unique_id: str) -> bool:
        """An override decides, even for a mod that is not installed."""
        config = self._config()
        overrides = {mod_key(name): active for name, active in config.compat_overrides.items()}
        profile = profiles().get(mod_key(unique_id))
        keys = [mod_key(each) for each in (unique_id, *(profile.former_ids if profile else ()))]
        is_found = config.enable_auto_compat and any(key in self.installed for key in keys)
        return next((overrides[key] for key in keys if key in overrides), is_found)

    def active_profiles(self) -> list[Profile]:
        return [profile for profile in profiles().values() if self.is_active(profile.id)]

    def summary(self) -> str:
        """The `compat` field of /state."""
        return ", ".join(profile.label for profile in self.active_profiles()) or NO_PROFILES

    def refresh_rules(self) -> None:
        """Notice a saved CompatRules.json or changed settings."""
        config = self._config()
        if self.rule_file.refresh() or config is not self._tagger_config:
            self._tagger_config = config
            rules = self.rule_file.rules.items()
            self.tagger = Tagger(
                {at: rule for at, rule in rules if self.is_installed(rule.mod) and self.is_active(rule.mod)}
            )

    def tag(self, thing: Thing) -> Thing:
        return self.tagger.tag(thing)

    def active_mods(self) -> list[str]:
        """The `activeMods` field of the WebSocket state."""
        manifests = self.installed.values() if self._config().enable_mod_knowledge else ()
        return [f"{manifest.name} ({manifest.unique_id})" for manifest in manifests]

    def settings(self, unique_id: str) -> dict[str, Value]:
        """What a mod's profile reads from its config, by name."""
        config = self._config_of(unique_id)
        return {setting.name: value_of(setting, config) for setting in profiles()[mod_key(unique_id)].settings}

    def forge_enchantments(self) -> list[dict[str, str]]:
        return forge_enchantments(self._config_of(FORGE))

    def readouts(self) -> dict[str, object]:
        """The `mods` field of /state. It describes what is installed, whether or not its profile is active."""
        fields: dict[str, object] = {}
        for key, profile in profiles().items():
            installed = key in self.installed
            for flag in profile.flags:
                fields[flag] = fields.get(flag) or installed
            if profile.report:
                fields[profile.report] = (
                    {"active": True, **self.settings(key), **profile.constants} if installed else None
                )
        return fields | self.settings(BETTER_JUNIMOS)

    def _config_of(self, unique_id: str) -> object:
        key = mod_key(unique_id)
        folder = self._folders.get(key)
        if folder is None or key not in self.installed or depth_for(key, self._config()) == "closed":
            return None
        return self._config_files.read(folder)

    def _index(self, manifests: Sequence[Manifest], mods_folder: Path) -> None:
        try:
            # Our own keys can be asked for too, even where our folder is a link that leads out of Mods.
            own = Folder(self._home.resolve(), self._home.resolve())
            self._folders = find_mod_folders(mods_folder) | {mod_key(unique_id_of(own) or ""): own}
            self._knowledge = Knowledge(manifests, self._folders, self._home)
            if self._config().enable_mod_knowledge:
                logger.info("Mod knowledge base built: %d mods indexed.", len(self._knowledge.refresh(self._config())))
        except CancelledError:
            pass
        except Exception:
            # Nobody waits for this future, so the error would otherwise be lost.
            logger.exception("The mod knowledge base could not be built.")
