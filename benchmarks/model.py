"""What the mod's own model costs the game's frames, when its endpoint is sound and when it is not."""

import time
from collections.abc import Callable, Iterator

from benchmarks.common import TICK_MILLISECONDS, Result, at_most, percentile, promote_the_world, start
from tests.companion.helpers import say
from tests.scripted_model import ScriptedModel, scripted_model

WORD = {"content": "防风草 "}
ENDPOINTS: dict[str, Callable[[ScriptedModel], None]] = {
    "The first answer, while the agent is imported": lambda model: model.says("Hello."),
    "An endpoint that hangs": lambda model: model.hangs(),
    "A stream that is dropped": lambda model: model.streams([WORD] * 500, ending=()),
    "A stream that never ends": lambda model: model.streams(WORD for _ in range(10**9)),
    "500 kB of nonsense": lambda model: model.fails(200, {"choices": [[number] for number in range(50_000)]}),
    "480 kB of empty objects": lambda model: model.fails(200, {"choices": [{}] * 120_000}),
    "A reply of 450 kB": lambda model: model.says("防风草 <" * 40_000),
}


def measure(length: float) -> Iterator[Result]:
    with scripted_model() as model, start(config={"llm_base_url": model.url, "llm_model": "scripted"}) as sandbox:
        # The open panel enters Python on every tick, so any tick can be held up. Its own first draw is not counted.
        sandbox.press("F1")
        promote_the_world(sandbox)
        for name, script in ENDPOINTS.items():
            script(model)
            sandbox.control("timings")
            say(sandbox, "hello")
            time.sleep(5 * length)
            timings = sandbox.control("timings", record=False)
            assert model.replies.empty()
            note = f" (p99 {percentile(timings, 0.99):.1f} ms)"
            yield at_most(f"{name}: worst tick", max(timings), round(TICK_MILLISECONDS, 1), " ms", note)
        assert not sandbox.log.errors(), sandbox.log
