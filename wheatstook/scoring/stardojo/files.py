"""Reading StarDojo's task files."""

from pathlib import Path
from typing import Annotated

import yaml
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from wheatstook.errors import WheatStookError


class Goal(BaseModel):
    """What a player is told of a task. A scripted solver gets this, and nothing of the set-up."""

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    evaluator: str
    object: str
    quantity: Annotated[int, Field(ge=1)]
    tool: str | None = None


class Entry(Goal):
    save: str
    init_commands: list[str] | None = None
    difficulty: str = "hard"


ENTRIES = TypeAdapter(dict[str, Entry])


def task_files(folder: Path) -> list[Path]:
    if not (files := sorted(path for path in folder.iterdir() if path.suffix.lower() in (".yaml", ".yml"))):
        raise WheatStookError(f"{folder} holds no .yaml task files.")
    return files


def read_entries(path: Path) -> dict[str, Entry]:
    try:
        entries = yaml.safe_load(path.read_bytes())
    except (OSError, ValueError, yaml.YAMLError) as error:
        raise WheatStookError(f"Cannot read {path}: {error}") from error
    if not (entries and isinstance(entries, dict)):
        raise WheatStookError(f"{path} holds no tasks. Each is a name, with its evaluator, object, quantity and save.")
    try:
        return ENTRIES.validate_python(entries)
    except ValidationError as error:
        first = error.errors()[0]
        raise WheatStookError(f"Cannot read {path}: {' '.join(map(str, first['loc']))}: {first['msg']}.") from error


def find_save(folder: Path, name: str) -> Path:
    """A save's file, that file gzipped, or its folder, which may be the only one in a folder of that name."""
    path = next((path for path in (folder / name, folder / f"{name}.gz") if path.exists()), None)
    if path is None:
        raise WheatStookError(f"{folder} has no save called {name}.")
    inside = list(path.iterdir()) if path.is_dir() else []
    return inside[0] if len(inside) == 1 and inside[0].is_dir() else path
