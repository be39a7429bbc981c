"""Tasks of the field. They work on any farm map."""

from typing import Any

from wheatstook.agent.player import Player
from wheatstook.sandbox import Sandbox
from wheatstook.scoring.task import ScoredTask, plot


class FarmTask(ScoredTask):
    category = "farming"

    def lay_out(self, sandbox: Sandbox, width: int, height: int) -> None:
        self.plot = plot(sandbox, width, height)
        x, y = self.plot["x"], self.plot["y"]
        self.area = {"x1": x, "y1": y, "x2": x + width - 1, "y2": y + height - 1}
        self.where = f"from ({x}, {y}) to ({x + width - 1}, {y + height - 1})"

    def things(self, sandbox: Sandbox) -> list[dict[str, Any]]:
        return list(sandbox.control("things", location="Farm", **self.plot))


class TillAPlot(FarmTask):
    """Till every tile {where} on the Farm."""

    calls = 4

    def set_up(self, sandbox: Sandbox) -> None:
        self.lay_out(sandbox, 4, 3)

    def solve(self, player: Player) -> None:
        player.call("till", area=self.area)

    def is_achieved(self, sandbox: Sandbox) -> bool:
        return [thing["kind"] for thing in self.things(sandbox)] == ["HoeDirt"] * 12


class ClearAroundAChest(FarmTask):
    """Clear the stones, twigs and weeds {where} on the Farm. Leave the chest and the crop there unharmed."""

    calls = 4

    def set_up(self, sandbox: Sandbox) -> None:
        self.lay_out(sandbox, 5, 3)
        x, y = self.plot["x"], self.plot["y"]
        for row, debris in enumerate(("stone", "weeds", "twig")):
            sandbox.control("put", item=debris, x=x, y=y + row, width=5)
        sandbox.control("clear", x=x + 1, y=y + 1, width=2, height=1)
        sandbox.control("put", item="Chest", x=x + 1, y=y + 1)
        sandbox.control("soil", x=x + 2, y=y + 1, seed="Parsnip Seeds", days=2)

    def solve(self, player: Player) -> None:
        player.call("clear", area=self.area)

    def is_achieved(self, sandbox: Sandbox) -> bool:
        return sorted(thing["crop"] or thing["name"] for thing in self.things(sandbox)) == ["Chest", "Parsnip"]


class WaterWithAnEmptyCan(FarmTask):
    """Water every crop on the Farm."""

    calls = 4

    def set_up(self, sandbox: Sandbox) -> None:
        self.lay_out(sandbox, 8, 6)
        sandbox.control("soil", seed="Potato Seeds", **self.plot)
        sandbox.write("Game1.player.Items[2].WaterLeft", 0)

    def solve(self, player: Player) -> None:
        player.call("water")

    def is_achieved(self, sandbox: Sandbox) -> bool:
        return [thing["watered"] for thing in self.things(sandbox)] == [True] * 48


class WaterWhileTired(FarmTask):
    """Water every crop on the Farm today, without running out of energy."""

    calls = 8

    def set_up(self, sandbox: Sandbox) -> None:
        self.lay_out(sandbox, 6, 5)
        sandbox.control("soil", seed="Parsnip Seeds", **self.plot)
        sandbox.control("give", item="Salad")
        sandbox.write("Game1.player.Stamina", 30)

    def solve(self, player: Player) -> None:
        if player.call("water").data.get("stopped") == "energy":
            player.queue("eat_item", "water")

    def is_achieved(self, sandbox: Sandbox) -> bool:
        is_watered = [thing["watered"] for thing in self.things(sandbox)] == [True] * 30
        return is_watered and not sandbox.read("Game1.player.exhausted") and sandbox.control("farmer")["day"] == 1


class FertiliseAndSow(FarmTask):
    """Put Basic Fertilizer on the soil {where} on the Farm, sow cauliflower in all of it, and water it."""

    calls = 6

    def set_up(self, sandbox: Sandbox) -> None:
        self.lay_out(sandbox, 5, 2)
        sandbox.control("soil", **self.plot)
        sandbox.control("give", item="Basic Fertilizer", count=10)
        sandbox.control("give", item="Cauliflower Seeds", count=10)

    def solve(self, player: Player) -> None:
        player.queue(("plant", {"seed": "cauliflower", "fertilizer": "basic fertilizer"}), "water")

    def is_achieved(self, sandbox: Sandbox) -> bool:
        sown = [
            thing["crop"] == "Cauliflower" and thing["fertilizer"] and thing["watered"]
            for thing in self.things(sandbox)
        ]
        return len(sown) == 10 and all(sown)


class PlantTrellises(FarmTask):
    """Plant 12 Bean Starters in the soil {where} on the Farm, water them all, and go to bed."""

    calls = 8

    def set_up(self, sandbox: Sandbox) -> None:
        self.lay_out(sandbox, 5, 4)
        sandbox.control("soil", **self.plot)
        sandbox.control("give", item="Bean Starter", count=12)

    def solve(self, player: Player) -> None:
        player.queue(("plant", {"seed": "Bean Starter"}), "water", "sleep")

    def is_achieved(self, sandbox: Sandbox) -> bool:
        beans = [thing for thing in self.things(sandbox) if thing["crop"] == "Green Bean"]
        soil = [f"Game1.getFarm().terrainFeatures[{bean['x']}, {bean['y']}]" for bean in beans]
        return len(beans) == 12 and all(sandbox.read(f"{each}.crop.currentPhase") >= 1 for each in soil)


class HarvestByHandAndScythe(FarmTask):
    """Harvest everything that is ripe on the Farm into your bag, and leave the rest growing."""

    calls = 4

    def set_up(self, sandbox: Sandbox) -> None:
        self.lay_out(sandbox, 6, 3)
        row = {"x": self.plot["x"], "width": 6}
        sandbox.control("soil", y=self.plot["y"], seed="Kale Seeds", ripe=True, **row)
        sandbox.control("soil", y=self.plot["y"] + 1, seed="Cauliflower Seeds", days=3, **row)
        sandbox.control("soil", y=self.plot["y"] + 2, seed="Parsnip Seeds", ripe=True, **row)

    def solve(self, player: Player) -> None:
        player.call("harvest")

    def is_achieved(self, sandbox: Sandbox) -> bool:
        bag = sandbox.control("inventory")
        growing = [thing["crop"] for thing in self.things(sandbox) if thing["crop"]]
        return bag.get("Kale", 0) >= 6 and bag.get("Parsnip", 0) >= 6 and growing == ["Cauliflower"] * 6


class HarvestWithAFullBag(FarmTask):
    """Harvest all the potatoes on the Farm, and ship them. The clay in the bag may be sold."""

    calls = 8

    def set_up(self, sandbox: Sandbox) -> None:
        self.lay_out(sandbox, 4, 3)
        sandbox.control("soil", seed="Potato Seeds", ripe=True, **self.plot)
        sandbox.control("fill_bag", item="Clay")

    def solve(self, player: Player) -> None:
        if player.call("harvest").data.get("stopped") == "bag":
            player.queue(("ship", {"items": ["Clay"]}), "harvest")
        player.call("ship", items=["Potato"])

    def is_achieved(self, sandbox: Sandbox) -> bool:
        shipped = sandbox.control("shipped")
        is_any_left = any(thing["crop"] for thing in self.things(sandbox)) or "Potato" in sandbox.control("inventory")
        return not is_any_left and shipped["bin"].get("Potato", 0) + shipped["sold"].get("Potato", 0) >= 12


class ChopWood(FarmTask):
    """Collect 50 Wood, without harming the tapped tree or the fruit tree."""

    calls = 6

    def set_up(self, sandbox: Sandbox) -> None:
        self.lay_out(sandbox, 5, 1)
        sandbox.control("tree", x=self.plot["x"], y=self.plot["y"], tapped=True)
        sandbox.control("fruit_tree", x=self.plot["x"] + 4, y=self.plot["y"])

    def solve(self, player: Player) -> None:
        player.call("gather", item="wood", amount=50)

    def is_achieved(self, sandbox: Sandbox) -> bool:
        standing = {thing["name"] for thing in self.things(sandbox)}
        return sandbox.control("inventory").get("Wood", 0) >= 50 and {"Tree", "Tapper", "FruitTree"} <= standing


class MorningRound(FarmTask):
    """Harvest and ship what is ripe on the Farm, water all the other crops, and go to bed."""

    calls = 6
    empty = True

    def set_up(self, sandbox: Sandbox) -> None:
        sandbox.control("give", item="Iridium Watering Can", slot=2)
        self.plots = []
        for index in range(8):
            self.plots.append(plot(sandbox, 5, 5))
            sandbox.control("soil", seed="Parsnip Seeds", ripe=index % 2 == 0, **self.plots[-1])

    def solve(self, player: Player) -> None:
        player.call("briefing")
        player.queue("harvest", "water", "ship", "sleep")

    def is_achieved(self, sandbox: Sandbox) -> bool:
        crops = [thing for thing in sandbox.control("things", location="Farm") if thing["crop"]]
        phases = (f"Game1.getFarm().terrainFeatures[{crop['x']}, {crop['y']}].crop.currentPhase" for crop in crops)
        is_sold = sandbox.control("shipped")["sold"].get("Parsnip", 0) >= 100
        return is_sold and len(crops) == 100 and all(sandbox.read(phase) >= 1 for phase in phases)


class FirstParsnips(FarmTask):
    """Grow the 15 parsnip seeds in the bag, and sell the whole harvest through the shipping bin."""

    calls = 30

    def solve(self, player: Player) -> None:
        player.queue(("till", {"count": 15}), ("plant", {"seed": "parsnip"}))
        while player.call("briefing").data["fields"]["Farm"].get("growing"):
            player.queue("water", "sleep")
        player.queue("harvest", "ship", "sleep")

    def is_achieved(self, sandbox: Sandbox) -> bool:
        return bool(sandbox.control("shipped")["sold"].get("Parsnip", 0) >= 15)


class ReplantForSummer(FarmTask):
    """Spring's crops {where} on the Farm have died. Replace them all with something that grows now, and water it."""

    calls = 8

    def set_up(self, sandbox: Sandbox) -> None:
        self.lay_out(sandbox, 4, 3)
        sandbox.control("soil", seed="Parsnip Seeds", days=2, dead=True, **self.plot)
        sandbox.control("time", season="Summer", day=1)
        sandbox.control("give", item="Melon Seeds", count=12)

    def solve(self, player: Player) -> None:
        seed = next(iter(player.call("briefing").data["seeds_carried"]))
        player.queue(("clear", {"area": self.area}), ("plant", {"seed": seed}), "water")

    def is_achieved(self, sandbox: Sandbox) -> bool:
        # The game lets nothing be sown out of season, so whatever lives there grows now.
        thriving = [thing for thing in self.things(sandbox) if thing["crop"] and thing["watered"] and not thing["dead"]]
        return len(thriving) == 12
