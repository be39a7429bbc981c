"""What each of StarDojo's evaluators counts.

StarDojo looks after every key press, adds up the changes, and ends a task as soon as they reach its quantity. So the
sandbox follows one tally from tick to tick, and a goal that was once met stays met.
"""

from typing import Literal, NamedTuple

from wheatstook.errors import WheatStookError
from wheatstook.sandbox import Sandbox
from wheatstook.scoring.stardojo.files import Goal

GROUPS = {
    "Debris": ("Weeds", "Stone", "Twig"),
    "Chicken": ("White Chicken", "Brown Chicken"),
    "Cow": ("White Cow", "Brown Cow"),
    "Animal": (),
    "Crop": (),
    "Item": (),
}
"""Objects that stand for several names. No names means any."""
REPAIRS = {
    "Greenhouse": "Pantry",
    "Bridge Repair": "CraftsRoom",
    "Glittering Boulder Removed": "FishTank",
    "Minecarts Repaired": "BoilerRoom",
    "Bus Repair": "Vault",
}
"""The room of the Community Center that each repair belongs to, and whose flag Joja's sets too."""
EVERY_REPAIR = "Joja Community Development Form"
SKILLS = ("Farming", "Fishing", "Foraging", "Mining", "Combat")
Measure = Literal["risen", "fallen", "highest"]
OF_THE_OBJECT: dict[str, tuple[str, Measure]] = {
    "craft": ("carried", "highest"),
    "harvest": ("carried", "risen"),
    "purchase": ("carried", "risen"),
    "exchange": ("carried", "risen"),
    "retrieve": ("carried", "risen"),
    "upgrade_tool": ("carried", "risen"),
    "sell": ("carried", "fallen"),
    "break": ("carried", "fallen"),
    "kill": ("kills", "risen"),
    "profession": ("professions", "risen"),
    "location": ("present", "highest"),
    "clear": ("objects", "fallen"),
    "water": ("watered", "risen"),
    "open": ("open_doors", "risen"),
    "close": ("open_doors", "fallen"),
    "build": ("buildings", "risen"),
    "demolish": ("buildings", "fallen"),
    "move": ("moved", "risen"),
    "pet": ("petted", "risen"),
    "incubate": ("animals", "risen"),
    "purchase_animal": ("animals", "risen"),
    "sell_animal": ("animals", "fallen"),
    "friendship": ("friendship", "highest"),
    "talk": ("talked", "risen"),
    "gift": ("gifts", "risen"),
    "date": ("dating", "risen"),
    "breakup": ("dating", "fallen"),
    "propose": ("engaged", "risen"),
    "museum": ("museum", "risen"),
    "complete_story": ("finished_quests", "risen"),
}
OF_EVERYTHING: dict[str, tuple[str, Measure]] = {
    "till": ("soil", "risen"),
    "silo": ("hay", "risen"),
    "mood": ("happiest", "highest"),
    "sleep": ("days", "risen"),
    "read": ("letter", "highest"),
    "backpack": ("slots", "risen"),
    "upgrade_farmhouse": ("house_level", "risen"),
    "accept": ("notices", "risen"),
    "quit": ("fewer_quests", "highest"),
    "reward": ("rewards", "fallen"),
    "complete_help": ("finished_notices", "risen"),
}
"""Evaluators that pay no heed to a task's object."""


class Checker(NamedTuple):
    tally: str
    measure: Measure
    least: int
    names: tuple[str, ...] = ()

    def start(self, sandbox: Sandbox) -> None:
        sandbox.control("follow", tally=self.tally, names=self.names)

    def is_met(self, sandbox: Sandbox) -> bool:
        return bool(sandbox.control("followed")[self.measure] >= self.least)


def checker(goal: Goal) -> Checker:
    wanted = goal.object
    quantity = goal.quantity
    match goal.evaluator:
        case "clear" if wanted == "Stone":
            return Checker("carried", "risen", quantity, (wanted,))
        case "sow" if wanted == "Dirt":
            return Checker("sown", "risen", quantity, (str(goal.tool),))
        case "sow":
            return Checker("fruit_trees", "risen", quantity)
        case "fertilize":
            return Checker("carried", "fallen", quantity, (str(goal.tool),))
        case "fill" if wanted == "Feeding Bench":
            return Checker("full_benches", "risen", quantity, ("Deluxe Coop", "Deluxe Barn"))
        case "fill":
            return Checker("full_bowls", "risen", quantity)
        case "friendship" if wanted == "Animal":
            return Checker("fond_animals", "highest", quantity)
        case "skill":
            return Checker("levels", "risen", quantity, (skill_in(wanted),))
        case "watch":
            return Checker("said", "highest", quantity, ("forecast",))
        case "bundle":
            return Checker("bundles", "risen", quantity, (bundle_in(wanted),))
        case "jojamart" if wanted == "Joja Membership":
            return Checker("flags", "risen", quantity, ("JojaMember",))
        case "jojamart" if wanted == "Movie Theater":
            return Checker("flags", "risen", quantity, ("ccMovieTheater",))
        case "jojamart" if wanted == EVERY_REPAIR:
            return Checker("flags", "highest", len(REPAIRS), tuple(f"cc{room}" for room in REPAIRS.values()))
        case "jojamart" | "repair" if wanted in REPAIRS:
            return Checker("flags", "risen", quantity, (f"cc{REPAIRS[wanted]}",))
        case kind if kind in OF_THE_OBJECT:
            return Checker(*OF_THE_OBJECT[kind], quantity, GROUPS.get(wanted, tuple(wanted.split(", "))))
        case kind if kind in OF_EVERYTHING:
            return Checker(*OF_EVERYTHING[kind], quantity)
    raise WheatStookError(f"There is no evaluator {goal.evaluator} for {wanted}.")


def skill_in(words: str) -> str:
    if (skill := next((skill for skill in SKILLS if skill.lower() in words.lower()), None)) is None:
        raise WheatStookError(f"{words} is no skill.")
    return skill


def bundle_in(words: str) -> str:
    """The game's name for what StarDojo calls "Spring Crops Bundle" or "2500 Bundle"."""
    name = words.removesuffix(" Bundle")
    return f"{name}g" if name.isdigit() else name
