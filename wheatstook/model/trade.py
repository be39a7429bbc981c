"""Shops: where they are served, and what they offer."""

from typing import NamedTuple

UNLIMITED = 2**31 - 1
GOLD = 0
CURRENCIES = {GOLD: "g", 1: " star tokens", 2: " club coins", 4: " Qi gems"}
UPGRADE_SHOP = "ClintUpgrade"


def amount(count: int, currency: int) -> str:
    """Such as `20g` or `5 Qi gems`."""
    return f"{count}{CURRENCIES.get(currency, ' coins')}"


class Barter(NamedTuple):
    id: str
    name: str
    item_count: int


class Offer(NamedTuple):
    """One row of a shop. `key` tells it from the other rows of its list, and `stack` is what one purchase gives."""

    key: int
    id: str
    name: str
    display_name: str
    category: int
    stack: int
    is_recipe: bool
    price: int
    stock: int
    currency: int = GOLD
    barter: Barter | None = None

    def __str__(self) -> str:
        bundle = f" x{self.stack}" if self.stack > 1 else ""
        left = "" if self.stock == UNLIMITED or self.is_recipe else f" ({self.stock} left)"
        return f"{self.name}{bundle} {self.cost(1)}{left}"

    @property
    def names(self) -> tuple[str, ...]:
        """A recipe has its dish's id, so it does not answer to that."""
        return (self.name, self.display_name) if self.is_recipe else (self.name, self.display_name, self.id)

    def cost(self, purchases: int) -> str:
        money = [amount(self.price * purchases, self.currency)] if self.price or not self.barter else []
        goods = [f"{self.barter.item_count * purchases} {self.barter.name}"] if self.barter else []
        return " + ".join(money + goods)


class Shop(NamedTuple):
    """`action` starts the Action of its counter's tiles. `answer` is the reply that opens it, if the keeper asks."""

    id: str
    location: str
    action: str
    keeper: str = ""
    answer: str | None = None

    def __str__(self) -> str:
        return f"{self.id} ({self.keeper})" if self.keeper else self.id

    @property
    def names(self) -> tuple[str, ...]:
        return (self.id, self.location, *([self.keeper, f"{self.keeper}'s"] if self.keeper else []))


# These counters are written into GameLocation.performAction, not into the game's data. Any other uses OpenShop.
BUILT_IN_SHOPS = (
    Shop("SeedShop", "SeedShop", "Buy", "Pierre"),
    Shop("AnimalShop", "AnimalShop", "AnimalShop", "Marnie", "Supplies"),
    Shop("Blacksmith", "Blacksmith", "Blacksmith", "Clint", "Shop"),
    Shop(UPGRADE_SHOP, "Blacksmith", "Blacksmith", "Clint", "Upgrade"),
    Shop("Carpenter", "ScienceHouse", "Carpenter", "Robin", "Shop"),
    Shop("FishShop", "FishShop", "Buy", "Willy"),
    Shop("Saloon", "Saloon", "Saloon", "Gus"),
    Shop("Joja", "JojaMart", "JojaShop"),
    Shop("AdventureShop", "AdventureGuild", "AdventureShop", "Marlon", "Shop"),
    Shop("Hospital", "Hospital", "HospitalShop", "Harvey"),
    Shop("Sandy", "SandyHouse", "Buy", "Sandy"),
    Shop("Casino", "Club", "ClubShop"),
    Shop("QiGemShop", "QiNutRoom", "QiGemShop"),
)
