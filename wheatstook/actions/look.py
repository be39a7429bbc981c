"""A look around, in words."""

from collections import Counter
from collections.abc import Iterable

from wheatstook.engine.reads import Reads
from wheatstook.engine.registry import Lane, action
from wheatstook.engine.session import Session
from wheatstook.model import text_map
from wheatstook.model.geometry import Area
from wheatstook.model.items import Item
from wheatstook.model.outcome import Outcome, done
from wheatstook.model.passages import Passage
from wheatstook.model.snapshot import Ground, Snapshot
from wheatstook.model.things import Kind, Thing, listed_drops
from wheatstook.steps.ahead import describe_thing

RADIUS = 10
SECTION_BYTES = 240
INVENTORY_BYTES = 480
NEAREST_TARGETS = 5


@action(Lane.NETWORK, read_only=True)
async def get_surroundings(session: Session) -> Outcome:
    """Look around: the farmer, the bag, exits, nearby things and a map."""
    snapshot = await Reads.of(session).snapshot(RADIUS)
    farmer = snapshot.farmer
    facts = {"location": snapshot.location.unique_name, **farmer.tile._asdict(), "money": farmer.money}
    return done(portray(snapshot), **facts, energy=round(farmer.energy), time=snapshot.clock.time)


def portray(snapshot: Snapshot) -> str:
    farmer = snapshot.farmer
    location = snapshot.location
    scene = snapshot.scene
    area = Area.around(farmer.tile, RADIUS)
    rows = text_map.draw(snapshot, area)
    near = farmer.tile.distance
    notable = sorted(filter(_is_notable, scene.things), key=lambda thing: near(thing.tile))
    furniture = sorted((each for each in scene.things if each.kind is Kind.FURNITURE), key=lambda each: near(each.tile))
    # The farthest come first, so that the nearest way to each place is the one kept.
    exits = {each.target: each for each in sorted(snapshot.exits, key=lambda each: -near(each.tile))}
    sections = {
        "MENU": f"{snapshot.menu.type} {snapshot.menu.dialogue or ''}"[:SECTION_BYTES] if snapshot.menu else "",
        "TILE IN FRONT": f"{farmer.ahead} {_ahead(snapshot)}",
        "BUILDINGS": _joined(
            f"{each.type} {each.door or f'({each.area.left}, {each.area.top})'}" for each in snapshot.buildings
        ),
        "WARPS/DOORS": _joined(map(_exit, reversed(exits.values()))),
        "CHARACTERS": _joined(
            f"{each.display_name} {each.tile}" for each in sorted(snapshot.characters, key=lambda each: near(each.tile))
        ),
        "TARGET SUMMARY": _joined(
            f"{count} {name}" for name, count in Counter(map(_group, scene.things)).most_common()
        ),
        "NEAREST TARGETS": _joined(f"{_name(thing)} {thing.tile}" for thing in notable[:NEAREST_TARGETS]),
        "FURNITURE": _joined(f"{thing.label} {thing.tile}" for thing in furniture),
        "ON THE GROUND": _joined(listed_drops(snapshot.drops, farmer.tile)),
        "INVENTORY": _joined(map(_stack, snapshot.inventory), INVENTORY_BYTES),
        f"ASCII MAP from ({area.left}, {area.top})": "\n".join(rows),
        "MAP LEGEND": ", ".join(
            f"{key} {text}" for key, text in text_map.LEGEND.items() if any(key in row for row in rows)
        ),
    }
    lines = [
        f"{location.unique_name} ({location.width}x{location.height}) at {farmer.tile}, facing {farmer.facing.word}. "
        f"{snapshot.clock}, {location.weather}.",
        f"Energy {farmer.energy:.0f}/{farmer.max_energy}, health {farmer.health}/{farmer.max_health}, {farmer.money}g. "
        f"Holding {snapshot.held.name if snapshot.held else 'nothing'}. "
        f"{farmer.capacity - len(snapshot.inventory)} free slots.",
    ]
    return "\n".join(lines + [f"--- {title} ---\n{text}" for title, text in sections.items() if text])


def _joined(entries: Iterable[str], limit: int = SECTION_BYTES) -> str:
    kept: list[str] = []
    size = 0
    everything = list(entries)
    for entry in everything:
        size += len(entry.encode(errors="replace")) + 2
        if size > limit:
            return "; ".join([*kept, f"{len(everything) - len(kept)} more"])
        kept.append(entry)
    return "; ".join(kept)


def _ahead(snapshot: Snapshot) -> str:
    tile = snapshot.farmer.ahead
    flags = snapshot.scene.ground_at(tile)
    if someone := next((each for each in snapshot.characters if each.tile == tile), None):
        return someone.display_name
    if things := snapshot.scene.by_tile.get(tile):
        return describe_thing(things)
    if flags & Ground.BLOCKED:
        return "something to use" if flags & Ground.ACTION else "water" if flags & Ground.WATER else "blocked"
    return "tillable ground" if flags & Ground.DIGGABLE else "ground"


def _is_notable(thing: Thing) -> bool:
    if thing.kind is Kind.SOIL:
        return thing.ready or thing.tags is not None
    return thing.kind not in (Kind.GRASS, Kind.FLOORING, Kind.FENCE, Kind.FURNITURE)


def _name(thing: Thing) -> str:
    tag = thing.tags and (thing.tags.label or thing.tags.category)
    return f"{thing.label}{f' [{tag}]' if tag else ''}{' ready' if thing.ready else ''}"


def _group(thing: Thing) -> str:
    if thing.crop:
        return (
            "dead crop"
            if thing.crop.dead
            else "ripe crop"
            if thing.ready
            else "dry crop"
            if thing.is_thirsty
            else "crop"
        )
    if thing.is_giant_crop or thing.is_gift_box:
        return thing.name.lower()
    return thing.kind.value.replace("_", " ")


def _exit(way_out: Passage) -> str:
    return f"{way_out.target} {way_out.tile}{' door' if way_out.is_door else ''}"


def _stack(item: Item) -> str:
    count = f" x{item.stack}" if item.stack > 1 else ""
    water = f" {item.water}/{item.water_capacity}" if item.water_capacity else ""
    return f"{item.slot}:{item.label}{count}{water}{' (food)' if item.edibility > 0 else ''}"
