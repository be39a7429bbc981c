"""`wheatstook_selftest live`: tries the mod against the running game, and writes down what differed."""

import asyncio
import platform
import time

from wheatstook import __version__
from wheatstook.adapters.console.table import command
from wheatstook.adapters.diagnostics import readers
from wheatstook.adapters.diagnostics.live_test import LiveCheck, live_checks
from wheatstook.config import SECRETS
from wheatstook.engine.session import Session
from wheatstook.files import write_text
from wheatstook.model.outcome import NoWorld, Refusal

REPORT_FILE = "wheatstook_live_report.txt"
SHOWN_CHARACTERS = 400


@command("wheatstook_selftest live")
async def live(session: Session, words: list[str]) -> list[str]:
    """Try every reader and a few harmless moves in the loaded save, and write a report for a bug report."""
    if not session.status.world_ready:
        raise NoWorld
    lines = [await _line(name, check) for name, check in live_checks(session)]
    differences = [line for line in lines if line.startswith("DIFFERS")]
    summary = f"Live self-test: {len(differences)} of {len(lines)} checks differ from what the mod expects."
    report = "\n".join([f"WheatStook {__version__} on {platform.platform(terse=True)}", summary, "", *lines, ""])
    for secret in filter(None, (dict(session.config)[name] for name in SECRETS)):
        report = report.replace(secret, "[token]")
    await asyncio.to_thread(write_text, session.folder / REPORT_FILE, report)
    shown = [line for line in report.splitlines() if line.startswith("DIFFERS")]
    return [*shown, summary, f"The report, which holds no tokens, is {session.folder / REPORT_FILE}"]


async def _line(name: str, check: LiveCheck) -> str:
    started = time.perf_counter()
    try:
        verdict = "ok"
        text = str(await check())[:SHOWN_CHARACTERS]
    except Refusal as refusal:
        verdict = "skipped" if isinstance(refusal, readers.NotApplicable) else "DIFFERS"
        text = refusal.message
    return f"{verdict:<8}{name} ({(time.perf_counter() - started) * 1000:.0f} ms): {' '.join(text.split())}"
