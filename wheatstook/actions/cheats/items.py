"""Cheats that make items."""

from typing import Annotated, Literal, NamedTuple

from wheatstook.actions.cheats.arguments import AnyCase, Stack, clamped
from wheatstook.actions.cheats.mode import cheat
from wheatstook.engine.arguments import Name
from wheatstook.engine.session import Session
from wheatstook.model.names import folded
from wheatstook.model.outcome import Job, Outcome, Refusal, Status, Task

OreType = Literal[
    "copper", "iron", "gold", "iridium", "coal", "stone", "geode", "frozen_geode", "magma_geode", "omni_geode"
]
ORES: dict[OreType, str] = {
    "copper": "(O)378",
    "iron": "(O)380",
    "gold": "(O)384",
    "iridium": "(O)386",
    "coal": "(O)382",
    "stone": "(O)390",
    "geode": "(O)535",
    "frozen_geode": "(O)536",
    "magma_geode": "(O)537",
    "omni_geode": "(O)749",
}


class Identified(NamedTuple):
    id: str
    name: str


def identify(session: Session, wanted: str) -> Task[Identified]:
    """An item from its id, qualified or not, or an object from its whole English name."""
    items = session.game.cheats.items
    if found := items.describe(wanted.strip()):
        return Identified(*found)
    key = folded(wanted)
    for item_id, name in items.objects():
        if key and folded(name) == key and (found := items.describe(item_id)):
            return Identified(*found)
        yield from session.budget.pause()
    raise Refusal(f"No item has the id or name {wanted!r}.", "Ids look like (O)472, and names like Parsnip Seeds.")


@cheat(gives=True)
def cheat_add_item(
    session: Session, item_id: Name, count: Stack = 1, quality: Annotated[int, clamped(0, 4)] = 0
) -> Job:
    """Add up to 999 of an item to the bag, by id such as (O)472, or by name. Quality: 1 silver, 2 gold, 4 iridium."""
    item = yield from identify(session, item_id)
    # Item.FixQuality: there is no quality 3.
    quality += quality == 3
    return _add(session, item, count, quality).adding(item_id=item.id, quality=quality)


@cheat(gives=True)
def cheat_spawn_ores(session: Session, ore_type: Annotated[OreType, AnyCase], count: Stack = 10) -> Job:
    """Add up to 999 ores, coal, stone or geodes to the bag."""
    item = yield from identify(session, ORES[ore_type])
    return _add(session, item, count, 0).adding(ore_type=ore_type)


def _add(session: Session, item: Identified, count: int, quality: int) -> Outcome:
    added = session.game.cheats.items.add(item.id, count, quality)
    if not added:
        raise Refusal(f"The bag has no room for {item.name}.", "Store, ship or trash something first.")
    data = {"item_name": item.name, "count": added}
    if added < count:
        return Outcome(Status.PARTIAL, f"Added {added} of {count} {item.name}, and the bag is full.", data)
    return Outcome(Status.DONE, f"Added {added} {item.name}.", data)
