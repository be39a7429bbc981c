"""The live view as the player's control panel."""

import pytest

from wheatstook.languages import LANGUAGES

PHONE, SIDEWAYS = (390, 800), (844, 340)


def opened(sandbox, page, size=PHONE):
    page.open(sandbox.urls["view"], *size)
    sandbox.until(lambda: page.evaluate("typeof shown === 'object' && !!shown.frame"))


def test_a_phone_sets_and_lifts_limits_and_routines_and_reads_the_record(sandbox, page):
    x, y = sandbox.read("Game1.player.TilePoint.X"), sandbox.read("Game1.player.TilePoint.Y") + 3
    for column in (x, x + 3):
        sandbox.control("put", item="Weeds", x=column, y=y)
    opened(sandbox, page)
    page.touch((x, y))
    sandbox.until(lambda: page.text("#pointed") == f"({x}, {y}) · Weeds")
    page.click("#draw")
    page.touch((x + 1, y + 1), (x, y), (x - 1, y - 1))
    sandbox.until(lambda: page.evaluate("guarded") == [[x - 1, y - 1, x + 1, y + 1]])
    page.submit("gold", gold=400)
    page.submit("item", name="parsnip seeds")
    sandbox.until(lambda: "400g" in page.text("#limits") and "Parsnip Seeds" in page.text("#limits"))
    assert sandbox.act("clear").data["left"] == {"protected": 1}

    page.click("[data-text=record]")
    sandbox.until(lambda: "1 Weeds" in page.text("#record"))
    for left in (2, 1, 0):
        page.click("#limits button")
        sandbox.until(lambda left=left: page.evaluate("document.querySelectorAll('#limits button').length") == left)
    assert sandbox.act("clear").data["cleared"] == 1

    page.click("#steps [value=water]")
    page.submit("routine", name="<b>早</b>", at="2300")
    sandbox.until(lambda: "<b>早</b> · 11:00" in page.text("#routines"))
    assert sandbox.act("routine").message == "<b>早</b>, at 11:00 PM: water"
    page.click("#routines button")
    sandbox.until(lambda: sandbox.act("routine").data["routines"] == [])
    page.submit("routine", name="empty")
    sandbox.until(lambda: page.text("#trouble").startswith("That was not done. steps"))
    assert page.heard("Runtime.exceptionThrown") == []


def test_the_chat_answers_the_ai_and_keeps_the_readers_place(sandbox, page):
    opened(sandbox, page)
    sandbox.act("briefing")
    page.submit("say", text="种防风草")
    assert [event["message"] for event in sandbox.act("wait").events if event["kind"] == "chat"] == ["种防风草"]
    for number in range(12):
        sandbox.act("chat", message=f"Line {number}")
    sandbox.until(lambda: "Line 11" in page.text("#chat"))
    page.evaluate("byId('chat').scrollTop = 0")
    sandbox.act("chat", message="One\nmore")
    sandbox.until(lambda: "One\nmore" in page.evaluate("byId('chat').innerText"))
    assert page.evaluate("[byId('chat').scrollTop, byId('unread').hidden]") == [0, False]
    assert page.evaluate("document.querySelectorAll('#outcomes [data-action=chat]').length") == 0


def test_a_long_result_is_whole_on_demand_and_in_the_pages_language(sandbox, page):
    page.send("Emulation.setUserAgentOverride", userAgent="phone", acceptLanguage="zh-CN")
    sandbox.control("give", item="Copper Ore", count=3, quality=2)
    opened(sandbox, page, SIDEWAYS)
    reply = sandbox.act("queue", steps=[*["harvest"] * 6, {"tool": "plant", "arguments": {"seed": "Melon"}}, "water"])
    sandbox.until(lambda: reply.message in page.text("#outcomes details"))
    assert "部分完成" in page.text("#outcomes summary") and page.text("#outcomes summary").endswith("…")
    assert reply.hint in page.text("#outcomes")
    assert page.evaluate("map.clientHeight") >= 250
    assert page.evaluate("document.documentElement.scrollHeight") > SIDEWAYS[1]
    page.click("#inventory li[title*=Copper]")
    assert page.text("#pointed") == "Copper Ore · 金星 · ×3"
    names = page.evaluate("['SeedShop', 'Custom_AdventurerSummit', 'McCoy Farm', '鹈鹕镇'].map(sayPlace)")
    assert names == ["Seed Shop", "Adventurer Summit", "McCoy Farm", "鹈鹕镇"]


@pytest.mark.parametrize(
    ("location", "expected"),
    [
        ("Farm", {"mailbox", "exit", "door"}),
        ("Town", {"door", "exit"}),
        ("SeedShop", {"counter", "exit"}),
        ("UndergroundMine5", {"ladder_up", "elevator"}),
    ],
)
def test_ways_out_and_counters_are_marked(sandbox, location, expected):
    sandbox.act("cheat_mode_enable")
    assert sandbox.act("cheat_warp", location=location).ok
    marks = sandbox.client.request("/view/state?radius=5")["world"]["scene"]["marks"]
    assert {mark["kind"] for mark in marks} >= expected
    assert all(mark["leads_to"] for mark in marks if mark["kind"] in ("door", "exit"))


def test_ore_the_bin_and_a_ladder_down_can_be_told_apart(sandbox, page):
    sandbox.control("put", item="(O)751", x=46, y=15)
    sandbox.control("put", item="stone", x=47, y=15)
    opened(sandbox, page)
    sandbox.until(lambda: page.evaluate("scene?.things.length"))
    assert page.evaluate("[[46, 15], [47, 15]].map(describeTile)") == ["(46, 15) · Copper ore", "(47, 15) · Stone"]
    assert "Shipping bin" in page.evaluate("world.buildings.map(nameOfBuilding)")
    sandbox.control("warp", location="UndergroundMine5", x=6, y=6)
    sandbox.read("Game1.currentLocation.createLadderDown(8, 7, false)")
    sandbox.until(lambda: "Ladder down" in (page.evaluate("describeTile([8, 7])") or ""))


def test_results_are_listed_in_the_order_of_their_ending(sandbox):
    sandbox.control("pace", speed=1)
    walk = sandbox.client.start("move_to", x=3, y=44)
    assert sandbox.act("emote", id=20).ok
    sandbox.control("pace", speed=0)
    assert sandbox.client.wait(walk.job).ok
    latest = sandbox.client.request("/view/state")["outcomes"][:2]
    assert [outcome["action"] for outcome in latest] == ["move_to", "emote"]


def test_a_frozen_game_dims_the_page_and_a_stop_is_not_confirmed(sandbox, page):
    opened(sandbox, page)
    sandbox.pause()
    page.click("#stop")
    sandbox.until(lambda: "not answering" in page.text("#notice") and "did not confirm" in page.text("#trouble"))
    assert page.evaluate("getComputedStyle(map).opacity") == "0.3"
    sandbox.resume()
    sandbox.until(lambda: page.evaluate("getComputedStyle(map).opacity") == "1" and page.text("#stop") == "Resume")


def test_a_lost_connection_a_refusal_and_a_hosting_game_are_told_apart(sandbox, page):
    opened(sandbox, page)
    network = {"latency": 0, "downloadThroughput": -1, "uploadThroughput": -1}
    page.send("Network.emulateNetworkConditions", offline=True, **network)
    sandbox.until(lambda: page.text("#notice") == "Waiting for the game…")
    page.send("Network.emulateNetworkConditions", offline=False, **network)
    sandbox.until(lambda: page.text("#notice") == "")
    # A browser lets no page forge the Host or Origin that the mod refuses, so the refusal is played back.
    page.evaluate("var real = fetch; fetch = async () => Response.json({error: 'No such Host.'}, {status: 403})")
    sandbox.until(lambda: page.text("#notice") == "The mod refuses this page. No such Host.")
    page.evaluate("fetch = real")
    sandbox.reset(role="host")
    sandbox.until(lambda: "hosts co-op" in page.text("#notice"))
    assert page.evaluate("document.querySelector('#notice a').href") == f"{sandbox.urls['host']}/view"


def test_every_language_words_the_whole_page():
    assert all(sections["view"].keys() == LANGUAGES["en"]["view"].keys() for sections in LANGUAGES.values())
