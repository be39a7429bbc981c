"""Reading the files that users edit, and writing them so that a crash or a second game loses nothing."""

import json
import os
import re
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import filelock
import pyjson5

from wheatstook.errors import WheatStookError

LOCK_SECONDS = 10.0
REPLACE_ATTEMPTS = 20


class FileError(WheatStookError):
    """A file could not be read or written. The message names the file and the cause."""


class OutOfReachError(FileError):
    """The system would not open a file. That may pass with no change to it, as when another program lets go."""


def read_text(path: Path) -> str:
    """Read UTF-8 text, with or without a byte-order mark, whatever its line ends.

    Raises FileNotFoundError when the file is absent, and FileError for anything else.
    """
    try:
        text = path.read_text(encoding="utf-8-sig")
    except FileNotFoundError:
        raise
    except UnicodeDecodeError:
        raise FileError(f"{path.name} is not UTF-8 text. Save it again with the UTF-8 encoding.") from None
    except OSError as error:
        raise OutOfReachError(f"{path.name} could not be read: {error.strerror}.") from None
    if "\0" in text:
        raise FileError(f"{path.name} holds NUL characters. Save it again with the UTF-8 encoding.")
    return text


def parse_json(text: str, name: str) -> object:
    """Parse JSON that may have comments and trailing commas. Blank text is None; `name` goes into errors."""
    try:
        return pyjson5.decode(text) if text.strip() else None
    except pyjson5.Json5NestingTooDeep:
        raise FileError(f"{name} is nested too deeply.") from None
    except pyjson5.Json5DecoderException as error:
        # The parser's own message quotes the text, which may be a token.
        position = re.search(r"near (\d+)", str(error.message))
        line = text.count("\n", 0, max(int(position[1]) - 1, 0) if position else len(text)) + 1
        raise FileError(
            f"{name} is not valid JSON near line {line}. Look for a missing comma, quote or bracket, "
            "or for curly quotes and full-width punctuation."
        ) from None


def read_json(path: Path) -> object:
    """Read a JSON file as users save it. Raises as `read_text` does."""
    return parse_json(read_text(path), path.name)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other threads and processes out while `path` is read, changed and written. Not re-entrant."""
    lock = filelock.FileLock(path.with_name(f".{path.name}.lock"))
    try:
        lock.acquire(timeout=LOCK_SECONDS, poll_interval=0.005)
    except filelock.Timeout:
        raise FileError(f"{path.name} is being written by another program. Try again.") from None
    except OSError as error:
        raise _unwritable(path, error) from None
    try:
        yield
    finally:
        lock.release()


def write_text(path: Path, text: str) -> None:
    """Replace a file with UTF-8 text, whole or not at all. Hold `locked` if others write it too. Raises FileError."""
    data = text.encode()
    draft = path.with_name(f".{path.name}.tmp")
    try:
        with draft.open("wb") as file:
            # A file that holds a token keeps its private permissions.
            if path.exists():
                shutil.copymode(path, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise _unwritable(path, error) from None


def write_json(path: Path, value: object) -> None:
    """Replace a file with strict, indented JSON in which Chinese stays readable."""
    write_text(path, json.dumps(value, ensure_ascii=False, indent=2) + "\n")


def back_up_comments(path: Path) -> None:
    """Copy a JSON file to NAME.bak if it is not strict JSON, since `write_json` would drop its `//` comments."""
    try:
        text = read_text(path)
        json.loads(text)
    except FileNotFoundError:
        return
    except ValueError:
        write_text(path.with_name(f"{path.name}.bak"), text)


def _replace(draft: Path, path: Path) -> None:
    # Windows refuses while anything has the file open, such as the other game or a virus scanner.
    for _ in range(REPLACE_ATTEMPTS - 1):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(0.01)
    draft.replace(path)


def _unwritable(path: Path, error: OSError) -> FileError:
    return FileError(
        f"{path.name} could not be saved: {error.strerror}. Check that its folder is writable and the disk is not full."
    )
