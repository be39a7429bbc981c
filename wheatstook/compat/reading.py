"""Reading one mod's folder into searchable lines, as deep as the player allows."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from wheatstook.compat.folders import Folder, Stamp, stamp
from wheatstook.compat.keybinds import Keybind, find_keybinds, is_keybind
from wheatstook.compat.profiles import Profile
from wheatstook.compat.secrets import HIDDEN, names_a_secret, scrub
from wheatstook.config import Config
from wheatstook.files import FileError
from wheatstook.model.mods import mod_key

Depth = Literal["closed", "intro", "source", "deep"]

MAX_LINE_CHARACTERS = 300
MAX_MOD_CHARACTERS = 500_000
TRANSLATIONS = ("default", "zh")


@dataclass(frozen=True, slots=True)
class Contents:
    """What was read from a mod's folder. No secret gets this far."""

    depth: Depth
    stamps: dict[str, Stamp | None]
    keybinds: tuple[Keybind, ...] = ()
    texts: tuple[tuple[str, str], ...] = ()
    skipped: tuple[str, ...] = ()


def depth_for(key: str, config: Config) -> Depth:
    """How far to read a mod. The blacklist beats the whitelist."""
    if key in map(mod_key, config.mod_blacklist):
        return "closed"
    if key in map(mod_key, config.mod_whitelist):
        return "deep" if config.source_read_depth == "deep" else "source"
    return "intro" if config.source_read_depth == "intro" else "source"


def read_contents(folder: Folder | None, depth: Depth, profile: Profile | None, earlier: Contents | None) -> Contents:
    """Read a mod, or hand back `earlier` if none of its files has changed."""
    if folder is None or depth == "closed":
        return Contents(depth, {}, tuple(find_keybinds({}, profile)))
    files = {file.relative_to(folder.path).as_posix(): file for file in _files(folder, depth)}
    stamps = {name: stamp(file) for name, file in files.items()}
    if earlier and (earlier.depth, earlier.stamps) == (depth, stamps):
        return earlier

    config: dict[str, object] = {}
    secrets: list[str] = []
    texts = []
    skipped = []
    room = MAX_MOD_CHARACTERS
    for name, file in files.items():
        if room <= 0:
            skipped.append(f"{name} and later files are past the limit of {MAX_MOD_CHARACTERS:,} characters a mod.")
            break
        try:
            if file.suffix.casefold() != ".json":
                lines = [_shown(line, secrets) for line in folder.text(file).splitlines()]
            else:
                values = dict(_flatten(folder.json(file)))
                if name.casefold() == "config.json":
                    config = values
                    secrets = [v for p, v in values.items() if isinstance(v, str) and len(v) > 5 and _is_secret(p, v)]
                lines = [] if depth == "intro" else [_line(path, value, secrets) for path, value in values.items()]
        except FileError as error:
            skipped.append(str(error))
            continue
        if text := "\n".join(line.strip()[:MAX_LINE_CHARACTERS] for line in lines if line.strip()):
            texts.append((name, text[:room]))
            room -= len(text)
    keybinds = find_keybinds({scrub(path): value for path, value in config.items()}, profile)
    return Contents(depth, stamps, tuple(keybinds), tuple(texts), tuple(skipped))


def _files(folder: Folder, depth: Depth) -> list[Path]:
    """The config comes first, so that its secrets are known when the other files are read."""
    entries = folder.entries()
    files = [entry for entry in entries if entry.name.casefold() == "config.json"]
    if depth != "intro":
        files += [e for e in entries if e.name.casefold().startswith("readme") and e.suffix in ("", ".md", ".txt")]
        translations = folder.find("i18n")
        for file in Folder(folder.root, translations).files() if translations else ():
            if file.suffix == ".json" and {file.stem.casefold(), file.parent.name.casefold()} & {*TRANSLATIONS}:
                files.append(file)
    if depth == "deep":
        # A code mod's other JSON files are its private data, so only the usual places for content count.
        is_code = any(entry.suffix.casefold() == ".dll" for entry in entries)
        for file in folder.files():
            top = file.relative_to(folder.path).parts[0].casefold()
            wanted = top in ("assets", "content.json") if is_code else top not in ("manifest.json", "i18n")
            if wanted and file.suffix.casefold() == ".json" and not names_a_secret(file.name):
                files.append(file)
    return list(dict.fromkeys(files))


def _flatten(value: object, path: str = "") -> Iterator[tuple[str, object]]:
    if isinstance(value, dict | list):
        for key, child in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _flatten(child, f"{path}.{key}" if path else str(key))
    else:
        yield path, value


def _is_secret(path: str, value: object) -> bool:
    return (
        not isinstance(value, bool) and value not in ("", None) and names_a_secret(path) and not is_keybind(path, value)
    )


def _line(path: str, value: object, secrets: list[str]) -> str:
    shown = HIDDEN if _is_secret(path, value) else _shown(str(value), secrets)
    return f"{_shown(path, secrets)}: {shown}"


def _shown(text: str, secrets: list[str]) -> str:
    """A search holds the GIL throughout, so it gets one line, with enough past the cut to see a secret whole."""
    return scrub(" ".join(text[: 4 * MAX_LINE_CHARACTERS].split()), secrets)
