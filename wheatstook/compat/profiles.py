"""What we know about particular mods. The data is in profiles.toml."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

from wheatstook.model.mods import mod_key


class _Entry(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Setting(_Entry):
    """A value of the mod's config.json. `keys` are its dotted paths in that mod's various versions."""

    name: str
    keys: tuple[str, ...]
    kind: Literal["text", "int", "bool", "list"] = "text"
    true_when: str = "True"


class DefaultKeybind(_Entry):
    """A key of the mod, and what it is until the player rebinds it."""

    feature: str
    keys: tuple[str, ...]
    default: str


class Profile(_Entry):
    id: str
    former_ids: tuple[str, ...] = ()
    label: str
    group: Literal["dedicated", "generic", "marker"]
    effect: str
    flags: tuple[str, ...] = ()
    report: str | None = None
    settings: tuple[Setting, ...] = ()
    constants: Mapping[str, bool] = {}
    keybinds: tuple[DefaultKeybind, ...] = ()
    checked_against: str | None = None
    unverified: tuple[str, ...] = ()

    @property
    def config_keys(self) -> dict[str, bool]:
        """Each key that we read, and whether it was found in the mod's own source or in real configs."""
        entries: list[Setting | DefaultKeybind] = [*self.settings, *self.keybinds]
        return {key: bool(self.checked_against) and key not in self.unverified for e in entries for key in e.keys}


@cache
def profiles() -> Mapping[str, Profile]:
    """Every profile in the file's order, by `mod_key`."""
    entries = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))["profile"]
    return {mod_key(entry["id"]): Profile.model_validate(entry) for entry in entries}
