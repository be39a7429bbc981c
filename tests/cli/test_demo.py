import pytest

from wheatstook.agent.player import playing
from wheatstook.cli.commands import demo
from wheatstook.cli.main import main

FARMS = ("SmallBeachFarm", "StandardFarm_ImportExample", "FrontierFarm", "IF2R")


@pytest.mark.parametrize("unfocused", [False, True])
@pytest.mark.parametrize("farm", FARMS)
def test_the_demo_passes_on_each_public_farm(sandbox, public_data, farm, unfocused):
    sandbox.reset(maps={"Farm": public_data / "maps" / f"{farm}.tmx"}, empty=False, unfocused=unfocused)
    with playing(sandbox.urls["mcp"]) as player:
        demo.farm(player)
    assert sandbox.control("shipped")["sold"] == {"Parsnip": 15}
    assert sandbox.control("farmer")["money"] >= 500 + 15 * 35


def test_the_command_fails_unless_the_sandbox_confirms_the_sale(monkeypatch, capsys):
    monkeypatch.setattr(demo, "farm", lambda player: player.call("get_surroundings"))
    assert main(["demo"]) == 1
    printed = capsys.readouterr()
    assert "ASCII MAP" in printed.out and "0 parsnips sold" in printed.err
