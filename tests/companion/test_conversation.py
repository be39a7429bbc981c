import json
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from websockets.sync.client import connect

from tests.companion.helpers import configure, drawn, heard, say, sees
from tests.companion.mock_operit import BRIDGE_TOKEN, TOKEN


def name(game):
    return game.read("Game1.player.Name")


def test_a_line_reaches_operit_and_its_reply_is_drawn(game, phone):
    configure(game, **phone.settings())
    phone.gate.clear()
    say(game, "你好")
    sees(game, "Waiting for a reply")
    phone.gate.set()
    sees(game, "Operit: 你好呀！")
    sees(game, "AI listening")
    assert (phone.finished, phone.cancelled) == ([f"【星露谷·{name(game)}】你好"], [])
    assert heard(game) == [(name(game), "你好")]


def test_after_f8_nothing_is_forwarded(game, phone):
    configure(game, **phone.settings(), OperitBridgeUrl=phone.url, OperitBridgeToken=BRIDGE_TOKEN)
    game.press("F8")
    say(game, "秘密")
    sees(game, "Not sent: forwarding is off")
    game.press("F8")
    say(game, "之后")
    phone.wait_for(lambda: phone.finished and phone.inbox)
    assert phone.heard == [f"【星露谷·{name(game)}】之后"]
    assert phone.inbox == [{"sender": name(game), "message": "之后"}]
    assert heard(game) == [(name(game), "之后")]


def test_lines_reach_operit_in_order_and_are_drained_with_replies_off(game, phone):
    configure(game, **phone.settings() | {"forwardReadOperitReply": False, "operitForwardFormat": "{message}"})
    phone.gate.clear()
    for text in "一二三":
        say(game, text)
    phone.gate.set()
    phone.wait_for(lambda: len(phone.finished) == 3)
    assert (phone.finished, phone.cancelled) == (list("一二三"), [])
    assert not any("Operit" in text for text in drawn(game))


def test_memories_go_before_the_line(game, phone):
    configure(game, **phone.settings(), includeMemoryInForward=True)
    game.act("memory", op="add", text="她喜欢草莓")
    say(game, "你好")
    phone.wait_for(lambda: phone.finished)
    assert phone.heard == [f"【星露谷·{name(game)}】[回忆]\n她喜欢草莓\n\n你好"]


def test_a_slow_phone_is_reported_and_its_answer_is_not_cancelled(game, phone):
    configure(game, **phone.settings(), operitReplyTimeoutSeconds=1)
    phone.gate.clear()
    say(game, "你好")
    sees(game, "Operit has not answered in 1 s")
    phone.gate.set()
    sees(game, "Operit: 你好呀！")


def test_a_refused_token_and_a_sleeping_phone_are_explained(game, phone):
    configure(game, **phone.settings() | {"operitWebToken": TOKEN + "-wrong"})
    say(game, "你好")
    sees(game, "Operit refused the token")
    phone.__exit__()
    configure(game, operitWebUrl=phone.url.replace("http:", "https:"))
    say(game, "你好")
    sees(game, "Wake the phone")
    assert TOKEN not in str(game.log) + json.dumps(game.client.request("/selftest"))


def test_a_line_rides_on_the_next_tool_result(game):
    game.act("get_surroundings")
    say(game, "come here")
    events = game.act("get_surroundings").events
    assert [event["text"] for event in events if event["kind"] == "chat"] == [f"{name(game)}: come here"]


def test_another_site_cannot_use_up_the_unread_lines(game):
    say(game, "hello")
    reply = httpx.get(f"{game.urls['http']}/chat/unread", headers={"Sec-Fetch-Site": "cross-site"}, trust_env=False)
    assert reply.status_code == 403
    assert [message for _, message in heard(game)] == ["hello"]


def test_a_waiting_client_wakes_when_someone_speaks(game):
    game.act("get_surroundings")
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(game.act, "wait", seconds=30)
        game.until(lambda: game.client.request("/jobs")["jobs"][0]["action"] == "wait")
        say(game, "wake up")
        assert [event["message"] for event in waiting.result(20).events if event["kind"] == "chat"] == ["wake up"]


def test_a_websocket_client_finds_the_line_in_its_state(game):
    say(game, "over here")
    with connect(game.urls["websocket"], max_size=None) as socket:
        latest = json.loads(socket.recv())["data"]["chat"][-1]
    assert (latest["sender"], latest["message"]) == (name(game), "over here")


@pytest.mark.parametrize(("language", "text"), [("en", "please " * 30 + "come: now"), ("zh", "快过来" * 30)])
def test_other_players_are_heard_in_the_games_chat(game, language, text):
    game.reset(role="farmhand")
    game.write("LocalizedContentManager.CurrentLanguageCode", language)
    game.control("receive_chat", text="Host has gone to bed.", kind=2)
    game.control("receive_chat", text=text)
    game.control("receive_chat", text="psst", kind=3)
    game.step(21)
    assert heard(game) == [("Host", text), ("Host", "psst")]


def test_a_line_that_the_chat_wrapped_inside_an_emoji_is_still_heard(game):
    game.reset(role="farmhand")
    game.write("LocalizedContentManager.CurrentLanguageCode", "zh")
    for start in ("来", "快来"):
        game.control("receive_chat", text=start + "😀" * 30 + "吧")
    game.step(21)
    assert [text.replace("😀", "") for _, text in heard(game)] == ["来吧", "快来吧"]


def test_repeated_lines_are_each_heard_once_after_the_chat_is_full(game):
    game.reset(role="farmhand")
    for _ in range(14):
        game.control("receive_chat", text="hey")
        game.step(21)
    assert heard(game) == [("Host", "hey")] * 14


def test_the_ai_never_hears_itself_and_its_text_stays_text(game):
    for text in ("/money 999", "a [12] [red] b\nc", "word " * 60):
        assert game.act("chat", message=text).ok
    game.read('Game1.chatBox.textBoxEnter("mine")')
    game.step(21)
    assert game.control("chat_lines")[:2] == [f"{name(game)}: /money 999", f"{name(game)}: a (12) (red) b c"]
    assert game.read("Game1.chatBox.CommandsRun") == []
    assert heard(game) == [(name(game), "mine")]


def test_a_long_line_is_cut_in_the_chat_and_whole_in_the_panel(game):
    game.act("chat", message="😀 " + "word " * 700 + "the end")
    sees(game, "the end")
    (line,) = game.control("chat_lines")
    assert line.startswith(f"{name(game)}: word")
    assert len(line) < 530
    assert heard(game) == []


def test_chinese_is_sent_in_a_font_that_has_it(game):
    game.act("chat", message="你好")
    assert game.read("Game1.chatBox.messages[0].language") == "zh"


def test_a_line_is_no_news_in_another_save(game):
    say(game, "water the parsnips")
    game.until(lambda: "water the parsnips" in str(game.client.request("/events")))
    game.reset()
    assert heard(game) == []
