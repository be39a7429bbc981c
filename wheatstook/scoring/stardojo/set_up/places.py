"""The date, the weather, and where everyone stands."""

from wheatstook.sandbox import Sandbox
from wheatstook.scoring.stardojo.set_up.commands import FARMER, call, command, full_name, tile_of

COUNTERS = {
    "pierre": ("SeedShop", 4, 19),
    "robin": ("ScienceHouse", 8, 20),
    "sandy": ("SandyHouse", 2, 7),
    "marnie": ("AnimalShop", 12, 16),
    "clint": ("Blacksmith", 3, 15),
    "gus": ("Saloon", 10, 20),
    "willy": ("FishShop", 6, 6),
}
"""Where the farmer is put. The keeper is put two tiles up, across the counter."""
STALLS = {
    "krobus": ("Sewer", 31, 19),
    "dwarf": ("Mine", 43, 7),
    "wizard": ("WizardHouse", 2, 14),
    "pam": ("BusStop", 7, 12),
}


@command
def set_time(sandbox: Sandbox, time: int | None = None) -> None:
    sandbox.control("time", time=time and int(time))


@command
def set_date(sandbox: Sandbox, year: int | None = None, season: str | None = None, day: int | None = None) -> None:
    season = "fall" if season == "autumn" else season
    sandbox.control("time", year=year and int(year), season=season and season.title(), day=day and int(day))
    if day is not None:
        sandbox.write("Game1.stats.DaysPlayed", sandbox.read("Game1.Date.TotalDays") + 1)


@command
def rain(sandbox: Sandbox) -> None:
    sandbox.control("weather", today="Sun" if sandbox.read("Game1.isRaining") else "Rain")


@command
def warp(sandbox: Sandbox, location_name: str, x: int | None = None, y: int | None = None) -> None:
    sandbox.control("warp", location=full_name(sandbox, "location", location_name), x=x, y=y)


@command
def warp_home(sandbox: Sandbox) -> None:
    x, y = sandbox.read(f"Utility.getHomeOfFarmer({FARMER}).GetPlayerBedSpot()")
    warp(sandbox, "FarmHouse", x, y)


@command
def warp_mine(sandbox: Sandbox, level: int = 1) -> None:
    call(sandbox, "Game1.enterMine", int(level))
    sandbox.step_until("Game1.currentLocation.Name", f"UndergroundMine{level}")


@command
def warp_shop(sandbox: Sandbox, npc: str) -> None:
    keeper = npc.lower()
    location, x, y = (COUNTERS | STALLS)[keeper]
    warp(sandbox, location, x, y)
    if keeper in COUNTERS:
        warp_character(sandbox, keeper, location, x, y - 2)
    elif keeper == "pam":
        warp_character(sandbox, keeper, location, 11, 10)


@command
def warp_character(
    sandbox: Sandbox, npc: str, location: str | None = None, x: int | None = None, y: int | None = None
) -> None:
    name = full_name(sandbox, "villager", npc)
    if location is None:
        place = sandbox.control("farmer")["location"]
        tile = tile_of(sandbox, x, y)
        x, y = tile["x"], tile["y"]
    else:
        place = full_name(sandbox, "location", location)
    sandbox.control("divert", name=name, location=place, x=x, y=y)
