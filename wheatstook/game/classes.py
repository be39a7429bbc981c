"""Meeting the game's classes before the game thread does.

The first time that Python sees an object of a class, pythonnet builds a Python class for it, which takes a millisecond
or more. That is reflection alone: it makes no object and runs none of the game's code, static constructors included.
pythonnet guards its table of classes only by the GIL, so this is done at the start, before anything reads the game.
"""

import logging
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib.machinery import SourceFileLoader
from types import CodeType, ModuleType

import clr
from StardewValley import Character, Game1, GameLocation, Item
from StardewValley.Buildings import Building
from StardewValley.Menus import IClickableMenu
from StardewValley.Quests import Quest
from StardewValley.TerrainFeatures import TerrainFeature
from WheatStook.Bridge import Acquaintance

from wheatstook.frames import turns

logger = logging.getLogger(__name__)
FAMILIES = (GameLocation, Item, Character, TerrainFeature, Building, IClickableMenu, Quest)
"""A member that is declared as one of these gives any of its subclasses."""


def meet_classes() -> None:
    """Those that this package names, and those that the members it names give. Another mod's are met when seen."""
    try:
        modules = [module for name, module in list(sys.modules.items()) if name.startswith(f"{__package__}.")]
        families = [clr.GetClrType(family) for family in FAMILIES]
        everything = clr.GetClrType(Game1).Assembly.GetExportedTypes()
        roots = [kind for kind in everything if any(family.IsAssignableFrom(kind) for family in families)]
        named = {value for module in modules for value in vars(module).values() if type(value) is type(Game1)}
        names = {name for module in modules for name in _names_in(_code_of(module))}
        for kind in Acquaintance.Reachable([*roots, *map(clr.GetClrType, named)], list(names)):
            turns.give_way()
            with suppress(Exception):
                Acquaintance.Meet(kind)
        Acquaintance.CompileBulkReads()
    except Exception:
        # This is only a head start.
        logger.debug("The game's classes will be met as they are seen.", exc_info=True)


def _code_of(module: ModuleType) -> CodeType | None:
    loader = module.__loader__
    return loader.get_code(module.__name__) if isinstance(loader, SourceFileLoader) else None


def _names_in(code: object) -> Iterator[str]:
    if isinstance(code, CodeType):
        yield from code.co_names
        for inner in code.co_consts:
            yield from _names_in(inner)
