"""The save's bundles, which may be remixed or modded, and the notes in the Community Center."""

from functools import lru_cache

from StardewValley import Game1, ItemRegistry, Object
from StardewValley.Locations import CommunityCenter

from wheatstook.frames import FrameBudget
from wheatstook.model.bundles import AREAS, CENTER, MONEY_CATEGORY, Bundle, Stage
from wheatstook.model.outcome import Task
from wheatstook.model.wants import Want

NAME = 0
REWARD = 1
INGREDIENTS = 2
SLOTS = 4
DISPLAY_NAME = 6
"""The fields of a bundle's data."""
REMEMBERED_BUNDLES = 256


class Bundles:
    def __init__(self, budget: FrameBudget) -> None:
        self._budget = budget

    def stage(self) -> Stage:
        player = Game1.player
        hosts_mail = Game1.MasterPlayer.mailReceived
        if hosts_mail.Contains("JojaMember"):
            return Stage.SOLD
        if not hosts_mail.Contains("ccDoorUnlock") or Game1.getLocationFromName(CENTER) is None:
            return Stage.LOCKED
        if player.hasOrWillReceiveMail("canReadJunimoText"):
            return Stage.READABLE
        return Stage.UNREADABLE if player.hasOrWillReceiveMail("seenJunimoNote") else Stage.NOTE_UNSEEN

    def all(self) -> Task[list[Bundle]]:
        """Those of the Community Center, finished or not."""
        found = []
        for key in list(Game1.netWorldState.Value.BundleData.Keys):
            area_name, _, number = key.partition("/")
            if (area := CommunityCenter.getAreaNumberFromName(area_name)) in AREAS:
                found.append(_bundle(key, area, int(number)))
            yield from self._budget.pause()
        return found


def _bundle(key: str, area: int, number: int) -> Bundle:
    """Mirrors the constructor of the game's Bundle."""
    state = Game1.netWorldState.Value
    fields = state.BundleData[key].split("/")
    ingredients = _ingredients(fields[NAME], fields[INGREDIENTS])
    # There are three flags for each ingredient, of which only the first third count.
    missing = [want for want, is_given in zip(ingredients, state.Bundles[number], strict=False) if not is_given]
    slots = min(int(fields[SLOTS]), len(ingredients)) if fields[SLOTS].isdecimal() else len(ingredients)
    slots_left = max(0, slots - (len(ingredients) - len(missing)))
    return Bundle(
        number=number,
        area=area,
        area_name=key.partition("/")[0],
        name=fields[NAME],
        display_name=fields[DISPLAY_NAME],
        wants=tuple(missing) if slots_left else (),
        slots_left=slots_left,
        has_reward=len(fields[REWARD]) > 1 and state.BundleRewards[number],
    )


@lru_cache(REMEMBERED_BUNDLES)
def _ingredients(bundle: str, text: str) -> tuple[Want, ...]:
    words = text.split()
    who = f"the {bundle} bundle"
    wants = []
    for item_id, count, quality in zip(words[::3], map(int, words[1::3]), map(int, words[2::3]), strict=False):
        if item_id.startswith("-") and item_id[1:].isdecimal():
            category = int(item_id)
            name = "gold" if category == MONEY_CATEGORY else f"any {Object.GetCategoryDisplayName(category)}"
            wants.append(Want("", name, count, quality, who, category))
        else:
            data = ItemRegistry.GetDataOrErrorItem(item_id)
            wants.append(Want(data.QualifiedItemId, data.InternalName, count, quality, who))
    return tuple(wants)
