"""Which machines Automate feeds. Mirrors its MachineGroupFactory.FloodFillGroup."""

from collections.abc import Mapping, Set
from dataclasses import dataclass

Position = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Automation:
    """The chests that serve a machine, and whether it reaches them only through a connector."""

    chests: tuple[str, ...]
    via_connector: bool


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
