"""Meeting the game's classes before the game thread does.

The first time that Python sees an object of a class, pythonnet builds a Python class for it, which takes a millisecond
or more. Naming the class does the same. That is reflection alone: it makes no object and runs none of the game's code,
static constructors included, so the network thread may do it.
"""

import importlib
from contextlib import suppress

import clr
from StardewValley import Character, Game1, GameLocation, Item
from StardewValley.Buildings import Building
from StardewValley.Menus import IClickableMenu
from StardewValley.Quests import Quest
from StardewValley.TerrainFeatures import TerrainFeature

from wheatstook.frames import turns

FAMILIES = (GameLocation, Item, Character, TerrainFeature, Building, IClickableMenu, Quest)


def meet_classes() -> None:
    """Those of the game's own that Python may be handed. Another mod's are met when they are first seen."""
    families = [clr.GetClrType(family) for family in FAMILIES]
    # This is only a head start, so a class that will not load is left to whoever needs it.
    with suppress(Exception):
        for kind in clr.GetClrType(Game1).Assembly.GetExportedTypes():
            if kind.Namespace and not kind.IsNested and any(family.IsAssignableFrom(kind) for family in families):
                turns.give_way()
                with suppress(Exception):
                    getattr(importlib.import_module(kind.Namespace), kind.Name)
