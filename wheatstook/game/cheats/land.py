"""Changes to single tiles of one location. Each checks what is there now, and returns whether it took effect."""

from functools import cached_property

from StardewValley import Game1, ItemRegistry, Object, Tool
from StardewValley.Objects import IndoorPot
from StardewValley.TerrainFeatures import Grass, HoeDirt, ResourceClump, TerrainFeature, Tree

from wheatstook.game.cheats.loot import Loot
from wheatstook.game.world import vector
from wheatstook.model.geometry import Tile
from wheatstook.model.outcome import Refusal

ARTIFACT_SPOTS = ("(O)590", "(O)SeedSpot")
MOST_BLOWS = 20
"""An iridium tool needs 6 at most in the unmodded game."""


class Land:
    def __init__(self) -> None:
        self._location = Game1.currentLocation
        self._objects = self._location.objects
        self._features = self._location.terrainFeatures
        self._loot: Loot | None = None
        self.name = self._location.Name

    def is_current(self) -> bool:
        return Game1.currentLocation == self._location

    def loot(self) -> Loot:
        self._loot = self._loot or Loot(self._location)
        return self._loot

    def is_occupied(self, tile: Tile) -> bool:
        return self._object(tile) is not None or self._feature(tile) is not None

    def till(self, tile: Tile) -> str:
        """What came of it: `hoed_count`, or the reason why not."""
        feature = self._feature(tile)
        if feature is not None:
            return "already_hoed" if isinstance(feature, HoeDirt) else "terrain_blocking"
        if self._object(tile) is not None:
            return "object_blocking"
        return "hoed_count" if self._location.makeHoeDirt(vector(tile), False) else "not_tillable"

    def water(self, tile: Tile) -> bool:
        soil = self._soil(tile)
        if soil is None or soil.isWatered():
            return False
        soil.state.Value = 1
        if isinstance(pot := self._object(tile), IndoorPot):
            pot.showNextIndex.Value = True
        return soil.isWatered()

    def plant(self, tile: Tile, seed_id: str) -> bool:
        soil = self._soil(tile)
        seed = seed_id.removeprefix("(O)")
        cover = self._object(tile)
        if soil is None or soil.crop is not None or not soil.canPlantThisSeedHere(seed, False):
            return False
        if isinstance(cover, IndoorPot) and cover.bush.Value is not None:
            return False
        return (cover is None or isinstance(cover, IndoorPot)) and soil.plant(seed, Game1.player, False)

    def fertilize(self, tile: Tile, fertilizer_id: str) -> bool:
        soil = self._soil(tile)
        return soil is not None and soil.plant(fertilizer_id, Game1.player, True)

    def ripen(self, tile: Tile) -> bool:
        soil = self._soil(tile)
        if soil is None or (crop := soil.crop) is None:
            return False
        if crop.dead.Value and (data := crop.GetData()) is not None:
            # The reverse of Crop.Kill.
            crop.dead.Value = False
            crop.raisedSeeds.Value = data.IsRaised
        crop.growCompletely()
        return soil.readyForHarvest()

    def harvest(self, tile: Tile) -> bool:
        """As the iridium scythe does it: the produce is dropped, so a full bag cannot stop it halfway."""
        soil = self._soil(tile)
        if soil is None or (crop := soil.crop) is None or not soil.readyForHarvest():
            return False
        if crop.harvest(tile.x, tile.y, soil, None, True):
            soil.destroyCrop(False)
        return not soil.readyForHarvest()

    def delete_litter(self, tile: Tile) -> bool:
        litter = self._object(tile)
        if litter is None or not (litter.IsWeeds() or litter.IsTwig() or litter.IsBreakableStone()):
            return False
        return self._objects.Remove(vector(tile))

    def delete_growth(self, tile: Tile) -> bool:
        is_growth = isinstance(self._feature(tile), Grass) or self._wild_tree(tile) is not None
        return is_growth and self._features.Remove(vector(tile))

    def delete_soil(self, tile: Tile, with_crop: bool = False) -> bool:
        soil = self._feature(tile)
        if not isinstance(soil, HoeDirt) or not (with_crop or soil.crop is None or soil.crop.dead.Value):
            return False
        return self._features.Remove(vector(tile))

    def fell(self, tile: Tile) -> bool:
        """Chop a tree until it falls, or a sapling until it is gone."""
        tree = self._wild_tree(tile)
        if tree is None or tree.stump.Value:
            return False
        for _ in range(MOST_BLOWS):
            if _strike(tree, self._axe, tile):
                return self._features.Remove(vector(tile))
            if tree.stump.Value:
                return True
        return False

    def is_falling(self, tile: Tile) -> bool:
        tree = self._feature(tile)
        return isinstance(tree, Tree) and tree.falling.Value

    def uproot(self, tile: Tile) -> bool:
        tree = self._wild_tree(tile)
        if tree is None or not tree.stump.Value:
            return False
        return any(_strike(tree, self._axe, tile) for _ in range(MOST_BLOWS)) and self._features.Remove(vector(tile))

    def chop_clump(self, tile: Tile) -> bool:
        return self._destroy_clump(tile, self._axe)

    def break_clump(self, tile: Tile) -> bool:
        return self._destroy_clump(tile, self._pickaxe)

    def break_stone(self, tile: Tile) -> bool:
        """The last blow of Pickaxe.DoFunction."""
        stone = self._object(tile)
        if stone is None or not stone.IsBreakableStone():
            return False
        self._location.OnStoneDestroyed(stone.ItemId, tile.x, tile.y, Game1.player)
        stone.performRemoveAction()
        self._objects.Remove(vector(tile))
        return self._object(tile) is None

    def dig_up(self, tile: Tile) -> bool:
        spot = self._object(tile)
        if spot is None or spot.QualifiedItemId not in ARTIFACT_SPOTS:
            return False
        spot.performToolAction(self._hoe)
        return self._object(tile) is None

    def pick(self, tile: Tile) -> bool:
        """The part of GameLocation.checkAction that picks up forage. A quest's item is left for its finder."""
        forage = self._object(tile)
        player = Game1.player
        if forage is None or not forage.IsSpawnedObject or forage.questItem.Value:
            return False
        if forage.isForage():
            forage.Quality = self._location.GetHarvestSpawnedObjectQuality(player, True, vector(tile), None)
            self._location.OnHarvestedForage(player, forage)
        self._objects.Remove(vector(tile))
        self.loot().take(forage.getOne())
        return True

    @cached_property
    def _axe(self) -> Tool:
        return _borrow("(T)IridiumAxe")

    @cached_property
    def _pickaxe(self) -> Tool:
        return _borrow("(T)IridiumPickaxe")

    @cached_property
    def _hoe(self) -> Tool:
        return _borrow("(T)IridiumHoe")

    def _object(self, tile: Tile) -> Object | None:
        key = vector(tile)
        return self._objects[key] if self._objects.ContainsKey(key) else None

    def _feature(self, tile: Tile) -> TerrainFeature | None:
        key = vector(tile)
        return self._features[key] if self._features.ContainsKey(key) else None

    def _soil(self, tile: Tile) -> HoeDirt | None:
        if isinstance(pot := self._object(tile), IndoorPot):
            return pot.hoeDirt.Value
        return soil if isinstance(soil := self._feature(tile), HoeDirt) else None

    def _wild_tree(self, tile: Tile) -> Tree | None:
        """Tree.performToolAction spares tapped trees, and answers an axe in the town's centre with a dialogue."""
        tree = self._feature(tile)
        if not isinstance(tree, Tree) or tree.tapped.Value or (self.name == "Town" and tile.x < 100):
            return None
        return tree

    def _destroy_clump(self, tile: Tile, tool: Tool) -> bool:
        clumps = self._location.resourceClumps
        key = vector(tile)
        clump: ResourceClump | None = next((each for each in clumps if each.Tile == key), None)
        return clump is not None and any(_strike(clump, tool, tile) for _ in range(MOST_BLOWS)) and clumps.Remove(clump)


def _borrow(item_id: str) -> Tool:
    """A tool that never enters the bag. The game credits drops and experience to its last user."""
    tool = ItemRegistry.Create(item_id, 1, 0, False)
    if not isinstance(tool, Tool):
        raise Refusal(f"The game has no tool {item_id}.")
    tool.lastUser = Game1.player
    return tool


def _strike(target: TerrainFeature, tool: Tool, tile: Tile) -> bool:
    """Whether the blow destroyed it. A clump ignores a second blow of the same swing."""
    tool.swingTicker += 1
    return target.performToolAction(tool, 0, vector(tile))
