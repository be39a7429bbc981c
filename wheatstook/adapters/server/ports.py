"""Which ports are open."""

from wheatstook.engine.session import Feature, Session


class Ports(Feature):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.problems: dict[str, str | None] = {}
        """The ports that this game wants, by their setting: None while listening, or else what is wrong."""
