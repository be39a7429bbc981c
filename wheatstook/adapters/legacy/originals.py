"""The names that clients of the two replaced mods know.

A tool's arguments are written `name:type`, with `*` after one that is required. The types are `i` for an integer (the
default), `s` for a string and `b` for a boolean.
"""

STANDARD_TOOLS = {
    "move_to": "x* y*",
    "get_surroundings": "",
    "interact": "",
    "use_tool": "",
    "use_tool_repeat": "count",
    "face_direction": "direction:s*",
    "select_item": "name:s*",
    "switch_tool": "slot*",
    "eat_item": "slot*",
    "enter_door": "",
    "find_best_target": "target_type:s*",
    "clear_target": "target_type:s*",
}

CHEAT_TOOLS = {
    f"cheat_{name}": arguments
    for name, arguments in {
        "mode_enable": "",
        "mode_disable": "",
        "time_freeze": "",
        "infinite_energy": "",
        "set_energy": "",
        "set_health": "",
        "harvest_all": "",
        "water_all": "",
        "grow_crops": "",
        "clear_debris": "",
        "mine_rocks": "",
        "dig_artifacts": "",
        "collect_all_forage": "",
        "instant_mine": "",
        "max_all_friendships": "",
        "pet_all_animals": "",
        "unlock_recipes": "",
        "unlock_all": "",
        "warp": "location:s* x y",
        "mine_warp": "level*",
        "set_money": "amount*",
        "add_item": "itemId:s* count quality",
        "spawn_ores": "oreType:s* count",
        "set_friendship": "npcName:s* hearts points",
        "give_gift": "npcName:s* itemId:s*",
        "complete_quest": "questId:s",
        "time_set": "time*",
        "set_season": "season:s*",
        "add_experience": "skill:s* amount*",
        "hoe_all": "radius",
        "cut_trees": "includeStumps:b",
        "plant_seeds": "seedId:s*",
        "fertilize_all": "fertilizerId:s",
        "upgrade_backpack": "size",
        "upgrade_tool": "tool:s* level",
        "upgrade_all_tools": "level",
        "hoe_tiles": "tiles:s x y",
        "clear_tiles": "tiles:s x y clearObjects:b clearFeatures:b clearDirt:b",
        "hoe_custom_pattern": "grid:s x y offsetString:s clearArea:b clearRadius",
    }.items()
}

BRIDGE_TOOLS = {
    **STANDARD_TOOLS,
    "stop": "",
    "hold_tool": "ticks",
    "place_item": "",
    "trash_item": "slot*",
    "ship_item": "slot*",
    **CHEAT_TOOLS,
}
"""The Stardew MCP Bridge's 56 tools."""

WEBSOCKET_ACTIONS = frozenset(
    {
        *BRIDGE_TOOLS,
        *("cast_fishing_rod", "reel_fish", "attack", "equip_weapon", "use_bomb"),
        *("open_shop_menu", "buy_item", "sell_item", "craft_item"),
        *("give_gift", "check_mail", "warp_to_location"),
        *("pet_animal", "milk_animal", "shear_animal", "collect_product"),
        *("get_state", "cheat_till_pattern"),
    }
)
"""Its 31 standard actions and 40 cheats, and the three client-side tools that some clients send as actions."""

WHEATSTOOK_TOOLS: dict[str, tuple[str, str, dict[str, object]]] = {
    "get_state": ("GET /state", "", {}),
    "get_state_full": ("GET /state", "", {"full": "1"}),
    "inventory": ("GET /inventory", "row", {}),
    "ctx": ("GET /ctx", "radius", {}),
    "surroundings": ("GET /surroundings", "radius", {}),
    "machines": ("GET /machines", "", {}),
    "menu": ("GET /menu", "", {}),
    "bed": ("GET /bed", "", {}),
    "memory": ("GET /memory", "", {}),
    "mods": ("GET /mods", "q:s", {}),
    "wheatstook_selftest": ("GET /selftest", "", {}),
    "move_to": ("POST /move", "x* y*", {}),
    "use_tool": ("POST /tool", "name:s", {}),
    "press_key": ("POST /key", "key:s* count", {}),
    "dialogue_next": ("POST /key", "count", {"key": "confirm"}),
    "remember": ("POST /memory", "text:s*", {"op": "add"}),
    "journal": ("POST /memory", "text:s*", {"op": "journal"}),
    "interact": ("POST /interact", "", {}),
    "drop": ("POST /drop", "confirm:b", {}),
    "follow": ("POST /follow", "target:s", {"target": ""}),
    "area": ("POST /area", "op:s* x1* y1* x2* y2*", {}),
    "sleep": ("POST /sleep", "force:b", {}),
    "awake": ("POST /awake", "", {}),
    "autoconfirm": ("POST /autoconfirm", "enabled:b", {}),
    "profession": ("POST /profession", "choice:s", {}),
    "dialogue": ("POST /dialogue", "choice:s", {}),
    "talk": ("POST /talk", "target:s", {}),
    "react": ("POST /react", "op:s item:s emote text:s", {}),
    "emote": ("POST /emote", "id*", {}),
    "warp": ("POST /warp", "location:s* x y", {}),
    "buy": ("POST /buy", "index* count", {}),
    "tractor": ("POST /tractor", "op:s", {}),
    "chat": ("POST /chat", "message:s*", {}),
    "send_ingame": ("POST /chat/push", "message:s*", {"sender": "Nagi"}),
    "read_ingame": ("GET /chat/unread", "", {}),
    "keybind": ("GET /keybinds", "mod:s query:s", {}),
}
"""The C# WheatStook's 36 tools: each one's route, its arguments, and what it sends besides."""
