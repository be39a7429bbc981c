"""With no client connected, routines keep a farm of 100 crops for 28 days."""

from wheatstook.sandbox import Sandbox

CROPS = 100
SEED = "Parsnip Seeds"
FIELD = {"x": 10, "y": 20, "width": 10, "height": 10}
MORNING = [
    "harvest",
    "ship",
    {"tool": "plant", "arguments": {"seed": SEED}},
    "water",
]


def run() -> bool:
    with Sandbox(empty=True, idle=False) as sandbox:
        sandbox.act("routine", name="morning", steps=MORNING)
        sandbox.act("routine", name="evening", steps=["sleep"], at=2000)
        # From the title screen, so that the routines are read from their file and no client has driven.
        sandbox.reset()
        sandbox.pause()
        sandbox.control("soil", **FIELD, seed=SEED)
        sandbox.control("give", item=SEED, count=7 * CROPS)
        sandbox.resume()
        sandbox.until(lambda: sandbox.read("Game1.stats.DaysPlayed") > 28, seconds=1800)
        endings = [line for line in sandbox.log.lines if "The routine" in line]
        short = [line for line in endings if "ended, done" not in line]
        passed_out = sum("Passed out" in line for line in sandbox.log.lines)
        gold, errors = sandbox.control("farmer")["money"], sandbox.log.errors()
    print(f"{len(endings)} routines ran, {len(short)} of them short. {gold}g. Passed out {passed_out} times.")
    print(*short[:3], *errors, sep="\n")
    return len(endings) >= 2 * 28 - 1 and gold > 5 * CROPS * 35 and not passed_out and not errors
