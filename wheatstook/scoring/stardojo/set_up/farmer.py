"""The farmer's body, purse, bag and records."""

import json

from wheatstook.sandbox import Sandbox
from wheatstook.scoring.stardojo.set_up.commands import FARMER, call, command, full_name


@command
def set_base_stamina(sandbox: Sandbox, amount: int = 588) -> None:
    sandbox.write(f"{FARMER}.maxStamina", int(amount))


@command
def set_stamina(sandbox: Sandbox, amount: int | None = None) -> None:
    sandbox.write(f"{FARMER}.Stamina", sandbox.read(f"{FARMER}.MaxStamina") if amount is None else int(amount))


@command
def set_base_health(sandbox: Sandbox, amount: int = 150) -> None:
    sandbox.write(f"{FARMER}.maxHealth", int(amount))


@command
def set_health(sandbox: Sandbox, amount: int | None = None) -> None:
    sandbox.write(f"{FARMER}.health", sandbox.read(f"{FARMER}.maxHealth") if amount is None else int(amount))


@command
def set_money(sandbox: Sandbox, amount: int = 10_000_000) -> None:
    sandbox.write(f"{FARMER}.Money", int(amount))


@command
def set_max_luck(sandbox: Sandbox) -> None:
    sandbox.write(f"{FARMER}.luckLevel", 10)
    sandbox.write(f"{FARMER}.hasSpecialCharm", True)
    sandbox.write(f"{FARMER}.team.sharedDailyLuck", 1)


@command
def set_backpack_size(sandbox: Sandbox, size: int = 36) -> None:
    sandbox.write(f"{FARMER}.MaxItems", int(size))
    for _ in range(sandbox.read(f"{FARMER}.Items.Count"), int(size)):
        call(sandbox, f"{FARMER}.Items.Add", None)


@command
def clear_backpack(sandbox: Sandbox) -> None:
    sandbox.control("take")


@command
def add_item_by_id(sandbox: Sandbox, id: str, count: int = 1, quality: int = 0) -> None:
    sandbox.control("give", item=str(id), count=int(count), quality=int(quality))


@command
def add_item_by_name(sandbox: Sandbox, name: str, count: int = 1, quality: int = 0) -> None:
    add_item_by_id(sandbox, full_name(sandbox, "item", name), count, quality)


@command
def add_recipe(sandbox: Sandbox, type: str, recipe: str | None = None) -> None:
    book = "craftingRecipes" if type == "crafting" else "cookingRecipes"
    for name in [recipe.strip()] if recipe else sandbox.read(f"CraftingRecipe.{book}.Keys"):
        call(sandbox, f"{FARMER}.{book}.TryAdd", name, 0)


@command
def set_deepest_mine_level(sandbox: Sandbox, level: int = 120) -> None:
    sandbox.write("MineShaft.lowestLevelReached", int(level))
    sandbox.write(f"{FARMER}.deepestMineLevel", int(level))


@command
def set_monster_stat(sandbox: Sandbox, monster: str, kills: int = 0) -> None:
    sandbox.write(f"Game1.stats.specificMonstersKilled[{json.dumps(monster)}]", int(kills))
