"""Going down the mines, level by level."""

from collections.abc import Collection
from contextlib import suppress
from functools import partial
from typing import Annotated

from pydantic import Field

from wheatstook.engine import policy
from wheatstook.engine.arguments import Count
from wheatstook.engine.registry import action
from wheatstook.engine.session import Session
from wheatstook.model.geometry import Area, Tile
from wheatstook.model.losses import ItemLoss
from wheatstook.model.outcome import Job, Progress, Refusal, Task, done
from wheatstook.model.things import Kind, Thing
from wheatstook.steps import bag, hands, reserves, things, waiting, walking
from wheatstook.steps.combat import LAST_LEVEL, MINE_ENTRANCE, QUARRY_LEVEL, SKULL_ENTRANCE, Fighter, require_weapon
from wheatstook.steps.menus import answer_question, hear_out
from wheatstook.steps.mines import open_chest, open_way, place_staircase, staircase
from wheatstook.steps.notices import despite_notices, pass_notice
from wheatstook.steps.travel import Journey, travel_to

Level = Annotated[int, Field(ge=1, le=9999)]
LEVELS_PER_STOP = 5
ORE_DETOUR = 10
MINERAL_DETOUR = 4
CANDIDATES = 12
# GameLocation.breakStone knows by id which stones hold ore or gems, and what ore each gives.
ORE_NODES = {f"(O){node}" for node in (2, 4, 6, 8, 10, 12, 14, 44, 46, 75, 76, 77, 290, 751, 764, 765, 849, 850)}
ORES = ("(O)378", "(O)380", "(O)384", "(O)386")


@action(chore=True)
def descend_mines(
    session: Session,
    to_level: Level | None = None,
    ore: Annotated[Count | None, Field(description="Stop at this much new ore")] = None,
    stay: bool = False,
    skull_cavern: bool = False,
    staircases: Annotated[int, Field(ge=0, le=999, description="How many it may use")] = 0,
) -> Job:
    """Go to the mines, ride the elevator, and dig down to a level (default: 5 more), mining ore and fighting.
    Eats when hurt. Climbs out when done (unless `stay`), or when hurt, tired or late.

    It starts from the current level, or else the deepest elevator stop above `to_level`. Copper lies on levels 2 to
    39, iron on 41 to 79, and gold below. Monsters move between calls, so after `stay` act at once. It opens reward
    chests. With `skull_cavern` it pays the fare to the desert, and `to_level` counts from the cavern's first floor.
    """
    mines = session.game.mines
    if staircases:
        _check_staircases(session)
    if skull_cavern:
        to_level = to_level and LAST_LEVEL + to_level
        yield from _go_to_skull_cavern(session)
    elif not mines.level():
        yield from travel_to(session, MINE_ENTRANCE)
    require_weapon(session)
    if not skull_cavern and to_level is not None and to_level > LAST_LEVEL >= mines.level():
        raise Refusal(f"The mines end at level {LAST_LEVEL}.", "Skull Cavern takes skull_cavern=true.")
    descent = Descent(session, ore, staircases)
    try:
        summary = yield from descent.run(to_level)
    except Refusal as refusal:
        if not mines.level() or session.game.farmer.obstruction():
            raise
        level = mines.level()
        message = f"{refusal.message} Reached {_named(level)}. {(yield from descent.fighter.withdraw())}"
        raise Refusal(message, refusal.hint, **refusal.data, level=level) from None
    level = mines.level()
    where = f"Health {session.game.farmer.health()}." if stay else (yield from descent.fighter.withdraw())
    if descent.chests_left:
        levels = ", ".join(map(_named, sorted(descent.chests_left)))
        summary = f"{summary} The bag had no room for what the chest holds on {levels}."
    return done(f"{summary} {where}", level=level)


def _named(level: int) -> str:
    is_cavern = LAST_LEVEL < level < QUARRY_LEVEL
    return f"level {level} (floor {level - LAST_LEVEL} of Skull Cavern)" if is_cavern else f"level {level}"


def _check_staircases(session: Session) -> None:
    if (stairs := staircase(session)) is None:
        raise Refusal("The farmer carries no Staircase.", "Craft some, or leave staircases out.")
    policy.refuse_if_forbidden(session, ItemLoss(stairs, 1, "placed"))


def _go_to_skull_cavern(session: Session) -> Task[None]:
    mines = session.game.mines
    if LAST_LEVEL < mines.level() < QUARRY_LEVEL:
        return
    if not mines.can_open_skull_door():
        raise Refusal("Skull Cavern is locked.", f"Its key lies in the chest on level {LAST_LEVEL} of the mines.")
    # No fare is paid for a descent that could not begin.
    require_weapon(session)
    yield from reserves.check_reserves(session, 2)
    yield from travel_to(session, SKULL_ENTRANCE, journey=Journey(is_deliberate=True))


class Descent:
    def __init__(self, session: Session, ore: int | None, staircases: int) -> None:
        self._session = session
        self._game = session.game
        self._wanted = ore
        self._ore_before = self._ore_carried()
        self._given_up: set[Tile] = set()
        self._staircases = staircases
        self._has_built = False
        self.fighter = Fighter(session)
        self.chests_left: set[int] = set()
        """The levels whose reward did not fit in the bag."""

    def run(self, to_level: int | None) -> Task[str]:
        mines = self._game.mines
        if not mines.level():
            yield from reserves.check_reserves(self._session, 2)
            yield from self.fighter.defend()
            yield from self._enter(self._elevator_stop(to_level))
        usual = mines.level() // LEVELS_PER_STOP * LEVELS_PER_STOP + LEVELS_PER_STOP
        goal = to_level or (max(usual, LAST_LEVEL) if self._wanted else usual)
        goal = min(goal, LAST_LEVEL) if mines.level() <= LAST_LEVEL else goal
        while mines.level() < goal and not self._has_enough():
            yield from despite_notices(self._session, self._work)
        yield from despite_notices(self._session, self._open_chests)
        found = self._ore_carried() - self._ore_before
        if self._wanted and found < self._wanted:
            raise Refusal(f"Found {found} of {self._wanted} ore.", "Allow a deeper to_level.")
        return f"Reached {_named(mines.level())}."

    def _elevator_stop(self, to_level: int | None) -> int:
        """0 stands for the ladder, or Skull Cavern's door."""
        if self._game.world.here() == SKULL_ENTRANCE:
            return 0
        # Someone after ore needs levels to dig through, so the elevator stops short of the goal.
        deepest = min(self._game.mines.deepest_level(), LAST_LEVEL, (to_level or LAST_LEVEL) - bool(self._wanted))
        return deepest // LEVELS_PER_STOP * LEVELS_PER_STOP

    def _enter(self, stop: int) -> Task[None]:
        session = self._session
        mines = self._game.mines
        ways = yield from (mines.elevators() if stop else mines.ways_down())
        if not ways:
            raise Refusal(f"No {'elevator' if stop else 'ladder'} was found in {self._game.world.here()}.")
        way = yield from walking.approach(session, *ways)
        yield from hands.touch(session, way)
        if not stop and (yield from pass_notice(session)):
            # The first press at Skull Cavern's door only turns the key.
            yield from hands.touch(session, way)
        if stop and not mines.choose_floor(stop):
            raise Refusal(f"The elevator does not go to level {stop}.", waiting.MENU_HINT)
        yield from self._arrive(0)

    def _work(self) -> Task[None]:
        """One piece of work: a mineral, a vein, the ladder, a staircase, a stone that may hide one, or a monster."""
        session = self._session
        game = self._game
        fighter = self.fighter
        yield from fighter.defend()
        yield from reserves.check_time(session)
        yield from self._open_chests()
        if (yield from self._pick_mineral()):
            return
        standing = game.farmer.tile()
        stones = [each for each in (yield from game.things.scan((Kind.STONE,))) if each.tile not in self._given_up]
        stones.sort(key=lambda stone: stone.tile.distance(standing))
        veins = [each for each in stones if each.id in ORE_NODES]
        veins = veins if self._wanted else [each for each in veins if each.tile.distance(standing) <= ORE_DETOUR]
        ladders = [tile for tile in (yield from game.mines.ways_down()) if tile not in self._given_up]
        if veins and (self._wanted or not ladders):
            if self._wanted and not any(game.inventory.has_room_for(each) for each in ORES):
                raise bag.bag_is_full("ore")
            yield from self._break(veins[:CANDIDATES])
            yield from fighter.collect()
        elif ladders:
            yield from self._climb(ladders)
        elif (yield from self._build_stairs()):
            self._staircases -= 1
        elif stones and not game.mines.is_infested():
            yield from self._break(stones[:CANDIDATES])
        elif foe := fighter.nearest(fighter.foes()):
            yield from fighter.engage(foe)
        else:
            raise Refusal("No way down can be found on this level.", "Call this again: the level is made anew.")

    def _open_chests(self) -> Task[None]:
        game = self._game
        for tile in set(game.mines.treasures()) - self._given_up:
            if not game.inventory.free_slots():
                self.chests_left.add(game.mines.level())
                continue
            self.chests_left.discard(game.mines.level())
            with suppress(walking.Unreachable):
                yield from self.fighter.guarded(partial(open_chest, self._session, tile))
            self._given_up.add(tile)

    def _pick_mineral(self) -> Task[bool]:
        """Take quartz or the like from the floor nearby. Gives whether there was any to try."""
        session = self._session
        game = self._game
        lying = yield from game.things.scan((Kind.FORAGE,), Area.around(game.farmer.tile(), MINERAL_DETOUR))
        mineral = next((each for each in lying if each.tile not in self._given_up), None)
        # The last free slot is kept for ore, or a reward.
        if mineral is None or game.inventory.free_slots() < 2:
            return False

        def attempt() -> Task[None]:
            yield from things.pick(session, mineral, (yield from walking.approach(session, mineral.tile)))

        self._given_up.add(mineral.tile)
        with suppress(walking.Unreachable, policy.Forbidden):
            yield from self.fighter.guarded(attempt)
        return True

    def _build_stairs(self) -> Task[bool]:
        stairs = staircase(self._session) if self._staircases else None
        # A ladder that cannot be reached means no second staircase on the level.
        if stairs is None or self._has_built:
            return False
        self._has_built = yield from place_staircase(self._session, stairs)
        return self._has_built

    def _get_through(self, targets: Collection[Tile]) -> Task[None]:
        """Remove one thing that cuts these tiles off, or else give them up."""
        removed: list[Thing] = []

        def attempt() -> Task[None]:
            if obstacle := (yield from open_way(self._session, targets)):
                removed.append(obstacle)

        with suppress(walking.Unreachable):
            yield from self.fighter.guarded(attempt)
        if removed:
            self.fighter.battlefield.append(removed[0].tile)
            yield Progress("obstacles")
        else:
            self._given_up.update(targets)

    def _break(self, stones: list[Thing]) -> Task[None]:
        by_tile = {stone.tile: stone for stone in stones}

        def attempt() -> Task[None]:
            reserves.check_energy(self._session, 2)
            tile = yield from walking.approach(self._session, *by_tile)
            self.fighter.battlefield.append(tile)
            if (yield from things.remove(self._session, by_tile[tile], tile, reserves.check_energy)):
                yield Progress("stones")
            else:
                self._given_up.add(tile)

        try:
            yield from self.fighter.guarded(attempt)
        except walking.Unreachable:
            yield from self._get_through(by_tile)

    def _climb(self, ladders: list[Tile]) -> Task[None]:
        session = self._session
        level = self._game.mines.level()
        yield from self.fighter.collect()
        if self._has_enough():
            return
        try:
            yield from self.fighter.guarded(partial(walking.approach, session, *ladders))
        except walking.Unreachable:
            yield from self._get_through(ladders)
            return
        yield from hands.touch(session, min(ladders, key=self._game.farmer.tile().distance))
        if (asked := self._game.menus.screen()) and (jump := asked.index_of("Jump")) is not None:
            yield from answer_question(session, jump)
        yield from self._arrive(level)
        yield Progress("levels", self._game.mines.level() - level)

    def _arrive(self, left: int) -> Task[None]:
        if not (yield from waiting.wait_until(lambda: self._game.mines.level() != left, waiting.LONGEST_ANIMATION)):
            raise Refusal("The way down did not work.", waiting.MENU_HINT)
        yield from hear_out(self._session)
        # A level is made anew under its old name.
        self._game.walkability.forget()
        self._given_up.clear()
        self._has_built = False
        self.fighter.battlefield.clear()

    def _ore_carried(self) -> int:
        return sum(item.stack for item in self._game.inventory.items() if item.id in ORES)

    def _has_enough(self) -> bool:
        return self._wanted is not None and self._ore_carried() - self._ore_before >= self._wanted
