"""The members that are not public, and so are named in strings. A test checks each field against the real API."""

from typing import NamedTuple

import clr
from StardewModdingAPI import Constants
from StardewValley import Game1
from StardewValley.Menus import ConfirmationDialog
from System.Reflection import BindingFlags, FieldInfo


class Field(NamedTuple):
    owner: type
    name: str

    def find(self) -> FieldInfo:
        flags = BindingFlags.NonPublic | BindingFlags.Public | BindingFlags.Static | BindingFlags.Instance
        field = clr.GetClrType(self.owner).GetField(self.name, flags)
        if field is None:
            raise AttributeError(f"This version of the game has no {self.owner.__name__}.{self.name}.")
        return field


CONFIRMATION_MESSAGE = Field(ConfirmationDialog, "message")
INPUT_SIMULATOR = Field(Game1, "inputSimulator")


def mods_path() -> str | None:
    """SMAPI's property is internal, so no index lists it, and a later version may lack it."""
    found = clr.GetClrType(Constants).GetProperty("ModsPath", BindingFlags.NonPublic | BindingFlags.Static)
    return None if found is None else str(found.GetValue(None))
