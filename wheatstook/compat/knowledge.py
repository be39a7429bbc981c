"""The index of installed mods. It reads files, so none of it runs on the game thread."""

from collections.abc import Mapping, Sequence
from concurrent.futures import CancelledError
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from wheatstook import __version__
from wheatstook.compat.folders import Folder
from wheatstook.compat.profiles import Profile, profiles
from wheatstook.compat.reading import Contents, depth_for, read_contents
from wheatstook.config import Config
from wheatstook.files import FileError, read_text, write_text
from wheatstook.model.mods import Manifest

CACHE_NAME = "wheatstook_mod_index.jsonl"

# One line a mod, so that no single parse holds the GIL for long. Another version's lines are not trusted.
_CACHE_LINE = TypeAdapter(tuple[str, str, Contents])


@dataclass(frozen=True, slots=True)
class KnownMod:
    manifest: Manifest
    profile: Profile | None
    contents: Contents


class Knowledge:
    def __init__(self, manifests: Sequence[Manifest], folders: Mapping[str, Folder], home: Path) -> None:
        self._manifests = sorted(manifests, key=lambda manifest: manifest.name.casefold())
        self._folders = folders
        self._cache = home / CACHE_NAME
        self._contents: dict[str, Contents] | None = None
        self._stopped = False

    def stop(self) -> None:
        """Make a refresh give up, so that quitting the game does not wait for it."""
        self._stopped = True

    def refresh(self, config: Config) -> list[KnownMod]:
        """Every mod by name, after reading again whatever has changed on disk or in `config`."""
        earlier = self._contents
        if earlier is None:
            earlier = self._load() if config.cache_mod_usage else {}
        mods = []
        for manifest in self._manifests:
            if self._stopped:
                raise CancelledError
            key = manifest.key
            profile = profiles().get(key)
            contents = read_contents(self._folders.get(key), depth_for(key, config), profile, earlier.get(key))
            mods.append(KnownMod(manifest, profile, contents))
        self._contents = {mod.manifest.key: mod.contents for mod in mods}
        # The cache only saves time, so a read-only folder is no reason to fail.
        with suppress(FileError, OSError):
            if not config.cache_mod_usage:
                self._cache.unlink(missing_ok=True)
            elif self._contents != earlier or not self._cache.exists():
                lines = (_CACHE_LINE.dump_json((__version__, key, value)) for key, value in self._contents.items())
                write_text(self._cache, "".join(f"{line.decode()}\n" for line in lines))
        return mods

    def _load(self) -> dict[str, Contents]:
        try:
            lines = [_CACHE_LINE.validate_json(line) for line in read_text(self._cache).split("\n") if line]
        except (FileNotFoundError, FileError, ValidationError):
            return {}
        return {key: contents for version, key, contents in lines if version == __version__}
