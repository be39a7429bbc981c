"""With no client connected, a routine keeps a farm of 100 crops for 28 days."""

import re
import time
from collections.abc import Iterator

from benchmarks.common import Result, start

CROPS = 100
SEED = "Parsnip Seeds"
DAYS_TO_RIPEN = 4
FIELD = {"x": 10, "y": 20, "width": 10, "height": 10}
STEPS = ["harvest", "ship", {"tool": "plant", "arguments": {"seed": SEED}}, "water", "sleep"]
STEP_ENDING = re.compile(r"\b\d\. (\w+), (\w+): (.*)")
LONGEST_SECONDS = 1800


def measure(length: float) -> Iterator[Result]:
    days = round(28 * length)
    # Nobody answers the question about a profession, which is waited out in real time.
    with start(speed=0, idle=True, commands=(), config={"profession_timeout_seconds": 5}) as sandbox:
        sandbox.control("soil", **FIELD, seed=SEED, location="Farm")
        sandbox.control("give", item=SEED, count=7 * CROPS)
        seeds = sandbox.control("inventory")[SEED]
        gold = sandbox.control("farmer")["money"]
        sandbox.act("routine", name="day", steps=STEPS, at=630)
        sandbox.control("pace", idle=False)
        deadline = time.monotonic() + LONGEST_SECONDS
        while sandbox.read("Game1.stats.DaysPlayed") <= days and time.monotonic() < deadline:
            time.sleep(0.2)
        # The last night is reported in the morning.
        sandbox.step(300)
        sandbox.pause()
        steps = re.findall(STEP_ENDING, "\n".join(sandbox.log.lines[: sandbox.sync_log()]))
        resown = seeds - sandbox.control("inventory").get(SEED, 0)
        earned = sandbox.control("farmer")["money"] - gold
        passed_out = sandbox.read("Game1.player.TimesPassedOut")
        errors = len(sandbox.log.errors())
    done = sum(tool != "sleep" and status == "done" for tool, status, _ in steps)
    chores = days * (len(STEPS) - 1)
    possible = (days - 1) // DAYS_TO_RIPEN * CROPS
    yield Result("Chores done in full", str(done), str(chores), done >= chores)
    others = [f"{tool}, {status}: {text[:80]}" for tool, status, text in steps if status != "done"]
    yield Result("Steps that ended otherwise", " ".join([f"{len(others)}.", *others[:3]]))
    yield Result("Crops harvested and sown again", str(resown), str(possible), resown >= possible)
    yield Result("Gold earned", f"{earned:,}")
    yield Result("Times passed out; errors logged", f"{passed_out}; {errors}", "0; 0", not passed_out and not errors)
