"""Which cheats are on. Shared by all clients, and never saved."""

from dataclasses import dataclass


@dataclass
class CheatSwitches:
    enabled: bool = False
    time_frozen: bool = False
    infinite_energy: bool = False

    def reset(self) -> None:
        self.enabled = self.time_frozen = self.infinite_energy = False
