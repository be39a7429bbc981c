"""Today's festival, and the other players' comings and goings."""

from StardewValley import NPC, Event, Game1

from wheatstook.model.passages import Festival

FESTIVAL_ICON = 1
START_CHECK = "festivalStart"
END_CHECK = "festivalEnd"
# Event.checkAction gives these ids to a stall whose action is only "Shop shop".
PLAIN_STALLS = {
    "spring13": "Festival_EggFestival_Pierre",
    "spring24": "Festival_FlowerDance_Pierre",
    "summer11": "Festival_Luau_Pierre",
    "summer28": "Festival_DanceOfTheMoonlightJellies_Pierre",
    "fall27": "Festival_SpiritsEve_Pierre",
    "winter8": "Festival_FestivalOfIce_TravelingMerchant",
    "winter25": "Festival_FeastOfTheWinterStar_Pierre",
}


def attended() -> Event | None:
    event = Game1.CurrentEvent
    return event if event is not None and event.isFestival else None


def actor_named(name: str) -> NPC | None:
    """A festival has its own copy of each villager."""
    event = attended()
    return None if event is None else event.getActorByName(name, False)


def todays() -> Festival | None:
    """Whether or not it is over. `whereIsTodaysFest` would not do, since it is set only at 6:10."""
    if Game1.weatherIcon != FESTIVAL_ICON:
        return None
    exists, _, data, site, starts, ends = Event.tryToLoadFestivalData(f"{Game1.currentSeason}{Game1.dayOfMonth}")
    if not exists:
        return None
    return Festival(site, starts, ends, data["name"] if data.ContainsKey("name") else "festival")


class Festivals:
    def today(self) -> Festival | None:
        return todays()

    def attending(self) -> str | None:
        """The name of the festival that the farmer is at."""
        event = attended()
        return None if event is None else event.FestivalName or "festival"

    def is_roaming(self) -> bool:
        """Whether the farmer has the run of the festival, with no script or contest under way."""
        event = attended()
        return event is not None and event.playerControlSequence and event.festivalTimer <= 0

    def stall(self, action: str) -> str | None:
        """The id of the shop that a tile's action opens at a festival."""
        match action.split():
            case ["Shop" | "OpenShop", "shop", *_]:
                return PLAIN_STALLS.get(f"{Game1.currentSeason}{Game1.dayOfMonth}")
            case ["Shop" | "OpenShop", shop_id, *_]:
                return shop_id
        return None

    def ask_to_leave(self) -> None:
        """What walking off the grounds does."""
        if (event := attended()) is not None:
            event.TryStartEndFestivalDialogue(Game1.player)

    def waiting_to_start(self) -> int:
        """How many players stand at the gate, this one included."""
        return Game1.netReady.GetNumberReady(START_CHECK)

    def waiting_to_end(self) -> int:
        return Game1.netReady.GetNumberReady(END_CHECK)
