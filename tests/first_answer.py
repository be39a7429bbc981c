"""The shortest way to a first answer, on an unzipped release: paste a key, and type."""

import json

from tests.companion.helpers import say, sees
from tests.scripted_model import scripted_model
from wheatstook.sandbox import Sandbox


def check_first_answer(home, dotnet):
    with Sandbox(home=home, dotnet=dotnet, empty=True) as game, scripted_model() as model:
        game.control("give", item="Parsnip Seeds", count=3)
        config = home / "config.json"
        before = config.read_text("utf-8")
        try:
            config.write_text(json.dumps(json.loads(before) | model.settings), "utf-8")
            game.press("OemTilde")
            sees(game, "AI listening | 0/500k tokens")
            model.calls("till", {"area": {"x1": 44, "y1": 15, "x2": 46, "y2": 15}}, saying="马上去！")
            model.calls("plant", {"seed": "Parsnip Seeds"})
            model.says("防风草种好了。")
            say(game, "帮我种防风草")
            sees(game, "防风草种好了。", seconds=90)
        finally:
            config.write_text(before, "utf-8")
        assert model.last_told(0).endswith("帮我种防风草")
        assert sum(thing.get("crop") is not None for thing in game.control("things")) == 3
        assert game.log.errors() == []
        assert game.stop() == 0
