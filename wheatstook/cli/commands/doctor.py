"""Check the install, the game's version, the ports and a running mod. Exits 1 if a check fails."""

import argparse

from wheatstook.release import games
from wheatstook.release.diagnosis import diagnose


def configure(parser: argparse.ArgumentParser) -> None:
    games.add_game_option(parser)


def run(arguments: argparse.Namespace) -> int:
    failures = 0
    for finding in diagnose(games.find_or_ask_for_game(arguments.game)):
        print(f"{finding.level:<5}{finding.text}", flush=True)
        failures += finding.level == "FAIL"
    print(f"Problems to fix: {failures}" if failures else "No problems found.")
    return 1 if failures else 0
