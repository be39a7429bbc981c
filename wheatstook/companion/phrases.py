"""Everything that the panel says, by name. The words are in `wheatstook/languages`."""

from functools import partial

from wheatstook.languages import phrase

_panel = partial(phrase, "panel")

TITLE = _panel("title")
ME = _panel("me")
SAID = _panel("said")
PROMPT = _panel("prompt")

LISTENING = _panel("listening")
NOT_LISTENING = _panel("not_listening")
WAITING = _panel("waiting")
MUTED = _panel("muted")
HELD = _panel("held")
WITH_TOKENS = _panel("with_tokens")

NOBODY_HEARD = _panel("nobody_heard")
MODEL_UNSET = _panel("model_unset")
CONFIG_UNREADABLE = _panel("config_unreadable")
NOT_SENT = _panel("not_sent")
TOO_LONG = _panel("too_long")
FORWARDING_ON = _panel("forwarding_on")
FORWARDING_OFF = _panel("forwarding_off")
STOPPED = _panel("stopped")
RESUMED = _panel("resumed")
HELP = tuple(_panel(f"help_{topic}") for topic in ("panel", "stop", "toggle", "console"))

SEASONS = {season: _panel(season) for season in ("spring", "summer", "fall", "winter")}
NEW_DAY = _panel("new_day")
RECEIVED = _panel("received")
EMOTED = _panel("emoted")
FILE_TROUBLE = _panel("file_trouble")
QUESTION = _panel("question")
PROFESSION = _panel("profession")
ROUTINE_BEGUN = _panel("routine_begun")
ROUTINE_DONE = _panel("routine_done")
ROUTINE_SHORT = _panel("routine_short")

OPERIT_UNREACHABLE = _panel("operit_unreachable")
OPERIT_LOST = _panel("operit_lost")
OPERIT_TOKEN = _panel("operit_token")
OPERIT_CHAT = _panel("operit_chat")
OPERIT_STATUS = _panel("operit_status")
OPERIT_STRANGE = _panel("operit_strange")
OPERIT_ERROR = _panel("operit_error")
OPERIT_SILENT = _panel("operit_silent")
OPERIT_SLOW = _panel("operit_slow")
OPERIT_BUSY = _panel("operit_busy")
OPERIT_UNSET = _panel("operit_unset")
BRIDGE_UNREACHABLE = _panel("bridge_unreachable")
BRIDGE_STATUS = _panel("bridge_status")
