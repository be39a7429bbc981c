"""Recognising key bindings among another mod's settings."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from wheatstook.compat.profiles import Profile

# SMAPI's SButton names. Those that are also ordinary words only count under a telling setting name.
_CLEAR = (
    r"F\d\d?|D\d|NumPad\d|Oem[a-z]{4,13}|Oem8|Mouse(?:Left|Middle|Right|X1|X2)|Controller(?:[ABXY]|Back|Start)"
    r"|DPad(?:Up|Down|Left|Right)|(?:Left|Right)(?:Alt|Control|Shift|Windows|Shoulder|Stick|Trigger)"
    r"|(?:Left|Right)Thumbstick(?:Up|Down|Left|Right)|Page(?:Up|Down)|CapsLock|NumLock|PrintScreen|BigButton"
    r"|Volume(?:Up|Down|Mute)|Media(?:NextTrack|PreviousTrack|PlayPause|Stop)"
    r"|Browser(?:Back|Favorites|Forward|Home|Refresh|Search|Stop)|[A-Z]|Escape"
)
_WORDS = (
    "None|Add|Apps|Back|Decimal|Delete|Divide|Down|End|Enter|Help|Home|Insert|Left|Multiply|Pause|Play|Print|Right"
    "|Scroll|Select|Separator|Space|Subtract|Tab|Up|Zoom"
)
_BUTTON = re.compile(f"(?P<clear>{_CLEAR})|{_WORDS}", re.IGNORECASE)
_TELLING_NAME = re.compile(r"key|button|bind|control|shortcut|toggle|键", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Keybind:
    """`keys` is in SMAPI's notation: `+` joins a chord, and commas separate alternatives."""

    feature: str
    path: str
    keys: str
    is_default: bool = False

    @property
    def keychain(self) -> list[str]:
        """The buttons of the first alternative. Empty when nothing is bound."""
        buttons = (button.strip() for button in self.keys.partition(",")[0].split("+"))
        return [button for button in buttons if button and button.casefold() != "none"]


def is_keybind(path: str, value: object) -> bool:
    if not isinstance(value, str) or len(value) > 200:
        return False
    buttons = [_BUTTON.fullmatch(name.strip()) for name in re.split("[,+]", value)]
    return all(buttons) and bool(_TELLING_NAME.search(path) or any(button and button["clear"] for button in buttons))


def find_keybinds(settings: Mapping[str, object], profile: Profile | None) -> list[Keybind]:
    """The bindings among a mod's settings by dotted path, led by those that its profile knows."""
    paths = {path.casefold(): path for path in settings}
    found = {path: Keybind(words_of(path), path, str(v)) for path, v in settings.items() if is_keybind(path, v)}
    known = []
    for default in profile.keybinds if profile else ():
        path = next((paths[key.casefold()] for key in default.keys if key.casefold() in paths), "")
        value = settings.get(path)
        if path and (value == "" or is_keybind("key", value)):
            found.pop(path, None)
            known.append(Keybind(default.feature, path, str(value) or "None"))
        else:
            known.append(Keybind(default.feature, default.keys[0], default.default, is_default=True))
    return [*known, *found.values()]


def words_of(name: str) -> str:
    """`Controls.ToggleOverlay` as `controls toggle overlay`."""
    return " ".join(re.sub(r"(?<=[a-z])(?=[A-Z])|[._]", " ", name).lower().split())
