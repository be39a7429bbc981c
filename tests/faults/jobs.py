"""One of each kind of job: how to arrange it, how to tell that it was done, and what it must conserve."""

from collections.abc import Callable
from typing import NamedTuple

FIELD = {"x": 47, "y": 13, "width": 3, "height": 2}
AREA = {"x1": 47, "y1": 13, "x2": 49, "y2": 14}


class Job(NamedTuple):
    arguments: dict
    arrange: Callable
    is_done: Callable
    conserved: Callable = lambda sandbox: None


def bag(sandbox, name):
    return sandbox.control("inventory").get(name, 0)


def field(sandbox, key):
    return sum(bool(thing[key]) for thing in sandbox.control("things", location="Farm", **FIELD))


def shipped(sandbox, name):
    return sum(part.get(name, 0) for part in sandbox.control("shipped").values())


def farmer(sandbox, key):
    return sandbox.control("farmer")[key]


def stock(sandbox, **items):
    for name, count in items.items():
        sandbox.control("give", item=name.replace("_", " "), count=count)


def arrange_water(sandbox):
    sandbox.control("soil", seed="Parsnip Seeds", **FIELD)
    sandbox.control("give", item="Steel Watering Can", slot=2)


def arrange_chest(sandbox):
    sandbox.control("chest", x=48, y=11, items={"Stone": 5})
    stock(sandbox, Wood=30, Clay=4, Coal=2)


def in_bag_and_chest(sandbox):
    chest = sandbox.control("chest_contents", x=48, y=11, location="Farm")
    return [bag(sandbox, name) + chest.get(name, 0) for name in ("Wood", "Clay", "Coal")]


def arrange_machines(sandbox):
    sandbox.control("put", item="Charcoal Kiln", x=47, y=11, width=3)
    stock(sandbox, Wood=30)


def loaded_kilns(sandbox):
    return sum(bool(sandbox.read(f"Game1.getFarm().objects[{x}, 11].heldObject")) for x in (47, 48, 49))


def arrange_gift(sandbox):
    sandbox.control("villager", name="Leah", location="Farm", tile=[48, 12])
    stock(sandbox, Salad=2)


def arrange_fight(sandbox):
    stock(sandbox, Iron_Edge=1)
    sandbox.control("monster", x=48, y=16)


def arrange_mines(sandbox):
    stock(sandbox, Galaxy_Sword=1)
    sandbox.control("warp", location="Mine", x=23, y=11)


def arrange_fishing(sandbox):
    stock(sandbox, Bamboo_Pole=1)
    sandbox.control("warp", location="Mountain")


def arrange_building(sandbox):
    stock(sandbox, Stone=75)
    sandbox.write("Game1.player.Money", 1000)
    sandbox.control("time", time=1000)
    sandbox.control("warp", location="ScienceHouse", x=8, y=20)


def wells(sandbox):
    return sum(building["type"] == "Well" for building in sandbox.control("buildings"))


def arrange_donate(sandbox):
    sandbox.control("unlock_bundles")
    stock(sandbox, Wild_Horseradish=2, Daffodil=2, Leek=2, Dandelion=2)
    sandbox.control("warp", location="CommunityCenter", x=14, y=25)


def leeks_kept_and_given(sandbox):
    return bag(sandbox, "Leek") + sandbox.read("Game1.netWorldState.Value.Bundles[13][2]")


def arrange_quests(sandbox):
    sandbox.control("data", table="Quests", entries={"leek": {"Title": "Leek", "People": ["Lewis"], "Item": "(O)20"}})
    sandbox.control("quest", id="leek")
    stock(sandbox, Leek=1)
    sandbox.control("villager", name="Lewis", location="Farm", tile=(48, 14))


JOBS = {
    "donate": Job({}, arrange_donate, lambda sandbox: sandbox.control("bundles")["finished"], leeks_kept_and_given),
    "quests": Job({"do": "deliver"}, arrange_quests, lambda sandbox: not bag(sandbox, "Leek")),
    "move_to": Job({"x": 40, "y": 20}, lambda s: None, lambda s: (farmer(s, "x"), farmer(s, "y")) == (40, 20)),
    "travel": Job({"to": "Town"}, lambda s: None, lambda s: farmer(s, "location") == "Town"),
    "clear": Job({"area": AREA}, lambda s: s.control("put", item="stone", **FIELD), lambda s: field(s, "name") == 0),
    "till": Job({"area": AREA}, lambda s: None, lambda s: field(s, "name") == 6),
    "plant": Job(
        {"seed": "Parsnip"},
        lambda s: s.control("soil", **FIELD),
        lambda s: field(s, "crop") == 6,
        lambda s: field(s, "crop") + bag(s, "Parsnip Seeds"),
    ),
    "water": Job({}, arrange_water, lambda s: field(s, "watered") == 6),
    "harvest": Job(
        {},
        lambda s: s.control("soil", seed="Parsnip Seeds", ripe=True, **FIELD),
        lambda s: bag(s, "Parsnip") == 6,
        lambda s: field(s, "crop") + bag(s, "Parsnip"),
    ),
    "gather": Job(
        {"item": "Wood", "amount": 8}, lambda s: s.control("tree", x=48, y=14), lambda s: bag(s, "Wood") >= 8
    ),
    "ship": Job(
        {"keep": 2},
        lambda s: stock(s, Parsnip=9),
        lambda s: shipped(s, "Parsnip") == 7,
        lambda s: shipped(s, "Parsnip") + bag(s, "Parsnip"),
    ),
    "eat_item": Job({"item": "Salad"}, lambda s: stock(s, Salad=2), lambda s: bag(s, "Salad") == 1),
    "shop": Job(
        {"op": "buy", "item": "Potato Seeds", "count": 8},
        lambda s: (s.control("time", time=1000), s.control("warp", location="SeedShop", x=4, y=20)),
        lambda s: bag(s, "Potato Seeds") == 8,
        lambda s: farmer(s, "money") + 50 * bag(s, "Potato Seeds"),
    ),
    "build": Job(
        {"building": "Well", "x": 20, "y": 20},
        arrange_building,
        lambda s: wells(s) == 1,
        lambda s: bag(s, "Stone") + 75 * wells(s),
    ),
    "chest": Job({"op": "store"}, arrange_chest, lambda s: bag(s, "Wood") == 0, in_bag_and_chest),
    "craft": Job(
        {"recipe": "Chest", "count": 4},
        lambda s: stock(s, Wood=200),
        lambda s: bag(s, "Chest") == 4,
        lambda s: bag(s, "Wood") + 50 * bag(s, "Chest"),
    ),
    "place": Job(
        {"item": "Wood Path", **FIELD},
        lambda s: stock(s, Wood_Path=6),
        lambda s: field(s, "name") == 6,
        lambda s: field(s, "name") + bag(s, "Wood Path"),
    ),
    "tend_machines": Job({"load": ["Wood"]}, arrange_machines, lambda s: loaded_kilns(s) == 3),
    "tend_animals": Job(
        {},
        lambda s: (s.control("animal_house", type="Coop", x=50, y=14, animals=["White Chicken"] * 2), stock(s, Hay=9)),
        lambda s: all(animal["petted"] for animal in s.control("animals")),
    ),
    "talk": Job({"name": "Leah", "gift": "Salad"}, arrange_gift, lambda s: bag(s, "Salad") == 1),
    "read_mail": Job({}, lambda s: s.control("mail", id="spareWood"), lambda s: bag(s, "Wood") > 0),
    "fish": Job({"count": 1}, arrange_fishing, lambda s: len(s.control("inventory")) > 7),
    "fight": Job({}, arrange_fight, lambda s: s.control("monsters", location="Farm") == []),
    "descend_mines": Job({"to_level": 2, "stay": True}, arrange_mines, lambda s: farmer(s, "deepest") >= 2),
    "sleep": Job({}, lambda s: None, lambda s: farmer(s, "day") == 2),
    "queue": Job(
        {"steps": [{"tool": "till", "arguments": {"area": AREA}}, {"tool": "plant", "arguments": {"seed": "Parsnip"}}]},
        lambda s: None,
        lambda s: field(s, "crop") == 6,
        lambda s: field(s, "crop") + bag(s, "Parsnip Seeds"),
    ),
}
