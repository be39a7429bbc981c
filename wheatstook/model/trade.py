"""Shops: where they are served, and what they offer."""

from typing import NamedTuple

from wheatstook.model.outcome import Refusal

UNLIMITED = 2**31 - 1
GOLD = 0
CURRENCIES = {GOLD: "g", 1: " star tokens", 2: " club coins", 4: " Qi gems"}
UPGRADE_SHOP = "ClintUpgrade"


class UnknownStock(Refusal):
    """The game throws while it works out a shop's rows, as a mod's condition can make it."""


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
    needs_keeper: bool = False
    """Nobody else serves, so the keeper's day tells when it is open."""

    def __str__(self) -> str:
        return f"{self.id} ({self.keeper})" if self.keeper else self.id

    @property
    def names(self) -> tuple[str, ...]:
        return (self.id, self.location, *([self.keeper, f"{self.keeper}'s"] if self.keeper else []))


# These counters are written into GameLocation.performAction, not into the game's data. Any other uses OpenShop.
BUILT_IN_SHOPS = (
    Shop("SeedShop", "SeedShop", "Buy", "Pierre", needs_keeper=True),
    Shop("AnimalShop", "AnimalShop", "AnimalShop", "Marnie", "Supplies", needs_keeper=True),
    Shop("Blacksmith", "Blacksmith", "Blacksmith", "Clint", "Shop", needs_keeper=True),
    Shop(UPGRADE_SHOP, "Blacksmith", "Blacksmith", "Clint", "Upgrade", needs_keeper=True),
    Shop("Carpenter", "ScienceHouse", "Carpenter", "Robin", "Shop", needs_keeper=True),
    Shop("FishShop", "FishShop", "Buy", "Willy", needs_keeper=True),
    Shop("Saloon", "Saloon", "Saloon", "Gus"),
    Shop("Joja", "JojaMart", "JojaShop"),
    Shop("AdventureShop", "AdventureGuild", "AdventureShop", "Marlon", "Shop"),
    Shop("Hospital", "Hospital", "HospitalShop", "Harvey"),
    Shop("Sandy", "SandyHouse", "Buy", "Sandy"),
    Shop("Casino", "Club", "ClubShop"),
    Shop("QiGemShop", "QiNutRoom", "QiGemShop"),
)

# These open a question or a menu of their own, and have no entry in the game's table of shops.
ANIMALS = Shop("Animals", "AnimalShop", "AnimalShop", "Marnie", "Purchase", needs_keeper=True)
BACKPACK = Shop("Backpack", "SeedShop", "BuyBackpack", "Pierre")
JOJA_DESK = Shop("JojaDesk", "JojaMart", "JoinJoja", "Morris")
GEODES = Shop("Geodes", "Blacksmith", "Blacksmith", "Clint", "Process", needs_keeper=True)
CONSTRUCTION = Shop("Construction", "ScienceHouse", "Carpenter", "Robin", "Construct", needs_keeper=True)
HOUSE_UPGRADE = CONSTRUCTION._replace(answer="Upgrade")
OTHER_SELLERS = (ANIMALS, BACKPACK, JOJA_DESK)


def ware(name: str, other_name: str, key: str, price: int, stock: int = UNLIMITED) -> Offer:
    """An offer of something that is no item. It answers to both names and to its key."""
    return Offer(0, key, name, other_name, category=0, stack=1, is_recipe=False, price=price, stock=stock)


# Their prices are written into GameLocation.answerDialogueAction, JojaMart and JojaCDMenu.
LARGE_PACK = ware("Large Pack", "Backpack", "背包", 2000)
DELUXE_PACK = ware("Deluxe Pack", "Backpack", "背包", 10_000)
JOJA_MEMBERSHIP = ware("Joja Membership", "Membership", "JojaMember", 5000)
JOJA_PROJECTS = (
    ware("Bus", "Bus Repaired", "ccVault", 40_000),
    ware("Minecarts", "Minecarts Repaired", "ccBoilerRoom", 15_000),
    ware("Bridge", "Bridge Repaired", "ccCraftsRoom", 25_000),
    ware("Greenhouse", "Greenhouse Repaired", "ccPantry", 35_000),
    ware("Panning", "Glittering Boulder Removed", "ccFishTank", 20_000),
)
"""In the order of the form. Each id is the mail flag that marks it as done."""
