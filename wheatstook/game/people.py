"""Villagers, other players and friendship."""

from StardewValley import NPC, Character, Farmer, Friendship, Game1, Object, Utility
from StardewValley.SpecialOrders.Objectives import DeliverObjective

from wheatstook.game import festivals
from wheatstook.game.bulk import Projection
from wheatstook.game.recording import negated
from wheatstook.model.clock import DAYS_PER_SEASON, SEASONS
from wheatstook.model.geometry import Tile
from wheatstook.model.people import TASTES, Birthday, Person, Relationship, Whereabouts

NAMES = Projection(NPC, lambda each: (each.Name, each.displayName), where=lambda each: negated(each.IsMonster))
PLAYERS = Projection(
    Farmer,
    lambda each: (each.Name, each.displayName, each.UniqueMultiplayerID),
    where=lambda each: negated(each.IsLocalPlayer),
)
BIRTHDAYS = Projection(
    NPC, lambda each: (each.displayName, each.Birthday_Season, each.Birthday_Day), where=lambda each: each.CanSocialize
)
FRIENDSHIPS = Projection(
    Friendship, lambda each: (each.Points, each.GiftsToday, each.GiftsThisWeek, each.TalkedToToday, each.Status)
)


class People:
    def everyone(self) -> list[Person]:
        """The other players, then whoever is here (pets and children too), then the villagers elsewhere."""
        players = [Person(*row) for row in PLAYERS.read(Game1.getOnlineFarmers())]
        rows = [*NAMES.read(Game1.currentLocation.characters), *NAMES.read(Utility.getAllVillagers())]
        return players + list(dict.fromkeys(Person(name, shown or name) for name, shown in rows if name))

    def find(self, person: Person) -> Whereabouts | None:
        """None for someone who has left the game or is out of sight."""
        character: Character | None
        if person.player_id is not None:
            character = next(
                (each for each in Game1.getOnlineFarmers() if each.UniqueMultiplayerID == person.player_id), None
            )
        elif (guest := festivals.actor_named(person.name)) is not None:
            return Whereabouts(Game1.currentLocation.NameOrUniqueName, Tile(guest.TilePoint.X, guest.TilePoint.Y), True)
        else:
            character = _villager(person)
            if character is not None and character.IsInvisible:
                return None
        if character is None or (location := character.currentLocation) is None:
            return None
        is_live = Game1.IsMasterGame or person.player_id is not None or location.IsActiveLocation()
        return Whereabouts(location.NameOrUniqueName, Tile(character.TilePoint.X, character.TilePoint.Y), is_live)

    def address(self, person: Person) -> None:
        """The action button on a villager, and on nothing else that shares the tile. The held item is a gift."""
        if (guest := festivals.actor_named(person.name)) is not None:
            # The festival itself takes every press (Event.checkAction).
            Game1.tryToCheckAt(guest.Tile, Game1.player)
        elif (villager := _villager(person)) is not None:
            villager.checkAction(Game1.player, Game1.currentLocation)

    def is_asleep(self, person: Person) -> bool:
        return (villager := _villager(person)) is not None and villager.isSleeping.Value

    def has_birthday(self, person: Person) -> bool:
        return (villager := _villager(person)) is not None and villager.isBirthday()

    def would_take_held(self, person: Person) -> bool:
        """Whether the villager would react to the held item at all, as a gift or for a quest."""
        return (villager := _villager(person)) is not None and villager.tryToReceiveActiveObject(Game1.player, True)

    def ordered_count(self, person: Person, slot: int) -> int:
        """How many of a stack the villager would take for a special order, which comes before any quest or gift."""
        player = Game1.player
        villager = _villager(person)
        item = player.Items[slot]
        if villager is None or item is None:
            return 0
        objectives = (each for order in player.team.specialOrders for each in order.objectives)
        deliveries = (each for each in objectives if isinstance(each, DeliverObjective))
        return next(filter(None, (each.OnItemDelivered(player, villager, item, True) for each in deliveries)), 0)

    def taste(self, person: Person, slot: int) -> str | None:
        villager = _villager(person)
        item = Game1.player.Items[slot]
        if villager is None or not isinstance(item, Object) or not villager.CanReceiveGifts():
            return None
        return TASTES.get(villager.getGiftTasteForThisItem(item))

    def relationships(self) -> list[Relationship]:
        """With everyone the farmer has met, best first."""
        known = Game1.player.friendshipData
        rows = zip(known.Keys, FRIENDSHIPS.indexed(known.Values), strict=True)
        found = [Relationship(name, *row[:4], str(row[4])) for name, (_, row) in rows if row]
        return sorted(found, key=lambda each: -each.points)

    def relationship(self, person: Person) -> Relationship:
        return next((each for each in self.relationships() if each.name == person.name), Relationship(person.name))

    def birthdays(self, days: int = 0) -> list[Birthday]:
        """From today to this many days ahead, soonest first."""
        year = len(SEASONS) * DAYS_PER_SEASON
        today = SEASONS.index(Game1.currentSeason) * DAYS_PER_SEASON + Game1.dayOfMonth
        found = {
            Birthday(name, (SEASONS.index(season) * DAYS_PER_SEASON + day - today) % year)
            for name, season, day in BIRTHDAYS.read(Utility.getAllVillagers())
            if season is not None and season in SEASONS
        }
        return sorted((each for each in found if each.days_away <= days), key=lambda each: (each.days_away, each.name))


def _villager(person: Person) -> NPC | None:
    if (guest := festivals.actor_named(person.name)) is not None:
        return guest
    here = Game1.currentLocation.getCharacterFromName(person.name)
    return Game1.getCharacterFromName(person.name, True, False) if here is None else here
