"""Install the mod into the game, or upgrade it and keep its settings."""

import argparse
import tempfile
from pathlib import Path

from wheatstook import __version__
from wheatstook.errors import WheatStookError
from wheatstook.release import games
from wheatstook.release.installing import install


def configure(parser: argparse.ArgumentParser) -> None:
    games.add_game_option(parser)


def run(arguments: argparse.Namespace) -> int:
    game = games.find_or_ask_for_game(arguments.game)
    if not (game / games.SMAPI_ASSEMBLY).is_file():
        raise WheatStookError(f"{game} has no SMAPI, which loads mods. {games.INSTALL_SMAPI} and try again.")
    print(f"Installing into {game} ...", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        try:
            folder = install(games.own_mod_folder() or _build(Path(scratch, "WheatStook")), game / "Mods")
        except OSError as error:
            raise WheatStookError(
                f"Could not install: {error}. Check that you may write to the game's folder."
            ) from error
    print(f"WheatStook {__version__} is in {folder}")
    for mod in games.installed_mods(game / "Mods"):
        if mod.is_bridge:
            print(f"Warning: {games.bridge_warning(mod)}")
    print("Start the game through SMAPI, then type wheatstook_connect in its console.")
    return 0


def _build(folder: Path) -> Path:
    # A release runs this command too, and has none of what these modules import.
    from wheatstook.release.packaging import build_release
    from wheatstook.toolchain.platforms import RELEASED, this_platform

    build_release(RELEASED[this_platform().name], folder)
    return folder
