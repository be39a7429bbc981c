"""Files that belong to one save, such as its limits and its routines. They lie in the mod's folder, not in the save."""

import asyncio
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from time import monotonic
from typing import Generic, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, field_validator, model_validator

from wheatstook import files
from wheatstook.engine.session import Feature, Session
from wheatstook.errors import WheatStookError
from wheatstook.files import FileError, OutOfReachError
from wheatstook.model.outcome import NoWorld, Refusal

FOLDER = "wheatstook_saves"
MAXIMUM_BYTES = 1024 * 1024
KEPT_PATHS = 64
SECONDS_BETWEEN_LOOKS = 1.0
Value = TypeVar("Value")


class Entry(BaseModel):
    """A record in a file that a player may edit. Keys may be in any letter case, and null stands for the default.

    An unknown key is an error, since a misspelt limit must not pass for none.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _in_any_case(cls, given: object) -> object:
        if not isinstance(given, dict):
            return given
        folded = {str(key).strip().lower(): value for key, value in given.items()}
        if len(folded) < len(given):
            raise ValueError("a key stands twice, in different letter case")
        return {key: value for key, value in folded.items() if value is not None}


class Stored(Entry):
    """A whole file. Every other field needs a default, which stands for a file that does not exist yet."""

    version: int = 1

    @field_validator("version")
    @classmethod
    def _is_known(cls, version: int) -> int:
        if version != 1:
            raise ValueError("this WheatStook reads only version 1")
        return version


Content = TypeVar("Content", bound=Stored)


class CurrentSave(Feature):
    folder: Path | None = None
    """None at the title screen. A farmhand has a folder of its own within the save's."""

    entered = 0.0
    """When it was loaded, in `monotonic` seconds."""

    def enter(self) -> None:
        self.entered = monotonic()
        save, farmhand = self.session.game.world.save_ids()
        folder = self.session.folder / FOLDER / str(save)
        self.folder = folder if farmhand is None else folder / f"farmhand_{farmhand}"

    def leave_save(self) -> None:
        self.folder = None


@lru_cache(KEPT_PATHS)
def _joined(folder: Path, name: str) -> Path:
    """The limits and the routines are read on every tick, and making a path takes longer than all the rest."""
    return folder / name


class SaveFile(Generic[Content]):
    """One file of the current save. Any thread may use it, but `change` waits for the disk."""

    def __init__(self, session: Session, name: str, model: type[Content]) -> None:
        self._save = CurrentSave.of(session)
        self._name = name
        self._model = model
        self._looked = 0.0
        self._seen: tuple[Path | None, object] = (None, None)
        self._read: Content | FileError = model()

    @property
    def path(self) -> Path | None:
        folder = self._save.folder
        return folder and _joined(folder, self._name)

    def read(self) -> Content:
        """What the file holds. An edit shows within a second. Raises FileError while it cannot be read."""
        path = self.path
        is_stale = self._looked <= max(self._save.entered, monotonic() - SECONDS_BETWEEN_LOOKS)
        if is_stale or path != self._seen[0]:
            self._looked = monotonic()
            seen = (path, path and _stamp(path))
            if seen != self._seen or isinstance(self._read, OutOfReachError):
                try:
                    self._read = self._load(path) if path else self._model()
                except FileError as error:
                    self._read = error
                self._seen = seen
        if isinstance(content := self._read, FileError):
            raise FileError(str(content))
        return content

    def change(self, edit: Callable[[Content], Content]) -> Content:
        """Read the file afresh, and write what `edit` makes of it. One that cannot be read is left alone."""
        path = self.path
        if path is None:
            raise NoWorld
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise FileError(f"{self._name} could not be saved: {error.strerror}.") from None
        with files.locked(path):
            content = edit(self._load(path))
            if len(content.model_dump_json(indent=2).encode()) >= MAXIMUM_BYTES:
                raise FileError(f"{self._name} would pass the limit of {MAXIMUM_BYTES} bytes.")
            files.back_up_comments(path)
            files.write_json(path, content.model_dump(mode="json"))
            self._read = content
            self._seen = (path, _stamp(path))
        return content

    def _load(self, path: Path) -> Content:
        if (stamp := _stamp(path)) and stamp[1] > MAXIMUM_BYTES:
            raise FileError(f"{self._name} is larger than the limit of {MAXIMUM_BYTES} bytes.")
        try:
            given = files.read_json(path)
        except FileNotFoundError:
            return self._model()
        if given is None:
            raise FileError(f"{self._name} is empty. Delete it to start afresh.")
        try:
            return self._model.model_validate(given)
        except ValidationError as error:
            problem = error.errors()[0]
            steps = (f"entry {step + 1}" if isinstance(step, int) else step for step in problem["loc"])
            where = ", ".join(steps) or "the top"
            what = problem["msg"].removeprefix("Value error, ")
            raise FileError(f"{self._name} cannot be used, at {where}: {what}.") from None


async def off_thread(work: Callable[[], Value]) -> Value:
    """Do file work without holding up the servers. Trouble with a file is a refusal."""
    try:
        return await asyncio.to_thread(work)
    except Refusal:
        raise
    except WheatStookError as error:
        raise Refusal(str(error)) from None


def _stamp(path: Path) -> tuple[int, int] | None:
    """When the file was changed, and its size."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
