"""Houses and their back rooms, which no route needs to pass through."""

from collections.abc import Mapping, Sequence

from wheatstook.model.passages import Passage

DEEPEST_ROOM = 3


def comes_out_beside(way_out: Passage, outside: str, way_in: Passage) -> bool:
    """As the two sides of a house's door do."""
    return way_out.target == outside and way_out.arrival.distance(way_in.tile) <= 1


def is_dead_end(
    known: Mapping[str, Sequence[Passage]], outside: str, way_in: Passage, depth: int = DEEPEST_ROOM
) -> bool:
    """Whether a passage leads only back out, by the ways out of the `known` locations. Any other may lead anywhere."""
    if not depth or way_in.target not in known:
        return False
    return all(
        comes_out_beside(way_out, outside, way_in) or is_dead_end(known, way_in.target, way_out, depth - 1)
        for way_out in known[way_in.target]
    )
