"""What the game's live tables say grows, spawns, drops or is made."""

from collections.abc import Iterable
from typing import cast

from StardewValley import CraftingRecipe, DataLoader, Game1
from StardewValley.GameData import GenericSpawnItemData
from StardewValley.GameData.Crops import CropData
from StardewValley.GameData.Locations import LocationData, SpawnFishData, SpawnForageData
from StardewValley.GameData.Machines import MachineData, MachineOutputTriggerRule
from StardewValley.GameData.Objects import ObjectData
from System import String
from System.Collections.Generic import KeyValuePair

from wheatstook.frames import FrameBudget
from wheatstook.game.bulk import Projection
from wheatstook.game.catalogue import name_of
from wheatstook.game.recording import given, negated
from wheatstook.game.tables import TEXTS, bare, rows
from wheatstook.model.finds import DEBRIS_DROPS, MINE
from wheatstook.model.outcome import Task
from wheatstook.model.sources import Growth, Habits, Process, Spawn, Species, qualified, seasons_of

FRUIT_TREE_DAYS = 28
MINE_LEVELS = "UndergroundMine"
"""The key in Data/Locations that every level shares."""
OUTPUTS = Projection(GenericSpawnItemData, lambda row: (row.ItemId, row.RandomItemId))
FORAGE = Projection(SpawnForageData, lambda row: (row.ItemId, row.RandomItemId, row.Season, row.Condition))
FISH = Projection(
    SpawnFishData,
    lambda row: (row.ItemId, row.RandomItemId, row.Season, row.Condition, row.MinFishingLevel),
    where=lambda row: negated(row.RequireMagicBait),
)
CROPS = Projection(
    KeyValuePair[String, CropData],
    lambda pair: (
        pair.Key,
        pair.Value.HarvestItemId,
        pair.Value.Seasons,
        pair.Value.DaysInPhase,
        pair.Value.RegrowDays,
    ),
)
GEODES = Projection(
    KeyValuePair[String, ObjectData],
    lambda pair: (pair.Key,),
    where=lambda pair: given(pair.Value.GeodeDrops).Count > 0,
)
KEYS = Projection(String, lambda key: (key,))


def item_ids(item: str | None, choices: Iterable[str] | None) -> list[str]:
    """What a row of spawn data can give. A list of choices overrides its one item."""
    return [item_id for each in (choices or [item or ""]) if (item_id := qualified(each))]


def _location_data(name: str) -> LocationData | None:
    """Not through the location, since pythonnet is slow to meet each new class. The farm's key depends on its type."""
    table = DataLoader.Locations(Game1.content)
    if name == "Farm":
        return Game1.getFarm().GetData()
    return table[name] if table.ContainsKey(name) else None


def _lowered(seasons: Iterable[object] | None) -> tuple[str, ...]:
    return tuple(str(season).lower() for season in seasons or ())


def _input(trigger: MachineOutputTriggerRule) -> str:
    if trigger.RequiredItemId:
        return name_of(trigger.RequiredItemId)
    tags = [tag.removeprefix("category_") for tag in trigger.RequiredTags or () if not tag.startswith("!")]
    return f"any {' '.join(tags).replace('_', ' ')}" if tags else ""


def _fuel(machine: MachineData) -> dict[str, int]:
    return {name_of(each.ItemId): each.RequiredCount for each in machine.AdditionalConsumedItems or ()}


def _number(fields: list[str], index: int) -> int:
    return int(fields[index]) if index < len(fields) and fields[index].isdecimal() else 0


class Sources:
    def __init__(self, budget: FrameBudget) -> None:
        self._budget = budget

    def forage(self, location: str, item_id: str = "") -> Task[list[Spawn]]:
        """With `item_id`, only that."""
        data = _location_data(location)
        spawns: list[Spawn] = []
        table = None if data is None else data.Forage
        for item, choices, season, condition in (yield from rows(self._budget, FORAGE, table, bare(item_id))):
            when = seasons_of(cast(str | None, season), condition)
            spawns += [Spawn(each, location, *when) for each in item_ids(item, choices) if item_id in ("", each)]
            yield from self._budget.pause()
        return spawns

    def fish(self, location: str, item_id: str = "") -> Task[list[Spawn]]:
        """As `forage`. The game takes a fish's seasons from here, not from Data/Fish."""
        data = _location_data(MINE_LEVELS if location == MINE else location)
        spawns: list[Spawn] = []
        table = None if data is None else data.Fish
        for item, choices, season, condition, level in (yield from rows(self._budget, FISH, table, bare(item_id))):
            when = seasons_of(cast(str | None, season), condition)
            spawns += [Spawn(each, location, *when, level) for each in item_ids(item, choices) if item_id in ("", each)]
            yield from self._budget.pause()
        return spawns

    def habits(self, item_id: str) -> Habits | None:
        """Mirrors GameLocation.CheckGenericFishRequirements."""
        table = DataLoader.Fish(Game1.content)
        key = item_id.removeprefix("(O)")
        fields = table[key].split("/") if table.ContainsKey(key) else []
        if len(fields) > 4 and fields[1] == "trap":
            return Habits([], "", 0, trap_water=fields[4])
        if len(fields) < 8:
            return None
        times = [int(each) for each in fields[5].split() if each.isdecimal()]
        hours = [[start, end] for start, end in zip(times[::2], times[1::2], strict=False)]
        weather = fields[7] if fields[7] in ("sunny", "rainy") else ""
        return Habits(hours, weather, difficulty=_number(fields, 1), level=_number(fields, 12))

    def growths(self, item_id: str = "") -> Task[list[Growth]]:
        """Crops, then fruit trees. With `item_id`, those of which it is the seed or the harvest."""
        found = []
        for seed, harvest, seasons, phases, regrow in (
            yield from rows(self._budget, CROPS, Game1.cropData, bare(item_id))
        ):
            found.append(Growth(qualified(seed), qualified(harvest), _lowered(seasons), sum(phases or ()), regrow))
            yield from self._budget.pause()
        trees = DataLoader.FruitTrees(Game1.content)
        for (sapling,) in (yield from rows(self._budget, KEYS, trees.Keys)):
            tree = trees[sapling]
            for fruit in (yield from self._outputs(tree.Fruit, "")):
                found.append(Growth(qualified(sapling), fruit, _lowered(tree.Seasons), FRUIT_TREE_DAYS, 1))
        return [each for each in found if item_id in ("", each.seed_id, each.harvest_id)]

    def recipes(self, item_id: str) -> Task[list[tuple[str, bool]]]:
        """The name of each that makes it, and whether it is cooked."""
        found = []
        for is_cooking, book in ((False, CraftingRecipe.craftingRecipes), (True, CraftingRecipe.cookingRecipes)):
            for name, text in (yield from rows(self._budget, TEXTS, book, bare(item_id))):
                fields = [*text.split("/"), "", "", ""]
                item_type = "(BC)" if not is_cooking and fields[3] == "true" else "(O)"
                made = (each if each.startswith("(") else item_type + each for each in fields[2].split()[::2])
                found += [(name, is_cooking)] if item_id in made else []
        return found

    def processes(self, item_id: str) -> Task[list[Process]]:
        """Those of machines that make it."""
        table = DataLoader.Machines(Game1.content)
        found: list[Process] = []
        for (key,) in (yield from rows(self._budget, KEYS, table.Keys)):
            for rule in list(table[key].OutputRules or ()):
                if item_id in (yield from self._outputs(rule.OutputItem, "")):
                    machine = name_of(key)
                    fuel = _fuel(table[key])
                    found += [Process(machine, _input(each), each.RequiredCount, fuel) for each in rule.Triggers or ()]
        return found

    def tapped_trees(self, item_id: str) -> Task[list[str]]:
        """By the names of their seeds, since a wild tree has no name."""
        found = []
        for tree in list(DataLoader.WildTrees(Game1.content).Values):
            if item_id in (yield from self._outputs(tree.TapItems, item_id)) and tree.SeedItemId:
                found.append(name_of(tree.SeedItemId))
        return found

    def geodes(self, item_id: str) -> Task[list[str]]:
        """The names of those that may hold it."""
        found = []
        for (key,) in (yield from rows(self._budget, GEODES, Game1.objectData)):
            if item_id in (yield from self._outputs(Game1.objectData[key].GeodeDrops, item_id)):
                found.append(name_of(f"(O){key}"))
        return found

    def monsters(self) -> Task[list[Species]]:
        found = []
        for name, text in (yield from rows(self._budget, TEXTS, DataLoader.Monsters(Game1.content))):
            if len(fields := text.split("/")) > 6:
                drops = (DEBRIS_DROPS.get(each) or qualified(each) for each in fields[6].split()[::2])
                display_name = fields[14] if len(fields) > 14 else name
                found.append(Species(name, display_name, health=fields[0], damage=fields[1], drops=tuple(drops)))
            yield from self._budget.pause()
        return found

    def _outputs(self, table: object, item_id: str) -> Task[list[str]]:
        found = yield from rows(self._budget, OUTPUTS, table, bare(item_id))
        yield from self._budget.pause()
        return [each for item, choices in found for each in item_ids(item, choices)]
