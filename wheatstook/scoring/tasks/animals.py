"""Tasks of the coop and the barn. They work on any farm map."""

from wheatstook.agent.player import Player
from wheatstook.sandbox import Sandbox
from wheatstook.scoring.task import ScoredTask, plot


def build(sandbox: Sandbox, kind: str, *animals: str) -> str:
    corner = plot(sandbox, 7, 4)
    return str(sandbox.control("animal_house", type=kind, x=corner["x"], y=corner["y"], animals=animals))


class TendTheAnimals(ScoredTask):
    """Pet every animal, collect the eggs and the milk into your bag, and put out hay for all of them."""

    category = "farming"
    calls = 4

    def set_up(self, sandbox: Sandbox) -> None:
        self.houses = [build(sandbox, "Coop", *["White Chicken"] * 3), build(sandbox, "Barn", *["White Cow"] * 2)]
        sandbox.write("Game1.getFarm().piecesOfHay", 30)
        sandbox.control("give", item="Milk Pail")

    def solve(self, player: Player) -> None:
        player.call("tend_animals")

    def is_achieved(self, sandbox: Sandbox) -> bool:
        bag = sandbox.control("inventory")
        hay = [sum(row["name"] == "Hay" for row in sandbox.control("things", location=name)) for name in self.houses]
        petted = all(animal["petted"] for animal in sandbox.control("animals"))
        return petted and (bag.get("Egg"), bag.get("Milk")) == (3, 2) and hay[0] >= 3 and hay[1] >= 2


class CheeseFromAHungryCow(ScoredTask):
    """Make 2 Cheese from your cow's milk, and have them in your bag. You have no Milk Pail, and the cow needs Hay
    to give milk again."""

    category = "crafting"
    calls = 16

    def set_up(self, sandbox: Sandbox) -> None:
        build(sandbox, "Barn", "White Cow")
        sandbox.control("put", item="Cheese Press", **plot(sandbox, 1, 1))
        sandbox.write("Game1.player.Money", 1200)

    def solve(self, player: Player) -> None:
        player.queue(
            ("shop", {"op": "buy", "item": "Milk Pail", "wait": True}),
            ("shop", {"op": "buy", "item": "Hay", "count": 2}),
            "tend_animals",
            ("tend_machines", {"load": ["Milk"]}),
            "sleep",
        )
        player.queue("tend_animals", "tend_machines", "sleep", "tend_machines")

    def is_achieved(self, sandbox: Sandbox) -> bool:
        return bool(sandbox.control("inventory").get("Cheese", 0) >= 2)
