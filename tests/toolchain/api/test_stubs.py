"""Code that pythonnet would run wrongly, or not at all, must fail mypy."""

import os
import re
import subprocess
import sys

from wheatstook.toolchain import build
from wheatstook.toolchain.api.rows import describe
from wheatstook.toolchain.api.stubs import SYSTEM_TYPES, write_stubs

SAMPLE = """
from Microsoft.Xna.Framework import Vector2
from StardewValley import Game1, Season
from StardewValley.Invented import Nothing  # wrong: no such namespace

farm, farmer = Game1.getFarm(), Game1.player
money: int = farmer.Money + farmer.toolPower.Value
farmer.Money = 5
farmer.Mony  # wrong: misspelt
farmer.Mony = 5  # wrong: pythonnet would accept it silently
Game1.timeOfDai = 600  # wrong: so too for a static
farmer.toolPower + 1  # wrong: a net field is not its value
farmer.toolPower == 0  # wrong: nor equal to it
if farmer.isInBed:  # wrong: and it is always true
    pass
farmer.Position.X = 3  # wrong: the write would be lost
farmer.Position = Vector2(1, 2)
Game1.season = 1  # wrong: an int is not an enum
Game1.season = Season.Summer
farmer.CurrentTool.Name  # wrong: it may be null
Game1.warpFarmer("Town", 1, 2, False)
Game1.warpFarmer("Town")  # wrong: no such overload
found, soil = farm.terrainFeatures.TryGetValue(Vector2(1, 2))
tiles: list[Vector2] = [pair.Key for pair in farm.terrainFeatures.Pairs]
[pair.Key for pair in farm.terrainFeatures]  # wrong: this yields one copy of the whole dictionary
"""


def test_mypy_rejects_exactly_the_wrong_lines(tmp_path):
    write_stubs(describe(build.build_stand_ins(), SYSTEM_TYPES), tmp_path / "stubs")
    (tmp_path / "sample.py").write_text(SAMPLE)
    result = subprocess.run(
        [sys.executable, "-m", "mypy", "--strict", "--enable-error-code=truthy-bool", "sample.py"],
        cwd=tmp_path,
        env=os.environ | {"MYPYPATH": "stubs"},
        capture_output=True,
        text=True,
    )
    rejected = {int(line) for line in re.findall(r"sample.py:(\d+): error", result.stdout)}
    wrong = {number for number, line in enumerate(SAMPLE.split("\n"), 1) if "# wrong" in line}
    assert rejected == wrong, result.stdout
