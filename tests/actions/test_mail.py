def test_reads_every_letter_and_takes_what_is_in_it(sandbox):
    for letter in ("spareWood", "onlyAFlag", "fromHome", "parsnipWanted"):
        sandbox.control("mail", id=letter)
    sandbox.control("warp", location="Town")
    outcome = sandbox.act("read_mail")
    assert outcome.data["letters"] == ["spareWood", "fromHome", "parsnipWanted"]
    assert "showed no letter: 1" in outcome.message
    assert "I pay well!" in outcome.message
    assert "New quest: Soup of the Day" in outcome.message
    assert (sandbox.control("inventory")["Wood"], sandbox.control("farmer")["money"]) == (20, 1000)
    assert sandbox.read('Game1.player.hasQuest("soup")')


def test_a_full_bag_leaves_the_letter_in_the_box(sandbox):
    sandbox.control("mail", id="spareWood")
    sandbox.control("fill_bag")
    assert "bag is full" in sandbox.act("read_mail").message
    assert sandbox.read("Game1.player.mailbox") == ["spareWood"]


def test_finds_the_mailbox_of_a_public_farm(sandbox, public_data):
    sandbox.reset(maps={"Farm": public_data / "maps" / "IF2R.tmx"})
    sandbox.control("mail", id="fromHome")
    assert sandbox.act("read_mail").data["letters"] == ["fromHome"]
