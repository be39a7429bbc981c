"""The rides between locations. Where each ends is written into the game's code, but for minecarts and obelisks."""

from wheatstook.model.geometry import Area, Tile
from wheatstook.model.passages import Lock, Passage, Vehicle, Way

BUS_TICKET = "BusTicket"
"""Our name for the action of the ticket machine, which has none."""
DRIVERS_TILE = Tile(21, 10)
DRIVERS_HOURS = Lock(opens=1000, closes=1700)
DESERT_KERB = Tile(18, 27)
VALLEY_KERB = Tile(22, 10)
BUS_DOORS = {("BusStop", "Desert"): Tile(22, 8), ("Desert", "BusStop"): Tile(18, 26)}
MINUTES = {Vehicle.BUS: 20, Vehicle.MINECART: 3, Vehicle.OBELISK: 4, Vehicle.BOAT: 30}
"""As in co-op. Alone, the clock stands still for most of a ride."""


def bus_to_desert(tile: Tile, fare: int, lock: Lock) -> Passage:
    return _ride(Vehicle.BUS, Passage(Way.DOOR, tile, "Desert", DESERT_KERB, lock), fare, "Yes")


def boat_to_island(tile: Tile, fare: int, lock: Lock) -> Passage:
    return _ride(Vehicle.BOAT, Passage(Way.DOOR, tile, "IslandSouth", Tile(21, 43), lock), fare, "Yes")


def ride_home(tile: Tile, touch_action: str) -> Passage | None:
    """Mirrors performTouchAction of Desert and IslandSouth. Both rides are free."""
    match touch_action.split():
        case ["DesertBus", *_]:
            return _ride(Vehicle.BUS, Passage(Way.TOUCH, tile, "BusStop", VALLEY_KERB), 0, "Yes")
        case ["LeaveIsland", *_]:
            return _ride(Vehicle.BOAT, Passage(Way.TOUCH, tile, "BoatTunnel", Tile(6, 9)), 0, "Yes")
    return None


def minecart(tile: Tile, stop: str, target: str, arrival: Tile, fare: int) -> Passage:
    answers = (stop, "Yes") if fare > 0 else (stop,)
    return _ride(Vehicle.MINECART, Passage(Way.DOOR, tile, target, arrival), max(0, fare), *answers)


def obelisk(area: Area, action: str) -> list[Passage]:
    """One passage for each tile of a building whose action warps."""
    match action.split():
        case ["ObeliskWarp", target, x, y, *_] if x.isdecimal() and y.isdecimal():
            arrival = Tile(int(x), int(y))
            return [_ride(Vehicle.OBELISK, Passage(Way.DOOR, tile, target, arrival), 0) for tile in area.tiles()]
    return []


def is_bus_door(location: str, passage: Passage) -> bool:
    """Whether a warp is one of those by which villagers ride the bus. The farmer needs a ticket."""
    door = BUS_DOORS.get((location.removesuffix("Festival"), passage.target))
    return passage.way is Way.EDGE and door is not None and passage.tile.distance(door) <= 1


def _ride(vehicle: Vehicle, passage: Passage, fare: int, *answers: str) -> Passage:
    return passage._replace(vehicle=vehicle, fare=fare, minutes=MINUTES[vehicle], answers=answers)
