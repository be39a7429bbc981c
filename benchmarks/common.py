"""What every benchmark needs: the public data, a sandbox with the measuring commands, and tables."""

import os
import platform
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from wheatstook.sandbox import Sandbox
from wheatstook.toolchain.sources import SOURCES

DATA = SOURCES.parent / "shared" / "data"
COMMANDS = sorted(Path(__file__).parent.glob("*.cs"))
TICK_MILLISECONDS = 1000 / 60


class Result(NamedTuple):
    """One row of a table. `met` is None where there is no target."""

    measure: str
    figure: str
    target: str = ""
    met: bool | None = None


def at_most(measure: str, value: float, limit: float, unit: str, note: str = "") -> Result:
    return Result(measure, f"{value:,.{_decimals(value)}f}{unit}{note}", f"{limit:g}{unit}", value <= limit)


def start(**options: Any) -> Sandbox:
    """A sandbox at a true 60 Hz, unless told otherwise."""
    return Sandbox(**{"speed": 1, "idle": False, "empty": True, "commands": COMMANDS} | options)


def promote_the_world(sandbox: Sandbox) -> None:
    """A loaded game has long since moved its world to the collector's oldest generation, which takes tens of ms."""
    sandbox.control("managed_bytes")


def percentile(values: Sequence[float], share: float) -> float:
    """By nearest rank."""
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def show(results: Iterable[Result]) -> bool:
    """Print a Markdown table as its rows arrive, and say whether every target was met."""
    load = f", load average {os.getloadavg()[0]:.1f} at the start" if hasattr(os, "getloadavg") else ""
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores{load}.\n")
    print("| Measure | Result | Target | Met |\n|---|---|---|---|", flush=True)
    all_met = True
    for measure, figure, target, met in results:
        print(f"| {measure} | {figure} | {target} | {'' if met is None else 'yes' if met else '**no**'} |", flush=True)
        all_met &= met is not False
    return all_met


def _decimals(value: float) -> int:
    size = abs(value)
    return (
        0
        if isinstance(value, int) or size >= 100
        else 1
        if size >= 10
        else 2
        if size >= 0.1
        else 3
        if size >= 0.01
        else 4
    )
