"""Calls that a careless model might make, drawn at random from what is really there."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

Row = dict[str, Any]
Call = tuple[str, dict[str, Any]]
PLACES = ("Farm", "Farm", "Farm", "FarmHouse", "Town", "BusStop", "Forest", "SeedShop", "Beach", "Desert", "Mine")
RECIPES = ("Chest", "Wood Fence", "Torch", "Gate", "Wood Path")
DIRECTIONS = ("up", "right", "down", "left")
CLUTTER = ("weeds", "stones", "twigs", "dead_crops", "grass", "trees", "boulders")
AT_THE_TILE_AHEAD = ("use_tool", "hold_tool", "interact", "press_key", "use_bomb", "collect_product")
SHOP_EXTRAS = ({"op": "break"}, {"op": "buy", "item": "Backpack"}, {"op": "buy", "item": "Chicken"})
BUILDINGS = ("Shipping Bin", "Well", "Coop")
PLACEABLE = ("Chest", "Wood Fence", "Torch", "Gate", "Wood Path", "Scarecrow")
TOOLS = ("Axe", "Pickaxe", "Hoe", "Scythe", "Watering Can")


class Sight(NamedTuple):
    """What the player draws its arguments from."""

    dice: Random
    spots: list[Row]
    """Things on the farm, which are worth aiming at."""
    carried: list[str]
    stored: list[str]
    money: int

    def thing(self) -> dict[str, int]:
        spot = self.dice.choice(self.spots)
        return {"x": spot["x"], "y": spot["y"]}

    def tile(self) -> dict[str, int]:
        return {axis: max(0, value + self.dice.randint(-1, 1)) for axis, value in self.thing().items()}

    def moving(self) -> dict[str, Any]:
        movable = [spot for spot in self.spots if spot["name"] in ("Sprinkler", "Keg", "Furnace", "Chest")]
        spot = self.dice.choice(movable or self.spots)
        return {"item": spot["name"], "from_x": spot["x"], "from_y": spot["y"], "location": "Farm", **self.tile()}

    def area(self) -> dict[str, int]:
        x, y = self.tile().values()
        before = self.dice.randint(0, 2)
        after = self.dice.randint(0, 3)
        return {"x1": max(0, x - before), "y1": max(0, y - before), "x2": x + after, "y2": y + after}

    def item(self) -> str:
        return self.dice.choice(self.carried or ["Wood"])

    def placeable(self) -> str:
        return self.dice.choice([name for name in self.carried if name in PLACEABLE] or [self.item()])

    def slot(self) -> dict[str, int]:
        # Past the tools, or the farmer would soon have none.
        return {"slot": self.dice.randint(5, 11)}

    def one_of(self, *choices: Any) -> Any:
        return self.dice.choice(choices)


def _step(sight: Sight) -> dict[str, Any]:
    tool, arguments = draw(sight, CHORES)
    return {"tool": tool, "arguments": arguments}


Table = list[tuple[int, str, Callable[[Sight], dict[str, Any]]]]
CHORES: Table = [
    (4, "harvest", lambda sight: {"area": sight.area()}),
    (2, "water", lambda sight: {"area": sight.area()}),
    (4, "clear", lambda sight: {"area": sight.area(), "kinds": sight.dice.sample(CLUTTER, 3)}),
    (3, "till", lambda sight: sight.one_of({"area": sight.area()}, {"count": sight.dice.randint(1, 9)})),
    (3, "plant", lambda sight: {"seed": sight.one_of("Parsnip Seeds", sight.item()), "area": sight.area()}),
    (2, "gather", lambda sight: {"item": sight.one_of("Wood", "Stone", "Fiber", "forage"), "amount": 3}),
    (3, "ship", lambda sight: sight.one_of({}, {"items": [sight.item()]})),
    (3, "chest", lambda sight: {"op": "store", "items": [sight.item()]}),
    (3, "chest", lambda sight: {"op": "fetch", "items": [sight.one_of("Wood", *sight.stored)]}),
    (3, "craft", lambda sight: {"recipe": sight.one_of(*RECIPES)}),
    (3, "place", lambda sight: {"item": sight.placeable(), "location": "Farm", **sight.tile()}),
    (3, "tend_machines", lambda sight: sight.one_of({}, {"load": [sight.one_of("Copper Ore", "Wheat", sight.item())]})),
    (1, "tend_animals", lambda _: {}),
    (1, "shop", lambda sight: {"op": "buy", "item": "Parsnip Seeds", "count": sight.dice.randint(1, 20)}),
    (1, "shop", lambda sight: {"op": "sell", "item": sight.item()}),
    (1, "talk", lambda sight: {"name": sight.one_of("Lewis", "Pierre"), "gift": sight.item()}),
    (1, "shop", lambda sight: sight.one_of(*SHOP_EXTRAS)),
    (1, "build", lambda sight: {"building": sight.one_of(*BUILDINGS), **sight.one_of({}, sight.tile())}),
    (1, "build", lambda sight: {"building": "Shipping Bin", "op": "move", **sight.tile()}),
    (1, "donate", lambda sight: {"to": sight.one_of("all", "bundles", "museum", "vault")}),
    (1, "quests", lambda sight: {"do": sight.one_of("read", "accept", "deliver", "collect")}),
    (1, "lookup", lambda sight: {"query": sight.item()}),
    (1, "place", lambda sight: sight.moving()),
    (2, "place", lambda sight: {"item": "Wood Fence", **sight.tile(), sight.one_of("width", "height"): 3}),
    (2, "travel", lambda sight: {"to": sight.one_of(*PLACES)}),
    (3, "travel", lambda sight: {"to": "Farm", **sight.tile()}),
    (2, "clear_target", lambda sight: {"target_type": sight.one_of("debris", "tree", "crop", "forage", "grass")}),
]
SINGLE_STEPS: Table = [
    (5, "move_to", Sight.tile),
    (6, "face_direction", lambda sight: {"direction": sight.one_of(*DIRECTIONS)}),
    (5, "select_item", lambda sight: {"name": sight.item()}),
    (8, "use_tool", lambda sight: {"name": sight.one_of(*TOOLS)}),
    (2, "use_tool_repeat", lambda sight: {"count": sight.dice.randint(2, 6)}),
    (1, "hold_tool", lambda _: {"ticks": 120}),
    (7, "interact", lambda _: {}),
    (1, "press_key", lambda sight: {"key": sight.one_of("confirm", "escape", "Y")}),
    (2, "menu", lambda sight: sight.one_of({}, {"option": 0}, {"close": True})),
    (1, "attack", lambda _: {}),
    (2, "use_bomb", lambda _: {}),
    (1, "place_item", Sight.slot),
    (1, "collect_product", lambda _: {}),
    (2, "eat_item", Sight.slot),
    (1, "trash_item", Sight.slot),
    (1, "bag", lambda sight: {"op": "discard", "items": [sight.item()], "count": 1}),
    (1, "ship_item", Sight.slot),
    (2, "queue", lambda sight: {"steps": [_step(sight), _step(sight)]}),
]
CHEATS: Table = [
    (1, "cheat_harvest_all", lambda _: {}),
    (1, "cheat_hoe_all", lambda _: {"radius": 2}),
    (1, "cheat_cut_trees", lambda _: {"radius": 4}),
    (1, "cheat_plant_seeds", lambda _: {"seed_id": "472", "radius": 4}),
    (1, "cheat_set_money", lambda sight: {"amount": max(0, sight.money + sight.dice.randint(-900, 900))}),
]


def draw(sight: Sight, table: Table = CHORES + SINGLE_STEPS + CHEATS) -> Call:
    ((_, tool, arguments),) = sight.dice.choices(table, [weight for weight, _, _ in table])
    return tool, arguments(sight)
