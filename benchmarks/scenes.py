"""The two farms on which the frames are measured, each with limits, a routine and the mod's own model on."""

import statistics
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property

from benchmarks.common import DATA, Result, at_most, promote_the_world, start
from tests.companion.helpers import say
from tests.scripted_model import ScriptedModel, scripted_model
from wheatstook.model.geometry import Tile
from wheatstook.sandbox import Sandbox

HEAVY = {"crops": 3000, "objects": 1500, "buildings": 20, "characters": 40}
HEAVY_MAPS = {"Farm": DATA / "maps" / "IF2R.tmx"}
REAL_SAVE = {"save": DATA / "saves" / "save_farming.gz", "content": DATA / "content", "empty": False}
SCENES = ("Heavy scene", "Real save")
LIMITS = {"location": "Farm", "area": {"x1": 0, "y1": 0, "x2": 3, "y2": 3}, "items": ["Diamond"], "gold": 100}
ENDLESS_ENERGY = 100_000
MORNING = 900
FIELD_SIDE = 14
FIRST_CALL_SECONDS = 60
"""The agent is imported first, which on a busy machine is slow."""


@dataclass
class Scene:
    name: str
    sandbox: Sandbox
    model: ScriptedModel
    home: Tile = field(init=False)
    """Where the farmer stands on the Farm as each measurement begins."""

    def __post_init__(self) -> None:
        paths = ("Program.EntryMilliseconds", "Pace.LaunchMilliseconds", "Pace.TotalMilliseconds")
        self.start_up = [self.sandbox.read(path) for path in paths]
        """The mod's milliseconds in `Entry`, in its ticks before the save was loaded, and in all its ticks."""

    def arrange(self, **counts: int) -> None:
        """With counts, the heavy scene. Without, a field of dry crops by the house of the save that is loaded."""
        sandbox = self.sandbox
        if counts:
            placed = sandbox.control("heavy_scene", **counts)
            assert all(placed[name] >= count for name, count in counts.items()), placed
        else:
            x, y = sandbox.read("Game1.getFarm().GetMainFarmHouseEntry()")
            plot = {"x": x - FIELD_SIDE, "y": y + 4, "width": FIELD_SIDE, "height": FIELD_SIDE, "location": "Farm"}
            # The rest of the farm keeps its debris, but for as much again to put things on.
            sandbox.control("clear", **plot | {"height": 2 * FIELD_SIDE})
            sandbox.control("soil", **plot, seed="Parsnip Seeds")
            sandbox.control("warp", location="Farm", x=x, y=y)
        self.home = Tile(*sandbox.read("Game1.player.TilePoint"))
        sandbox.write("Game1.player.maxStamina", ENDLESS_ENERGY)
        sandbox.write("Game1.player.Stamina", ENDLESS_ENERGY)
        promote_the_world(sandbox)

    def take_charge(self) -> None:
        """Set the limits, and a routine that is looked at on every tick but not due before night."""
        assert self.sandbox.act("protect", **LIMITS).ok
        assert self.sandbox.act("routine", name="bedtime", steps=["sleep"], at=2400).ok

    def new_day(self) -> None:
        """Put the farmer back on another date, so that nothing that the mod keeps for a day is left."""
        # A door that the last chore opened would take the farmer away again.
        self.sandbox.step_until("Game1.isWarping", False)
        day = self.sandbox.read("Game1.dayOfMonth") % 28 + 1
        self.sandbox.control("time", day=day, time=MORNING)
        self.sandbox.control("warp", location="Farm", **self.home._asdict())

    def have_the_model_call(self, tool: str, *, then_thinks: bool = False) -> None:
        """As when the player types a line, and shuts the panel."""
        self.model.calls(tool)
        if then_thinks:
            self.model.hangs()
        asked = len(self.model.requests)
        # While a client is driving, the model leaves the answer to it. Any key of the player's ends that.
        self.sandbox.press("RightShift")
        say(self.sandbox, "Please.")
        self.sandbox.press("Escape")
        self.sandbox.until(lambda: len(self.model.requests) > asked, seconds=FIRST_CALL_SECONDS)

    @cached_property
    def baseline(self) -> float:
        """The median milliseconds of the C# baseline's busy tick, from where the farmer stands."""
        # The first calls are compiled as they run, and would flatter the mod.
        self.sandbox.control("baseline", times=30)
        return float(statistics.median(self.sandbox.control("baseline", times=30)["milliseconds"]))

    def row(self, measure: str) -> str:
        return f"{self.name}: {measure}"


@contextmanager
def playing(name: str) -> Iterator[Scene]:
    """A new process, in which no client has yet called anything."""
    world = {"maps": HEAVY_MAPS} if name == SCENES[0] else REAL_SAVE
    with scripted_model() as model:
        config = {"llm_base_url": model.url, "llm_model": "scripted"}
        with start(**world, mods=DATA / "manifests", config=config) as sandbox:
            scene = Scene(name, sandbox, model)
            scene.arrange(**HEAVY if name == SCENES[0] else {})
            yield scene
            assert not sandbox.log.errors(), sandbox.log


def over_baseline(measure: str, milliseconds: float, baseline: float, limit: float, note: str = "") -> Result:
    return at_most(measure, milliseconds / baseline, limit, "×", f" ({milliseconds:.3g} ms{note})")
