"""Chat, emotes, memory, reactions and the self-test."""

import json

from tests.companion.helpers import say, sees
from tests.wire.case import case


def stored(sandbox):
    return (sandbox.home / "wheatstook_memory.txt").read_text("utf-8").splitlines()


@case("POST /chat", "chat")
def says_it_in_the_games_chat(sandbox, send):
    send(message="你好 /there")
    assert sandbox.control("chat_lines") == [f"{sandbox.read('Game1.player.Name')}: 你好 /there"]
    send.refused(message=" ")
    send.refused()


@case("POST /chat/push", "send_ingame")
def shows_it_in_the_panel_only(sandbox, send):
    assert send(message="Coming!")["sender"] == "Nagi"
    sees(sandbox, "Nagi: Coming!")
    send(message="Hi", sender="Ann")
    sees(sandbox, "Ann: Hi")
    assert sandbox.control("chat_lines") == []


@case("GET /chat/unread", "read_ingame")
def gives_each_line_once(sandbox, send):
    send()
    say(sandbox, "过来")
    assert send()["messages"] == [{"sender": sandbox.read("Game1.player.Name"), "message": "过来"}]
    assert send()["messages"] == []


@case("POST /emote", "emote")
def shows_each_emote_in_turn(sandbox, send):
    for icon in (20, 4):
        assert send(id=icon)["emoteId"] == icon
        assert sandbox.read("Game1.player.CurrentEmote") == icon
    send.refused(id=-1)


@case("POST /memory", "memory")
def changes_the_memory_file(sandbox, send):
    send(op="clear")
    assert send(op="add", text="likes\nmelons")["count"] == 1
    assert send(op="journal", text="rain")["count"] == 2
    send.refused(op="add", text=" ")
    send.refused(op="del", text="likes")
    send.refused(op="forget")
    assert stored(sandbox)[0] == "likes melons"
    assert send(op="del", text="likes melons")["count"] == 1
    assert send(op="clear")["count"] == len(stored(sandbox)) == 0


@case("GET /memory")
def lists_what_another_game_wrote(sandbox, send):
    (sandbox.home / "wheatstook_memory.txt").write_text("一\ntwo\n", "utf-8")
    assert (send()["entries"], send(q="TWO")["count"]) == (["一", "two"], 1)
    assert send.to("POST /memory")(op="RELOAD")["count"] == 2
    assert send.to("POST /memory")(op="remove", text="一")["count"] == 1


@case("memory")
def pages_through_a_large_memory(sandbox, send):
    entries = [f"第 {number} 条记忆" * 3 for number in range(400)]
    (sandbox.home / "wheatstook_memory.txt").write_text("\n".join(entries), "utf-8")
    seen = []
    while len(seen) < len(entries):
        page = send(op="list", skip=len(seen))["entries"]
        assert 0 < len(json.dumps(page, ensure_ascii=False).encode()) < 8000
        seen[:0] = page
    assert seen == entries
    assert send(op="search", text="399")["entries"] == entries[-1:]
    assert entries[-1] in send(op="search", text="399")["message"]


@case("POST /react", "react")
def changes_the_reactions_file(sandbox, send):
    path = sandbox.home / "wheatstook_reactions.json"
    path.unlink(missing_ok=True)
    rule = {"item": "Melon", "emote": 20, "text": "谢谢"}
    assert send(op="set", **rule)["count"] == 1
    assert send()["rules"] == json.loads(path.read_text("utf-8")) == [rule]
    assert send(op="match", item="melon seeds")["rule"] == rule
    assert send(op="match", item="Clay")["matched"] is False
    send.refused(op="set")
    assert send(op="del", item="MELON")["removed"] is True
    assert send.refused(op="del", item="Melon")["removed"] is False


@case("GET /selftest")
def describes_the_server(sandbox, send):
    report = send()
    assert sandbox.urls["http"].endswith(f":{report['server']['boundPort']}")
    assert (report["config"]["mode"], report["config"]["chunkSize"]) == ("operit", 5)
    assert {check["area"] for check in report["checks"]} >= {"config", "operit", "memory", "server"}
