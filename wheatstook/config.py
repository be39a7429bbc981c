"""The settings in the mod folder's config.json."""

import difflib
import ipaddress
import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, get_args, get_origin

from annotated_types import Interval
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, ValidationError
from pydantic.alias_generators import to_camel
from pydantic.fields import FieldInfo
from pydantic_core import Url

from wheatstook.errors import WheatStookError
from wheatstook.files import FileError, back_up_comments, locked, read_json, write_json

FILE_NAME = "config.json"
SECRETS = frozenset({"access_token", "llm_api_key", "operit_bridge_token", "operit_web_token"})
CAUTIOUS: Mapping[str, object] = {
    "allow_cheats": False,
    "auto_confirm_day_end": False,
    "profession_mode": "off",
    "dialogue_choice_mode": "off",
}
"""Used in place of the default when the player's choice cannot be read, since it may have been this."""
_PLACEHOLDER = re.compile(r"<[^<>{}]*>")


class ConfigError(WheatStookError):
    """A setting was given a value that it does not allow."""


def _address(text: str) -> str:
    return "localhost" if text.lower() == "localhost" else str(ipaddress.ip_address(text))


def _web_address(text: str) -> str:
    if text and not (re.fullmatch(r"https?://[!-~]+", text, re.IGNORECASE) and Url(text).port != 0):
        raise ValueError
    return text


def _bare_key(text: str) -> str:
    return text.removeprefix("Bearer ").strip()


Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000)]
# Tokens travel in HTTP headers, which take nothing else.
Token = Annotated[Text, StringConstraints(pattern=r"^[ -~]*$"), Field(repr=False, description="ASCII text")]
Address = Annotated[Text, AfterValidator(_address), Field(description='"localhost" or an IP address')]
WebAddress = Annotated[
    Text, AfterValidator(_web_address), Field(description="an address such as https://api.deepseek.com/v1")
]
Names = Annotated[tuple[Text, ...], Field(description='a list of names, such as ["a", "b"]')]
Port = Annotated[int, Interval(ge=1, le=65535)]


class Config(BaseModel):
    """Every setting. An attribute's key in the file is its camelCase form, unless it has an alias."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        alias_generator=to_camel,
        populate_by_name=True,
        coerce_numbers_to_str=True,
        hide_input_in_errors=True,
    )

    # First, so that a new config.json opens on what most players came to fill in.
    llm_base_url: WebAddress = ""
    llm_model: Text = ""
    llm_api_key: Annotated[Token, AfterValidator(_bare_key)] = ""
    llm_name: Annotated[Text, Field(max_length=40, description="a name of at most 40 characters")] = ""
    llm_persona: Annotated[Text, Field(description="text of at most 2,000 characters")] = ""
    llm_daily_tokens: Annotated[int, Interval(ge=0, le=1_000_000_000)] = 500_000
    llm_timeout_seconds: Annotated[int, Interval(ge=1, le=3600)] = 60
    llm_context_characters: Annotated[int, Interval(ge=1000, le=1_000_000)] = 16_000
    llm_stream: bool = False
    llm_extra_body: dict[str, Any] = Field(default={}, description='an object such as {"enable_thinking": false}')

    mode: Text = Field(default="operit", alias="Mode")
    host_port: Port = Field(default=58331, alias="HostPort")
    farmhand_port: Port = Field(default=58332, alias="FarmhandPort")
    websocket_port: Port = Field(default=8765, alias="WebSocketPort")
    bind_address: Address = "localhost"
    allowed_hosts: Names = ()
    access_token: Token = ""
    tool_set: Literal["default", "chores", "cheats", "bridge", "wheatstook"] = "default"

    host_control: bool = False
    allow_cheats: bool = True
    hold_clock: bool = True
    energy_reserve: Annotated[int, Interval(ge=0, le=500)] = 10
    auto_confirm_day_end: bool = True
    profession_mode: Literal["ai", "left", "right", "random", "off"] = "ai"
    profession_timeout_seconds: Annotated[int, Interval(ge=5, le=3600)] = 45
    dialogue_choice_mode: Literal["ai", "first", "random", "off"] = "ai"

    chunk_size: Annotated[int, Interval(ge=1, le=61)] = 5
    read_window: Literal["tool", "beehouse", "navigate", "explore"] = "tool"
    state_output: Literal["text", "image"] = "text"

    keybind_chat_panel: Text = "OemTilde"
    keybind_bridge_toggle: Text = "F8"
    keybind_help: Text = "F1"
    keybind_stop: Text = "F9"

    forward_to_operit_chat: bool = False
    operit_web_url: Text = "http://<Operit端点>:8094"
    operit_web_chat_id: Text = ""
    operit_web_token: Token = ""
    forward_read_operit_reply: bool = False
    operit_reply_timeout_seconds: Annotated[int, Interval(ge=0, le=3600)] = 0
    operit_history_fallback: bool = True
    operit_forward_format: Annotated[
        str, StringConstraints(pattern=r"\{message\}", max_length=2000), Field(description="text that holds {message}")
    ] = "【星露谷·{sender}】{message}"
    operit_bridge_url: Text = Field(default="http://127.0.0.1:14159", alias="OperitBridgeUrl")
    operit_bridge_token: Token = Field(default="", alias="OperitBridgeToken")

    include_memory_in_forward: bool = False
    reaction_enabled: bool = False
    journal_enabled: bool = False
    gift_reactions_enabled: bool = False
    panel_show_story_dialogue: bool = False

    enable_auto_compat: bool = False
    compat_overrides: dict[Text, bool] = Field(default={}, description='an object such as {"Author.Mod": true}')
    enable_mod_knowledge: bool = True
    source_read_depth: Literal["intro", "source", "deep"] = "intro"
    mod_whitelist: Names = ()
    mod_blacklist: Names = ()
    cache_mod_usage: bool = True

    _unreadable: str | None = None

    @classmethod
    def in_place_of_file(cls, cause: str) -> "Config":
        """The settings for as long as the file cannot be read."""
        config = cls().changed(CAUTIOUS)
        config._unreadable = cause
        return config

    @property
    def unreadable(self) -> str | None:
        """Why the file could not be read, if these settings stand in for it."""
        return self._unreadable

    def changed(self, changes: Mapping[str, object]) -> "Config":
        """A validated copy with some attributes replaced. Raises ConfigError."""
        if unknown := next((name for name in changes if name not in FIELDS), None):
            meant = _name_of(unknown)
            raise ConfigError(f"There is no setting {unknown}." + (f" In Python it is {meant}." if meant else ""))
        return self.model_copy(update={name: checked(name, value) for name, value in changes.items()})


FIELDS: Mapping[str, FieldInfo] = Config.model_fields
KEYS: Mapping[str, str] = {name: field.alias or name for name, field in FIELDS.items()}
MODEL_SETTINGS = tuple(name for name in FIELDS if name.startswith("llm_"))
_NAMES = {key.casefold(): name for name, key in KEYS.items()}


def choices(name: str) -> tuple[str, ...]:
    """The words that a setting takes, or nothing when it is not a choice."""
    annotation = FIELDS[name].annotation
    return get_args(annotation) if get_origin(annotation) is Literal else ()


def bounds(name: str) -> tuple[int, int] | None:
    """The lowest and highest value of a numeric setting."""
    for rule in FIELDS[name].metadata:
        if isinstance(rule, Interval) and isinstance(rule.ge, int) and isinstance(rule.le, int):
            return rule.ge, rule.le
    return None


def allowed(name: str) -> str:
    """What a setting takes, in words."""
    if words := choices(name):
        return "one of " + ", ".join(words)
    if limits := bounds(name):
        return f"a whole number from {limits[0]} to {limits[1]}"
    return FIELDS[name].description or ("true or false" if FIELDS[name].annotation is bool else "text")


def checked(name: str, value: object) -> object:
    """One setting's value as Config holds it. Raises ConfigError, which never quotes a token."""
    if _is_placeholder(name, value):
        return FIELDS[name].default
    given = value.strip().lower() if isinstance(value, str) and choices(name) else value
    if isinstance(given, list):
        given = [each for each in given if not _is_placeholder(name, each)]
    try:
        if not (isinstance(given, bool) and bounds(name)):
            return dict(Config.model_validate({name: given}))[name]
    except ValidationError:
        pass
    # A key is often pasted into the box beside its own.
    quoted = "that" if name in SECRETS or (name in MODEL_SETTINGS and isinstance(value, str)) else repr(value)[:60]
    raise ConfigError(f"{KEYS[name]} cannot be {quoted}: it must be {allowed(name)}.")


def parse_config(document: Mapping[str, object]) -> tuple[Config, list[str]]:
    """Settings from the file's content, with a default in place of each bad value, and the problems found."""
    values: dict[str, object] = {}
    problems: list[str] = []
    for key, value in document.items():
        name = _name_of(key)
        if name is None:
            if not key.startswith(("_", "$")):
                closest = difflib.get_close_matches(key.casefold(), _NAMES, n=1)
                guess = f" Did you mean {KEYS[_NAMES[closest[0]]]}?" if closest else ""
                problems.append(f"{FILE_NAME}: {key[:60]!r} is not a setting, so it is ignored.{guess}")
        elif value is not None:
            try:
                accepted = checked(name, value)
            except ConfigError as error:
                if name in CAUTIOUS:
                    values[name] = CAUTIOUS[name]
                    problems.append(f"{FILE_NAME}: {error} Until it is, it is off.")
                else:
                    used = "The earlier value" if name in values else f"The default, {_default_text(name)},"
                    problems.append(f"{FILE_NAME}: {error} {used} is used.")
                continue
            if values.get(name, accepted) != accepted:
                problems.append(f"{FILE_NAME}: {KEYS[name]} is set twice. The later value is used.")
            values[name] = accepted
    return Config().model_copy(update=values), problems


def load_config(folder: Path) -> tuple[Config, list[str]]:
    """Read a folder's config.json, writing the defaults when it is absent. Never raises: problems are for the log."""
    path = folder / FILE_NAME
    try:
        if not path.exists():
            try:
                save_config(folder, {})
            except FileError as error:
                return Config(), [f"{error} The default settings are used."]
        if (document := _read(path)) is None:
            raise FileError(f"{FILE_NAME} is empty. Delete it to get a new one.")
        return parse_config(document)
    except (FileError, OSError) as error:
        problem = f"{error} The default settings are used, with cheats and automatic answers off."
        return Config.in_place_of_file(str(error)), [problem]


def save_config(folder: Path, changes: Mapping[str, object]) -> Config:
    """Write changed settings, named by attribute, and return what the file now holds.

    Every other key stays as it is, unknown ones and comments included. Raises ConfigError for a bad value, and
    FileError when the file cannot be read or written; either way the file is untouched.
    """
    path = folder / FILE_NAME
    values = Config().changed(changes).model_dump(mode="json", include=set(changes))
    with locked(path):
        document = _read(path) if path.exists() else Config().model_dump(mode="json", by_alias=True)
        if document is None:
            document = Config().changed(CAUTIOUS).model_dump(mode="json", by_alias=True)
        for name, value in values.items():
            for key in [key for key in document if _name_of(key) == name] or [KEYS[name]]:
                document[key] = value
        if values or not path.exists():
            back_up_comments(path)
            write_json(path, document)
    return parse_config(document)[0]


def _read(path: Path) -> dict[str, object] | None:
    document = read_json(path)
    if not isinstance(document, dict | None):
        raise FileError(f"{FILE_NAME} must hold one object, between {{ and }}.")
    return document


def _is_placeholder(name: str, value: object) -> bool:
    """Whether a value is an example's `<your token>`, or an address with such a gap in it."""
    find = _PLACEHOLDER.search if name.endswith("_url") else _PLACEHOLDER.fullmatch
    return isinstance(value, str) and bool(find(value.strip()))


def _name_of(key: str) -> str | None:
    return _NAMES.get(key.strip().casefold())


def _default_text(name: str) -> str:
    return json.dumps(FIELDS[name].default, ensure_ascii=False)
