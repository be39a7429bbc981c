"""Going down the mines, level by level."""

from functools import partial
from typing import Annotated

from pydantic import Field

from wheatstook.engine.arguments import Count
from wheatstook.engine.registry import action
from wheatstook.engine.session import Session
from wheatstook.model.geometry import Tile
from wheatstook.model.outcome import Job, Progress, Refusal, Task, done
from wheatstook.model.things import Kind, Thing
from wheatstook.steps import bag, hands, reserves, things, waiting, walking
from wheatstook.steps.combat import LAST_LEVEL, MINE_ENTRANCE, Fighter, require_weapon
from wheatstook.steps.menus import answer_question, hear_out
from wheatstook.steps.notices import despite_notices
from wheatstook.steps.travel import travel_to

Level = Annotated[int, Field(ge=1, le=9999)]
LEVELS_PER_STOP = 5
ORE_DETOUR = 10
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
) -> Job:
    """Go to the mines, ride the elevator, and dig down to a level (default: 5 more), mining ore and fighting.
    Eats when hurt. Climbs out when done (unless `stay`), or when hurt, tired or late.

    It starts from the current level, or else the deepest elevator stop above `to_level`. Copper lies on levels 2 to
    39, iron on 41 to 79, and gold below. Monsters move between calls, so after `stay` act at once.
    """
    mines = session.game.mines
    if not mines.level():
        yield from travel_to(session, MINE_ENTRANCE)
    require_weapon(session)
    if to_level is not None and to_level > LAST_LEVEL >= mines.level():
        raise Refusal(f"The mines end at level {LAST_LEVEL}.")
    descent = Descent(session, ore)
    try:
        summary = yield from descent.run(to_level)
    except Refusal as refusal:
        if not mines.level() or session.game.farmer.obstruction():
            raise
        level = mines.level()
        message = f"{refusal.message} Reached level {level}. {(yield from descent.fighter.withdraw())}"
        raise Refusal(message, refusal.hint, **refusal.data, level=level) from None
    level = mines.level()
    where = f"Health {session.game.farmer.health()}." if stay else (yield from descent.fighter.withdraw())
    return done(f"{summary} {where}", level=level)


class Descent:
    def __init__(self, session: Session, ore: int | None) -> None:
        self._session = session
        self._game = session.game
        self._wanted = ore
        self._ore_before = self._ore_carried()
        self._given_up: set[Tile] = set()
        self.fighter = Fighter(session)

    def run(self, to_level: int | None) -> Task[str]:
        mines = self._game.mines
        if not mines.level():
            yield from reserves.check_reserves(self._session, 2)
            yield from self.fighter.defend()
            # Someone after ore needs levels to dig through, so the elevator stops short of the goal.
            deepest = min(mines.deepest_level(), LAST_LEVEL, (to_level or LAST_LEVEL) - bool(self._wanted))
            yield from self._enter(deepest // LEVELS_PER_STOP * LEVELS_PER_STOP)
        usual = mines.level() // LEVELS_PER_STOP * LEVELS_PER_STOP + LEVELS_PER_STOP
        goal = to_level or (max(usual, LAST_LEVEL) if self._wanted else usual)
        goal = min(goal, LAST_LEVEL) if mines.level() <= LAST_LEVEL else goal
        while mines.level() < goal and not self._has_enough():
            yield from despite_notices(self._session, self._work)
        found = self._ore_carried() - self._ore_before
        if self._wanted and found < self._wanted:
            raise Refusal(f"Found {found} of {self._wanted} ore.", "Allow a deeper to_level.")
        return f"Reached level {mines.level()}."

    def _enter(self, stop: int) -> Task[None]:
        session, mines = self._session, self._game.mines
        ways = yield from (mines.elevators() if stop else mines.ways_down())
        if not ways:
            raise Refusal(f"No {'elevator' if stop else 'ladder'} was found in {self._game.world.here()}.")
        yield from hands.touch(session, (yield from walking.approach(session, *ways)))
        if stop and not mines.choose_floor(stop):
            raise Refusal(f"The elevator does not go to level {stop}.", waiting.MENU_HINT)
        yield from self._arrive(0)

    def _work(self) -> Task[None]:
        """One piece of work: a vein, the ladder, a stone that may hide it, or a monster."""
        session, game, fighter = self._session, self._game, self.fighter
        yield from fighter.defend()
        yield from reserves.check_time(session)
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
        elif stones and not game.mines.is_infested():
            yield from self._break(stones[:CANDIDATES])
        elif foe := fighter.nearest(fighter.foes()):
            yield from fighter.engage(foe)
        else:
            raise Refusal("No way down can be found on this level.", "Call this again: the level is made anew.")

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
            self._given_up.update(by_tile)

    def _climb(self, ladders: list[Tile]) -> Task[None]:
        session, level = self._session, self._game.mines.level()
        yield from self.fighter.collect()
        if self._has_enough():
            return
        try:
            yield from self.fighter.guarded(partial(walking.approach, session, *ladders))
        except walking.Unreachable:
            self._given_up.update(ladders)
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
        self.fighter.battlefield.clear()

    def _ore_carried(self) -> int:
        return sum(item.stack for item in self._game.inventory.items() if item.id in ORES)

    def _has_enough(self) -> bool:
        return self._wanted is not None and self._ore_carried() - self._ore_before >= self._wanted
