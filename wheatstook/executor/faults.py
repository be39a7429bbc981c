"""Unexpected exceptions: each fails one action, and is logged once."""

import logging
import traceback

from wheatstook.model.outcome import Outcome, Status

logger = logging.getLogger(__name__)
_logged: set[tuple[str, type[BaseException], int | None]] = set()


def report(what: str, error: BaseException) -> Outcome:
    """Log an error unless the same one was logged before, and describe it for the caller."""
    lines = [line for _, line in traceback.walk_tb(error.__traceback__)]
    key = (what, type(error), lines[-1] if lines else None)
    if key not in _logged:
        _logged.add(key)
        logger.error("%s failed. Repeats of this error are not logged.", what, exc_info=error)
    # A .NET exception's text goes on with its stack trace.
    cause = f"{type(error).__name__}: {next(iter(str(error).splitlines()), '')[:300]}"
    return Outcome(Status.FAILED, f"{what} failed: {cause}", hint="The SMAPI log has the details.")
