import re
import socket

from tests.companion.helpers import configure
from wheatstook.companion.memory import Memory


def test_help_lists_the_keys_and_every_command(game):
    output = game.console("wheatstook_help")
    assert all(f"wheatstook_{name}" in output for name in ("help", "selftest", "mem", "react", "operit", "mods"))
    assert "F9: stop the AI" in output


def test_memory_is_added_listed_deleted_and_cleared(game):
    assert "Memories: 1" in game.console("wheatstook_mem add 她 喜欢草莓")
    game.console("wheatstook_mem ADD second")
    assert "她 喜欢草莓\nsecond" in game.console("wheatstook_mem")
    assert "second" not in game.console("wheatstook_mem search 草莓")
    assert "No memory has exactly" in game.console("wheatstook_mem del 她")
    assert "Usage" in game.console("wheatstook_mem claer")
    game.console("wheatstook_mem delete second")
    assert Memory(game.home).entries() == ["她 喜欢草莓"]
    backup = re.search(r"backup is (\S+txt)", game.console("wheatstook_mem clear"))[1]
    assert (Memory(game.home).entries(), (game.home / backup).read_text("utf-8")) == ([], "她 喜欢草莓\n")


def test_reactions_are_set_matched_and_deleted(game):
    game.console('wheatstook_react set "Ancient Fruit" 20 so rare')
    game.console("wheatstook_react set Clay not again")
    assert "Ancient Fruit: emote 20 so rare\nClay: emote 4 not again" in game.console("wheatstook_react")
    assert "Ancient Fruit" in game.console("wheatstook_react match ancient")
    assert "emote" in game.console("wheatstook_react set Clay -1")
    assert "Removed" in game.console("wheatstook_react del ancient fruit")
    assert "No rule matches" in game.console("wheatstook_react match ancient")


def test_the_operit_command_ignores_the_forwarding_switches(game, phone):
    assert "fill in operitWebUrl, operitWebChatId, operitWebToken" in game.console("wheatstook_operit hi")
    switches = {"forwardToOperitChat": False, "forwardReadOperitReply": False, "includeMemoryInForward": True}
    configure(game, **phone.settings() | switches)
    game.act("memory", op="add", text="not sent")
    game.press("F8")
    game.control("return_to_title")
    assert "Operit: 你好呀！" in game.console("wheatstook_operit 你好 呀")
    assert phone.heard == ["【星露谷·宿主】你好 呀"]


def test_the_selftest_covers_each_area_and_sends_no_chat(game, phone):
    configure(game, **phone.settings())
    game.until(lambda: "[config] ok" in game.console("wheatstook_selftest"))
    output = game.console("wheatstook_selftest")
    for area in ("config", "operit", "forward", "knowledge", "compat", "memory", "server"):
        assert f"[{area}] ok" in output
        assert f"[{area}] FIX" not in output
    assert re.search(r"median [\d.]+ ms, 99th percentile [\d.]+ ms", output)
    assert phone.heard == []


def test_the_selftest_names_each_fix(game, phone):
    (game.home / "wheatstook_reactions.json").write_text("[{")
    game.press("F8")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        configure(game, **phone.settings() | {"operitWebChatId": "other"}, WebSocketPort=taken.getsockname()[1])
        game.log.wait_for(f"Port {taken.getsockname()[1]} is taken")
        output = game.console("wheatstook_selftest")
    fixes = {"operit": "operitWebChatId", "forward": "Press F8", "memory": "line 1", "server": "change WebSocketPort"}
    for area, fix in fixes.items():
        assert re.search(rf"\[{area}\] FIX .*{fix}", output)
