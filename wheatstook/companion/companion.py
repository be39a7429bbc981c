"""The companion's parts, wired together."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from wheatstook.companion import phrases
from wheatstook.companion.context import Shared
from wheatstook.companion.controls import Controls
from wheatstook.companion.conversation import Conversation
from wheatstook.companion.layout import Tone
from wheatstook.companion.peers import Presence
from wheatstook.companion.remarks import Remarks
from wheatstook.companion.settings import SettingsPage
from wheatstook.companion.settings_file import SettingsFile
from wheatstook.executor.threads import Threads
from wheatstook.game import keyboard
from wheatstook.languages import Phrase
from wheatstook.model.snapshot import Role

if TYPE_CHECKING:
    from WheatStook.Bridge import Host


class Companion:
    """Built and ticked on the game thread."""

    def __init__(self, shared: Shared, host: "Host", wake: Callable[[], None]) -> None:
        self._shared = shared
        self.threads = threads = Threads(wake)
        self.conversation = conversation = Conversation(shared, host, threads)
        self.panel = conversation.panel
        self.model = conversation.model
        self._had_model = self.model.is_set
        self.controls = Controls(shared, host.Helper, threads, conversation)
        self._remarks = Remarks(shared, host.Helper, threads, conversation)
        # Python starts beside the game, so a mod that skips the title screen may have loaded a save already.
        self._remarks.note_morning()
        file = SettingsFile(
            shared, threads, self._settings_changed, lambda text: self.panel.add(Phrase.verbatim(text), Tone.ERROR)
        )
        SettingsPage(shared, threads, file, self._settings_changed).register(host)
        threads.to_network(file.watch)
        self._has_entered_save = False

    def announce(self, phrase: Phrase, *, forward: bool = True) -> None:
        """Show news of this game's farmer in every panel and, with `forward`, send it to Operit."""
        self.conversation.show(phrase, Tone.NOTICE)
        if forward:
            self.conversation.tell_operit(phrase.chinese)

    def tick(self) -> None:
        self.threads.run_pending()
        status = self._shared.status
        if not status.world_ready:
            return
        if not self._has_entered_save:
            self._enter_save()
        if status.is_multiplayer:
            self.conversation.peers.present(self._shared.game.chat.own_id(), self._presence())
        self.conversation.poll()
        self._remarks.tick()

    def tick_panel(self) -> bool:
        """Whether the next tick is needed too. Kept apart, so that an error in `tick` cannot hold the keyboard."""
        # A menu that no job opened is the player's, and needs the keys.
        if self.panel.is_open and self._shared.jobs.farmer_is_idle and keyboard.menu_is_open():
            self.panel.close()
        if self.panel.is_visible and self._shared.status.world_ready:
            try:
                self.panel.refresh(self.conversation.status)
            except Exception:
                self.panel.close()
                raise
        return self.panel.is_open

    def leave_save(self) -> None:
        self.conversation.leave()
        self._remarks.leave()
        self._has_entered_save = False

    def _settings_changed(self) -> None:
        self.controls.bind()
        self.model.trouble = None
        if self._had_model and not self.model.is_set:
            self._shared.events.forget_listeners()
        self._had_model = self.model.is_set

    def _enter_save(self) -> None:
        self._has_entered_save = True
        if cause := self._shared.config.unreadable:
            self.panel.add(phrases.CONFIG_UNREADABLE.fill(cause=cause), Tone.ERROR)
        if self.model.is_set:
            self.threads.to_network(self.model.spending.settle)

    def _presence(self) -> Presence:
        return Presence(
            is_farmhand=self._shared.status.role is Role.FARMHAND,
            channels=(*self.conversation.channels, *self._remarks.channels),
            has_listener=self.conversation.has_listener,
            is_waiting=self.conversation.is_waiting,
            tokens=self.conversation.tokens,
            briefed_day=self._remarks.briefed_day,
        )
