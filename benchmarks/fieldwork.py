"""How much longer harvesting and watering take than the game's own animations for them."""

from collections.abc import Iterator

from benchmarks.common import Result, at_most, start

FIELD = {"x": 10, "y": 20, "width": 20, "height": 10}
CROPS = FIELD["width"] * FIELD["height"]


def measure(length: float) -> Iterator[Result]:
    # Stepping only while the mod works keeps the ticks between two calls out of the count.
    with start(speed=0, idle=True) as sandbox:
        for chore, deed in (("water", "watered"), ("harvest", "harvested")):
            sandbox.reset()
            sandbox.write("Game1.player.maxStamina", 10_000)
            sandbox.write("Game1.player.Stamina", 10_000)
            sandbox.control("soil", **FIELD, seed="Parsnip Seeds", ripe=chore == "harvest")
            sandbox.control("warp", x=FIELD["x"] - 1, y=FIELD["y"])
            sandbox.control("fill_can", water=CROPS)
            sandbox.control("watch")
            reply = sandbox.act(chore)
            watched = sandbox.control("watched")
            assert reply.data[deed] == CROPS, reply
            each = watched["ticks"] / CROPS
            animated = watched["animated"] / CROPS
            note = f" ({each:.1f} ticks a crop, of which {animated:.1f} in the animation)"
            yield at_most(f"`{chore}` on {CROPS} crops: time over its animations'", each / animated, 1.3, "×", note)
