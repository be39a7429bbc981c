"""The bus, the minecarts, the obelisks and the boat, as ways out of a location."""

from collections.abc import Mapping

from StardewValley import DataLoader, Game1, GameLocation, GameStateQuery
from StardewValley.Buildings import Building
from StardewValley.Locations import BoatTunnel, BusStop

from wheatstook.game.bulk import Probe, Projection
from wheatstook.game.recording import given
from wheatstook.model import transport
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.passages import Lock, Passage

# BusStop, Town and Mountain.checkAction know these by their tile sheet and index on the Buildings layer.
TICKET_MACHINE_INDEX = 1057
CART_INDEXES = (958, 1080, 1081)
DRAWN_CART_STOPS = {"BusStop": "Bus", "Town": "Town", "Mountain": "Quarry"}
TICKET_MACHINE = 2
CART = 4
TOWN_CART = 8


def _is_cart(index: int) -> bool:
    first, second, third = CART_INDEXES
    return (index == first) | (index == second) | (index == third)


DRAWN = Probe(
    lambda location, _, x, y: (
        False,
        location.getTileIndexAt(x, y, "Buildings", "outdoors") == TICKET_MACHINE_INDEX,
        _is_cart(location.getTileIndexAt(x, y, "Buildings", "outdoors")),
        _is_cart(location.getTileIndexAt(x, y, "Buildings", "Landscape")),
    )
)
BUILDING_ACTIONS = Projection(
    Building,
    lambda each: (
        given(each.GetData()).DefaultAction,
        (each.tileX.Value, each.tileY.Value),
        (each.tilesWide.Value, each.tilesHigh.Value),
    ),
    where=lambda each: each.daysOfConstructionLeft.Value < 1,
)


def is_stop(action: str) -> bool:
    return action.lstrip().startswith(("MinecartTransport", transport.BUS_TICKET, "BoatTicket"))


def rides(location: GameLocation, actions: Mapping[Tile, str]) -> list[Passage]:
    """What can be boarded here by the action button. `actions` holds what `drawn_action` gives, too."""
    found: list[Passage] = []
    for tile, action in actions.items():
        match action.split():
            case ["MinecartTransport", *words]:
                found += _minecarts(location, tile, *words[:2])
            case [transport.BUS_TICKET] if isinstance(location, BusStop):
                found.append(transport.bus_to_desert(tile, location.TicketPrice, _bus_lock(location)))
            case ["BoatTicket"] if isinstance(location, BoatTunnel):
                is_mended = Game1.MasterPlayer.mailReceived.Contains("willyBoatFixed")
                lock = Lock(reason=None if is_mended else "is not mended yet")
                found.append(transport.boat_to_island(tile, location.TicketPrice, lock))
    return found


def drawn_actions(name: str) -> dict[int, str]:
    """What the tiles that `DRAWN` finds in this location do, written as if they had an Action."""
    if name not in DRAWN_CART_STOPS:
        return {}
    cart = f"MinecartTransport Default {DRAWN_CART_STOPS[name]}"
    if name == "Town":
        return {TOWN_CART: cart}
    return {CART: cart, TICKET_MACHINE: transport.BUS_TICKET} if name == "BusStop" else {CART: cart}


def has_driver(location: GameLocation) -> bool:
    """Mirrors BusStop.answerDialogue."""
    if Game1.netWorldState.Value.canDriveYourselfToday.Value:
        return True
    driver = location.getCharacterFromName("Pam")
    return driver is not None and Tile(driver.TilePoint.X, driver.TilePoint.Y) == transport.DRIVERS_TILE


def _bus_lock(stop: BusStop) -> Lock:
    if not Game1.MasterPlayer.mailReceived.Contains("ccVault"):
        return Lock(reason="is out of service until the Vault's bundles or Joja's project mend it")
    if Game1.netWorldState.Value.canDriveYourselfToday.Value:
        return Lock()
    is_early = stop.IsActiveLocation() and has_driver(stop)
    return transport.DRIVERS_HOURS._replace(opens=0) if is_early else transport.DRIVERS_HOURS


def _minecarts(location: GameLocation, tile: Tile, network_id: str = "Default", own_stop: str = "") -> list[Passage]:
    """Mirrors GameLocation.ShowMineCartMenu."""
    networks = DataLoader.Minecarts(Game1.content)
    if not networks.ContainsKey(network_id):
        return []
    network = networks[network_id]
    if not GameStateQuery.CheckConditions(network.UnlockCondition or "", location):
        return []
    return [
        transport.minecart(tile, stop.Id, stop.TargetLocation, Tile(stop.TargetTile.X, stop.TargetTile.Y), stop.Price)
        for stop in network.Destinations or ()
        if stop is not None and stop.Id and stop.TargetLocation and stop.Id.casefold() != own_stop.casefold()
        if GameStateQuery.CheckConditions(stop.Condition or "", location)
    ]


def obelisks(building_actions: str) -> list[Passage]:
    """From the text of `BUILDING_ACTIONS`. Mirrors Building.doAction."""
    found: list[Passage] = []
    for action, corner, size in BUILDING_ACTIONS.rows(building_actions):
        if action:
            found += transport.obelisk(Area.sized(Tile(*corner), *size), action)
    return found
