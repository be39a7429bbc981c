"""Finding each mod's folder, and reading its files without ever leaving `Mods`."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from wheatstook.files import FileError, parse_json, read_text
from wheatstook.model.mods import mod_key

# Parsing holds the GIL, and the game thread waits for that.
MAX_FILE_BYTES = 1024 * 1024

# ModScanner.IsRelevant: what may lie in a folder that only groups other mods.
_IRRELEVANT = re.compile(
    r"^\.|^(?:__folder_managed_by_vortex|__MACOSX|mcs|desktop\.ini|Thumbs\.db)$"
    r"|\.(?:docx?|md|rtf|txt|bmp|gif|ico|jpe?g|png|psd|tif|xcf|rar|zip|7z|tar|backup|bak|old|url|lnk)$",
    re.IGNORECASE,
)

Stamp = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Folder:
    """A folder inside `root`, the resolved `Mods` folder."""

    root: Path
    path: Path

    def entries(self) -> list[Path]:
        """What the folder holds, but for hidden entries and links that lead out of `Mods`."""
        try:
            with os.scandir(self.path) as listing:
                visible = sorted(
                    (entry.name, entry.is_file(follow_symlinks=False)) for entry in listing if entry.name[0] != "."
                )
            # A plain file cannot lead anywhere, but a folder may be a link or a Windows junction.
            return [self.path / name for name, is_plain in visible if is_plain or self._inside(self.path / name)]
        except OSError:
            return []

    def find(self, name: str) -> Path | None:
        """An entry by name, in any letter case."""
        return next((entry for entry in self.entries() if entry.name.casefold() == name), None)

    def files(self) -> Iterator[Path]:
        """Every file below the folder. Linked folders are left out, since they can form a loop."""
        for entry in self.entries():
            if entry.is_file():
                yield entry
            elif not entry.is_symlink():
                yield from Folder(self.root, entry).files()

    def text(self, file: Path) -> str:
        """Raises FileError."""
        found = stamp(file)
        if found is None or not self._inside(file) or not file.is_file():
            raise FileError(f"{file.name} is not a file inside Mods.")
        if found[1] > MAX_FILE_BYTES:
            raise FileError(f"{file.name} is larger than 1 MiB.")
        try:
            return read_text(file)
        except FileNotFoundError:
            raise FileError(f"{file.name} is gone.") from None

    def json(self, file: Path) -> object:
        """Raises FileError."""
        return parse_json(self.text(file), file.name)

    def _inside(self, entry: Path) -> bool:
        try:
            return entry.resolve().is_relative_to(self.root)
        except (OSError, RuntimeError):
            return False


def stamp(file: Path) -> Stamp | None:
    """What changes when a file is saved. None when it is absent."""
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def lookup(document: object, path: str) -> object:
    """The value at a dotted path, in any letter case as SMAPI reads it, or None."""
    for name in path.casefold().split("."):
        if not isinstance(document, dict):
            return None
        document = next((value for key, value in document.items() if key.casefold() == name), None)
    return document


def find_mod_folders(mods: Path) -> dict[str, Folder]:
    """Each mod's folder by `mod_key`, searched as ModScanner.GetModFolders does."""
    root = mods.resolve()
    found: dict[str, Folder] = {}
    pending = [root]
    seen = {root}
    while pending:
        folder = Folder(root, pending.pop())
        entries = folder.entries()
        if folder.path == root or not any(entry.is_file() and not _IRRELEVANT.search(entry.name) for entry in entries):
            children = {entry.resolve() for entry in entries if entry.is_dir() and entry.name != "__MACOSX"} - seen
            seen |= children
            pending += sorted(children)
        elif unique_id := unique_id_of(folder):
            found.setdefault(mod_key(unique_id), folder)
    return found


def unique_id_of(folder: Folder) -> str | None:
    manifest = folder.find("manifest.json")
    try:
        unique_id = manifest and lookup(folder.json(manifest), "UniqueID")
    except FileError:
        return None
    return unique_id if isinstance(unique_id, str) else None
