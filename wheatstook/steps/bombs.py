"""What a bomb would destroy."""

from typing import NamedTuple

from wheatstook.engine import policy
from wheatstook.engine.session import Session
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.items import Item
from wheatstook.model.losses import ItemLoss, LandLoss, Loss
from wheatstook.model.outcome import Task
from wheatstook.model.things import LITTER, Kind, Thing

BLAST_RADII = {"(O)286": 3, "(O)287": 5, "(O)288": 7}
"""The game itself knows bombs by id alone (Object.placementAction)."""
FUSE_TICKS = 150
EXPENDABLE = (*LITTER, Kind.GRASS, Kind.ARTIFACT_SPOT, Kind.CLUMP, Kind.BUSH, Kind.SOIL, Kind.TREE, Kind.FORAGE)
LISTED_RISKS = 5


class Blast(NamedTuple):
    area: Area
    things: list[Thing]
    losses: list[Loss]

    @property
    def precious(self) -> list[str]:
        """A few names of what was sown or made."""
        names = {thing.label for thing in self.things if thing.crop or thing.tapped or thing.kind not in EXPENDABLE}
        return sorted(names)[:LISTED_RISKS]


def foresee(session: Session, bomb: Item, tile: Tile) -> Task[Blast]:
    """The blast of a bomb set on a tile. It refuses one that a limit forbids."""
    area = Area.around(tile, BLAST_RADII[bomb.id])
    here = session.game.world.here()
    losses = (ItemLoss(bomb, 1, "set off"), LandLoss(here, area, "bombed", "What the blast would reach"))
    policy.refuse_if_forbidden(session, *losses)
    things = yield from session.game.things.scan(area=area)
    return Blast(area, things, [*losses, *(LandLoss.of(here, thing, "bombed") for thing in things)])
