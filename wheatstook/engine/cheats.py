"""Which cheats are on. Shared by all clients, and never saved."""

from wheatstook.engine.session import Feature


class CheatSwitches(Feature):
    enabled = False
    time_frozen = False
    infinite_energy = False

    def reset(self) -> None:
        self.enabled = self.time_frozen = self.infinite_energy = False

    def leave_save(self) -> None:
        self.reset()
