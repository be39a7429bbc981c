"""The values that profiles read from other mods' config files."""

from wheatstook.compat.folders import Folder, Stamp, lookup, stamp
from wheatstook.compat.profiles import Setting
from wheatstook.compat.secrets import scrub
from wheatstook.files import FileError

Value = str | int | bool | list[str] | None


class ConfigFiles:
    """Parsed config files. One is read again only after it has been saved, so the game thread can afford to ask."""

    def __init__(self) -> None:
        self._parsed: dict[Folder, tuple[Stamp | None, object]] = {}

    def read(self, folder: Folder) -> object:
        """A mod's config, or None when it is absent or unreadable."""
        file = folder.path / "config.json"
        current = stamp(file)
        if folder not in self._parsed or self._parsed[folder][0] != current:
            try:
                self._parsed[folder] = current, folder.json(file)
            except FileError:
                self._parsed[folder] = current, None
        return self._parsed[folder][1]


def value_of(setting: Setting, config: object) -> Value:
    """A setting in the type that its profile gives. None when the config lacks it or holds something else."""
    value = next((found for key in setting.keys if (found := lookup(config, key)) is not None), None)
    if setting.kind == "list":
        return [scrub(entry) for entry in value if isinstance(entry, str)] if isinstance(value, list) else None
    if not isinstance(value, str | int | float):
        return None
    text = scrub(str(value)).strip()
    if setting.kind == "bool":
        return text.casefold() == setting.true_when.casefold()
    if setting.kind == "int":
        return int(text) if text.removeprefix("-").isdecimal() else None
    return text
