"""The other spellings that clients send for the cheats."""

from wheatstook.actions.cheats.valley import MOST_HEARTS
from wheatstook.adapters.legacy.websocket.table import command
from wheatstook.adapters.server.call import Json

_CLEARING_FLAGS = ("clear_objects", "clear_features", "clear_dirt")


def _without_blanks(arguments: Json) -> Json:
    """The Go clients send an empty string for text that was left out."""
    return {name: value for name, value in arguments.items() if value != ""}


def _ids_as_text(arguments: Json) -> Json:
    given = _without_blanks(arguments)
    return {name: str(value) if name.endswith("_id") and type(value) is int else value for name, value in given.items()}


def _friendship(arguments: Json) -> Json:
    amount = arguments.get("amount")
    if isinstance(amount, int) and "hearts" not in arguments and "points" not in arguments:
        return {**arguments, "hearts" if amount <= MOST_HEARTS else "points": amount}
    return arguments


def _ores(arguments: Json) -> Json:
    """One client has no ore type, and sends only an amount."""
    return {"ore_type": "copper", "count": arguments["amount"], **arguments} if "amount" in arguments else arguments


def _clearing(arguments: Json) -> Json:
    """Nobody asks to clear nothing: three false flags are three that were left out."""
    if all(arguments.get(flag) in (False, "false") for flag in _CLEARING_FLAGS):
        return _without_blanks({name: value for name, value in arguments.items() if name not in _CLEARING_FLAGS})
    return _without_blanks(arguments)


def _whole_location(arguments: Json) -> Json:
    """A radius of 0 is one that was left out."""
    return _ids_as_text({name: value for name, value in arguments.items() if (name, value) != ("radius", 0)})


def _backpack(arguments: Json) -> Json:
    size = arguments.get("size")
    return {"size": int(size)} if size in ("12", "24", "36") else {} if size == 0 else arguments


_VILLAGER = {"npc": "npc_name", "name": "npc_name"}
_ITEM = {"id": "item_id", "item": "item_id", "itemName": "item_id"}

command("cheat_time_freeze", spellings={"enable": "freeze"})
command("cheat_add_item", spellings={**_ITEM, "amount": "count", "quantity": "count"}, prepare=_ids_as_text)
command("cheat_spawn_ores", spellings={"type": "ore_type"}, prepare=_ores)
command("cheat_add_experience", spellings={"skillId": "skill"})
command("cheat_hoe_all", prepare=_whole_location)
command("cheat_plant_seeds", spellings={"id": "seed_id", "seed": "seed_id"}, prepare=_whole_location)
command("cheat_fertilize_all", spellings={"id": "fertilizer_id", "type": "fertilizer_id"}, prepare=_whole_location)
command("cheat_cut_trees", prepare=_whole_location)
command("cheat_hoe_tiles", prepare=_without_blanks)
command("cheat_clear_tiles", prepare=_clearing)
command("cheat_hoe_custom_pattern", prepare=_without_blanks)
command("cheat_till_pattern", prepare=_without_blanks)
command("cheat_set_friendship", spellings=_VILLAGER, prepare=_friendship)
command("cheat_give_gift", spellings=_VILLAGER | _ITEM, prepare=_ids_as_text)
command("cheat_complete_quest", spellings={"id": "quest_id"}, prepare=_ids_as_text)
command("cheat_upgrade_backpack", prepare=_backpack)
command("cheat_upgrade_tool", spellings={"toolName": "tool"})
