"""What villagers like to be given."""

from StardewValley import NPC, DataLoader, Game1, ItemRegistry, Utility

from wheatstook.frames import FrameBudget
from wheatstook.model.items import CATEGORY_NAMES
from wheatstook.model.outcome import Task

FIELDS = {NPC.gift_taste_love: (1, "Universal_Love"), NPC.gift_taste_like: (3, "Universal_Like")}
"""For each taste, its field in a villager's row, and the row that all share."""


class Tastes:
    def __init__(self, budget: FrameBudget) -> None:
        self._budget = budget

    def loves(self, name: str) -> Task[list[str]]:
        return (yield from self._favourites(name, NPC.gift_taste_love))

    def likes(self, name: str) -> Task[list[str]]:
        return (yield from self._favourites(name, NPC.gift_taste_like))

    def who_loves(self, item_id: str) -> Task[list[str]]:
        item = ItemRegistry.Create(item_id, 1, 0, False)
        villagers = Utility.getAllVillagers()
        found = []
        yield from self._budget.pause()
        for index in range(villagers.Count):
            villager = villagers[index]
            if villager.CanReceiveGifts() and villager.getGiftTasteForThisItem(item) == NPC.gift_taste_love:
                found.append(villager.Name)
            yield from self._budget.pause()
        return found

    def birthday(self, name: str) -> tuple[str, int] | None:
        villager = Game1.getCharacterFromName(name, True, False)
        if villager is None or not villager.Birthday_Season:
            return None
        return villager.Birthday_Season, villager.Birthday_Day

    def takes_gifts(self, name: str) -> bool:
        villager = Game1.getCharacterFromName(name, True, False)
        return villager is not None and villager.CanReceiveGifts()

    def _favourites(self, name: str, taste: int) -> Task[list[str]]:
        """Their own before everyone's. The villager is asked about each item, since rows overrule one another."""
        table = DataLoader.NpcGiftTastes(Game1.content)
        villager = Game1.getCharacterFromName(name, True, False)
        if villager is None or not table.ContainsKey(name):
            return []
        field, shared_row = FIELDS[taste]
        own = "".join(table[name].split("/")[field : field + 1]).split()
        shared = table[shared_row].split() if table.ContainsKey(shared_row) else []
        found = []
        for entry in [*own, *shared]:
            if entry.startswith("-") and entry[1:].isdecimal():
                words = CATEGORY_NAMES.get(int(entry)) if entry in own else None
                found += [f"most of the kind {words[0]}"] if words else []
            elif ItemRegistry.Exists(entry):
                item = ItemRegistry.Create(entry, 1, 0, False)
                found += [item.Name] if villager.getGiftTasteForThisItem(item) == taste else []
            elif entry in own and "_" in entry:
                found.append(f"anything tagged {entry}")
            yield from self._budget.pause()
        return found
