"""Run the benchmarks and print a Markdown table. The exit status is 1 if a target is missed."""

import argparse
import importlib
import sys

from benchmarks.common import DATA, show

TABLE = ("frames", "chores", "growth", "fieldwork", "paths")
OTHERS = ("mods", "model", "year", "month", "week", "readers", "random_play", "routines", "quitting", "collecting")
ALIASES = {"soak": "year"}
SHORT = 0.2

parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument("part", nargs="?", choices=(*TABLE, *OTHERS, *ALIASES), help=f"default: {', '.join(TABLE)}")
parser.add_argument("--short", action="store_true", help="a fifth of the length: too short for the tail percentiles")
arguments = parser.parse_args()
chosen = ALIASES.get(arguments.part, arguments.part)
if chosen not in ("model", "year", "month", "routines", "quitting") and not DATA.is_dir():
    parser.error(f"the public maps and manifests are not in {DATA}")
modules = [importlib.import_module(f"benchmarks.{part}") for part in ([chosen] if chosen else TABLE)]
sys.exit(not show(row for module in modules for row in module.measure(SHORT if arguments.short else 1)))
