"""The characters, buildings, exits and loose items of a location."""

import StardewValley
from Microsoft.Xna.Framework import Point
from StardewValley import NPC, AnimalHouse, Debris, FarmAnimal, Farmer, Game1, ItemRegistry, Warp
from StardewValley.Buildings import Building as GameBuilding
from StardewValley.Characters import Horse
from StardewValley.Monsters import Monster
from System.Collections.Generic import KeyValuePair

from wheatstook.game.bulk import Batch, Part, Projection
from wheatstook.game.farmer import TRACTOR_KEY
from wheatstook.game.recording import as_type, given, is_type, negated, only_if, static
from wheatstook.game.records import derived, first_of, or_else
from wheatstook.game.world import location_named, vector
from wheatstook.model.geometry import TILE_PIXELS, Area, Tile
from wheatstook.model.passages import Passage, Way
from wheatstook.model.things import Building, Character, CharacterKind, Drop


def _character(each: StardewValley.Character, kind: CharacterKind) -> Character:
    # A new horse has no name yet.
    name = or_else(each.Name, derived(str, kind))
    return Character(
        kind=kind,
        tile=Tile(each.TilePoint.X, each.TilePoint.Y),
        name=name,
        display_name=or_else(each.displayName, name),
        facing=each.FacingDirection,
        is_moving=each.isMoving(),
    )


def _npc(each: NPC) -> Character:
    monster = as_type(each, Monster)
    is_horse = is_type(each, Horse)
    kinds = {
        CharacterKind.MONSTER: each.IsMonster,
        CharacterKind.HORSE: is_horse,
        CharacterKind.VILLAGER: each.IsVillager,
    }
    return _character(each, first_of(kinds, CharacterKind.OTHER))._replace(
        is_tractor=is_horse & each.modData.ContainsKey(TRACTOR_KEY),
        health=monster.Health,
        max_health=monster.MaxHealth,
        damage=monster.DamageToFarmer,
        is_glider=monster.isGlider.Value,
    )


def _animal(each: FarmAnimal) -> Character:
    return _character(each, CharacterKind.ANIMAL)._replace(
        species=given(each.type.Value),
        age=each.age.Value,
        happiness=each.happiness.Value,
        was_petted=each.wasPet.Value,
        has_produce=derived(bool, each.currentProduce.Value),
    )


def _door(corner: Tile, offset: Tile) -> Tile | None:
    return Tile(corner.x + offset.x, corner.y + offset.y) if min(offset) >= 0 else None


def _building(each: GameBuilding) -> Building:
    corner = Tile(each.tileX.Value, each.tileY.Value)
    return Building(
        type=given(each.buildingType.Value),
        area=derived(Area.sized, corner, each.tilesWide.Value, each.tilesHigh.Value),
        door=derived(_door, corner, Tile(each.humanDoor.X, each.humanDoor.Y)),
        interior=given(each.GetIndoors()).NameOrUniqueName,
        houses_animals=is_type(each.GetIndoors(), AnimalHouse),
    )


def _warp(each: Warp) -> Passage:
    tile = Tile(each.X, each.Y)
    arrival = Tile(each.TargetX, each.TargetY)
    return Passage(way=Way.EDGE, tile=tile, target=each.TargetName, arrival=arrival)


NPCS = Projection(NPC, _npc, where=lambda each: negated(each.IsInvisible))
ANIMALS = Projection(FarmAnimal, _animal)
PLAYERS = Projection(
    Farmer, lambda each: _character(each, CharacterKind.PLAYER), where=lambda each: negated(each.IsLocalPlayer)
)
BUILDINGS = Projection(GameBuilding, _building)
WARPS = Projection(Warp, _warp, where=lambda each: negated(each.npcOnly.Value))
DOORS = Projection(KeyValuePair[Point, str], lambda pair: (Tile(pair.Key.X, pair.Key.Y), pair.Value))
# Splinters and numbers are debris too, but have no item.
DROPS = Projection(
    Debris,
    lambda each: (
        (each.Chunks[0].position.X, each.Chunks[0].position.Y),
        (given(each.item).QualifiedItemId, given(each.item).Name, given(each.item).Stack),
        (
            given(static(ItemRegistry).GetData(each.itemId.Value)).QualifiedItemId,
            given(static(ItemRegistry).GetData(each.itemId.Value)).InternalName,
            each.Chunks.Count,
        ),
    ),
    where=lambda each: each.Chunks.Count > 0,
)
CHARACTER_PARTS: tuple[Part, ...] = (
    (NPCS, lambda location: location.characters),
    (ANIMALS, lambda location: location.animals.Values),
    (NPCS, lambda location: only_if(given(location.currentEvent).isFestival, given(location.currentEvent).actors)),
    (PLAYERS, lambda location: only_if(static(Game1).IsMultiplayer, location.farmers)),
)
EXIT_PARTS: tuple[Part, ...] = (
    (WARPS, lambda location: location.warps),
    (DOORS, lambda location: location.doors.Pairs),
)
CHARACTERS = Batch(*CHARACTER_PARTS)
EXITS = Batch(*EXIT_PARTS)


def characters_in(texts: list[str]) -> list[Character]:
    return [
        each for (projection, _), text in zip(CHARACTER_PARTS, texts, strict=True) for each in projection.rows(text)
    ]


def exits_in(warps: str, marked_doors: str, buildings: list[Building]) -> list[Passage]:
    doors = dict(DOORS.rows(marked_doors))
    doors |= {each.door: each.interior for each in buildings if each.door and each.interior}
    return [*WARPS.rows(warps), *(Passage(Way.DOOR, tile, target) for tile, target in doors.items())]


def drops_in(text: str) -> list[Drop]:
    found = []
    half = TILE_PIXELS // 2
    for (x, y), whole, loose in DROPS.rows(text):
        item_id, name, count = whole if whole[0] else loose
        if item_id:
            found.append(Drop(Tile(int(x + half) // TILE_PIXELS, int(y + half) // TILE_PIXELS), item_id, name, count))
    return found


class Surroundings:
    """`name` is a location's unique name, or None for the current one."""

    def characters(self, name: str | None = None) -> list[Character]:
        return characters_in(CHARACTERS.read(location_named(name)))

    def is_someone_at(self, tile: Tile) -> bool:
        """A villager, pet or monster of the current location, which the walking grid leaves out."""
        return Game1.currentLocation.isCharacterAtTile(vector(tile)) is not None

    def buildings(self, name: str | None = None) -> list[Building]:
        return BUILDINGS.read(location_named(name).buildings)

    def warps(self, name: str | None = None) -> list[Passage]:
        return WARPS.read(location_named(name).warps)

    def exits(self, buildings: list[Building]) -> list[Passage]:
        """Of the current location: its warps, its doors and those of its buildings."""
        warps, marked_doors = EXITS.read(Game1.currentLocation)
        return exits_in(warps, marked_doors, buildings)

    def drops(self) -> list[Drop]:
        return drops_in(DROPS.text(Game1.currentLocation.debris))
