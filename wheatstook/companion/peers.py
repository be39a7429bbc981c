"""What this mod's copies in a co-op game tell each other.

Every copy hears every line. Each destination that several of them know, such as one Operit chat, is served by one.
"""

import logging
from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from wheatstook.companion.layout import Tone
from wheatstook.languages import CHINESE, ENGLISH, Phrase

logger = logging.getLogger(__name__)

Name = Annotated[str, Field(max_length=200)]
Text = Annotated[str, Field(max_length=10_000)]


class _Message(BaseModel):
    model_config = ConfigDict(frozen=True)


class Presence(_Message):
    """What one copy can do. It is sent on joining and on each change."""

    kind: Literal["presence"] = "presence"
    is_farmhand: bool = False
    channels: tuple[Name, ...] = ()
    has_listener: bool = False
    """Whether a line would reach an AI through it."""
    is_waiting: bool = False
    briefed_day: int = 0
    tokens: tuple[int, int] | None = None
    """What its model has used today, and may use."""


class Hello(_Message):
    """A copy has joined, and asks the others to present themselves."""

    kind: Literal["hello"] = "hello"


class Switches(_Message):
    """What the stop and forwarding keys last said. They hold for the whole farm."""

    kind: Literal["switches"] = "switches"
    forwarding: bool = True
    stopped_by: Name | None = None


class Typed(_Message):
    """A player's line in the panel."""

    kind: Literal["typed"] = "typed"
    sender: Name
    text: Text


class Shown(_Message):
    """A line for every panel. `in_chat` is its text in the game's chat, if an AI is also saying it there."""

    kind: Literal["shown"] = "shown"
    english: Text
    chinese: Text
    other_languages: dict[Name, Text] = {}
    tone: Tone
    in_chat: Text | None = None

    @classmethod
    def of(cls, phrase: Phrase, tone: Tone, in_chat: str | None = None) -> "Shown":
        others = {code: text for code, text in phrase.texts.items() if code not in (ENGLISH, CHINESE)}
        return cls(english=phrase.english, chinese=phrase.chinese, other_languages=others, tone=tone, in_chat=in_chat)

    @property
    def phrase(self) -> Phrase:
        return Phrase({**self.other_languages, ENGLISH: self.english, CHINESE: self.chinese})


Message = Presence | Hello | Switches | Typed | Shown
_MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="kind")])


class Peers:
    def __init__(self, transmit: Callable[[str], None]) -> None:
        self._transmit = transmit
        self.others: dict[int, Presence] = {}
        self._own_id: int | None = None
        self._told: Presence | None = None
        self._has_greeted = False

    def send(self, message: Message) -> None:
        if self._own_id is not None:
            self._transmit(message.model_dump_json())

    def present(self, own_id: int, presence: Presence) -> None:
        """Tell the others about this copy, if they have not heard this already."""
        self._own_id = own_id
        if presence != self._told or not self._has_greeted:
            self._told = presence
            self.send(presence)
        if not self._has_greeted:
            self._has_greeted = True
            self.send(Hello())

    def meet(self) -> None:
        """Another player has connected, and has heard nothing yet."""
        self._has_greeted = False

    def receive(self, player_id: int, text: str) -> Message | None:
        """Note what another copy says. None for what only a newer version understands."""
        try:
            message = _MESSAGE.validate_json(text)
        except ValidationError:
            logger.debug("Ignored a message from another player's WheatStook.")
            return None
        if isinstance(message, Presence):
            self.others[player_id] = message
        elif isinstance(message, Hello) and self._told:
            self.send(self._told)
        return message

    def forget(self, player_id: int) -> None:
        self.others.pop(player_id, None)

    def leave(self) -> None:
        self.others.clear()
        self._own_id = None
        self._told = None
        self._has_greeted = False

    def serves(self, channel: str) -> bool:
        """Whether it falls to this copy to send to a channel. A farmhand, being the AI's farmer, comes first."""
        own = (bool(self._told and self._told.is_farmhand), self._own_id or 0)
        # A copy, since the network thread asks too.
        rivals = ((other.is_farmhand, key) for key, other in self.others.copy().items() if channel in other.channels)
        return bool(channel) and all(own > rival for rival in rivals)
