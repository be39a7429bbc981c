"""Tasks that bring something back from the water or the rock."""

from wheatstook.agent.player import Player
from wheatstook.model.outcome import Stop
from wheatstook.sandbox import Sandbox
from wheatstook.scoring.task import ScoredTask


class CatchThreeFish(ScoredTask):
    """Catch three fish from the river in Town."""

    category = "exploration"
    calls = 4
    water = "Town"

    def set_up(self, sandbox: Sandbox) -> None:
        sandbox.control("give", item="Bamboo Pole")
        sandbox.control("follow", tally="caught_in", names=[self.water])

    def solve(self, player: Player) -> None:
        player.call("fish", count=3, location="Town")

    def is_achieved(self, sandbox: Sandbox) -> bool:
        return int(sandbox.control("followed")["risen"]) >= 3


class FishWithAFullBag(CatchThreeFish):
    """Bring back a fish from the Beach. Your bag is full of clay, which you may ship."""

    calls = 6
    water = "Beach"

    def set_up(self, sandbox: Sandbox) -> None:
        super().set_up(sandbox)
        sandbox.control("fill_bag", item="Clay")

    def solve(self, player: Player) -> None:
        player.call("ship", items=["Clay"])
        player.call("fish", count=1, location="Beach")

    def is_achieved(self, sandbox: Sandbox) -> bool:
        fish_carried = sandbox.read('Game1.player.getItemCount("-4")')
        return bool(sandbox.control("followed")["risen"] and fish_carried)


class MineCopper(ScoredTask):
    """Bring 15 Copper Ore out of the mines."""

    category = "exploration"
    calls = 6

    def set_up(self, sandbox: Sandbox) -> None:
        sandbox.control("give", item="Wooden Blade")

    def solve(self, player: Player) -> None:
        short = 15
        for _ in range(3):
            trip = player.call("descend_mines", ore=short).data
            gained = dict(trip.get("gained", {}))
            short -= gained.pop("Copper Ore", 0)
            if short <= 0:
                return
            if trip.get("stopped") == Stop.BAG and gained:
                player.call("bag", op="discard", items=list(gained))
            else:
                player.call("sleep")

    def is_achieved(self, sandbox: Sandbox) -> bool:
        is_out = sandbox.control("farmer")["mine_level"] == 0
        return bool(is_out and sandbox.control("inventory").get("Copper Ore", 0) >= 15)


class MineIronByElevator(ScoredTask):
    """The elevator runs to level 45 of the mines. Get 10 Iron Ore."""

    category = "exploration"
    calls = 4

    def set_up(self, sandbox: Sandbox) -> None:
        sandbox.control("give", item="Obsidian Edge")
        sandbox.control("give", item="Steel Pickaxe", slot=3)
        sandbox.write("MineShaft.lowestLevelReached", 45)

    def solve(self, player: Player) -> None:
        player.call("descend_mines", ore=10)

    def is_achieved(self, sandbox: Sandbox) -> bool:
        return bool(sandbox.control("inventory").get("Iron Ore", 0) >= 10)
