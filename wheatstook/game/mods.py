"""The mods that SMAPI has loaded, and what we do with their content."""

from pathlib import Path

from StardewModdingAPI import IModHelper, IModInfo
from StardewValley import Game1

from wheatstook.game import reflection
from wheatstook.game.bulk import Projection
from wheatstook.model.mods import Manifest

MANIFESTS = Projection(
    IModInfo,
    lambda mod: (
        mod.Manifest.UniqueID,
        mod.Manifest.Name,
        mod.Manifest.Author,
        mod.Manifest.Version.ToString(),
        mod.Manifest.Description,
        mod.IsContentPack,
        mod.Manifest.UpdateKeys,
    ),
)


class Mods:
    def __init__(self, helper: IModHelper) -> None:
        self._helper = helper

    def manifests(self) -> list[Manifest]:
        return [
            Manifest(unique_id, name, author or "", version, about or "", is_pack, tuple(filter(None, keys or ())))
            for unique_id, name, author, version, about, is_pack, keys in MANIFESTS.read(
                self._helper.ModRegistry.GetAll()
            )
        ]

    def folder(self) -> Path:
        """The `Mods` folder. Players and mod managers can move it, and only an internal property says where to."""
        chosen = reflection.mods_path()
        return Path(chosen) if chosen else Path(self._helper.DirectoryPath).parent

    def leave_tractor(self) -> None:
        """As Tractor Mod's own key does it: at once, without the jump that needs room beside the tractor."""
        if (mount := Game1.player.mount) is not None:
            mount.dismount(False)
