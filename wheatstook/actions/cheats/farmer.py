"""Cheats that change the farmer's money, health, skills, recipes and equipment."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from wheatstook.actions.cheats.arguments import AnyCase, ToolLevel, clamped
from wheatstook.actions.cheats.mode import cheat
from wheatstook.engine import policy
from wheatstook.engine.arguments import Name
from wheatstook.engine.registry import Lane
from wheatstook.engine.session import Session
from wheatstook.model import names
from wheatstook.model.items import Item, ToolKind
from wheatstook.model.losses import GoldLoss, ItemLoss
from wheatstook.model.outcome import Job, Outcome, Refusal, done, partial
from wheatstook.model.snapshot import SKILLS
from wheatstook.model.tools import LEVEL_NAMES

BACKPACKS = {12: "Backpack", 24: "Large Pack", 36: "Deluxe Pack"}
UPGRADABLE = (ToolKind.AXE, ToolKind.PICKAXE, ToolKind.HOE, ToolKind.CAN)
TOP_EXPERIENCE = 15_000
GOLDEN_SCYTHE = "(W)53"

Amount = Annotated[int, clamped(0, 999_999_999)]
Skill = Annotated[
    Literal["farming", "fishing", "foraging", "mining", "combat"],
    BeforeValidator(lambda value: {str(index): name for index, name in enumerate(SKILLS)}.get(str(value), value)),
    AnyCase,
]


@cheat(destructive=True)
def cheat_set_money(session: Session, amount: Amount) -> Outcome:
    """Set the gold, which co-op players usually share."""
    old = session.game.farmer.money()
    if amount < old:
        policy.allow(session, GoldLoss(old - amount, "a cheat"))
    session.game.cheats.farmer.set_money(amount)
    new = session.game.farmer.money()
    return done(f"Gold went from {old} to {new}.", old_money=old, new_money=new)


@cheat(Lane.INSTANT, destructive=True)
def cheat_set_energy(session: Session, amount: Amount | None = None) -> Outcome:
    """Set the energy, by default to full."""
    farmer = session.game.cheats.farmer
    old, _ = farmer.energy()
    farmer.set_energy(amount)
    new, most = farmer.energy()
    return done(f"Energy went from {old:.0f} to {new:.0f} of {most}.", old_energy=old, new_energy=new, max_energy=most)


@cheat(Lane.INSTANT, destructive=True)
def cheat_set_health(session: Session, amount: Annotated[int, clamped(1, 999_999)] | None = None) -> Outcome:
    """Set the health, by default to full. It is never set below 1, which would knock the farmer out."""
    farmer = session.game.cheats.farmer
    old, _ = farmer.health()
    farmer.set_health(amount)
    new, most = farmer.health()
    return done(f"Health went from {old} to {new} of {most}.", old_health=old, new_health=new, max_health=most)


@cheat()
def cheat_add_experience(session: Session, skill: Skill, amount: Annotated[int, Field(ge=1, le=1_000_000)]) -> Outcome:
    """Grant experience in a skill. Its level-ups and professions come at night, as usual."""
    farmer = session.game.cheats.farmer
    index = SKILLS.index(skill)
    old_level, old = farmer.skill(index)
    farmer.gain_experience(index, amount)
    new_level, new = farmer.skill(index)
    return done(
        f"{skill.title()} gained {new - old} experience, and went from level {old_level} to {new_level}.",
        skill=skill.title(),
        skill_id=index,
        xp_added=new - old,
        old_level=old_level,
        new_level=new_level,
        old_xp=old,
        new_xp=new,
    )


@cheat()
def cheat_unlock_recipes(session: Session) -> Job:
    """Learn every crafting and cooking recipe."""
    farmer = session.game.cheats.farmer
    old_crafting, old_cooking = farmer.recipe_counts()
    yield from session.budget.spread(farmer.learn_recipes())
    crafting, cooking = farmer.recipe_counts()
    return done(
        f"Learned {crafting - old_crafting} crafting and {cooking - old_cooking} cooking recipes.",
        crafting_recipes_added=crafting - old_crafting,
        cooking_recipes_added=cooking - old_cooking,
        total_crafting_recipes=crafting,
        total_cooking_recipes=cooking,
    )


@cheat(destructive=True)
def cheat_upgrade_backpack(session: Session, size: Literal[12, 24, 36] = 36) -> Outcome:
    """Resize the backpack. It shrinks only if the slots that go are empty."""
    farmer = session.game.cheats.farmer
    old = farmer.capacity()
    # Asking for the largest size must not take away a modded fourth row.
    if size < max(BACKPACKS) or old < size:
        if stranded := [item.name for item in session.game.inventory.items() if item.slot >= size]:
            raise Refusal(f"A backpack of {size} slots would lose {', '.join(stranded)}.", "Store or move them first.")
        farmer.set_capacity(size)
    new = farmer.capacity()
    return done(f"The backpack went from {old} to {new} slots.", old_size=old, new_size=new, size_name=BACKPACKS[size])


@cheat(destructive=True)
def cheat_upgrade_tool(session: Session, tool: Name, level: ToolLevel = 4, downgrade: bool = False) -> Outcome:
    """Set the level of the axe, pickaxe, hoe, watering can or trash can: 0 basic to 4 iridium. Enchantments stay.

    Going back to level 0 needs `downgrade`, since some clients send 0 for a level that was left out.
    """
    if names.folded(tool) in ("trash", "trashcan"):
        new = _set_trash_can(session, level, downgrade)
        return done(
            f"The trash can is now {LEVEL_NAMES[new]}.", tool="Trash Can", level=new, level_name=LEVEL_NAMES[new]
        )
    old = names.find(tool, _tools(session), lambda item: item.names, "carried tool that has levels")
    _require_intent(old.level, level, downgrade)
    made = _set_level(session, old, level)
    return done(
        f"The {old.name} is now the {made.name}.",
        tool=made.name,
        old_level=old.level,
        new_level=made.level,
        level_name=LEVEL_NAMES[level],
    )


@cheat(destructive=True)
def cheat_upgrade_all_tools(session: Session, level: ToolLevel = 4, downgrade: bool = False) -> Outcome:
    """Set the level of every carried axe, pickaxe, hoe and watering can, and of the trash can: 0 basic to 4 iridium.

    Going back to level 0 needs `downgrade`. A modded tool above level 4 is left alone.
    """
    tools = [item for item in _tools(session) if item.level < len(LEVEL_NAMES)]
    _require_intent(max((item.level for item in tools), default=0), level, downgrade)
    _set_trash_can(session, level, downgrade)
    made = [*(_set_level(session, item, level).name for item in tools), "Trash Can"]
    return done(f"Now {LEVEL_NAMES[level]}: {', '.join(made)}.", level=level, level_name=LEVEL_NAMES[level], tools=made)


@cheat()
def cheat_unlock_all(session: Session) -> Job:
    """Get the largest backpack, iridium tools, every recipe, level 10 in each skill, the golden scythe and the wallet's
    keys and charms. The story is left as it is."""
    cheats = session.game.cheats
    unlocked = [f"{cheat_upgrade_backpack(session).data['new_size']} backpack slots"]
    cheat_upgrade_all_tools(session)
    unlocked.append("Iridium tools")
    yield from cheat_unlock_recipes(session)
    unlocked.append(f"{sum(cheats.farmer.recipe_counts())} recipes")
    for index, skill in enumerate(SKILLS):
        cheats.farmer.gain_experience(index, TOP_EXPERIENCE - cheats.farmer.skill(index)[1])
        unlocked.append(f"{skill.title()} level {cheats.farmer.skill(index)[0]}")
    unlocked += cheats.farmer.fill_wallet()
    has_scythe = any(item.id == GOLDEN_SCYTHE for item in session.game.inventory.items())
    if has_scythe or cheats.items.add(GOLDEN_SCYTHE, 1, 0):
        return done(f"Unlocked: {', '.join(unlocked)}, Golden Scythe.", unlocked=[*unlocked, "Golden Scythe"])
    return partial(f"Unlocked: {', '.join(unlocked)}.", "The bag has no room for the Golden Scythe.", unlocked=unlocked)


def _tools(session: Session) -> list[Item]:
    return [item for item in session.game.inventory.items() if item.tool in UPGRADABLE]


def _require_intent(old: int, new: int, downgrade: bool) -> None:
    if new == 0 < old and not downgrade:
        raise Refusal("Level 0 would undo an upgrade.", "Give a level from 1 to 4, or set downgrade to true.")


def _set_trash_can(session: Session, level: int, downgrade: bool) -> int:
    farmer = session.game.cheats.farmer
    _require_intent(farmer.trash_can_level(), level, downgrade)
    farmer.set_trash_can_level(level)
    return farmer.trash_can_level()


def _set_level(session: Session, tool: Item, level: int) -> Item:
    if tool.tool is None or tool.level == level:
        return tool
    if level < tool.level:
        policy.allow(session, ItemLoss(tool, 1, "downgraded"))
    material = LEVEL_NAMES[level] if level else ""
    session.game.cheats.items.replace_tool(tool.slot, f"(T){material}{tool.tool.value.replace(' ', '')}")
    return next(item for item in session.game.inventory.items() if item.slot == tool.slot)
