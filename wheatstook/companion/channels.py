"""The channels that the mod calls out to, as the settings describe them."""

import hashlib
from urllib.parse import quote, urlsplit

from wheatstook.config import KEYS, Config
from wheatstook.errors import WheatStookError
from wheatstook.languages import Phrase

MODEL_CHANNEL = "model"
"""One name whatever the endpoint, so that only one game in co-op answers."""


class ChannelError(WheatStookError):
    """A line did not get through. `phrase` says why, for the panel."""

    def __init__(self, phrase: Phrase) -> None:
        super().__init__(phrase.english)
        self.phrase = phrase


def operit_gaps(config: Config) -> list[str]:
    """The keys that must still be filled in before Operit can be called."""
    filled = {
        "operit_web_url": _is_url(config.operit_web_url),
        "operit_web_chat_id": config.operit_web_chat_id,
        "operit_web_token": config.operit_web_token,
    }
    return [KEYS[name] for name, value in filled.items() if not value]


def operit_chat_url(config: Config) -> str:
    return f"{config.operit_web_url.rstrip('/')}/api/web/chats/{quote(config.operit_web_chat_id, safe='')}"


def operit_text(config: Config, sender: str, message: str, memories: list[str]) -> str:
    """A line as Operit receives it."""
    if memories:
        message = "\n".join(["[回忆]", *memories, "", message])
    parts = config.operit_forward_format.split("{message}")
    return message.join(part.replace("{sender}", sender or "宿主") for part in parts)


def operit_channel(config: Config) -> str:
    """A name for the Operit chat that lines go to, or "" when there is none."""
    wanted = config.forward_to_operit_chat and not operit_gaps(config)
    return channel_name(operit_chat_url(config)) if wanted else ""


def bridge_channel(config: Config) -> str:
    """A name for the C# WheatStook's server.py that lines go to, or "" when there is none."""
    return channel_name(config.operit_bridge_url.rstrip("/")) if config.operit_bridge_token else ""


def model_channel(config: Config) -> str:
    """The name for the mod's own model, or "" when none is set."""
    return MODEL_CHANNEL if config.llm_base_url and config.llm_model else ""


def model_gaps(config: Config) -> list[str]:
    """The keys still to be filled in by a player who has begun to set a model."""
    needed = {KEYS["llm_base_url"]: config.llm_base_url, KEYS["llm_model"]: config.llm_model}
    has_begun = config.llm_api_key or any(needed.values())
    return [key for key, value in needed.items() if has_begun and not value]


def channel_name(address: str) -> str:
    """A name by which two games can tell that they share a destination, without giving its address away."""
    return hashlib.sha256(address.encode(errors="replace")).hexdigest()[:12]


def _is_url(text: str) -> bool:
    try:
        parts = urlsplit(text)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0 and "<" not in text
    except ValueError:
        return False
