"""Runs the chat and its panel."""

from wheatstook.engine.session import Service


class Chatting(Service):
    def can_wait(self) -> bool:
        return not self.session.companion.threads.has_pending

    def tick(self) -> None:
        self.session.companion.tick()

    def leave_save(self) -> None:
        self.session.companion.leave_save()


class Typist(Service):
    """Kept apart, so that an error in the chat cannot hold the keyboard."""

    def can_wait(self) -> bool:
        return not self.session.companion.panel.is_open

    def tick(self) -> bool:
        return self.session.companion.tick_panel()
