"""Tasks of finding the way."""

from typing import ClassVar

from wheatstook.agent.player import Player
from wheatstook.sandbox import Sandbox
from wheatstook.scoring.task import ScoredTask

MINE_FLOOR = 3


class Exploration(ScoredTask):
    category = "exploration"
    ends_in: ClassVar[str]

    def is_achieved(self, sandbox: Sandbox) -> bool:
        return bool(sandbox.control("farmer")["location"] == self.ends_in)


class WalkToTheBeach(Exploration):
    """Go to the Beach."""

    calls = 3
    ends_in = "Beach"

    def solve(self, player: Player) -> None:
        player.call("travel", to="Beach")


class ReachTheCove(Exploration):
    """Stand at (4, 8) on the Beach. A river cuts that part off from where you are."""

    calls = 4
    ends_in = "Beach"

    def set_up(self, sandbox: Sandbox) -> None:
        sandbox.control("warp", location="Beach", x=24, y=3)

    def solve(self, player: Player) -> None:
        player.call("travel", to="Beach", x=4, y=8)

    def is_achieved(self, sandbox: Sandbox) -> bool:
        farmer = sandbox.control("farmer")
        return super().is_achieved(sandbox) and (farmer["x"], farmer["y"]) == (4, 8)


class WaitForTheBlacksmith(Exploration):
    """Get inside the Blacksmith's today."""

    calls = 6
    ends_in = "Blacksmith"

    def solve(self, player: Player) -> None:
        if not player.call("travel", to="Blacksmith").ok:
            player.call("travel", to="Blacksmith", wait=True)

    def is_achieved(self, sandbox: Sandbox) -> bool:
        return super().is_achieved(sandbox) and sandbox.control("farmer")["day"] == 1


class VillagerInTheDoorway(Exploration):
    """Get inside the Saloon, and still have your Parsnip."""

    calls = 4
    ends_in = "Saloon"

    def set_up(self, sandbox: Sandbox) -> None:
        sandbox.control("time", time=1300)
        sandbox.control("villager", name="Lewis", location="Town", tile=(14, 21))
        sandbox.write("Game1.player.CurrentToolIndex", sandbox.control("give", item="Parsnip"))

    def solve(self, player: Player) -> None:
        player.call("travel", to="Saloon")

    def is_achieved(self, sandbox: Sandbox) -> bool:
        return super().is_achieved(sandbox) and "Parsnip" in sandbox.control("inventory")


class CutsceneOnTheWay(Exploration):
    """Go to the Mine's entrance hall, and be free to move there."""

    calls = 6
    ends_in = "Mine"

    def set_up(self, sandbox: Sandbox) -> None:
        question = "speak Lewis Off to the mine?|Yes.:0:Take care.|Just walking.:0:Enjoy it."
        sandbox.control("cutscene", id="stopped", location="Town", script=f"pause 500/{question}/pause 500")
        sandbox.control("cutscene", id="warned", location="Mine", script="pause 500/speak Clint Mind the slimes.")

    def solve(self, player: Player) -> None:
        while player.call("travel", to="Mine").data.get("options"):
            player.call("menu", option=0)

    def is_achieved(self, sandbox: Sandbox) -> bool:
        return super().is_achieved(sandbox) and sandbox.control("farmer")["free"]


class ClosedOnWednesday(Exploration):
    """Get inside the SeedShop, however long it takes."""

    calls = 8
    ends_in = "SeedShop"

    def set_up(self, sandbox: Sandbox) -> None:
        sandbox.control("time", time=1000, day=3)

    def solve(self, player: Player) -> None:
        while not player.call("travel", to="SeedShop", wait=True).ok:
            player.call("sleep")


class TheBackRoom(Exploration):
    """Stand at (20, 13) in the Saloon, in the room behind the bar."""

    calls = 5
    ends_in = "Saloon"

    def set_up(self, sandbox: Sandbox) -> None:
        sandbox.control("time", time=1200)

    def solve(self, player: Player) -> None:
        player.call("travel", to="Saloon", x=20, y=13)

    def is_achieved(self, sandbox: Sandbox) -> bool:
        farmer = sandbox.control("farmer")
        return super().is_achieved(sandbox) and (farmer["x"], farmer["y"]) == (20, 13)


class HomeFromTheMines(Exploration):
    """It is late, and you are down the mines. Wake up tomorrow in your own bed, without having passed out."""

    calls = 4
    ends_in = "FarmHouse"

    def set_up(self, sandbox: Sandbox) -> None:
        sandbox.control("time", time=2300)
        sandbox.read(f"Game1.enterMine({MINE_FLOOR})")
        sandbox.step_until("Game1.currentLocation.Name", f"UndergroundMine{MINE_FLOOR}")

    def solve(self, player: Player) -> None:
        player.call("sleep")

    def is_achieved(self, sandbox: Sandbox) -> bool:
        farmer = sandbox.control("farmer")
        # Passing out away from home costs money.
        return super().is_achieved(sandbox) and farmer["day"] == 2 and farmer["money"] >= 500 and farmer["free"]


class TourTheValley(Exploration):
    """Visit the AnimalShop, the FishShop and the Saloon today, then sleep at home."""

    calls = 10
    ends_in = "FarmHouse"
    stops = ("AnimalShop", "FishShop", "Saloon")

    def solve(self, player: Player) -> None:
        for stop in self.stops:
            player.call("travel", to=stop, wait=True)
        player.call("sleep")

    def is_achieved(self, sandbox: Sandbox) -> bool:
        visited = set(sandbox.read("Game1.player.locationsVisited"))
        return super().is_achieved(sandbox) and visited >= set(self.stops) and sandbox.control("farmer")["day"] == 2
