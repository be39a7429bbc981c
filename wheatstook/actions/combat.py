"""Weapons and bombs, and the chore of clearing a location of monsters."""

from functools import partial

from wheatstook.engine import policy
from wheatstook.engine.arguments import Count, Name
from wheatstook.engine.registry import action
from wheatstook.engine.session import Session
from wheatstook.model import names
from wheatstook.model.losses import ItemLoss
from wheatstook.model.outcome import Job, Refusal, Task, done
from wheatstook.steps import hands, reserves, waiting, walking
from wheatstook.steps.bombs import BLAST_RADII, FUSE_TICKS, foresee
from wheatstook.steps.chores import Chore, chore
from wheatstook.steps.combat import Fighter, Hurt, best_weapon, require_weapon
from wheatstook.steps.notices import despite_notices
from wheatstook.steps.paths import Paths
from wheatstook.steps.travel import Workplace

STEPS_BEFORE_BLAST = 10


@chore()
def fight(work: Chore, monster: Name | None = None, count: Count | None = None) -> Task[str]:
    """Hunt the monsters here, or only those of one name, with the best weapon, and pick up their drops.
    Eats when hurt; with no food it leaves the mines, or goes home.

    Whatever comes close is fought too. A monster that cannot be reached or hurt is left after eight tries.
    """
    session = work.session
    game = work.game
    require_weapon(session)
    if not (present := game.combat.foes()):
        raise Refusal(f"There are no monsters in {game.world.here()}.", "descend_mines finds some.")
    chosen = (
        names.find_all(monster, present, lambda foe: (foe.name, foe.display_name), "monster here") if monster else []
    )
    kinds = {foe.name for foe in chosen}
    fighter = Fighter(session)
    work.stay()
    try:
        while count is None or _progress(session, fighter, {foe.id for foe in chosen}) < count:
            yield from reserves.check_time(session)
            foe = fighter.threat() or fighter.nearest(foe for foe in fighter.foes() if not kinds or foe.name in kinds)
            if foe is None:
                break
            yield from despite_notices(session, partial(fighter.engage, foe))
        yield from despite_notices(session, fighter.collect)
    except Hurt as hurt:
        Workplace.of(session).location = None
        raise Refusal(f"{hurt.message} {(yield from fighter.withdraw())}", hurt.hint, **hurt.data) from None
    left = sum(not kinds or foe.name in kinds for foe in game.combat.foes())
    if count is not None:
        left = min(left, max(0, count - _progress(session, fighter, {foe.id for foe in chosen})))
    work.left["protected" if fighter.limit else "that_could_not_be_hurt"] = left
    work.limit = fighter.limit
    work.facts["health"] = game.farmer.health()
    return f"Slew {fighter.slain}. Health {game.farmer.health()}."


def _progress(session: Session, fighter: Fighter, wanted: set[int]) -> int:
    return len(wanted - {foe.id for foe in session.game.combat.foes()}) if wanted else fighter.slain


@action()
def equip_weapon(session: Session) -> Job:
    """Hold the strongest melee weapon."""
    if (weapon := best_weapon(session)) is None:
        raise Refusal("The farmer carries no weapon.")
    yield from waiting.come_to_rest(session)
    session.game.inventory.select(weapon.slot)
    damage = f"{weapon.least}-{weapon.most}"
    return done(f"Holding {weapon.name} (damage {damage}).", weapon=weapon.name, slot=weapon.slot, damage=damage)


@action()
def attack(session: Session) -> Job:
    """Swing the held weapon once, in the facing direction."""
    game = session.game
    weapon = next((each for each in game.combat.weapons() if each.slot == game.inventory.selected()), None)
    if weapon is None:
        raise Refusal("The farmer is not holding a weapon.", "Call equip_weapon.")
    before = game.combat.foes()
    kills = game.combat.kills()
    facing = game.farmer.facing()
    yield from hands.swing(session, game.farmer.tile().step(facing))
    health = {foe.id: foe.health for foe in game.combat.foes()}
    hits = [f"{foe.name} ({health.get(foe.id, 0)} left)" for foe in before if health.get(foe.id, 0) < foe.health]
    message = f"Swung {weapon.name} {facing.word} and hit {', '.join(hits) or 'no monster'}."
    slain = game.combat.kills() - kills
    return done(message, weapon=weapon.name, facing_direction=facing.value, hits=len(hits), slain=slain)


@action(destructive=True)
def use_bomb(session: Session, confirm: bool = False) -> Job:
    """Set the first bomb on the tile ahead, run clear and wait for the blast.

    It refuses without `confirm` if the blast would reach a crop or anything made, or if there is nowhere to run.
    A blast that would reach a protected area is always refused.
    """
    game = session.game
    yield from waiting.settle(session)
    bombs = [item for item in game.inventory.items() if item.id in BLAST_RADII]
    bomb = min(bombs, key=lambda each: bool(policy.objection(session, ItemLoss(each, 1, "set off"))), default=None)
    if bomb is None:
        raise Refusal("The farmer carries no bomb.")
    radius = BLAST_RADII[bomb.id]
    target = game.farmer.tile().step(game.farmer.facing())
    blast = yield from foresee(session, bomb, target)
    # The blast hurts throughout its square, whatever stands between (GameLocation.explode).
    outside = [tile for tile in blast.area.grown(1).tiles() if not blast.area.holds(tile)]
    escape = yield from Paths(session).shortest(game.farmer.tile(), outside)
    risks = blast.precious + ([] if escape and len(escape) <= STEPS_BEFORE_BLAST else ["the farmer"])
    if risks and not confirm:
        raise Refusal(f"The blast would reach {', '.join(risks)}.", "Move away, or pass confirm.")
    stock = game.inventory.count(bomb.id)
    health = game.farmer.health()
    policy.allow(session, *blast.losses)
    game.inventory.select(bomb.slot)
    game.inventory.place_held(target)
    if game.inventory.count(bomb.id) == stock:
        raise Refusal(f"A bomb cannot be set on {target}.", "Face an open tile.")
    lit = session.budget.ticks
    if escape:
        yield from walking.walk_to_any(session, [escape[-1]])
    yield from waiting.wait_ticks(lit + FUSE_TICKS - session.budget.ticks)
    destroyed = max(0, len(blast.things) - len((yield from game.things.scan(area=blast.area))))
    message = f"{bomb.name} went off at {target}: {destroyed} things gone, health {health} to {game.farmer.health()}."
    warning = f"Its blast reaches {radius} tiles."
    return done(message, bomb_type=bomb.name, warning=warning, destroyed=destroyed)
