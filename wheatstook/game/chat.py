"""The game's own chat box."""

from StardewValley import Game1, LocalizedContentManager, Multiplayer
from StardewValley.Menus import ChatBox, ChatMessage, ChatSnippet

from wheatstook.model.chat import ChatLine
from wheatstook.model.outcome import NoWorld

_MARK = "\ue000"


class Chat:
    def __init__(self) -> None:
        self._last: ChatMessage | None = None

    def language(self) -> str:
        """The game's language code, such as `en` or `zh`."""
        return str(LocalizedContentManager.CurrentLanguageCode)

    def own_id(self) -> int:
        return Game1.player.UniqueMultiplayerID

    def own_name(self) -> str:
        return Game1.player.Name or ""

    def say(self, text: str, chinese: bool) -> None:
        """Say a line to every player. This mirrors ChatBox.textBoxEnter without its `/` commands."""
        box = Game1.chatBox
        if box is None:
            raise NoWorld
        # The code picks the font that each receiver draws the line in.
        code = LocalizedContentManager.LanguageCode.zh if chinese else LocalizedContentManager.CurrentLanguageCode
        Game1.Multiplayer.sendChatMessage(code, text, Multiplayer.AllPlayers)
        box.receiveChatMessage(self.own_id(), ChatBox.chatMessage, code, text)

    def new_lines(self) -> list[ChatLine]:
        """What players have said since the last call. SMAPI has no chat event, so this is polled."""
        box = Game1.chatBox
        if box is None:
            return []
        messages = box.messages
        count = messages.Count
        first = messages.IndexOf(self._last) + 1 if count and self._last is not None else 0
        if first == count:
            return []
        fresh = [messages[index] for index in range(first, count)]
        self._last = fresh[-1]
        return [line for message in fresh if (line := self._attribute(box, _plain_text(message)))]

    def _attribute(self, box: ChatBox, text: str) -> ChatLine | None:
        """A message keeps no sender, only translated text, so each player's form of it is tried."""
        for farmer in Game1.getOnlineFarmers():
            player_id = farmer.UniqueMultiplayerID
            # What this player whispers to another is not for the AI.
            whispers = () if player_id == self.own_id() else (ChatBox.privateMessage,)
            for kind in (ChatBox.chatMessage, *whispers):
                before, _, after = map(str.strip, box.formatMessage(player_id, kind, _MARK).partition(_MARK))
                if before and text.startswith(before) and text.endswith(after):
                    return ChatLine(player_id, farmer.Name, text.removeprefix(before).removesuffix(after).strip())
        return None


def _plain_text(message: ChatMessage) -> str:
    # Game1.parseText keeps the space at which it wraps, so its line breaks can simply go.
    return "".join(map(_snippet_text, message.message)).replace("\r", "").replace("\n", "").strip()


def _snippet_text(snippet: ChatSnippet) -> str:
    try:
        return f"[{snippet.emojiIndex}]" if snippet.message is None else snippet.message
    except UnicodeDecodeError as error:
        # Chinese is wrapped anywhere, even inside an emoji, and pythonnet refuses half of one.
        return error.object.decode(error.encoding, errors="ignore")
