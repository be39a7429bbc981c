"""Who hears what: players' lines go to every channel, and the AI's to every panel. Game thread only."""

from collections import deque
from functools import partial
from typing import TYPE_CHECKING

from wheatstook.companion import phrases
from wheatstook.companion.built_in import BuiltInModel
from wheatstook.companion.channels import MODEL_CHANNEL, bridge_channel, model_channel, model_gaps, operit_channel
from wheatstook.companion.context import Shared
from wheatstook.companion.layout import Line, Tone
from wheatstook.companion.outbox import Outbox
from wheatstook.companion.panel import Panel, fitted
from wheatstook.companion.peers import Hello, Peers, Shown, Switches, Typed
from wheatstook.companion.text import GAME_CHAT_LIMIT, brief_number, for_game_chat, has_chinese, one_line
from wheatstook.executor.threads import Threads
from wheatstook.game.mod_messages import ModMessages
from wheatstook.languages import Phrase
from wheatstook.model.snapshot import Role

if TYPE_CHECKING:
    from WheatStook.Bridge import Host


class Conversation:
    def __init__(self, shared: Shared, host: "Host", threads: Threads) -> None:
        self._shared = shared
        self._threads = threads
        self._chat = shared.game.chat
        self.panel = Panel(host.Helper, threads, self._chat.language, self.typed)
        self.outbox = Outbox(shared, lambda phrase, tone: threads.to_game(self.show, phrase, tone))
        self.model = BuiltInModel(shared)
        self.peers = Peers(lambda text: self.messages.send(text))
        self.messages: ModMessages = ModMessages(
            host.Helper,
            host.Manifest.UniqueID,
            threads.guarded(self._received),
            threads.guarded(self.peers.meet),
            self.peers.forget,
        )
        self.switches = Switches()
        self.key_names: dict[str, str] = {}
        """How to write each binding, by its name in the phrases."""
        self._said_by_ai: deque[tuple[int, str]] = deque(maxlen=50)

    @property
    def channels(self) -> list[str]:
        """Where this copy could send a player's line."""
        config = self._shared.config
        return [name for name in (operit_channel(config), bridge_channel(config), model_channel(config)) if name]

    @property
    def has_listener(self) -> bool:
        """Whether a line would reach an AI through this copy."""
        return self._shared.events.has_listener or bool(self.channels)

    @property
    def is_heard(self) -> bool:
        return self.has_listener or any(other.has_listener for other in self.peers.others.values())

    @property
    def is_waiting(self) -> bool:
        return bool(self.outbox.waiting) or self.model.is_working

    @property
    def tokens(self) -> tuple[int, int] | None:
        """What this copy's model has used today and may use, if it is the one that answers."""
        is_answering = self.model.is_set and self.peers.serves(MODEL_CHANNEL)
        return (self.model.tokens_today, self.model.tokens_allowed) if is_answering else None

    @property
    def status(self) -> Line:
        state = self._state
        tokens = self.tokens or next((other.tokens for other in self.peers.others.values() if other.tokens), None)
        if tokens is None:
            return state
        used = "/".join(brief_number(count) for count in (tokens if tokens[1] else tokens[:1]))
        return Line(phrases.WITH_TOKENS.fill(status=state.phrase, tokens=used), state.tone)

    @property
    def _state(self) -> Line:
        if self.switches.stopped_by is not None:
            return Line(phrases.HELD, Tone.ERROR)
        if not self.switches.forwarding:
            return Line(phrases.MUTED, Tone.ERROR)
        if self.is_waiting or any(other.is_waiting for other in self.peers.others.values()):
            return Line(phrases.WAITING, Tone.AI)
        return Line(phrases.LISTENING, Tone.AI) if self.is_heard else Line(phrases.NOT_LISTENING, Tone.ERROR)

    def poll(self) -> None:
        """Hear what was said in the game's own chat."""
        for line in self._chat.new_lines():
            if (echo := (line.player_id, _squashed(line.text))) in self._said_by_ai:
                self._said_by_ai.remove(echo)
            elif text := one_line(line.text):
                self.panel.add(phrases.SAID.fill(sender=line.sender, text=text), Tone.PLAYER, glance=False)
                self._hear(line.sender, text)

    def say(self, text: str) -> str:
        """Speak as the farmer in the game's chat. Returns the line as the chat shows it."""
        player_id = self._chat.own_id()
        name = self._chat.own_name()
        line = for_game_chat(text)
        shown = Shown.of(phrases.SAID.fill(sender=name, text=text), Tone.AI, in_chat=line)
        # This goes first, so that the other copies know the line for an AI's when it arrives.
        self.peers.send(shown)
        self._display(player_id, shown)
        self.poll()
        self._chat.say(line, has_chinese(line))
        return line

    def show(self, phrase: Phrase, tone: Tone) -> None:
        """Put a line in every player's panel."""
        phrase = fitted(phrase)
        self.peers.send(Shown.of(phrase, tone))
        self.panel.add(phrase, tone)

    def tell_operit(self, text: str) -> None:
        """Send news of this game's farmer, whichever copy serves the players' lines."""
        if self.switches.forwarding and operit_channel(self._shared.config):
            self._threads.to_network(partial(self.outbox.to_operit, self._chat.own_name(), text))

    def toggle_forwarding(self) -> None:
        self._switch(Switches(forwarding=not self.switches.forwarding, stopped_by=self.switches.stopped_by))
        self.peers.send(self.switches)

    def toggle_stop(self) -> None:
        name = (self._chat.own_name() or "The player") if self.switches.stopped_by is None else None
        self._switch(Switches(forwarding=self.switches.forwarding, stopped_by=name))
        self.peers.send(self.switches)

    def leave(self) -> None:
        """The save was closed. The switches start afresh, as they do on launching."""
        self.panel.clear()
        self.peers.leave()
        self.model.leave_save()
        self.switches = Switches()
        self._shared.jobs.hold(None)

    def _switch(self, switches: Switches) -> None:
        before = self.switches
        self.switches = switches
        if switches.forwarding != before.forwarding:
            phrase = phrases.FORWARDING_ON if switches.forwarding else phrases.FORWARDING_OFF
            self.panel.add(phrase.fill(key=self.key_names["toggle"]), Tone.NOTICE)
        if switches.stopped_by != before.stopped_by:
            name = switches.stopped_by
            reason = None if name is None else f"{one_line(name)} pressed the stop key."
            self._shared.jobs.hold(reason)
            self._shared.events.add(
                "notice", f"{reason} Do nothing until they lift it." if reason else "You may go on."
            )
            phrase = phrases.STOPPED if reason else phrases.RESUMED
            self.panel.add(phrase.fill(name=name, key=self.key_names["stop"]), Tone.NOTICE)

    def typed(self, text: str) -> None:
        """The player has written a line, in the panel or in the live view."""
        self.panel.add(phrases.ME.fill(text=text), Tone.PLAYER)
        if not self.switches.forwarding:
            self.panel.add(phrases.NOT_SENT.fill(key=self.key_names["toggle"]), Tone.ERROR)
            return
        if not self.is_heard:
            gaps = ", ".join(model_gaps(self._shared.config))
            self.panel.add(phrases.MODEL_UNSET.fill(keys=gaps) if gaps else phrases.NOBODY_HEARD, Tone.ERROR)
        name = self._chat.own_name()
        self.peers.send(Typed(sender=name, text=text))
        self._hear(name, text)

    def _hear(self, sender: str, text: str) -> None:
        if not self.switches.forwarding:
            return
        config = self._shared.config
        self._shared.events.add("chat", f"{sender}: {text}", sender=sender, message=text)
        if self.peers.serves(operit_channel(config)):
            self._threads.to_network(partial(self.outbox.to_operit, sender, text))
        if self.peers.serves(bridge_channel(config)):
            self._threads.to_network(partial(self.outbox.to_bridge, sender, text))

    def _received(self, player_id: int, text: str) -> None:
        match self.peers.receive(player_id, text):
            case Typed(sender=sender, text=line):
                self.panel.add(phrases.SAID.fill(sender=sender, text=line), Tone.PLAYER)
                self._hear(one_line(sender), one_line(line))
            case Shown() as shown:
                self._display(player_id, shown)
            case Switches() as switches:
                self._switch(switches)
            case Hello() if self._shared.status.role is Role.HOST:
                self.peers.send(self.switches)

    def _display(self, player_id: int, shown: Shown) -> None:
        if shown.in_chat is not None:
            self._said_by_ai.append((player_id, _squashed(shown.in_chat)))
        is_whole_in_chat = shown.in_chat is not None and len(shown.in_chat) < GAME_CHAT_LIMIT
        self.panel.add(shown.phrase, shown.tone, glance=not is_whole_in_chat)


def _squashed(text: str) -> str:
    """The chat's wrapping moves spaces about."""
    return "".join(text.split())
