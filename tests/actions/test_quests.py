"""The journal and the boards."""


def post(sandbox, **notice):
    sandbox.control("time", time=1000)
    sandbox.control("help_wanted", notice={"Title": "Help", "Description": "Please.", "People": ["Lewis"], **notice})


def test_a_notice_is_read_accepted_delivered_from_a_chest_and_paid(sandbox):
    post(sandbox, Item="(O)20", Reward=180)
    (offer,) = sandbox.act("quests").data["offered"]
    assert (offer["item"], offer["people"]) == ("Leek", ["Lewis"])
    assert sandbox.act("quests", do="accept").status == "done"
    assert sandbox.act("quests", do="accept").status == "refused"
    lacking = sandbox.act("quests", do="deliver")
    assert (lacking.status, lacking.data["stopped"]) == ("refused", "items")
    sandbox.control("warp", location="Farm", x=10, y=20)
    sandbox.control("chest", x=12, y=22, items={"Leek": 2})
    reply = sandbox.act("quests", do="deliver")
    assert (reply.status, sandbox.read("Game1.player.Money"), sandbox.control("journal")) == ("done", 680, []), reply


def test_a_notice_is_dropped_only_by_its_whole_name_and_a_story_quest_never(sandbox):
    post(sandbox, Item="(O)20", Reward=180)
    sandbox.control("warp", location="Town", x=10, y=11)
    name = sandbox.act("quests", do="accept").data["quests"][0]["name"]
    sandbox.control("quest", id="1")
    for wrong in (None, name[:3], "Meet The Wizard"):
        assert sandbox.act("quests", do="drop", name=wrong).status == "refused"
    assert sandbox.act("quests", do="drop", name=name).status == "done"
    assert [quest["id"] for quest in sandbox.control("journal")] == ["1"]


def test_everyone_to_be_greeted_is_visited(sandbox):
    sandbox.control("time", time=1000)
    sandbox.control("quest", id="greetings")
    reply = sandbox.act("quests", do="deliver")
    assert (reply.status, sandbox.read("Game1.player.Money")) == ("done", 600), reply


def test_a_special_order_is_accepted_by_name_and_its_gold_collected(sandbox):
    rows = {
        key: {"Title": key, "Gathered": "(O)388", "Count": 9, "Reward": 70} for key in ("Timber", "Paving", "Slimes")
    }
    sandbox.control("data", table="Orders", entries=rows)
    sandbox.write("Game1.stats.DaysPlayed", 58)
    sandbox.control("warp", location="Town", x=14, y=11)
    right = sandbox.act("quests").data["offered"][-1]["name"]
    assert sandbox.act("quests", do="accept", name=right).data["quests"][0]["name"] == right
    sandbox.control("give", item="Wood", count=9)
    assert "70g" in sandbox.act("quests", do="collect").message
    sandbox.act("quests", do="collect")
    assert sandbox.read("Game1.player.Money") == 570


def test_a_real_journal_is_read_and_its_reward_collected(real_save):
    game = real_save("save_quests")
    assert len(game.act("quests").data["quests"]) == 7
    game.act("quests", do="collect")
    assert (game.read("Game1.player.Money"), len(game.control("journal"))) == (613, 6)


def test_a_quest_with_a_deadline_is_delivered_before_the_greetings(sandbox):
    post(sandbox, Item="(O)20", Reward=180, People=["Willy"])
    sandbox.act("quests", do="accept")
    sandbox.control("give", item="Leek")
    sandbox.control("quest", id="greetings")
    assert sandbox.act("quests", do="deliver").message.startswith("Visited Willy")
