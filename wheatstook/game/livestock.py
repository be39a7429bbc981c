"""Marnie's animals for sale, her menu, and the menu that sells an animal."""

from StardewValley import AnimalHouse, Dialogue, Game1, Object, Utility
from StardewValley.Menus import AnimalQueryMenu, PurchaseAnimalsMenu
from StardewValley.TokenizableStrings import TokenParser

from wheatstook.game import viewing
from wheatstook.game.buildings import live
from wheatstook.game.menus.handler import click, handler_of, opened
from wheatstook.game.world import location_named
from wheatstook.model.animals import Animal, Stock
from wheatstook.model.buildings import Structure
from wheatstook.model.geometry import Tile
from wheatstook.model.outcome import Refusal
from wheatstook.model.trade import Offer, ware

NAMES_TRIED = 200


def _menu() -> PurchaseAnimalsMenu:
    if (menu := opened(PurchaseAnimalsMenu)) is None:
        raise Refusal("Marnie's menu was closed.", "Call this again.")
    return menu


def _offer(row: Object) -> Offer:
    """The White Chicken's row sells a hen of any colour, so it is called Chicken."""
    data = Game1.farmAnimalData[row.Name]
    name = row.Name.split()[-1] if data.AlternatePurchaseTypes else row.Name
    return ware(name, TokenParser.ParseText(data.ShopDisplayName or name) or name, row.Name, row.salePrice(False))


class Livestock:
    def offers(self) -> list[Offer]:
        """Each one's id is its species."""
        return [_offer(row) for row in Utility.getPurchaseAnimalStock(Game1.getFarm())]

    def lacking_building(self, species: str) -> str | None:
        """What the farm must have before Marnie sells it."""
        rows = Utility.getPurchaseAnimalStock(Game1.getFarm())
        is_withheld = any(row.Name == species and row.Type is not None for row in rows)
        return Game1.farmAnimalData[species].RequiredBuilding if is_withheld else None

    def room_for(self, species: str, structure: Structure) -> int:
        """Mirrors FarmAnimal.CanLiveIn."""
        building = live(structure)
        inside = building.GetIndoors()
        data = building.GetData()
        if not isinstance(inside, AnimalHouse) or structure.days_to_build or data is None:
            return 0
        is_its_kind = Game1.farmAnimalData[species].House in list(data.ValidOccupantTypes or ())
        return max(0, inside.animalLimit.Value - structure.residents) if is_its_kind else 0

    def is_open(self) -> bool:
        return opened(PurchaseAnimalsMenu) is not None

    def pick(self, species: str) -> bool:
        """Gives whether the view is on its way to the farm."""
        menu = _menu()
        button = next((each for each in menu.animalsToPurchase if each.hoverText == species), None)
        if button is None:
            return False
        menu.Scroll(-menu.scrollRows)
        for _ in range(menu.scrollRows):
            if not button.visible:
                menu.Scroll(1)
        click(menu, button)
        return menu.onFarm

    def shows_farm(self) -> bool:
        return viewing.is_viewing() and viewing.is_steady()

    def price(self) -> int:
        return _menu().priceOfAnimal

    def settle(self, home: Tile) -> str | None:
        """Choose the home and a name that no animal has, which pays. Gives the name, or None if the home is refused."""
        menu = _menu()
        viewing.click_tile(menu, home)
        for attempt in range(NAMES_TRIED):
            if not menu.namingAnimal:
                return None
            menu.textBox.Text = f"{Dialogue.randomName()}{attempt or ''}"
            name = menu.textBox.Text
            menu.textBoxEnter(menu.textBox)
            if not menu.namingAnimal:
                return name
        return None

    def close(self) -> None:
        if (menu := opened(PurchaseAnimalsMenu)) is not None:
            handler_of(menu).close(menu)

    def appraise(self, animal: Animal) -> Stock:
        own = location_named(animal.location).animals[animal.id]
        return Stock(animal, own.getSellPrice(), (animal.species, own.displayType, animal.species.split()[-1]))

    def shop_name(self, species: str) -> str:
        """In the game's language. A Brown Chicken is sold under the entry of the white one."""
        table = Game1.farmAnimalData
        for key in table.Keys:
            others = (each for group in table[key].AlternatePurchaseTypes or () for each in group.AnimalIds)
            if (shown := table[key].ShopDisplayName) and (key == species or species in others):
                return TokenParser.ParseText(shown) or species
        return species

    def is_on_screen(self, animal: Animal) -> bool:
        menu = opened(AnimalQueryMenu)
        return menu is not None and menu.animal.myID.Value == animal.id

    def sell_on_screen(self) -> None:
        """Sell, confirm, and leave the menu whatever came of it."""
        if (menu := opened(AnimalQueryMenu)) is not None:
            click(menu, menu.sellButton)
            if menu.confirmingSell and menu.yesButton is not None:
                click(menu, menu.yesButton)
        self.leave_animal()

    def leave_animal(self) -> None:
        if opened(AnimalQueryMenu) is not None:
            Game1.exitActiveMenu()
