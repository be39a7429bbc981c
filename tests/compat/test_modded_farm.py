"""A game with other mods installed, and content that the mod's code never names."""

import json

import pytest

from tests.wire.sender import Sender, Wire
from wheatstook.sandbox import Sandbox

MODS = {
    "Farming/Moonlight": ("Invented.Moonlight", "Moonlight Farming", None),
    "Automate": ("pathoschild.automate", "Automate", {"ConnectorNames": ["wood floor"]}),
    "Tractor": ("Pathoschild.TractorMod", "Tractor Mod", None),
    "[购物]Joja": ("ofts.jojaExp", "Joja Express", None),
    "Dormant": ("Invented.Dormant", "Dormant", None),
    ".Disabled": ("Invented.Disabled", "Disabled", None),
}
CONTENT = {
    "Objects": {
        "Moon.Seeds": {"Name": "Moonmelon Seeds", "Type": "Seeds", "Category": -74, "Price": 5},
        "Moon.Melon": {"Name": "Moonmelon", "DisplayName": "月亮瓜", "Type": "Basic", "Category": -79, "Price": 90},
        "Moon.Sapling": {"Name": "Glowberry Sapling", "Type": "Basic", "Category": -74},
        "Moon.Berry": {"Name": "Glowberry", "Type": "Basic", "Category": -79, "Price": 20},
        "Moon.Juice": {"Name": "Moon Juice", "Type": "Basic", "Category": -26, "Price": 300},
    },
    "BigCraftables": {
        "163": {"Name": "Cask"},
        "Moon.Press": {"Name": "Moon Press"},
        "Moon.Shrub": {"Name": "Star Shrub", "DisplayName": "星星灌木"},
        "Moon.Obelisk": {"Name": "Moon Obelisk"},
    },
    "Crops": {"Moon.Seeds": {"Seasons": ["Spring"], "DaysInPhase": [2, 3], "HarvestItemId": "Moon.Melon"}},
    "Machines": {
        "(BC)Moon.Press": {
            "OutputRules": [
                {
                    "Triggers": [{"RequiredItemId": "(O)Moon.Melon"}],
                    "OutputItem": [{"ItemId": "(O)Moon.Juice"}],
                    "MinutesUntilReady": 600,
                }
            ]
        }
    },
    "Shops": {"Moon.Stall": {"Items": [{"ItemId": "(O)Moon.Seeds", "Price": 33}]}},
}


@pytest.fixture(scope="module")
def modded_game(tmp_path_factory):
    mods = tmp_path_factory.mktemp("Mods")
    for folder, (unique_id, name, config) in MODS.items():
        (mods / folder).mkdir(parents=True)
        manifest = {"UniqueID": unique_id, "Name": name, "Version": "1.0.0", "EntryDll": "Mod.dll"}
        (mods / folder / "manifest.json").write_text(json.dumps(manifest))
        if config:
            (mods / folder / "config.json").write_text(json.dumps(config))
    config = {"enable_auto_compat": True, "compat_overrides": {"invented.dormant": False, "Invented.Absent": True}}
    with Sandbox(empty=True, mods=mods, config=config | {"chunk_size": 11}) as sandbox:
        yield sandbox


@pytest.fixture
def farm(modded_game):
    save_rules(modded_game)
    modded_game.reset()
    for table, entries in CONTENT.items():
        modded_game.control("data", table=table, entries=entries)
    modded_game.control("warp", x=10, y=20)
    return modded_game


@pytest.fixture
def send(farm):
    with Wire(farm) as wire:
        yield lambda name, /, **params: Sender(wire, name)(**params) | {"state": wire.state}


def save_rules(sandbox, *rules):
    text = json.dumps([{"Mod": "invented.moonlight"} | rule for rule in rules], indent=1)
    (sandbox.home / "CompatRules.json").write_text(text)
    sandbox.step(21)


def by_tile(entries):
    return {(entry["x"], entry["y"]): entry for entry in entries}


def test_a_modded_crop_and_bush_are_named_and_harvested_without_a_rule(farm, send):
    farm.control("soil", x=11, y=20, seed="Moon.Seeds", ripe=True)
    farm.control("soil", x=12, y=20, seed="Moon.Seeds", days=1)
    farm.control("put", item="Garden Pot", x=13, y=23)
    for x in (10, 13):
        farm.control("custom_bush", x=x, y=23, sapling="(O)Moon.Sapling", produce="(O)Moon.Berry")
    tiles = by_tile(send("GET /surroundings")["tiles"])
    assert [(tiles[x, 20]["crop"], tiles[x, 20]["harvestable"]) for x in (11, 12)] == [
        ("月亮瓜", True),
        ("月亮瓜", False),
    ]
    assert (tiles[10, 23]["bush"], tiles[10, 23]["harvestable"]) == ("Glowberry Sapling", True)
    assert by_tile(send("stop")["state"]["surroundings"]["nearbyTerrainFeatures"])[12, 20]["daysUntilHarvest"] == 4

    assert farm.act("harvest").status == "done"
    assert {"Moonmelon": 1, "Glowberry": 2}.items() <= farm.control("inventory").items()


def test_a_modded_machine_shows_its_contents_and_what_automate_feeds(farm, send):
    for x, y in ((10, 21), (14, 20), (14, 24)):
        farm.control("put", item="(BC)Moon.Press", x=x, y=y)
    farm.control("put", item="Chest", x=11, y=22)
    farm.control("put", item="floor", x=12, y=21, width=2)
    farm.control("give", item="Moon.Melon")
    farm.act("select_item", name="月亮瓜")
    farm.act("interact")
    machines = by_tile(send("GET /machines")["machines"])
    loaded = machines[10, 21]
    assert (loaded["machine"], loaded["heldObjectId"], loaded["minutesUntilReady"] > 500) == (
        "Moon Press",
        "(O)Moon.Juice",
        True,
    )
    assert (loaded["automated"], loaded["connectedChests"], loaded["viaConnector"]) == (True, ["Chest"], False)
    assert machines[14, 20]["viaConnector"] is True
    assert "automated" not in machines[14, 24]


def test_a_cask_and_a_crystalarium_show_modded_contents_and_real_minutes(farm, send):
    farm.control("cask", x=11, y=20, item="Moon.Juice", days=14, rate=4)
    farm.control("put", item="Crystalarium", x=12, y=20)
    cask, crystalarium = send("GET /machines")["machines"]
    assert (cask["heldObject"], cask["minutesUntilReady"]) == ("Moon Juice", 4 * 1600)
    assert crystalarium["isCrystalarium"] is True


def test_a_modded_greenhouse_shop_and_villager(farm, send):
    farm.control("custom_location", name="Moon_Conservatory", map="Greenhouse", greenhouse=True)
    farm.control("custom_location", name="Moon_Cellar2", map="Greenhouse")
    farm.control("counter", action="OpenShop Moon.Stall", x=8, y=10, location="Moon_Conservatory")
    for name, flags in (("Moon_Cellar2", (False, True)), ("Moon_Conservatory", (True, False))):
        farm.control("warp", location=name, x=10, y=12)
        location = send("GET /state")["location"]
        assert (location["name"], location["isGreenhouse"], location["isCellar"]) == (name, *flags)

    farm.control("custom_villager", name="Selene", x=12, y=12, says="The moon is kind tonight.")
    assert send("GET /state")["npcs"] == [{"name": "Selene", "x": 12, "y": 12}]
    assert "The moon is kind tonight." in farm.act("talk", name="selene").message

    reply = farm.act("shop", op="buy", item="Moonmelon Seeds", count=2, at="Moon_Conservatory")
    assert reply.status == "done", reply
    assert (farm.control("inventory")["Moonmelon Seeds"], farm.control("farmer")["money"]) == (2, 434)


def test_an_object_that_throws_is_one_unknown_entry(farm, send):
    farm.control("scripted_object", x=11, y=20, item="Moon.Shrub", produce="(O)Moon.Berry", throws=True)
    farm.control("put", item="Chest", x=12, y=20)
    tiles = by_tile(send("GET /surroundings")["tiles"])
    assert (tiles[11, 20]["object"], tiles[11, 20]["passable"], tiles[12, 20]["object"]) == ("Unknown", False, "Chest")
    assert [each["name"] for each in send("stop")["state"]["surroundings"]["nearbyObjects"]] == ["Unknown", "Chest"]
    assert "problems" not in send("GET /state", full=1)


def test_tractor_obelisks_backpack_and_stacked_enchantments(farm, send):
    farm.control("tractor", x=12, y=20)
    farm.control("put", item="(BC)Moon.Obelisk", x=40, y=40)
    farm.control("enchant", names=["Swift", "Shaving"])
    farm.read("Game1.player.increaseBackpackSize(36)")
    state = send("GET /state", full=1)
    assert state["compat"] == "Automate (自动化机器), Tractor Mod (拖拉机), Joja Express (Joja网购/快递)"
    assert (state["player"]["enchantments"], state["player"]["backpackCapacity"]) == (["Swift", "Shaving"], 48)
    assert state["teleports"] == [{"x": 40, "y": 40, "name": "Moon Obelisk"}]
    assert (state["mods"]["automationActive"], state["mods"]["bigBackpack"]) == (True, False)
    assert by_tile(send("GET /surroundings")["tiles"])[12, 20]["tractor"] is True
    assert "needs host to summon" in farm.act("tractor", op="summon").message
    active = send("stop")["state"]["activeMods"]
    assert "Moonlight Farming (Invented.Moonlight)" in active
    assert "Disabled" not in str(active)


def test_rules_tag_objects_crops_and_bushes_in_every_view(farm, send):
    farm.control("scripted_object", x=10, y=21, item="Moon.Shrub", produce="(O)Moon.Berry")
    farm.control("soil", x=11, y=20, seed="Moon.Seeds")
    farm.control("custom_bush", x=9, y=20, sapling="(O)Moon.Sapling", produce="(O)Moon.Berry")
    save_rules(
        farm,
        {"Mod": "Invented.Dormant", "Label": "switched off"},
        {"Mod": "Invented.Absent", "Label": "not installed"},
        {"MatchName": "星星", "Label": "shrub", "Processable": True},
        {"MatchIdContains": "moon.", "Label": "lunar", "Category": "moon", "Harvestable": True},
    )
    near = send("stop")["state"]["surroundings"]
    for entries in (
        send("GET /surroundings")["tiles"],
        send("GET /ctx")["grid"],
        send("GET /state", full=1)["chunk"]["tiles"],
        near["nearbyObjects"] + near["nearbyTerrainFeatures"],
    ):
        tagged = {
            tile: (e["compatLabel"], bool(e.get("harvestable")))
            for tile, e in by_tile(entries).items()
            if "category" in e
        }
        assert tagged == {(10, 21): ("shrub", True), (11, 20): ("lunar", False), (9, 20): ("lunar", True)}
    assert near["tileInFront"]["processable"] is send("GET /machines")["machines"][0]["processable"] is True
    assert "[shrub]" in farm.act("get_surroundings").message

    printed = farm.console("wheatstook_compat here")
    assert 'id "(BC)Moon.Shrub", name "Star Shrub"' in printed
    assert "Invented.Dormant is not active" in printed
    assert "rule 3 (line 10) matches." in printed


@pytest.mark.parametrize(
    ("flag", "action", "arguments"),
    [
        ("Harvestable", "harvest", {}),
        ("Harvestable", "clear_target", {"target_type": "crop"}),
        ("Collectible", "gather", {"item": "Star Shrub"}),
        ("Collectible", "clear_target", {"target_type": "forage"}),
    ],
)
def test_a_rule_makes_a_target_without_a_restart(farm, flag, action, arguments):
    farm.control("scripted_object", x=14, y=22, item="Moon.Shrub", produce="(O)Moon.Berry")
    farm.act(action, **arguments)
    assert "Glowberry" not in farm.control("inventory")

    save_rules(farm, {"MatchName": "star shrub", flag: True})
    found = farm.act("find_best_target", target_type="crop" if flag == "Harvestable" else "forage").data
    assert (found["x"], found["y"], found["tool"]) == (14, 22, None)
    reply = farm.act(action, **arguments)
    assert reply.status == "done", reply
    assert farm.control("inventory")["Glowberry"] == 1
    assert farm.act(action, **arguments).status != "done"
    assert [thing["name"] for thing in farm.control("things")] == ["Star Shrub"]


def test_a_broken_rule_file_is_reported_and_the_last_rules_stay(farm, send):
    farm.control("put", item="Chest", x=11, y=20)
    save_rules(farm, {"Harvestabel": True}, {"MatchName": "chest", "Label": "box"})
    farm.log.wait_for(r"rule 1 \(line 2\) is skipped.*Did you mean Harvestable")
    (farm.home / "CompatRules.json").write_text("[{")
    assert "The last good rules (1) stay in use." in farm.console("wheatstook_compat")
    assert by_tile(send("GET /surroundings")["tiles"])[11, 20]["compatLabel"] == "box"


def test_a_key_question_follows_the_players_config(farm):
    question = "which key opens Joja Express?"
    assert farm.act("mods", query=question).message == "Joja Express: open the Joja Express shop: J (the mod's default)"
    (farm.options.mods / "[购物]Joja" / "config.json").write_text('{"Open": "LeftShift + K"}')
    assert farm.act("mods", query=question).data["data"][0]["keychain"] == ["LeftShift", "K"]
    assert "orders arrive later" in farm.act("mods").message
