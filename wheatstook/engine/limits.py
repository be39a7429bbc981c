"""The owner's limits: protected areas, protected items and a floor for gold."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated

from pydantic import Field, model_validator

from wheatstook.engine.arguments import MAXIMUM_COORDINATE, Coordinate, Name
from wheatstook.engine.save_files import Entry, SaveFile, Stored
from wheatstook.engine.session import Feature, Session
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.names import folded
from wheatstook.model.outcome import Refusal

FILE_NAME = "limits.json"
MAXIMUM_ENTRIES = 200
BUILDING_ID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$")
"""What follows "Coop" in the unique name of one coop's inside."""
MAXIMUM_GOLD = 2**31 - 1
Gold = Annotated[int, Field(ge=0, le=MAXIMUM_GOLD)]
key_of = lru_cache(maxsize=2048)(folded)


@lru_cache(maxsize=256)
def place_name(location: str) -> str:
    """A location's unique name as people say it."""
    return BUILDING_ID.sub("", location)


class ProtectedArea(Entry):
    """A rectangle of a location, or with no corners all of it."""

    location: Name
    x1: Coordinate = 0
    y1: Coordinate = 0
    x2: Coordinate = MAXIMUM_COORDINATE
    y2: Coordinate = MAXIMUM_COORDINATE

    @model_validator(mode="after")
    def _has_both_corners_or_none(self) -> "ProtectedArea":
        if len(self.model_fields_set - {"location"}) not in (0, 4):
            raise ValueError("give all of x1, y1, x2 and y2, or none of them for the whole location")
        return self

    @classmethod
    def of(cls, location: str, area: Area) -> "ProtectedArea":
        return cls(location=location, x1=area.left, y1=area.top, x2=area.right, y2=area.bottom)

    @property
    def area(self) -> Area:
        return Area.between(Tile(self.x1, self.y1), Tile(self.x2, self.y2))

    def is_in(self, location: str) -> bool:
        """By unique name. A bare "Coop" stands for every coop."""
        return key_of(self.location) in (key_of(location), key_of(place_name(location)))

    def covers(self, other: "ProtectedArea") -> bool:
        corners = (Tile(other.x1, other.y1), Tile(other.x2, other.y2))
        return self.is_in(other.location) and all(map(self.area.holds, corners))

    def __str__(self) -> str:
        place = place_name(self.location)
        area = self.area
        if area == Area(0, 0, MAXIMUM_COORDINATE, MAXIMUM_COORDINATE):
            return f"all of {place}"
        first, last = Tile(area.left, area.top), Tile(area.right, area.bottom)
        return f"{place} {first}" if first == last else f"{place} {first} to {last}"


class Limits(Stored):
    gold: Gold = 0
    """The floor. 0 is none."""
    items: Annotated[tuple[Name, ...], Field(max_length=MAXIMUM_ENTRIES)] = ()
    areas: Annotated[tuple[ProtectedArea, ...], Field(max_length=MAXIMUM_ENTRIES)] = ()

    @property
    def is_empty(self) -> bool:
        return not (self.gold or self.items or self.areas)

    def joined(self, other: "Limits") -> "Limits":
        """Both together, which is never looser than either."""
        items = [*self.items]
        for name in other.items:
            if key_of(name) not in map(key_of, items):
                items.append(name)
        areas = [*self.areas]
        for area in other.areas:
            if not any(each.covers(area) for each in areas):
                areas.append(area)
        return self.model_copy(update={"gold": max(self.gold, other.gold), "items": (*items,), "areas": (*areas,)})

    def area_over(self, location: str, area: Area) -> ProtectedArea | None:
        """The first protected area that has any of these tiles."""
        return next((each for each in self.areas if each.is_in(location) and each.area.overlaps(area)), None)

    def item_among(self, names: Iterable[str]) -> str | None:
        """The first protected item that goes by any of these names."""
        keys = set(map(key_of, names))
        return next((name for name in self.items if key_of(name) in keys), None)

    def lines(self) -> list[str]:
        """One for each kind of limit that is set."""
        parts = {
            "Gold stays at or above": f"{self.gold}g" if self.gold else "",
            "Protected items:": ", ".join(self.items),
            "Protected areas:": "; ".join(map(str, self.areas)),
        }
        return [f"{label} {text}." for label, text in parts.items() if text]


class Protection(Feature):
    """The current save's limits. Any thread may read them. A change waits for the disk, so it needs `off_thread`.

    `tighten` is for anyone. The other changes are the player's alone, and no action may call them.
    """

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.file = SaveFile(session, FILE_NAME, Limits)
        self.hosts: Limits | str = Limits()
        """On a farmhand, the host's limits, or why they are not known."""

    def leave_save(self) -> None:
        self.hosts = Limits()

    def own(self) -> Limits:
        """Those that this game's player may lift. Raises FileError while the file cannot be read."""
        return self.file.read()

    def in_force(self) -> Limits:
        """This game's and the host's. Raises a WheatStookError while either is not known."""
        if isinstance(hosts := self.hosts, str):
            raise Refusal(hosts)
        return self.own() if hosts.is_empty else hosts.joined(self.own())

    def tighten(self, more: Limits) -> Limits:
        def edit(limits: Limits) -> Limits:
            both = limits.joined(more)
            if max(len(both.items), len(both.areas)) > MAXIMUM_ENTRIES:
                raise Refusal(f"At most {MAXIMUM_ENTRIES} items and {MAXIMUM_ENTRIES} areas can be protected.")
            return both

        return self.file.change(edit)

    def set_gold(self, floor: int) -> Limits:
        """Raise or lower the floor. 0 lifts it."""
        return self.file.change(lambda limits: Limits(gold=floor, items=limits.items, areas=limits.areas))

    def lift_item(self, name: str) -> Limits:
        def edit(limits: Limits) -> Limits:
            rest = tuple(each for each in limits.items if key_of(each) != key_of(name))
            if rest == limits.items:
                raise Refusal(f"{name!r} is not among this game's protected items.")
            return limits.model_copy(update={"items": rest})

        return self.file.change(edit)

    def lift_area(self, area: ProtectedArea) -> Limits:
        def edit(limits: Limits) -> Limits:
            if area not in limits.areas:
                raise Refusal(f"{area} is not among this game's protected areas.")
            return limits.model_copy(update={"areas": tuple(each for each in limits.areas if each != area)})

        return self.file.change(edit)

    def lift_all(self) -> Limits:
        return self.file.change(lambda _: Limits())
