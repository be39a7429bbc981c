"""Reading the game's tables a slice at a time. Mods make them many times as long."""

from typing import TypeVar

from StardewValley import DataLoader, Game1
from System import String
from System.Collections.Generic import KeyValuePair

from wheatstook.frames import FrameBudget
from wheatstook.game.bulk import Projection, is_row, lines
from wheatstook.game.records import or_else
from wheatstook.model.outcome import Task

Element = TypeVar("Element")
Row = TypeVar("Row", bound=tuple[object, ...])
TEXTS = Projection(KeyValuePair[String, String], lambda pair: (pair.Key, or_else(pair.Value, "")))


def rows(
    budget: FrameBudget, projection: Projection[Element, Row], elements: object, holding: str = ""
) -> Task[list[Row]]:
    """Of a table that may be null. `holding` spares the decoding of rows without that text, and may let others pass."""
    found: list[Row] = []
    # Other characters may be escaped in a line.
    needle = holding if holding.isascii() and holding.replace("_", "").replace(".", "").isalnum() else ""
    for text in () if elements is None else projection.slices(elements):
        for line in lines(text):
            if is_row(line) and needle in line:
                found.append(projection.row(line))
                yield from budget.pause()
        yield from budget.pause()
    return found


def load_tables() -> None:
    """Those that the game itself may not have wanted yet."""
    content = Game1.content
    DataLoader.Locations(content)
    DataLoader.Machines(content)
    DataLoader.Minecarts(content)
    DataLoader.Shops(content)
    DataLoader.WildTrees(content)


def bare(item_id: str) -> str:
    """`24` of `(O)24`. A table may spell an id either way."""
    return item_id.partition(")")[2] or item_id
