"""Each setting's label and explanation, in groups, for the config menu and config.example.json."""

from typing import NamedTuple

from wheatstook.companion.phrases import Phrase


class Wording(NamedTuple):
    label: Phrase
    explanation: Phrase


def _wording(english_label: str, chinese_label: str, english: str, chinese: str) -> Wording:
    return Wording(Phrase(english_label, chinese_label), Phrase(english, chinese))


GROUPS: dict[Phrase, dict[str, Wording]] = {
    Phrase("Keys", "按键"): {
        "keybind_chat_panel": _wording(
            "Chat panel",
            "聊天面板",
            "Opens and closes the chat panel. Chords work: LeftShift + F2.",
            "打开或关闭聊天面板。支持组合键，如 LeftShift + F2。",
        ),
        "keybind_stop": _wording(
            "Stop the AI",
            "停止 AI",
            "Stops the AI at once and holds it until pressed again.",
            "立即停止 AI，再按一次才继续。",
        ),
        "keybind_bridge_toggle": _wording(
            "Forwarding",
            "转发开关",
            "Turns the forwarding of chat to the AI off and on.",
            "关闭或开启把聊天转发给 AI。",
        ),
        "keybind_help": _wording("Help", "帮助", "Shows the keys in the panel.", "在面板里显示按键说明。"),
    },
    Phrase("What the AI may do", "AI 的权限"): {
        "host_control": _wording(
            "Drive the host",
            "允许控制房主",
            "Lets the AI drive the farmer of a co-op host.",
            "联机时允许 AI 控制房主的角色。",
        ),
        "allow_cheats": _wording(
            "Allow cheats", "允许作弊", "When off, cheats and teleports are refused.", "关闭后拒绝所有作弊和传送。"
        ),
        "hold_clock": _wording(
            "Hold the clock",
            "思考时暂停时间",
            "In solo play, holds the clock between the AI's calls.",
            "单人游戏里，AI 两次调用之间暂停时间。",
        ),
        "energy_reserve": _wording(
            "Energy reserve", "保留精力", "Chores stop when this much energy is left.", "精力剩这么多时停止干活。"
        ),
        "auto_confirm_day_end": _wording(
            "Confirm the night's menus",
            "自动确认结算",
            "Confirms level-up and shipping menus for the AI's farmer.",
            "替 AI 的角色确认升级和出货结算。",
        ),
        "profession_mode": _wording(
            "Professions",
            "职业选择",
            "Who picks a profession: ai, left, right, random or off.",
            "谁来选职业：ai、left、right、random 或 off。",
        ),
        "dialogue_choice_mode": _wording(
            "Dialogue choices",
            "对话选项",
            "Who answers a question: ai, first, random or off.",
            "谁来选对话选项：ai、first、random 或 off。",
        ),
        "profession_timeout_seconds": _wording(
            "Seconds to choose",
            "选择时限（秒）",
            "How long the AI has for a profession or a dialogue choice.",
            "等 AI 选职业或对话选项的秒数。",
        ),
    },
    Phrase("Companion", "陪伴"): {
        "reaction_enabled": _wording(
            "Morning briefing",
            "早间简报",
            "Sends the date, gold and energy to the panel and the AI each morning.",
            "每天早上把日期、金币和精力发到面板和 AI。",
        ),
        "gift_reactions_enabled": _wording(
            "Gift reactions",
            "礼物反应",
            "Announces new items and plays the matching reaction rule.",
            "提示新获得的物品，并执行匹配的反应规则。",
        ),
        "journal_enabled": _wording(
            "Journal",
            "日记",
            "Writes days, new items and other players' emotes to memory.",
            "把每一天、新物品和其他玩家的表情写进记忆。",
        ),
        "panel_show_story_dialogue": _wording(
            "Story dialogue in panel",
            "面板显示剧情对话",
            "Shows dialogue that has no options in the panel.",
            "在面板里显示没有选项的对话。",
        ),
    },
    Phrase("Operit", "Operit"): {
        "forward_to_operit_chat": _wording(
            "Forward to Operit",
            "转发到 Operit",
            "Sends chat to Operit's web chat. Needs the address, chat id and token.",
            "把聊天发到 Operit 的网页聊天。需要填好地址、对话 ID 和令牌。",
        ),
        "operit_web_url": _wording(
            "Address",
            "地址",
            "Operit's web chat, such as http://192.168.1.20:8094.",
            "Operit 网页聊天的地址，如 http://192.168.1.20:8094。",
        ),
        "operit_web_chat_id": _wording(
            "Chat id",
            "对话 ID",
            "The chat that lines go to. Blank turns forwarding off.",
            "消息发到哪个对话。留空则不转发。",
        ),
        "operit_web_token": _wording(
            "Token", "令牌", "The token that Operit's web chat shows.", "Operit 网页聊天的访问令牌。"
        ),
        "forward_read_operit_reply": _wording(
            "Show replies", "显示回复", "Shows Operit's replies in the panel.", "在面板里显示 Operit 的回复。"
        ),
        "operit_reply_timeout_seconds": _wording(
            "Seconds to wait",
            "等待回复（秒）",
            "When the panel gives up waiting for a reply. 0 is never.",
            "等多少秒后提示没有回复。0 表示一直等。",
        ),
        "operit_history_fallback": _wording(
            "Look in history",
            "从历史记录取回复",
            "Looks for the reply in the chat's history when the stream has none.",
            "数据流里没有回复时，到对话历史里找。",
        ),
        "operit_forward_format": _wording(
            "Line format",
            "转发格式",
            "How a line is sent. {sender} is the speaker and {message} the text.",
            "转发的格式。{sender} 是说话人，{message} 是内容。",
        ),
        "include_memory_in_forward": _wording(
            "Send memories",
            "附带记忆",
            "Puts the most relevant memories before each line.",
            "在每条消息前附上最相关的记忆。",
        ),
        "operit_bridge_url": _wording(
            "Older bridge address",
            "旧版桥接地址",
            "The address of the older bridge (server.py).",
            "旧版桥接（server.py）的地址。",
        ),
        "operit_bridge_token": _wording(
            "Older bridge token",
            "旧版桥接令牌",
            "When set, chat also goes to the older bridge's inbox.",
            "填写后，聊天也会发到旧版桥接的收件箱。",
        ),
    },
    Phrase("What the AI sees", "AI 看到的内容"): {
        "tool_set": _wording(
            "Tool list",
            "工具列表",
            "The tools that MCP lists: default, cheats, bridge or wheatstook.",
            "MCP 列出哪组工具：default、cheats、bridge 或 wheatstook。",
        ),
        "chunk_size": _wording(
            "Block size", "区块大小", "The side of one block of tiles in HTTP reads.", "HTTP 读取时每个区块的边长。"
        ),
        "read_window": _wording(
            "Blocks read",
            "读取范围",
            "Which blocks /surroundings reads: tool, beehouse, navigate or explore.",
            "/surroundings 读哪些区块：tool、beehouse、navigate 或 explore。",
        ),
        "state_output": _wording(
            "Map format", "地图格式", "The map in /ctx: text or image.", "/ctx 里地图的格式：text 或 image。"
        ),
    },
    Phrase("Other mods", "其他模组"): {
        "enable_auto_compat": _wording(
            "Compat profiles",
            "自动兼容",
            "Turns on the profile of each installed mod that has one.",
            "为已安装的模组启用兼容配置。",
        ),
        "compat_overrides": _wording(
            "Profile overrides",
            "手动指定兼容",
            "Forces profiles on or off by UniqueID.",
            "按 UniqueID 强制开启或关闭兼容配置。",
        ),
        "enable_mod_knowledge": _wording(
            "Mod knowledge",
            "模组知识库",
            "Indexes the installed mods for the AI, offline.",
            "离线索引已安装的模组，供 AI 查询。",
        ),
        "source_read_depth": _wording(
            "Reading depth",
            "读取深度",
            "intro: manifests and keys. source: also configs and READMEs. deep: also whitelisted mods' content.",
            "intro：清单和按键。source：再加配置和说明。deep：再加白名单模组的内容文件。",
        ),
        "mod_whitelist": _wording(
            "Always read",
            "白名单",
            "UniqueIDs that are always read to source or deeper.",
            "这些 UniqueID 至少读到 source 深度。",
        ),
        "mod_blacklist": _wording(
            "Never read", "黑名单", "UniqueIDs whose files are never opened.", "不打开这些 UniqueID 的文件。"
        ),
        "cache_mod_usage": _wording(
            "Keep notes",
            "缓存用法",
            "Keeps the index and the AI's notes between runs.",
            "保留索引和 AI 的用法笔记，下次启动继续用。",
        ),
    },
    Phrase("Network", "网络"): {
        "farmhand_port": _wording(
            "AI's port",
            "AI 端口",
            "HTTP, MCP and /view for the farmer that the AI drives.",
            "AI 所控角色的 HTTP、MCP 和 /view 端口。",
        ),
        "host_port": _wording(
            "Host's port", "房主端口", "Chat and reads on a host's game.", "房主游戏的聊天和只读端口。"
        ),
        "websocket_port": _wording(
            "WebSocket port", "WebSocket 端口", "The port of the WebSocket protocol.", "WebSocket 协议的端口。"
        ),
        "bind_address": _wording(
            "Listen on",
            "监听地址",
            "localhost is this PC only. 0.0.0.0 lets other devices in, and needs accessToken.",
            "localhost 仅限本机。0.0.0.0 允许其他设备连接，必须设置 accessToken。",
        ),
        "allowed_hosts": _wording(
            "Allowed host names",
            "允许的主机名",
            "Other names that clients use for this PC, such as a tunnel's.",
            "客户端访问本机时用的其他主机名，如内网穿透的域名。",
        ),
        "access_token": _wording(
            "Access token",
            "访问令牌",
            "The bearer token that other devices must send.",
            "其他设备连接时必须携带的令牌。",
        ),
        "mode": _wording(
            "Mode",
            "模式",
            "A label that /selftest repeats. It changes nothing.",
            "只在 /selftest 里显示，没有实际作用。",
        ),
    },
}
