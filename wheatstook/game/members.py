"""Checks the running game for the members that the mod uses."""

import importlib
import logging
from contextlib import suppress
from functools import cache
from pathlib import Path

import clr
from StardewModdingAPI import Context
from StardewValley import Game1
from System import AppDomain
from System.Reflection import BindingFlags

from wheatstook.errors import WheatStookError
from wheatstook.files import read_json
from wheatstook.model.members import MEMBERS_FILE, Member, disabled_actions, parse_members

logger = logging.getLogger(__name__)


def missing_members(folder: Path) -> list[Member] | None:
    """None without a list, which only a packaged mod has. It reads no game state, so any thread may call it."""
    try:
        members = parse_members(read_json(folder / MEMBERS_FILE))
    except FileNotFoundError:
        return None
    public = BindingFlags.Public | BindingFlags.Static | BindingFlags.Instance | BindingFlags.FlattenHierarchy
    assemblies = {assembly.GetName().Name: assembly for assembly in AppDomain.CurrentDomain.GetAssemblies()}

    def exists(member: Member) -> bool:
        assembly = assemblies.get(member.assembly)
        # .NET loads an assembly on first use, so one that is not loaded yet cannot be judged.
        if assembly is None:
            return True
        owner = assembly.GetType(member.type)
        flags = public | BindingFlags.NonPublic if member.is_reflected else public
        return owner is not None and (not member.name or len(owner.GetMember(member.name, flags)) > 0)

    return [member for member in members if not exists(member)]


@cache
def actions_to_disable(folder: Path) -> dict[str, str]:
    """Log what this version of the game lacks, once, and say why each action that needs it cannot run.

    Call it before importing the rest of this package, which one missing class would otherwise stop.
    """
    try:
        missing = missing_members(folder) or []
    except WheatStookError as error:
        logger.warning("%s The game's version was not checked. Reinstall WheatStook.", error)
        return {}
    absent_types = {member.type for member in missing if not member.name}
    for member in missing:
        if not member.name or member.type not in absent_types:
            logger.warning("%s Update the game, SMAPI and WheatStook.", member.describe_loss())
    for namespace, _, name in (each.rpartition(".") for each in absent_types if each.replace(".", "").isidentifier()):
        with suppress(ImportError):
            vars(importlib.import_module(namespace))[name] = type(name, (), {})
    return disabled_actions(missing)


def versions() -> str:
    game = clr.GetClrType(Game1).Assembly.GetName().Version
    smapi = clr.GetClrType(Context).Assembly.GetName().Version
    return f"Stardew Valley {game}, SMAPI {smapi}."
