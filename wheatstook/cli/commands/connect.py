"""Print what to paste into an MCP client."""

import argparse
import ipaddress
import sys
from pathlib import Path

from wheatstook.config import FILE_NAME, Config, load_config
from wheatstook.connecting import CLIENTS, instructions
from wheatstook.errors import WheatStookError
from wheatstook.release import games


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("client", choices=CLIENTS, type=str.lower)
    parser.add_argument("--relay", action="store_true", help="use the relay, which outlasts a restart of the game")
    games.add_game_option(parser)
    parser.add_argument("--address", type=ipaddress.ip_address, help="for operit: this computer's IP address")


def run(arguments: argparse.Namespace) -> int:
    folder = _mod_folder(arguments.game)
    config, problems = load_config(folder) if folder and (folder / FILE_NAME).exists() else (Config(), [])
    for problem in problems:
        print(problem, file=sys.stderr)
    address = arguments.address and str(arguments.address)
    print(instructions(arguments.client, config, folder, address, relay=arguments.relay))
    return 0


def _mod_folder(given: Path | None) -> Path | None:
    """The installed copy comes first: this command may run from a download that is about to be deleted."""
    try:
        game = games.find_game(given)
    except games.GameNotFoundError:
        return games.own_mod_folder()
    for mod in games.installed_mods(game / "Mods"):
        if mod.is_wheatstook:
            return mod.folder
    raise WheatStookError(f"WheatStook is not installed in {game}. Run install first.")
