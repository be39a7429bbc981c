"""Moving, tools and the bag."""

from wheatstook.adapters.legacy.websocket.table import command
from wheatstook.adapters.server.call import Json
from wheatstook.model.geometry import Direction

_DIRECTIONS = {str(direction.value): direction.word for direction in Direction}


def _direction_as_word(arguments: Json) -> Json:
    if isinstance(given := arguments.get("direction"), int | str):
        arguments["direction"] = _DIRECTIONS.get(str(given), str(given).lower())
    return arguments


command("move_to", whole=True)
command("face_direction", prepare=_direction_as_word)
command("use_tool_repeat", clamps={"count": (1, 100)})
command("hold_tool", clamps={"ticks": (30, 180)})
command("select_item", redirects={"slot": "switch_tool"}, spellings={"tool": "name", "item": "name"})
command("switch_tool", redirects={"tool": "select_item"})
command("find_best_target", spellings={"type": "target_type"})
command("clear_target", spellings={"type": "target_type"})
