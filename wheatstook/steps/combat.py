"""Staying alive among monsters while other work goes on."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial

from wheatstook.engine import policy
from wheatstook.engine.session import Session
from wheatstook.model import tools
from wheatstook.model.combat import Foe, Weapon
from wheatstook.model.geometry import Tile
from wheatstook.model.items import ToolKind
from wheatstook.model.losses import ItemLoss
from wheatstook.model.outcome import Progress, Refusal, Stop, Task
from wheatstook.steps import bag, hands, waiting, walking
from wheatstook.steps.bag import best_tool, take_tool
from wheatstook.steps.notices import despite_notices
from wheatstook.steps.travel import travel_to
from wheatstook.steps.visits import collect_drops
from wheatstook.steps.waiting import until

ALARM_PIXELS = 150
PATIENCE = 8
"""Tries in a row that leave a monster unhurt, after which it is left alone until it draws blood."""
PRY_AFTER = 2
HITS_TO_SPARE = 3
LOW_HEALTH = 0.35
MINE_ENTRANCE = "Mine"
SKULL_ENTRANCE = "SkullCave"
LAST_LEVEL = 120
QUARRY_LEVEL = 77377


class Hurt(Refusal):
    """Health is low and there is nothing to eat."""


def best_weapon(session: Session) -> Weapon | None:
    """A scythe only if there is nothing else."""
    weapons = session.game.combat.weapons()
    return max(weapons, key=lambda weapon: (not weapon.is_scythe, weapon.least + weapon.most), default=None)


def is_armed(session: Session) -> bool:
    return _fighting_weapon(session) is not None


def _fighting_weapon(session: Session) -> Weapon | None:
    """The best one, unless that is only a plain scythe."""
    weapon = best_weapon(session)
    return None if weapon is not None and weapon.is_scythe and weapon.most <= 1 else weapon


def require_weapon(session: Session) -> Weapon:
    weapon = _fighting_weapon(session)
    if weapon is None:
        raise Refusal("The farmer carries no weapon.", "Fetch one. The first visit to the Mine earns a sword.")
    return weapon


class Fighter:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._game = session.game
        self._fruitless = Counter[int]()
        self._idle_swings = Counter[int]()
        self._health = self._game.farmer.health()
        self._kills = self._game.combat.kills()
        self._is_retreating = False
        self.slain = 0
        self.limit = ""
        """Why a swing was forbidden, if one was."""
        self.battlefield: list[Tile] = []
        """Where drops may lie in this location."""

    def foes(self) -> list[Foe]:
        """Those not given up on."""
        return [foe for foe in self._game.combat.foes() if self._fruitless[foe.id] < PATIENCE]

    def nearest(self, foes: Iterable[Foe]) -> Foe | None:
        position = self._game.steering.position()
        return min(foes, key=lambda foe: foe.gap(position), default=None)

    def threat(self) -> Foe | None:
        if (health := self._game.farmer.health()) < self._health:
            self._fruitless.clear()
        self._health = health
        foe = self.nearest(self.foes())
        position = self._game.steering.position()
        if foe is None or (self._is_retreating and foe.strike_from(position) is None):
            return None
        return foe if foe.gap(position) <= ALARM_PIXELS else None

    def defend(self) -> Task[None]:
        """Eat if need be, and deal with whatever is close."""
        yield from self._recover()
        while foe := self.threat():
            yield from self.engage(foe)

    def guarded(self, start: Callable[[], Task[object]]) -> Task[None]:
        """Run a task to its end, breaking off to fight and starting it again as often as it takes."""
        yield from self.defend()
        while (yield from until(start(), self._is_in_danger, every=2)):
            yield from self.defend()

    def engage(self, foe: Foe) -> Task[None]:
        """One swing at a monster, or one move towards it."""
        yield from self._recover()
        while self._game.tools.swung_within(hands.TICKS_BETWEEN_SWINGS):
            yield None
        if (now := self._again(foe)) is None:
            return
        self.battlefield.append(now.tile)
        self._fruitless[foe.id] += 1
        try:
            yield from self._attack(now)
        except policy.Forbidden as forbidden:
            self.limit = forbidden.message
            self._fruitless[foe.id] = PATIENCE
            yield from waiting.wait_ticks(hands.TICKS_BETWEEN_SWINGS)
        except walking.Unreachable:
            # One that flies may yet come closer.
            yield from waiting.wait_ticks(hands.TICKS_BETWEEN_SWINGS)
        if (after := self._again(foe)) is None or after.health < now.health:
            del self._fruitless[foe.id], self._idle_swings[foe.id]
        if kills := self._game.combat.kills() - self._kills:
            self._kills = self._kills + kills
            self.slain = self.slain + kills
            yield Progress("slain", kills)

    def collect(self) -> Task[None]:
        """Pick up what the work has left lying."""
        if self.battlefield:
            yield from self.guarded(lambda: collect_drops(self._session, self.battlefield))
        self.battlefield.clear()

    def withdraw(self) -> Task[str]:
        """Leave the mines by the ladder, or else go home, striking only at what is in reach. Gives a sentence."""
        level = self._game.mines.level()
        self._is_retreating = True
        refuge = SKULL_ENTRANCE if LAST_LEVEL < level < QUARRY_LEVEL else MINE_ENTRANCE
        retreat = partial(travel_to, self._session, refuge if level else self._game.locations.home())
        try:
            yield from despite_notices(self._session, partial(self.guarded, retreat))
        except Refusal as refusal:
            return f"Could not get away: {refusal.message}"
        return f"Now in {self._game.world.here()}, with health {self._game.farmer.health()}."

    def _attack(self, foe: Foe) -> Task[None]:
        session = self._session
        game = self._game
        direction = foe.strike_from(game.steering.position())
        if direction is None:
            yield from until(walking.approach(session, foe.tile), lambda: self._should_turn(foe), every=2)
            yield None
        elif self._idle_swings[foe.id] >= PRY_AFTER and self._can_pry():
            # A crab that keeps still is proof against blades until a pickaxe stirs it (RockCrab.hitWithTool).
            del self._idle_swings[foe.id]
            yield from walking.approach(session, foe.tile)
            take_tool(session, ToolKind.PICKAXE)
            yield from hands.swing(session, foe.tile)
        else:
            self._idle_swings[foe.id] += 1
            game.inventory.select(require_weapon(session).slot)
            yield from hands.swing(session, game.farmer.tile().step(direction))

    def _is_in_danger(self) -> bool:
        return self.threat() is not None or self._health <= 0

    def _can_pry(self) -> bool:
        """Only in the mines, where a stray pickaxe breaks nothing of the player's."""
        has_energy = self._game.farmer.energy() > tools.energy_cost(ToolKind.PICKAXE)
        return bool(has_energy and self._game.mines.level() and best_tool(self._session, ToolKind.PICKAXE))

    def _should_turn(self, quarry: Foe) -> bool:
        """Whether something is within reach, or the quarry is no longer where the walk leads."""
        position = self._game.steering.position()
        foes = self.foes()
        has_moved = all(foe.id != quarry.id or foe.tile.distance(quarry.tile) > 3 for foe in foes)
        return has_moved or any(foe.strike_from(position) is not None for foe in foes)

    def _again(self, foe: Foe) -> Foe | None:
        return next((now for now in self._game.combat.foes() if now.id == foe.id), None)

    def _recover(self) -> Task[None]:
        game = self._game
        if game.farmer.health() <= 0:
            raise Refusal("The farmer was knocked out.", "Call menu to come round.", stopped=Stop.KNOCKED_OUT)
        yield from waiting.settle(self._session)
        position = game.steering.position()
        most = game.combat.max_health()
        hardest = max((foe.damage for foe in game.combat.foes() if foe.gap(position) < 3 * ALARM_PIXELS), default=0)
        limit = min(max(most * LOW_HEALTH, hardest * HITS_TO_SPARE), most * 0.75)
        while not self._is_retreating and (health := game.farmer.health()) <= limit:
            if (food := bag.cheapest_food(self._session)) is None:
                hint = "Eat or sleep first, and bring food."
                foods = [ItemLoss(item, 1, "eaten") for item in game.inventory.items() if item.edibility > 0]
                reason = policy.objection(self._session, *foods) or ""
                raise Hurt(f"Health fell to {health}, with nothing to eat. {reason}".strip(), hint, stopped=Stop.HURT)
            yield from bag.eat(self._session, food)
            yield Progress("eaten")
