"""Villagers, animals and quests, wherever they are."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from StardewValley import Friendship, Game1, ItemRegistry, Object, Utility
from StardewValley.Quests import Quest

from wheatstook.model.outcome import Refusal

ANIMAL_BEDTIME = 1900


class OpenQuest(NamedTuple):
    id: str
    name: str
    complete: Callable[[], bool]


class Valley:
    def villagers(self) -> Iterator[tuple[str, str]]:
        """The internal and display names of everyone who can be a friend."""
        return ((npc.Name, npc.displayName) for npc in Utility.getAllVillagers() if npc.CanSocialize)

    def points(self, name: str) -> int:
        friendships = Game1.player.friendshipData
        return friendships[name].Points if friendships.ContainsKey(name) else 0

    def set_points(self, name: str, points: int) -> None:
        friendships = Game1.player.friendshipData
        if not friendships.ContainsKey(name):
            friendships.Add(name, Friendship())
        friendships[name].Points = points

    def give(self, name: str, item_id: str) -> int:
        """Returns the villager's taste for it. The game scores the gift, birthdays included."""
        npc = Game1.getCharacterFromName(name, True, False)
        gift = ItemRegistry.Create(item_id, 1, 0, False)
        if npc is None or not npc.CanReceiveGifts():
            raise Refusal(f"{name} does not take gifts.")
        if not isinstance(gift, Object) or not gift.canBeGivenAsGift():
            raise Refusal(f"{gift.Name} cannot be a gift.")
        # Friendship cannot change before the two have met.
        self.set_points(name, self.points(name))
        npc.receiveGift(gift, Game1.player, False, 1.0, False)
        return npc.getGiftTasteForThisItem(gift)

    def pet_everyone(self) -> Iterator[tuple[str, bool]]:
        """Each animal that was not yet petted today, and whether it is now. The farmer's hands must be empty."""
        player = Game1.player
        for animal in Game1.getFarm().getAllFarmAnimals():
            if not animal.wasPet.Value:
                # A sleeping animal would open a dialogue instead.
                if Game1.timeOfDay < ANIMAL_BEDTIME:
                    animal.pet(player, False)
                yield animal.displayName, animal.wasPet.Value
        for pet in Utility.getAllPets():
            if pet.checkAction(player, pet.currentLocation):
                yield pet.displayName, True

    def open_quests(self) -> list[OpenQuest]:
        quests = (quest for quest in Game1.player.questLog if not quest.completed.Value)
        return [OpenQuest(quest.id.Value or "", quest.GetName(), partial(_complete, quest)) for quest in quests]


def _complete(quest: Quest) -> bool:
    quest.questComplete()
    return quest.completed.Value
