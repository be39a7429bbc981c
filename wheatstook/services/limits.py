"""Keeps the day's record, and carries the host's limits to the farmhands."""

import asyncio
from functools import partial
from time import monotonic
from typing import Literal

from pydantic import BaseModel, ValidationError

from wheatstook.engine.limits import Limits, Protection
from wheatstook.engine.record import Record
from wheatstook.engine.session import Service, Session
from wheatstook.engine.witness import Witness
from wheatstook.files import FileError
from wheatstook.game.mod_messages import ModMessages
from wheatstook.model.snapshot import Role

SECONDS_BETWEEN_SAVES = 10
SECONDS_BETWEEN_REQUESTS = 2
REQUESTS_OF_AN_OLDER_HOST = 10
"""A host whose WheatStook chats but leaves this many unanswered is from before there were limits."""
MESSAGE_TYPE = "limits.v1"
NOT_HEARD = "The host's limits have not arrived yet."


class Recording(Service):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._record = Record.of(session)
        self._witness = Witness.of(session)
        self._saved = 0.0

    def can_wait(self) -> bool:
        """An item that went and another that came between two looks would cancel out."""
        return False

    def tick(self) -> None:
        session = self.session
        record = self._record
        if not session.status.world_ready:
            return
        record.loaded_at = record.loaded_at or session.status.clock
        self._witness.look()
        if record.unsaved and (session.jobs.farmer_is_idle or monotonic() - self._saved > SECONDS_BETWEEN_SAVES):
            self._saved = monotonic()
            while record.unsaved:
                session.companion.threads.to_network(partial(asyncio.to_thread, record.save, record.unsaved.pop()))


class Message(BaseModel):
    """A farmhand asks, and the host tells: its limits, or why it cannot read them."""

    kind: Literal["ask", "tell"]
    limits: Limits | str = Limits()


class SharingLimits(Service):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        host = session.game.host
        guarded = session.companion.threads.guarded
        self._protection = Protection.of(session)
        self._messages = ModMessages(
            host.Helper, host.Manifest.UniqueID, guarded(self._received), lambda: None, lambda _: None, MESSAGE_TYPE
        )
        self._told: Limits | str | None = None
        self._has_heard = False
        self._asked = 0.0
        self._unanswered = 0

    def leave_save(self) -> None:
        self._told = None
        self._has_heard = False
        self._asked = 0.0
        self._unanswered = 0

    def tick(self) -> None:
        status = self.session.status
        if status.world_ready and status.role is Role.HOST:
            self._tell()
        elif status.world_ready and status.role is Role.FARMHAND and not self._has_heard:
            self._ask()

    def _tell(self) -> None:
        limits: Limits | str
        try:
            limits = self._protection.own()
        except FileError as error:
            limits = f"On the host's computer, {error}"
        if limits is not self._told and limits != self._told:
            self._told = limits
            self._messages.send(Message(kind="tell", limits=limits).model_dump_json())

    def _ask(self) -> None:
        if monotonic() - self._asked < SECONDS_BETWEEN_REQUESTS:
            return
        host = self._messages.host()
        self._asked = monotonic()
        self._unanswered += host in self.session.companion.conversation.peers.others
        if host is None or self._unanswered > REQUESTS_OF_AN_OLDER_HOST:
            self._protection.hosts = Limits()
            return
        self._protection.hosts = NOT_HEARD
        self._messages.send(Message(kind="ask").model_dump_json())

    def _received(self, player_id: int, text: str) -> None:
        try:
            message = Message.model_validate_json(text)
        except ValidationError:
            message = Message(kind="tell", limits="The host's limits need a newer WheatStook on this computer.")
        if message.kind == "ask":
            self._told = None
        elif player_id == self._messages.host():
            self._has_heard = True
            self._protection.hosts = message.limits
