"""Generic Mod Config Menu, called through the object that it hands to other mods."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol, cast

from StardewModdingAPI import IManifest, IModHelper
from StardewModdingAPI.Utilities import KeybindList
from System import Action, Array, Func

from wheatstook.game.keyboard import parse_binding

MOD_ID = "spacechase0.GenericModConfigMenu"


class _Api(Protocol):
    """The methods of IGenericModConfigMenuApi that are used. Every argument is given, to pick the right overload."""

    Register: Callable[[IManifest, object, object, bool], None]
    Unregister: Callable[[IManifest], None]
    AddSectionTitle: Callable[[IManifest, object, None], None]
    AddBoolOption: Callable[[IManifest, object, object, object, object, str], None]
    AddNumberOption: Callable[
        [IManifest, object, object, object, object, int | None, int | None, int | None, None, str], None
    ]
    AddTextOption: Callable[[IManifest, object, object, object, object, object, None, str], None]
    AddKeybindList: Callable[[IManifest, object, object, object, object, str], None]


class MenuSetting(NamedTuple):
    """The menu calls these each time that it opens or saves, so they follow the language and the settings."""

    key: str
    label: Callable[[], str]
    tooltip: Callable[[], str]
    get: Callable[[], object]
    set: Callable[[object], None]


class ConfigMenu:
    """One mod's page. Methods raise whatever the other mod, or a mismatch with it, raises."""

    def __init__(self, api: object, manifest: IManifest) -> None:
        self._api = cast(_Api, api)
        self._manifest = manifest

    @classmethod
    def find(cls, helper: IModHelper, manifest: IManifest) -> "ConfigMenu | None":
        api = helper.ModRegistry.GetApi(MOD_ID)
        return None if api is None else cls(api, manifest)

    def register(self, reset: Callable[[], None], save: Callable[[], None]) -> None:
        self._api.Register(self._manifest, Action(reset), Action(save), False)

    def unregister(self) -> None:
        self._api.Unregister(self._manifest)

    def add_title(self, text: Callable[[], str]) -> None:
        self._api.AddSectionTitle(self._manifest, Func[str](text), None)

    def add_switch(self, option: MenuSetting) -> None:
        get = Func[bool](lambda: bool(option.get()))
        put = Action[bool](option.set)
        self._api.AddBoolOption(self._manifest, get, put, *_texts(option), option.key)

    def add_number(self, option: MenuSetting, slider: tuple[int, int, int] | None) -> None:
        """A slider with its lowest value, highest value and step, or else a box for typing a number."""
        low, high, step = slider or (None, None, None)
        get = Func[int](lambda: int(str(option.get())))
        put = Action[int](option.set)
        self._api.AddNumberOption(self._manifest, get, put, *_texts(option), low, high, step, None, option.key)

    def add_text(self, option: MenuSetting, choices: Sequence[str]) -> None:
        """A dropdown if there are choices, or else a text box."""
        get = Func[str](lambda: str(option.get()))
        put = Action[str](option.set)
        allowed = Array[str](list(choices)) if choices else None
        self._api.AddTextOption(self._manifest, get, put, *_texts(option), allowed, None, option.key)

    def add_keys(self, option: MenuSetting) -> None:
        get = Func[KeybindList](lambda: parse_binding(str(option.get())))
        put = Action[KeybindList](lambda binding: option.set(binding.ToString()))
        self._api.AddKeybindList(self._manifest, get, put, *_texts(option), option.key)


def _texts(option: MenuSetting) -> tuple[object, object]:
    return Func[str](option.label), Func[str](option.tooltip)
