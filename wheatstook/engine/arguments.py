"""The argument types that actions share, with their limits."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from wheatstook.model.geometry import Area, Tile
from wheatstook.model.items import QUALITY_NAMES

MAXIMUM_COORDINATE = 9999
MAXIMUM_AREA = 250_000
MAXIMUM_COUNT = 99_999
MAXIMUM_NAME = 200
MAXIMUM_TEXT = 4000
MAXIMUM_LIST = 100
UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]")


def printable(text: str) -> str:
    if found := UNPRINTABLE.search(text):
        raise ValueError(f"holds U+{ord(found.group()):04X}, a control character or lone surrogate")
    return text


def _quality_name(value: object) -> object:
    """The state views give a quality as the game's number."""
    return QUALITY_NAMES.get(value, value) if isinstance(value, int) else value


Coordinate = Annotated[int, Field(ge=-1, le=MAXIMUM_COORDINATE)]
"""From -1, since a warp may lie just off the map."""
Count = Annotated[int, Field(ge=1, le=MAXIMUM_COUNT)]
Slot = Annotated[int, Field(ge=0, le=999)]
Name = Annotated[str, Field(min_length=1, max_length=MAXIMUM_NAME), AfterValidator(printable)]
Names = Annotated[list[Name], Field(max_length=MAXIMUM_LIST)]
Text = Annotated[str, Field(max_length=MAXIMUM_TEXT), AfterValidator(printable)]
Time = Annotated[int, Field(ge=600, le=2600)]
Quality = Annotated[Literal["normal", "silver", "gold", "iridium"], BeforeValidator(_quality_name)]
DirectionName = Literal["up", "right", "down", "left"]


class Arguments(BaseModel):
    """The base of every action's arguments, and of any object among them."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class Corners(Arguments):
    x1: Coordinate
    y1: Coordinate
    x2: Coordinate
    y2: Coordinate

    @property
    def area(self) -> Area:
        return Area.between(Tile(self.x1, self.y1), Tile(self.x2, self.y2))

    @model_validator(mode="before")
    @classmethod
    def _from_a_list(cls, given: object) -> object:
        """Four numbers, as a list or as text, or two points."""
        if isinstance(given, str) and given.count(",") == 3 and not given.lstrip().startswith(("[", "{")):
            given = given.split(",")
        if not isinstance(given, list):
            return given
        if len(given) == 2 and all(isinstance(point, list) and len(point) == 2 for point in given):
            given = [*given[0], *given[1]]
        if len(given) != len(cls.model_fields):
            raise ValueError('an area is {"x1", "y1", "x2", "y2"}, or those four numbers as a list')
        return dict(zip(cls.model_fields, given, strict=True))

    @model_validator(mode="after")
    def _within_limit(self) -> "Corners":
        if self.area.width * self.area.height > MAXIMUM_AREA:
            raise ValueError(f"an area may have at most {MAXIMUM_AREA} tiles")
        return self
