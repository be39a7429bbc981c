def in_bin(sandbox):
    return sandbox.control("shipped")["bin"]


def qualities(sandbox, name):
    return {stack["quality"]: stack["count"] for stack in sandbox.control("stacks") if stack["name"] == name}


def test_only_the_flavour_and_quality_named_go(sandbox):
    for flavour in ("Blueberry", "Melon"):
        sandbox.control("give", item="Wine", flavour=flavour, count=5)
    for quality in (0, 2):
        sandbox.control("give", item="Parsnip", count=2, quality=quality)
    assert "Leave out items" in sandbox.act("ship", items=[]).message
    assert sandbox.act("ship", items=["Blueberry Wine"]).ok
    assert "Shipped 2 Parsnip (gold)" in sandbox.act("ship", items=["Parsnip"], quality=2).message
    assert in_bin(sandbox) == {"Blueberry Wine": 5, "Parsnip": 2}
    assert qualities(sandbox, "Parsnip") == {0: 2}


def test_a_quest_and_readable_bundles_keep_their_share(sandbox):
    sandbox.control("quest", id="soup")
    sandbox.control("give", item="Parsnip", count=4)
    assert "Kept 1 Parsnip for the quest Soup of the Day." in sandbox.act("ship").message
    assert qualities(sandbox, "Parsnip") == {0: 1}
    sandbox.control("unlock_bundles")
    sandbox.control("give", item="Parsnip", count=3)
    sandbox.control("give", item="Parsnip", count=7, quality=2)
    assert "5 Parsnip (gold) for the Quality Crops bundle" in sandbox.act("ship").message
    assert qualities(sandbox, "Parsnip") == {0: 2, 2: 5}
    assert sandbox.act("ship", items=["Parsnip"]).data["shipped"] == 7


def test_what_a_chest_already_holds_for_a_bundle_is_not_kept_again(sandbox):
    sandbox.control("unlock_bundles")
    sandbox.control("chest", x=46, y=12, items={"Leek": 1, "Wheat": 4}, location="Farm")
    for item, count in (("Leek", 2), ("Wheat", 10), ("Daffodil", 2)):
        sandbox.control("give", item=item, count=count)
    sandbox.act("ship")
    assert in_bin(sandbox) == {"Leek": 2, "Wheat": 4, "Daffodil": 1}


def test_a_protected_item_stays(sandbox):
    for item in ("Parsnip", "Leek"):
        sandbox.control("give", item=item)
    sandbox.act("protect", items=["Leek"])
    reply = sandbox.act("ship")
    assert (reply.status, "Leek is protected" in reply.message) == ("done", True)
    assert sandbox.act("ship", items=["Leek"]).data["stopped"] == "protected"
    assert in_bin(sandbox) == {"Parsnip": 1}


def test_real_produce_goes_and_sap_stays(real_save):
    sandbox = real_save("save_new")
    for item in ("Truffle", "Pufferfish", "Sap", "Ancient Seed", "Ancient Seeds"):
        sandbox.control("give", item=item)
    assert sandbox.act("ship").ok
    assert sandbox.act("ship", items=["Ancient Seeds"]).ok
    assert in_bin(sandbox) == {"Truffle": 1, "Pufferfish": 1, "Ancient Seeds": 1}
