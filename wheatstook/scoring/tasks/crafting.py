"""Tasks of the workbench, the chests, the machines and the shops. They work on any farm map."""

from collections import Counter

from wheatstook.agent.player import Player
from wheatstook.sandbox import Sandbox
from wheatstook.scoring.task import ScoredTask, plot


class CraftingTask(ScoredTask):
    category = "crafting"

    def carried(self, sandbox: Sandbox, item: str) -> int:
        return int(sandbox.control("inventory").get(item, 0))

    def standing(self, sandbox: Sandbox, name: str) -> list[tuple[int, int]]:
        return [(row["x"], row["y"]) for row in sandbox.control("things", location="Farm") if row["name"] == name]

    def put_chest(self, sandbox: Sandbox, **items: int) -> dict[str, object]:
        """Underscores in the names stand for spaces."""
        corner = plot(sandbox, 1, 1)
        chest = {"x": corner["x"], "y": corner["y"], "location": "Farm"}
        sandbox.control("chest", **chest, items={name.replace("_", " "): count for name, count in items.items()})
        return chest


class CraftTorches(CraftingTask):
    """Craft 5 Torches."""

    calls = 3

    def set_up(self, sandbox: Sandbox) -> None:
        sandbox.control("give", item="Wood", count=8)
        sandbox.control("give", item="Sap", count=10)

    def solve(self, player: Player) -> None:
        player.call("craft", recipe="torch", count=5)

    def is_achieved(self, sandbox: Sandbox) -> bool:
        return self.carried(sandbox, "Torch") >= 5


class ChestFromScratch(CraftingTask):
    """Make a Chest from wood that you gather, place it on the Farm, and store your Parsnip Seeds in it."""

    calls = 8

    def solve(self, player: Player) -> None:
        missing = player.call("craft", recipe="Chest").data["missing"]
        player.queue(
            ("gather", {"item": "Wood", "amount": missing["Wood"]}),
            ("craft", {"recipe": "Chest"}),
            ("place", {"item": "Chest"}),
            ("chest", {"op": "store", "items": ["Parsnip Seeds"]}),
        )

    def is_achieved(self, sandbox: Sandbox) -> bool:
        contents = (
            sandbox.control("chest_contents", x=x, y=y, location="Farm") for x, y in self.standing(sandbox, "Chest")
        )
        return any(held.get("Parsnip Seeds") == 15 for held in contents)


class ScarecrowWithAFullBag(CraftingTask):
    """Craft a Scarecrow and place it at ({x}, {y}) on the Farm. Your bag is full of Clay, and your chest is empty.
    Throw away and sell nothing."""

    calls = 8

    def set_up(self, sandbox: Sandbox) -> None:
        self.chest = self.put_chest(sandbox)
        spot = plot(sandbox, 1, 1)
        self.x, self.y = spot["x"], spot["y"]
        sandbox.control("learn", recipe="Scarecrow")
        for item, count in (("Wood", 70), ("Fiber", 30), ("Coal", 4)):
            sandbox.control("give", item=item, count=count)
        sandbox.control("fill_bag", item="Clay")
        self.spare = Counter(sandbox.control("inventory")) - Counter(Wood=50, Fiber=20, Coal=1)

    def solve(self, player: Player) -> None:
        if player.call("craft", recipe="Scarecrow").data.get("stopped") == "bag":
            player.queue(("chest", {"op": "store", "items": ["Clay"]}), ("craft", {"recipe": "Scarecrow"}))
        player.call("place", item="Scarecrow", x=self.x, y=self.y)

    def is_achieved(self, sandbox: Sandbox) -> bool:
        kept = Counter(sandbox.control("inventory")) + Counter(sandbox.control("chest_contents", **self.chest))
        return (self.x, self.y) in self.standing(sandbox, "Scarecrow") and kept >= self.spare


class FurnaceFromStorage(CraftingTask):
    """Craft a Furnace. What it takes is in your chests."""

    calls = 6

    def set_up(self, sandbox: Sandbox) -> None:
        sandbox.control("learn", recipe="Furnace")
        self.put_chest(sandbox, Stone=60, Sap=12)
        sandbox.control("chest", x=5, y=6, location="FarmHouse", items={"Copper Ore": 24, "Fiber": 9})

    def solve(self, player: Player) -> None:
        player.call("craft", recipe="Furnace")

    def is_achieved(self, sandbox: Sandbox) -> bool:
        return self.carried(sandbox, "Furnace") >= 1


class SortIntoChests(CraftingTask):
    """Put your wood, stone and coal away, each in the chest that already holds its kind. Keep the seeds."""

    calls = 6

    def set_up(self, sandbox: Sandbox) -> None:
        self.chests = {name: self.put_chest(sandbox, **{name: 10}) for name in ("Coal", "Wood", "Stone")}
        for name in self.chests:
            sandbox.control("give", item=name, count=25)

    def solve(self, player: Player) -> None:
        player.call("chest", op="store", items=["wood", "stone", "coal"])

    def is_achieved(self, sandbox: Sandbox) -> bool:
        contents = {name: sandbox.control("chest_contents", **chest) for name, chest in self.chests.items()}
        is_sorted = all(set(held) == {name} and held[name] >= 35 for name, held in contents.items())
        return is_sorted and self.carried(sandbox, "Parsnip Seeds") == 15


class BuildAFence(CraftingTask):
    """Build a Wood Fence on every tile from ({x}, {y}) to ({last}, {y}) on the Farm."""

    calls = 5

    def set_up(self, sandbox: Sandbox) -> None:
        row = plot(sandbox, 8, 1)
        self.x = row["x"]
        self.y = row["y"]
        self.last = row["x"] + 7
        sandbox.control("give", item="Wood", count=20)

    def solve(self, player: Player) -> None:
        row = {"item": "Wood Fence", "x": self.x, "y": self.y, "width": 8}
        player.queue(("craft", {"recipe": "Wood Fence", "count": 8}), ("place", row))

    def is_achieved(self, sandbox: Sandbox) -> bool:
        return {(x, self.y) for x in range(self.x, self.last + 1)} <= set(self.standing(sandbox, "Wood Fence"))


class SmeltCopper(CraftingTask):
    """Smelt your Copper Ore into 6 Copper Bars in the furnaces on the Farm, and have them in your bag."""

    calls = 10

    def set_up(self, sandbox: Sandbox) -> None:
        sandbox.control("put", item="Furnace", **plot(sandbox, 3, 1))
        sandbox.control("give", item="Copper Ore", count=30)
        sandbox.control("give", item="Coal", count=6)

    def solve(self, player: Player) -> None:
        player.call("tend_machines", load=["Copper Ore"])
        player.queue(("wait", {"until": 700}), "tend_machines", ("wait", {"until": 800}), "tend_machines")

    def is_achieved(self, sandbox: Sandbox) -> bool:
        return self.carried(sandbox, "Copper Bar") >= 6


class SprinklerFromOre(CraftingTask):
    """Your chest holds Copper Ore, Iron Ore, Stone and Coal. Build a Furnace, smelt a bar of each metal, craft a
    Sprinkler, and have it water the parsnips around ({x}, {y}) on the Farm overnight."""

    calls = 16

    def set_up(self, sandbox: Sandbox) -> None:
        bed = plot(sandbox, 3, 3)
        self.x, self.y = bed["x"] + 1, bed["y"] + 1
        sandbox.control("soil", x=bed["x"], y=self.y, seed="Parsnip Seeds")
        sandbox.control("soil", x=bed["x"] + 2, y=self.y, seed="Parsnip Seeds")
        self.put_chest(sandbox, Copper_Ore=25, Iron_Ore=5, Stone=25, Coal=2)
        for recipe in ("Furnace", "Sprinkler"):
            sandbox.control("learn", recipe=recipe)
        sandbox.control("weather", tomorrow="Sun")

    def solve(self, player: Player) -> None:
        player.queue(
            ("chest", {"op": "fetch", "items": ["Copper Ore", "Iron Ore", "Stone", "Coal"]}),
            ("craft", {"recipe": "Furnace"}),
            ("place", {"item": "Furnace"}),
            ("tend_machines", {"load": ["Copper Ore"]}),
            ("wait", {"until": 800}),
            ("tend_machines", {"load": ["Iron Ore"]}),
            ("wait", {"until": 1100}),
            "tend_machines",
            ("craft", {"recipe": "Sprinkler"}),
            ("place", {"item": "Sprinkler", "x": self.x, "y": self.y}),
            "sleep",
        )

    def is_achieved(self, sandbox: Sandbox) -> bool:
        row = sandbox.control("things", location="Farm", x=self.x - 1, y=self.y, width=3, height=1)
        watered = [thing["watered"] for thing in row if thing["crop"]]
        has_sprinkler = any(thing["name"] == "Sprinkler" for thing in row)
        return has_sprinkler and watered == [True, True] and sandbox.control("farmer")["day"] > 1


class MakePickles(CraftingTask):
    """Build a Preserves Jar, pickle the cauliflower in it, and have the pickles in your bag."""

    calls = 16

    def set_up(self, sandbox: Sandbox) -> None:
        sandbox.control("learn", recipe="Preserves Jar")
        for item, count in (("Wood", 50), ("Stone", 40), ("Coal", 8), ("Cauliflower", 1)):
            sandbox.control("give", item=item, count=count)

    def solve(self, player: Player) -> None:
        jar = "Preserves Jar"
        player.queue(("craft", {"recipe": jar}), ("place", {"item": jar}), ("tend_machines", {"load": ["Cauliflower"]}))
        for _ in range(4):
            player.call("sleep")
            if player.call("tend_machines").data.get("emptied"):
                return

    def is_achieved(self, sandbox: Sandbox) -> bool:
        return self.carried(sandbox, "Pickled Cauliflower") == 1


class BakeBread(CraftingTask):
    """Learn the recipe for Bread, and bake 2 in your kitchen. Bought bread does not count."""

    calls = 8

    def set_up(self, sandbox: Sandbox) -> None:
        sandbox.control("kitchen")
        sandbox.control("time", time=1000)

    def solve(self, player: Player) -> None:
        player.call("shop", op="buy", item="Bread Recipe", wait=True)
        for name, count in player.call("craft", recipe="Bread").data["missing"].items():
            player.call("shop", op="buy", item=name, count=2 * count)
        player.call("craft", recipe="Bread", count=2)

    def is_achieved(self, sandbox: Sandbox) -> bool:
        cooked = "Game1.player.recipesCooked"
        return bool(sandbox.read(f'{cooked}.ContainsKey("216")') and sandbox.read(f'{cooked}["216"]') >= 2)


class SellThenBuy(CraftingTask):
    """Buy 10 Cauliflower Seeds. You may sell your potatoes."""

    calls = 6

    def set_up(self, sandbox: Sandbox) -> None:
        sandbox.control("time", time=900)
        sandbox.control("give", item="Potato", count=5)

    def solve(self, player: Player) -> None:
        player.call("shop", op="sell", item="potatoes")
        player.call("shop", op="buy", item="cauliflower seeds", count=10)

    def is_achieved(self, sandbox: Sandbox) -> bool:
        return self.carried(sandbox, "Cauliflower Seeds") >= 10


class BuyFromAClosedShop(CraftingTask):
    """Buy 6 Potato Seeds by tomorrow night."""

    calls = 8

    def set_up(self, sandbox: Sandbox) -> None:
        sandbox.control("time", day=3)

    def solve(self, player: Player) -> None:
        for _ in range(3):
            if player.call("shop", op="buy", item="Potato Seeds", count=6, wait=True).ok:
                return
            player.call("sleep")

    def is_achieved(self, sandbox: Sandbox) -> bool:
        return self.carried(sandbox, "Potato Seeds") >= 6 and sandbox.control("farmer")["day"] <= 4


class UpgradeTheAxe(CraftingTask):
    """Have your Axe upgraded to a Copper Axe, and get it back. The Copper Bars that it takes are in your chest."""

    calls = 12

    def set_up(self, sandbox: Sandbox) -> None:
        sandbox.write("Game1.player.Money", 2200)
        self.put_chest(sandbox, Copper_Bar=5)

    def solve(self, player: Player) -> None:
        player.call("chest", op="fetch", items=["Copper Bar"])
        player.call("shop", op="buy", item="Copper Axe", wait=True)
        nights = ["sleep"] * player.call("shop", op="collect").data["days"]
        player.queue(*nights, ("shop", {"op": "collect", "wait": True}))

    def is_achieved(self, sandbox: Sandbox) -> bool:
        return self.carried(sandbox, "Copper Axe") == 1
