"""The console commands with which the player sets and lifts limits, and reads the day's record."""

import re
from collections.abc import Callable

from wheatstook.actions.limits import record
from wheatstook.adapters.console.table import command
from wheatstook.engine.arguments import MAXIMUM_NAME
from wheatstook.engine.limits import MAXIMUM_GOLD, Limits, Protection
from wheatstook.engine.reads import Reads
from wheatstook.engine.record import KEPT_DAYS
from wheatstook.engine.save_files import off_thread
from wheatstook.engine.session import Session
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.outcome import NoWorld, Refusal
from wheatstook.steps.protecting import item_meant, limits_meant, unknown_names

CORNERS = re.compile(r"(?P<location>\D.*?)??((?:^| )\d{1,4} \d{1,4}( \d{1,4} \d{1,4})?)?")


@command("wheatstook_protect")
async def show(session: Session, words: list[str]) -> list[str]:
    """List what the AI may not touch or spend."""
    if words:
        raise Refusal("After wheatstook_protect comes gold, item, area, lift or nothing.", "See wheatstook_help.")
    lines = await _after(session, lambda: None)
    unknown = await Reads.of(session).read(lambda _: unknown_names(session, Protection.of(session).own()))
    return [*lines, *(f"The game knows nothing called {name!r}: check its spelling." for name in unknown)]


@command("wheatstook_protect gold", "AMOUNT")
async def gold(session: Session, words: list[str]) -> list[str]:
    """Set the gold that the AI must leave, higher or lower than before."""
    digits = re.fullmatch(r"(\d{1,10})g?", "".join(words).replace(",", ""))
    if not digits or (floor := int(digits[1])) > MAXIMUM_GOLD:
        raise Refusal("Give an amount, such as: wheatstook_protect gold 5000")
    return await _after(session, lambda: Protection.of(session).set_gold(floor))


@command("wheatstook_protect item", "NAME")
async def item(session: Session, words: list[str]) -> list[str]:
    """Forbid the AI to part with an item."""
    name = _name(words, "wheatstook_protect item Ancient Fruit")
    more = await Reads.of(session).read(lambda _: limits_meant(session, items=[name]))
    return await _after(session, lambda: Protection.of(session).tighten(more))


@command("wheatstook_protect area", "[LOCATION] [X1 Y1 [X2 Y2]]")
async def area(session: Session, words: list[str]) -> list[str]:
    """Forbid the AI to change a tile, a rectangle or a whole location."""
    example = "wheatstook_protect area Farm 60 15 64 18"
    given = CORNERS.fullmatch(_name([word.strip("(),") for word in words], example))
    if not given:
        raise Refusal(f"Give a location and two corners, such as: {example}")
    numbers = [int(number) for number in (given[2] or "").split()]
    corners = Area.between(Tile(*numbers[:2]), Tile(*numbers[-2:])) if numbers else None
    more = await Reads.of(session).read(lambda _: limits_meant(session, corners, given["location"]))
    return await _after(session, lambda: Protection.of(session).tighten(more))


@command("wheatstook_protect lift", "gold | item NAME | area NUMBER | all")
async def lift(session: Session, words: list[str]) -> list[str]:
    """Lift a limit. An area goes by its number in the list."""
    protection = Protection.of(session)
    name = " ".join(words[1:])
    if name and words[0].lower() == "item":
        name = await _as_protected(session, name)

    def change() -> Limits:
        match [word.lower() for word in words]:
            case ["all"]:
                return protection.lift_all()
            case ["gold"]:
                return protection.set_gold(0)
            case ["item", _, *_]:
                return protection.lift_item(name)
            case ["area", number]:
                areas = {str(place): each for place, each in enumerate(protection.own().areas, 1)}
                if number in areas:
                    return protection.lift_area(areas[number])
        raise Refusal("Lift gold, item NAME, area NUMBER or all.", "wheatstook_protect lists the names and numbers.")

    return await _after(session, change)


@command("wheatstook_record", "[DAYS_AGO]")
async def show_record(session: Session, words: list[str]) -> list[str]:
    """Show the gold, items and things that the AI's calls cost today, or on an earlier day."""
    choices = {str(number): number for number in range(KEPT_DAYS)}
    if (days_ago := choices.get(" ".join(words) or "0")) is None:
        raise Refusal(f"Give a number of days from 0 to {KEPT_DAYS - 1}.")
    if not session.status.world_ready:
        raise NoWorld
    return [(await record(session, days_ago)).message]


def _name(words: list[str], example: str) -> str:
    name = " ".join(words)
    if not name or len(name) > MAXIMUM_NAME:
        raise Refusal(f"Say what to protect in at most {MAXIMUM_NAME} characters, such as: {example}")
    return name


async def _as_protected(session: Session, name: str) -> str:
    """An item is protected under its internal name, but the player lifts it by the name that they gave."""
    if not session.status.world_ready:
        raise NoWorld
    own = await off_thread(Protection.of(session).own)
    if own.item_among([name]):
        return name
    return await Reads.of(session).read(lambda _: item_meant(session, name))


async def _after(session: Session, change: Callable[[], object]) -> list[str]:
    """Make a change, and list the limits as they then are."""
    if not session.status.world_ready:
        raise NoWorld
    protection = Protection.of(session)
    await off_thread(change)
    own = await off_thread(protection.own)
    hosts = protection.hosts
    lines = own.model_copy(update={"areas": ()}).lines()
    lines += [f"Protected area {number}: {each}." for number, each in enumerate(own.areas, 1)]
    lines += [hosts] if isinstance(hosts, str) else [f"Set by the host. {line}" for line in hosts.lines()]
    return [*(lines or ["Nothing is protected."]), f"The file is {protection.file.path}"]
