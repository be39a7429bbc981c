"""Which machines Automate feeds. Mirrors its MachineGroupFactory.FloodFillGroup."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass

from wheatstook.compat.settings import Value
from wheatstook.model.things import Kind, Thing

Position = tuple[int, int]

DEFAULT_CONNECTORS = ["Workbench"]


@dataclass(frozen=True, slots=True)
class Automation:
    """The chests that serve a machine, and whether it reaches them only through a connector."""

    chests: tuple[str, ...]
    via_connector: bool


def automated_things(things: Sequence[Thing], settings: Mapping[str, Value]) -> dict[Position, Automation]:
    """For one location, given what Automate's profile read from its config. A connector is a name or an item id."""
    if settings["enabled"] is False:
        return {}
    listed = settings["connectors"]
    connectors = {name.casefold() for name in (listed if isinstance(listed, list) else DEFAULT_CONNECTORS)}
    return automated(
        {each.tile for each in things if each.kind in (Kind.MACHINE, Kind.CRAB_POT)},
        {each.tile: each.name for each in things if each.kind is Kind.CHEST},
        {each.tile for each in things if not connectors.isdisjoint((each.name.casefold(), each.id.casefold()))},
    )


def automated(
    machines: Set[Position], chests: Mapping[Position, str], connectors: Set[Position]
) -> dict[Position, Automation]:
    """Machines, chests and connectors that touch, diagonally too, form a group. One with a chest is automated."""
    direct = {tile for group in _groups(chests, machines) for tile in group}
    found: dict[Position, Automation] = {}
    for group in _groups(chests, machines | connectors):
        names = tuple(chests[tile] for tile in sorted(group & chests.keys()))
        found |= {tile: Automation(names, tile not in direct) for tile in group & machines}
    return found


def _groups(chests: Mapping[Position, str], links: Set[Position]) -> list[set[Position]]:
    unvisited = {*chests, *links}
    groups = []
    for chest in chests:
        if chest in unvisited:
            unvisited.remove(chest)
            group = [chest]
            for x, y in group:
                touching = unvisited.intersection((x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1))
                unvisited -= touching
                group += touching
            groups.append(set(group))
    return groups
