"""The clock, the session and the locations."""

from Microsoft.Xna.Framework import Vector2
from StardewModdingAPI import Context
from StardewValley import Game1, GameLocation
from StardewValley.Locations import MineShaft

from wheatstook.game.bulk import Projection, statics
from wheatstook.game.recording import as_type, given, is_type, static
from wheatstook.game.records import derived, either, or_else
from wheatstook.model.clock import Clock
from wheatstook.model.geometry import Tile
from wheatstook.model.outcome import Refusal
from wheatstook.model.snapshot import GameStatus, Location, Role

BETWEEN_LOCATIONS = "The farmer is between locations."
CLIENT_MODE = 1
SERVER_MODE = 2
ROLES = {CLIENT_MODE: Role.FARMHAND, SERVER_MODE: Role.HOST}


def vector(tile: Tile) -> Vector2:
    return Vector2(float(tile.x), float(tile.y))


def location_named(name: str | None) -> GameLocation:
    """By unique name, or the current one for None."""
    location = Game1.currentLocation if name is None else Game1.getLocationFromName(name)
    if location is None:
        raise Refusal(f"There is no location called {name!r}." if name else BETWEEN_LOCATIONS)
    return location


def size_of(location: GameLocation) -> tuple[int, int]:
    width, height = SIZE.of(location)
    return width, height


def _size(location: GameLocation) -> tuple[int, int]:
    return location.Map.Layers[0].LayerWidth, location.Map.Layers[0].LayerHeight


def _weather(*, raining: bool, lightning: bool, snowing: bool, windy: bool) -> str:
    if raining:
        return "stormy" if lightning else "rainy"
    return "snowy" if snowing else "windy" if windy else "sunny"


def _location(each: GameLocation) -> Location:
    width, height = _size(each)
    sky = each.GetWeather()
    return Location(
        name=each.Name,
        unique_name=each.NameOrUniqueName,
        display_name=each.DisplayName,
        class_name=each.GetType().Name,
        width=width,
        height=height,
        is_outdoors=each.IsOutdoors,
        is_farm=each.IsFarm,
        is_greenhouse=each.IsGreenhouse,
        is_buildable=each.IsBuildableLocation(),
        is_dark=static(Game1).isDarkOut(each),
        weather=derived(
            _weather, raining=sky.IsRaining, lightning=sky.IsLightning, snowing=sky.IsSnowing, windy=sky.IsDebrisWeather
        ),
        mine_level=either(is_type(each, MineShaft), as_type(each, MineShaft).mineLevel, None),
    )


def _role(mode: int) -> Role:
    return ROLES.get(mode, Role.SOLO)


def _status() -> GameStatus:
    game = static(Game1)
    return GameStatus(
        world_ready=static(Context).IsWorldReady,
        role=derived(_role, game.multiplayerMode),
        is_multiplayer=derived(ROLES.__contains__, game.multiplayerMode),
        clock=Clock(game.timeOfDay, game.dayOfMonth, game.currentSeason, game.year),
    )


SIZE = Projection(GameLocation, _size)
LOCATION = Projection(GameLocation, _location)
STATUS = statics(_status)
HERE = statics(lambda: (or_else(given(static(Game1).currentLocation).NameOrUniqueName, ""),))


class World:
    def status(self) -> GameStatus:
        return STATUS()

    def clock(self) -> Clock:
        return STATUS().clock

    def save_ids(self) -> tuple[int, int | None]:
        """The save's id, which a farmhand is told too (NetWorldState), and on a farmhand its player's."""
        return Game1.uniqueIDForThisGame, None if Game1.IsMasterGame else Game1.player.UniqueMultiplayerID

    def here(self) -> str:
        """The current location's unique name."""
        (name,) = HERE()
        if not name:
            raise Refusal(BETWEEN_LOCATIONS)
        return name

    def awaits_location(self) -> bool:
        """A farmhand has none while the host sends the next (Game1.requestLocationInfoFromServer)."""
        return Game1.currentLocation is None and Context.IsWorldReady

    def exists(self, name: str) -> bool:
        return Game1.getLocationFromName(name) is not None

    def is_live(self, name: str) -> bool:
        """A farmhand holds plausible but wrong data for the locations that are not."""
        return Game1.IsMasterGame or location_named(name).IsActiveLocation()

    def location(self, name: str | None = None) -> Location:
        return LOCATION.of(location_named(name))

    def weather(self, name: str | None = None) -> str:
        return self.location(name).weather

    def forecast(self) -> str:
        return Game1.weatherForTomorrow or "unknown"

    def hold_clock(self, milliseconds: int | None) -> int:
        """Put back the time since the clock last moved, and give it. `isTimePaused` would also disable the bed."""
        if milliseconds is not None:
            Game1.gameTimeInterval = milliseconds
        return Game1.gameTimeInterval
