import asyncio

import pytest

from wheatstook.engine.reads import SharedScene


@pytest.mark.parametrize(
    ("job_then", "job_now", "radius", "reads"),
    [
        ("water", "water", 5, 1),
        ("water", "water", 6, 2),
        ("water", None, 5, 2),
        ("water", "till", 5, 2),
        (None, None, 5, 2),
    ],
)
def test_a_look_joins_the_read_under_way_only_during_one_job_and_within_its_radius(job_then, job_now, radius, reads):
    async def scenario():
        jobs, begun, may_end = [job_then], [], asyncio.Event()

        async def read(radius):
            begun.append(radius)
            await may_end.wait()
            return len(begun)

        scene = SharedScene(read, lambda: jobs[-1])
        first = asyncio.create_task(scene.fresh(5))
        while not begun:
            await asyncio.sleep(0)
        jobs.append(job_now)
        second = asyncio.create_task(scene.fresh(radius))
        await asyncio.sleep(0)
        may_end.set()
        return await first, await second

    assert asyncio.run(scenario()) == (1, reads)
