"""Every way in that can cost gold, an item or a thing, each with a scene in which it would.

A case arranges the scene and gives the call's params. Its limit is what `protect` is then told.
"""

from collections.abc import Callable
from typing import NamedTuple

from tests.wire.cases_adventure import hold
from tests.wire.cases_economy import open_bazaar, open_pierres

FIELD = {"location": "Farm", "area": {"x1": 9, "y1": 21, "x2": 12, "y2": 23}}
"""The farmer stands just north of it, at (10, 20), facing it."""
BEYOND = {"location": "Farm", "area": {"x1": 11, "y1": 21, "x2": 12, "y2": 23}}
"""Not the tile ahead, but those that a wide swing or a blast would reach."""
GOLD = {"gold": 500}
FORTUNE = {"gold": 50_000}
CORNERS = FIELD["area"]


def only(name):
    return {"items": [name]}


class Cost(NamedTuple):
    name: str
    limit: dict
    arrange: Callable

    @property
    def id(self):
        return f"{self.name.replace(' ', '')}-{self.arrange.__name__}-{next(iter(self.limit))}"


COSTS = []


def costs(limit, *names):
    def register(arrange):
        COSTS.extend(Cost(name, limit, arrange) for name in names)
        return arrange

    return register


def ahead(sandbox, item):
    sandbox.control("put", item=item, x=10, y=21)


def select(sandbox, name):
    assert sandbox.act("select_item", name=name).status == "done"


# Tools and hands.


@costs(FIELD, "use_tool", "use_tool_repeat", "POST /tool")
def axe_at_a_tree(sandbox, send):
    sandbox.control("tree", x=10, y=21)
    select(sandbox, "Axe")
    return {}


@costs(FIELD, "use_tool")
def pickaxe_at_a_boulder_half_inside(sandbox, send):
    sandbox.control("clump", x=10, y=20, index=752)
    sandbox.control("warp", x=10, y=19, facing=2)
    return {"name": "Pickaxe"}


@costs(BEYOND, "use_tool")
def scythe_beside_the_area(sandbox, send):
    sandbox.control("put", item="weeds", x=10, y=21, width=2)
    return {"name": "Scythe"}


@costs(BEYOND, "attack")
def sword_beside_the_area(sandbox, send):
    sandbox.control("put", item="weeds", x=11, y=21)
    hold(sandbox, "Iron Edge")
    return {}


@costs(FIELD, "fight")
def monster_among_weeds(sandbox, send):
    sandbox.control("put", item="weeds", x=9, y=21, width=3)
    sandbox.control("give", item="Iron Edge")
    sandbox.control("data", table="Monsters", entries={"Puff": "20/0/0/0/false/0/767 0/0/0/0/0/0/true/1/Puff"})
    sandbox.control("monster", name="Puff", x=10, y=21)
    return {}


@costs({"location": "Farm", "area": {"x1": 10, "y1": 23, "x2": 10, "y2": 23}}, "hold_tool")
def charged_hoe(sandbox, send):
    hold(sandbox, "Copper Hoe")
    return {"ticks": 60}


@costs(BEYOND, "use_bomb", "place_item")
@costs(only("Cherry Bomb"), "use_bomb", "place_item")
def bomb(sandbox, send):
    hold(sandbox, "Cherry Bomb")
    sandbox.control("put", item="stone", x=11, y=22)
    return {"confirm": True} if send.name == "use_bomb" else {}


@costs(FIELD, "interact", "POST /interact", "press_key", "POST /key", "harvest", "cheat_harvest_all")
def ripe_crop(sandbox, send):
    sandbox.control("soil", x=10, y=21, seed="Parsnip Seeds", ripe=True)
    return {"key": "confirm"} if "key" in send.name else {}


@costs(FIELD, "POST /area")
def ripe_crop_in_a_box(sandbox, send):
    return ripe_crop(sandbox, send) | {"op": "harvest", **CORNERS}


@costs(FIELD, "queue")
def queued_harvest(sandbox, send):
    return ripe_crop(sandbox, send) | {"steps": [{"tool": "harvest"}]}


@costs(FIELD, "interact", "plant")
@costs(only("Parsnip Seeds"), "interact", "plant")
def sowing(sandbox, send):
    sandbox.control("soil", x=10, y=21)
    select(sandbox, "Parsnip Seeds")
    return {"seed": "Parsnip Seeds"} if send.name == "plant" else {}


@costs(FIELD, "till")
def tilling(sandbox, send):
    return {"area": CORNERS | {"x2": 10, "y2": 21}}


@costs(FIELD, "clear", "clear_target", "gather", "cheat_clear_debris", "cheat_mine_rocks")
def stone(sandbox, send):
    ahead(sandbox, "stone")
    return {"clear_target": {"target_type": "stone"}, "gather": {"item": "Stone"}}.get(send.name, {})


@costs(FIELD, "collect_product", "cheat_collect_all_forage")
def forage(sandbox, send):
    ahead(sandbox, "Leek")
    return {}


@costs(FIELD, "travel")
def walled_in_by_stones(sandbox, send):
    sandbox.control("put", item="stone", x=9, y=21, width=3, height=3)
    sandbox.control("clear", x=10, y=22, width=1, height=1)
    sandbox.control("warp", x=10, y=22)
    return {"to": "FarmHouse"}


@costs(FIELD, "place", "place_item")
@costs(only("Scarecrow"), "place", "place_item")
def placing(sandbox, send):
    hold(sandbox, "Scarecrow")
    return {"item": "Scarecrow", "x": 10, "y": 21} if send.name == "place" else {}


@costs(FIELD, "place")
def moving_what_is_placed(sandbox, send):
    sandbox.control("put", item="Scarecrow", x=10, y=21)
    return {"item": "Scarecrow", "from_x": 10, "from_y": 21, "x": 10, "y": 18}


# The bag.


@costs(only("Parsnip"), "eat_item", "trash_item", "ship_item", "sell_item")
def parsnips_in_a_slot(sandbox, send):
    sandbox.write("Game1.player.Stamina", 100)
    if send.name == "sell_item":
        open_pierres(sandbox, send)
    return {"slot": sandbox.control("give", item="Parsnip", count=2)}


@costs(only("Parsnip"), "drop_item", "POST /drop", "give_gift")
def parsnip_in_hand(sandbox, send):
    sandbox.control("villager", name="Lewis", location="Farm", tile=(10, 21))
    hold(sandbox, "Parsnip")
    return {}


@costs(only("Parsnip"), "bag")
def discarding(sandbox, send):
    sandbox.control("give", item="Parsnip")
    return {"op": "discard", "items": ["Parsnip"]}


@costs(only("Parsnip"), "talk")
def gift(sandbox, send):
    return parsnip_in_hand(sandbox, send) | {"name": "Lewis", "gift": "Parsnip"}


@costs(only("Parsnip"), "ship")
def shipping_by_name(sandbox, send):
    sandbox.control("give", item="Parsnip")
    return {"items": ["Parsnip"]}


@costs(only("Parsnip"), "ship")
def shipping_all_produce(sandbox, send):
    sandbox.control("give", item="Parsnip")
    return {}


@costs(only("Wine"), "ship")
def shipping_one_flavour(sandbox, send):
    sandbox.control("give", item="Wine", flavour="Melon")
    return {"items": ["Melon Wine"]}


@costs(only("Wood"), "craft", "craft_item")
def crafting(sandbox, send):
    sandbox.control("give", item="Wood", count=50)
    return {"recipe": "Chest"}


@costs(only("Parsnip"), "fight")
def eating_when_hurt(sandbox, send):
    sandbox.control("give", item="Iron Edge")
    sandbox.control("give", item="Parsnip", count=20)
    sandbox.control("monster", x=30, y=14)
    sandbox.write("Game1.player.health", 30)
    return {}


@costs(GOLD, "travel", "descend_mines")
def bus_fare(sandbox, send):
    sandbox.control("repair", what="bus")
    sandbox.control("time", time=1100)
    sandbox.control("give", item="Galaxy Sword")
    sandbox.control("warp", location="BusStop")
    sandbox.write("Game1.player.hasSkullKey", True)
    return {"to": "Desert"} if send.name == "travel" else {"skull_cavern": True, "to_level": 1, "stay": True}


@costs(only("Staircase"), "descend_mines")
def stairs_down(sandbox, send):
    sandbox.control("give", item="Galaxy Sword")
    sandbox.control("give", item="Staircase")
    sandbox.control("warp", location="UndergroundMine1")
    return {"to_level": 2, "staircases": 1, "stay": True}


@costs(only("Parsnip"), "descend_mines")
def eating_in_the_mines(sandbox, send):
    sandbox.control("give", item="Iron Edge")
    sandbox.control("give", item="Parsnip", count=20)
    sandbox.control("warp", location="Mine")
    sandbox.write("Game1.player.health", 30)
    return {"to_level": 1}


@costs(only("Bait"), "fish", "cast_fishing_rod")
def baited_rod(sandbox, send):
    sandbox.control("data", table="Waters", entries={"Farm": ["142"]})
    hold(sandbox, "Fiberglass Rod")
    slot = sandbox.control("give", item="Bait", count=5)
    sandbox.read(f"Game1.player.CurrentTool.attach(Game1.player.Items[{slot}])")
    sandbox.control("take", item="Bait")
    sandbox.control("warp", x=27, y=29, facing=2)
    return {"count": 1} if send.name == "fish" else {}


# Chests and machines.


@costs(FIELD, "chest")
def taking_from_a_chest(sandbox, send):
    sandbox.control("chest", x=10, y=21, items={"Diamond": 1})
    return {"op": "fetch", "items": ["Diamond"]}


@costs(FIELD, "chest")
def storing_in_a_chest(sandbox, send):
    sandbox.control("chest", x=10, y=21)
    return {"op": "store", "items": ["Parsnip Seeds"]}


@costs(FIELD, "craft")
@costs(only("Wood"), "craft")
def crafting_from_a_chest(sandbox, send):
    sandbox.control("chest", x=10, y=21, items={"Wood": 50})
    return {"recipe": "Chest"}


@costs(FIELD, "tend_machines", "interact")
@costs(only("Copper Ore"), "tend_machines", "interact")
@costs(only("Coal"), "tend_machines", "interact")
def loading_a_furnace(sandbox, send):
    ahead(sandbox, "Furnace")
    sandbox.control("give", item="Coal")
    sandbox.control("give", item="Copper Ore", count=5)
    select(sandbox, "Copper Ore")
    return {"load": ["Copper Ore"]} if send.name == "tend_machines" else {}


@costs(FIELD, "tend_machines", "collect_product", "interact")
def emptying_a_kiln(sandbox, send):
    ahead(sandbox, "Charcoal Kiln")
    sandbox.control("give", item="Wood", count=10)
    sandbox.act("tend_machines", load=["Wood"])
    sandbox.read("Game1.getFarm().objects[10, 21].minutesElapsed(30)")
    return {}


# Shops, questions and fares.


@costs(GOLD, "shop")
def buying(sandbox, send):
    sandbox.control("warp", location="SeedShop")
    return {"op": "buy", "item": "Kale Seeds"}


@costs(only("Parsnip"), "shop")
def selling(sandbox, send):
    sandbox.control("give", item="Parsnip")
    sandbox.control("warp", location="SeedShop")
    return {"op": "sell", "item": "Parsnip"}


def rich_in(sandbox, shop):
    sandbox.control("time", time=1000)
    sandbox.control("warp", location=shop)
    sandbox.write("Game1.player.Money", 50_000)


@costs(FORTUNE, "shop")
def buying_a_hen(sandbox, send):
    sandbox.control("animal_house", type="Coop", x=20, y=20, animals=[])
    rich_in(sandbox, "AnimalShop")
    return {"op": "buy", "item": "Chicken"}


@costs(FORTUNE, "shop")
def buying_a_backpack(sandbox, send):
    rich_in(sandbox, "SeedShop")
    return {"op": "buy", "item": "Backpack"}


@costs(FORTUNE, "shop")
def joining_joja(sandbox, send):
    sandbox.control("joja")
    rich_in(sandbox, "JojaMart")
    return {"op": "buy", "item": "Joja Membership"}


@costs(FORTUNE, "shop")
@costs(only("Geode"), "shop")
def breaking_a_geode(sandbox, send):
    sandbox.read('Game1.player.mailReceived.Add("geodeFound")')
    sandbox.control("give", item="Geode")
    rich_in(sandbox, "Blacksmith")
    return {"op": "break"}


@costs(FORTUNE, "build")
@costs(only("Stone"), "build")
@costs(FIELD, "build")
def ordering_a_well(sandbox, send):
    sandbox.control("soil", x=10, y=21)
    sandbox.control("give", item="Stone", count=75)
    rich_in(sandbox, "ScienceHouse")
    return {"building": "Well", "x": 10, "y": 21}


@costs(FORTUNE, "build")
def enlarging_the_house(sandbox, send):
    sandbox.control("give", item="Wood", count=450)
    rich_in(sandbox, "ScienceHouse")
    return {"building": "House"}


@costs(GOLD, "buy_item", "buy_row", "POST /buy")
def buying_in_an_open_shop(sandbox, send):
    open_pierres(sandbox, send)
    return {"item_name": "Potato"} if send.name == "buy_item" else {"index": 1}


@costs(only("Wood"), "buy_row", "POST /buy")
def bartering(sandbox, send):
    open_bazaar(sandbox, send)
    sandbox.control("give", item="Wood", count=10)
    return {"index": 1}


@costs(GOLD, "menu", "POST /dialogue")
def question_with_a_price(sandbox, send):
    sandbox.control("repair", what="bus")
    sandbox.control("time", time=1000)
    sandbox.control("villager", name="Pam", location="BusStop", tile=(21, 10))
    sandbox.control("warp", location="BusStop", x=17, y=12, facing=0)
    sandbox.act("interact")
    sandbox.step(120)
    return {"option": 0} if send.name == "menu" else {"choice": 0}


@costs(only("Wood"), "menu", "POST /dialogue")
def question_that_takes_an_item(sandbox, send):
    sandbox.control("give", item="Wood", count=300)
    text = "Use 300 pieces of wood to mend the bridge?"
    sandbox.control("question", text=text, options=["Yes", "No"], takes="(O)388")
    sandbox.step(120)
    return {"option": 0} if send.name == "menu" else {"choice": 0}


# Animals.


@costs(FIELD, "milk_animal", "shear_animal", "collect_product")
def animal_ahead(sandbox, send):
    species, tool = ("Sheep", "Shears") if send.name == "shear_animal" else ("White Cow", "Milk Pail")
    sandbox.control("animal_house", type="Barn", x=52, y=16, animals=[species])
    sandbox.control("tether", id=1, x=10, y=21)
    sandbox.control("give", item=tool)
    return {}


@costs({"location": "Coop"}, "tend_animals")
@costs(only("Hay"), "tend_animals")
def hen_house(sandbox, send):
    sandbox.control("animal_house", type="Coop", x=14, y=16, animals=["White Chicken"])
    sandbox.control("give", item="Hay", count=4)
    return {}


# Cheats.


@costs(GOLD, "cheat_set_money")
def less_money(sandbox, send):
    return {"amount": 499}


@costs(only("Gold Axe"), "cheat_upgrade_tool", "cheat_upgrade_all_tools")
def downgrading(sandbox, send):
    sandbox.control("take", item="Axe")
    sandbox.control("give", item="Gold Axe")
    return {"level": 1, **({"tool": "Axe"} if send.name == "cheat_upgrade_tool" else {})}


@costs(FIELD, "cheat_set_season")
def new_season(sandbox, send):
    ahead(sandbox, "Leek")
    return {"season": "summer"}


@costs(FIELD, "cheat_cut_trees", "cheat_clear_tiles")
def tree(sandbox, send):
    sandbox.control("tree", x=10, y=21)
    return {"tiles": "10,21"} if send.name == "cheat_clear_tiles" else {}


@costs(FIELD, "cheat_dig_artifacts")
def artifact_spot(sandbox, send):
    ahead(sandbox, "Artifact Spot")
    return {}


@costs({"location": "here"}, "cheat_instant_mine")
def mine_level(sandbox, send):
    sandbox.act("cheat_mine_warp", level=2)
    return {}


@costs(FIELD, "cheat_plant_seeds", "cheat_fertilize_all", "cheat_grow_crops")
def soil(sandbox, send):
    sandbox.control("soil", x=10, y=21)
    sandbox.control("soil", x=11, y=21, seed="Parsnip Seeds")
    return {"seed_id": "472"} if send.name == "cheat_plant_seeds" else {}


@costs(FIELD, "cheat_hoe_all", "cheat_hoe_tiles", "cheat_hoe_custom_pattern", "cheat_till_pattern")
def bare_ground(sandbox, send):
    return {
        "cheat_hoe_all": {"radius": 2},
        "cheat_hoe_tiles": {"tiles": "10,21"},
        "cheat_hoe_custom_pattern": {"offsets": "0,1;0,-1"},
        "cheat_till_pattern": {"pattern": "filled_square", "size": 2},
    }[send.name]


# Bundles, the museum and quests.


@costs(only("Leek"), "donate")
def leek_for_a_bundle(sandbox, send):
    sandbox.control("unlock_bundles")
    sandbox.control("give", item="Leek")
    sandbox.control("warp", location="CommunityCenter", x=14, y=25)
    return {}


@costs(only("Quartz"), "donate")
def quartz_for_the_museum(sandbox, send):
    sandbox.control("give", item="Quartz")
    sandbox.control("warp", location="ArchaeologyHouse", x=3, y=11)
    return {}


@costs({"gold": 3000}, "donate")
def gold_for_the_vault(sandbox, send):
    sandbox.control("unlock_bundles")
    sandbox.control("fill_bundles", bundles=[13, 14, 15, 16])
    sandbox.write("Game1.player.Money", 3000)
    sandbox.control("warp", location="CommunityCenter", x=55, y=8)
    return {"to": "vault"}


@costs(only("Leek"), "quests")
def leek_for_a_quest(sandbox, send):
    sandbox.control("data", table="Quests", entries={"leek": {"Title": "Leek", "People": ["Lewis"], "Item": "(O)20"}})
    sandbox.control("quest", id="leek")
    sandbox.control("give", item="Leek")
    sandbox.control("villager", name="Lewis", location="Farm", tile=(10, 21))
    return {"do": "deliver"}


HARMLESS = {
    "They only talk, remember, wait or switch something": """chat send_ingame read_ingame emote memory react mods stop
        pass_time auto_confirm protect routine cheat_mode_enable cheat_mode_disable /stop /chat /chat/push /emote
        /memory /react /autoconfirm /profession""",
    "They only choose what to hold or where to look": """select_item switch_tool equip_weapon face_direction /face
        /select""",
    "They move the farmer, and cut litter only by the step that the case of travel tries": """move_to follow enter_door
        greet ride_horse dismount tractor sleep wake_up warp cheat_warp cheat_mine_warp /move /follow /talk /sleep
        /awake /tractor /warp""",
    "They only tend, open or receive": "water pet_animal read_mail open_shop_menu reel_fish",
    "They only give, or change the farmer or the clock": """cheat_time_freeze cheat_infinite_energy cheat_time_set
        cheat_add_item cheat_spawn_ores cheat_water_all cheat_set_energy cheat_set_health cheat_add_experience
        cheat_unlock_recipes cheat_upgrade_backpack cheat_unlock_all cheat_set_friendship cheat_max_all_friendships
        cheat_give_gift cheat_pet_all_animals cheat_complete_quest""",
}
"""By the reason. Whatever only reads is harmless too."""
