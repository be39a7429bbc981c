import re

from tests.companion.helpers import configure, heard, sees
from wheatstook.companion.memory import Memory


def journal(game):
    return [re.sub(r"^\[.{16}\] ", "", entry) for entry in Memory(game.home).entries()]


def receive(game, item, count=1):
    game.read(f'Game1.player.addItemToInventory(ItemRegistry.Create("{item}", {count}, 0, false))')
    game.step(2)


def test_each_morning_is_briefed_and_journalled_once(game, phone):
    configure(game, **phone.settings(), operitForwardFormat="{message}", reactionEnabled=True, journalEnabled=True)
    game.reset()
    sees(game, "[New day] Spring 1, year 1. Gold 500, energy 270.")
    assert game.act("sleep").ok
    mornings = [f"【新的一天】春第{day}天 第1年 · 金币 500 · 精力 270。" for day in (1, 2)]
    phone.wait_for(lambda: len(phone.finished) == 2)
    game.until(lambda: len(journal(game)) == 2)
    assert phone.heard == journal(game) == mornings


def test_a_gift_plays_its_emote_and_its_line_reaches_the_chat(game):
    configure(game, giftReactionsEnabled=True, journalEnabled=True)
    game.act("react", op="set", item="parsnip", emote=20, text="For me?")
    receive(game, "(O)390", 3)
    receive(game, "(O)24")
    game.until(lambda: len(journal(game)) == 3)
    game.step(1)
    assert journal(game) == ["【收到】Stone x3", "【收到】Parsnip x1", "【反应】Parsnip: For me?"]
    assert game.control("chat_lines") == [f"{game.read('Game1.player.Name')}: For me?"]
    assert game.read("Game1.player.CurrentEmote") == 20
    assert heard(game) == []


def test_nothing_is_journalled_while_the_journal_is_off(game):
    configure(game, giftReactionsEnabled=True)
    game.act("react", op="set", item="Parsnip", text="Thanks")
    receive(game, "(O)24")
    game.until(lambda: game.control("chat_lines"))
    assert game.act("memory").data["entries"] == []


def test_nothing_is_said_in_a_human_hosts_name(game):
    configure(game, giftReactionsEnabled=True)
    game.reset(role="host")
    receive(game, "(O)24")
    game.act("send_ingame", message="after")
    game.press("OemTilde")
    assert not any("Received" in call["Content"] for call in game.control("frame"))


def test_another_players_emote_is_noted_once(game):
    configure(game, journalEnabled=True)
    game.reset(role="farmhand")
    game.control("emote", player="Host", emote="heart")
    game.step(200)
    game.press("OemTilde")
    assert [call["Content"] for call in game.control("frame")].count("[Emote] Host: 20") == 1
    game.until(lambda: "【表情】Host: 20" in journal(game))
