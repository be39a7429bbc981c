"""The companion's parts, wired together."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from wheatstook.companion.context import Shared
from wheatstook.companion.controls import Controls
from wheatstook.companion.conversation import Conversation
from wheatstook.companion.layout import Tone
from wheatstook.companion.peers import Presence
from wheatstook.companion.remarks import Remarks
from wheatstook.companion.settings import SettingsPage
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
        self.controls = Controls(shared, host.Helper, threads, conversation)
        self._remarks = Remarks(shared, host.Helper, threads, conversation)
        # Python starts beside the game, so a mod that skips the title screen may have loaded a save already.
        self._remarks.note_morning()
        page = SettingsPage(
            shared, threads, self.controls.bind, lambda text: self.panel.add(Phrase.verbatim(text), Tone.ERROR)
        )
        page.register(host)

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

    def _presence(self) -> Presence:
        return Presence(
            is_farmhand=self._shared.status.role is Role.FARMHAND,
            channels=(*self.conversation.channels, *self._remarks.channels),
            has_listener=self.conversation.has_listener,
            is_waiting=bool(self.conversation.outbox.waiting),
            briefed_day=self._remarks.briefed_day,
        )
