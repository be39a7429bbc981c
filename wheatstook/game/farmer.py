"""The farmer that this instance plays."""

from typing import NamedTuple

import StardewValley
from StardewValley import Game1, LocationRequest
from StardewValley.Characters import Horse
from StardewValley.Enchantments import BaseEnchantment
from StardewValley.Menus import IClickableMenu
from StardewValley.Minigames import IMinigame
from StardewValley.Objects import Furniture
from StardewValley.Tools import FishingRod

from wheatstook.game.bulk import Projection, statics
from wheatstook.game.recording import as_type, given, is_type, negated, static
from wheatstook.game.records import derived, either, first_of, or_else
from wheatstook.game.world import vector
from wheatstook.model import snapshot
from wheatstook.model.geometry import Direction, Tile
from wheatstook.model.outcome import Refusal

PAINTING = 6
TRACTOR_KEY = "Pathoschild.TractorMod"
ENCHANTMENTS = Projection(BaseEnchantment, lambda each: (each.GetName(),))


def _direction(facing: int) -> Direction:
    return Direction(facing % 4)


def _by_skill(*values: int) -> dict[str, int]:
    return dict(zip(snapshot.SKILLS, values, strict=True))


def _has_menu() -> bool:
    return is_type(static(Game1).activeClickableMenu, IClickableMenu)


def _farmer(each: StardewValley.Farmer) -> snapshot.Farmer:
    skills = range(len(snapshot.SKILLS))
    mount = given(each.mount)
    return snapshot.Farmer(
        name=each.Name,
        tile=Tile(each.TilePoint.X, each.TilePoint.Y),
        facing=derived(_direction, each.FacingDirection),
        energy=derived(float, each.Stamina),
        max_energy=each.MaxStamina,
        health=each.health,
        max_health=each.maxHealth,
        money=each.Money,
        slot=each.CurrentToolIndex,
        capacity=each.MaxItems,
        can_move=each.CanMove & negated(_has_menu() | static(Game1).eventUp),
        is_moving=each.movementDirections.Count > 0,
        mount=either(is_type(mount, Horse), or_else(mount.Name, ""), None),
        riding_tractor=mount.modData.ContainsKey(TRACTOR_KEY),
        skills=derived(_by_skill, *(each.GetSkillLevel(index) for index in skills)),
        experience=derived(_by_skill, *(each.experiencePoints[index] for index in skills)),
    )


FARMER = Projection(StardewValley.Farmer, lambda each: (_farmer(each), given(each.CurrentTool).enchantments.Count > 0))


class Freedom(NamedTuple):
    is_free: bool
    obstruction: str | None


def _freedom() -> Freedom:
    game = static(Game1)
    player = game.player
    is_at_festival = game.eventUp & given(game.CurrentEvent).isFestival
    # IsBusyDoingSomething is true throughout festivals.
    is_free_there = player.CanMove & negated(game.fadeToBlack | _has_menu())
    # As on the bus, or when the host pauses. The game then skips its movement code (Game1.UpdateControlInput).
    is_paused = (game.pauseTime > 0) | game.HostPaused | game.globalFade | game.freezeControls
    is_held = (
        player.IsBusyDoingSomething() | player.isEating | is_paused | is_type(game.locationRequest, LocationRequest)
    )
    obstructions = {
        "A cutscene is playing.": game.eventUp & negated(is_at_festival),
        "A minigame is being played.": is_type(game.currentMinigame, IMinigame),
        "The farmer has passed out.": game.killScreen | player.passedOut,
        "The line is in the water: call reel_fish.": player.UsingTool
        & as_type(player.CurrentTool, FishingRod).isFishing,
    }
    menu = derived("A menu is open ({}).".format, given(game.activeClickableMenu).GetType().Name)
    return Freedom(
        is_free=either(is_at_festival, is_free_there, negated(is_held)),
        obstruction=either(_has_menu(), menu, first_of(obstructions, None)),
    )


FREEDOM = statics(_freedom)


class Farmer:
    def read(self) -> snapshot.Farmer:
        player = Game1.player
        farmer, is_enchanted = FARMER.of(player)
        if is_enchanted and (tool := player.CurrentTool) is not None:
            farmer = farmer._replace(enchantments=tuple(name for (name,) in ENCHANTMENTS.read(tool.enchantments)))
        return farmer

    def tile(self) -> Tile:
        point = Game1.player.TilePoint
        return Tile(point.X, point.Y)

    def facing(self) -> Direction:
        return _direction(Game1.player.FacingDirection)

    def energy(self) -> float:
        return Game1.player.Stamina

    def max_energy(self) -> int:
        return Game1.player.MaxStamina

    def health(self) -> int:
        return Game1.player.health

    def money(self) -> int:
        return Game1.player.Money

    def face(self, direction: Direction) -> None:
        Game1.player.faceDirection(direction.value)

    def obstruction(self) -> str | None:
        """What keeps the farmer from acting until somebody deals with it."""
        return self.freedom().obstruction

    def is_free(self) -> bool:
        """Whether no animation, fade or warp is under way. Those end by themselves."""
        return self.freedom().is_free

    def freedom(self) -> Freedom:
        """Both of those at the cost of one, for waiting on them."""
        return FREEDOM()

    def is_warping(self) -> bool:
        return Game1.isWarping or Game1.locationRequest is not None

    def dismount(self) -> None:
        if (horse := Game1.player.mount) is not None:
            horse.checkAction(Game1.player, Game1.currentLocation)

    def is_riding(self) -> bool:
        return Game1.player.mount is not None

    def is_sitting(self) -> bool:
        return Game1.player.IsSitting()

    def stand_up(self) -> None:
        if not Game1.player.isStopSitting:
            Game1.player.StopSitting(True)

    def interact(self, tile: Tile) -> bool:
        """The action button on a tile within reach. The held item is gifted or loaded, so choose it first."""
        if Game1.currentLocation.objects.ContainsKey(vector(tile)) and self._is_boxed_in():
            raise Refusal("With objects on all four sides, using one would break it.", "Remove one with a tool.")
        if (piece := self._furniture_to_use(tile)) is not None:
            # Without a real right click the game would take the left-click path (GameLocation.checkAction).
            return piece.checkForAction(Game1.player, False)
        return Game1.tryToCheckAt(vector(tile), Game1.player)

    def _furniture_to_use(self, tile: Tile) -> Furniture | None:
        """What stands on the tile or hangs on the wall above it, unless something else takes the press first."""
        location = Game1.currentLocation
        key = vector(tile)
        piece = location.GetFurnitureAt(key)
        if piece is None or piece.isPassable():
            piece = location.GetFurnitureAt(vector(tile.step(Direction.UP)))
            if piece is None or piece.furniture_type.Value != PAINTING:
                return None
        is_occupied = location.objects.ContainsKey(key) or location.isCharacterAtTile(key) is not None
        has_action = location.doesTileHaveProperty(tile.x, tile.y, "Action", "Buildings", False) is not None
        return None if is_occupied or has_action or Game1.eventUp or self.is_riding() else piece

    def _is_boxed_in(self) -> bool:
        """As Object.checkForAction tests it."""
        neighbours = (Game1.currentLocation.getObjectAtTile(*tile, False) for tile in self.tile().neighbours())
        return all(each is not None and not each.isPassable() for each in neighbours)
