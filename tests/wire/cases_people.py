"""Travel, people, mail, menus and the night."""

from tests.wire.case import case


def farmer(sandbox):
    return sandbox.control("farmer")


def visit(sandbox, name="Lewis", tile=(44, 12), **more):
    sandbox.control("villager", name=name, location="Farm", tile=tile, **more)


def points(sandbox, name="Lewis"):
    return sandbox.read(f'Game1.player.getFriendshipLevelForNPC("{name}")')


def is_near(sandbox, x, y):
    now = farmer(sandbox)
    return max(abs(now["x"] - x), abs(now["y"] - y)) <= 2


@case("warp_to_location")
@case("warp_to_location", farmhand=True)
def really_walks_there(sandbox, send):
    assert send(location="town")["location"] == "Town"
    assert farmer(sandbox)["location"] == "Town"
    assert "Beach" in send.refused(location="Beech")["message"]


@case("travel")
def walks_to_a_tile_of_another_location(sandbox, send):
    send(to="BusStop", x=14, y=7)
    assert [farmer(sandbox)[key] for key in ("location", "x", "y")] == ["BusStop", 14, 7]
    assert "both x and y" in send.refused(to="Town", x=3)["message"]


@case("POST /follow")
def follows_a_villager_until_told_to_stop(sandbox, send):
    visit(sandbox, stops=["600 Farm 36 14"])
    reply = send(target="npc:lewis")
    assert (reply["target"], reply["status"]) == ("npc:Lewis", "following")
    sandbox.until(lambda: is_near(sandbox, 36, 14))
    assert send.to("GET /state")()["player"]["following"] == "npc:Lewis"
    assert send(target="")["status"] == "stopped"
    assert send.to("GET /state")()["player"]["following"] is None


@case("POST /follow", farmhand=True)
def follows_another_player_and_says_when_they_are_elsewhere(sandbox, send):
    sandbox.control("warp", location="Farm", x=30, y=14)
    assert send(target="host")["target"] == "player:Host"
    sandbox.until(lambda: is_near(sandbox, 47, 9))
    send(target="")
    sandbox.control("warp", location="Town")
    assert send.refused(target="farmer:Host")["status"] == "elsewhere"


@case("POST /follow")
def walks_to_a_tile_but_never_through_water(sandbox, send):
    assert (send(target="48, 12")["status"], farmer(sandbox)["y"]) == ("pathing", 12)
    assert "No path" in send.refused(target="27,33")["error"]
    assert send.refused(target="Nobody")["location"] == send.refused()["location"] == "Farm"


@case("follow")
def goes_on_until_stopped(sandbox, send):
    sandbox.control("villager", name="Lewis", location="BusStop", tile=(20, 5))
    assert send(name="Lewis")["target"] == "npc:Lewis"
    sandbox.until(lambda: farmer(sandbox)["location"] == "BusStop" and is_near(sandbox, 20, 5))
    assert send.to("stop")()["cancelled"] == ["follow"]


@case("POST /talk", "greet")
def walks_up_and_leaves_the_dialogue_open(sandbox, send):
    assert "Present: nobody" in str(send.refused())
    visit(sandbox, says="Well?|Yes:0:Good|No:0:Oh")
    assert "Present: Lewis" in str(send.refused(**{"target" if "/" in send.name else "name": "Gus"}))
    assert send()["npc"] == "Lewis"
    assert (points(sandbox), is_near(sandbox, 44, 12), farmer(sandbox)["menu"]) == (20, True, "DialogueBox")


@case("talk")
def fills_the_states_relationships_and_quests(sandbox, send):
    sandbox.control("quest", id="greetings")
    send(name="Lewis")
    (lewis,), (quest,) = send.state["relationships"], send.state["quests"]
    assert (lewis["friendshipPoints"], lewis["talkedToToday"], lewis["status"]) == (20, True, "Friendly")
    assert (quest["id"], quest["objective"], quest["reward"]) == ("greetings", "Greet Lewis and Pierre.", 100)


@case("give_gift")
def gives_the_held_item_once_a_day(sandbox, send):
    sandbox.write("Game1.player.CurrentToolIndex", slot := sandbox.control("give", item="Parsnip", count=2))
    assert "No villager" in send.refused()["message"]
    visit(sandbox, tile=(48, 10))
    reply = send()
    assert (reply["item"], reply["npc"], reply["isBirthday"], points(sandbox)) == ("Parsnip", "Lewis", False, 45)
    sandbox.write("Game1.player.CurrentToolIndex", slot)
    assert "gift today" in send.refused()["message"]
    assert sandbox.control("inventory")["Parsnip"] == 1


@case("check_mail", "read_mail")
def counts_the_letters_and_reads_them(sandbox, send):
    sandbox.control("mail", id="fromHome")
    reply = send.to("check_mail")()
    assert (reply["mailCount"], reply["firstMail"]) == (1, "fromHome")
    assert send.to("read_mail")()["letters"] == ["fromHome"]
    assert "no mail" in send.to("check_mail").refused()["message"]


@case("POST /sleep", "GET /bed")
@case("POST /sleep", farmhand=True)
def walks_to_bed_and_really_sleeps(sandbox, send):
    bed, sleep = send.to("GET /bed"), send.to("POST /sleep")
    assert [bed()[key] for key in ("inBed", "bedHere", "homeBed")] == [False, None, {"x": 10, "y": 9}]
    assert sleep()["home"] == "FarmHouse"
    assert (farmer(sandbox)["day"], bed()["inBed"]) == (2, True)
    assert "already in bed" in sleep.refused()["error"]
    assert (sleep(force=True)["forced"], farmer(sandbox)["day"]) == (True, 3)


@case("POST /sleep")
def says_so_when_the_way_home_is_barred(sandbox, send):
    sandbox.control("warp", location="Farm", x=27, y=33)
    assert "No way leads" in send.refused()["error"]
    assert farmer(sandbox)["day"] == 1


@case("sleep", "wake_up")
def sleeps_and_gets_up(sandbox, send):
    assert send.to("sleep")()["day"] == 2
    assert send.to("wake_up")()["inBed"] is sandbox.read("Game1.player.isInBed") is False


@case("POST /awake", farmhand=True)
def stops_waiting_for_the_others(sandbox, send):
    sandbox.write("Game1.netReady.OthersReady", False)
    send.to("POST /sleep").at_once()
    sandbox.until(lambda: farmer(sandbox)["menu"] == "ReadyCheckDialog")
    assert send()["inBed"] is sandbox.read("Game1.player.isInBed") is False
    assert sandbox.read('Game1.netReady.GetNumberReady("sleep")') == 0


@case("POST /autoconfirm", "auto_confirm", farmhand=True)
def switches_the_confirming_of_the_night(sandbox, send):
    try:
        assert send(enabled=False)["autoConfirm"] is send()["autoConfirm"] is False
        sandbox.control("new_level", skill=0, level=1)
        sandbox.control("time", time=2600)
        sandbox.step(1000)
        assert farmer(sandbox)["menu"] == "LevelUpMenu"
    finally:
        assert send(enabled=True)["dayEndActive"]
    sandbox.step_until("Game1.showingEndOfNightStuff", False)


@case("GET /menu", "menu")
def reads_and_closes_what_is_open(sandbox, send):
    read, menu = send.to("GET /menu"), send.to("menu")
    assert read()["menu"] is None
    sandbox.control("question", text="Tea?", options=["Yes", "No"])
    assert [read()["menu"][key] for key in ("type", "dialogue", "shop")] == ["DialogueBox", "Tea?", None]
    assert "[0] Yes  /  [1] No" in menu()["message"]
    menu(close=True)
    assert (sandbox.read("Game1.player.mailReceived"), farmer(sandbox)["free"]) == (["answered 1"], True)


@case("menu")
def plays_or_skips_a_cutscene(sandbox, send):
    for skip, location in ((False, "Town"), (True, "Forest")):
        sandbox.control("cutscene", id=location, location=location, script="skippable/pause 5000/speak Lewis Hello!")
        sandbox.control("warp", location=location)
        assert ("Hello!" in send(skip=skip)["message"]) != skip
        assert (location in sandbox.read("Game1.player.eventsSeen"), farmer(sandbox)["free"]) == (True, True)


@case("POST /key", "press_key")
def presses_what_it_says_or_refuses(sandbox, send):
    for key in ("F5", "w", "ctrl+s", "escape", "no such key"):
        send.refused(key=key)
    visit(sandbox, tile=(48, 10), says="One#Two#Three?|Yes:0:Good|No:0:Oh")
    assert send(key="Confirm")["key"] == "confirm"
    assert (points(sandbox), farmer(sandbox)["menu"]) == (20, "DialogueBox")
    send(count=2)
    assert sandbox.read("Game1.activeClickableMenu.getCurrentString()") == "Three?"
    assert "[0] Yes" in str(send.refused())


@case("POST /key")
def gives_a_key_to_the_open_menu(sandbox, send):
    for key in ("E", "escape"):
        sandbox.control("confirmation", text="Sure?")
        send(key=key)
        assert (farmer(sandbox)["menu"], sandbox.read("Game1.player.mailReceived")) == (None, [])


@case("POST /dialogue", "GET /dialogue")
def picks_the_reply_that_was_asked_for(sandbox, send):
    read, answer = send.to("GET /dialogue"), send.to("POST /dialogue")
    assert (read()["pending"], "pending" in answer.refused(choice=0)["error"]) == (False, True)
    sandbox.control("question", text="Tea?", options=["Black", "Green", "None"])
    assert answer()["options"][1] == read()["options"][1] == {"index": 1, "text": "Green"}
    assert 0 < read()["secondsLeft"] <= 45
    for bad in (3, "last", -1):
        assert "Invalid parameter choice" in answer.refused(choice=bad)["error"]
    reply = answer(choice=1)
    assert (reply["chose"], reply["text"], sandbox.read("Game1.player.mailReceived")) == (1, "Green", ["answered 1"])


@case("POST /profession", "GET /profession")
@case("POST /profession", farmhand=True)
def really_takes_the_profession_by_its_name(sandbox, send):
    read, choose = send.to("GET /profession"), send.to("POST /profession")
    assert (read()["pending"], "pending" in choose.refused(choice="left")["error"]) == (False, True)
    sandbox.control("new_level", skill=3, level=5)
    send.to("POST /sleep")()
    pending = read()
    assert (pending["skill"], pending["level"]) == (3, 5)
    assert [(each["id"], each["name"]) for each in pending["options"]] == [(18, "Miner"), (19, "Geologist")]
    assert "Invalid parameter choice" in choose.refused(choice="middle")["error"]
    assert choose(choice="RIGHT")["name"] == "Geologist"
    assert (sandbox.read("Game1.player.professions"), farmer(sandbox)["free"]) == ([19], True)
