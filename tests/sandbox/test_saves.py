"""Starting the sandbox from a save: the public ones, and a small one with a mod's things in it."""

import gzip
import xml.etree.ElementTree as ElementTree

import pytest

from wheatstook.sandbox import SandboxError

TYPE = "{http://www.w3.org/2001/XMLSchema-instance}type"
FARM = "Game1.getFarm()"


def fields(**values):
    return "".join(f"<{name}>{value}</{name}>" for name, value in values.items())


def on_tile(x, y, element):
    return f"<item><key><Vector2>{fields(X=x, Y=y)}</Vector2></key><value>{element}</value></item>"


def saved_object(name, item_id, *, kind=None, big="false", tag="Object", **more):
    attribute = f' xsi:type="{kind}"' if kind else ""
    return f"<{tag}{attribute}>{fields(name=name, itemId=item_id, bigCraftable=big, **more)}</{tag}>"


def building(kind, x, y, wide, high, **more):
    return f"<Building>{fields(buildingType=kind, tileX=x, tileY=y, tilesWide=wide, tilesHigh=high, **more)}</Building>"


def small_save(version="1.6.15", day=12):
    yams = saved_object("Moon Yam", "Mod_Yam", tag="Item", stack=7, quality=2, price=90, category=-75, type="Basic")
    bar = saved_object("Copper Bar", "334", tag="heldObject").removeprefix("<heldObject>").removesuffix("</heldObject>")
    crop = fields(phaseDays=fields(int=4) + fields(int=99999), currentPhase=1, seedIndex="Mod_Seed", indexOfHarvest=24)
    objects = [
        on_tile(60, 20, saved_object("Chest", "130", kind="Chest", big="true", playerChest="true", items=yams)),
        on_tile(62, 20, saved_object("Furnace", "13", big="true", heldObject=bar, minutesUntilReady=20)),
        on_tile(64, 20, saved_object("Robot", "13", kind="Mods_Robot", big="true", type="Crafting")),
    ]
    features = [
        on_tile(66, 20, '<TerrainFeature xsi:type="Mods_Geyser" />'),
        on_tile(68, 20, f'<TerrainFeature xsi:type="HoeDirt">{fields(state=1, crop=crop)}</TerrainFeature>'),
    ]
    loft = fields(name="Loft", uniqueName="Loft1", objects=on_tile(20, 3, saved_object("Keg", "12", big="true")))
    tower = building("Mod_Tower", 50, 20, 3, 2, humanDoor=fields(X=1, Y=1), indoors=loft)
    farm = fields(
        name="Farm",
        objects="".join(objects),
        terrainFeatures="".join(features),
        buildings=building("Farmhouse", 59, 12, 9, 5) + tower,
    )
    axe = f'<Item xsi:type="Axe">{fields(name="Steel Axe", itemId="SteelAxe", upgradeLevel=2)}</Item>'
    hat = f'<Item xsi:type="Hat">{fields(name="Top Hat", itemId=2)}</Item>'
    friend = f"<item><key>{fields(string='Leah')}</key><value>{fields(Friendship=fields(Points=760))}</value></item>"
    player = fields(
        name="小麦",
        items=axe + '<Item xsi:nil="true" />' + hat,
        maxItems=24,
        money=1234,
        miningLevel=3,
        experiencePoints="".join(fields(int=points) for points in (0, 0, 0, 800, 0, 0)),
        mailReceived=fields(string="HasSkullKey"),
        friendshipData=friend,
        deepestMineLevel=41,
    )
    locations = (
        f'<GameLocation xsi:type="Farm">{farm}</GameLocation>'
        f'<GameLocation xsi:type="Mods_Moon">{fields(name="Custom_Moon")}</GameLocation>'
    )
    body = fields(player=player, locations=locations, currentSeason="fall", dayOfMonth=day, year=3, isRaining="true")
    return (
        '\ufeff<?xml version="1.0" encoding="utf-8"?>\r\n'
        f'<SaveGame xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">{body}{fields(gameVersion=version)}</SaveGame>'
    ).encode()


@pytest.fixture
def folder(tmp_path):
    saves = tmp_path / "小麦_123 - Copy"
    saves.mkdir()
    (saves / "小麦_123").write_bytes(small_save())
    (saves / "小麦_123_old").write_bytes(small_save(day=11))
    (saves / "SaveGameInfo").write_text("<Farmer />")
    return saves


def test_the_day_and_the_farmer_are_the_saves(sandbox, folder):
    sandbox.reset(save=folder)
    farmer = sandbox.control("farmer")
    assert (farmer["season"], farmer["day"], farmer["money"], farmer["deepest"]) == ("fall", 12, 1234, 41)
    assert (farmer["location"], farmer["menu"]) == ("FarmHouse", None)
    assert sandbox.control("inventory") == {"Steel Axe": 1, "Top Hat": 1}
    expected = {
        "Game1.year": 3,
        "Game1.isRaining": True,
        "Game1.player.Name": "小麦",
        "Game1.player.Items.Count": 24,
        "Game1.player.Items[0].UpgradeLevel": 2,
        "Game1.player.Items[2].QualifiedItemId": "(H)2",
        "Game1.player.MiningLevel": 3,
        "Game1.player.experiencePoints[3]": 800,
        "Game1.player.hasSkullKey": True,
        'Game1.player.getFriendshipHeartLevelForNPC("Leah")': 3,
    }
    assert {path: sandbox.read(path) for path in expected} == expected


def test_what_is_modelled_works_and_the_rest_is_inert(sandbox, folder):
    start = sandbox.sync_log()
    sandbox.reset(save=folder)
    summary = sandbox.log.wait_for("Stood in for", since=start)
    assert all(name in summary for name in ("Robot", "Mods_Geyser", "Top Hat", "Moon Yam", "Mod_Tower", "Mods_Moon"))
    assert sandbox.read(f"{FARM}.objects[60, 20].Items[0].sellToStorePrice(-1)") == 135

    sandbox.control("give", item="Copper Ore", count=5)
    sandbox.control("give", item="Coal", count=1)
    loading = f"{FARM}.objects[64, 20].performObjectDropInAction(Game1.player.Items[1], true, Game1.player, false)"
    assert sandbox.read("Game1.player.Items[1].Name") == "Copper Ore"
    assert not sandbox.read(loading)
    assert not sandbox.read(f"{FARM}.terrainFeatures[66, 20].isPassable(null)")

    assert sandbox.act("travel", to="Loft1").status == "done"
    assert [thing["name"] for thing in sandbox.control("things")] == ["Keg"]
    assert sandbox.act("sleep").status == "done"
    assert sandbox.read(f"{FARM}.objects[62, 20].readyForHarvest")
    assert sandbox.read(f"{FARM}.terrainFeatures[68, 20].readyForHarvest()")
    assert (folder / "小麦_123").read_bytes() == small_save()


def test_a_larger_house_and_a_mods_barn_are_open_ground(sandbox, tmp_path):
    box = fields(Width=192, Height=192)
    bed = fields(name="Double Bed", itemId=2052, furniture_type=15, tileLocation=fields(X=42, Y=22), boundingBox=box)
    house = fields(name="FarmHouse", furniture=f'<Furniture xsi:type="BedFurniture">{bed}</Furniture>')
    save = small_save().decode()
    save = save.replace("</locations>", f'<GameLocation xsi:type="FarmHouse">{house}</GameLocation></locations>')
    save = save.replace("</player>", f"{fields(houseUpgradeLevel=2)}</player>")
    save = save.replace("<indoors>", '<indoors xsi:type="AnimalHouse">')
    (tmp_path / "later").write_bytes(save.encode())
    sandbox.reset(save=tmp_path / "later")
    farmer = sandbox.control("farmer")
    assert (farmer["location"], farmer["y"]) == ("FarmHouse", 23)
    assert sandbox.control("census")["Loft1"]["type"] == "AnimalHouse"
    assert sandbox.act("travel", to="Farm").status == "done"
    assert sandbox.act("sleep").status == "done"


def test_a_save_that_has_changed_is_read_again(sandbox, tmp_path):
    for day in (3, 14):
        (tmp_path / "farm.gz").write_bytes(gzip.compress(small_save(day=day)))
        sandbox.reset(save=tmp_path / "farm.gz")
        assert sandbox.control("farmer")["day"] == day


def test_a_file_that_cannot_be_played_is_refused_with_the_cause(sandbox, tmp_path):
    files = {
        "old": (small_save(version="1.5.6"), "version 1.5.6"),
        "cut": (small_save()[:900], "cut short"),
        "cut.gz": (gzip.compress(small_save())[:400], "cut short"),
        "empty": (b"", "cut short"),
        "picture": (b"\x89PNG\r\n", "not a save"),
        "map": (b"<map />", "not a save"),
        "SaveGameInfo": (b"<Farmer />", "only the farmer"),
        "deep": (b"<SaveGame>" + b"<a>" * 100_000, "nested"),
    }
    sandbox.control("give", item="Wood", count=3)
    for name, (content, cause) in files.items():
        (tmp_path / name).write_bytes(content)
        with pytest.raises(SandboxError, match=f"Cannot load the save .*{name}: .*{cause}"):
            sandbox.reset(save=tmp_path / name)
    with pytest.raises(SandboxError, match="not the folder of one save"):
        sandbox.reset(save=tmp_path)
    assert sandbox.control("inventory")["Wood"] == 3

    (tmp_path / "damaged").write_bytes(small_save(day="soon"))
    with pytest.raises(SandboxError, match="it is damaged"):
        sandbox.reset(save=tmp_path / "damaged")


@pytest.mark.parametrize("name", ["save_new", "save_farming", "save_quests"])
def test_every_location_has_its_class_and_what_was_saved_in_it(real_save, public_data, name):
    with gzip.open(public_data / "saves" / f"{name}.gz") as file:
        save = ElementTree.parse(file).getroot()
    sandbox = real_save(name)
    census = sandbox.control("census")
    for saved in [*save.find("locations"), *save.iter("indoors")]:
        place = saved.findtext("uniqueName") or saved.findtext("name")
        loaded = census[place]
        assert loaded["type"] == saved.get(TYPE, "GameLocation")
        assert sorted(loaded["objects"]) == sorted(
            [int(entry.findtext("key/*/X")), int(entry.findtext("key/*/Y")), entry.findtext("value/*/name")]
            for entry in saved.find("objects")
        )
        assert loaded["counts"] == {each: len(saved.find(each)) for each in loaded["counts"]}, place
    characters = {name for location in census.values() for name in location["characters"]}
    assert characters >= {character.findtext("name") for character in save.iterfind("locations/*/characters/NPC")}
    assert sandbox.read("Game1.stats.DaysPlayed") == int(save.findtext("dayOfMonth"))
    for index, animal in enumerate(save.findall(".//animals/item/value/FarmAnimal")):
        loaded = f"{FARM}.getAllFarmAnimals()[{index}]"
        assert sandbox.read(f"{loaded}.Name") == animal.findtext("name")
        assert animal.findtext("buildingTypeILiveIn") in sandbox.read(f"{loaded}.home.buildingType")


def test_without_content_open_ground_leads_back_and_no_saved_bush_blocks_a_door(real_save):
    sandbox = real_save("save_farming", content=None)

    def travel(place):
        outcome = sandbox.act("travel", to=place)
        assert sandbox.control("farmer")["location"] == place, outcome.message

    sandbox.control("warp", location="Farm", x=34, y=6)
    travel("FarmCave")
    travel("Farm")
    sandbox.control("time", time=1200)
    sandbox.control("warp", location="Town", x=12, y=10)
    travel("Saloon")
