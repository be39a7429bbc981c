"""A chore: remove the stumps of felled trees, and leave the trees standing."""

from wheatstook.plugin import Chore, Corners, Farmland, Kind, Task, chore, remove


@chore(destructive=True)
def dig_stumps(work: Chore, area: Corners | None = None, location: Farmland = None) -> Task[str]:
    """Remove the stumps of felled trees. Standing trees and tapped stumps stay."""
    trees = yield from work.survey(location, area, kinds=(Kind.TREE,))
    stumps = [tree for tree in trees if tree.stump and not tree.tapped]
    yield from work.work_on(stumps, remove, deed="removed")
    return f"Removed {work.deeds['removed']} of {len(stumps)} stumps."
