"""A human host and an AI farmhand on one PC, with one mod folder."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import mcp
import pytest

from tests.companion.helpers import configure, drawn, heard, install_config_menu, say, sees
from tests.companion.mock_operit import BRIDGE_TOKEN
from wheatstook.client import Client, ClientError
from wheatstook.companion.memory import Memory
from wheatstook.config import parse_config


@pytest.fixture
def launch(start_sandbox, phone, tmp_path):
    def launch_both(first, second):
        settings = phone.settings() | {"OperitBridgeUrl": phone.url, "OperitBridgeToken": BRIDGE_TOKEN}
        settings |= {"reactionEnabled": True, "journalEnabled": True}
        config = parse_config(settings)[0].model_dump(exclude_defaults=True)
        mods = install_config_menu(tmp_path)
        games = {first: start_sandbox(role=first, config=config, mods=mods)}
        games[second] = start_sandbox(role=second, home=games[first].home, free_ports=False, mods=mods)
        games[first].until(lambda: all(game.control("is_joined") for game in games.values()))
        return games["host"], games["farmhand"]

    return launch_both


def role_at(url):
    try:
        return Client(url).request("/status")["gameRole"]
    except ClientError:
        return None


async def come_when_called(farmhand):
    async with mcp.Client(farmhand.urls["mcp"]) as client:
        while "[chat] Host: come here" not in (await client.call_tool("wait", {"seconds": 30})).content[0].text:
            pass
        for tool, arguments in (("travel", {"to": "Host"}), ("chat", {"message": "Here I am."})):
            result = await client.call_tool(tool, arguments)
            assert not result.is_error, result.content


def tile(game, farmer="Game1.player"):
    return game.read(f"{farmer}.TilePoint")


@pytest.mark.parametrize("order", [("host", "farmhand"), ("farmhand", "host")], ids="-then-".join)
def test_a_day_together(launch, phone, order):
    host, farmhand = launch(*order)
    host.until(lambda: role_at(farmhand.urls["http"]) == "farmhand" and role_at(host.urls["host"]) == "host")

    # A waiting MCP client is called over, and answers.
    x, y = tile(host)
    host.control("warp", location="Farm", x=x - 12, y=y + 8)
    farmhand.until(lambda: tile(farmhand, "Game1.MasterPlayer") == tile(host))
    with ThreadPoolExecutor() as pool:
        agent = pool.submit(asyncio.run, come_when_called(farmhand))
        farmhand.until(lambda: any(job["action"] == "wait" for job in farmhand.client.request("/jobs")["jobs"]))
        say(host, "come here")
        agent.result(60)
    assert sum(abs(mine - theirs) for mine, theirs in zip(tile(farmhand), tile(host), strict=True)) <= 2
    sees(host, "Farmhand: Here I am.")
    sees(host, "Operit: 你好呀！")
    host.until(lambda: host.control("chat_lines") == ["Farmhand: Here I am."])

    # The host's stop key halts the farmhand.
    farmhand.control("pace", speed=1)
    start = tile(farmhand)
    walk = farmhand.client.start("move_to", x=x - 40, y=y + 10)
    farmhand.until(lambda: tile(farmhand) != start)
    host.press("F9")
    assert "Host pressed the stop key" in farmhand.client.wait(walk.job).message
    assert farmhand.act("sleep").status == "refused"
    host.press("F9")
    farmhand.until(lambda: farmhand.act("face_direction", direction="up").ok)
    farmhand.control("pace", speed=0)

    # The game's own chat is heard too. Then both sleep.
    host.press("Escape")
    host.control("type", text="t")
    host.control("type", text="good night\r")
    phone.wait_for(lambda: len(phone.finished) >= 3)
    night = farmhand.client.start("sleep")
    host.control("warp", location="FarmHouse", x=10, y=9)
    host.read('Game1.currentLocation.answerDialogueAction("Sleep_Yes", null)')
    assert farmhand.client.wait(night.job).ok
    host.until(lambda: host.read("Game1.dayOfMonth") == 2 and not host.read("Game1.showingEndOfNightStuff"))
    phone.wait_for(lambda: len(phone.finished) >= 4)
    sees(host, "[New day] Spring 2")

    say(host, "morning")
    phone.wait_for(lambda: len(phone.finished) >= 5 and len(phone.inbox) >= 3)
    lines = ["come here", "good night", "morning"]
    told = [text.partition("】")[2].partition(" · ")[0] for text in phone.heard]
    assert told == ["【新的一天】春第1天 第1年", *lines[:2], "【新的一天】春第2天 第1年", lines[2]]
    assert [line["message"] for line in phone.inbox] == lines
    assert heard(host) == heard(farmhand) == [("Host", line) for line in lines]
    assert len(Memory(host.home).entries()) == 2
    assert host.log.errors() == farmhand.log.errors() == []


def test_the_host_serves_what_the_farmhand_cannot(launch, phone):
    host, farmhand = launch("host", "farmhand")
    phone.wait_for(lambda: phone.finished)
    configure(host, operitForwardFormat="via host {message}")

    def forwarder(text):
        say(host, text)
        phone.wait_for(lambda: phone.finished[-1].endswith(text))
        return "host" if phone.finished[-1].startswith("via host") else "farmhand"

    def settle():
        """Mod messages keep their order, so the host knows all that the farmhand said before this."""
        farmhand.act("send_ingame", message=f"mark {len(phone.heard)}")
        farmhand.act("send_ingame", message=(mark := f"again {len(phone.heard)}"))
        sees(host, mark)

    assert forwarder("one") == "farmhand"
    configure(farmhand, forwardToOperitChat=False)
    settle()
    farmhand.act("chat", message="Not for Operit.")
    assert forwarder("two") == "host"
    assert len(phone.heard) == 3

    # The switches hold for the farm, and for a farmhand who joins later.
    host.press("F9")
    host.press("F8")
    farmhand.reset()
    farmhand.until(lambda: "stop key" in farmhand.act("face_direction", direction="up").message)
    sees(farmhand, "Forwarding is off")
    host.press("F9")
    host.press("F8")

    configure(farmhand, forwardToOperitChat=True)
    farmhand.until(lambda: farmhand.act("emote", id=20).ok)
    host.step_until("Game1.GetPlayer(1002, false).CurrentEmote", 20)
    settle()
    farmhand.stop()
    host.until(lambda: not host.control("is_joined"))
    assert forwarder("three") == "host"
    assert "Not for Operit" not in "".join(phone.heard)
    assert "AI stopped" not in drawn(host)


def test_one_model_answers_for_the_farm_and_an_idle_farmhand_goes_to_bed(start_sandbox, model):
    config = parse_config(model.settings)[0].model_dump(exclude_defaults=True)
    host = start_sandbox(role="host", config=config)
    farmhand = start_sandbox(role="farmhand", home=host.home, free_ports=False)
    host.until(lambda: host.control("is_joined") and farmhand.control("is_joined"))
    host.step(60)
    farmhand.step(60)
    model.calls("face_direction", {"direction": "left"})
    model.says("Like this?")
    say(host, "turn left")
    sees(host, "AI listening | 200/500k tokens")
    host.until(lambda: "Like this?" in str(host.control("chat_lines")))
    assert [game.read("Game1.player.FacingDirection") == 3 for game in (host, farmhand)] == [False, True]
    host.control("time", time=2400)
    farmhand.until(lambda: farmhand.read("Game1.player.isInBed"))
    assert len(model.requests) == 2
    assert host.log.errors() + farmhand.log.errors() == []
