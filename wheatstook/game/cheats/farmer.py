"""The farmer's own numbers."""

from collections.abc import Iterator

from StardewValley import CraftingRecipe, Game1


class FarmerCheats:
    def set_money(self, amount: int) -> None:
        Game1.player.Money = amount

    def energy(self) -> tuple[float, int]:
        return Game1.player.Stamina, Game1.player.MaxStamina

    def set_energy(self, amount: int | None) -> None:
        """None is full. An exhausted farmer would still crawl, and wake with half."""
        player = Game1.player
        player.Stamina = float(player.MaxStamina if amount is None else min(amount, player.MaxStamina))
        if amount != 0:
            player.exhausted.Value = False

    def health(self) -> tuple[int, int]:
        return Game1.player.health, Game1.player.maxHealth

    def set_health(self, amount: int | None) -> None:
        player = Game1.player
        player.health = player.maxHealth if amount is None else min(amount, player.maxHealth)

    def skill(self, index: int) -> tuple[int, int]:
        """The level without buffs, and the experience."""
        return Game1.player.GetUnmodifiedSkillLevel(index), Game1.player.experiencePoints[index]

    def gain_experience(self, index: int, amount: int) -> None:
        if amount > 0:
            Game1.player.gainExperience(index, amount)

    def recipe_counts(self) -> tuple[int, int]:
        """Crafting, then cooking."""
        return Game1.player.craftingRecipes.Length, Game1.player.cookingRecipes.Length

    def learn_recipes(self) -> Iterator[None]:
        """One slice a recipe."""
        player = Game1.player
        for known, everything in (
            (player.craftingRecipes, CraftingRecipe.craftingRecipes),
            (player.cookingRecipes, CraftingRecipe.cookingRecipes),
        ):
            for name in list(everything.Keys):
                if not known.ContainsKey(name):
                    known.Add(name, 0)
                yield

    def capacity(self) -> int:
        return Game1.player.MaxItems

    def set_capacity(self, slots: int) -> None:
        player = Game1.player
        player.increaseBackpackSize(slots - player.MaxItems)
        if player.CurrentToolIndex >= slots:
            player.CurrentToolIndex = 0

    def trash_can_level(self) -> int:
        return Game1.player.trashCanLevel

    def set_trash_can_level(self, level: int) -> None:
        Game1.player.trashCanLevel = level

    def fill_wallet(self) -> list[str]:
        """Leaves out the dark talisman and the magic ink, which are steps of a story."""
        player = Game1.player
        player.hasRustyKey = player.hasSkullKey = player.HasTownKey = player.hasClubCard = True
        player.hasSpecialCharm = player.hasMagnifyingGlass = player.canUnderstandDwarves = True
        wallet = {
            "Rusty Key": player.hasRustyKey,
            "Skull Key": player.hasSkullKey,
            "Key To The Town": player.HasTownKey,
            "Club Card": player.hasClubCard,
            "Special Charm": player.hasSpecialCharm,
            "Magnifying Glass": player.hasMagnifyingGlass,
            "Dwarvish Translation Guide": player.canUnderstandDwarves,
        }
        return [name for name, owned in wallet.items() if owned]
