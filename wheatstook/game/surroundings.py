"""The characters, buildings, exits and loose items of a location."""

import StardewValley
from Microsoft.Xna.Framework import Point
from StardewValley import NPC, AnimalHouse, Debris, FarmAnimal, Farmer, Game1, ItemRegistry, Warp
from StardewValley.Buildings import Building as GameBuilding
from StardewValley.Characters import Horse
from StardewValley.Monsters import Monster
from System.Collections.Generic import KeyValuePair

from wheatstook.game.bulk import Projection
from wheatstook.game.farmer import TRACTOR_KEY
from wheatstook.game.recording import as_type, given, is_type, negated, static
from wheatstook.game.world import location_named
from wheatstook.model.geometry import TILE_PIXELS, Area, Tile
from wheatstook.model.things import Building, Character, CharacterKind, Drop, Exit

Identity = tuple[tuple[int, int], tuple[str, str, int, bool]]
NPC_KINDS = (CharacterKind.MONSTER, CharacterKind.HORSE, CharacterKind.VILLAGER)


def _identity(each: StardewValley.Character) -> Identity:
    return (each.TilePoint.X, each.TilePoint.Y), (each.Name, each.displayName, each.FacingDirection, each.isMoving())


def _monster(each: Monster) -> tuple[int, int, int, bool]:
    return each.Health, each.MaxHealth, each.DamageToFarmer, each.isGlider.Value


NPCS = Projection(
    NPC,
    lambda each: (
        _identity(each),
        (each.IsMonster, is_type(each, Horse), each.IsVillager),
        is_type(each, Horse) & each.modData.ContainsKey(TRACTOR_KEY),
        _monster(as_type(each, Monster)),
    ),
    where=lambda each: negated(each.IsInvisible),
)
ANIMALS = Projection(
    FarmAnimal,
    lambda each: (
        _identity(each),
        (given(each.type.Value), each.age.Value, each.happiness.Value, each.wasPet.Value, each.currentProduce.Value),
    ),
)
PLAYERS = Projection(Farmer, _identity, where=lambda each: negated(each.IsLocalPlayer))
BUILDINGS = Projection(
    GameBuilding,
    lambda each: (
        given(each.buildingType.Value),
        (each.tileX.Value, each.tileY.Value, each.tilesWide.Value, each.tilesHigh.Value),
        (each.humanDoor.X, each.humanDoor.Y),
        given(each.GetIndoors()).NameOrUniqueName,
        is_type(each.GetIndoors(), AnimalHouse),
    ),
)
WARPS = Projection(
    Warp,
    lambda each: (each.X, each.Y, each.TargetName, each.TargetX, each.TargetY),
    where=lambda each: negated(each.npcOnly.Value),
)
DOORS = Projection(KeyValuePair[Point, str], lambda pair: (pair.Key.X, pair.Key.Y, pair.Value))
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


def _npc(row: tuple[Identity, tuple[bool, bool, bool], bool, tuple[int, int, int, bool]]) -> Character:
    (tile, identity), kinds, is_tractor, monster = row
    kind = NPC_KINDS[kinds.index(True)] if True in kinds else CharacterKind.OTHER
    return _named(Character(kind, Tile(*tile), *identity, is_tractor, *monster))


def _animal(row: tuple[Identity, tuple[str, int, int, bool, str | None]]) -> Character:
    (tile, identity), (species, age, happiness, petted, produce) = row
    animal = _named(Character(CharacterKind.ANIMAL, Tile(*tile), *identity))
    return animal._replace(species=species, age=age, happiness=happiness, was_petted=petted, has_produce=bool(produce))


def _building(row: tuple[str, tuple[int, int, int, int], tuple[int, int], str, bool]) -> Building:
    kind, (x, y, width, height), door, interior, houses_animals = row
    door_tile = Tile(x + door[0], y + door[1]) if min(door) >= 0 else None
    return Building(kind, Area.sized(Tile(x, y), width, height), door_tile, interior, houses_animals)


read_npcs = NPCS.making(_npc)
read_animals = ANIMALS.making(_animal)
read_buildings = BUILDINGS.making(_building)
read_doors = DOORS.making(lambda row: (Tile(row[0], row[1]), row[2]))
read_warps = WARPS.making(lambda row: Exit(Tile(row[0], row[1]), row[2], Tile(row[3], row[4]), False))


class Surroundings:
    """`name` is a location's unique name, or None for the current one."""

    def characters(self, name: str | None = None) -> list[Character]:
        location = location_named(name)
        found = read_npcs(location.characters) + read_animals(location.animals.Values)
        if Game1.IsMultiplayer:
            found += [Character(CharacterKind.PLAYER, Tile(*at), *rest) for at, rest in PLAYERS.read(location.farmers)]
        return found

    def buildings(self, name: str | None = None) -> list[Building]:
        return read_buildings(location_named(name).buildings)

    def warps(self, name: str | None = None) -> list[Exit]:
        return read_warps(location_named(name).warps)

    def exits(self, buildings: list[Building]) -> list[Exit]:
        """Of the current location: its warps, its doors and those of its buildings."""
        doors = dict(read_doors(Game1.currentLocation.doors.Pairs))
        doors |= {each.door: each.interior for each in buildings if each.door and each.interior}
        return [*self.warps(), *(Exit(tile, target, None, True) for tile, target in doors.items())]

    def drops(self) -> list[Drop]:
        found = []
        for (x, y), whole, loose in DROPS.read(Game1.currentLocation.debris):
            item_id, name, count = whole if whole[0] else loose
            if item_id:
                half = TILE_PIXELS // 2
                found.append(
                    Drop(Tile(int(x + half) // TILE_PIXELS, int(y + half) // TILE_PIXELS), item_id, name, count)
                )
        return found


def _named(character: Character) -> Character:
    """A new horse has no name yet."""
    name = character.name or character.kind.value
    return character._replace(name=name, display_name=character.display_name or name)
