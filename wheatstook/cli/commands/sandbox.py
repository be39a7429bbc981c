"""Run the mod in a headless stand-in for the game.

When ready it prints its URLs as one line of JSON, and then SMAPI's log. Standard input is SMAPI's console.
"""

import argparse
import json
import signal
import sys
from contextlib import suppress

from wheatstook.sandbox import Sandbox, add_options, options_from

TAKEN = "wheatstook: A port is taken, so these URLs may reach another game, even a real one. Try --free-ports."


def configure(parser: argparse.ArgumentParser) -> None:
    add_options(parser)
    parser.add_argument("--idle", action="store_true", help="drop to real time while nothing is happening")


def run(arguments: argparse.Namespace) -> int:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with Sandbox(options_from(arguments), idle=arguments.idle, interactive=True) as sandbox:
        with suppress(KeyboardInterrupt):
            _show(json.dumps(sandbox.urls))
            if arguments.role == "solo" and any("is taken" in line for line in sandbox.log.lines):
                print(TAKEN, file=sys.stderr)
            sandbox.log.hand_over(_show)
            sandbox.process.wait()
        return sandbox.stop()


def _show(line: str) -> None:
    # Whoever started this may read the URLs and then stop listening.
    with suppress(BrokenPipeError):
        sys.stdout.buffer.write(f"{line}\n".encode())
        sys.stdout.buffer.flush()
