import pytest


def points(sandbox, name):
    return sandbox.read(f'Game1.player.getFriendshipLevelForNPC("{name}")')


def visit(sandbox, name):
    sandbox.control("villager", name=name, location="Farm", tile=(45, 12))


def test_talking_counts_once_a_day_and_never_gives_the_held_item(sandbox):
    sandbox.write("Game1.player.CurrentToolIndex", sandbox.control("give", item="Parsnip"))
    assert "Lewis: Settling in, I hope?" in sandbox.act("talk", name="LEWIS").message
    assert "nothing more to say" in sandbox.act("talk", name="Lewis").message
    assert (points(sandbox, "Lewis"), sandbox.control("inventory")["Parsnip"]) == (20, 1)


def test_catches_a_villager_who_is_walking_away(sandbox):
    sandbox.control("villager", name="Lewis", location="Town", tile=(3, 12), stops=["600 Mountain 28 6"])
    assert sandbox.act("talk", name="Lewis").status == "done"
    assert points(sandbox, "Lewis") == 20


def test_a_question_is_handed_back_and_answered(sandbox):
    visit(sandbox, "Abigail")
    outcome = sandbox.act("talk", name="Abigail")
    assert (outcome.status, outcome.data["options"]) == ("partial", ["Never.", "Lead the way!"])
    assert sandbox.act("menu", close=True).status == "refused"
    assert sandbox.act("menu", option=7).status == "refused"
    assert "I knew I liked you." in sandbox.act("menu", option=1).message
    assert (points(sandbox, "Abigail"), sandbox.control("farmer")["free"]) == (50, True)


@pytest.mark.parametrize(
    ("name", "day", "taste", "gain"),
    [
        ("Lewis", 1, "likes", 45),
        ("Lewis", 7, "likes", 360),
        ("Pierre", 1, "hates", -40),
        ("Gus", 1, "does not mind", 20),
    ],
)
def test_a_gift_counts_by_taste_and_birthday(sandbox, name, day, taste, gain):
    visit(sandbox, name)
    sandbox.control("time", day=day)
    sandbox.control("friendship", name=name, points=100)
    sandbox.control("give", item="Parsnip", count=2)
    outcome = sandbox.act("talk", name=name, gift="parsnips")
    assert (outcome.data["taste"], outcome.data["is_birthday"]) == (taste, day == 7)
    assert (points(sandbox, name), sandbox.control("inventory")["Parsnip"]) == (100 + gain + 20, 1)
    assert sandbox.control("farmer")["held"] != "Parsnip"


def test_gifts_past_the_limits_are_refused_and_kept(sandbox):
    visit(sandbox, "Lewis")
    sandbox.control("friendship", name="Lewis", points=0, giftsThisWeek=1)
    sandbox.control("give", item="Parsnip", count=3)
    statuses = [sandbox.act("talk", name="Lewis", gift="Parsnip").status for _ in range(2)]
    assert (statuses, sandbox.control("inventory")["Parsnip"]) == (["done", "refused"], 2)


@pytest.mark.parametrize("gift", ["Axe", "Parsnip"])
def test_a_tool_or_part_of_a_name_is_no_gift(sandbox, gift):
    before = sandbox.control("inventory")
    assert sandbox.act("talk", name="Lewis", gift=gift).status == "refused"
    assert (sandbox.control("inventory"), sandbox.control("farmer")["location"]) == (before, "Farm")


def test_a_delivery_finishes_the_quest_and_collects_its_gold(sandbox):
    visit(sandbox, "Gus")
    sandbox.control("quest", id="soup")
    sandbox.control("give", item="Parsnip")
    assert "Soup of the Day for 250g" in sandbox.act("talk", name="Gus", gift="Parsnip").message
    assert (sandbox.control("farmer")["money"], sandbox.read("Game1.player.questLog.Count")) == (750, 0)


def test_someone_behind_a_closed_door_is_named_with_the_hours(sandbox):
    assert "Clint is in Blacksmith. Blacksmith is open from 9:00 AM" in sandbox.act("talk", name="Clint").message


def test_the_briefing_knows_birthdays_letters_and_quests(sandbox):
    sandbox.control("time", day=7)
    sandbox.control("mail", id="fromHome")
    sandbox.control("quest", id="soup", special=True)
    data = sandbox.act("briefing").data
    assert (data["birthdays"], data["letters"], data["quests"]) == (["Lewis"], 1, ["Soup of the Day"])


def test_a_gift_is_of_the_quality_named_and_never_protected(sandbox):
    sandbox.control("villager", name="Leah", location="Farm", tile=[48, 12])
    for item, quality in (("Leek", 0), ("Leek", 2), ("Salad", 0)):
        sandbox.control("give", item=item, quality=quality)
    sandbox.act("protect", items=["Salad"])
    assert sandbox.act("talk", name="Leah", gift="Salad").data["stopped"] == "protected"
    assert "Offered Leek (gold)" in sandbox.act("talk", name="Leah", gift="Leek", quality="gold").message
    assert [stack["quality"] for stack in sandbox.control("stacks") if stack["name"] == "Leek"] == [0]


def test_someone_behind_a_friendship_door_is_waited_for(sandbox):
    sandbox.control("time", time=1130)
    sandbox.control("warp", location="Forest")
    sandbox.control("villager", name="Leah", location="LeahHouse", tile=[4, 6], stops=["1200 Forest 18 18"])
    reply = sandbox.act("talk", name="Leah")
    assert (reply.status, reply.data["leaves"]) == ("refused", 1200), reply
    assert "12:00 PM" in reply.message
    reply = sandbox.act("talk", name="Leah", wait=True)
    assert (reply.status, reply.data["change"]) == ("done", 20), reply


@pytest.mark.parametrize(("points", "status"), [(1900, "Friendly"), (2000, "Dating")])
def test_a_bouquet_is_taken_only_at_eight_hearts(real_save, points, status):
    sandbox = real_save("save_new")
    sandbox.control("warp", location="Farm")
    sandbox.control("villager", name="Leah", location="Farm", tile=(64, 17))
    sandbox.control("friendship", name="Leah", points=points)
    sandbox.control("give", item="Bouquet")
    assert sandbox.act("talk", name="Leah", gift="Bouquet").ok == (status == "Dating")
    assert sandbox.read('Game1.player.friendshipData["Leah"].Status') == status


def test_the_record_counts_all_that_a_special_order_takes_of_a_gift(sandbox):
    visit(sandbox, "Gus")
    order = {"Title": "Stock", "Item": "(O)24", "Count": 12, "People": ["Gus"]}
    sandbox.control("data", table="Quests", entries={"stock": order})
    sandbox.control("quest", id="stock", special=True)
    sandbox.control("give", item="Parsnip", count=20)
    assert sandbox.act("talk", name="Gus", gift="Parsnip").status == "done"
    assert (sandbox.control("inventory")["Parsnip"], sandbox.act("record").data["items"]) == (8, 12)
