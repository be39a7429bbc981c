import json

import pytest

from wheatstook.model import names, stacks
from wheatstook.model.items import Item
from wheatstook.model.outcome import Refusal

BAG = [
    Item(0, "(O)348", "Blueberry Wine", "蓝莓果酒", 5, flavour="258"),
    Item(1, "(O)348", "Starfruit Wine", "杨桃果酒", 5, flavour="268"),
    Item(2, "(O)176", "Egg", "蛋", 2),
    Item(3, "(O)180", "Egg", "蛋", 1),
    Item(4, "(O)499", "Ancient Seeds", "上古种子"),
    Item(5, "(O)114", "Ancient Seed", "古代种子"),
    Item(6, "(O)24", "Parsnip", "防风草", 2, quality=2),
    Item(7, "(O)24", "Parsnip", "防风草", 3),
    Item(8, "(O)20", "Leek", "韭葱", 2, quality=4),
    Item(9, "(O)Mod_Rose", "Rose (Gold)", "金玫瑰"),
]


@pytest.mark.parametrize(
    ("typed", "quality", "slots"),
    [
        ("Blueberry Wine", None, [0]),
        ("杨桃果酒", None, [1]),
        ("eggs", None, [2, 3]),
        ("(O)180", None, [3]),
        ("ancient seed", None, [5]),
        ("Ancient Seeds", None, [4]),
        ("Parsnip", None, [6, 7]),
        ("Parsnip", "normal", [7]),
        ("Parsnip (Gold)", None, [6]),
        ("Rose (Gold)", None, [9]),
    ],
)
def test_a_name_means_only_its_own_stacks(typed, quality, slots):
    assert [item.slot for item in stacks.named(typed, BAG, "item", quality)] == slots


@pytest.mark.parametrize(
    ("typed", "quality", "hint"),
    [("Wine", None, "Blueberry Wine, Starfruit Wine"), ("Leek", "gold", "2 Leek (iridium)")],
)
def test_a_miss_says_what_there_is(typed, quality, hint):
    with pytest.raises(Refusal) as refusal:
        stacks.named(typed, BAG, "item", quality)
    assert hint in refusal.value.hint


def test_a_listing_tells_qualities_and_namesakes_apart():
    assert stacks.listed(BAG[2:4] + BAG[6:9]) == "2 Egg [(O)176], 1 Egg [(O)180], 5 Parsnip (2 gold), 2 Leek (iridium)"
    assert stacks.listed(BAG, 1) == "5 Blueberry Wine and more"


def real_table(public_data, name):
    table = json.loads((public_data / "content" / "Data" / f"{name}.json").read_text("utf-8-sig"))
    return table.get("content", table)


def test_every_real_item_answers_to_its_name_and_id_alone(public_data):
    rows = real_table(public_data, "Objects")
    everything = [Item(0, f"(O){key}", row["Name"], row["Name"]) for key, row in rows.items()]
    assert len(everything) > 800
    for item in everything:
        assert {each.name for each in stacks.named(item.name, everything, "item")} == {item.name}
    for item in everything[::10]:
        assert stacks.named(item.id, everything, "item") == [item]


def test_every_real_recipe_answers_to_its_name_alone(public_data):
    recipes = list(real_table(public_data, "CraftingRecipes"))
    assert len(recipes) > 100
    for name in recipes:
        for typed in (name, name.lower().replace(" ", "_")):
            assert names.find_all(typed, recipes, lambda each: (each,), "recipe") == [name]
