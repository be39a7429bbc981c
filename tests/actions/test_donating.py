"""The Community Center and the museum."""

SPRING_FORAGE = ["Wild Horseradish", "Daffodil", "Leek", "Dandelion"]
SPRING_FORAGING = 13


def count(sandbox, item_id):
    return sandbox.read(f'Game1.player.Items.CountId("{item_id}")')


def test_the_bundles_are_unlocked_by_following_the_replies(sandbox):
    sandbox.write("Game1.stats.DaysPlayed", 5)
    sandbox.control("time", time=900, day=5)
    assert "BusStop" in sandbox.act("donate", to="bundles").message
    sandbox.act("travel", to="BusStop")
    sandbox.act("travel", to="Town")
    noted = sandbox.act("donate", to="bundles")
    assert (noted.data["stage"], "WizardHouse" in noted.message) == ("unreadable", True), noted
    sandbox.act("sleep")
    sandbox.act("read_mail")
    sandbox.act("travel", to="WizardHouse", wait=True)
    assert sandbox.act("donate", to="bundles").data["stage"] == "readable"


def test_a_bundle_is_filled_from_bag_and_chest_and_its_reward_taken(sandbox):
    sandbox.control("unlock_bundles")
    sandbox.control("give", item="Leek", count=3)
    sandbox.control("chest", x=12, y=22, items=dict.fromkeys(SPRING_FORAGE, 1))
    reply = sandbox.act("donate", to="bundles")
    assert (reply.status, reply.data["finished"]) == ("done", ["Spring Foraging"]), reply
    assert sandbox.control("bundles") == {"finished": [SPRING_FORAGING], "rewards": [], "areas": []}
    assert (count(sandbox, "(O)20"), count(sandbox, "(O)495")) == (2, 30)
    assert sandbox.read("Game1.player.CanMove") and sandbox.read("Game1.activeClickableMenu") is None


def test_an_ingredient_takes_the_lowest_quality_that_will_do_from_two_stacks(sandbox):
    sandbox.control("unlock_bundles")
    sandbox.control("fill_bundles", bundles=[SPRING_FORAGING])
    for quality, stack in [(0, 9), (2, 3), (4, 4)]:
        sandbox.control("give", item="Parsnip", count=stack, quality=quality)
    sandbox.control("warp", location="CommunityCenter", x=14, y=7)
    assert "6 Parsnip (3 gold, 2 iridium)" in sandbox.act("donate", to="bundles").message
    assert count(sandbox, "(O)24") == 10


def test_the_vault_is_paid_only_when_asked_and_as_far_as_the_gold_goes(sandbox):
    sandbox.control("unlock_bundles")
    sandbox.control("fill_bundles", bundles=[13, 14, 15, 16])
    sandbox.write("Game1.player.Money", 8000)
    sandbox.control("warp", location="CommunityCenter", x=55, y=8)
    assert 'to="vault"' in sandbox.act("donate").message
    assert sandbox.read("Game1.player.Money") == 8000
    reply = sandbox.act("donate", to="vault")
    assert (reply.status, reply.data["stopped"], sandbox.read("Game1.player.Money")) == ("partial", "money", 500)


def test_the_museum_gets_one_of_each_new_piece_and_gives_its_reward(sandbox):
    sandbox.control("time", time=900)
    sandbox.control("museum", add=["Emerald", "Ruby", "Topaz"])
    for name in ("Ruby", "Quartz", "Jade"):
        sandbox.control("give", item=name, count=2)
    reply = sandbox.act("donate")
    assert reply.status == "done", reply
    assert sorted(sandbox.control("museum")) == ["60", "64", "68", "70", "80"]
    assert [count(sandbox, each) for each in ("(O)64", "(O)80", "(O)70", "(O)474")] == [2, 1, 1, 9]
    assert not sandbox.read("Game1.viewportFreeze")


def test_what_a_quest_needs_stays_unless_it_is_named(sandbox):
    sandbox.control("unlock_bundles")
    sandbox.control("data", table="Quests", entries={"leek": {"Title": "Leek", "People": ["Lewis"], "Item": "(O)20"}})
    sandbox.control("quest", id="leek")
    sandbox.control("give", item="Leek")
    sandbox.control("warp", location="CommunityCenter", x=14, y=25)
    sandbox.act("donate")
    assert count(sandbox, "(O)20") == 1
    sandbox.act("donate", item="Leek")
    assert count(sandbox, "(O)20") == 0


def test_the_banner_of_a_stopped_visit_is_waited_out_on_the_next(sandbox):
    sandbox.control("unlock_bundles")
    sandbox.control("warp", location="CommunityCenter", x=14, y=7)
    for item in SPRING_FORAGE:
        sandbox.control("give", item=item)
    sandbox.control("pace", speed=1)
    sandbox.client.start("donate", to="bundles")
    sandbox.pause()
    sandbox.step_until("JunimoNoteMenu.canClick", False, ticks=10_000)
    sandbox.press("F9")
    sandbox.step(5)
    sandbox.press("F9")
    sandbox.control("give", item="Stone", count=99)
    sandbox.control("pace", speed=0)
    sandbox.resume()
    reply = sandbox.act("donate", to="bundles")
    assert (reply.status, count(sandbox, "(O)390"), count(sandbox, "(O)495")) == ("done", 0, 30), reply


def test_an_item_for_a_room_that_is_still_locked_is_explained(sandbox):
    sandbox.control("unlock_bundles")
    sandbox.control("give", item="Parsnip")
    assert "unlocks Spring Crops" in sandbox.act("donate", to="bundles").message
    assert count(sandbox, "(O)24") == 1
