"""Putting one question to the game about scattered tiles, too many to list."""

from StardewValley import GameLocation

from wheatstook.frames import FrameBudget
from wheatstook.game.bulk import Answers, Probe
from wheatstook.model.cells import UNKNOWN
from wheatstook.model.outcome import Sliced
from wheatstook.navigation.grid import Grid

TO_ASK = bytes.maketrans(b"\1", bytes([UNKNOWN]))
YES = bytes(cell == 2 for cell in range(256))


def sift(probe: Probe, location: GameLocation, budget: FrameBudget, among: Grid) -> Sliced[Grid]:
    """Open on those of a grid's open tiles of which the probe's second question holds. The first marks an error."""
    answers = Answers(probe, among.width, among.height)
    memoryview(answers.cells)[:] = among.rows().translate(TO_ASK)
    yield from answers.fill(location, budget)
    return Grid.from_rows(among.width, among.height, answers.cells.tobytes().translate(YES))
