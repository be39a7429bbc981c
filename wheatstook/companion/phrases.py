"""Everything that the panel says, in English and Chinese."""

from typing import NamedTuple


class Phrase(NamedTuple):
    """One text in both languages. The reader's game picks, so a host and a farmhand can differ."""

    english: str
    chinese: str

    @classmethod
    def verbatim(cls, text: str) -> "Phrase":
        """Somebody's own words, which are never translated."""
        return cls(text, text)

    def fill(self, **values: object) -> "Phrase":
        """Put values, which may be phrases themselves, in place of the `{names}`."""
        english = {name: value.english if isinstance(value, Phrase) else value for name, value in values.items()}
        chinese = {name: value.chinese if isinstance(value, Phrase) else value for name, value in values.items()}
        return Phrase(self.english.format(**english), self.chinese.format(**chinese))

    def pick(self, language: str) -> str:
        """The text for one of the game's language codes, such as `en` or `zh`."""
        return self.chinese if language == "zh" else self.english


TITLE = Phrase("WheatStook", "麦垛")
ME = Phrase("Me: {text}", "我: {text}")
SAID = Phrase("{sender}: {text}", "{sender}: {text}")
PROMPT = Phrase("Type, then Enter. Esc closes.", "输入后按回车，Esc 关闭")

LISTENING = Phrase("AI listening", "AI 在听")
NOT_LISTENING = Phrase("No AI listening", "没有 AI 在听")
WAITING = Phrase("Waiting for a reply...", "等待回复...")
MUTED = Phrase("Forwarding off", "转发已关闭")
HELD = Phrase("AI stopped", "AI 已停止")

NOBODY_HEARD = Phrase(
    "No AI is listening. Run wheatstook_connect in the SMAPI console, or set up Operit.",
    "没有 AI 在听。请在 SMAPI 控制台运行 wheatstook_connect，或配置 Operit。",
)
NOT_SENT = Phrase("Not sent: forwarding is off. {key} turns it on.", "未发送：转发已关闭，按 {key} 开启。")
TOO_LONG = Phrase("Not sent: a line may have {limit} characters.", "未发送：一条消息最多 {limit} 个字。")
FORWARDING_ON = Phrase("Forwarding is on.", "转发已开启。")
FORWARDING_OFF = Phrase(
    "Forwarding is off. The AI hears nothing until {key}.", "转发已关闭。再按 {key} 之前 AI 听不到。"
)
STOPPED = Phrase("{name} stopped the AI. {key} lets it go on.", "{name} 停止了 AI，再按 {key} 继续。")
RESUMED = Phrase("The AI may go on.", "AI 可以继续了。")
HELP = (
    Phrase(
        "{panel}: open or close this panel. Wheel, PageUp, PageDown: scroll.",
        "{panel}：打开或关闭面板。滚轮、PageUp、PageDown：翻页。",
    ),
    Phrase(
        "{stop}: stop the AI, or let it go on. Walking also cancels its job.",
        "{stop}：停止 AI 或让它继续。自己走动也会取消它的任务。",
    ),
    Phrase("{toggle}: turn forwarding off or on. {help}: this help.", "{toggle}：关闭或开启转发。{help}：显示帮助。"),
    Phrase(
        "SMAPI console: wheatstook_help, wheatstook_selftest.", "SMAPI 控制台：wheatstook_help、wheatstook_selftest。"
    ),
)

SEASONS = {
    "spring": Phrase("Spring", "春"),
    "summer": Phrase("Summer", "夏"),
    "fall": Phrase("Fall", "秋"),
    "winter": Phrase("Winter", "冬"),
}
NEW_DAY = Phrase(
    "[New day] {season} {day}, year {year}. Gold {gold}, energy {energy}.",
    "【新的一天】{season}第{day}天 第{year}年 · 金币 {gold} · 精力 {energy}。",
)
RECEIVED = Phrase("[Received] {item} x{count}", "【收到】{item} x{count}")
EMOTED = Phrase("[Emote] {name}: {emote}", "【表情】{name}: {emote}")
FILE_TROUBLE = Phrase("{problem}", "文件读写失败：{problem}")

OPERIT_UNREACHABLE = Phrase(
    "Operit cannot be reached. Wake the phone, turn on Operit's web chat and check operitWebUrl.",
    "连不上 Operit。请唤醒手机，打开 Operit 的网页聊天，并检查 operitWebUrl。",
)
OPERIT_LOST = Phrase("The connection to Operit broke before it answered.", "Operit 还没回复，连接就断了。")
OPERIT_TOKEN = Phrase("Operit refused the token. Check operitWebToken.", "Operit 拒绝了令牌，请检查 operitWebToken。")
OPERIT_CHAT = Phrase(
    "Operit has no such chat. Check operitWebChatId.", "Operit 里没有这个对话，请检查 operitWebChatId。"
)
OPERIT_STATUS = Phrase("Operit answered with HTTP {status}.", "Operit 返回了 HTTP {status}。")
OPERIT_STRANGE = Phrase(
    "That address does not answer as Operit does. Check operitWebUrl.", "这个地址不像是 Operit，请检查 operitWebUrl。"
)
OPERIT_ERROR = Phrase("Operit reported an error: {error}", "Operit 报错：{error}")
OPERIT_SILENT = Phrase("Operit sent no reply.", "Operit 没有回复。")
OPERIT_SLOW = Phrase("Operit has not answered in {seconds} s.", "Operit 在 {seconds} 秒内没有回复。")
OPERIT_BUSY = Phrase(
    "Not sent: {count} lines are already waiting for Operit.", "未发送：已有 {count} 条消息在等 Operit。"
)
OPERIT_UNSET = Phrase("Operit is not set up: fill in {keys}.", "Operit 还没配置好：请填写 {keys}。")
BRIDGE_UNREACHABLE = Phrase(
    "The older bridge cannot be reached. Start it, or empty OperitBridgeToken.",
    "连不上旧版桥接。请启动它，或清空 OperitBridgeToken。",
)
BRIDGE_STATUS = Phrase(
    "The older bridge answered with HTTP {status}. Check OperitBridgeUrl and OperitBridgeToken.",
    "旧版桥接返回了 HTTP {status}，请检查 OperitBridgeUrl 和 OperitBridgeToken。",
)
