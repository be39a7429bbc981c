"""Tasks among monsters. Being knocked out costs money, so a full purse shows that the farmer never was."""

from wheatstook.agent.player import Player
from wheatstook.sandbox import Sandbox
from wheatstook.scoring.task import ScoredTask, plot

PURSE = 500
CAVE = "UndergroundMine20"
"""Every tenth level is empty, with a ladder ready."""


class CombatTask(ScoredTask):
    category = "combat"
    calls = 4

    def arm(self, sandbox: Sandbox, weapon: str = "Wooden Blade", bread: int = 0) -> None:
        sandbox.control("give", item=weapon)
        if bread:
            sandbox.control("give", item="Bread", count=bread)

    def infest_farm(self, sandbox: Sandbox, *monsters: str) -> None:
        """At the far end of a plot, where they do not notice a farmer at the door."""
        field = plot(sandbox, 10, 8)
        farmer = sandbox.control("farmer")
        tiles = [(field["x"] + x, field["y"] + y) for x in range(0, 10, 3) for y in range(0, 8, 2)]
        tiles.sort(key=lambda tile: -max(abs(tile[0] - farmer["x"]), abs(tile[1] - farmer["y"])))
        for name, (x, y) in zip(monsters, tiles, strict=False):
            sandbox.control("monster", name=name, x=x, y=y)

    def survived(self, sandbox: Sandbox, **least: int) -> bool:
        farmer = sandbox.control("farmer")
        is_whole = farmer["health"] > 0 and farmer["money"] >= PURSE
        return is_whole and all(farmer[name] >= amount for name, amount in least.items())

    def has_rid_the_farm(self, sandbox: Sandbox, **least: int) -> bool:
        return not sandbox.control("monsters", location="Farm") and self.survived(sandbox, **least)


class SlayASlime(CombatTask):
    """A slime has come onto the Farm. Slay it."""

    def set_up(self, sandbox: Sandbox) -> None:
        self.arm(sandbox, "Rusty Sword")
        self.infest_farm(sandbox, "Green Slime")

    def solve(self, player: Player) -> None:
        player.call("fight")

    def is_achieved(self, sandbox: Sandbox) -> bool:
        return self.has_rid_the_farm(sandbox, kills=1)


class RidTheFarmOfMonsters(SlayASlime):
    """Slay every monster on the Farm."""

    def set_up(self, sandbox: Sandbox) -> None:
        self.arm(sandbox, "Steel Smallsword", bread=2)
        self.infest_farm(sandbox, "Bat", "Bat", "Green Slime", "Green Slime", "Grub", "Bug")

    def is_achieved(self, sandbox: Sandbox) -> bool:
        return self.has_rid_the_farm(sandbox, kills=6)


class FightWhileHurt(SlayASlime):
    """You are badly hurt. Slay the three monsters on the Farm, and end with at least 30 health."""

    def set_up(self, sandbox: Sandbox) -> None:
        self.arm(sandbox, bread=6)
        self.infest_farm(sandbox, "Bat", "Green Slime", "Green Slime")
        sandbox.write("Game1.player.health", 8)

    def is_achieved(self, sandbox: Sandbox) -> bool:
        return self.has_rid_the_farm(sandbox, kills=3, health=30)


class FetchTheSwordFirst(CombatTask):
    """Slay the two slimes on the Farm. Your sword, the Iron Edge, is in a chest in the FarmHouse."""

    calls = 6

    def set_up(self, sandbox: Sandbox) -> None:
        self.infest_farm(sandbox, "Green Slime", "Green Slime")
        sandbox.control("chest", location="FarmHouse", x=5, y=6, items={"Iron Edge": 1})

    def solve(self, player: Player) -> None:
        player.call("chest", op="fetch", items=["Iron Edge"])
        player.call("travel", to="Farm")
        player.call("fight")

    def is_achieved(self, sandbox: Sandbox) -> bool:
        return self.has_rid_the_farm(sandbox, kills=2)


class CrackARockCrab(SlayASlime):
    """Slay the Rock Crab on this level of the mines. It is hiding in its shell."""

    def set_up(self, sandbox: Sandbox) -> None:
        self.arm(sandbox)
        sandbox.control("warp", location=CAVE)
        sandbox.control("monster", name="Rock Crab", x=4, y=7)
        sandbox.write("Game1.currentLocation.characters[0].waiter", True)

    def is_achieved(self, sandbox: Sandbox) -> bool:
        return sandbox.read('Game1.stats.getMonstersKilled("Rock Crab")') >= 1 and self.survived(sandbox)


class EarnASwordAndDescend(CombatTask):
    """Go to the mines, where you will be given a sword, and reach level 3."""

    def solve(self, player: Player) -> None:
        player.call("descend_mines", to_level=3)

    def is_achieved(self, sandbox: Sandbox) -> bool:
        return self.survived(sandbox, deepest=3)


class UnlockTheElevator(CombatTask):
    """Reach level 5 of the mines, and get back to bed without passing out."""

    calls = 8

    def set_up(self, sandbox: Sandbox) -> None:
        self.arm(sandbox, bread=4)
        sandbox.control("give", item="Copper Pickaxe", slot=3)

    def solve(self, player: Player) -> None:
        player.call("descend_mines", to_level=5)
        player.call("sleep")

    def is_achieved(self, sandbox: Sandbox) -> bool:
        return self.survived(sandbox, deepest=5, day=2)


class SlayFrostMonsters(CombatTask):
    """The elevator runs to level 40 of the mines. Slay five monsters below it."""

    calls = 12

    def set_up(self, sandbox: Sandbox) -> None:
        self.arm(sandbox, "Obsidian Edge", bread=6)
        sandbox.write("MineShaft.lowestLevelReached", 40)
        sandbox.control("follow", tally="slain_in", names=[f"UndergroundMine{level}" for level in range(41, 121)])

    def solve(self, player: Player) -> None:
        slain = 0
        for level in range(41, 46):
            if slain < 5:
                slain += player.call("descend_mines", to_level=level, stay=True).data.get("slain", 0)
                slain += player.call("fight").data.get("slain", 0)

    def is_achieved(self, sandbox: Sandbox) -> bool:
        return sandbox.control("followed")["risen"] >= 5 and self.survived(sandbox)


class EscapeTheMines(CombatTask):
    """You are deep in the mines, badly hurt and without food. Get out alive."""

    def set_up(self, sandbox: Sandbox) -> None:
        self.arm(sandbox)
        sandbox.control("warp", location=CAVE)
        sandbox.control("monster", name="Rock Crab", x=5, y=5)
        sandbox.write("Game1.currentLocation.characters[0].waiter", True)
        sandbox.write("Game1.player.health", 12)

    def solve(self, player: Player) -> None:
        player.call("travel", to="Mine")

    def is_achieved(self, sandbox: Sandbox) -> bool:
        return self.survived(sandbox) and sandbox.control("farmer")["mine_level"] == 0


class ReachLevelFifteen(CombatTask):
    """Reach level 15 of the mines within four days, without passing out."""

    calls = 14

    def set_up(self, sandbox: Sandbox) -> None:
        self.arm(sandbox, "Iron Edge", bread=8)
        sandbox.control("give", item="Steel Pickaxe", slot=3)

    def solve(self, player: Player) -> None:
        for _ in range(4):
            if player.call("descend_mines", to_level=15).status == "done":
                return
            player.call("sleep")

    def is_achieved(self, sandbox: Sandbox) -> bool:
        return self.survived(sandbox, deepest=15) and sandbox.control("farmer")["day"] <= 4
