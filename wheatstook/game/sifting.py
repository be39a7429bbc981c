"""Putting questions to the game about scattered tiles, too many to list."""

from StardewValley import GameLocation

from wheatstook.frames import FrameBudget
from wheatstook.game.bulk import Answers, Probe
from wheatstook.model.cells import UNKNOWN
from wheatstook.model.geometry import Area
from wheatstook.model.outcome import Sliced
from wheatstook.navigation.grid import Grid

TO_ASK = bytes.maketrans(b"\1", bytes([UNKNOWN]))
YES = [bytes(bool(cell & 2 << question) for cell in range(256)) for question in range(6)]


def sift(
    probe: Probe, location: GameLocation, budget: FrameBudget, among: Grid, questions: int = 1
) -> Sliced[list[int]]:
    """For each question, the mask of a grid's open tiles of which it holds.

    The probe has one more before them, `False`, since a tile that throws gets the first bit.
    """
    answers = Answers(probe, among.width, among.height)
    rows = among.rows()
    memoryview(answers.cells)[:] = rows.translate(TO_ASK)
    if 1 in rows:
        band = Area(0, rows.find(1) // among.width, among.width - 1, rows.rfind(1) // among.width)
        yield from answers.fill(location, budget, band)
    cells = Grid.from_rows(among.width, among.height, answers.cells.tobytes()).cells
    return [Grid(among.width, among.height, cells.translate(table)).bits for table in YES[:questions]]
