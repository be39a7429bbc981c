"""With no client connected, routines keep a farm of 100 crops for 28 days."""

from collections.abc import Iterator

from benchmarks.common import Result, start

CROPS = 100
PRICE = 35
SEED = "Parsnip Seeds"
FIELD = {"x": 10, "y": 20, "width": 10, "height": 10}
MORNING = [
    "harvest",
    "ship",
    {"tool": "plant", "arguments": {"seed": SEED}},
    "water",
]


def measure(length: float) -> Iterator[Result]:
    days = round(28 * length)
    with start(speed=0, commands=()) as sandbox:
        sandbox.act("routine", name="morning", steps=MORNING)
        sandbox.act("routine", name="evening", steps=["sleep"], at=2000)
        # From the title screen, so that the routines are read from their file and no client has driven.
        sandbox.reset()
        sandbox.pause()
        sandbox.control("soil", **FIELD, seed=SEED)
        sandbox.control("give", item=SEED, count=7 * CROPS)
        sandbox.resume()
        sandbox.until(lambda: sandbox.read("Game1.stats.DaysPlayed") > days, seconds=1800)
        endings = [line for line in sandbox.log.lines if "The routine" in line]
        short = [line for line in endings if "ended, done" not in line]
        passed_out = sandbox.read("Game1.player.TimesPassedOut")
        gold, errors = sandbox.control("farmer")["money"], sandbox.log.errors()
    yield Result("Routines run", str(len(endings)), str(2 * days - 1), len(endings) >= 2 * days - 1)
    yield Result("Of those, with something left undone", str(len(short)))
    sold, least = (gold - 500) // PRICE, (days // 5) * CROPS
    yield Result("Gold earned, in parsnips", str(sold), str(least), sold >= least)
    yield Result("Times passed out; errors logged", f"{passed_out}; {len(errors)}", "0", not passed_out and not errors)
