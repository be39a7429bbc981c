import functools

from tests.wire.case import case
from tests.wire.sender import request


def cheat(*names, **options):
    """A case that starts in cheat mode."""

    def register(function):
        @functools.wraps(function)
        def enabled(sandbox, send):
            send.to("cheat_mode_enable")()
            function(sandbox, send)

        return case(*(f"cheat_{name}" for name in names), **options)(enabled)

    return register


def things(sandbox, key="name"):
    """What stands in the location, by tile."""
    return {(each["x"], each["y"]): each[key] for each in sandbox.control("things")}


def soil(sandbox):
    return {tile for tile, kind in things(sandbox, "kind").items() if kind == "HoeDirt"}


def place(sandbox):
    farmer = sandbox.control("farmer")
    return farmer["location"], farmer["x"], farmer["y"]


def put_keepsakes(sandbox):
    """Things that no cheat may remove, some with names that sound like rubbish."""
    sandbox.control("data", table="BigCraftables", entries={"Test.Press": {"Name": "Stone Ore Rock Weeds Twig Press"}})
    for x, item in enumerate(["Chest", "Furnace", "(BC)Test.Press", "floor"], 10):
        sandbox.control("put", item=item, x=x, y=25)
    sandbox.control("soil", x=14, y=25, seed="472")
    sandbox.control("fruit_tree", x=16, y=25)
    sandbox.control("tree", x=18, y=25, tapped=True)
    return sandbox.control("things")


@case("cheat_mode_enable", "cheat_mode_disable")
def switch_the_cheats(sandbox, send):
    set_money = send.to("cheat_set_money")
    assert "cheat_mode_enable" in set_money.refused(amount=1)["message"]
    send.to("cheat_mode_enable")()
    set_money(amount=2)
    send.to("cheat_mode_disable")()
    set_money.refused(amount=3)
    assert sandbox.read("Game1.player.Money") == 2


@cheat("time_freeze")
def stops_the_clock_wherever_it_is_set(sandbox, send):
    assert send()["frozen"] is True
    send.to("cheat_time_set")(time=900)
    # The player's own input ends the hold that a driving client has on the clock.
    sandbox.press("W")
    sandbox.step(1000)
    assert sandbox.read("Game1.timeOfDay") == 900
    assert send(freeze=True)["frozen"] is True
    assert send()["frozen"] is False
    sandbox.press("W")
    sandbox.step(1000)
    assert sandbox.read("Game1.timeOfDay") > 900


@cheat("infinite_energy")
def refills_until_cheats_are_disabled(sandbox, send):
    def energy_after_spending():
        sandbox.write("Game1.player.Stamina", 5)
        sandbox.step(30)
        return sandbox.read("Game1.player.Stamina")

    assert send()["infiniteEnergy"] is True
    assert energy_after_spending() == 270
    send.to("cheat_mode_disable")()
    send.to("cheat_mode_enable")()
    assert energy_after_spending() == 5


@cheat("time_set")
def moves_the_clock_both_ways(sandbox, send):
    assert send(time=2435)["formatted"] == "12:30 AM"
    assert sandbox.read("Game1.timeOfDay") == 2430
    assert send(time="700")["oldTime"] == 2430
    for bad in (500, 1275, 2700):
        send.refused(time=bad)
    assert sandbox.read("Game1.timeOfDay") == 700


@cheat("set_season")
def sets_the_season(sandbox, send):
    assert send(season="Fall")["oldSeason"] == "spring"
    send.refused(season="monsoon")
    assert sandbox.read("Game1.currentSeason") == "fall"


@cheat("time_set", "time_freeze", "set_season", farmhand=True)
def are_the_hosts_alone(sandbox, send):
    assert "Only the host" in send.refused(time=1200, season="fall")["message"]
    assert (sandbox.read("Game1.currentSeason"), sandbox.read("Game1.timeOfDay") < 1200) == ("spring", True)


@cheat("add_item", farmhand=True)
def works_on_a_farmhand(sandbox, send):
    send(itemId="(O)388", count=3)
    assert sandbox.control("inventory")["Wood"] == 3


@cheat("warp")
def lands_on_open_ground(sandbox, send):
    reply = send(location="town")
    assert place(sandbox) == ("Town", reply["x"], reply["y"])
    sandbox.step(120)
    assert place(sandbox)[0] == "Town"
    sandbox.control("put", item="stone", x=10, y=20, location="Farm")
    assert "not open" in send(location="Farm", x=10, y=20)["message"]
    _, x, y = place(sandbox)
    assert abs(x - 10) + abs(y - 20) == 1
    assert "off the map" in send.refused(location="Farm", x=500, y=3)["message"]
    assert "Town" in send.refused(location="Twon")["message"]


@case("POST /warp", "warp")
def teleports_without_cheat_mode(sandbox, send):
    send(location="Farm", x=12, y=20)
    assert place(sandbox) == ("Farm", 12, 20)
    reply = send(location="home", x=0, y=0)
    assert place(sandbox) == ("FarmHouse", reply["x"], reply["y"])
    assert (reply["x"], reply["y"]) != (0, 0)
    send.refused(location="Atlantis")
    sandbox.write("GameLocation.ClosedForFestival", True)
    assert "did not let" in str(send.refused(location="Town"))
    assert place(sandbox)[0] == "FarmHouse"


@case("POST /warp")
def answers_400_for_an_unknown_location(sandbox, send):
    assert send.refused(location="Atlantis")["error"].startswith("Unknown location")
    assert request(f"{sandbox.urls['http']}/warp", b'{"location": "Atlantis"}')[0] == 400


@cheat("mine_warp")
def enters_a_level(sandbox, send):
    for level, kind in ((15, "Mines"), (125, "Skull Cavern")):
        assert send(level=level)["mineType"] == kind
        assert sandbox.control("farmer")["mine_level"] == level
    send.refused(level=0)


@cheat("instant_mine")
def breaks_the_levels_rocks(sandbox, send):
    assert "not on a level" in send.refused()["message"]
    send.to("cheat_mine_warp")(level=2)
    stones = list(things(sandbox).values()).count("Stone")
    before = sandbox.control("inventory")
    reply = send()
    assert reply["nodesMined"] >= stones > 0
    assert "Stone" not in things(sandbox).values()
    assert sandbox.control("inventory") == before | reply["collected"]


@cheat("set_money")
def sets_gold(sandbox, send):
    assert (send(amount=12345)["oldMoney"], sandbox.read("Game1.player.Money")) == (500, 12345)
    assert (send(amount=-5)["newMoney"], sandbox.read("Game1.player.Money")) == (0, 0)
    assert send(amount=10**15)["newMoney"] == sandbox.read("Game1.player.Money") == 999_999_999


@cheat("set_energy")
def sets_energy(sandbox, send):
    assert send(amount=40)["newEnergy"] == sandbox.read("Game1.player.Stamina") == 40
    assert send()["newEnergy"] == send(amount=9999)["newEnergy"] == sandbox.read("Game1.player.Stamina") == 270


@cheat("set_health")
def sets_health(sandbox, send):
    assert send(amount=0)["newHealth"] == sandbox.read("Game1.player.health") == 1
    assert send()["newHealth"] == sandbox.read("Game1.player.health") == 100


@cheat("add_item")
def adds_what_fits(sandbox, send):
    assert send(itemId="(O)24", count=5000, quality=3)["count"] == 999
    assert sandbox.read("Game1.player.Items[6].Quality") == 4
    assert send(id=388, amount=990)["itemName"] == "Wood"
    assert send(itemId="stone")["itemId"] == "(O)390"
    send.refused(itemId="(O)NoSuchThing")
    sandbox.control("fill_bag")
    assert send(itemId="388", count=50)["count"] == 9
    assert "no room" in send.refused(itemId="388")["message"]
    assert {"Parsnip": 999, "Wood": 999, "Stone": 1}.items() <= sandbox.control("inventory").items()


@cheat("spawn_ores")
def adds_ore(sandbox, send):
    send(oreType="Iron")
    send(type="coal", count=2)
    send(amount=3)
    send.refused(oreType="mithril")
    assert {"Iron Ore": 10, "Coal": 2, "Copper Ore": 3}.items() <= sandbox.control("inventory").items()


@cheat("spawn_ores")
def leaves_no_message_open_after_a_first_geode(sandbox, send):
    send(oreType="geode")
    sandbox.step(200)
    assert (sandbox.control("inventory")["Geode"], sandbox.control("farmer")["menu"]) == (10, None)


@cheat("add_experience")
def takes_a_skill_by_number_or_name(sandbox, send):
    assert send(skillId=3, amount=400)["newLevel"] == sandbox.read("Game1.player.MiningLevel") == 2
    assert send(skill="Fishing", amount=100)["newXp"] == sandbox.read("Game1.player.experiencePoints[1]") == 100
    send.refused(skillId=5, amount=1)


@cheat("hoe_all")
def tills_only_diggable_ground(sandbox, send):
    sandbox.control("warp", x=10, y=13)
    sandbox.control("put", item="stone", x=9, y=14)
    sandbox.control("put", item="grass", x=10, y=14)
    sandbox.control("soil", x=11, y=14)
    reply = send(radius=1)
    counts = [reply[key] for key in ("hoedCount", "existingDirt", "objectBlocked", "terrainBlocked", "notTillable")]
    assert counts == [3, 1, 1, 1, 3]
    assert soil(sandbox) == {(9, 13), (10, 13), (11, 13), (11, 14)}
    reply = send(radius=10**6)
    assert (reply["radius"], reply["hoedCount"]) == (100, len(soil(sandbox)) - 4)


@cheat("water_all")
def waters_soil_and_pots(sandbox, send):
    sandbox.control("soil", x=10, y=20, width=3)
    sandbox.control("soil", x=10, y=21, watered=True)
    sandbox.control("put", item="Garden Pot", x=10, y=22)
    assert send()["watered"] == 4
    assert list(things(sandbox, "watered").values()) == [True] * 5


@cheat("plant_seeds")
def plants_empty_soil_in_season(sandbox, send):
    assert "no empty" in send.refused(seedId="472")["message"]
    sandbox.control("soil", x=10, y=20, width=3)
    sandbox.control("soil", x=10, y=21, seed="474")
    assert "spring" in send.refused(seedId="479")["message"]
    send.refused(seedId="388")
    reply = send(seedId="(O)472", radius=0)
    assert (reply["plantedCount"], reply["skippedCount"], reply["seedName"]) == (3, 1, "Parsnip Seeds")
    assert sorted(things(sandbox, "crop").values()) == ["Cauliflower", "Parsnip", "Parsnip", "Parsnip"]
    assert sandbox.control("inventory")["Parsnip Seeds"] == 15


@cheat("fertilize_all")
def fertilises_untreated_soil(sandbox, send):
    sandbox.control("soil", x=10, y=20, width=2)
    sandbox.control("soil", x=12, y=20, fertilizer="368")
    assert "not a fertiliser" in send.refused(fertilizerId="388")["message"]
    assert send(fertilizerId="")["fertilizedCount"] == 2
    assert things(sandbox, "fertilizer") == {(10, 20): "(O)369", (11, 20): "(O)369", (12, 20): "(O)368"}


@cheat("grow_crops")
def ripens_and_revives(sandbox, send):
    for x, state in enumerate([{}, {"dead": True}, {"ripe": True}], 10):
        sandbox.control("soil", x=x, y=20, seed="473", **state)
    reply = send()
    assert (reply["grown"], reply["revived"], reply["alreadyMature"]) == (2, 1, 1)
    assert list(things(sandbox, "ripe").values()) == [True] * 3


@cheat("harvest_all")
def harvests_each_ripe_crop_once(sandbox, send):
    for y, seed in enumerate(["472", "473", "477"], 20):
        sandbox.control("soil", x=10, y=y, width=2, seed=seed, ripe=True)
    sandbox.control("soil", x=10, y=23, seed="472")
    sandbox.control("soil", x=11, y=23, seed="472", dead=True)
    reply = send()
    assert (reply["harvested"], reply["notReady"], reply["dead"]) == (6, 1, 1)
    assert reply["collected"] == {"Parsnip": 2, "Green Bean": 2, "Kale": 2}
    assert send()["harvested"] == 0
    assert reply["collected"].items() <= sandbox.control("inventory").items()
    assert [things(sandbox, "crop")[10, y] for y in (20, 21, 22)] == [None, "Green Bean", None]


@cheat("harvest_all")
def drops_what_a_full_bag_cannot_take(sandbox, send):
    sandbox.control("soil", x=10, y=20, width=10, height=4, seed="472", ripe=True)
    sandbox.control("fill_bag")
    reply = send()
    assert (reply["collected"], reply["dropped"]) == ({}, {"Parsnip": 40})
    sandbox.control("take", item="Clay")
    sandbox.step_until("Game1.currentLocation.debris.Count", 0)
    assert sandbox.control("inventory")["Parsnip"] == 40


@cheat("clear_debris")
def deletes_litter_and_nothing_else(sandbox, send):
    kept, bag = put_keepsakes(sandbox), sandbox.control("inventory")
    for x, item in enumerate(["stone", "twig", "weeds", "grass"], 10):
        sandbox.control("put", item=item, x=x, y=20)
    reply = send()
    assert (reply["clearedObjects"], reply["clearedGrass"]) == (3, 1)
    assert (sandbox.control("things"), sandbox.control("inventory")) == (kept, bag)


@cheat("cut_trees")
def fells_wild_trees_for_the_games_drops(sandbox, send):
    kept = put_keepsakes(sandbox)
    sandbox.control("tree", x=10, y=20)
    sandbox.control("clump", x=14, y=20, index=602)
    sandbox.control("drop", item="Coal", x=5, y=40)
    reply = send(includeStumps="false")
    assert (reply["cutCount"], reply["collected"]) == (2, {"Hardwood": 8, "Wood": 12, "Sap": 5})
    assert sandbox.read("Game1.currentLocation.terrainFeatures[10, 20].stump") is True
    sandbox.control("tree", x=20, y=20)
    reply = send()
    assert (reply["cutCount"], reply["collected"]) == (2, {"Wood": 22, "Sap": 5})
    assert {"Wood": 34, "Sap": 10, "Hardwood": 8}.items() <= sandbox.control("inventory").items()
    assert (sandbox.control("things"), sandbox.read("Game1.currentLocation.debris.Count")) == (kept, 1)


@cheat("mine_rocks")
def breaks_stones_and_boulders_and_nothing_else(sandbox, send):
    kept, bag = put_keepsakes(sandbox), sandbox.control("inventory")
    sandbox.control("put", item="stone", x=10, y=20, width=3)
    sandbox.control("clump", x=14, y=20, index=672)
    reply = send()
    assert (reply["minedCount"], reply["collected"]["Stone"]) == (4, 18)
    assert (sandbox.control("things"), sandbox.control("inventory")) == (kept, bag | reply["collected"])
    assert sandbox.read("Game1.player.Stamina") == 270


@cheat("dig_artifacts")
def digs_up_what_the_game_buried(sandbox, send):
    bag = sandbox.control("inventory")
    sandbox.control("put", item="artifact_spot", x=10, y=20, width=2)
    reply = send()
    assert reply["dugCount"] == 2 <= sum(reply["collected"].values())
    assert sandbox.control("inventory") == bag | reply["collected"]
    assert "Object" not in things(sandbox, "kind").values()


@cheat("collect_all_forage")
def picks_up_forage_and_nothing_else(sandbox, send):
    kept = put_keepsakes(sandbox)
    sandbox.control("put", item="Leek", x=10, y=20, width=3)
    reply = send()
    assert (reply["collected"], reply["items"]) == (3, ["Leek"])
    assert (sandbox.control("things"), sandbox.control("inventory")["Leek"]) == (kept, 3)


@cheat("hoe_tiles")
def takes_each_form_of_tile_list(sandbox, send):
    send(tiles="10,20; 11, 20;")
    send(tiles=[[12, 20]])
    send(tiles=[{"x": 13, "y": 20}])
    send(x=14, y=20, tiles="1,1")
    reply = send(x=[15, 10, 900], y=[20, 20, 900])
    assert (reply["hoedCount"], reply["failedReasons"]) == (1, {"already_hoed": 1, "not_tillable": 1})
    for bad in ({}, {"tiles": "10;20"}, {"x": [1, 2], "y": [1]}, {"tiles": "10,20"}, {"tiles": [[1, 1]] * 10_001}):
        send.refused(**bad)
    assert soil(sandbox) == {(x, 20) for x in range(10, 16)}


@cheat("clear_tiles")
def clears_by_flag_and_spares_what_was_placed(sandbox, send):
    kept = put_keepsakes(sandbox)
    sandbox.control("put", item="stone", x=10, y=20)
    sandbox.control("tree", x=11, y=20)
    sandbox.control("soil", x=12, y=20)
    tiles = ";".join(f"{x},{y}" for x in range(10, 20) for y in (20, 25))
    assert send(tiles=tiles, clearObjects="false", clearDirt=False)["totalCleared"] == 1
    reply = send(tiles=tiles, clearObjects=False, clearFeatures=False, clearDirt=False)
    assert (reply["clearedObjects"], reply["clearedDirt"], reply["kept"]) == (1, 1, 7)
    assert sandbox.control("things") == kept
    send(x=14, y=25, clearCrops=True)
    assert soil(sandbox) == set()


@cheat("hoe_custom_pattern")
def draws_and_erases_only_bare_soil(sandbox, send):
    sandbox.control("soil", x=13, y=20)
    sandbox.control("soil", x=14, y=20, seed="472")
    sandbox.control("soil", x=40, y=20)
    reply = send(grid=".#.\\n###\\n.#.", x=10, y=20)
    assert (reply["hoedCount"], reply["clearedSurrounding"]) == (5, 1)
    drawn = {(10, 19), (9, 20), (10, 20), (11, 20), (10, 21), (14, 20), (40, 20)}
    assert soil(sandbox) == drawn
    send(grid="", offsetString="-1,-1;0,0", x=10, y=20, clearArea="false")
    send(offsets=[{"dx": 1, "dy": 1}], x=10, y=20, clearRadius=0)
    send.refused(grid="###", x=10, y=1)
    send.refused(grid="...")
    assert soil(sandbox) == drawn | {(9, 19), (11, 21)}


@cheat("till_pattern")
def draws_a_preset(sandbox, send):
    send(pattern="Line", x=10, y=20, size=3, direction="SE")
    assert soil(sandbox) == {(10, 20), (11, 21), (12, 22)}
    assert send(pattern="filled_square", x=15, y=20, size=0)["totalTiles"] == len(soil(sandbox)) == 9
    send.refused(pattern="dragon")
    send.refused(pattern="line", direction="inwards")


@cheat("set_friendship")
def sets_points_even_before_meeting(sandbox, send):
    for given, points in (({}, 2500), ({"hearts": 3, "points": 9}, 750), ({"amount": 4}, 1000), ({"amount": 40}, 40)):
        assert send(npcName="leah", **given)["newPoints"] == points
        assert sandbox.read('Game1.player.friendshipData["Leah"].Points') == points
    assert "Leah" in send.refused(npc="Leha")["message"]


@cheat("max_all_friendships")
def never_lowers_a_friendship(sandbox, send):
    sandbox.control("friendship", name="Leah", points=3000)
    assert send()["npcCount"] == sandbox.read("Game1.player.friendshipData.Length") > 1
    assert [sandbox.read(f'Game1.player.friendshipData["{name}"].Points') for name in ("Leah", "Gus")] == [3000, 2500]
    assert send(includeRomance="true")["pointsSet"] == sandbox.read('Game1.player.friendshipData["Gus"].Points') == 3500


@cheat("give_gift")
def scores_each_taste_as_the_game_does(sandbox, send):
    sandbox.control("friendship", name="Abigail", points=500)
    gifts = {"66": ("LOVE", 80), "24": ("Dislike", -20), "330": ("HATE", -40), "Potato": ("Neutral", 20)}
    for item, expected in gifts.items():
        reply = send(npcName="Abigail", itemName=item)
        assert (reply["taste"], reply["friendshipGain"]) == expected
    assert send(npc="Gus", itemId="(O)18")["newPoints"] == 45
    send.refused(npcName="Gus", itemId="(T)Axe")
    assert sandbox.read('Game1.player.friendshipData["Abigail"].Points') == 540
    assert sandbox.control("farmer")["menu"] is None


@cheat("pet_all_animals")
def pets_livestock_and_pets_once(sandbox, send):
    sandbox.control("animal_house", type="Coop", x=10, y=20, animals=["White Chicken"])
    sandbox.control("pet", x=20, y=20)
    assert send()["animals"] == ["Chicken 1", "Cat"]
    assert sandbox.read("Game1.getFarm().getAllFarmAnimals()[0].wasPet") is True
    assert sandbox.read("Utility.getAllPets()[0].friendshipTowardFarmer") == 12
    assert (send()["pettedCount"], sandbox.control("farmer")["menu"]) == (0, None)


@cheat("complete_quest")
def completes_one_or_all(sandbox, send):
    for quest in ("greetings", "soup"):
        sandbox.control("quest", id=quest)
    assert "Greetings" in send.refused(questId="dragon")["message"]
    assert send(questId="of the day")["quests"] == ["Soup of the Day"]
    assert [sandbox.read(f"Game1.player.questLog[{index}].completed") for index in (0, 1)] == [False, True]
    assert send(questId="all")["quests"] == ["Greetings"]
    send.refused()


@cheat("unlock_recipes")
def teaches_every_recipe(sandbox, send):
    reply = send()
    for kind in ("crafting", "cooking"):
        known = sandbox.read(f"Game1.player.{kind}Recipes.Length")
        assert reply[f"total{kind.title()}Recipes"] == known == sandbox.read(f"CraftingRecipe.{kind}Recipes.Count")
    assert reply["craftingRecipesAdded"] > send()["craftingRecipesAdded"] == 0


@cheat("upgrade_backpack")
def resizes_without_losing_items(sandbox, send):
    assert send()["newSize"] == sandbox.read("Game1.player.MaxItems") == 36
    sandbox.control("give", item="Wood", slot=20)
    assert "Wood" in send.refused(size=12)["message"]
    assert send(size="24")["newSize"] == sandbox.read("Game1.player.MaxItems") == 24
    send.refused(size=13)
    sandbox.read("Game1.player.increaseBackpackSize(24)")
    assert send()["newSize"] == sandbox.read("Game1.player.MaxItems") == 48


@cheat("upgrade_tool")
def replaces_the_named_tool(sandbox, send):
    sandbox.control("enchant", names=["Swift"])
    assert send(tool="Axe")["newLevel"] == 4
    assert sandbox.read("Game1.player.CurrentTool.enchantments[0].GetName()") == "Swift"
    send(toolName="watering", level=2)
    assert {"Iridium Axe", "Pickaxe", "Steel Watering Can"} <= sandbox.control("inventory").keys()
    assert send(tool="Trash Can", level=3)["level"] == sandbox.read("Game1.player.trashCanLevel") == 3
    assert "downgrade" in send.refused(tool="Axe", level=0)["message"]
    send(tool="Axe", level=0, downgrade=True)
    assert "Axe" in sandbox.control("inventory")
    send.refused(tool="Scythe")


@cheat("upgrade_all_tools")
def upgrades_tools_and_never_undoes_it_by_default(sandbox, send):
    upgraded = {"Gold Axe", "Gold Hoe", "Gold Pickaxe", "Gold Watering Can"}
    assert set(send(level=3)["tools"]) == upgraded | {"Trash Can"}
    send.refused(level=0)
    assert upgraded | {"Scythe"} <= sandbox.control("inventory").keys()


@cheat("unlock_all")
def raises_levels_and_leaves_the_story_alone(sandbox, send):
    assert "Skull Key" in send()["unlocked"]
    send()
    read = [sandbox.read(f"Game1.player.{name}") for name in ("FarmingLevel", "CombatLevel", "MaxItems", "hasSkullKey")]
    assert read == [10, 10, 36, True]
    assert sandbox.read("Game1.player.experiencePoints[2]") == 15000
    assert {"Golden Scythe": 1, "Iridium Hoe": 1}.items() <= sandbox.control("inventory").items()
    assert not sandbox.read('Game1.player.mailReceived.Contains("ccMovieTheater")')
