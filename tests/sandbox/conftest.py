"""Drives the stand-in game by its own members, without the mod."""

import pytest

PLAYER = "Game1.player"
HERE = "Game1.currentLocation"


class Hands:
    """What a player does with the mouse and keys, in a paused sandbox."""

    def __init__(self, sandbox):
        self.sandbox = sandbox
        self.control, self.read, self.write, self.step = sandbox.control, sandbox.read, sandbox.write, sandbox.step

    def hold(self, item, **details):
        self.write(f"{PLAYER}.CurrentToolIndex", self.control("give", item=item, **details))

    def swing(self, item, times=1):
        self.write(f"{PLAYER}.CurrentToolIndex", self.control("give", item=item, slot=11))
        for _ in range(times):
            self.read(f"{PLAYER}.BeginUsingTool()")
            self.sandbox.step_until(f"{PLAYER}.UsingTool", False, ticks=100)

    def lean_forward(self):
        """The action button reaches only a few pixels."""
        self.sandbox.press("WDSA"[self.control("farmer")["facing"]], ticks=3)

    def right_click(self):
        self.lean_forward()
        self.sandbox.press("X")
        self.step(2)

    def place(self, item, x, y):
        self.hold(item)
        return self.read(f"Utility.tryToPlaceItem({HERE}, {PLAYER}.ActiveObject, {x * 64}, {y * 64})")

    def night(self):
        self.control("warp", location="FarmHouse", x=10, y=9)
        self.step()
        self.read("Game1.NewDay(0)")
        self.sandbox.step_until("Game1.showingEndOfNightStuff")
        self.sandbox.step_until("Game1.showingEndOfNightStuff", False)

    def bag(self):
        return self.control("inventory")

    def names(self, **area):
        return [thing["name"] for thing in self.control("things", **area)]

    def drops(self):
        return [self.read(f"{HERE}.debris[{index}].itemId") for index in range(self.read(f"{HERE}.debris.Count"))]


@pytest.fixture
def hands(sandbox):
    sandbox.pause()
    sandbox.control("warp", x=10, y=20, facing=2)
    return Hands(sandbox)
