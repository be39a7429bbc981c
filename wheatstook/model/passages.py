"""The ways from one location to another, and what keeps them shut."""

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from wheatstook.model.clock import PASS_OUT_TIME, spoken, to_minutes, to_time
from wheatstook.model.geometry import Tile


class Way(StrEnum):
    EDGE = "edge"
    """Walked into. It may be solid or off the map."""
    TOUCH = "touch"
    """Stood on."""
    DOOR = "door"
    """Used from the next tile."""


class Vehicle(StrEnum):
    BUS = "bus"
    MINECART = "minecart"
    OBELISK = "obelisk"
    BOAT = "boat"


class Lock(NamedTuple):
    opens: int = 0
    closes: int = PASS_OUT_TIME + 100
    reason: str | None = None
    """Why it stays shut all day, completing "The door to X ..."."""
    for_festival: bool = False

    @property
    def hours(self) -> str:
        if self.for_festival:
            return f"{spoken(self.opens)} today, because of the festival"
        return f"{spoken(self.opens)} to {spoken(self.closes)}"


class Passage(NamedTuple):
    """A way out of a location: a warp, a door, a ladder or a ride."""

    way: Way
    tile: Tile
    target: str
    arrival: Tile = Tile(0, 0)
    """A look around does not read where doors lead, and leaves this as it is."""
    lock: Lock = Lock()
    vehicle: Vehicle | None = None
    fare: int = 0
    minutes: int = 0
    answers: tuple[str, ...] = ()
    """The keys of the replies to what it asks, in order."""

    @property
    def is_door(self) -> bool:
        return self.way is Way.DOOR

    @property
    def label(self) -> str:
        """As in "The bus to Desert"."""
        return f"The {self.vehicle or 'door'} to {self.target}"


class Festival(NamedTuple):
    site: str
    starts: int
    ends: int
    """The last time at which it can be joined."""
    name: str = "festival"


class Diversions(NamedTuple):
    """What Game1.warpFarmer does today with a warp, wherever that comes from."""

    stand_ins: Mapping[str, tuple[str, Tile | None]]
    """Where warps to a location lead instead, and onto which tile if that changes too."""
    festival: Festival | None

    def target(self, location: str) -> str:
        return self.stand_ins.get(location, (location, None))[0]

    def applied(self, passage: Passage, goal: str | None) -> Passage:
        """Leaving a festival ends the day's work at 10 PM, so it is joined only if its site is the `goal`."""
        if passage.target in self.stand_ins:
            target, arrival = self.stand_ins[passage.target]
            passage = passage._replace(target=target, arrival=arrival or passage.arrival)
        if (festival := self.festival) and passage.target == festival.site:
            opens = festival.starts if goal == festival.site else to_time(to_minutes(festival.ends) + 10)
            if opens > passage.lock.opens:
                return passage._replace(lock=passage.lock._replace(opens=opens, for_festival=True))
        return passage


class Access(NamedTuple):
    """What the game's doors ask of the farmer, as it stands today in one location."""

    friendship: Callable[[str], int] = lambda _: 0
    has_mail: Callable[[str], bool] = lambda _: False
    host_has_mail: Callable[[str], bool] = lambda _: False
    town_key: bool = False
    festival: bool = False
    winter: bool = False
    seed_shop_rests: bool = False
    green_rain: bool = False


def door_passage(tile: Tile, action: str, access: Access) -> Passage | None:
    """Where an Action of the Buildings layer leads, if anywhere. Mirrors GameLocation.performAction."""

    def fixed(target: str, arrival: Tile, unlocked: bool, reason: str = "is locked") -> Passage:
        return Passage(Way.DOOR, tile, target, arrival, Lock(reason=None if unlocked else reason))

    try:
        match action.split():
            case ["Warp", x, y, target, *_]:
                return Passage(Way.DOOR, tile, target, Tile(int(x), int(y)))
            case ["LockedDoorWarp", x, y, target, opens, closes, *friend]:
                lock = _lock(target, Lock(int(opens), int(closes)), friend, access)
                return Passage(Way.DOOR, tile, target, Tile(int(x), int(y)), lock)
            case ["WarpMensLocker" | "WarpWomensLocker", x, y, target, *_]:
                # Only one of the two admits the farmer. A refusal at the door makes the journey try the other.
                return Passage(Way.DOOR, tile, target, Tile(int(x), int(y)))
            case ["WarpGreenhouse", *_]:
                return fixed("Greenhouse", Tile(10, 23), access.host_has_mail("ccPantry"), "is in ruins")
            case ["WarpCommunityCenter", *_]:
                unlocked = access.host_has_mail("ccDoorUnlock") or access.host_has_mail("JojaMember")
                return fixed("CommunityCenter", Tile(32, 23), unlocked)
            case ["WarpBoatTunnel", *_]:
                return fixed("BoatTunnel", Tile(6, 12), access.has_mail("willyBackRoomInvitation"))
            case ["Warp_Sunroom_Door", *_]:
                return fixed("Sunroom", Tile(5, 13), access.friendship("Caroline") >= 500)
            case ["EnterSewer", *_]:
                return fixed("Sewer", Tile(16, 11), access.has_mail("OpenedSewer"))
            case ["WizardHatch", *_]:
                return fixed("WizardHouseBasement", Tile(4, 4), access.friendship("Wizard") >= 1000)
    except ValueError:
        # The game logs a malformed property and does nothing.
        pass
    return None


def touch_passage(tile: Tile, action: str, access: Access) -> Passage | None:
    """Where a TouchAction of the Back layer leads, if anywhere. Mirrors GameLocation.performTouchAction."""
    try:
        match action.split():
            case ["Warp" | "MagicWarp", target, x, y, *mail]:
                reason = "is not open to you yet" if mail and not access.has_mail(mail[0]) else None
                return Passage(Way.TOUCH, tile, target, Tile(int(x), int(y)), Lock(reason=reason))
            case ["LoadMap", target, x, y, *_]:
                # Not the game's own: the maps of Stardew Valley Expanded use it.
                return Passage(Way.TOUCH, tile, target, Tile(int(x), int(y)))
    except ValueError:
        pass
    return None


def edge_passages(warps: str) -> list[Passage]:
    """A map's Warp property. Mirrors GameLocation.updateWarps."""
    words = warps.split()
    passages = []
    for x, y, target, to_x, to_y in zip(*[iter(words)] * 5, strict=False):
        try:
            passages.append(Passage(Way.EDGE, Tile(int(x), int(y)), target, Tile(int(to_x), int(to_y))))
        except ValueError:
            continue
    return passages


def inner_door_opens(action: str, access: Access) -> bool:
    """Whether an Action is a door within a house that the farmer may try. Mirrors GameLocation.performAction."""
    match action.split():
        case ["Door"] | ["ConditionalDoor", *_]:
            return True
        case ["Door", *owners]:
            return any(access.friendship(name) >= 500 or access.has_mail(f"doorUnlock{name}") for name in owners)
    return False


def _lock(target: str, hours: Lock, friend: Sequence[str], access: Access) -> Lock:
    """Mirrors GameLocation.lockedDoorWarp."""
    if access.festival:
        return hours._replace(reason="is locked for today's festival")
    if target == "SeedShop" and access.seed_shop_rests and not access.town_key:
        return hours._replace(reason="is closed on Wednesdays")
    if access.green_rain and target != "AdventureGuild":
        return Lock()
    if target == "FishShop" and access.has_mail("willyHours"):
        hours = hours._replace(opens=800)
    if len(friend) > 1 and not access.winter and (points := access.friendship(friend[0])) < int(friend[1]):
        return hours._replace(reason=f"opens only to {friend[0]}'s friends ({points} of {friend[1]} points)")
    return Lock() if access.town_key else hours
