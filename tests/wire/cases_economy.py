"""Shops, chests, crafting, machines and animals."""

from tests.wire.case import case


def bag(sandbox):
    return sandbox.control("inventory")


def money(sandbox):
    return sandbox.read("Game1.player.Money")


def open_pierres(sandbox, send):
    sandbox.control("warp", location="SeedShop", x=4, y=19, facing=0)
    send.to("open_shop_menu")()


def open_bazaar(sandbox, send):
    rows = [
        {"ItemId": "(O)72", "Price": 5, "AvailableStock": 2},
        {"ItemId": "(O)709", "TradeItemId": "388", "TradeItemAmount": 10},
        {"ItemId": "(O)216", "Price": 1, "IsRecipe": True},
    ]
    sandbox.control("data", table="Shops", entries={"Bazaar": {"Currency": 4, "Items": rows}})
    sandbox.control("counter", action="OpenShop Bazaar", x=45, y=15)
    sandbox.control("warp", x=45, y=16, facing=0)
    sandbox.write("Game1.player.QiGems", 20)
    send.to("open_shop_menu")()


def facing(sandbox, species):
    sandbox.control("animal_house", type="Barn", x=52, y=16, animals=[species])
    sandbox.control("warp", x=45, y=16, facing=2)
    sandbox.control("tether", id=1, x=45, y=17)


@case("open_shop_menu")
def opens_only_at_a_counter(sandbox, send):
    send.refused()
    open_pierres(sandbox, send)
    assert sandbox.control("farmer")["menu"] == "ShopMenu"


@case("buy_item")
def really_buys(sandbox, send):
    send.refused(item_name="Potato")
    open_pierres(sandbox, send)
    send.refused(item_name="Potato", quantity=11)
    data = send(item_name="potato", quantity=2)
    assert (data["totalCost"], data["playerMoney"]) == (100, 400)
    assert (bag(sandbox)["Potato Seeds"], money(sandbox)) == (2, 400)
    send.refused(item_name="Seeds")
    assert send(item_name="starter")["item"] == "Bean Starter"


@case("buy_row")
def buys_by_position(sandbox, send):
    open_pierres(sandbox, send)
    assert send(index=1)["item"] == "Bean Starter"
    assert bag(sandbox)["Bean Starter"] == 1


@case("sell_item")
def sells_only_what_the_shop_buys(sandbox, send):
    slot = sandbox.control("give", item="Parsnip", count=3)
    send.refused(slot=slot)
    open_pierres(sandbox, send)
    send.refused(slot=0)
    assert send(slot=slot)["earned"] == 105
    assert money(sandbox) == 605
    assert {"Axe", "Parsnip"} & set(bag(sandbox)) == {"Axe"}


@case("GET /menu")
def lists_a_shops_stock(sandbox, send):
    open_pierres(sandbox, send)
    first = send()["menu"]["shop"]["items"][0]
    assert (first["name"], first["price"], first["stock"]) == ("Parsnip Seeds", 20, 2147483647)


@case("POST /buy")
def charges_the_shops_currency_and_lowers_stock(sandbox, send):
    assert "No shop" in send.refused(index=0)["error"]
    open_bazaar(sandbox, send)
    assert "no row" in send.refused(index=3)["error"]
    assert "in stock" in send.refused(index=0, count=3)["error"]
    reply = send(index=0)
    assert (reply["item"], reply["total"], reply["stock"], reply["money"]) == ("Diamond", 5, 2, 20)
    assert (bag(sandbox)["Diamond"], sandbox.read("Game1.player.QiGems"), money(sandbox)) == (1, 15, 500)
    assert send.to("GET /menu")()["menu"]["shop"]["items"][0]["stock"] == 1


@case("POST /buy")
def barters_and_teaches_recipes(sandbox, send):
    open_bazaar(sandbox, send)
    send.refused(index=1)
    sandbox.control("give", item="Wood", count=12)
    send(index=1)
    send(index=2)
    assert (bag(sandbox)["Hardwood"], bag(sandbox)["Wood"], bag(sandbox).get("Bread")) == (1, 2, None)
    assert sandbox.read('Game1.player.cookingRecipes.ContainsKey("Bread")')


@case("POST /buy")
def says_when_the_bag_is_full(sandbox, send):
    open_pierres(sandbox, send)
    sandbox.control("fill_bag")
    assert "no room" in send.refused(index=1)["error"]
    assert money(sandbox) == 500


@case("GET /machines")
def lists_machines_and_chests_but_no_debris(sandbox, send):
    for x, item in enumerate(("stone", "weeds", "Chest", "Crystalarium"), 44):
        sandbox.control("put", item=item, x=x, y=16)
    sandbox.control("put", item="Furnace", x=10, y=16)
    sandbox.control("give", item="Quartz")
    sandbox.act("tend_machines", load=["Quartz"])
    chest, crystalarium = send()["machines"]
    assert chest == {"machine": "Chest", "x": 46, "y": 16, "isChest": True}
    assert (crystalarium["isCrystalarium"], crystalarium["heldObjectId"]) == (True, "(O)80")
    assert crystalarium["minutesUntilReady"] > 0
    assert "readyForHarvest" not in crystalarium


@case("craft_item")
def loses_nothing_to_a_full_bag(sandbox, send):
    assert send.refused(recipe="Chest")["description"] == "50 Wood"
    sandbox.control("give", item="Wood", count=120)
    assert send(recipe="hest")["quantity"] == 1
    sandbox.control("fill_bag")
    send.refused(recipe="Gate")
    assert (bag(sandbox)["Chest"], bag(sandbox)["Wood"]) == (1, 70)


@case("place_item")
def places_only_on_a_free_tile(sandbox, send):
    sandbox.control("warp", x=45, y=16, facing=2)
    slot = sandbox.control("give", item="Chest", count=2)
    assert send(slot=slot)["y"] == 17
    send.refused()
    assert (sandbox.read("Game1.getFarm().objects[45, 17].Name"), bag(sandbox)["Chest"]) == ("Chest", 1)


@case("pet_animal")
def pets_once(sandbox, send):
    send.refused()
    facing(sandbox, "White Cow")
    assert send()["animalType"] == "White Cow"
    assert sandbox.control("animals")[0]["petted"]
    send.refused()
    assert sandbox.control("farmer")["menu"] is None


@case("milk_animal")
def needs_a_pail_and_milk(sandbox, send):
    facing(sandbox, "White Cow")
    send.refused()
    sandbox.control("give", item="Milk Pail")
    send()
    send.refused()
    assert bag(sandbox)["Milk"] == 1


@case("shear_animal")
def shears_once(sandbox, send):
    facing(sandbox, "Sheep")
    sandbox.control("give", item="Shears")
    send()
    send.refused()
    assert bag(sandbox)["Wool"] == 1


@case("collect_product")
def takes_what_is_ahead(sandbox, send):
    sandbox.control("warp", x=45, y=16, facing=2)
    send.refused()
    sandbox.control("put", item="Leek", x=45, y=17)
    send()
    sandbox.control("put", item="Charcoal Kiln", x=45, y=17)
    sandbox.control("give", item="Wood", count=10)
    sandbox.act("tend_machines", load=["Wood"])
    send.refused()
    sandbox.read("Game1.getFarm().objects[45, 17].minutesElapsed(30)")
    send()
    assert (bag(sandbox)["Leek"], bag(sandbox)["Coal"]) == (1, 1)


@case("shop")
def buys_by_name(sandbox, send):
    sandbox.control("warp", location="SeedShop")
    send(op="buy", item="Kale Seeds", count=2)
    assert bag(sandbox)["Kale Seeds"] == 2


@case("chest")
def stores(sandbox, send):
    sandbox.control("chest", x=46, y=15)
    send(op="store", items=["Parsnip Seeds"], count=5)
    assert sandbox.control("chest_contents", x=46, y=15) == {"Parsnip Seeds": 5}


@case("craft")
def crafts_several(sandbox, send):
    sandbox.control("give", item="Wood", count=6)
    send(recipe="Wood Fence", count=3)
    assert bag(sandbox)["Wood Fence"] == 3


@case("place")
def walks_over_and_places(sandbox, send):
    sandbox.control("give", item="Scarecrow")
    send(item="Scarecrow", x=45, y=16)
    assert sandbox.read("Game1.getFarm().objects[45, 16].Name") == "Scarecrow"


@case("tend_machines")
def loads_a_keg(sandbox, send):
    sandbox.control("put", item="Keg", x=45, y=16)
    sandbox.control("give", item="Wheat")
    send(load=["Wheat"])
    assert sandbox.read("Game1.getFarm().objects[45, 16].heldObject.Value.Name") == "Beer"


@case("tend_animals")
def tends_a_hen(sandbox, send):
    sandbox.control("animal_house", type="Coop", x=44, y=16, animals=["White Chicken"])
    send()
    assert bag(sandbox)["Egg"] == 1
    assert sandbox.control("animals")[0]["petted"]


@case("build")
def orders_a_coop(sandbox, send):
    sandbox.control("time", time=1000)
    sandbox.control("warp", location="ScienceHouse")
    sandbox.write("Game1.player.Money", 5000)
    sandbox.control("give", item="Wood", count=300)
    sandbox.control("give", item="Stone", count=100)
    send(building="Coop", x=20, y=20)
    assert [(each["x"], each["y"]) for each in sandbox.control("buildings") if each["type"] == "Coop"] == [(20, 20)]
    assert sandbox.read("Game1.player.Money") == 1000
