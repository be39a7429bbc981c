"""A scripted farmer plays the first spring unattended, with the default MCP tools and what they return."""

from collections.abc import Iterator

from benchmarks.common import Result, start
from wheatstook.agent.player import Player, playing
from wheatstook.model.clock import DAYS_PER_SEASON
from wheatstook.scoring.attempt import usage

LARGEST_FIELD = 90
"""About what a day's energy can water."""
PIERRES_DAY_OFF = 3
MOST_CALLS = 15
SEEDS = (0, 1, 2, 3, 4)


def measure(length: float) -> Iterator[Result]:
    gold = []
    busiest = 0
    pass_outs = 0
    nights = 0
    seeds = SEEDS[: max(1, round(len(SEEDS) * length))]
    with start(speed=0, idle=True, config={"allow_cheats": False}) as sandbox:
        for seed in seeds:
            sandbox.reset(seed=seed, empty=False)
            with playing(sandbox.urls["mcp"]) as player:
                for _ in range(DAYS_PER_SEASON):
                    before = usage(sandbox)[0]
                    farm_a_day(player)
                    busiest = max(busiest, usage(sandbox)[0] - before)
            gold.append(sandbox.control("farmer")["money"])
            pass_outs += sandbox.read("Game1.player.TimesPassedOut")
            nights += sandbox.read("Game1.stats.DaysPlayed") - 1
    wanted = DAYS_PER_SEASON * len(seeds)
    yield Result("Nights", str(nights), str(wanted), nights == wanted)
    yield Result(
        "Gold at the end, by seed, from 500g", ", ".join(f"{each:,}" for each in gold), "over 5,000", min(gold) > 5000
    )
    yield Result("Calls on the busiest day", str(busiest), str(MOST_CALLS), busiest <= MOST_CALLS)
    yield Result("Times passed out", str(pass_outs), "0", pass_outs == 0)


def farm_a_day(player: Player) -> None:
    today = player.call("briefing").data
    field = today["fields"].get("Farm", {})
    harvest = player.call("harvest").data.get("gained", {}) if field.get("ripe") else {}
    player.call("water")
    room = LARGEST_FIELD - field.get("growing", 0)
    seed = "Parsnip Seeds" if today["money"] < 2000 else "Potato Seeds"
    carried = today["seeds_carried"]
    if seed in today["seed_prices"] and room > sum(carried.values()) and today["day"] % 7 != PIERRES_DAY_OFF:
        count = min(room - sum(carried.values()), today["money"] // today["seed_prices"][seed])
        if count >= 5:
            bought = player.call("shop", op="buy", item=seed, count=count, wait=True).data.get("gained", {})
            carried[seed] = carried.get(seed, 0) + bought.get(seed, 0)
    for name, count in carried.items():
        player.queue(("till", {"count": count}), ("plant", {"seed": name}), "water")
    if harvest:
        player.call("ship")
    if player.call("sleep").status == "partial":
        # A profession is to be chosen. The second for a farmer is Tiller.
        player.call("menu", option=1)
