"""Chat lines, and the chat panel as a list of things to draw. Lengths are in UI pixels."""

from typing import NamedTuple

Colour = tuple[int, int, int]


class ChatLine(NamedTuple):
    player_id: int
    sender: str
    text: str


class Emote(NamedTuple):
    player_id: int
    sender: str
    icon: int


class Received(NamedTuple):
    """A new stack in the farmer's bag."""

    name: str
    display_name: str
    stack: int


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


class Label(NamedTuple):
    text: str
    x: int
    y: int
    colour: Colour
    chinese: bool
    """Whether it needs the Chinese font, which the game loads by itself only when played in Chinese."""


class Layout(NamedTuple):
    frame: Box
    fills: tuple[tuple[Box, Colour], ...]
    labels: tuple[Label, ...]
