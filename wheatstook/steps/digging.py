"""Hoeing the dirt of a mine level for what is buried in it."""

from functools import partial

from wheatstook.engine import policy
from wheatstook.engine.session import Session
from wheatstook.model import names, tools
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.items import ToolKind
from wheatstook.model.outcome import Progress, Refusal, Stop, Task
from wheatstook.model.snapshot import Ground
from wheatstook.model.things import Kind
from wheatstook.steps import bag, hands, reserves, walking
from wheatstook.steps.chores import Chore
from wheatstook.steps.combat import MINE_ENTRANCE, Fighter, Hurt
from wheatstook.steps.locations import location_named
from wheatstook.steps.travel import Workplace

# What dirt holds is written into MineShaft.checkForBuriedItem, not into the game's data.
COMMON_FINDS = ("(O)330", "(O)78")
"""Clay and Cave Carrot, each under about one tile in fifteen."""
RARE_FINDS = tuple(f"(O){number}" for number in (96, 97, 99, 110, 112, 121, 122, 126, 127, 585))
DIRT = "dirt"
"""Stands for whatever turns up."""
DIRT_HINT = "Some levels of the mines have dirt: descend_mines with stay=true, then call this again."


def buried_find(session: Session, name: str) -> str | None:
    """The id of the buried item of that name, or `DIRT`."""
    known = {each: session.game.inventory.names_of(each) for each in (*COMMON_FINDS, *RARE_FINDS)}
    known[DIRT] = (DIRT, "泥土")
    return next(iter(names.matching(name, list(known), known.__getitem__)), None)


def dig_for(work: Chore, find: str, amount: int | None, location: str | None) -> Task[str]:
    """Hoe each tile once, fighting what comes close. For an amount of a common find, level and hoe them again."""
    session = work.session
    game = work.game
    name = "tiles of dirt" if find == DIRT else game.inventory.names_of(find)[0]
    meant = (yield from location_named(session, location)) if location else game.world.here()
    if not game.mines.level() or meant not in (game.world.here(), MINE_ENTRANCE):
        hint = f"{DIRT_HINT} Outdoors, gather(item='artifact spots') may turn some up, for far less energy."
        raise Refusal(f"That is dug on a level of the mines, and {meant} is not one.", hint)
    work.stay()
    digger = Digger(work, find, amount)

    def dig() -> Task[None]:
        yield from digger.dig((yield from _dirt(session, tilled=False)))
        while amount and find in COMMON_FINDS and digger.gained() < amount:
            if not (yield from digger.dig((yield from _dirt(session, tilled=True)))):
                break

    yield from retreating_if_hurt(session, digger.fighter, dig())
    if digger.gained() < (amount or 1):
        message = f"Dug {work.deeds['dug']} tiles, and level {game.mines.level()} has no more dirt within reach."
        raise Refusal(message, DIRT_HINT, stopped=Stop.NONE_LEFT)
    return f"Dug up {digger.gained()} {name}."


def retreating_if_hurt(session: Session, fighter: Fighter, work: Task[None]) -> Task[None]:
    """Do a chore's work on a level, and climb out if health runs low with nothing to eat."""
    try:
        yield from work
    except Hurt as hurt:
        Workplace.of(session).location = None
        raise Refusal(f"{hurt.message} {(yield from fighter.withdraw())}", hurt.hint, **hurt.data) from None


class Digger:
    def __init__(self, work: Chore, find: str, amount: int | None) -> None:
        self._work = work
        self._session = work.session
        self._find = find
        self._amount = amount
        self._at_first = self._count()
        self.fighter = Fighter(work.session)

    def gained(self) -> int:
        return self._count() - self._at_first

    def dig(self, tiles: set[Tile]) -> Task[bool]:
        """Gives whether any tile was dug."""
        work = self._work
        session = self._session
        dug_before = work.deeds["dug"]
        while tiles and not (self._amount and self.gained() >= self._amount):
            yield from reserves.check_time(session)
            if self._find != DIRT and not work.game.inventory.has_room_for(self._find):
                raise bag.bag_is_full(work.game.inventory.names_of(self._find)[0])
            try:
                yield from self.fighter.guarded(partial(self._hoe_nearest, tiles))
            except walking.Unreachable:
                break
            yield from self.fighter.collect()
            yield Progress("gathered", self.gained() - work.deeds["gathered"])
        return work.deeds["dug"] > dug_before

    def _hoe_nearest(self, tiles: set[Tile]) -> Task[None]:
        session = self._session
        if not tiles:
            return
        tile = yield from walking.approach(session, *tiles)
        tiles.discard(tile)
        if self._is_tilled(tile):
            yield from self._strike(ToolKind.PICKAXE, tile)
        if session.game.things.at(tile):
            return
        yield from self._strike(ToolKind.HOE, tile)
        if self._is_tilled(tile):
            yield Progress("dug")

    def _strike(self, tool: ToolKind, tile: Tile) -> Task[None]:
        reserves.check_energy(self._session, tools.energy_cost(tool))
        bag.take_tool(self._session, tool)
        self.fighter.battlefield.append(tile)
        yield from hands.swing(self._session, tile)

    def _is_tilled(self, tile: Tile) -> bool:
        return [(thing.kind, thing.crop) for thing in self._work.game.things.at(tile)] == [(Kind.SOIL, None)]

    def _count(self) -> int:
        return self._work.deeds["dug"] if self._find == DIRT else self._work.game.inventory.count(self._find)


def _dirt(session: Session, *, tilled: bool) -> Task[set[Tile]]:
    game = session.game
    place = session.game.world.location()
    soil = {thing.tile for thing in (yield from game.things.scan((Kind.SOIL,)))}
    whole = Area(0, 0, place.width - 1, place.height - 1)
    ground = zip(whole.tiles(), (yield from game.walkability.ground(whole)), strict=True)
    dirt = {tile for tile, flags in ground if flags & Ground.DIGGABLE.value and not flags & Ground.BLOCKED.value}
    dirt -= policy.protected_tiles(session, dirt)
    return dirt & soil if tilled else dirt - soil
