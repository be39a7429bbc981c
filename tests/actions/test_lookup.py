"""Looking things up."""

import json


def facts(sandbox, query):
    reply = sandbox.act("lookup", query=query)
    assert reply.status == "done", reply
    assert len(reply.message.encode()) < 1024
    assert len(json.dumps(reply.data, ensure_ascii=False, separators=(",", ":")).encode()) < 1024
    return reply.data


def test_an_item_tells_its_worth_its_takers_and_where_ours_are(sandbox):
    sandbox.control("unlock_bundles")
    sandbox.control("give", item="Parsnip", count=2)
    sandbox.control("chest", x=12, y=22, items={"Parsnip": 7}, location="Farm")
    parsnip = facts(sandbox, "parsnips")
    assert (parsnip["price"], parsnip["grown_from"]) == (
        35,
        {"seed": "Parsnip Seeds", "seasons": ["spring"], "days": 4},
    )
    assert list(parsnip["owned"].values()) == [7, 2]
    assert parsnip["wanted_by"][0] == "the Spring Crops bundle"
    assert facts(sandbox, "Quartz")["wanted_by"][-1] == "the museum"
    assert "Leah" in facts(sandbox, "Salad")["loved_by"]


def test_every_way_to_get_a_thing_is_told(real_save):
    game = real_save("save_quests")
    assert facts(game, "Parsnip Seeds")["sold_by"][:2] == [
        {"shop": "SeedShop", "location": "SeedShop", "price": 20},
        {"shop": "Joja", "location": "JojaMart", "price": 25},
    ]
    assert "SeedShop" not in [each["shop"] for each in facts(game, "Melon Seeds").get("sold_by", [])]
    furnace = {"machine": "Furnace", "input": "Copper Ore", "count": 5, "fuel": {"Coal": 1}}
    heavy = {"machine": "Heavy Furnace", "input": "Copper Ore", "count": 25, "fuel": {"Coal": 3}}
    assert facts(game, "Copper Bar")["made_in"] == [furnace, heavy]
    assert facts(game, "Copper Ore")["mined"]["levels"] == [2, 39]
    assert {"location": "Town", "seasons": ["spring"]} in facts(game, "Daffodil")["forage"]
    catfish = {"location": "Town", "seasons": ["spring", "fall"], "hours": [[600, 2400]], "weather": "rainy"}
    assert catfish in facts(game, "Catfish")["caught"]
    recipe = facts(game, "Transmute (Fe)")["recipe"]
    assert (recipe["ingredients"], recipe["known"], recipe["learn"]) == ({"Copper Bar": 3}, False, "at Mining level 4")
    assert "Brown Chicken" in facts(game, "(O)180")["animals"]
    assert facts(game, "Stone")["id"] == "(O)390"


def test_a_villager_a_monster_a_building_a_place_and_the_farmer(sandbox):
    sandbox.control("friendship", name="Leah", points=520)
    sandbox.control("give", item="Salad")
    leah = facts(sandbox, "Leah")
    assert (leah["hearts"], leah["birthday"], leah["gifts_left"], leah["carried"]) == (2, "winter 23", 2, ["Salad"])
    assert "Salad" in leah["loves"] and leah["location"] == "LeahHouse" and leah["schedule"]
    assert facts(sandbox, "Grub")["levels"] == [[15, 29]]
    assert facts(sandbox, "Coop")["materials"] == {"Wood": 300, "Stone": 100}
    assert facts(sandbox, "Chicken")["price"] == 800
    assert facts(sandbox, "SeedShop")["hours"][0] == 900
    assert "Sardine" in facts(sandbox, "Beach")["fish"] and "Tuna" not in facts(sandbox, "Beach")["fish"]
    sandbox.write("Game1.player.miningLevel.Value", 3)
    assert facts(sandbox, "skills")["skills"]["mining"] == 3


def test_modded_content_is_found_by_its_translated_name_and_long_lists_are_cut(sandbox):
    fruit = {"Name": "Moon Fruit", "DisplayName": "月果", "Category": -79, "Price": 90}
    stall = {"Items": [{"ItemId": "(O)Mod.Moon", "Price": 300}]}
    sandbox.control("data", table="Objects", entries={"Mod.Moon": fruit})
    sandbox.control("data", table="Shops", entries={f"Mod.月亮的商店{number}": stall for number in range(60)})
    found = facts(sandbox, "月果")
    assert (found["id"], found["price"], found["sold_by"][0]["price"]) == ("(O)Mod.Moon", 90, 300)
    assert "more." in sandbox.act("lookup", query="Moon Fruit").message


def test_namesakes_are_listed_and_a_miss_gives_near_names(sandbox):
    sandbox.control("data", table="Objects", entries={"Mod.Grub": {"Name": "Grub", "Price": 3}})
    assert facts(sandbox, "Grub")["also"] == ["(O)Mod.Grub"]
    sandbox.control("unlock_bundles")
    sandbox.control("data", table="Objects", entries={"710": {"Name": "Crab Pot"}})
    assert facts(sandbox, "Crab Pot")["also"] == ["bundle:Crab Pot Bundle"]
    assert facts(sandbox, "bundle:Crab Pot Bundle")["slots_left"] == 5
    assert facts(sandbox, "item:Grub")["price"] == 3
    assert sandbox.act("lookup", query="Parsnp").data["closest"] == ["Parsnip"]
    assert sandbox.act("lookup", query="(O)nothing").status == "refused"
