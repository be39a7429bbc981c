"""Actions speak snake_case, and both older protocols camelCase."""

import re
from collections.abc import Mapping
from typing import Any

_SNAKE_JOINT = re.compile(r"(?<=[a-z0-9])_([a-z0-9])")
_CAMEL_JOINT = re.compile(r"(?<=[a-z0-9])([A-Z])")


def snake(name: str) -> str:
    return _CAMEL_JOINT.sub(lambda joint: f"_{joint[1].lower()}", name)


def camel_keys(data: Mapping[str, object]) -> dict[str, Any]:
    """Respell the keys of an outcome's data and of the records in its lists.

    A mapping directly under a key stays as it is, since its keys may be data, such as item names.
    """
    return {_SNAKE_JOINT.sub(lambda joint: joint[1].upper(), key): _records(value) for key, value in data.items()}


def _records(value: object) -> object:
    if isinstance(value, list | tuple):
        return [camel_keys(member) if isinstance(member, Mapping) else member for member in value]
    return value
